"""The wall in which a door sits: how far the opening can grow, and what lies in front of it."""

from math import dist

import numpy as np
from shapely import LineString, Point, get_parts

from mansard.domain.buildings.layout import Layout, middle
from mansard.domain.buildings.plan import Gap, Line, Window
from mansard.domain.buildings.plan import Point as Position

# A line this far inside a room runs clear of the small errors of its outline.
_INSIDE_M = 0.06
_FARTHEST_M = 10.0
_SAME_WALL_M = 0.1


class Wall:
    """Positions are in metres along the wall and across it, from the middle of the gap."""

    def __init__(self, layout: Layout, gap: Gap) -> None:
        self._layout = layout
        self._gap = gap
        self._middle = np.array(middle(gap))
        self._half = dist(*gap.line) / 2
        self._along = np.subtract(gap.line[1], gap.line[0]) / (2 * self._half) if self._half else np.array([1.0, 0.0])
        self._across = np.array([-self._along[1], self._along[0]])

    def at(self, along: float, across: float = 0) -> Position:
        x, y = self._middle + along * self._along + across * self._across
        return round(float(x), 4), round(float(y), 4)

    def side_of(self, place: str) -> int:
        """1 or -1. What is not a room lies opposite the room."""
        if place not in self._layout.rooms:
            rooms = [other for other in self._gap.joins if other in self._layout.rooms]
            return -self.side_of(rooms[0]) if rooms else 1
        reach, shape = self._gap.depth_m / 2 + _INSIDE_M, self._layout.shapes[place]
        return min((1, -1), key=lambda side: shape.distance(Point(self.at(0, side * reach))))

    def free_stretch(self) -> tuple[float, float]:
        """Where both rooms meet this wall and no other opening is in it."""
        start, end = -_FARTHEST_M, _FARTHEST_M
        for place in self._gap.joins:
            if place in self._layout.rooms and (frontage := self._frontage(place)):
                start, end = max(start, frontage[0]), min(end, frontage[1])
        plan = self._layout.plan
        others: list[Gap | Window] = [*plan.doors, *plan.passages, *plan.windows]
        for other in others:
            offsets = np.array(other.line) - self._middle
            in_wall = np.abs(offsets @ self._across).max() <= self._gap.depth_m / 2 + _SAME_WALL_M
            if in_wall and other.storey_id == self._gap.storey_id:
                near, far = sorted(map(float, offsets @ self._along))
                if near > 0:
                    end = min(end, near)
                elif far < 0:
                    start = max(start, far)
        return min(start, -self._half), max(end, self._half)

    def opening(self, width_m: float) -> Line:
        """An opening of that width, as near to the present one as the wall allows."""
        start, end = self.free_stretch()
        half = width_m / 2
        shift = min(max(0.0, start + half), end - half) if width_m <= end - start else (start + end) / 2
        return self.at(shift - half), self.at(shift + half)

    def _frontage(self, room_id: str) -> tuple[float, float] | None:
        across = self.side_of(room_id) * (self._gap.depth_m / 2 + _INSIDE_M)
        inside = LineString([self.at(-_FARTHEST_M, across), self.at(_FARTHEST_M, across)])
        for part in get_parts(inside.intersection(self._layout.shapes[room_id])):
            if not part.is_empty:
                along = (np.array(part.coords) - self._middle) @ self._along
                if along.min() <= 0 <= along.max():
                    return float(along.min()), float(along.max())
        return None
