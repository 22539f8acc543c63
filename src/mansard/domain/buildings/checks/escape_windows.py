"""Whether the rooms that need one have a window to escape through."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from math import sqrt
from typing import Any, Literal

from pydantic import Field

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import Inputs, check
from mansard.domain.buildings.doors import clear_width
from mansard.domain.buildings.escape.marks import areas, pin_at
from mansard.domain.buildings.escape.rules import fire_rules, standard_for, use_of
from mansard.domain.buildings.escape.windows import Judged, judge
from mansard.domain.buildings.ground import ground_storey
from mansard.domain.buildings.layout import HABITABLE, Layout
from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Door, Gap, Room, RoomKind
from mansard.domain.buildings.results import CheckResult, Shape, worst
from mansard.domain.buildings.rooms import find_rooms
from mansard.domain.buildings.sheet import Sheet


class WindowInputs(Inputs):
    standard: Literal["irc", "mbo"] | None = Field(
        None, title="Standard", description="The US residential code or Germany's model code; by default the country's"
    )
    room: str | None = Field(
        None, max_length=200, title="Room", description="Judge this room, whatever it is used for, and no other"
    )


@dataclass(frozen=True)
class Need:
    """A room, or a storey's rooms, that must have one opening between them."""

    id: str
    name: str
    rooms: list[Room]


@check
def escape_windows(building: Building, inputs: WindowInputs, sheet: Sheet) -> CheckResult:
    """Whether each bedroom and basement has a window or door to escape through in a fire. A window's overall size
    can prove that it is too small; only its measured clear opening can prove that it is large enough."""
    layout = Layout(building.plan)
    standard = standard_for("escape_windows", building, inputs.standard)
    sheet.assume(standard["needed_in"], standard=standard["name"])
    sizes = {name: standard[name] for name in ("width_m", "height_m", "sill_m")}
    sheet.assume("limits", **sizes, side_m=sqrt(standard["area_m2"]), grade_m=sqrt(standard["area_at_grade_m2"]))
    sheet.assume("opens")
    if inputs.room:
        needs = [Need(room.id, room.label, [room]) for room in find_rooms(building.plan, inputs.room)]
    elif standard["needed_in"] == "storeys":
        needs = list(_storeys(layout))
    else:
        needs = list(_bedrooms_and_basements(layout, use_of(building) == "residential"))
    for need in needs:
        _find(need, layout, standard, sheet)

    verdicts = [found.verdict for found in sheet.findings]
    sheet.metric("checked", len(needs), "rooms", "medium")
    sheet.metric("passing", verdicts.count("pass"), "clear", "high")
    sheet.metric("failing", verdicts.count("fail"), "overall", "medium")
    sheet.metric("unproven", verdicts.count("unknown"), "overall", "medium")
    if not needs:
        sheet.measure_on_site("sleeping_rooms")
        return sheet.conclude("none_needed", "unknown")
    verdict = worst(verdicts)
    concerned = [need.name for need, found in zip(needs, verdicts, strict=True) if found == verdict]
    return sheet.conclude(verdict, places=sheet.some(concerned))


def _bedrooms_and_basements(layout: Layout, home: bool) -> Iterator[Need]:
    """A basement needs an opening of its own unless a bedroom in it has to have one."""
    own = [room for room in layout.occupied if not room.shared]
    yield from (Need(room.id, room.label, [room]) for room in own if room.kind is RoomKind.BEDROOM)
    for storey in layout.plan.storeys:
        rooms = [room for room in own if room.storey_id == storey.id]
        if home and storey.below_ground and rooms and all(room.kind is not RoomKind.BEDROOM for room in rooms):
            yield Need(storey.id, storey.name, rooms)


def _storeys(layout: Layout) -> Iterator[Need]:
    """Each set of rooms that hang together on one storey, unless two stairs lead from it towards the ground."""
    for storey in layout.plan.storeys:
        own = {room.id: room for room in layout.occupied if room.storey_id == storey.id and not room.shared}
        waiting = [room for room in own.values() if room.kind in HABITABLE]
        whole_storey = len(waiting)
        landings = [stair.joins[0 if storey.below_ground else 1] for stair in layout.plan.stairs]
        while waiting:
            unit = _connected(layout, waiting[0], own)
            lived_in = [room for room in waiting if room.id in unit]
            waiting = [room for room in waiting if room.id not in unit]
            name = storey.name if len(lived_in) == whole_storey else f"{storey.name} ({lived_in[0].label})"
            if sum(landing in unit for landing in landings) < 2:
                yield Need(lived_in[0].id, name, [room for room in own.values() if room.id in unit])


