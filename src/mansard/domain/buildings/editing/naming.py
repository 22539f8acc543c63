"""The doors that a person means."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import OUTSIDE, Door, Gap, Plan, RoomKind
from mansard.domain.buildings.room_kinds import kind_of
from mansard.domain.buildings.rooms import NotOnPlanError, find_rooms
from mansard.errors import BadInputError
from mansard.language.data import load_yaml
from mansard.language.phrases import phrase_key

_MOST_LISTED = 12


@dataclass(frozen=True)
class Meant:
    gaps: list[Gap]
    every: bool = False
    """The person said "all", so several are no ambiguity."""


def find_doors(plan: Plan, text: str) -> Meant:
    """By id, by name or by the rooms that they join. An opening with no door counts only where no door matches."""
    gaps: list[Gap] = [*plan.doors, *plan.passages]
    if exact := [gap for gap in gaps if gap.id == text]:
        return Meant(exact)
    key = phrase_key(text)
    if named := [door for door in plan.doors if key and phrase_key(door.name) == key]:
        return Meant([*named])
    said = [word for word in text.split() if phrase_key(word) not in _words("fillers")]
    every = any(phrase_key(word) in _words("every") for word in said)
    said = [word for word in said if phrase_key(word) not in _words("every") | _words("door")]
    found = _described(plan, said)
    if not found:
        raise NotOnPlanError("door", text, listed(plan, [*plan.doors]) or "none")
    return Meant([gap for gap in found if isinstance(gap, Door)] or found, every)


def listed(plan: Plan, gaps: list[Gap]) -> str:
    """For an error that asks the person to choose."""
    labels = {room.id: room.label for room in plan.rooms}
    shown = [f"{gap.id} ({' – '.join(labels.get(place, place) for place in gap.joins)})" for gap in gaps[:_MOST_LISTED]]
    return ", ".join(shown) + (f" and {len(gaps) - _MOST_LISTED} more" if len(gaps) > _MOST_LISTED else "")


def _described(plan: Plan, said: list[str]) -> list[Gap]:
    gaps: list[Gap] = [*plan.doors, *plan.passages]
    if not said:
        return gaps
    for index, word in enumerate(said):
        if phrase_key(word) in _words("between"):
            one, other = said[:index], said[index + 1 :]
            if one and other and (found := _between(gaps, _places(plan, one), _places(plan, other))):
                return found
            if not one:
                return _described(plan, other)
    keys = {phrase_key(spelling) for spelling in _spellings(said)}
    if keys & _words("entrance"):
        return Layout(plan).entrances
    if keys & _words("interior"):
        return [gap for gap in gaps if not gap.exterior]
    if any(phrase_key(word) in _words("between") for word in said) and not _is_one_name(plan, said):
        return []
    places = _places(plan, said)
    if not places and keys & _words("other_exit"):
        return [door for door in plan.doors if door.exterior and not door.entrance and len(Layout(plan).exits) > 1]
    return [gap for gap in gaps if not places.isdisjoint(gap.joins)]


def _between(gaps: list[Gap], one: set[str], other: set[str]) -> list[Gap]:
    return [gap for gap in gaps if any(a in one and b in other for a, b in (gap.joins, gap.joins[::-1]))]


def _is_one_name(plan: Plan, said: list[str]) -> bool:
    """As "Living and dining" is."""
    return any(phrase_key(room.name) == phrase_key(" ".join(said)) for room in plan.rooms)


def _places(plan: Plan, said: list[str]) -> set[str]:
    for spelling in _spellings(said):
        if phrase_key(spelling) in _words("outside"):
            return {OUTSIDE}
        with suppress(BadInputError):
            return {room.id for room in find_rooms(plan, spelling)}
        if kind_of(spelling) is RoomKind.BATHROOM and not any(map(str.isdigit, spelling)):
            # An office's "bathroom" is its toilet.
            return {room.id for room in plan.rooms if room.kind is RoomKind.TOILET}
    return set()


def _spellings(said: list[str]) -> list[str]:
    """The words as said, or without the "tür" that ends a compound."""
    for index, word in enumerate(map(phrase_key, said)):
        for ending in map(phrase_key, _vocabulary()["compound_endings"]):
            if word.endswith(ending):
                stems = (word.removesuffix(ending).removesuffix(joint) for joint in _vocabulary()["compound_joints"])
                return [*(" ".join([*said[:index], stem, *said[index + 1 :]]) for stem in stems), " ".join(said)]
    return [" ".join(said)]


def _vocabulary() -> dict[str, list[str]]:
    return dict(load_yaml(Path(__file__).with_name("door_words.yaml")))


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(map(phrase_key, _vocabulary()[name]))
