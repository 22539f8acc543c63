"""Which check answers an inquirer's question, and with which inputs."""

from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from mansard.domain import needs
from mansard.domain.buildings.layout import UNOCCUPIED
from mansard.domain.buildings.plan import RoomKind
from mansard.domain.buildings.room_kinds import kind_of
from mansard.domain.inquiries import cues
from mansard.language.text import words

# The cues that each check needs. They are stricter than the investigator's router, since most questions to the desk
# that name a sofa or a door are not about measuring: "is the sofa included?".
_CHECKS: dict[needs.ToolId, tuple[str, ...]] = {
    "furniture_fit": ("getting_in",),
    "door_widths": ("doors", "width"),
    "turning_space": ("turning", "wheelchair"),
    "step_free_route": ("without_steps",),
}
_SIDES = {"length_m", "width_m", "height_m"}
_NO_ROOM_TO_ASK_ABOUT = UNOCCUPIED | {RoomKind.OTHER, RoomKind.STAIR, RoomKind.PLANT}


@dataclass(frozen=True)
class Asked:
    check: str
    inputs: dict[str, Any] = field(default_factory=dict)
    # For `room_census`: the kinds of room whose sizes are wanted; none means every room.
    rooms: tuple[RoomKind, ...] = ()


def read_plan_question(text: str) -> Asked | None:
    """None where the question is not one for a floor plan."""
    for check in _CHECKS:
        if all(cues.has(text, name) for name in _CHECKS[check]):
            routed = needs.Route(persona=None, tools=[needs.ChosenTool(id=check, reason=text[:80])], cannot=[])
            inputs = needs.inputs_for(check, routed, needs.said_inputs(text, routed), {})
            if check != "furniture_fit" or "item" in inputs or inputs.keys() >= _SIDES:
                return Asked(check, inputs)
    return _room_sizes(text)


def _room_sizes(text: str) -> Asked | None:
    if not cues.has(text, "wants_size") or cues.has(text, "not_a_floor_size"):
        return None
    text = _without_the_whole_home(text)
    said = words(cues.blank(text, cues.find(text, "every_room")))
    # "Sun room" is known only as a pair of words.
    pairs = (" ".join(pair) for pair in pairwise(words(text)) if not cues.has(" ".join(pair), "every_room"))
    kinds = map(kind_of, [*said, *pairs])
    named = tuple(dict.fromkeys(kind for kind in kinds if kind not in _NO_ROOM_TO_ASK_ABOUT))
    return Asked("room_census", rooms=named) if named or cues.has(text, "every_room") else None


def _without_the_whole_home(text: str) -> str:
    """The rooms in "the 2 bedroom flat" and "with the balcony" describe the home, whose size is the one asked for."""
    said = words(text)
    kept = [
        word
        for at, word in enumerate(said)
        if not cues.has(" ".join(said[at : at + 2]), "whole_home")
        and not cues.has(" ".join(said[max(at - 2, 0) : at]), "counting_in")
    ]
    return " ".join(kept)
