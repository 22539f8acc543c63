"""Whether a wheelchair gets from the entrance to each room."""

from collections import defaultdict

from pydantic import Field
from shapely import LineString

from mansard.domain.buildings.access.drawing import route_shapes
from mansard.domain.buildings.access.hurdles import Hurdle, reliability_of
from mansard.domain.buildings.access.journeys import Journey, Journeys
from mansard.domain.buildings.access.moves import main_ways_in, steps_within, ways_in
from mansard.domain.buildings.access.needs import AccessInputs, Needs, needs_of, rooms_to_enter
from mansard.domain.buildings.access.report import Report
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import check
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import OUTSIDE, Room
from mansard.domain.buildings.results import CheckResult, Section, Shape, Verdict, worst
from mansard.domain.buildings.rooms import find_room, find_rooms
from mansard.domain.buildings.sheet import Sheet


class RouteInputs(AccessInputs):
    to_room: str | None = Field(
        None,
        max_length=200,
        title="To room",
        description="By default every room. Of several that match, such as bathrooms, the easiest to reach",
    )
    from_room: str | None = Field(None, max_length=200, title="From room", description="By default the entrance")


@check
def step_free_route(building: Building, inputs: RouteInputs, sheet: Sheet) -> CheckResult:
    """The widest step-free route from the entrance to each room, or to one, for a wheelchair, walking frame or pram.

    It gives the narrowest point and each barrier: stairs, steps, thresholds, steep ramps, narrow doors and
    corridors, and small lifts.
    """
    layout = Layout(building.plan)
    journeys, report = Journeys(layout, needs_of(inputs, sheet)), Report(layout, sheet)
    rooms = find_rooms(layout.plan, inputs.to_room) if inputs.to_room else rooms_to_enter(layout)
    if inputs.from_room:
        start = find_room(layout.plan, inputs.from_room)
        sheet.assume("from_room", room=start.label)
        arrivals = journeys.from_room(start.id, [room.id for room in rooms])
    else:
        arrivals = _from_entrance(journeys, rooms, report)
    if inputs.to_room:
        easiest = min(arrivals, key=lambda room_id: arrivals[room_id].cost, default=rooms[0].id)
        rooms = [layout.rooms[easiest]]
        arrivals = {room_id: journey for room_id, journey in arrivals.items() if room_id == easiest}

    _write_hurdles(journeys, arrivals, report)
    _write_steps_within(arrivals, report)
    _write_rooms(rooms, arrivals, report)
    narrowest = _write_narrowest(journeys, arrivals, report)
    routes = route_shapes(journeys, arrivals.values())
    sheet.shapes += routes
    if inputs.to_room and routes:
        sheet.metric("length_m", sum(LineString(route.points).length for route in routes), "search", "medium")
    sheet.assume("bare_and_straight")

    if not arrivals:
        return sheet.conclude("no_route", "unknown")
    return _conclude(journeys.needs, rooms, list(arrivals.values()), narrowest, sheet)


def _conclude(needs: Needs, rooms: list[Room], arrivals: list[Journey], narrowest: str, sheet: Sheet) -> CheckResult:
    barred = [journey for journey in arrivals if journey.cost.barriers]
    answer: str = worst(found.verdict for found in sheet.findings)
    if answer == "fail":
        # Asked whether it is step-free, a plain no would be untrue of a narrow door.
        answer = "steps" if any(journey.cost.level_barriers for journey in barred) else "narrow"
    scope = "one" if len(rooms) == 1 else "none" if len(barred) == len(rooms) else "all"
    barriers = [hurdle for journey in barred for hurdle in journey.hurdles if hurdle.verdict == "fail"]
    return sheet.conclude(
        f"{scope}.{answer}",
        the_room=sheet.the_room(rooms[0]),
        barred=len(barred),
        rooms=len(rooms),
        whom=needs.title if needs.chair_m else sheet.say("by_standard", standard=needs.title),
        barriers=sheet.join(dict.fromkeys(sheet.say(hurdle.wording) for hurdle in barriers)),
        narrowest=narrowest,
    )


def _from_entrance(journeys: Journeys, rooms: list[Room], report: Report) -> dict[str, Journey]:
    sheet, room_ids = report.sheet, [room.id for room in rooms]
    every = ways_in(journeys.layout, journeys.moves)
    main = main_ways_in(every)
    if not any(move.crossing.start.place == OUTSIDE for move in every):
        sheet.find("no_entrance", "unknown", "not_in_plan", "low")
        sheet.measure_on_site("entrance")
    if main:
        sheet.assume("entrances", what=report.names(list(dict.fromkeys(move.crossing.by.id for move in main))))
    arrivals = journeys.from_outside(main, room_ids)
    barred = [room_id for room_id in room_ids if room_id not in arrivals or arrivals[room_id].cost.barriers]
    if barred and len(main) < len(every):
        others = journeys.from_outside([move for move in every if move not in main], barred)
        # A garage or store with a door of its own is entered by that door.
        arrivals |= {room_id: journey for room_id, journey in others.items() if room_id not in arrivals}
        better = {
            room_id: one for room_id, one in others.items() if not one.cost.barriers and arrivals[room_id] is not one
        }
        _write_other_way_in(better, report)
    return arrivals


