"""What a heading that is not listed may mean, told from its words: "Nettomiete CHF/Mt.", "BUA_SqFt__c"."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from mansard.domain.catalogue.vocabulary import canonical_feature
from mansard.domain.imports.columns import column, known, looks_private, spaced, squeezed
from mansard.language.data import load_yaml

_LONGEST_HEADING = 80
_LONGEST_PHRASE = 4
_SHORTEST_PART = 3
_SHORTEST_CUT = 5
_SHORT_ENDINGS = ("nr", "id", "no", "fl", "gr", "kl", "vz")
_LINKS = ("", "s", "es", "n", "en")
_MARKS = {"units": "measure", "currencies": "money", "periods": "period", "scales": "scale"}
_OTHER = "other"

Meaning = tuple[str, str]
"""A word's kind, and the name of the unit, currency, period or scale if it is one."""


@dataclass(frozen=True)
class Wording:
    kinds: tuple[str, ...]
    """Of its known words in order, as headings.yaml names them, without fillers."""
    strange: tuple[str, ...]
    """The words that are not known."""
    marks: str
    """The units, currencies, periods and scales among its words."""

    @property
    def is_about_something_else(self) -> bool:
        return _OTHER in self.kinds or any(canonical_feature(word) or looks_private(word) for word in self.strange)


@cache
def vocabulary() -> Any:
    return load_yaml(Path(__file__).with_name("headings.yaml"))


def is_heading(text: str) -> bool:
    if len(text) >= _LONGEST_HEADING:
        return False
    return column((text,)).field is not None or (not wording_of(text).strange and bool(fields_for(text)))


def fields_for(heading: str) -> list[str]:
    """All that its known words allow, the likeliest first."""
    wording = wording_of(heading)
    if len(heading) > 2 * _LONGEST_HEADING or wording.is_about_something_else:
        return []
    kinds = set(wording.kinds)
    fields = [
        field for field, needed, allowed in _rules() if needed <= kinds and kinds - needed - {"property"} <= allowed
    ]
    group, _, key = heading.partition(".")
    if key and " " not in heading and set(wording_of(group).kinds) <= set(vocabulary()["groups"]):
        fields += [field for field in fields_for(key) if field != "id"]
    if "city_and_locality" in fields and wording.kinds[-1] == "city":
        return ["location"]
    # "Price / Rent" holds both, where "Rent price" holds one.
    if "rent" in fields and {"price", "rent"} <= kinds and _names_alternatives(heading):
        return ["price"]
    return list(dict.fromkeys(fields))


def _names_alternatives(heading: str) -> bool:
    sides = [set(wording_of(side).kinds) & {"price", "rent"} for side in heading.split("/")]
    return {"price"} in sides and any("rent" in side for side in sides)


@lru_cache(maxsize=4096)
def wording_of(heading: str) -> Wording:
    words = spaced(heading[: 2 * _LONGEST_HEADING].replace("$", " ").replace("#", " no ")).split()
    found: list[Meaning] = [("money", "$")] if "$" in heading else []
    strange = []
    while words:
        length, meanings = _opening(words)
        found += meanings
        if not meanings and not words[0].isdecimal():
            strange.append(words[0])
        words = words[length:]
    kinds = tuple(kind for kind, _ in found if kind != "filler")
    return Wording(kinds, tuple(strange), " ".join(mark for _, mark in found if mark))


def _opening(words: list[str]) -> tuple[int, list[Meaning]]:
    """How many words the longest known phrase at the start has, and what it means."""
    for length in range(min(_LONGEST_PHRASE, len(words)), 0, -1):
        if meaning := _lexicon().get(squeezed("".join(words[:length]))):
            return length, [meaning]
    if looks_private(words[0]):
        return 1, []
    return 1, list(_parts(squeezed(words[0]).rstrip("0123456789")))


@lru_cache(maxsize=4096)
def _parts(compound: str) -> tuple[Meaning, ...]:
    """The meanings of the words that it is made of, if all are known."""
    if compound in _lexicon() and (len(compound) >= _SHORTEST_PART or compound in _SHORT_ENDINGS):
        return (_lexicon()[compound],)
    if meaning := _cut_short().get(compound):
        return (meaning,)
    for end in range(len(compound) - 1, _SHORTEST_PART - 1, -1):
        first, rest = compound[:end], compound[end:]
        for link in _LINKS if first in _lexicon() else ():
            if rest.startswith(link) and (others := _parts(rest.removeprefix(link))):
                return (_lexicon()[first], *others)
    return ()


@cache
def _lexicon() -> dict[str, Meaning]:
    marks = {
        squeezed(word): ("year" if name == "year" else kind, name)
        for listed, kind in _MARKS.items()
        for name, words in known()[listed].items()
        for word in words
    }
    return marks | {squeezed(word): (kind, "") for kind, words in vocabulary()["words"].items() for word in words}


@cache
def _cut_short() -> dict[str, Meaning]:
    """The beginnings of words that can go on to one meaning only."""
    meanings: defaultdict[str, set[Meaning]] = defaultdict(set)
    for kind, words in vocabulary()["words"].items():
        for word in (squeezed(word) for word in words if " " not in word):
            for end in range(_SHORTEST_CUT, len(word)):
                meanings[word[:end]].add((kind, ""))
    return {start: found.pop() for start, found in meanings.items() if len(found) == 1}


@cache
def _rules() -> list[tuple[str, frozenset[str], frozenset[str]]]:
    return [
        (rule["field"], frozenset(needed.split()), frozenset(rule.get("may", ())))
        for rule in vocabulary()["rules"]
        for needed in rule["needs"]
    ]
