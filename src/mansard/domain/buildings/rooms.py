"""The room that a person means."""

import re
from collections.abc import Callable
from typing import Literal

from mansard.domain.buildings.plan import Plan, Room, RoomKind
from mansard.domain.buildings.room_kinds import kind_of
from mansard.errors import BadInputError
from mansard.language.phrases import phrase_key

_MOST_LISTED = 30
_LONGEST_ECHO = 60
_FILLERS = frozenset({"the", "my", "our", "room", "der", "die", "das", "dem", "den", "mein", "meine", "raum", "nr"})
# A plan without the first kind often has the second in its place.
_STAND_INS = {RoomKind.TOILET: RoomKind.BATHROOM}


class NotOnPlanError(BadInputError):
    """Its message lists what the plan does have, for whoever must choose again."""

    def __init__(self, part: Literal["room", "door"], wanted: str, choices: str) -> None:
        self.part = part
        self.wanted = wanted[:_LONGEST_ECHO]
        super().__init__(f'The plan has no {part} "{self.wanted}". Its {part}s are {choices}')


def find_room(plan: Plan, text: str) -> Room:
    """By id, number, name or kind, in English or German. Of several that match alike, the largest."""
    return find_rooms(plan, text)[0]


def find_rooms(plan: Plan, text: str) -> list[Room]:
    """Every room that matches as well as the best does, from the largest."""
    for matches in _tests(text.strip()):
        if found := [room for room in plan.rooms if matches(room)]:
            return sorted(found, key=lambda room: -round(room.shape.area, 2))
    labels = list(dict.fromkeys(room.label for room in plan.rooms))
    more = f" and {len(labels) - _MOST_LISTED} more" if len(labels) > _MOST_LISTED else ""
    raise NotOnPlanError("room", text, ", ".join(labels[:_MOST_LISTED]) + more)


def _tests(text: str) -> list[Callable[[Room], bool]]:
    """From the most exact to the loosest."""
    key, words, kind = phrase_key(text), _words(text), kind_of(text)
    numbers = {word for word in words if any(map(str.isdigit, word))}

    def of_kind(room: Room, wanted: RoomKind | None) -> bool:
        kinds = {room.kind, *map(kind_of, re.split(r"[/+&,]|\b(?:and|und)\b", room.name))} - {RoomKind.OTHER}
        return wanted in kinds and numbers <= _words(room.label)

    def named(room: Room) -> bool:
        return bool(words) and words <= _words(room.label)

    return [
        lambda room: room.id == text,
        lambda room: bool(key) and key in {phrase_key(name) for name in (room.label, room.name, room.number or "")},
        lambda room: bool(words) and words in (_words(room.number or ""), _words(room.name), _words(room.label)),
        lambda room: named(room) and room.kind is kind,
        lambda room: room.kind is kind and of_kind(room, kind),
        lambda room: of_kind(room, kind),
        named,
        lambda room: of_kind(room, _STAND_INS.get(kind)),
    ]


def _words(text: str) -> set[str]:
    return set(phrase_key(text).split()) - _FILLERS
