"""The buildings that a sentence names."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from mansard.domain.buildings.store.records import BuildingSummary
from mansard.domain.needs.vocabulary import READ_CHARACTERS, data, marked
from mansard.language.numbers import find_numbers
from mansard.language.phrases import phrase_key
from mansard.language.places import city_key, find_cities

_STREET = re.compile(r"(?<=\w)(?: )?(?:strasse|str)\b")
_SHORTEST_NAME = 4


def named_buildings(text: str, summaries: Sequence[BuildingSummary]) -> list[str]:
    """The ids, by name, address or listing id; else those of a city; else all, for "all" or a count that fits.

    Empty when the sentence leaves it open, as "these ten" does among twelve.
    """
    text = text[:READ_CHARACTERS]
    wanted, unwanted = _around_exception(text)
    spared = _by_name(unwanted, summaries) or _by_city(unwanted, summaries)
    found = _by_name(wanted, summaries) or _by_city(wanted, summaries) or _all(wanted, summaries)
    return [building.id for building in found if building not in spared]


def _around_exception(text: str) -> tuple[str, str]:
    for token, classes in marked(text, "scope"):
        if "except" in classes:
            rest = re.split(r"[.?!;:]\s", text[token.start :], maxsplit=1)
            return " ".join([text[: token.start], *rest[1:]]), rest[0]
    return text, ""


def _by_name(text: str, summaries: Sequence[BuildingSummary]) -> list[BuildingSummary]:
    said = f" {_key(text)} "
    found = []
    # A longer name uses its words up, so that "Block A 2" is not "Block A" too.
    for label in sorted({label for building in summaries for label in _labels(building)}, key=len, reverse=True):
        if f" {label} " in said:
            found += [building for building in summaries if label in _labels(building)]
            said = said.replace(f" {label} ", " | ")
    found += _by_part_of_name(said.split(), summaries)
    return [building for building in summaries if building in found]


def _labels(building: BuildingSummary) -> set[str]:
    """A name such as "House" is too ordinary to count."""
    labels = (building.id, building.listing_id or "", building.name, building.property_name)
    keys = {_key(label) for label in labels} | {_key(building.listing_id or "").replace(" ", "")}
    return {key for key in keys if " " in key or (len(key) >= _SHORTEST_NAME and key not in _ordinary())}


def _by_part_of_name(said: list[str], summaries: Sequence[BuildingSummary]) -> list[BuildingSummary]:
    """ "The Blankenese house", "Hafenstraße 12": a telling word, narrowed by the name's other words beside it."""
    cities = {word for building in summaries for word in _key(building.city or "").split()}
    names = {building.id: set(_key(f"{building.name} {building.property_name}").split()) for building in summaries}
    found = []
    for index, word in enumerate(said):
        if len(word) < _SHORTEST_NAME or not word.isalpha() or word in _ordinary() or word in cities:
            continue
        bearers = [building for building in summaries if word in names[building.id]]
        beside = said[max(0, index - 2) : index + 3]
        numbers = {near for near in said[index + 1 : index + 2] if near[0].isdigit() and word.endswith("str")}
        bearers = [building for building in bearers if numbers <= names[building.id]]
        shared = {building.id: len(set(_key(building.name).split()) & set(beside)) for building in bearers}
        found += [building for building in bearers if shared[building.id] == max(shared.values())]
    return found


def _by_city(text: str, summaries: Sequence[BuildingSummary]) -> list[BuildingSummary]:
    cities = {city_key(city) for city in _cities(text, summaries)}
    return [building for building in summaries if building.city and city_key(building.city) in cities]


def _cities(text: str, summaries: Sequence[BuildingSummary]) -> list[str]:
    return find_cities(text, sorted({building.city for building in summaries if building.city}))


def _all(text: str, summaries: Sequence[BuildingSummary]) -> list[BuildingSummary]:
    if _cities(text, summaries):
        return []
    numbers = {number.start: number.value for number in find_numbers(text, words=True)}
    words = marked(text, "scope")
    for (_, classes), (following, _) in pairwise(words):
        if "so_many" in classes and following.start in numbers:
            return list(summaries) if numbers[following.start] == len(summaries) else []
    found = {name for _, classes in words for name in classes}
    return list(summaries) if "every_building" in found or ("this_building" in found and len(summaries) == 1) else []


def _key(text: str) -> str:
    return _STREET.sub("str", phrase_key(text))


@cache
def _ordinary() -> set[str]:
    return set(phrase_key(data("inputs")["ordinary_in_names"]).split())
