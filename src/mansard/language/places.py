"""Cities under all their names, and the countries they lie in."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from mansard.language.data import load_yaml
from mansard.language.phrases import Mention, Phrases, phrase_key


def find_cities(text: str, also: Iterable[str] = ()) -> list[str]:
    """The canonical names of the cities in a text, in order. `also` adds others, such as a catalogue's own."""
    return list(dict.fromkeys(mention.name for mention in city_mentions(text, also)))


def city_mentions(text: str, also: Iterable[str] = ()) -> list[Mention]:
    return [mention for mention in _cities(tuple(also)).find(text) if _means_a_place(text, mention)]


def canonical_city(name: str) -> str:
    """Köln for Cologne or Koeln. An unlisted name comes back as it was written."""
    return _cities(()).name_of(name) or " ".join(name.split())


def city_key(name: str) -> str:
    """Equal for any two names of one city, listed or not."""
    return phrase_key(canonical_city(name))


def country_of(city: str) -> str | None:
    """The ISO 3166 alpha-2 code of a listed city."""
    return _countries().get(canonical_city(city))


def _means_a_place(text: str, mention: Mention) -> bool:
    """A name that is also an everyday word (Bath, Essen) counts only after "in" and the like, or on its own."""
    written = text[mention.start : mention.end]
    if written.casefold() not in _data()["everyday_words"] or written == text.strip(" .?!\n"):
        return True
    before = re.findall(r"\w+", text[max(0, mention.start - 20) : mention.start].casefold())
    if not before:
        return False
    return before[-1] == "in" or (before[-1] in _data()["before_a_place"] and written[0].isupper())


@cache
def _data() -> Any:
    return load_yaml(Path(__file__).with_name("places.yaml"))


@cache
def _entries() -> list[tuple[str, list[str]]]:
    return [(country, entry.split(" / ")) for country, entries in _data()["cities"].items() for entry in entries]


@cache
def _countries() -> dict[str, str]:
    return {names[0]: country for country, names in _entries()}


@lru_cache(maxsize=16)
def _cities(also: tuple[str, ...]) -> Phrases:
    listed = {names[0]: names for _, names in _entries()}
    return Phrases(listed | {name: [name] for name in also if name not in listed})
