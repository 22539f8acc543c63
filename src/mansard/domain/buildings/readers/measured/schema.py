"""The simple plan format, as docs/plans.md describes it. Once validated, every length is in metres."""

import re
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

from mansard.domain.buildings.building import Position, Record
from mansard.domain.buildings.plan import RoomKind
from mansard.domain.buildings.readers.measured.lengths import (
    Coordinate,
    Distance,
    Extent,
    Height,
    Level,
    OuterThickness,
    Step,
    Thickness,
    Threshold,
    Width,
)
from mansard.domain.buildings.readers.walls import Side

_BLANKS = re.compile(r"[\s\x00-\x1f\x7f]+")


def _one_line(text: Any) -> Any:
    return _BLANKS.sub(" ", text).strip() if isinstance(text, str) else text


Name = Annotated[str, StringConstraints(min_length=1, max_length=200), BeforeValidator(_one_line)]
Names = Annotated[list[Name], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]
Spot = tuple[Coordinate, Coordinate]
Ring = Annotated[list[Spot], Field(min_length=3, max_length=200)]


class Entry(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    note: str | None = Field(None, description="For the writer; it is not read")

    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: Any) -> Any:
        return {key: value for key, value in data.items() if value not in (None, "")} if type(data) is dict else data


class Named(Entry):
    id: Name | None = None
    name: Name | None = None


class CeilingSlope(Entry):
    wall: Side
    height: Height = Field(description="Of the ceiling at that wall")
    run: Extent = Field(description="From that wall to where the ceiling reaches the room's height")


class RoomEntry(Named):
    number: Name | None = None
    kind: RoomKind | None = None
    size: tuple[Extent, Extent] | None = None
    polygon: Ring | None = None
    at: Spot | None = None
    north_of: Name | None = None
    east_of: Name | None = None
    south_of: Name | None = None
    west_of: Name | None = None
    align: Side | None = None
    offset: Coordinate = 0
    wall: Thickness | None = None
    open_to: Names = []
    height: Height | None = None
    floor: Level = 0
    slopes: list[CeilingSlope] = Field([], max_length=4)
    holes: list[Ring] = Field([], max_length=50)
    voids: list[Ring] = Field([], max_length=50)
    shared: bool = False
    area_m2: float | None = Field(None, gt=0)

    @property
    def beside(self) -> list[tuple[Side, str]]:
        sides: dict[Side, str | None]
        sides = {"north": self.north_of, "east": self.east_of, "south": self.south_of, "west": self.west_of}
        return [(side, room) for side, room in sides.items() if room]

    @model_validator(mode="after")
    def _has_one_shape_and_place(self) -> Self:
        if (self.size is None) == (self.polygon is None):
            raise ValueError('Give either "size": [width, depth] or "polygon": [[x, y], ...]')
        if len(self.beside) + (self.at is not None) > 1:
            raise ValueError('Give only one of "at", "north_of", "east_of", "south_of" and "west_of"')
        return self


class InWall(Named):
    between: tuple[Name, Name] | None = None
    room: Name | None = None
    wall: Side | None = None
    offset: Distance | None = None
    at: Spot | None = None
    line: tuple[Spot, Spot] | None = None
    width: Width | None = None
    height: Height | None = None

    @model_validator(mode="after")
    def _has_a_place(self) -> Self:
        if not (self.between or self.room or self.at or self.line):
            raise ValueError('Say where it is: with "between", with "room" and "wall", with "at" or with "line"')
        return self


class OpeningEntry(InWall):
    threshold: Threshold | None = None
    step: Step | None = None


class Fitting(InWall):
    clear_width: Width | None = None

    @model_validator(mode="after")
    def _has_a_width(self) -> Self:
        if self.width and self.clear_width and self.clear_width > self.width:
            raise ValueError('Its "clear_width" is more than its "width"')
        if not self.line:
            self.width = self.width or self.clear_width
            if not self.width:
                raise ValueError('Give its "width"')
        return self


class DoorEntry(OpeningEntry, Fitting):
    entrance: bool = False


class WindowEntry(Fitting):
    sill: Height | None = None
    clear_height: Height | None = None
    skylight: bool = False


class RampEntry(Named):
    foot: Name | None = Field(None, alias="from")
    head: Name | None = Field(None, alias="to")
    path: list[Spot] | None = Field(None, min_length=2, max_length=200)
    line: tuple[Spot, Spot] | None = None
    at: Spot | None = None
    length: Extent | None = None
    width: Width | None = None
    rise: Distance | None = None

    @model_validator(mode="after")
    def _has_a_place(self) -> Self:
        if not (self.foot or self.path or self.line or self.at):
            raise ValueError('Say where it is: with "from" and "to", with "path" or with "at"')
        return self


class StairEntry(RampEntry):
    form: Literal["straight", "turning", "spiral"] | None = None
    risers: int | None = Field(None, gt=0, le=500)


class LiftEntry(Named):
    stops: list[Name] = Field([], max_length=200)
    at: Spot | None = None
    car_width: Width | None = None
    car_depth: Width | None = None
    car_height: Height | None = None
    door_width: Width | None = None

    @model_validator(mode="after")
    def _has_a_place(self) -> Self:
        if not (self.stops or self.at):
            raise ValueError('Give its "stops", or a point in its shaft as "at"')
        return self


class Contents(Entry):
    name: Name | None = None
    height: Height | None = None
    rooms: list[RoomEntry] = Field([], max_length=500)
    doors: list[DoorEntry] = Field([], max_length=1000)
    openings: list[OpeningEntry] = Field([], max_length=1000)
    windows: list[WindowEntry] = Field([], max_length=1000)
    stairs: list[StairEntry] = Field([], max_length=200)
    ramps: list[RampEntry] = Field([], max_length=200)
    lifts: list[LiftEntry] = Field([], max_length=50)


class StoreyEntry(Contents, Named):
    elevation: Level | None = None
    below_ground: bool | None = None


class RecordEntry(Record):
    model_config = ConfigDict(extra="forbid")


class Site(Entry):
    """What a property states for all its buildings, and a building for itself."""

    source: Literal["measured", "traced"] = "measured"
    city: Name | None = None
    country: Annotated[str, StringConstraints(pattern="^[A-Za-z]{2}$", to_upper=True)] | None = None
    position: Position | None = None
    wall: Thickness = 0.12
    outer_wall: OuterThickness | None = None


class BuildingEntry(Contents, Site):
    record: RecordEntry = RecordEntry()
    listing_id: Name | None = None
    storeys: list[StoreyEntry] = Field([], max_length=200)

    @model_validator(mode="after")
    def _rooms_are_in_one_place(self) -> Self:
        if self.storeys and self.rooms:
            raise ValueError('With "storeys", each room belongs in the "rooms" of its storey')
        return self


class PropertyEntry(Site):
    name: Name | None = None
    buildings: list[BuildingEntry] = Field(min_length=1, max_length=50)
