"""Lifts: their shafts, and the landing on each storey."""

import shapely

from mansard.domain.buildings.layout import UNOCCUPIED, middle
from mansard.domain.buildings.plan import Door, Lift, LiftStop, Point, RoomKind
from mansard.domain.buildings.readers.measured.draft import CIRCULATION, Floor, Ids, Space, find_space
from mansard.domain.buildings.readers.measured.schema import LiftEntry
from mansard.domain.buildings.readers.walls import THICKEST_WALL_M, nearest_inside, outlines
from mansard.errors import BadInputError

# A landing may lie this far from the point that stands for the shaft.
_REACH_M = 1.5
_INSIDE_M = 0.2


class Lifts:
    def __init__(self, floors: list[Floor], doors: list[Door], ids: Ids) -> None:
        self._floors = floors
        self._spaces = [space for floor in floors for space in floor.spaces]
        self._doors = doors
        self._ids = ids

    def lift(self, entry: LiftEntry, earlier: list[Lift]) -> Lift | None:
        """None for a lift that another storey has already given."""
        landings = [space for stop in entry.stops for space in self._all_called(stop)]
        shafts = self._shafts(entry, landings)
        landings = [space for space in landings if space not in shafts]
        centre = shafts[0].inside if shafts else entry.at
        if not landings and centre:
            floors = [floor for floor in self._floors if not shafts or any(s.floor is floor for s in shafts)]
            floors = self._floors if len(floors) == 1 else floors
            landings = [landing for floor in floors if (landing := self._landing(floor, shafts, centre))]
        if not landings:
            raise BadInputError('No room lies beside it. Name its landings as "stops"')
        stops = [self._stop(landing, shafts, centre) for landing in sorted(landings, key=lambda room: room.level_m)]
        if any(set(stops) <= set(lift.stops) for lift in earlier if centre):
            return None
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

    def undeclared(self, declared: list[Lift]) -> list[Lift]:
        """Rooms called "Lift" that lie above each other are a lift, of unknown size."""
        lifts: list[Lift] = []
        for space in self._spaces:
            taken = any(space.id in lift.room_ids for lift in (*declared, *lifts))
            if space.kind is RoomKind.LIFT and not taken and self._landing(space.floor, [space], space.inside):
                lift = self.lift(LiftEntry.model_construct(name=space.name, at=space.inside), lifts)
                lifts += [lift] if lift else []
        return lifts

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
            is_landing = room.kind in CIRCULATION
            return self._lift_door(room, shafts) is None, not is_landing, room.shape.distance(shaft)

        return min(rooms, key=unlikeliness, default=None)

    def _lift_door(self, landing: Space, shafts: list[Space]) -> Door | None:
        pairs = [{landing.id, shaft.id} for shaft in shafts]
        return next((door for door in self._doors if set(door.joins) in pairs), None)

    def _stop(self, landing: Space, shafts: list[Space], centre: Point | None) -> LiftStop:
        door = self._lift_door(landing, shafts)
        at = nearest_inside(landing.shape, middle(door) if door else centre or landing.inside, _INSIDE_M)
        return LiftStop(storey_id=landing.floor.id, room_id=landing.id, at=at, door_id=door.id if door else None)
