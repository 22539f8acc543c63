"""The walls of rooms that are given as outlines, and what lies behind them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from math import cos, dist, radians
from typing import Literal

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Line, Outline, Point

Side = Literal["north", "east", "south", "west"]
OUTWARD: dict[Side, Point] = {"north": (0, 1), "east": (1, 0), "south": (0, -1), "west": (-1, 0)}

# Rooms farther apart than this have open air between them.
THICKEST_WALL_M = 0.7
# Rooms that a file draws edge to edge are parted by this much, so that no check merges them through their wall.
HAIRLINE_M = 0.002
_PARALLEL = cos(radians(15))
_SHORTEST_STRETCH_M = 0.1
_DIGITS = 4


@dataclass(frozen=True)
class Face:
    """A straight stretch of a wall, seen from one room. It runs from its west end, or else from its south end."""

    start: Point
    end: Point
    outward: Point

    @property
    def length(self) -> float:
        return dist(self.start, self.end)

    def at(self, along: float, out: float = 0) -> Point:
        share = along / self.length
        (x1, y1), (x2, y2) = self.start, self.end
        return x1 + (x2 - x1) * share + self.outward[0] * out, y1 + (y2 - y1) * share + self.outward[1] * out

    def along(self, point: Point) -> float:
        """How far from the start a point lies, measured along the face's line."""
        (x1, y1), (x2, y2) = self.start, self.end
        return ((point[0] - x1) * (x2 - x1) + (point[1] - y1) * (y2 - y1)) / self.length

    def distance(self, point: Point) -> float:
        return dist(point, self.at(min(max(self.along(point), 0), self.length)))

    def part(self, start: float, end: float) -> "Face":
        return Face(self.at(start), self.at(end), self.outward)

    def line(self, out: float) -> Line:
        return rounded(self.at(0, out)), rounded(self.at(self.length, out))

    def turned_to(self, direction: Point) -> float:
        """1 if it looks that way, 0 if sideways, and -1 if away."""
        return self.outward[0] * direction[0] + self.outward[1] * direction[1]


def faces_of(shape: BaseGeometry) -> list[Face]:
    faces = []
    for polygon in shapely.get_parts(shapely.orient_polygons(shape.simplify(HAIRLINE_M * 2))):
        for ring in (polygon.exterior, *polygon.interiors):
            for (x1, y1), (x2, y2) in pairwise(ring.coords):
                length = dist((x1, y1), (x2, y2))
                axis = 0 if abs(x2 - x1) >= abs(y2 - y1) else 1
                start, end = sorted([(x1, y1), (x2, y2)], key=lambda point: point[axis])
                faces.append(Face(start, end, ((y2 - y1) / length, (x1 - x2) / length)))
    return faces


def opposite(face: Face, others: list[Face], within_m: float = THICKEST_WALL_M) -> Iterator[Face]:
    """The stretches of a face that have one of the others on the far side of their wall."""
    for other in others:
        if face.turned_to(other.outward) > -_PARALLEL:
            continue
        low, high = sorted((face.along(other.start), face.along(other.end)))
        low, high = max(low, 0), min(high, face.length)
        if high - low >= _SHORTEST_STRETCH_M and other.distance(face.at((low + high) / 2, within_m / 2)) <= (
            within_m / 2 + HAIRLINE_M
        ):
            yield face.part(low, high)


def behind(face: Face, rooms: Mapping[str, BaseGeometry]) -> tuple[str, float] | None:
    """Which of the rooms lies behind the middle of a face, and how thick the wall is there."""
    middle = face.at(face.length / 2)
    ray = LineString([middle, face.at(face.length / 2, THICKEST_WALL_M)])
    hits = [
        (shapely.Point(middle).distance(shape.intersection(ray)), room_id)
        for room_id, shape in rooms.items()
        if shape.intersects(ray)
    ]
    if not hits:
        return None
    thickness, room_id = min(hits)
    return room_id, round(thickness, _DIGITS)


def grown(shape: BaseGeometry, by_m: float) -> BaseGeometry:
    """Larger all round, or smaller, with its corners kept square."""
    return shape.buffer(by_m, join_style="mitre")


def footprint(rooms: list[BaseGeometry], outer_wall_m: float) -> list[Outline]:
    reach = max(THICKEST_WALL_M / 2, outer_wall_m)
    joined = shapely.union_all([grown(room, reach) for room in rooms])
    return outlines(grown(joined, outer_wall_m - reach))


def outlines(shape: BaseGeometry) -> list[Outline]:
    areas = [part for part in shapely.get_parts(shape) if isinstance(part, Polygon)]
    return Outline.all_of(shapely.set_precision(shapely.MultiPolygon(areas).simplify(10**-_DIGITS), 10**-_DIGITS))


def nearest_inside(shape: BaseGeometry, point: Point, margin_m: float = 0) -> Point:
    """The point itself if it lies that far inside the shape, and otherwise the nearest that does."""
    inner = grown(shape, -margin_m)
    x, y = shapely.shortest_line(shape if inner.is_empty else inner, shapely.Point(point)).coords[0]
    return rounded((x, y))


def rounded(point: Point) -> Point:
    return round(point[0], _DIGITS), round(point[1], _DIGITS)
