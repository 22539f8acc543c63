"""Puts one building's plan together from its entries."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext

from mansard.domain.buildings.plan import Plan, RoomKind, Storey
from mansard.domain.buildings.readers.conventions import USUAL_OUTER_WALL_M
from mansard.domain.buildings.readers.measured.draft import Floor, Ids
from mansard.domain.buildings.readers.measured.faults import about
from mansard.domain.buildings.readers.measured.lifts import Lifts
from mansard.domain.buildings.readers.measured.openings import Openings
from mansard.domain.buildings.readers.measured.rooms import lay_out, room_of
from mansard.domain.buildings.readers.measured.schema import BuildingEntry, Contents, Named
from mansard.domain.buildings.readers.measured.slopes import Slopes
from mansard.domain.buildings.readers.measured.storeys import stack
from mansard.domain.buildings.readers.walls import footprint
from mansard.errors import BadInputError


class Assembly:
    def __init__(self, building: BuildingEntry) -> None:
        self._building = building
        self._ids = Ids(_entries(building))
        self._notes: list[str] = []
        self._outer_wall_m = USUAL_OUTER_WALL_M if building.outer_wall is None else building.outer_wall
        self._floors = stack(building, self._ids, self._notes)

    def plan(self) -> Plan:
        for floor in self._floors:
            with self._on(floor):
                lay_out(floor, self._building, self._ids, self._notes)
        rooms = [room_of(space) for floor in self._floors for space in floor.spaces]
        if not rooms:
            raise BadInputError('The plan has no rooms. List them under "rooms"')
        plan = Plan(source=self._building.source, storeys=list(map(self._storey, self._floors)), rooms=rooms)
        self._add_openings(plan)
        self._add_ways_between_levels(plan)
        if self._building.outer_wall is None:
            self._notes.append(f"The outer walls were not measured, and are taken as {USUAL_OUTER_WALL_M} m thick.")
        plan.notes.extend(dict.fromkeys(self._notes))
        return plan

    def _storey(self, floor: Floor) -> Storey:
        indoors = [space.shape for space in floor.spaces if space.kind not in (RoomKind.BALCONY, RoomKind.ROOF)]
        return Storey(
            id=floor.id,
            name=floor.name,
            elevation_m=floor.elevation_m,
            below_ground=floor.below_ground,
            footprint=footprint(indoors, self._outer_wall_m),
        )

    def _add_openings(self, plan: Plan) -> None:
        openings = Openings(self._ids, self._outer_wall_m)
        everywhere = [space for floor in self._floors for space in floor.spaces]
        for floor, contents in self._lists():
            scopes = [floor.spaces if floor else everywhere]
            with self._on(floor):
                if not scopes[0] and (contents.doors or contents.openings or contents.windows):
                    raise BadInputError("It has doors or windows, but no rooms")
                for number, door in enumerate(contents.doors, 1):
                    with about("door", number, door.name):
                        plan.doors.append(openings.door(door, scopes))
                for number, opening in enumerate(contents.openings, 1):
                    with about("opening", number, opening.name):
                        plan.passages.append(openings.passage(opening, scopes))
                for number, window in enumerate(contents.windows, 1):
                    with about("window", number, window.name):
                        plan.windows.append(openings.window(window, scopes))
        for floor in self._floors:
            with self._on(floor):
                plan.passages.extend(openings.open_plan(floor.spaces))

    def _add_ways_between_levels(self, plan: Plan) -> None:
        slopes = Slopes(self._floors, plan.doors, self._ids, self._notes)
        lifts = Lifts(self._floors, plan.doors, self._ids)
        for floor, contents in self._lists():
            with self._on(floor):
                for number, entry in enumerate(contents.stairs, 1):
                    with about("stair", number, entry.name):
                        if stair := slopes.stair(entry, floor, plan.stairs):
                            plan.stairs.append(stair)
                for number, ramp in enumerate(contents.ramps, 1):
                    with about("ramp", number, ramp.name):
                        plan.ramps.append(slopes.ramp(ramp, floor))
                for number, car in enumerate(contents.lifts, 1):
                    with about("lift", number, car.name):
                        if lift := lifts.lift(car, plan.lifts):
                            plan.lifts.append(lift)
        plan.lifts.extend(lifts.undeclared(plan.lifts))

    def _lists(self) -> list[tuple[Floor | None, Contents]]:
        """Each storey's lists, then the building's own, which belong to no storey if there are several."""
        only = self._floors[0] if len(self._floors) == 1 else None
        return [*((floor, floor.entry) for floor in self._floors), (only, self._building)]

    def _on(self, floor: Floor | None) -> AbstractContextManager[None]:
        if floor is None or len(self._floors) == 1:
            return nullcontext()
        return about("storey", self._floors.index(floor) + 1, floor.name)


def _entries(building: BuildingEntry) -> Iterator[Named]:
    yield from building.storeys
    for part in (building, *building.storeys):
        yield from (*part.rooms, *part.doors, *part.openings, *part.windows, *part.stairs, *part.ramps, *part.lifts)
