"""How far it is to an exit, where corridors end, and which rooms have one way out only."""

from collections import defaultdict
from typing import Any, Literal

from pydantic import Field

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import Inputs, check
from mansard.domain.buildings.escape.dead_ends import dead_ends
from mansard.domain.buildings.escape.marks import areas, names, pin_at
from mansard.domain.buildings.escape.routes import Escape
from mansard.domain.buildings.escape.rules import Use, fire_rules, standard_for, use_of
from mansard.domain.buildings.layout import Layout, Link
from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Lift, Room, RoomKind, Stair
from mansard.domain.buildings.results import CheckResult, Shape, Verdict, worst
from mansard.domain.buildings.sheet import FEW, Sheet
from mansard.domain.buildings.walking import Route


class EgressInputs(Inputs):
    standard: Literal["ibc", "mbo"] | None = Field(
        None, title="Standard", description="The US building code or Germany's model code; by default the country's"
    )
    use: Use | None = Field(None, title="Use", description="By default as recorded, or as the rooms suggest")
    sprinklers: bool | None = Field(None, title="Sprinklers", description="By default as recorded, or none")
    max_travel_m: float | None = Field(
        None, gt=0, le=500, title="Longest way allowed", description="In place of the standard's limit"
    )


@check
def egress_routes(building: Building, inputs: EgressInputs, sheet: Sheet) -> CheckResult:
    """The walking distance from the farthest point of each room to an exit, never by lift, with dead-end corridors
    and the rooms that have no second way out."""
    escape = Escape(Layout(building.plan))
    standard = standard_for("egress", building, inputs.standard)
    use = inputs.use or use_of(building)
    sprinklers = building.record.sprinklers if inputs.sprinklers is None else inputs.sprinklers
    limit = inputs.max_travel_m or standard["travel_m"][use][bool(sprinklers)]
    sheet.assume("standard", standard=standard["name"], use=sheet.say(f"uses.{use}"), sprinklers=bool(sprinklers))
    sheet.assume("walking")
    sheet.measure_on_site("doors")
    if escape.balcony_doors:
        sheet.assume("balcony_doors", count=len(escape.balcony_doors))

    stairwells = _shared_stairwells(escape) if standard.get("ends_at_shared_stairwell") else set()
    routes = _routes_to(escape, stairwells)
    if stairwells:
        sheet.assume("ends_at_stairwell", standard=standard["name"])
        sheet.measure_on_site("stair_enclosure")
    farthest = max(routes, key=lambda room_id: routes[room_id].length_m, default=None)
    longest = routes[farthest].length_m if farthest else None
    sheet.metric("longest_route_m", longest, "walk", "medium")
    sheet.metric("limit_m", float(limit), "limit", "medium")
    sheet.metric("exits", len(escape.exits), "exits", "medium")
    sheet.shapes += [pin_at(way.by, "pass", sheet.say("exit")) for way in escape.exits]
    cut_off = _find_cut_off(escape, sheet)
    if farthest is None:
        return sheet.conclude("no_exit")

    too_far = _find_distances(escape, routes, limit, sheet)
    _find_dead_ends(escape, standard, sheet)
    one_way = _find_single_ways(escape, standard["one_way_m"][use], sheet)
    sheet.metric("rooms_over_limit", too_far, "walk", "medium")
    sheet.metric("rooms_with_one_way_out", one_way, "second_way", "medium")
    sheet.metric("rooms_without_route", cut_off, "walk", "medium")
    return sheet.conclude(
        "too_far" if too_far else "within",
        room=escape.layout.rooms[farthest].label,
        length_m=longest,
        limit_m=limit,
        goal=sheet.say("goals.stairwell" if stairwells else "goals.outside"),
        also=_gravest_other(sheet),
    )


