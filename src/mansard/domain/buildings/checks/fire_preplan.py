"""A printable first draft of a fire service's pre-incident plan."""

from collections import Counter

from pydantic import Field
from shapely import Point

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import Inputs, check
from mansard.domain.buildings.doors import clear_width
from mansard.domain.buildings.escape.fire_flow import LITRES_PER_GALLON, iowa_gpm, nfa_gpm
from mansard.domain.buildings.escape.marks import areas, names, pin_at
from mansard.domain.buildings.escape.routes import Escape
from mansard.domain.buildings.escape.rules import use_of
from mansard.domain.buildings.layout import Layout, floor_area_m2
from mansard.domain.buildings.plan import Door, Gap, Room, RoomKind, Storey, shape_of
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.sheet import Sheet

_HAZARDS = (RoomKind.KITCHEN, RoomKind.PLANT, RoomKind.UTILITY, RoomKind.GARAGE, RoomKind.SHAFT)
_SURVEYS = ("access", "water", "construction", "utilities", "protection", "hazards", "occupants", "keys")


class PreplanInputs(Inputs):
    involved_percent: float = Field(
        100, gt=0, le=100, title="Share on fire", description="Of the largest storey, for the fire flow"
    )
    exposures: int = Field(
        0, ge=0, le=10, title="Exposures", description="Neighbouring buildings and storeys above that need protecting"
    )


@check
def fire_preplan(building: Building, inputs: PreplanInputs, sheet: Sheet) -> CheckResult:
    """A printable pre-incident plan for the fire service: layout, entrances, stairs, sleeping rooms, hazards, the
    needed fire flow, and what must still be surveyed."""
    layout = Layout(building.plan)
    escape = Escape(layout)
    storeys = {storey.id: _rooms_on(storey, layout) for storey in building.plan.storeys if _rooms_on(storey, layout)}
    sleeping = [room for room in escape.rooms if room.kind is RoomKind.BEDROOM]
    sheet.metric("storeys", len(storeys), "count", "high")
    sheet.metric("floor_area_m2", sum(floor_area_m2(rooms) for rooms in storeys.values()), "area", "high")
    sheet.metric("entrances", len(escape.exit_doors), "count", "medium")
    sheet.metric("stairs", len(building.plan.stairs), "count", "medium")
    sheet.metric("lifts", len(building.plan.lifts), "count", "medium")
    sheet.metric("sleeping_rooms", len(sleeping), "names", "medium")

    sheet.section("layout", _layout(building, escape, storeys, sheet))
    sheet.section("entrances", _entrances(escape, sheet) or [sheet.say("lines.no_entrance")])
    sheet.section("stairs", _stairs(layout, sheet) or [sheet.say("lines.no_stairs")])
    sheet.section("sleeping", _sleeping(escape, sleeping, sheet) or [sheet.say("lines.no_sleeping")])
    sheet.section("hazards", _hazards(escape, sheet) or [sheet.say("lines.no_hazards")])
    flow_gpm = _fire_flow(layout, storeys, inputs, sheet)

    for subject in _SURVEYS:
        sheet.measure_on_site(subject)
    sheet.section("survey", [sheet.say(f"to_measure.{subject}") for subject in _SURVEYS])
    sheet.find("not_surveyed", "unknown", "count", "high")
    counts = {"storeys": len(storeys), "entrances": len(escape.exit_doors), "sleeping": len(sleeping)}
    return sheet.conclude("drafted", None, **counts, flow=_flow(flow_gpm, sheet))


def _rooms_on(storey: Storey, layout: Layout) -> list[Room]:
    return [room for room in layout.occupied if room.storey_id == storey.id and room.kind is not RoomKind.BALCONY]


def _layout(building: Building, escape: Escape, storeys: dict[str, list[Room]], sheet: Sheet) -> list[str]:
    use = sheet.say(f"uses.{use_of(building)}")
    where = ", ".join(filter(None, (building.name, building.city)))
    lines = [sheet.say("lines.building", where=where, use=use, sprinklers=building.record.sprinklers)]
    if building.position:
        lines.append(
            sheet.say("lines.position", at=f"{building.position.latitude:.5f}, {building.position.longitude:.5f}")
        )
    for storey_id, rooms in reversed(storeys.items()):
        storey = escape.layout.storeys[storey_id]
        level = escape.height_of(storey_id)
        key = "lines.basement" if storey.below_ground else "lines.storey" if level else "lines.ground"
        lines.append(
            sheet.say(key, storey=storey.name, level_m=abs(level), area_m2=floor_area_m2(rooms), rooms=len(rooms))
        )
    return lines


def _entrances(escape: Escape, sheet: Sheet) -> list[str]:
    layout, lines = escape.layout, []
    for number, door in enumerate(escape.exit_doors, 1):
        label = sheet.say("marks.entrance", number=number)
        sheet.shapes.append(pin_at(door, None, label))
        room = next((layout.rooms[place] for place in door.joins if place in layout.rooms), None)
        if room:
            key = "lines.main_entrance" if isinstance(door, Door) and door.entrance else "lines.entrance"
            storey, side = layout.storeys[door.storey_id].name, sheet.say(f"sides.{_side(door, room)}")
            width = clear_width(door).least_m
            lines.append(sheet.say(key, mark=label, room=room.label, storey=storey, side=side, width_m=width))
    return lines


