"""A floor plan, whatever file it came from. Metres throughout; None means that the file does not say."""

from enum import StrEnum
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field
from shapely import MultiPolygon, Polygon, get_parts, union_all
from shapely.geometry.base import BaseGeometry

Point = tuple[float, float]
Line = tuple[Point, Point]

# What a door may lead to, other than a room.
OUTSIDE = "outside"
UNENCLOSED = "unenclosed"


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False, json_schema_serialization_defaults_required=True)


class Outline(Part):
    shell: list[Point] = Field(min_length=3)
    holes: list[list[Point]] = []

    @classmethod
    def all_of(cls, shape: BaseGeometry) -> list[Self]:
        return [
            cls(shell=part.exterior.coords[:-1], holes=[ring.coords[:-1] for ring in part.interiors])
            for part in get_parts(shape)
            if isinstance(part, Polygon) and not part.is_empty
        ]


def shape_of(outlines: list[Outline]) -> BaseGeometry:
    polygons = [Polygon(outline.shell, outline.holes) for outline in outlines]
    return union_all(polygons) if polygons else MultiPolygon()


class RoomKind(StrEnum):
    LIVING = "living"
    DINING = "dining"
    BEDROOM = "bedroom"
    KITCHEN = "kitchen"
    BATHROOM = "bathroom"
    TOILET = "toilet"
    OFFICE = "office"
    MEETING = "meeting"
    HALL = "hall"
    STAIR = "stair"
    LIFT = "lift"
    STORAGE = "storage"
    UTILITY = "utility"
    PLANT = "plant"
    CELLAR = "cellar"
    ATTIC = "attic"
    GARAGE = "garage"
    BALCONY = "balcony"
    SHAFT = "shaft"
    ROOF = "roof"
    OTHER = "other"


class Storey(Part):
    id: str
    name: str
    elevation_m: float
    below_ground: bool = False
    footprint: list[Outline] = Field([], description="To the outside face of the outer walls")


class Headroom(Part):
    """The part of a room under a sloping ceiling that is at least so high."""

    at_least_m: float
    outlines: list[Outline]


class Room(Part):
    id: str
    name: str
    number: str | None = None
    kind: RoomKind = RoomKind.OTHER
    storey_id: str
    outlines: list[Outline] = Field(description="To the inside face of its walls")
    floor_m: float = Field(description="The level of its finished floor")
    height_m: float | None = Field(None, description="From the floor to the ceiling's highest point")
    headroom: list[Headroom] = Field([], description="At 1, 1.52, 2 and 2.13 m; empty under a flat ceiling")
    voids: list[Outline] = Field([], description="Where it has no floor")
    also_on: list[str] = Field([], description="Other storeys that a stairwell or shaft reaches")
    declared_area_m2: float | None = None
    shared: bool = Field(False, description="A common part of a block: on the way to the home, but not part of it")

    @property
    def label(self) -> str:
        return self.name if not self.number or self.number in self.name else f"{self.name} {self.number}".strip()

    @property
    def shape(self) -> BaseGeometry:
        return shape_of(self.outlines)

    @property
    def floor(self) -> BaseGeometry:
        """Where one can stand."""
        return self.shape.difference(shape_of(self.voids)) if self.voids else self.shape


class Gap(Part):
    """A way through a wall, or the open edge between two rooms."""

    id: str
    storey_id: str
    joins: tuple[str, str] = Field(description="Two room ids, or a room id and then `outside` or `unenclosed`")
    line: Line = Field(description="From jamb to jamb, along the middle of the wall")
    depth_m: float = Field(0, description="From one room's outline to the other's")
    height_m: float | None = None
    threshold_m: float | None = None
    step_m: float | None = Field(None, description="The change of level across it; at an entrance, from the ground")

    @property
    def exterior(self) -> bool:
        return OUTSIDE in self.joins


class Door(Gap):
    name: str = ""
    width_m: float = Field(description="Nominal: the hole or the leaf, not the clear width")
    clear_width_m: float | None = None
    entrance: bool = Field(False, description="A main entrance, where the file says so")


class Window(Part):
    id: str
    name: str = ""
    storey_id: str
    room_id: str | None
    line: Line
    width_m: float
    height_m: float | None = None
    sill_m: float | None = Field(None, description="Above the room's floor")
    exterior: bool = True
    skylight: bool = False
    curtain_wall: bool = Field(False, description="A fixed pane of a glazed wall")
    clear_width_m: float | None = Field(None, description="Of the opening, with the window open")
    clear_height_m: float | None = None


class Slope(Part):
    id: str
    name: str = ""
    storey_id: str = Field(description="Where it starts")
    joins: tuple[str, str] = Field(description="The room at its foot, then the one at its head")
    path: list[Point] = Field(min_length=2, description="The walking line, from foot to head")
    outlines: list[Outline] = []
    width_m: float | None = None
    rise_m: float | None = None


class Stair(Slope):
    form: Literal["straight", "turning", "spiral"] | None = None
    risers: int | None = None


class Ramp(Slope):
    pass


class LiftStop(Part):
    storey_id: str
    room_id: str = Field(description="The landing")
    at: Point
    door_id: str | None = None


class Lift(Part):
    id: str
    name: str = ""
    stops: list[LiftStop]
    outlines: list[Outline] = Field([], description="Of the shaft")
    room_ids: list[str] = Field([], description="The rooms that stand for its shaft")
    car_width_m: float | None = None
    car_depth_m: float | None = None
    car_height_m: float | None = None
    door_width_m: float | None = Field(None, description="Clear")


class Plan(Part):
    """One building's geometry. All storeys share one frame, with y up the page."""

    source: Literal["ifc", "roomplan", "measured", "traced"]
    storeys: list[Storey] = Field(description="From the lowest")
    rooms: list[Room]
    doors: list[Door] = []
    passages: list[Gap] = Field([], description="Openings with no door, and the edges of open-plan rooms")
    windows: list[Window] = []
    stairs: list[Stair] = []
    lifts: list[Lift] = []
    ramps: list[Ramp] = []
    notes: list[str] = Field([], description="What was odd in the file, and how it was read")