def _connected(layout: Layout, start: Room, among: Container[str]) -> set[str]:
    return layout.reachable([start.id], lambda link: link.end in among)


def _find(need: Need, layout: Layout, standard: dict[str, Any], sheet: Sheet) -> None:
    if door := _door_out(need, layout, standard):
        sheet.find("door", "pass", "door", "medium", need.id, [pin_at(door, "pass")], place=need.name)
        return
    storey = layout.storeys[need.rooms[0].storey_id]
    # A plan of one upper flat has no ground floor, though that flat is its lowest storey.
    at_grade = _at_grade(need, layout) and storey.elevation_m <= fire_rules("exits")["highest_m"]
    ids = {room.id for room in need.rooms}
    windows = [window for window in layout.plan.windows if window.room_id in ids and window.exterior]
    if windows:
        best = max((judge(window, standard, at_grade) for window in windows), key=lambda judged: judged.promise)
        _find_window(need, best, storey.below_ground, sheet)
    elif _may_lack_windows(ids, layout):
        sheet.find("not_drawn", "unknown", "overall", "low", need.id, areas(need.rooms, "unknown"), place=need.name)
        sheet.measure_on_site("any_window", place=need.name)
    else:
        sheet.find("no_window", "fail", "overall", "medium", need.id, areas(need.rooms, "fail"), place=need.name)


def _door_out(need: Need, layout: Layout, standard: dict[str, Any]) -> Gap | None:
    """A door to the open air or to a balcony serves as well. One that is a storey's first way out is not its second."""
    open_air = {OUTSIDE, *(room.id for room in layout.occupied if room.kind is RoomKind.BALCONY)}
    indoors = [room for room in need.rooms if room.id not in open_air]
    ways = [link.by for room in indoors for link in layout.links_from(room.id) if link.end in open_air]
    doors = [way for way in ways if isinstance(way, Gap)]
    if standard["needed_in"] == "storeys":
        doors = _besides_the_entrance(doors, need, layout)
    wide_enough = (door for door in doors if clear_width(door).least_m >= standard["width_m"])
    return next((door for door in wide_enough if _tall_enough(door, standard)), None)


def _besides_the_entrance(doors: list[Gap], need: Need, layout: Layout) -> list[Gap]:
    """Unless the plan marks it, the widest outer door is taken for the entrance; upstairs, the stair is."""
    ids = {room.id for room in need.rooms}
    marked = [door for door in doors if isinstance(door, Door) and door.entrance]
    outer = sorted((door for door in doors if door.exterior), key=lambda door: -clear_width(door).least_m)
    upstairs = any(stair.joins[1] in ids for stair in layout.plan.stairs) and not _at_grade(need, layout)
    entrances = marked or ([] if upstairs else outer[:1])
    return [door for door in doors if door not in entrances]


def _at_grade(need: Need, layout: Layout) -> bool:
    level = layout.storeys[need.rooms[0].storey_id].elevation_m
    return bool(abs(level - ground_storey(layout).elevation_m) <= fire_rules("exits")["highest_m"])


def _tall_enough(door: Gap, standard: dict[str, Any]) -> bool:
    """A door is of a person's height unless the plan says that it is a hatch."""
    if door.height_m is None:
        return True
    return bool(door.height_m >= max(standard["height_m"], standard["area_m2"] / clear_width(door).least_m))


def _may_lack_windows(room_ids: set[str], layout: Layout) -> bool:
    """The plan shows none at all, or cannot tell what lies beyond this room's."""
    plan = layout.plan
    if plan.source == "roomplan" and any(window.room_id in room_ids for window in plan.windows):
        return True
    if any(layout.shapes[room].is_empty for room in room_ids):
        return True
    return not plan.windows or any(link.end == UNENCLOSED for room in room_ids for link in layout.links_from(room))


def _find_window(need: Need, best: Judged, below_ground: bool, sheet: Sheet) -> None:
    window, verdict, code = best.window, best.verdict, best.code
    if below_ground and verdict != "fail":
        sheet.measure_on_site("well", place=need.name)
        if verdict == "pass":
            verdict, code = "unknown", "needs_well"
    if best.verdict == "unknown":
        sheet.measure_on_site("sill" if best.code == "sill_unknown" else "clear_opening", place=need.name)
    (x1, y1), (x2, y2) = window.line
    pin = Shape(kind="pin", storey_id=window.storey_id, points=[((x1 + x2) / 2, (y1 + y2) / 2)], verdict=verdict)
    method = "clear" if best.measured else "overall"
    shapes = [pin, *(areas(need.rooms, verdict) if verdict == "fail" else [])]
    sheet.find(
        code, verdict, method, "high" if best.measured else "medium", need.id, shapes, place=need.name, **best.figures
    )