def _write_other_way_in(better: dict[str, Journey], report: Report) -> None:
    firsts = [journey.stages[0] for journey in better.values()]
    doors = {first.move.crossing.by.id: first for first in firsts if first.move}
    sheet = report.sheet
    if doors:
        sheet.find(
            "other_way_in",
            "warn",
            "search",
            "medium",
            shapes=[Shape(kind="pin", storey_id=one.area.storey_id, points=[one.at]) for one in doors.values()],
            what=report.names(list(doors)),
            rooms=sheet.some(map(report.name, better)),
        )


def _write_hurdles(journeys: Journeys, arrivals: dict[str, Journey], report: Report) -> None:
    beyond: dict[Hurdle, list[str]] = defaultdict(list)
    for room_id, journey in arrivals.items():
        for hurdle in journeys.hurdles(journey):
            # What lies behind a barrier is not worth measuring.
            if hurdle.verdict != "unknown" or not journey.cost.barriers:
                beyond[hurdle].append(report.name(room_id))
    report.write(beyond, {hurdle: rooms for hurdle, rooms in beyond.items() if hurdle.verdict != "unknown"})
    barriers = {(hurdle.code, hurdle.subject_id) for hurdle in beyond if hurdle.verdict == "fail"}
    report.sheet.metric("barriers", len(barriers), "search", "medium")


def _write_steps_within(arrivals: dict[str, Journey], report: Report) -> None:
    level = [journey for journey in arrivals.values() if not journey.cost.level_barriers]
    entered = {stage.area.place for journey in level for stage in journey.stages}
    report.write(
        Hurdle("steps_within", "warn", "level", stair.id, stair.storey_id, stair.path[0])
        for stair in steps_within(report.layout)
        if stair.joins[0] in entered
    )


def _write_rooms(rooms: list[Room], arrivals: dict[str, Journey], report: Report) -> None:
    sheet = report.sheet
    cut_off = [room for room in rooms if room.id not in arrivals]
    free = [room for room in rooms if room.id in arrivals and not arrivals[room.id].cost.barriers]
    if cut_off:
        named = sheet.some(room.label for room in cut_off)
        areas = [shape for room in cut_off for shape in _areas(room, "unknown")]
        sheet.find("no_way", "unknown", "not_in_plan", "low", shapes=areas, what=named, count=len(cut_off))
        sheet.measure_on_site("way_to", what=named)
    by_verdict: dict[Verdict, list[Room]] = defaultdict(list)
    for room in free:
        by_verdict[arrivals[room.id].verdict].append(room)
    for verdict, alike in by_verdict.items():
        areas = [shape for room in alike for shape in _areas(room, verdict)]
        named = sheet.some(room.label for room in alike)
        sheet.find(f"reached_{verdict}", verdict, "search", "medium", shapes=areas, what=named, count=len(alike))
    sheet.metric("rooms_checked", len(rooms), "counted", "high")
    sheet.metric("rooms_without_barrier", len(free), "search", "medium")
    sheet.metric("rooms_barred", len(rooms) - len(free) - len(cut_off), "search", "medium")
    lines = [_line(room, arrivals.get(room.id), sheet) for room in rooms]
    sheet.sections.append(Section(title=sheet.say("every_room"), lines=lines))


def _write_narrowest(journeys: Journeys, arrivals: dict[str, Journey], report: Report) -> str:
    """The narrowest point, as a sentence. What lies beyond stairs counts only if nothing else does."""
    sheet = report.sheet
    near = [journey for journey in arrivals.values() if all(hurdle.code != "stairs" for hurdle in journey.hurdles)]
    tightest = max(near or arrivals.values(), key=lambda journey: journey.cost.narrowness, default=None)
    narrowing = journeys.narrowest(tightest) if tightest else None
    if narrowing is None:
        sheet.metric("narrowest_m", None, "search", "low")
        return sheet.say("narrowest.ample")
    width, what = report.width(narrowing.width), report.name(narrowing.subject_id)
    sheet.metric("narrowest_m", narrowing.width.least_m, "search", reliability_of(narrowing.width))
    sheet.metric("narrowest_at", what, "search", reliability_of(narrowing.width))
    sheet.shapes.append(Shape(kind="pin", storey_id=narrowing.storey_id, points=[narrowing.at], label=width))
    return sheet.say("narrowest.measured", what=what, width=width)


def _line(room: Room, journey: Journey | None, sheet: Sheet) -> str:
    if journey is None:
        return sheet.say("lines.no_way", room=room.label)
    kinds = (sheet.say(one.wording) for one in journey.hurdles if one.verdict == "fail")
    barriers = sheet.join(dict.fromkeys(kinds))
    key = "lines.barred" if barriers else "lines.free"
    return sheet.say(key, room=room.label, barriers=barriers, width_m=-journey.cost.narrowness)


def _areas(room: Room, verdict: Verdict) -> list[Shape]:
    return [Shape(kind="area", storey_id=room.storey_id, points=one.shell, verdict=verdict) for one in room.outlines]
