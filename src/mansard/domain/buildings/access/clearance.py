"""How wide the widest way between two points of a room is: the largest disc that can roll from one to the other."""

from bisect import bisect_left
from functools import cache

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.access.space import centres_of_circle
from mansard.domain.buildings.floors import Floor, as_point
from mansard.domain.buildings.plan import Point

_STEP_M = 0.005
# A disc must fit a corridor of exactly its own width.
_PLAY_M = 0.002
# A disc counts as at a door when it is within this many radii: from a right-angled corner, it is √2 away.
_REACH = 1.5
_DRAWING_PLAY_M = 0.04
_SAMPLE_M = 0.05


class Clearance:
    """Widths are found in steps of 5 mm, so that the many ways across one corridor share their work."""

    def __init__(self, shape: BaseGeometry) -> None:
        self.floor = Floor(shape)
        self._pieces = cache(self._find_pieces)
        self._reached = cache(self._find_reached)
        self._lanes = cache(self._find_lanes)

    def width(self, start: Point, end: Point, up_to_m: float) -> float | None:
        """None if it is at least `up_to_m`."""
        most = int(np.ceil(round(up_to_m / _STEP_M, 6)))
        if self._joined(start, end, most):
            return None
        steps = bisect_left(range(1, most), True, key=lambda steps: not self._joined(start, end, steps))
        return round(steps * _STEP_M, 3)

    def pinch(self, start: Point, end: Point, width_m: float) -> Point:
        """The middle of the stretch where a way of that width is at its narrowest."""
        way = LineString(self._along_lane(start, end, width_m) or self.floor.path(start, end) or [start, end])
        points = shapely.get_coordinates(
            shapely.line_interpolate_point(way, np.arange(0, way.length + _SAMPLE_M, _SAMPLE_M))
        )
        wider = centres_of_circle(self.floor.shape, width_m + _DRAWING_PLAY_M)
        if wider.is_empty:
            return as_point(shapely.get_coordinates(way.interpolate(0.5, normalized=True))[0])
        return as_point(points[np.argmax(shapely.distance(wider, shapely.points(points)))])

    def path(self, start: Point, end: Point, width_m: float) -> list[Point] | None:
        """The shortest that keeps half that width from the walls, or else the shortest of all."""
        if lane := self._along_lane(start, end, width_m):
            first, last = map(as_point, self.floor.nearest([start, end]))
            return [first, *lane, last]
        return self.floor.path(start, end)

    def _along_lane(self, start: Point, end: Point, width_m: float) -> list[Point] | None:
        ends = self.floor.nearest([start, end])
        for lane in self._lanes(round(width_m, 2)):
            near = lane.nearest(ends)
            close = np.linalg.norm(near - ends, axis=1).max() <= width_m
            if close and self.floor.sees(ends, near).all():
                return lane.path(*map(as_point, near))
        return None

    def _joined(self, start: Point, end: Point, steps: int) -> bool:
        return not self._reached(start, steps).isdisjoint(self._reached(end, steps))

    def _find_pieces(self, steps: int) -> list[BaseGeometry]:
        centres = centres_of_circle(self.floor.shape, steps * _STEP_M - _PLAY_M)
        return [piece for piece in shapely.get_parts(centres) if not piece.is_empty]

    def _find_reached(self, point: Point, steps: int) -> set[int]:
        at = self.floor.nearest(point)
        lines = shapely.shortest_line(self._pieces(steps), shapely.Point(at[0]))
        if not len(lines):
            return set()
        near = shapely.length(lines) <= _REACH * steps * _STEP_M / 2
        ends = shapely.get_coordinates(lines[near])[::2]
        return set(np.flatnonzero(near)[self.floor.sees(ends, np.broadcast_to(at, ends.shape))].tolist())

    def _find_lanes(self, width_m: float) -> list[Floor]:
        """Coarsely rounded at the corners, since each further corner slows the search."""
        if width_m <= _DRAWING_PLAY_M:
            return []
        centres = self.floor.shape.buffer(-(width_m - _DRAWING_PLAY_M) / 2, quad_segs=2)
        return [Floor(piece) for piece in shapely.get_parts(centres) if not piece.is_empty]