def _shared_stairwells(escape: Escape) -> set[str]:
    """Those of a block that lead out, and that doors shut off from its flats. A plan of a stairwell alone has none."""
    layout = escape.layout
    own = {room.id for room in escape.rooms if not room.shared and room.id in escape.routes}
    open_to_a_flat = {place for gap in layout.plan.passages if own.intersection(gap.joins) for place in gap.joins}
    shared = {room.id for room in escape.rooms if room.shared and room.kind is RoomKind.STAIR}
    return (shared & escape.routes.keys()) - open_to_a_flat if own else set()


def _routes_to(escape: Escape, stairwells: set[str]) -> dict[str, Route]:
    """To the nearest exit or one of these stairwells."""
    if not stairwells:
        return escape.routes
    to_safety = escape.walkways.towards([OUTSIDE, *stairwells], escape.on_foot)
    rooms = [room_id for room_id in escape.routes if room_id not in stairwells]
    return {room_id: route for room_id in rooms if (route := to_safety.farthest(room_id))}


def _gravest_other(sheet: Sheet) -> str:
    """A sentence on the worst of what was found besides the distances."""
    others = [found for found in sheet.findings if found.code in ("lift_only", "no_route", "one_way", "dead_end")]
    verdict = worst(found.verdict for found in others)
    code = next((found.code for found in others if found.verdict == verdict), "two_ways")
    return sheet.say(f"also.{code}")


def _find_cut_off(escape: Escape, sheet: Sheet) -> int:
    layout = escape.layout
    cut_off = [room for room in escape.rooms if room.id not in escape.routes]
    with_lifts = layout.reachable([OUTSIDE], lambda link: isinstance(link.by, Lift) or escape.on_foot(link))
    # What lies beyond the edge of the plan may hold a stair.
    beyond = layout.reachable([UNENCLOSED], escape.on_foot) if layout.links_from(UNENCLOSED) else set()
    by_lift = [room for room in cut_off if room.id in with_lifts - beyond]
    if by_lift:
        sheet.find("lift_only", "fail", "walk", "medium", shapes=areas(by_lift, "fail"), rooms=names(sheet, by_lift))
    if unknown := [room for room in cut_off if room not in by_lift]:
        listed = names(sheet, unknown)
        sheet.find("no_route", "unknown", "walk", "medium", shapes=areas(unknown, "unknown"), rooms=listed)
        sheet.measure_on_site("no_route", rooms=listed)
    return len(cut_off)


def _find_distances(escape: Escape, routes: dict[str, Route], limit_m: float, sheet: Sheet) -> int:
    """Each room over the limit, or else the farthest of each storey. Every room's distance goes in a section."""
    rooms = sorted((room for room in escape.rooms if room.id in routes), key=lambda room: -routes[room.id].length_m)
    lines = [sheet.say("line", room=room.label, length_m=routes[room.id].length_m) for room in rooms]
    sheet.section("distances", lines)

    over = [room for room in rooms if routes[room.id].length_m > limit_m]
    verdicts = _verdicts_over_limit(escape, over, limit_m)
    over.sort(key=lambda room: verdicts[room.id] != "fail")
    farthest_by_storey = {room.storey_id: room for room in reversed(rooms)}
    within = [room for room in rooms if farthest_by_storey[room.storey_id] is room and room.id not in verdicts]
    for room in [*over[:FEW], *within]:
        route, verdict = routes[room.id], verdicts.get(room.id, "pass")
        code = {"fail": "too_far", "warn": "far_unless_protected", "pass": "farthest"}[verdict]
        shapes = route.shapes(verdict, sheet.show("length_m", route.length_m))
        storey = escape.layout.storeys[room.storey_id].name
        values: dict[str, Any] = {"room": room.label, "storey": storey, "length_m": route.length_m, "limit_m": limit_m}
        sheet.find(code, verdict, "walk", "medium", room.id, shapes, **values)
    if rest := over[FEW:]:
        verdict = verdicts[rest[0].id]
        sheet.find("more_too_far", verdict, "walk", "medium", shapes=areas(rest, verdict), rooms=names(sheet, rest))
    if "warn" in verdicts.values():
        sheet.measure_on_site("stair_enclosure")
    return len(over)


