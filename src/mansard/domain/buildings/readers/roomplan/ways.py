"""A storey's doors, openings, windows and stairs, with the rooms that they belong to."""

from math import dist
from typing import Any, NamedTuple

import shapely
from shapely import LineString

from mansard.domain.buildings.plan import UNENCLOSED, Door, Gap, Line, Point, Room, Stair, Window
from mansard.domain.buildings.readers.roomplan.capture import Item
from mansard.domain.buildings.readers.walls import Face, behind, outlines, rounded

# A door may lie this far off its wall's line.
_OFF_THE_WALL_M = 0.1
_SAME_OPENING_M = 0.4
_NARROWEST_M = 0.05
# Smaller differences between two floors are the scanner's noise.
_LEAST_STEP_M = 0.05
_STAIR_REACH_M = 1.0


class _Sides(NamedTuple):
    near: str
    far: str
    line: Line
    depth_m: float


class Ways:
    def __init__(self, storey_id: str, rooms: list[Room], ground_y: float, floor_y: float) -> None:
        self._storey_id = storey_id
        self._shapes = {room.id: room.shape for room in rooms}
        self.floors_y = {room.id: ground_y + room.floor_m for room in rooms} | {UNENCLOSED: floor_y}

    def doors(self, items: list[Item]) -> list[Door]:
        return [
            Door(**self._gap(item, sides, f"Door {number}"), width_m=round(dist(*item.line), 3))
            for number, (item, sides) in enumerate(self._distinct(items), 1)
        ]

    def passages(self, items: list[Item]) -> list[Gap]:
        return [
            Gap(**self._gap(item, sides, f"Opening {number}"))
            for number, (item, sides) in enumerate(self._distinct(items), 1)
            if sides.near != sides.far
        ]

    def windows(self, items: list[Item]) -> list[Window]:
        return [
            Window(
                id=self._id(item, f"Window {number}"),
                storey_id=self._storey_id,
                room_id=None if sides.near == UNENCLOSED else sides.near,
                line=sides.line,
                width_m=round(dist(*item.line), 3),
                height_m=round(item.top - item.bottom, 3),
                sill_m=round(max(item.bottom - self.floors_y[sides.near], 0), 3),
                exterior=sides.far == UNENCLOSED,
            )
            for number, (item, sides) in enumerate(self._distinct(items), 1)
        ]

    def stairs(self, objects: list[Item], above: "Ways | None") -> list[Stair]:
        """A scan gives a stair only as a box. It is taken to rise along its length, to the end nearer a room above."""
        stairs = []
        for number, item in enumerate((item for item in objects if item.category == "stairs"), 1):
            x, rise, z = (abs(size) for size in item.dimensions)
            reach = (x / 2, 0.0) if x > z else (0.0, z / 2)
            foot, head = (item.on_plan(sign * reach[0], 0, sign * reach[1]) for sign in (1, -1))
            if dist(foot, head) < _NARROWEST_M:
                continue
            if above and self._misfit(head, foot, above) < self._misfit(foot, head, above):
                foot, head = head, foot
            joins = self.nearest(foot)[1], above.nearest(head)[1] if above else UNENCLOSED
            if above and UNENCLOSED not in joins:
                rise = above.floors_y[joins[1]] - self.floors_y[joins[0]]
            stairs.append(
                Stair(
                    id=self._id(item, f"Stair {number}"),
                    storey_id=self._storey_id,
                    joins=joins,
                    path=[rounded(foot), rounded(head)],
                    outlines=outlines(LineString([foot, head]).buffer(min(x, z) / 2, cap_style="flat")),
                    rise_m=round(rise, 3),
                )
            )
        return stairs

    def nearest(self, point: Point) -> tuple[float, str]:
        distances = [(shape.distance(shapely.Point(point)), room_id) for room_id, shape in self._shapes.items()]
        return min([*distances, (_STAIR_REACH_M, UNENCLOSED)])

    def _misfit(self, foot: Point, head: Point, above: "Ways") -> float:
        return self.nearest(foot)[0] + above.nearest(head)[0]

    def _id(self, item: Item, label: str) -> str:
        return item.identifier or "-".join([self._storey_id, *label.lower().split()])

    def _gap(self, item: Item, sides: _Sides, label: str) -> dict[str, Any]:
        step = abs(self.floors_y[sides.near] - self.floors_y[sides.far])
        return {
            "id": self._id(item, label),
            "storey_id": self._storey_id,
            "joins": (sides.near, sides.far),
            "line": sides.line,
            "depth_m": sides.depth_m,
            "height_m": round(item.top - item.bottom, 3),
            "step_m": None if sides.far == UNENCLOSED else round(step, 3) if step >= _LEAST_STEP_M else 0,
        }

    def _distinct(self, items: list[Item]) -> list[tuple[Item, _Sides]]:
        """Rooms that were scanned one by one each hold the door between them."""
        kept: list[tuple[Item, _Sides]] = []
        for item in items:
            if dist(*item.line) < _NARROWEST_M:
                continue
            sides = self._sides(item)
            repeated = any(
                {sides.near, sides.far} == {known.near, known.far}
                and dist(item.centre, other.centre) < _SAME_OPENING_M
                and abs(item.bottom - other.bottom) < _SAME_OPENING_M
                for other, known in kept
            )
            if not repeated:
                kept.append((item, sides))
        return kept

    def _sides(self, item: Item) -> _Sides:
        start, end = item.line
        length = dist(start, end)
        x, y = (end[1] - start[1]) / length, (start[0] - end[0]) / length
        right, left = Face(start, end, (x, y)), Face(start, end, (-x, -y))
        (one, one_m), (other, other_m) = self._behind(right), self._behind(left)
        line = right.line((one_m - other_m) / 2)
        if one == UNENCLOSED:
            one, other = other, one
        return _Sides(one, other, line, round(one_m + other_m, 4))

    def _behind(self, face: Face) -> tuple[str, float]:
        """The room on one side, and how far off its outline is."""
        hit = behind(Face(*face.line(_OFF_THE_WALL_M), face.outward), self._shapes)
        if hit is None:
            return UNENCLOSED, 0
        return hit[0], self._shapes[hit[0]].distance(shapely.Point(face.at(face.length / 2)))
