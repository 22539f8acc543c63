"""A fire in one room: how long each room stays tenable, against the time to get out."""

from collections.abc import Callable
from typing import Any, Literal

from pydantic import Field

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import Inputs, check
from mansard.domain.buildings.escape.marks import areas, names
from mansard.domain.buildings.escape.routes import Escape
from mansard.domain.buildings.layout import HABITABLE, Layout
from mansard.domain.buildings.plan import OUTSIDE, Door, Room, RoomKind
from mansard.domain.buildings.results import CheckResult, Shape, Verdict, worst, worst_first
from mansard.domain.buildings.rooms import find_room
from mansard.domain.buildings.sheet import Sheet
from mansard.domain.buildings.smoke.evacuation import Evacuation, Getaway
from mansard.domain.buildings.smoke.fire import Fire
from mansard.domain.buildings.smoke.from_plan import SETTINGS, enclosed_rooms, network_of, standing_levels
from mansard.domain.buildings.smoke.simulation import History, Simulation
from mansard.domain.buildings.smoke.tenability import Conditions
from mansard.errors import BadInputError, TooLargeError

MOST_ROOMS = 500

_MOST_TOLD = 12
_LIKELY_ORIGINS = (RoomKind.LIVING, RoomKind.KITCHEN, RoomKind.OFFICE)
_STARVED_SHARE = 0.9


class SmokeInputs(Inputs):
    fire_room: str | None = Field(
        None, max_length=200, title="Room on fire", description="By default a low living room, kitchen or office"
    )
    doors: Literal["open", "closed", "fire_room_open"] = Field(
        "open", title="Inner doors", description="All open, all closed, or only those of the room on fire open"
    )
    exits_open: bool = Field(False, title="Outer doors open", description="An open door feeds the fire and vents smoke")
    growth: Literal["slow", "medium", "fast", "ultrafast"] = Field(
        "medium", title="Growth", description="Reaches 1 MW in 10, 5, 2.5 or 1.25 minutes"
    )
    peak_kw: float = Field(2500, ge=10, le=10_000, title="Peak heat release", description="A sofa gives about 2500 kW")
    duration_s: int = Field(600, ge=30, le=1800, title="Duration", description="From the first flame")
    alarm_s: float | None = Field(
        None, ge=0, le=1800, title="Alarm after", description="By default when a smoke alarm by the fire would sound"
    )
    reaction_s: float = Field(
        30, ge=0, le=1800, title="Time to react", description="From the alarm to setting off; 60 s or more if asleep"
    )
    walking_speed_m_s: float = Field(1.2, ge=0.1, le=3, title="Walking speed", description="Metres a second")


