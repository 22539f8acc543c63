"""What a wheelchair needs, by a standard or by the size of the person's own chair."""

from dataclasses import dataclass, replace
from math import hypot
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, WithJsonSchema

from mansard.domain.buildings.check import Inputs
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import Room, RoomKind
from mansard.domain.buildings.results import Verdict
from mansard.domain.buildings.sheet import Sheet
from mansard.language.data import load_yaml
from mansard.language.text import words

RULES: dict[str, Any] = load_yaml(Path(__file__).parents[1] / "standards" / "access.yaml")
# Standards round inches to 5 mm: a 32 in door is 813 mm and meets the "815".
_ROUNDING_M = 0.0025


def _standard_named(text: str) -> str:
    for name, standard in RULES["standards"].items():
        spellings = (name, standard["title"], *standard["also_called"])
        if "".join(words(text)) in {"".join(words(spelling)) for spelling in spellings}:
            return str(name)
    raise ValueError(f"The standards are {', '.join(RULES['standards'])}")


StandardName = Annotated[
    str, AfterValidator(_standard_named), WithJsonSchema({"type": "string", "enum": list(RULES["standards"])})
]


class AccessInputs(Inputs):
    standard: StandardName | None = Field(
        None,
        title="Standard",
        description="ADA, DIN 18040-2, its wheelchair level R, or Part M. By default that of the building's country",
    )
    chair_width_m: float | None = Field(
        None, ge=0.3, le=1.5, title="Chair width", description="Of the person's own chair, in place of a standard"
    )
    chair_length_m: float | None = Field(
        None, ge=0.4, le=2.2, title="Chair length", description="Of the person's own chair, with its footrests"
    )


@dataclass(frozen=True)
class Limit:
    """Under `least_m` there is no way. A person's own chair also wants some room to spare."""

    least_m: float
    spare_m: float = 0

    @property
    def wanted_m(self) -> float:
        return self.least_m + self.spare_m

    def judge(self, least_m: float, most_m: float | None = None) -> Verdict:
        """Of a size, or of the range in which it lies."""
        if (least_m if most_m is None else most_m) < self.least_m - _ROUNDING_M:
            return "fail"
        return "pass" if least_m >= self.wanted_m - _ROUNDING_M else "warn"


@dataclass(frozen=True)
class Needs:
    title: str
    door: Limit
    entrance: Limit
    corridor: Limit
    turning: Limit
    turning_form: Literal["circle", "square"]
    threshold_m: float
    ramp_percent: float
    ramp_width: Limit
    lift_door: Limit
    lift_car: tuple[Limit, Limit]
    # Width and length. A standard allows for corners in its corridor width instead.
    chair_m: tuple[float, float] | None = None


def standard_for(country: str | None) -> str:
    return str(RULES["by_country"].get((country or "").upper(), RULES["elsewhere"]))


def needs_by(name: str) -> Needs:
    standard = RULES["standards"][name]
    short, long = standard["lift"]["car_m"]
    return Needs(
        title=standard["title"],
        door=Limit(standard["door_m"]),
        entrance=Limit(standard["entrance_m"]),
        corridor=Limit(standard["corridor_m"]),
        turning=Limit(standard["turning"]["size_m"]),
        turning_form=standard["turning"]["form"],
        threshold_m=standard["threshold_m"],
        ramp_percent=standard["ramp_percent"],
        ramp_width=Limit(standard["ramp_width_m"]),
        lift_door=Limit(standard["lift"]["door_m"]),
        lift_car=(Limit(short), Limit(long)),
    )


def needs_of(inputs: AccessInputs, sheet: Sheet) -> Needs:
    """The limits to check against; the sheet is told what they rest on."""
    needs = needs_by(inputs.standard or standard_for(sheet.building.country))
    if inputs.chair_width_m is None and inputs.chair_length_m is None:
        sheet.assume("standard" if inputs.standard else "default_standard", standard=needs.title)
        return needs
    usual, spare = RULES["chair"]["usual_m"], RULES["chair"]["spare_m"]
    width, length = inputs.chair_width_m or usual["width"], inputs.chair_length_m or usual["length"]
    sheet.assume("chair", width_m=width, length_m=length, door_m=spare["door"], corridor_m=spare["corridor"])
    if inputs.chair_width_m is None or inputs.chair_length_m is None:
        sheet.assume("usual_chair")
    door, corridor = Limit(width, spare["door"]), Limit(width, spare["corridor"])
    return replace(
        needs,
        title=sheet.say("access.own_size", width_m=width, length_m=length),
        door=door,
        entrance=door,
        corridor=corridor,
        turning=Limit(hypot(width, length), spare["turning"]),
        turning_form="circle",
        ramp_width=corridor,
        chair_m=(width, length),
        lift_door=door,
        lift_car=(Limit(min(width, length), spare["lift"]), Limit(max(width, length), spare["lift"])),
    )


def rooms_to_enter(layout: Layout) -> list[Room]:
    """All but stairwells, shafts, roofs, cupboards and the common parts of a block."""
    rooms = [room for room in layout.occupied if room.kind is not RoomKind.STAIR and not room.shared]
    return [room for room in rooms if not is_cupboard(layout, room) and room.floor.area]


def is_cupboard(layout: Layout, room: Room) -> bool:
    return room.kind is RoomKind.STORAGE and layout.shapes[room.id].area <= RULES["largest_cupboard_m2"]