def _side(door: Gap, room: Room) -> str:
    """Which way it faces on the page; a plan does not say where north is."""
    (x1, y1), (x2, y2) = door.line
    x, y = (x1 + x2) / 2, (y1 + y2) / 2
    inside = room.shape.intersection(Point(x, y).buffer(door.depth_m + 1)).centroid
    if inside.is_empty:
        inside = room.shape.centroid
    if abs(x2 - x1) >= abs(y2 - y1):
        return "bottom" if inside.y > y else "top"
    return "left" if inside.x > x else "right"


def _stairs(layout: Layout, sheet: Sheet) -> list[str]:
    def place(name: str) -> str:
        return layout.rooms[name].label if name in layout.rooms else sheet.say(f"places.{name}")

    lines = []
    for number, stair in enumerate(layout.plan.stairs, 1):
        label = sheet.say("marks.stair", number=number)
        sheet.shapes.append(pin_at(stair, None, label))
        foot, head = map(place, stair.joins)
        form = sheet.say(f"forms.{stair.form or 'unknown'}")
        storey = layout.storeys[stair.storey_id].name
        lines.append(
            sheet.say("lines.stair", mark=label, form=form, storey=storey, foot=foot, head=head, width_m=stair.width_m)
        )
    for lift in (lift for lift in layout.plan.lifts if lift.stops):
        sheet.shapes.append(pin_at(lift, None, sheet.say("marks.lift")))
        stops = dict.fromkeys(layout.storeys[stop.storey_id].name for stop in lift.stops)
        lines.append(sheet.say("lines.lift", storeys=sheet.join(stops)))
    return lines


def _sleeping(escape: Escape, rooms: list[Room], sheet: Sheet) -> list[str]:
    layout = escape.layout
    windows = Counter(window.room_id for window in layout.plan.windows if window.exterior)
    sheet.shapes += areas(rooms, None, sheet.say("marks.sleeping"))
    if buried := [room for room in rooms if layout.storeys[room.storey_id].below_ground]:
        sheet.find(
            "sleeping_below", "warn", "names", "medium", shapes=areas(buried, "warn"), rooms=names(sheet, buried)
        )
    if blind := [room for room in rooms if layout.plan.windows and not windows[room.id]]:
        sheet.find("sleeping_blind", "warn", "names", "medium", shapes=areas(blind, "warn"), rooms=names(sheet, blind))
    return [
        sheet.say(
            "lines.sleeping",
            room=room.label,
            storey=layout.storeys[room.storey_id].name,
            windows=windows[room.id] if layout.plan.windows else None,
            length_m=route.length_m if (route := escape.routes.get(room.id)) else None,
        )
        for room in rooms
    ]


def _hazards(escape: Escape, sheet: Sheet) -> list[str]:
    """What the plan shows of where fires start and of what endangers a crew."""
    rooms, routes = escape.layout.plan.rooms, escape.routes
    by_kind = {kind: [room for room in rooms if room.kind is kind] for kind in _HAZARDS}
    lines = [sheet.say(f"hazards.{kind}", rooms=names(sheet, found)) for kind, found in by_kind.items() if found]
    if open_floors := [room for room in escape.rooms if room.voids]:
        lines.append(sheet.say("hazards.voids", rooms=names(sheet, open_floors)))
    if routes and (sealed := [room for room in escape.rooms if room.id not in routes]):
        lines.append(sheet.say("hazards.sealed", rooms=names(sheet, sealed)))
    if routes:
        deepest = max(routes, key=lambda room_id: routes[room_id].length_m)
        route, label = routes[deepest], escape.layout.rooms[deepest].label
        sheet.metric("deepest_point_m", route.length_m, "walk", "medium")
        sheet.shapes += route.shapes(None, sheet.show("length_m", route.length_m))
        lines.append(sheet.say("hazards.deepest", room=label, length_m=route.length_m))
    return lines


def _fire_flow(layout: Layout, storeys: dict[str, list[Room]], inputs: PreplanInputs, sheet: Sheet) -> float:
    """For the largest storey, to the outside of its walls where the plan gives them."""
    gross = {
        storey_id: max(shape_of(layout.storeys[storey_id].footprint).area, floor_area_m2(rooms))
        for storey_id, rooms in storeys.items()
    }
    largest = max(gross, key=gross.__getitem__, default=None)
    area = gross[largest] if largest else 0.0
    flow = nfa_gpm(area, inputs.involved_percent / 100, inputs.exposures)
    rooms = storeys[largest] if largest else []
    measured = bool(rooms) and all(room.height_m for room in rooms)
    iowa = iowa_gpm(sum(room.shape.area * (room.height_m or 0) for room in rooms)) if measured else None
    sheet.metric("largest_storey_m2", area, "area", "high")
    sheet.metric("fire_flow_gpm", round(flow), "nfa", "low")
    sheet.metric("fire_flow_iowa_gpm", iowa and round(iowa), "iowa", "low")
    sheet.assume("flow")

    given = {"area_m2": area, "exposures": inputs.exposures}
    lines = [
        sheet.say(
            "lines.nfa", share_percent=share, flow=_flow(nfa_gpm(area, share / 100, inputs.exposures), sheet), **given
        )
        for share in sorted({25, 50, 100, inputs.involved_percent})
    ]
    lines.append(sheet.say("lines.no_iowa") if iowa is None else sheet.say("lines.iowa", flow=_flow(iowa, sheet)))
    sheet.section("flow", lines)
    return flow


def _flow(gpm: float, sheet: Sheet) -> str:
    return sheet.say("flow", gallons=round(gpm), litres=round(gpm * LITRES_PER_GALLON, -1))
