"""Turn a part of a plan, in one reading, into a course for the search."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, partial
from math import atan2, dist

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from mansard.domain.buildings import crossings
from mansard.domain.buildings.crossings import Crossing
from mansard.domain.buildings.floors import Array
from mansard.domain.buildings.layout import floor_of, middle
from mansard.domain.buildings.moving.course import Area, Course, Deck, Hop, Stand
from mansard.domain.buildings.moving.items import Pose
from mansard.domain.buildings.moving.reading import Reading
from mansard.domain.buildings.moving.rides import BANISTER_M, car_of, car_takes, is_drawn, slope_takes, strip
from mansard.domain.buildings.moving.scope import Scope
from mansard.domain.buildings.moving.space import pieces_of
from mansard.domain.buildings.plan import Door, Gap, Lift, Point, Ramp, RoomKind, Stair

OUTDOORS = "outdoors"

# Rooms that touch with no opening between them must not merge, so each gives up this much.
_SKIN_M = 0.0005
_OVERLAP_M = 0.02
_THINNEST_WALL_M = 0.05
_YARD_MARGIN_M = 1.0
# A flight's direction is taken over its first treads, and its banisters begin after the first.
_FIRST_TREADS_M = 0.5
_OPEN_TREAD_M = 0.3
_LIFT_PLAY_M = 0.4
_SIDE_DOOR_COST = 400
_LIFT_COST = 10
_STAIR_COST = 160


class Site:
    def __init__(self, scope: Scope, reading: Reading, poses: tuple[Pose, ...]) -> None:
        self.scope = scope
        self.layout = scope.layout
        self.reading = reading
        self.poses = poses
        self._reach_m = max(pose.diagonal_m for pose in poses) + _YARD_MARGIN_M
        self._gaps: dict[str, list[tuple[Gap, BaseGeometry]]] = defaultdict(list)
        self._extra_floor: dict[str, list[BaseGeometry]] = defaultdict(list)
        self._obstacles: dict[str, list[BaseGeometry]] = defaultdict(list)
        storeys = dict.fromkeys(area.storey_id for area in scope.areas)
        self._decks = {storey_id: Deck(storey_id, cache(partial(self._floor, storey_id))) for storey_id in storeys}
        for crossing in scope.crossings:
            if isinstance(crossing.by, Gap):
                self._gaps[crossing.by.storey_id].append((crossing.by, self._doorway(crossing.by)))
        if not reading.roomy_estimates:
            self._add_other_stairs()
        hops = [hop for crossing in scope.crossings if crossing not in scope.entries for hop in self._hops(crossing)]
        starts = [self._entry(entry, hops) for entry in scope.entries] or [self._room(scope.origin)]
        self.course = Course(starts, self._room(scope.target.id), hops)

    def _room(self, room_id: str) -> Area:
        return Area(self._decks[self.layout.rooms[room_id].storey_id], self.layout.shapes[room_id])

    def _add_other_stairs(self) -> None:
        """The lower half of a stair that is only passed is in the way, unless the item is lifted over it."""
        climbed = {crossing.by.id for crossing in self.scope.crossings}
        for stair in self.layout.plan.stairs:
            if stair.id not in climbed and stair.outlines and stair.width_m and stair.joins[0] in self.layout.rooms:
                self._obstacles[stair.storey_id].append(strip(_near_half(LineString(stair.path)), stair.width_m))

    def _floor(self, storey_id: str, height_m: float) -> BaseGeometry:
        parts = list(self._extra_floor[storey_id])
        parts += [doorway for gap, doorway in self._gaps[storey_id] if height_m <= self.reading.height_of(gap)]
        for area in self.scope.areas:
            if area.storey_id == storey_id:
                room = self.layout.rooms[area.place]
                floor = self.reading.high_enough(room, room.floor, height_m)
                parts.append(floor.buffer(-_SKIN_M, join_style="mitre"))
        floor = shapely.union_all(parts).simplify(_SKIN_M * 1.2)
        return shapely.MultiPolygon(pieces_of(floor.difference(shapely.union_all(self._obstacles[storey_id]))))

    def _doorway(self, gap: Gap) -> BaseGeometry:
        """At its clear width, and deep enough to reach both rooms even where the plan is a little off."""
        centre = shapely.Point(middle(gap))
        reach_m = [self.layout.shapes[place].distance(centre) for place in gap.joins if place in self.layout.rooms]
        deep = gap.model_copy(update={"depth_m": max(gap.depth_m, 2 * max(reach_m))})
        width_m = self.reading.width_of(gap)
        return floor_of(deep, width_m) if width_m > 0 else shapely.Polygon()

    def _entry(self, entry: Crossing, hops: list[Hop]) -> Area:
        if not isinstance(entry.by, Gap):
            ground = shapely.Point(entry.path[0]).buffer(self._reach_m, cap_style="square")
            self._decks[entry.by.id] = deck = Deck(OUTDOORS, lambda height_m: ground)
            hops += self._hops(entry)
            return Area(deck, ground, _SIDE_DOOR_COST)
        yard = self._yard(entry.by, entry.end.place)
        self._extra_floor[entry.by.storey_id].append(yard)
        main = [each for each in self.scope.entries if isinstance(each.by, Door) and each.by.entrance]
        main = main or [each for each in self.scope.entries if self._is_hall(each.end.place)]
        return Area(self._decks[entry.by.storey_id], yard, _SIDE_DOOR_COST if main and entry not in main else 0)

    def _is_hall(self, room_id: str) -> bool:
        return self.layout.rooms[room_id].kind in (RoomKind.HALL, RoomKind.STAIR)

    def _yard(self, gap: Gap, room_id: str) -> BaseGeometry:
        """Open ground before a way in, less the parts of the building that stand on it."""
        centre, ahead = np.array(middle(gap)), self._facing_into(gap, room_id)
        wall_m = max(gap.depth_m / 2, _OVERLAP_M / 2)
        ground = strip(LineString([centre - ahead * wall_m, centre - ahead * self._reach_m]), 2 * self._reach_m)
        near = [shape for shape in self._rooms_on(gap.storey_id).values() if shape.dwithin(ground, wall_m)]
        ground = ground.difference(shapely.union_all(near).buffer(wall_m, join_style="mitre"))
        return min(pieces_of(ground), key=shapely.Point(centre).distance, default=ground)

    def _facing_into(self, gap: Gap, room_id: str) -> Array:
        (x1, y1), (x2, y2) = gap.line
        across: Array = np.array([y1 - y2, x2 - x1]) / dist(*gap.line)
        step = across * (gap.depth_m / 2 + _THINNEST_WALL_M)
        centre, room = np.array(middle(gap)), self.layout.shapes[room_id]
        before, behind = (room.distance(shapely.Point(centre + offset)) for offset in (step, -step))
        return across if before <= behind else -across

    def _rooms_on(self, storey_id: str) -> dict[str, BaseGeometry]:
        rooms = self.layout.plan.rooms
        return {room.id: self.layout.shapes[room.id] for room in rooms if storey_id in (room.storey_id, *room.also_on)}

    def _hops(self, crossing: Crossing) -> Iterator[Hop]:
        way = crossing.by
        takes: Callable[[Pose, float], bool]
        if isinstance(way, Gap):
            return
        if isinstance(way, Lift):
            start, end = (self._at_lift(way, area) for area in (crossing.start, crossing.end))
            cars = {car_of(way, self._lift_door(way, area), self.reading) for area in (crossing.start, crossing.end)}
            cost, takes = _LIFT_COST, lambda pose, spare_m: all(car_takes(car, pose, spare_m) for car in cars)
        else:
            start, end = (self._at_slope(way, each) for each in (crossing, crossing.back()))
            cost, takes = _STAIR_COST, partial(slope_takes, way, self.reading, self.poses)
        takes = cache(takes)
        yield Hop(way, start, end, cost, takes)
        yield Hop(way, end, start, cost, takes)

    def _lift_door(self, lift: Lift, landing: crossings.Area) -> Gap | None:
        door_id = next((stop.door_id for stop in lift.stops if stop.room_id == landing.place), None)
        return next((gap for gap in (*self.layout.plan.doors, *self.layout.plan.passages) if gap.id == door_id), None)

    def _at_lift(self, lift: Lift, landing: crossings.Area) -> Stand:
        """The car is added to the floor, since an item may have to poke into it to be turned."""
        deck, door = self._decks[landing.storey_id], self._lift_door(lift, landing)
        if door is None:
            at = next(stop.at for stop in lift.stops if stop.room_id == landing.place)
            return self._near(landing, at, _LIFT_PLAY_M)
        car = car_of(lift, door, self.reading)
        centre, ahead = np.array(middle(door)), -self._facing_into(door, landing.place)
        wall_m = door.depth_m / 2 + _OVERLAP_M
        way_in = LineString([centre - ahead * wall_m, centre + ahead * max(car.depth_m, wall_m)])
        others = [shape for room_id, shape in self._rooms_on(landing.storey_id).items() if room_id != landing.place]
        others = [shape for shape in others if not shape.intersects(way_in.centroid)]
        inside = self._add_floor(landing.storey_id, strip(way_in, car.door_width_m), others)
        floor = inside.union(self.layout.shapes[landing.place])
        return Stand(deck, floor, middle(door), atan2(ahead[1], ahead[0]), car.depth_m, _LIFT_PLAY_M)

    def _at_slope(self, slope: Stair | Ramp, crossing: Crossing) -> Stand:
        """The near half of the stair is added to the floor, so that the turn onto it is searched too."""
        area, width_m = crossing.start, self.reading.known_or(slope.width_m, "stair_width_m")
        if area.place not in self.layout.rooms:
            return Stand(self._decks[slope.id], self._decks[slope.id].floor(0), crossing.path[0], None, 0, width_m)
        deck, line = self._decks[area.storey_id], LineString(crossing.path)
        if not is_drawn(slope) or not line.length:
            return self._near(area, crossing.path[0], width_m)
        at, room = np.array(crossing.path[0]), self.layout.rooms[area.place]
        ahead = np.array(line.interpolate(min(_FIRST_TREADS_M, line.length)).coords[0]) - at
        ahead /= np.linalg.norm(ahead)
        half = _near_half(line)
        lead_in = LineString(
            [at - ahead * (room.floor.distance(shapely.Point(at)) + _OPEN_TREAD_M), at + ahead * _OVERLAP_M]
        )
        flight = strip(half, width_m)
        rooms = self._rooms_on(area.storey_id)
        well = [
            rooms.pop(each) for each in list(rooms) if each == room.id or self.layout.rooms[each].kind is RoomKind.STAIR
        ]
        treads = flight.union(strip(lead_in, width_m))
        if (inside := shapely.union_all(well)).covers(half):
            treads = treads.intersection(inside)
        treads = self._add_floor(area.storey_id, treads, list(rooms.values()))
        if not self.reading.roomy_estimates and area.storey_id != crossing.end.storey_id:
            first_tread = shapely.Point(at).buffer(np.hypot(width_m / 2, _OPEN_TREAD_M))
            rail = flight.buffer(BANISTER_M, join_style="mitre").difference(flight)
            self._obstacles[area.storey_id].append(rail.difference(first_tread))
        floor, depth_m = treads.union(room.shape), half.intersection(treads).length
        return Stand(deck, floor, crossing.path[0], atan2(ahead[1], ahead[0]), depth_m, width_m / 2)

    def _add_floor(self, storey_id: str, shape: BaseGeometry, other_rooms: list[BaseGeometry]) -> BaseGeometry:
        near = [room for room in other_rooms if room.intersects(shape)]
        shape = shape.difference(shapely.union_all(near).buffer(_SKIN_M, join_style="mitre"))
        self._extra_floor[storey_id].append(shape)
        return shape

    def _near(self, area: crossings.Area, point: Point, play_m: float) -> Stand:
        """Where the plan does not show which way a stair or lift faces, it is enough to get close to it."""
        floor = self.layout.shapes[area.place]
        x, y = shapely.shortest_line(floor, shapely.Point(point)).coords[0]
        return Stand(self._decks[area.storey_id], floor, (x, y), None, 0, play_m)


def _near_half(line: LineString) -> LineString:
    return LineString(substring(line, 0, line.length / 2).coords) if line.length else line