def _verdicts_over_limit(escape: Escape, rooms: list[Room], limit_m: float) -> dict[str, Verdict]:
    """The codes stop counting at a protected stairwell, and a plan does not say whether one is protected."""
    if not rooms:
        return {}
    layout = escape.layout
    open_plan = {place for gap in layout.plan.passages for place in gap.joins if not _among_stairs(layout, gap.joins)}
    stairwells = {room.id for room in escape.rooms if room.kind is RoomKind.STAIR and room.id in escape.routes}
    stairwells -= open_plan
    near = {room_id for room_id, route in _routes_to(escape, stairwells).items() if route.length_m <= limit_m}
    return {room.id: "warn" if room.id in near | stairwells else "fail" for room in rooms}


def _among_stairs(layout: Layout, places: tuple[str, str]) -> bool:
    return all(layout.rooms[place].kind is RoomKind.STAIR for place in places if place in layout.rooms)


def _find_dead_ends(escape: Escape, standard: dict[str, Any], sheet: Sheet) -> None:
    ends, limit = dead_ends(escape), standard["dead_end_m"]
    sheet.metric("longest_dead_end_m", ends[0].length_m if ends else 0.0, "dead_end", "medium")
    too_long = [end for end in ends if end.length_m > limit]
    sheet.metric("dead_ends", len(too_long), "dead_end", "medium")
    pins = [Shape(kind="pin", storey_id=end.room.storey_id, points=[end.at], verdict="warn") for end in too_long]
    for end, pin in zip(too_long[:FEW], pins, strict=False):
        values: dict[str, Any] = {"room": end.room.label, "length_m": end.length_m, "limit_m": limit}
        sheet.find("dead_end", "warn", "dead_end", "medium", end.room.id, [pin], **values)
    if rest := [end.room for end in too_long[FEW:]]:
        sheet.find("more_dead_ends", "warn", "dead_end", "medium", shapes=pins[FEW:], rooms=names(sheet, rest))


def _find_single_ways(escape: Escape, limit_m: float, sheet: Sheet) -> int:
    """A room's own door is not counted against it: what matters is whether there is a choice beyond."""
    behind: dict[str, list[Room]] = defaultdict(list)
    links: dict[str, Link] = {}
    for room in escape.rooms:
        link = escape.last_shared(room) if room.id in escape.routes else None
        if link and (link.start != room.id or link.end == OUTSIDE or isinstance(link.by, Stair)):
            behind[link.by.id].append(room)
            links[link.by.id] = link

    for way_id, rooms in behind.items():
        link = links[way_id]
        onward = escape.remaining(link, escape.shortest)
        shared = max(escape.routes[room.id].length_m for room in rooms) - onward
        high_up = max(escape.height_of(room.storey_id) for room in rooms) > fire_rules("exits")["one_way_up_to_m"]
        verdict: Verdict = "warn" if shared > limit_m or high_up else "pass"
        shapes = [pin_at(link.by, verdict), *(areas(rooms, verdict) if verdict == "warn" else [])]
        way = _name_of(link, escape.layout, sheet)
        sheet.find(
            "one_way",
            verdict,
            "second_way",
            "medium",
            way_id,
            shapes,
            rooms=names(sheet, rooms),
            way=way,
            length_m=shared,
        )
    return sum(map(len, behind.values()))


def _name_of(link: Link, layout: Layout, sheet: Sheet) -> str:
    start = layout.rooms[link.start].label
    if isinstance(link.by, Stair):
        return sheet.say("ways.stair", start=start)
    if link.end == OUTSIDE:
        return sheet.say("ways.exit", start=start)
    return sheet.say("ways.door", start=start, end=layout.rooms[link.end].label)