@check
def smoke_simulation(building: Building, inputs: SmokeInputs, sheet: Sheet) -> CheckResult:
    """Simulates a growing fire with a multi-room two-zone model, with doors open or closed, and gives each room's time
    until smoke or heat makes it untenable against the time to get out. A screening estimate that takes seconds."""
    layout = Layout(building.plan)
    rooms, origin = enclosed_rooms(layout), fire_origin(layout, inputs.fire_room)
    network = network_of(layout, _door_states(layout, origin, inputs))
    fire = Fire(origin.id, inputs.peak_kw, SETTINGS["growth"][inputs.growth], **SETTINGS["fuel"])
    history = Simulation(network, fire).run(inputs.duration_s)
    conditions = Conditions(network, history, standing_levels(layout))
    alarm_s = conditions.alarm_s(origin.id) if inputs.alarm_s is None else inputs.alarm_s
    # An alarm that has not sounded by the end of the run can only sound later.
    start_s = inputs.duration_s if alarm_s is None else alarm_s
    evacuation = Evacuation(Escape(layout), conditions, origin.id, start_s, inputs.reaction_s, inputs.walking_speed_m_s)
    getaways = evacuation.getaways()

    sheet.timeline = conditions.frames()
    at, label = layout.inside(origin.id), sheet.say("fire")
    sheet.shapes.append(Shape(kind="pin", storey_id=origin.storey_id, points=[at], verdict="fail", label=label))
    verdicts = _find_rooms(layout, rooms, getaways, conditions, sheet)
    _assume(origin, inputs, sheet)
    _describe_fire(fire, history, conditions, sheet)
    if unmeasured := [room for room in rooms if room.height_m is None]:
        assumed = SETTINGS["assumed"]["ceiling_m"]
        sheet.find("no_heights", "unknown", "model", "low", rooms=names(sheet, unmeasured), height_m=assumed)
        sheet.measure_on_site("heights", rooms=names(sheet, unmeasured))

    spare = [getaways[room.id].spare_s for room in rooms if room.id in getaways and getaways[room.id].lost_s]
    lost_s = conditions.untenable_s(origin.id)
    sheet.metric("fire_room", origin.label, "model", "high")
    sheet.metric("fire_room_untenable_s", lost_s, "model", "low")
    sheet.metric("alarm_s", alarm_s, "escape", "low")
    sheet.metric("everyone_out_s", max((way.out_s for way in getaways.values()), default=None), "escape", "low")
    sheet.metric("least_spare_s", min(spare, default=None), "escape", "low")
    sheet.metric("rooms_untenable", sum(conditions.untenable_s(room.id) is not None for room in rooms), "model", "low")
    sheet.metric("rooms_cut_off", list(verdicts.values()).count("fail"), "escape", "low")

    # A loft with no door on the plan should not hide the answer for all the other rooms.
    told = [room for room in rooms if room.id in getaways] or rooms
    verdict = worst(verdicts[room.id] for room in told)
    concerned = names(sheet, [room for room in told if verdicts[room.id] == verdict])
    also = sheet.say("also.no_route" if len(told) < len(rooms) else "also.screening")
    scenario = sheet.say(f"scenarios.{inputs.doors}", room=origin.label)
    key = "unproven" if verdict in ("pass", "warn") and unmeasured else verdict
    return sheet.conclude(key, None, scenario=scenario, rooms=concerned, also=also)


def fire_origin(layout: Layout, named: str | None) -> Room:
    """Unless named, a likely room low in the building, from where smoke has the most to fill.

    It raises where no simulation can run."""
    rooms = enclosed_rooms(layout)
    if len(rooms) > MOST_ROOMS:
        raise TooLargeError(f"The smoke simulation takes up to {MOST_ROOMS} rooms, and this plan has {len(rooms)}")
    if not rooms:
        raise BadInputError("The plan has no enclosed room for a fire to start in")
    if named:
        room = find_room(layout.plan, named)
        if room not in rooms:
            raise BadInputError(f"{room.label} is not an enclosed room that people use. Name another for the fire")
        return room

    def unlikely(room: Room) -> tuple[object, ...]:
        storey = layout.storeys[room.storey_id]
        kind = _LIKELY_ORIGINS.index(room.kind) if room.kind in _LIKELY_ORIGINS else len(_LIKELY_ORIGINS)
        size = -round(layout.shapes[room.id].area, 2)
        return room.shared, room.kind not in HABITABLE, storey.below_ground, storey.elevation_m, kind, size

    return min(rooms, key=unlikely)


def _door_states(layout: Layout, origin: Room, inputs: SmokeInputs) -> Callable[[Door], bool]:
    open_air = {OUTSIDE, *(room.id for room in layout.occupied if room.kind is RoomKind.BALCONY)}

    def is_open(door: Door) -> bool:
        if open_air.intersection(door.joins):
            return inputs.exits_open
        return inputs.doors == "open" or (inputs.doors == "fire_room_open" and origin.id in door.joins)

    return is_open


def _judge(getaway: Getaway | None, duration_s: int) -> tuple[str, Verdict]:
    if getaway is None:
        return "no_route", "unknown"
    if getaway.spare_s < 0:
        return "cut_off", "fail"
    if getaway.out_s > duration_s:
        return "run_too_short", "unknown"
    if getaway.lost_s is None:
        return "stays_clear", "pass"
    return ("narrow", "warn") if getaway.narrow else ("in_time", "pass")


