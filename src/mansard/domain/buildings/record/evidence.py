"""What a plan shows of each claim."""

from collections.abc import Callable
from dataclasses import dataclass, field
from statistics import median

from mansard.domain.buildings.access.journeys import Journeys
from mansard.domain.buildings.access.moves import main_ways_in, ways_in
from mansard.domain.buildings.access.needs import RULES as ACCESS
from mansard.domain.buildings.access.needs import needs_by, rooms_to_enter, standard_for
from mansard.domain.buildings.layout import HABITABLE, Layout
from mansard.domain.buildings.plan import OUTSIDE, Door, Gap, Room, RoomKind
from mansard.domain.buildings.record.areas import own_rooms
from mansard.domain.buildings.record.claims import VOCABULARY, Claim
from mansard.domain.buildings.record.counts import count_storeys
from mansard.domain.buildings.results import Shape, Verdict, worst
from mansard.domain.buildings.room_kinds import kind_of
from mansard.domain.buildings.sheet import Sheet
from mansard.language.text import words


@dataclass(frozen=True)
class Evidence:
    """How a claim stands against the plan, and the sentence that says why."""

    verdict: Verdict
    reason: str
    shapes: list[Shape] = field(default_factory=list)


_Test = Callable[[Claim, Layout, Sheet], Evidence]
# Nobody who reads "step-free" expects it of these.
_BEYOND_A_CLAIM = {RoomKind.ATTIC, RoomKind.CELLAR, RoomKind.PLANT, RoomKind.GARAGE}


