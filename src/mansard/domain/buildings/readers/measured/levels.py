"""Stairs, ramps and lifts: the ways from one level to another."""

from itertools import pairwise
from math import dist
from typing import Any

import shapely
from shapely import LineString

from mansard.domain.buildings.layout import UNOCCUPIED, middle
from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Door, Lift, LiftStop, Point, Ramp, RoomKind, Stair
from mansard.domain.buildings.readers.measured.draft import Floor, Ids, Space, find_space, is_outside
from mansard.domain.buildings.readers.measured.schema import LiftEntry, RampEntry, StairEntry
from mansard.domain.buildings.readers.walls import THICKEST_WALL_M, nearest_inside, outlines, rounded
from mansard.errors import BadInputError

# The end of a stair, or a lift's shaft, may lie this far from the room that it serves.
_REACH_M = 1.5
_INSIDE_M = 0.2
_SKETCHED_LENGTH_M = 1.0
_STRAIGHT = 0.98


class Levels:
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
            head = self._room_at(above, path[-1] if path else _inside(foot), "head")
        elif any(stair.joins[1] == foot.id or self._arrives_at(stair, foot.floor, path) for stair in earlier):
            return None
        elif below := self._next(foot, -1):
            head = self._room_at(below, path[-1] if path else _inside(foot), "foot")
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

    def lift(self, entry: LiftEntry) -> Lift:
        landings = [space for stop in entry.stops for space in self._all_called(stop)]
        shafts = self._shafts(entry, landings)
        landings = [space for space in landings if space not in shafts]
        centre = _inside(shafts[0]) if shafts else entry.at
        if not landings and centre:
            floors = [floor for floor in self._floors if not shafts or any(s.floor is floor for s in shafts)]
            floors = self._floors if len(floors) == 1 else floors
            landings = [landing for floor in floors if (landing := self._landing(floor, shafts, centre))]
        if not landings:
            raise BadInputError('No room lies beside it. Name its landings as "stops"')
        stops = [self._stop(landing, shafts, centre) for landing in sorted(landings, key=lambda room: room.level_m)]
        return Lift(
            id=entry.id or self._ids.numbered("lift"),
            name=entry.name or "",
            stops=stops,
            outlines=outlines(shafts[0].shape) if shafts else [],
            room_ids=[shaft.id for shaft in shafts],
            car_width_m=entry.car_width,
            car_depth_m=entry.car_depth,
            car_height_m=entry.car_height,
            door_width_m=entry.door_width,
        )

    def undeclared_lifts(self, declared: list[Lift]) -> list[Lift]:
        """Rooms called "Lift" that lie above each other are a lift, of unknown size."""
        lifts: list[Lift] = []
        for space in self._spaces:
            taken = any(space.id in lift.room_ids for lift in (*declared, *lifts))
            if space.kind is RoomKind.LIFT and not taken and self._landing(space.floor, [space], _inside(space)):
                lifts.append(self.lift(LiftEntry.model_construct(name=space.name, at=_inside(space))))
        return lifts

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
        x, y = nearest_inside(room.shape, entry.at, _INSIDE_M) if entry.at else _inside(room)
        wall = max(room.faces, key=lambda face: face.length)
        (x1, y1), (x2, y2) = wall.at(0), wall.at(length / 2)
        return [rounded((x - (x2 - x1), y - (y2 - y1))), rounded((x + (x2 - x1), y + (y2 - y1)))]

    def _all_called(self, reference: str) -> list[Space]:
        """A lift's stop may name a room that several storeys have."""
        found = []
        for floor in self._floors:
            try:
                found.append(find_space(reference, floor.spaces))
            except BadInputError:
                continue
        return found or [find_space(reference, self._spaces)]

    def _shafts(self, entry: LiftEntry, landings: list[Space]) -> list[Space]:
        shafts = [space for space in self._spaces if space.kind is RoomKind.LIFT]
        if entry.at:
            return [shaft for shaft in shafts if shaft.shape.dwithin(shapely.Point(entry.at), _INSIDE_M)]
        beside = (s for room in landings for s in shafts if s.shape.dwithin(room.shape, THICKEST_WALL_M))
        first = next(beside, None)
        return [shaft for shaft in shafts if first and shaft.shape.intersection(first.shape).area > 0]

    def _landing(self, floor: Floor, shafts: list[Space], centre: Point) -> Space | None:
        shaft = shafts[0].shape if shafts else shapely.Point(centre)
        rooms = [room for room in floor.spaces if room.kind not in UNOCCUPIED and room.shape.dwithin(shaft, _REACH_M)]

        def unlikeliness(room: Space) -> tuple[bool, bool, float]:
            is_landing = room.kind in (RoomKind.HALL, RoomKind.STAIR)
            return self._lift_door(room, shafts) is None, not is_landing, room.shape.distance(shaft)

        return min(rooms, key=unlikeliness, default=None)

    def _lift_door(self, landing: Space, shafts: list[Space]) -> Door | None:
        pairs = [{landing.id, shaft.id} for shaft in shafts]
        return next((door for door in self._doors if set(door.joins) in pairs), None)

    def _stop(self, landing: Space, shafts: list[Space], centre: Point | None) -> LiftStop:
        door = self._lift_door(landing, shafts)
        at = nearest_inside(landing.shape, middle(door) if door else centre or _inside(landing), _INSIDE_M)
        return LiftStop(storey_id=landing.floor.id, room_id=landing.id, at=at, door_id=door.id if door else None)


def _drawn(entry: RampEntry) -> list[Point]:
    points = list(entry.path or entry.line or ([entry.at] if entry.at else []))
    return points[:1] + [point for before, point in pairwise(points) if point != before]


def _nearest(floor: Floor, point: Point, within_m: float) -> Space | None:
    spot = shapely.Point(point)
    rooms = [room for room in floor.spaces if room.kind not in UNOCCUPIED and room.shape.dwithin(spot, within_m)]
    return min(rooms, key=lambda room: room.shape.distance(spot), default=None)


def _inside(room: Space) -> Point:
    point = room.shape.point_on_surface()
    return rounded((point.x, point.y))
