"""What a plan holds."""

from collections import Counter
from math import isclose

from mansard.domain.buildings.access.space import sides_of
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import Inputs, check
from mansard.domain.buildings.layout import HABITABLE, UNOCCUPIED, Layout
from mansard.domain.buildings.plan import Room, RoomKind
from mansard.domain.buildings.results import CheckResult, Reliability, Section, Shape
from mansard.domain.buildings.sheet import Sheet

_NEARLY = 0.02
_DECLARED_NEARLY = 0.05


@check
def room_census(building: Building, inputs: Inputs, sheet: Sheet) -> CheckResult:
    """How many storeys, rooms and doors a building has, its floor area, and the size of each room."""
    plan, layout = building.plan, Layout(building.plan)
    reliability: Reliability = "medium" if plan.source in ("traced", "roomplan") else "high"
    habitable = [room for room in plan.rooms if room.kind in HABITABLE]
    kinds = Counter(room.kind for room in plan.rooms)

    sheet.metric("storeys", len(plan.storeys), "everything", "high")
    sheet.metric("rooms", len(plan.rooms), "everything", "high")
    sheet.metric("doors", len(plan.doors), "everything", "high")
    sheet.metric("room_area_m2", _area(layout, plan.rooms), "outline", reliability)
    sheet.metric("habitable_rooms", len(habitable), "by_name", "medium")
    sheet.metric("habitable_area_m2", _area(layout, habitable), "by_name", "medium")
    sheet.metric("bedrooms", kinds[RoomKind.BEDROOM], "kind_by_name", "medium")
    sheet.metric("bathrooms", kinds[RoomKind.BATHROOM], "kind_by_name", "medium")
    sheet.metric("toilets", kinds[RoomKind.TOILET], "kind_by_name", "medium")
    sheet.metric("exterior_doors", sum(door.exterior for door in plan.doors), "counted", reliability)
    for name in ("windows", "stairs", "lifts", "ramps"):
        sheet.metric(name, len(getattr(plan, name)), "counted", "high")
    if not plan.rooms:
        return sheet.conclude("empty", "unknown")

    lines = []
    for storey in plan.storeys:
        rooms = [room for room in plan.rooms if room.storey_id == storey.id]
        for room in rooms:
            _write_room(layout, room, reliability, sheet)
        counted = _counted("rooms", len(rooms), sheet)
        lines.append(sheet.say("storey_line", storey=storey.name, rooms=counted, area_m2=_area(layout, rooms)))
    sheet.sections.append(Section(title=sheet.say("by_storey"), lines=lines))
    _write_assumptions(layout, sheet)
    return sheet.conclude(
        "counted",
        rooms=_counted("rooms", len(plan.rooms), sheet),
        storeys=_counted("storeys", len(plan.storeys), sheet),
        area_m2=_area(layout, plan.rooms),
        habitable_m2=_area(layout, habitable),
    )


def _area(layout: Layout, rooms: list[Room]) -> float:
    return float(sum(layout.shapes[room.id].area for room in rooms))


def _counted(things: str, count: int, sheet: Sheet) -> str:
    return sheet.say(f"counts.{things}.{'one' if count == 1 else 'many'}", count=count)


def _write_room(layout: Layout, room: Room, reliability: Reliability, sheet: Sheet) -> None:
    area = layout.shapes[room.id].area
    width, length = sides_of(layout.shapes[room.id])
    label = sheet.show("area_m2", area)
    sheet.find(
        "room" if isclose(area, width * length, rel_tol=_NEARLY) else "irregular_room",
        "pass",
        "outline",
        reliability,
        subject_id=room.id,
        shapes=[Shape(kind="area", storey_id=room.storey_id, points=one.shell, label=label) for one in room.outlines],
        room=room.label,
        kind=room.kind.value,
        area_m2=area,
        length_m=length,
        width_m=width,
        height_m=room.height_m,
    )


def _write_assumptions(layout: Layout, sheet: Sheet) -> None:
    rooms = layout.plan.rooms
    sheet.assume("plain_sum")
    if unnamed := [room.label for room in rooms if room.kind is RoomKind.OTHER]:
        sheet.assume("unnamed", rooms=sheet.some(unnamed))
    if unoccupied := [room for room in rooms if room.kind in UNOCCUPIED]:
        sheet.assume("unoccupied", area_m2=_area(layout, unoccupied))
    declared = sum(room.declared_area_m2 or 0 for room in rooms)
    drawn = _area(layout, [room for room in rooms if room.declared_area_m2])
    if not isclose(declared, drawn, rel_tol=_DECLARED_NEARLY):
        sheet.assume("declared", declared_m2=declared, area_m2=drawn)