def evidence_for(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
    found = _TESTS[claim.name](claim, layout, sheet)
    if not claim.denied:
        return found
    # Denying what the plan shows misleads nobody into buying, so it is only pointed out.
    turned: dict[Verdict, Verdict] = {"pass": "warn", "fail": "pass", "warn": "unknown", "unknown": "unknown"}
    return Evidence(turned[found.verdict], found.reason, found.shapes)


def _access(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
    """The claim "step-free" is about levels only; the stronger ones are about widths too."""
    standard = standard_for(sheet.building.country)
    if claim.name == "wheelchair":
        standard = ACCESS["for_wheelchairs"].get(standard, standard)
    journeys = Journeys(layout, needs_by(standard))
    entrances = main_ways_in(ways_in(layout, journeys.moves))
    rooms = [room.id for room in rooms_to_enter(layout) if room.kind not in _BEYOND_A_CLAIM]
    arrivals = journeys.from_outside(entrances, rooms)
    met = dict.fromkeys(hurdle for journey in arrivals.values() for hurdle in journeys.hurdles(journey))
    hurdles = [hurdle for hurdle in met if claim.name != "step_free" or hurdle.kind == "level"]
    complete = len(arrivals) == len(rooms) and any(move.crossing.start.place == OUTSIDE for move in entrances)
    verdict = worst(["pass" if complete else "unknown", *(hurdle.verdict for hurdle in hurdles)])
    barriers = [hurdle for hurdle in hurdles if hurdle.verdict == "fail"]
    if verdict in ("unknown", "warn"):
        sheet.measure_on_site("access")
    if claim.name != "step_free":
        sheet.assume("access_claim", standard=journeys.needs.title)
    named = sheet.some(sheet.say(hurdle.wording) for hurdle in barriers)
    return Evidence(verdict, sheet.say(f"reasons.access.{verdict}", barriers=named), [one.pin() for one in barriers])


def _lift(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
    plan = layout.plan
    served = {stop.storey_id for lift in plan.lifts for stop in lift.stops}
    lived_on = {room.storey_id for room in own_rooms(layout) if room.kind in HABITABLE}
    if plan.lifts and (missed := [storey.name for storey in plan.storeys if storey.id in lived_on - served]):
        return Evidence("warn", sheet.say("reasons.lift_misses", storeys=sheet.some(missed)))
    if plan.lifts or _of_kind(plan.rooms, RoomKind.LIFT):
        stops = [stop for lift in plan.lifts for stop in lift.stops]
        pins = [Shape(kind="pin", storey_id=stop.storey_id, points=[stop.at], verdict="pass") for stop in stops]
        return Evidence("pass", sheet.say("reasons.lift"), pins)
    if len({room.storey_id for room in layout.occupied}) > 1:
        return Evidence("fail", sheet.say("reasons.no_lift"))
    return Evidence("unknown", sheet.say("reasons.lift_beyond_the_plan"))


def _one_level(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
    storeys = count_storeys(layout).shown
    if storeys > 1:
        return Evidence("fail", sheet.say("reasons.storeys", count=storeys))
    return Evidence("pass", sheet.say("reasons.one_storey"))


def _showing(rooms: list[Room], claim: Claim, sheet: Sheet, otherwise: Verdict) -> Evidence:
    if not rooms:
        return Evidence(otherwise, sheet.say(f"reasons.none.{otherwise}"))
    areas = [Shape(kind="area", storey_id=room.storey_id, points=one.shell) for room in rooms for one in room.outlines]
    named = sheet.some(room.label for room in rooms)
    if len(rooms) < (claim.count or 1):
        return Evidence(otherwise, sheet.say("reasons.only", rooms=named), areas)
    return Evidence("pass", sheet.say("reasons.shown", rooms=named), areas)


def _of_kind(rooms: list[Room], *kinds: RoomKind) -> list[Room]:
    return [room for room in rooms if room.kind in kinds]


def _indoors(layout: Layout) -> Verdict:
    """The verdict when no such room is found: it may be one whose name says nothing."""
    return "unknown" if _of_kind(own_rooms(layout), RoomKind.OTHER) or layout.plan.source == "roomplan" else "fail"


def _room_inside(*kinds: RoomKind) -> _Test:
    return lambda claim, layout, sheet: _showing(_of_kind(own_rooms(layout), *kinds), claim, sheet, _indoors(layout))


def _room_anywhere(kind: RoomKind) -> _Test:
    """Plans often leave these out, so that their absence proves nothing."""

    def test(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
        below = [room for room in layout.occupied if layout.storeys[room.storey_id].below_ground]
        rooms = _of_kind(layout.plan.rooms, kind) or (below if kind is RoomKind.CELLAR else [])
        return _showing(rooms, claim, sheet, "unknown")

    return test


def _bathrooms(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
    rooms, wanted = own_rooms(layout), Claim(claim.name, count=claim.count or 2)
    with_toilets = len(_of_kind(rooms, RoomKind.BATHROOM, RoomKind.TOILET)) >= (wanted.count or 0)
    return _showing(_of_kind(rooms, RoomKind.BATHROOM), wanted, sheet, "warn" if with_toilets else _indoors(layout))


def _guest_toilet(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
    bathrooms = _of_kind(own_rooms(layout), RoomKind.BATHROOM)
    rooms = _of_kind(own_rooms(layout), RoomKind.TOILET) or (bathrooms if len(bathrooms) > 1 else [])
    return _showing(rooms, claim, sheet, _indoors(layout))


def _en_suite(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
    bedrooms = {room.id for room in _of_kind(own_rooms(layout), RoomKind.BEDROOM)}
    dressing = {link.end for room_id in bedrooms for link in layout.links_from(room_id)}
    private = bedrooms | {room.id for room in _of_kind(own_rooms(layout), RoomKind.STORAGE) if room.id in dressing}
    bathrooms = _of_kind(own_rooms(layout), RoomKind.BATHROOM)
    rooms = [room for room in bathrooms if any(link.end in private for link in layout.links_from(room.id))]
    return _showing(rooms, claim, sheet, _indoors(layout))


def _bathroom_window(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
    lit = {window.room_id for window in layout.plan.windows if window.exterior}
    rooms = [room for room in _of_kind(own_rooms(layout), RoomKind.BATHROOM) if room.id in lit]
    return _showing(rooms, claim, sheet, _indoors(layout) if lit else "unknown")


def _kitchen(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
    rooms = own_rooms(layout)
    lounges = _of_kind(rooms, RoomKind.LIVING, RoomKind.DINING)
    lounge_ids = {room.id for room in lounges}

    def is_open(kitchen: Room) -> bool:
        links = [link for link in layout.links_from(kitchen.id) if link.end in lounge_ids]
        return any(isinstance(link.by, Gap) and not isinstance(link.by, Door) for link in links)

    kitchens = _of_kind(rooms, RoomKind.KITCHEN)
    open_plan = [room for room in kitchens if is_open(room) or RoomKind.LIVING in _uses(room)]
    open_plan += [room for room in lounges if RoomKind.KITCHEN in _uses(room)]
    shown = open_plan if claim.name == "open_kitchen" else [room for room in kitchens if room not in open_plan]
    return _showing(shown, claim, sheet, _indoors(layout) if kitchens or open_plan else "unknown")


def _uses(room: Room) -> set[RoomKind]:
    return set(map(kind_of, words(room.name)))


def _high_ceilings(claim: Claim, layout: Layout, sheet: Sheet) -> Evidence:
    heights = [room.height_m for room in own_rooms(layout) if room.kind in HABITABLE and room.height_m]
    if not heights:
        sheet.measure_on_site("ceiling")
        return Evidence("unknown", sheet.say("reasons.no_heights"))
    high = VOCABULARY["high_ceiling_m"]
    verdict: Verdict = "pass" if median(heights) >= high else "warn" if max(heights) >= high else "fail"
    return Evidence(verdict, sheet.say("reasons.ceilings", height_m=median(heights), high_m=high))


_TESTS: dict[str, _Test] = {
    "step_free": _access,
    "barrier_free": _access,
    "wheelchair": _access,
    "lift": _lift,
    "one_level": _one_level,
    "balcony": _room_anywhere(RoomKind.BALCONY),
    "garage": _room_anywhere(RoomKind.GARAGE),
    "cellar": _room_anywhere(RoomKind.CELLAR),
    "storage": _room_anywhere(RoomKind.STORAGE),
    "utility": _room_inside(RoomKind.UTILITY),
    "study": _room_inside(RoomKind.OFFICE),
    "bathrooms": _bathrooms,
    "guest_toilet": _guest_toilet,
    "en_suite": _en_suite,
    "bathroom_window": _bathroom_window,
    "open_kitchen": _kitchen,
    "separate_kitchen": _kitchen,
    "high_ceilings": _high_ceilings,
}
