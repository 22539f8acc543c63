"""Stairs and ramps, and the rooms at their ends."""

from itertools import pairwise
from math import dist
from typing import Any

import shapely
from shapely import LineString

from mansard.domain.buildings.layout import UNOCCUPIED, middle
from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Door, Point, Ramp, Stair
from mansard.domain.buildings.readers.measured.draft import CIRCULATION, Floor, Ids, Space, find_space, is_outside
from mansard.domain.buildings.readers.measured.schema import RampEntry, StairEntry
from mansard.domain.buildings.readers.walls import THICKEST_WALL_M, nearest_inside, outlines, rounded
from mansard.errors import BadInputError

# The end of a stair may lie this far from the room that it serves.
_REACH_M = 1.5
_INSIDE_M = 0.2
_SKETCHED_LENGTH_M = 1.0
_STRAIGHT = 0.98


class Slopes:
    def __init__(self, floors: list[Floor], doors: list[Door], ids: Ids, notes: list[str]) -> None:
        self._floors = floors
        self._spaces = [space for floor in floors for space in floor.spaces]
        self._doors = doors
        self._ids = ids
        self._notes = notes

    def stair(self, entry: StairEntry, home: Floor | None, earlier: list[Stair]) -> Stair | None:
        """None for a stair on the top storey that is only the head of one from below."""
        path = _drawn(entry)
        foot = self._foot(entry, path, home)
        head: Space | None
        if entry.head:
            head = self._named(entry.head, self._next(foot, +1), foot.floor if foot else home)
        elif foot is None:
            head = self._room_at(home, path[-1] if path else None, "head")
        elif above := self._next(foot, +1):
            head = self._arrival(above, path[-1] if path else foot.inside)
        elif any(stair.joins[1] == foot.id or self._arrives_at(stair, foot.floor, path) for stair in earlier):
            return None
        elif below := self._next(foot, -1):
            head = self._arrival(below, path[-1] if path else foot.inside)
        else:
            self._notes.append(f"The stair in {foot.name} leads to a storey that the plan does not hold.")
            fields = self._slope(entry, foot, None, "stair") | {"joins": (foot.id, UNENCLOSED)}
            return Stair(**fields, form=entry.form, risers=entry.risers)
        form = entry.form
        if form is None and len(path) > 1:
            form = "straight" if dist(path[0], path[-1]) >= LineString(path).length * _STRAIGHT else "turning"
        return Stair(**self._slope(entry, foot, head, "stair"), form=form, risers=entry.risers)

    def ramp(self, entry: RampEntry, home: Floor | None) -> Ramp:
        path = _drawn(entry)
        if len(path) < 2 and not entry.length:
            raise BadInputError('Give its "length" or its "path", which decide how steep it is')
        foot = self._foot(entry, path, home)
        floor = foot.floor if foot else home
        head = (
            self._named(entry.head, floor) if entry.head else self._room_at(floor, path[-1] if path else None, "head")
        )
        return Ramp(**self._slope(entry, foot, head, "ramp"))

    def _foot(self, entry: RampEntry, path: list[Point], home: Floor | None) -> Space | None:
        if entry.foot:
            return self._named(entry.foot, home)
        if home and len(path) > 1 and not _nearest(home, path[0], THICKEST_WALL_M):
            return None
        return self._room_at(home, path[0], "foot")

    def _named(self, reference: str, *floors: Floor | None) -> Space | None:
        if is_outside(reference):
            return None
        return find_space(reference, *(floor.spaces for floor in floors if floor), self._spaces)

    def _next(self, room: Space | None, direction: int) -> Floor | None:
        index = self._floors.index(room.floor) + direction if room else -1
        return self._floors[index] if 0 <= index < len(self._floors) else None

    def _room_at(self, floor: Floor | None, point: Point | None, end: str) -> Space:
        room = _nearest(floor, point, _REACH_M) if floor and point else None
        if room is None:
            on = f' on "{floor.name}"' if floor else ""
            raise BadInputError(f'No room lies at its {end}{on}. Line the storeys up, or give "from" and "to"')
        return room

    def _arrival(self, floor: Floor, point: Point) -> Space:
        """Storeys that were traced from separate pictures may not line up. A stair then leads to the nearest hall."""
        halls = [room for room in floor.spaces if room.kind in CIRCULATION]
        if halls and not _nearest(floor, point, _REACH_M):
            hall = min(halls, key=lambda room: room.shape.distance(shapely.Point(point)))
            self._notes.append(f"No room on {floor.name} lies at the stair's end. It is taken to lead to {hall.name}.")
            return hall
        return self._room_at(floor, point, "end")

    def _arrives_at(self, stair: Stair, floor: Floor, path: list[Point]) -> bool:
        arrives = any(space.id == stair.joins[1] for space in floor.spaces)
        return arrives and LineString(stair.path).dwithin(shapely.MultiPoint(path), _REACH_M)

    def _slope(self, entry: RampEntry, foot: Space | None, head: Space | None, stem: str) -> dict[str, Any]:
        room = foot or head
        if room is None or foot is head:
            raise BadInputError('It begins and ends in the same place. Give two rooms as "from" and "to"')
        path = _drawn(entry)
        drawn = len(path) > 1
        if not drawn:
            path = self._sketch(entry, room, foot is None)
        rise = entry.rise
        if foot and head:
            if head.level_m < foot.level_m:
                foot, head, room, path = head, foot, head, path[::-1]
            guessed = foot.floor is not head.floor and (foot.floor.level_is_guessed or head.floor.level_is_guessed)
            if rise is None and not guessed:
                rise = round(head.level_m - foot.level_m, 4) or None
        flight = LineString(path).buffer((entry.width or 0) / 2, cap_style="flat", join_style="mitre")
        return {
            "id": entry.id or self._ids.numbered(stem),
            "name": entry.name or "",
            "storey_id": room.floor.id,
            "joins": (foot.id if foot else OUTSIDE, head.id if head else OUTSIDE),
            "path": path,
            "outlines": outlines(flight) if drawn else [],
            "width_m": entry.width,
            "rise_m": rise,
        }

    def _sketch(self, entry: RampEntry, room: Space, from_outside: bool) -> list[Point]:
        """A walking line for what has none: up to the room's outer door, or else along the room."""
        length = entry.length or _SKETCHED_LENGTH_M
        doors = [door for door in self._doors if door.joins == (room.id, OUTSIDE)]
        if from_outside and doors:
            door = min(doors, key=lambda door: dist(middle(door), entry.at) if entry.at else not door.entrance)
            wall = min(room.faces, key=lambda face: face.distance(middle(door)))
            return [rounded(wall.at(wall.along(middle(door)), door.depth_m + out)) for out in (length, 0)]
        x, y = nearest_inside(room.shape, entry.at, _INSIDE_M) if entry.at else room.inside
        wall = max(room.faces, key=lambda face: face.length)
        (x1, y1), (x2, y2) = wall.at(0), wall.at(length / 2)
        return [rounded((x - (x2 - x1), y - (y2 - y1))), rounded((x + (x2 - x1), y + (y2 - y1)))]


def _drawn(entry: RampEntry) -> list[Point]:
    points = list(entry.path or entry.line or ([entry.at] if entry.at else []))
    return points[:1] + [point for before, point in pairwise(points) if point != before]


def _nearest(floor: Floor, point: Point, within_m: float) -> Space | None:
    spot = shapely.Point(point)
    rooms = [room for room in floor.spaces if room.kind not in UNOCCUPIED and room.shape.dwithin(spot, within_m)]
    return min(rooms, key=lambda room: room.shape.distance(spot), default=None)
