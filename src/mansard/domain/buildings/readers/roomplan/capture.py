"""What Swift's encoder writes for a CapturedRoom or a CapturedStructure.

Its y is up and its transforms are column-major. A plan's x is its x, and a plan's y its -z.
"""

from math import cos, radians, sin
from typing import Annotated, Any

import numpy as np
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from mansard.domain.buildings.plan import Line, Point

_ARC_POINTS = 25
_MOST_PARTS = 5000


def _case_name(value: Any) -> Any:
    """Swift writes an enum as {"door": {"isOpen": false}}."""
    return next(iter(value), "") if isinstance(value, dict) else value


def _radians(value: Any) -> Any:
    """An angle is a number, or a Measurement with its unit."""
    if not isinstance(value, dict):
        return value
    angle, unit = value.get("value"), value.get("unit")
    symbol = unit.get("symbol") if isinstance(unit, dict) else unit
    return radians(angle) if symbol in ("°", "deg", "degrees") and isinstance(angle, int | float) else angle


def _flattened(value: Any) -> Any:
    nested = isinstance(value, list) and all(isinstance(column, list) for column in value)
    return [number for column in value for number in column] if nested else value


def _upright(transform: list[float]) -> list[float]:
    if not any(transform[:3]):
        raise ValueError("it has no direction")
    return transform


Number = Annotated[float, Field(ge=-10_000, le=10_000)]
Vector = tuple[Number, Number, Number]
Case = Annotated[str, BeforeValidator(_case_name), Field(max_length=100)]
Angle = Annotated[Number, BeforeValidator(_radians)]
Transform = Annotated[
    list[Number], Field(min_length=16, max_length=16), BeforeValidator(_flattened), AfterValidator(_upright)
]


class Captured(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, allow_inf_nan=False)


class Curve(Captured):
    radius: Number
    start_angle: Angle
    end_angle: Angle
    center: list[Number] | None = Field(None, min_length=2, max_length=3)


class Item(Captured):
    """A surface, flat in its own x and y, or an object's box."""

    identifier: str | None = Field(None, max_length=100)
    category: Case = ""
    confidence: Case = ""
    dimensions: Vector
    transform: Transform
    story: int | None = None
    polygon_corners: list[Vector] | None = Field(None, max_length=1000)
    curve: Curve | None = None

    @property
    def centre(self) -> Point:
        return self.on_plan(0, 0, 0)

    @property
    def bottom(self) -> float:
        return self.transform[13] + min(y for _, y in self.profile)

    @property
    def top(self) -> float:
        return self.transform[13] + max(y for _, y in self.profile)

    @property
    def profile(self) -> list[Point]:
        """Seen from the front. Only a wall under a sloping ceiling is other than a rectangle."""
        if self.polygon_corners and len(self.polygon_corners) >= 3:
            return [(x, y) for x, y, _ in self.polygon_corners]
        x, y = self.dimensions[0] / 2, self.dimensions[1] / 2
        return [(-x, -y), (x, -y), (x, y), (-x, y)]

    @property
    def line(self) -> Line:
        along = [x for x, _ in self.profile]
        return self.on_plan(min(along), 0, 0), self.on_plan(max(along), 0, 0)

    def on_plan(self, x: float, y: float, z: float) -> Point:
        t = self.transform
        return t[0] * x + t[4] * y + t[8] * z + t[12], -(t[2] * x + t[6] * y + t[10] * z + t[14])

    def courses(self) -> list[list[Point]]:
        """Where a wall may run. An arc's angles can be read turning either way, so it has two."""
        curve = self.curve
        if curve is None or curve.radius <= 0 or curve.start_angle == curve.end_angle:
            return [list(self.line)]
        angles = np.linspace(curve.start_angle, curve.end_angle, _ARC_POINTS)
        courses = []
        for turn in (1, -1):
            arc = [(curve.radius * cos(angle), turn * curve.radius * sin(angle)) for angle in angles]
            # The first version of the format gives no centre. The arc's ends are then about the wall's origin.
            centre = curve.center or [-(arc[0][axis] + arc[-1][axis]) / 2 for axis in (0, 1)]
            courses.append([self.on_plan(centre[0] + x, 0, centre[-1] + z) for x, z in arc])
        return courses


class Section(Captured):
    label: Case
    center: Vector
    story: int | None = None

    @property
    def centre(self) -> Point:
        return self.center[0], -self.center[2]


Items = Annotated[list[Item], Field(max_length=_MOST_PARTS)]


class Scan(Captured):
    walls: Items = []
    doors: Items = []
    openings: Items = []
    windows: Items = []
    floors: Items = []
    objects: Items = []
    sections: list[Section] = Field([], max_length=_MOST_PARTS)


class Capture(Scan):
    rooms: list[Scan] = Field([], max_length=500)

    def merged(self) -> Scan:
        """A structure repeats its rooms' parts, merged. Where it leaves a list empty, the rooms' own are taken."""
        lists: dict[str, Any] = {
            name: getattr(self, name) or [part for room in self.rooms for part in getattr(room, name)]
            for name in Scan.model_fields
        }
        return Scan.model_construct(**lists)
