"""Where a rectangle can be on a floor, and how it gets from one angle to the next.

At one angle, the free places of the rectangle's centre are the floor less every wall widened by the rectangle. That is
exact, so it needs no grid: within one connected piece the rectangle slides freely. Only the angles are sampled.
"""

from collections.abc import Iterator
from math import ceil, cos, dist, hypot, sin

import numpy as np
import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.floors import Array
from mansard.domain.buildings.plan import Point

# Smaller pieces are rounding errors.
_LEAST_AREA_M2 = 1e-9
# While the rectangle turns, it is tested against the walls each time a corner has moved this far.
_TEST_EVERY_M = 0.005
_TURNING_MARGINS_M = (0.05, 0.005)
_SLIDING_MARGINS_M = (0.006, 0.002)
# Edges that coincide but for rounding can make GEOS lose a hole in a union, so each wall is widened by a slightly
# different rectangle. Snapping to a grid also cures it, at twice the time.
_JITTER = 5e-5
_CORNERS = np.array([(1, 1), (-1, 1), (-1, -1), (1, -1)]) / 2


def corners(length_m: float, width_m: float, angle: float) -> Array:
    """About the origin, with the length along the angle."""
    turn = np.array([(cos(angle), sin(angle)), (-sin(angle), cos(angle))])
    return np.asarray(_CORNERS * (length_m, width_m) @ turn, dtype=np.float64)


def walls_of(floor: BaseGeometry) -> Array:
    """Every edge, as its two ends."""
    rings = [shapely.get_coordinates(ring) for ring in shapely.get_rings(shapely.get_parts(floor))]
    edges = [np.stack([ring[:-1], ring[1:]], axis=1) for ring in rings]
    return np.concatenate(edges) if edges else np.empty((0, 2, 2))


def pieces_of(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and part.area > _LEAST_AREA_M2]


def heart_of(piece: BaseGeometry) -> Point:
    """A point well inside."""
    centre = piece.centroid
    x, y = shapely.get_coordinates(centre if piece.contains(centre) else piece.point_on_surface())[0].tolist()
    return x, y


class Space:
    """One rectangle on one floor. Each angle is worked out when it is first asked for."""

    def __init__(self, floor: BaseGeometry, length_m: float, width_m: float) -> None:
        self.floor = floor
        self.length_m = length_m
        self.width_m = width_m
        self._radius_m = hypot(length_m, width_m) / 2
        self._walls = walls_of(floor)
        self._growth = 1 + _JITTER * np.random.default_rng(0).permutation(len(self._walls)) / max(len(self._walls), 1)
        self._pieces: dict[float, list[Polygon]] = {}
        shapely.prepare(floor)

    def pieces(self, angle: float) -> list[Polygon]:
        """The connected places that the centre can take."""
        if angle not in self._pieces:
            outlines = np.multiply.outer(self._growth, corners(self.length_m, self.width_m, angle))
            points = self._walls[:, :, np.newaxis] + outlines[:, np.newaxis]
            blocked = shapely.convex_hull(shapely.linestrings(points.reshape(-1, 8, 2)))
            self._pieces[angle] = pieces_of(self.floor.difference(shapely.union_all(blocked)))
        return self._pieces[angle]

    def beside(self, piece: Polygon, angle: float, other_angle: float) -> list[int]:
        """Which pieces at a nearby angle are close enough to be turned into."""
        reach_m = 2 * self._radius_m * abs(swing_between(angle, other_angle))
        shapely.prepare(piece)
        return [int(index) for index in np.flatnonzero(shapely.dwithin(piece, self.pieces(other_angle), reach_m))]

    def turn_near(self, point: Point, piece: Polygon, angle: float, other: Polygon, other_angle: float) -> Point | None:
        """A place to turn on the spot, as near to that point as may be."""
        swing = swing_between(angle, other_angle)
        shared = piece.intersection(other)
        for margin_m in _TURNING_MARGINS_M:
            if not (inner := shared.buffer(-margin_m, join_style="mitre")).is_empty:
                x, y = shapely.shortest_line(inner, shapely.Point(point)).coords[0]
                if self._is_free((x, y), (x, y), angle, swing):
                    return x, y
        return None

    def turn(self, piece: Polygon, angle: float, other: Polygon, other_angle: float) -> tuple[Point, Point] | None:
        """A move from a piece into one at a nearby angle: where the centre starts, and where it ends."""
        swing = swing_between(angle, other_angle)
        drift_m = self._radius_m * abs(swing)
        for start, end in _moves_to_try(piece, other, drift_m):
            roomy = start == end and piece.boundary.distance(shapely.Point(start)) > drift_m
            if roomy or self._is_free(start, end, angle, swing):
                return start, end
        return None

    def _is_free(self, start: Point, end: Point, angle: float, swing: float) -> bool:
        travel_m = dist(start, end) + self._radius_m * abs(swing)
        shares = np.linspace(0, 1, ceil(travel_m / _TEST_EVERY_M) + 2)[1:-1]
        # As complex numbers, turning is a multiplication.
        outline = corners(self.length_m, self.width_m, angle) @ (1, 1j)
        centres = complex(*start) + shares * (complex(*end) - complex(*start))
        swept = centres[:, np.newaxis] + np.exp(1j * swing * shares)[:, np.newaxis] * outline
        return bool(np.all(shapely.covers(self.floor, shapely.polygons(np.dstack([swept.real, swept.imag])))))


def swing_between(angle: float, other: float) -> float:
    """The shorter way round. A rectangle is the same after half a turn."""
    return (other - angle + np.pi / 2) % np.pi - np.pi / 2


def _moves_to_try(piece: Polygon, other: Polygon, drift_m: float) -> Iterator[tuple[Point, Point]]:
    """Turning on the spot, then turning while sliding, which is the only way round a tight corner."""
    shared = sorted(pieces_of(piece.intersection(other)), key=lambda part: -part.area)
    for part in shared:
        heart = heart_of(part)
        yield heart, heart
    nearest = [part.point_on_surface() for part in shared] or [shapely.shortest_line(piece, other).centroid]
    for point in nearest:
        for reach_m in (2 * drift_m, drift_m / 2 + piece.distance(point)):
            around = point.buffer(reach_m, quad_segs=2)
            for start in pieces_of(piece.intersection(around)):
                for end in pieces_of(other.intersection(around)):
                    yield heart_of(start), heart_of(end)
        # Where a wall's end juts between the two hearts, the shortest move may still pass.
        for margin_m in _SLIDING_MARGINS_M:
            inner = [each.intersection(around).buffer(-margin_m, join_style="mitre") for each in (piece, other)]
            if line := shapely.shortest_line(inner[0], inner[1]):
                (x1, y1), (x2, y2) = line.coords
                yield (x1, y1), (x2, y2)
