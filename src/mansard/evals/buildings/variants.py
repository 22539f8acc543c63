"""One building as different tools would export it. The answers come from its design, not from any reader."""

from functools import partial
from itertools import pairwise, product

from mansard.demo.ifc import Habits, write_ifc
from mansard.demo.ifc.design import FLOORS
from mansard.demo.ifc.step import guid
from mansard.demo.ifc.storey import key_of
from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED
from mansard.evals.buildings.reference import KnownDoor, KnownRoom, KnownStair, PlanCase, Reference, Totals

VARIANTS = {
    "millimetres": Habits(),
    "ifc2x3-no-boundaries": Habits(schema="IFC2X3", claims="none", stairs="solid", lift="spaces", spaces="boxes"),
    "feet-wrong-boundaries": Habits(unit="ft", claims="wrong", door_sizes="swapped", stairwells_from_slab=True),
    "surveyed": Habits(claims="none", turned_degrees=31.7, moved_m=(392_100, 5_822_400, 48.5), stairs="loose"),
    "no-openings": Habits(unit="m", claims="none", openings=False, door_sizes="none", turned_degrees=-112),
    "outlines-only": Habits(schema="IFC2X3", unit="cm", claims="none", spaces="curves", lift="element"),
    "wall-centres": Habits(claims="none", spaces_to_wall_centres=True, turned_degrees=45),
    "two-buildings": Habits(claims="none", buildings=2),
}


def generated_cases() -> list[PlanCase]:
    return [
        PlanCase(id=name, reference=reference_of(habits), content=partial(write_ifc, habits))
        for name, habits in VARIANTS.items()
    ]


def reference_of(habits: Habits) -> Reference:
    rooms, doors, connections, windows = [], [], [], 0
    for building, floor in product(range(habits.buildings), FLOORS):
        numbers = {room.key: floor.number(room.key) for room in habits.rooms_on(floor)}
        for room in habits.rooms_on(floor):
            area = habits.outline(floor, room).area
            rooms.append(
                KnownRoom(guid=guid(key_of(building, floor, room.key)), number=numbers[room.key], area_m2=area)
            )
        for hole in floor.holes:
            one, other, *_ = *(numbers.get(key, UNENCLOSED) for key in hole.rooms), OUTSIDE
            if hole.kind == "door":
                doors.append(KnownDoor(guid=guid(key_of(building, floor, hole.name)), joins=[one, other]))
            windows += hole.kind == "window"
        if floor.open_plan:
            connections.append((numbers[floor.open_plan[0]], numbers[floor.open_plan[1]]))
    stairs = [KnownStair(from_room=low.number("stair"), to_room=high.number("stair")) for low, high in pairwise(FLOORS)]
    totals = Totals(
        storeys=len(FLOORS) * habits.buildings,
        rooms=len(rooms),
        doors=len(doors),
        room_area_m2=sum(room.area_m2 or 0 for room in rooms),
        exterior_doors=sum(OUTSIDE in door.joins for door in doors),
        windows=windows,
        stairs=len(stairs) * habits.buildings,
    )
    return Reference(
        file="lindenhof.ifc",
        totals=totals,
        rooms=rooms,
        doors=doors,
        stairs=stairs * habits.buildings,
        open_connections=connections,
        rooms_not_reachable_from_outside=[floor.number("shaft") for floor in FLOORS],
    )