def _find_rooms(
    layout: Layout, rooms: list[Room], getaways: dict[str, Getaway], conditions: Conditions, sheet: Sheet
) -> dict[str, Verdict]:
    """The rooms with the least time one by one and the rest in groups. A section holds every room's times."""
    judged = {room.id: _judge(getaways.get(room.id), conditions.duration_s) for room in rooms}
    racing = [room for room in rooms if judged[room.id][0] in ("cut_off", "narrow", "in_time")]
    racing.sort(key=lambda room: (worst_first(judged[room.id][1]), getaways[room.id].spare_s))
    for room in racing[:_MOST_TOLD]:
        getaway, (code, verdict) = getaways[room.id], judged[room.id]
        values: dict[str, Any] = {
            "room": room.label,
            "untenable_s": conditions.untenable_s(room.id),
            "out_s": getaway.out_s,
            "tightest": layout.rooms[getaway.tightest].label,
            "leaves_s": getaway.leaves_s,
            "lost_s": getaway.lost_s,
        }
        sheet.find(code, verdict, "escape", "low", room.id, getaway.route.shapes(verdict), **values)

    rest = [room for room in rooms if room not in racing[:_MOST_TOLD]]
    for code, verdict in dict.fromkeys(judged[room.id] for room in rest):
        group = [room for room in rest if judged[room.id][0] == code]
        shapes = areas(group, verdict) if verdict != "pass" else []
        sheet.find(f"rooms_{code}", verdict, "escape", "low", shapes=shapes, rooms=names(sheet, group))
        if code == "no_route":
            sheet.measure_on_site("no_route", rooms=names(sheet, group))

    by_time = sorted(rooms, key=lambda room: conditions.untenable_s(room.id) or conditions.duration_s + 1)
    sheet.section("times", [_times(room, getaways.get(room.id), conditions, sheet) for room in by_time])
    return {room_id: verdict for room_id, (_, verdict) in judged.items()}


def _times(room: Room, getaway: Getaway | None, conditions: Conditions, sheet: Sheet) -> str:
    lost_s = conditions.untenable_s(room.id)
    key = "lasts" if lost_s is None else "heat" if conditions.lost_to_heat(room.id) else "smoke"
    out_s = getaway.out_s if getaway else None
    return sheet.say(f"lines.{key}", room=room.label, time_s=lost_s or conditions.duration_s, out_s=out_s)


def _describe_fire(fire: Fire, history: History, conditions: Conditions, sheet: Sheet) -> None:
    hottest = history.temperature_c[:, history.ids.index(fire.room)].max()
    sheet.metric("peak_temperature_c", float(round(hottest)), "model", "low")
    sheet.metric("peak_heat_release_kw", float(round(history.power_kw.max())), "model", "low")
    starved = (
        second
        for second, power in enumerate(history.power_kw[1:], 1)
        if power < _STARVED_SHARE * fire.unhindered_kw(second - 1)
    )
    if (starved_s := next(starved, None)) is not None:
        sheet.assume("starved", time_s=starved_s)
    if (flashover_s := conditions.reaches(fire.room, SETTINGS["flashover_c"])) is not None:
        sheet.assume("flashover", time_s=flashover_s, limit_c=SETTINGS["flashover_c"])


def _assume(origin: Room, inputs: SmokeInputs, sheet: Sheet) -> None:
    for key in ("screening", "validated", "not_validated"):
        sheet.assume(key)
    sheet.assume("fire", room=origin.label, growth=sheet.say(f"growths.{inputs.growth}"), peak_kw=inputs.peak_kw)
    sheet.assume("exits_open" if inputs.exits_open else "exits_closed")
    sheet.assume("building")
    sheet.assume("tenable", **SETTINGS["tenability"])
    if inputs.alarm_s is None:
        sheet.assume("alarm")
    sheet.assume("people", reaction_s=inputs.reaction_s, pace_m=inputs.walking_speed_m_s)
    sheet.measure_on_site("alarms")
