"""What a title says that no column does, as in "2-bed flat to let in Leeds"."""

import re
from collections.abc import Container
from functools import cache

from mansard.domain.catalogue.vocabulary import find_property_types
from mansard.domain.imports.columns import known
from mansard.language.phrases import Phrases
from mansard.language.places import city_mentions
from mansard.language.text import fold, words

_REACH = 20


def offer_type_in(title: str) -> str | None:
    named = {found.name for found in _offer_types().find(title)} - {""}
    return named.pop() if len(named) == 1 else None


def counts_in(title: str, stated: Container[str]) -> dict[str, float]:
    """Of bedrooms, rooms and bathrooms, those not `stated`. "2 or 3 bedrooms" gives none."""
    counts: dict[str, float] = {}
    lower = title.lower()
    for name, (noun, pattern) in _count_patterns().items():
        found = list(pattern.finditer(lower)) if name not in stated and noun.search(lower) else []
        if len(found) == 1 and not found[0]["other"]:
            written = found[0]["count"].replace(",", ".").replace("½", ".5").replace(" ", "")
            counts[name] = float(known()["titles"]["spelt"].get(written, written))
    is_sized = any(name in stated or name in counts for name in ("rooms", "bedrooms"))
    if not is_sized and "studio" in lower and find_property_types(title) == ["studio"]:
        counts["bedrooms"] = 0
    return counts


def city_in(title: str) -> str | None:
    """The one city that it places the property in: not that of "London Road" or "near Hamburg"."""
    cities = set()
    for found in city_mentions(title):
        before = words(title[max(0, found.start - _REACH) : found.start])[-1:]
        after = words(title[found.end : found.end + _REACH].partition(",")[0])[:1]
        if _listed("before_other_places").isdisjoint(before) and _listed("after_other_places").isdisjoint(after):
            cities.add(found.name)
    return cities.pop() if len(cities) == 1 else None


@cache
def _offer_types() -> Phrases:
    return Phrases(known()["titles"]["offer_type"])


@cache
def _listed(name: str) -> frozenset[str]:
    return frozenset(map(fold, known()["titles"][name]))


@cache
def _count_patterns() -> dict[str, tuple[re.Pattern[str], re.Pattern[str]]]:
    """The noun alone, which is quick to rule out, and the noun with its count."""
    other = r"(?P<other>\d ?(?:[-–/&]|or |and |to |bis |und |oder ) ?)?"
    count = rf"(?P<count>\d\d?(?:[.,]5| ?½)?|{'|'.join(known()['titles']['spelt'])})"
    return {
        name: (re.compile(nouns), re.compile(rf"\b(?<![.,]){other}{count}[ -]?(?:double )?(?:{nouns})\b"))
        for name, nouns in known()["titles"]["counts"].items()
    }
