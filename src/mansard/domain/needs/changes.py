"""The edits in a follow-up such as "what if we widen the bathroom door to 90 cm?"."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any

from pydantic import ValidationError

from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.plan import RoomKind
from mansard.domain.buildings.room_kinds import kind_of
from mansard.domain.needs.vocabulary import READ_CHARACTERS, data
from mansard.language.length import find_lengths
from mansard.language.text import sentences

_LENGTH = "§"


def read_change(text: str) -> list[Edit] | None:
    """The edits in the order said, or None if the text asks for none that can be made."""
    edits: list[Edit] = []
    for sentence in sentences(text[:READ_CHARACTERS]):
        edits += _edits_in(sentence)
    return edits or None


def _edits_in(sentence: str) -> Iterator[Edit]:
    parts = [_Part(text) for text in _pattern("between_changes").split(sentence)]
    for index, part in enumerate(parts):
        # In "widen the bathroom door and the kitchen door to 90 cm" the parts share a verb and a width.
        neighbours = [*reversed(parts[:index]), *parts[index + 1 :]]
        action = part.action
        if action is None and part.doors and part.is_bare:
            action = next((other.action for other in neighbours if other.action), None)
        if action is None or _pattern("declines").search(part.text):
            continue
        later = (other.lengths for other in parts[index + 1 :] if other.action in (None, action) and other.doors)
        lengths = part.lengths or next(filter(None, later), [])
        earlier = next((other.doors for other in neighbours if other.doors), [])
        for fields in _fields(action, part, lengths, earlier):
            with suppress(ValidationError):
                yield Edit(**fields)


class _Part:
    """A stretch of the sentence with at most one change. Its lengths are replaced by a mark, for the patterns."""

    def __init__(self, text: str) -> None:
        found = find_lengths(text)
        self.lengths = [float(length.metres) for length in found]
        text = text.replace(_LENGTH, " ")
        for length in reversed(found):
            text = text[: length.start] + _LENGTH + text[length.end :]
        self.text = " ".join(text.split()).strip(" ?!.")
        self.doors = [match[0] for match in _pattern("door").finditer(self.text)]
        self.is_bare = not _pattern("asks").search(self.text)
        self.action = next((name for name in data("changes")["actions"] if self.match(name)), None)

    def match(self, action: str) -> re.Match[str] | None:
        return next(filter(None, (pattern.search(self.text) for pattern in _action_patterns(action))), None)


def _fields(action: str, part: _Part, lengths: list[float], earlier: list[str]) -> Iterator[dict[str, Any]]:
    usual = data("changes")["usual"]
    doors = part.doors or earlier[-1:]
    if action == "undo":
        yield {"action": action}
    elif action == "relabel_room" and (match := part.match(action)) and _is_room(match["room"]):
        yield {"action": action, "room": match["room"], "name": match["name"].strip("\"'“”„").capitalize()}
    elif action == "add_ramp":
        size = "step_m" if _pattern("step_size").search(part.text) else "length_m"
        for door in part.doors or [usual["ramp_at"]]:
            yield {"action": action, "door": door} | ({size: part.lengths[0]} if part.lengths else {})
    elif action == "widen_door":
        # "By 10 cm" needs the present width, which only the plan has.
        if not _pattern("by_so_much").search(part.text):
            yield from ({"action": action, "door": door, "width_m": [usual["door_m"], *lengths][-1]} for door in doors)
    elif action == "remove_threshold":
        yield from ({"action": "measure", "door": door, "threshold_m": 0} for door in doors)
    elif lengths:
        name = action.removeprefix("measured_")
        yield from ({"action": "measure", "door": door, name: lengths[-1]} for door in doors)


def _is_room(name: str) -> bool:
    """So that "turn the wheelchair into the bathroom" renames nothing."""
    return kind_of(name) is not RoomKind.OTHER or bool(_pattern("any_room").search(name))


def _compile(pattern: str) -> re.Pattern[str]:
    for name, words in reversed(data("changes")["words"].items()):
        pattern = pattern.replace(f"@{name}@", f"(?:{words.replace('| ', '|')})")
    return re.compile(pattern, re.IGNORECASE)


@cache
def _pattern(name: str) -> re.Pattern[str]:
    return _compile("|".join(data("changes")["patterns"][name]))


@cache
def _action_patterns(action: str) -> list[re.Pattern[str]]:
    return [_compile(pattern) for pattern in data("changes")["actions"][action]]
