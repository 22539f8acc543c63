"""Whether the doors are wide enough for a wheelchair."""

from collections import Counter

from pydantic import Field

from mansard.domain.buildings.access.hurdles import door_limit, reliability_of, width_hurdles
from mansard.domain.buildings.access.needs import AccessInputs, is_cupboard, needs_of
from mansard.domain.buildings.access.report import Report
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import check
from mansard.domain.buildings.doors import clear_width
from mansard.domain.buildings.layout import Layout, middle
from mansard.domain.buildings.plan import Door, RoomKind
from mansard.domain.buildings.results import CheckResult, Reliability, Section, Shape, worst
from mansard.domain.buildings.rooms import find_rooms
from mansard.domain.buildings.sheet import Sheet


class DoorInputs(AccessInputs):
    room: str | None = Field(None, max_length=200, title="Room", description="Only the doors of this room")


@check
def door_widths(building: Building, inputs: DoorInputs, sheet: Sheet) -> CheckResult:
    """Whether each door is wide enough for a wheelchair, by a standard or the person's own chair.

    It judges the clear width, which it estimates where the plan gives only the nominal one.
    """
    layout, needs = Layout(building.plan), needs_of(inputs, sheet)
    report, doors = Report(layout, sheet), _doors(layout, inputs.room, sheet)
    sheet.metric("doors", len(doors), "counted", "high")
    if not doors:
        sheet.measure_on_site("all_doors")
        return sheet.conclude("no_doors", "unknown")

    hurdles = [
        hurdle
        for door in doors
        for hurdle in width_hurdles(
            "door", door.id, door.storey_id, middle(door), clear_width(door), door_limit(door, needs)
        )
    ]
    report.write(hurdles)
    troubled = {hurdle.subject_id for hurdle in hurdles}
    wide = [door for door in doors if door.id not in troubled]
    estimated = sum(not clear_width(door).exact for door in doors)
    method = "from_nominal" if estimated else "stated_in_plan"
    reliability: Reliability = "medium" if estimated else "high"
    if wide:
        pins = [_pin(door, report) for door in wide]
        sheet.find("wide_enough", "pass", method, reliability, shapes=pins, count=len(wide), doors=len(doors))
    if estimated:
        sheet.assume("estimated_doors", count=estimated, doors=len(doors))
    sheet.assume("leaves")

    counts = Counter(hurdle.verdict for hurdle in hurdles)
    narrowest = min(doors, key=lambda door: clear_width(door).least_m)
    width = clear_width(narrowest)
    sheet.metric("doors_too_narrow", counts["fail"], method, reliability)
    sheet.metric("doors_in_doubt", counts["warn"], method, reliability)
    sheet.metric("narrowest_clear_m", width.least_m, _method(narrowest), reliability_of(width))
    sheet.metric("narrowest_nominal_m", min(door.width_m for door in doors), "stated_in_plan", "high")
    sheet.metric("needed_m", needs.door.wanted_m, "needed", "high")
    sheet.sections.append(Section(title=sheet.say("every_door"), lines=[_line(door, report) for door in doors]))
    verdict = worst(["pass", *counts])
    return sheet.conclude(
        verdict,
        verdict,
        count=counts[verdict],
        doors=len(doors),
        standard=needs.title,
        narrowest=report.name(narrowest.id),
        width=report.width(width),
    )


def _doors(layout: Layout, room_text: str | None, sheet: Sheet) -> list[Door]:
    if room_text:
        chosen = {room.id for room in find_rooms(layout.plan, room_text)}
        return [door for door in layout.plan.doors if not chosen.isdisjoint(door.joins)]
    hatches = {
        room.id
        for room in layout.plan.rooms
        if room.kind in (RoomKind.SHAFT, RoomKind.ROOF) or is_cupboard(layout, room)
    }
    doors = [door for door in layout.plan.doors if hatches.isdisjoint(door.joins)]
    if len(doors) < len(layout.plan.doors):
        sheet.assume("hatches", count=len(layout.plan.doors) - len(doors))
    return doors


def _method(door: Door) -> str:
    return "stated_in_plan" if clear_width(door).exact else "from_nominal"


def _pin(door: Door, report: Report) -> Shape:
    label = report.width(clear_width(door))
    return Shape(kind="pin", storey_id=door.storey_id, points=[middle(door)], verdict="pass", label=label)


def _line(door: Door, report: Report) -> str:
    clear = report.width(clear_width(door))
    return report.sheet.say(f"lines.{_method(door)}", what=report.name(door.id), nominal_m=door.width_m, clear=clear)
