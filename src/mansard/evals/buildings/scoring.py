"""Compares what was read from a file with its reference."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Plan, Room
from mansard.evals.buildings.reference import KnownRoom, Reference

AREA_TOLERANCE = 0.01
# References give areas to two decimals.
_ROUNDING_M2 = 0.005


@dataclass
class Score:
    right: Counter[str] = field(default_factory=Counter)
    asked: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def mark(self, measure: str, right: bool, fault: str) -> None:
        self.asked[measure] += 1
        self.right[measure] += right
        if not right:
            self.faults.append(fault)


def score(plans: list[Plan], reference: Reference) -> Score:
    """The plans are those of all buildings in the file."""
    result = Score()
    # A reference for IFC may say `outside` for any side of a door that has no room.
    if plans[0].source == "ifc" and not any(UNENCLOSED in door.joins for door in reference.doors):
        plans = [_without_unenclosed(plan) for plan in plans]
    _counts(result, plans, reference)
    numbers = _areas(result, [room for plan in plans for room in plan.rooms], reference)

    def named(places: Iterable[str]) -> list[str]:
        return [numbers.get(place, place) for place in places]

    doors = {door.id: named(door.joins) for plan in plans for door in plan.doors}
    for door in reference.doors:
        found = doors.get(door.guid, [])
        right = set(found) == set(door.joins)
        result.mark("doors", right, f"Door {door.guid} joins {door.joins}, not {found}")

    stairs = [named(stair.joins) for plan in plans for stair in plan.stairs]
    for stair in reference.stairs:
        ends = [stair.from_room, stair.to_room]
        result.mark("stairs", ends in stairs, f"No stair leads from {ends[0]} to {ends[1]}")

    passages = [sorted(named(gap.joins)) for plan in plans for gap in plan.passages]
    for pair in reference.open_connections or ():
        result.mark("open", sorted(pair) in passages, f"Nothing opens {pair[0]} to {pair[1]}")

    if (cut_off := reference.rooms_not_reachable_from_outside) is not None:
        found = sorted({number for plan in plans for number in named(_cut_off(plan))})
        result.mark("reach", found == sorted(set(cut_off)), f"The rooms with no way in are {cut_off}, not {found}")
    return result


def _without_unenclosed(plan: Plan) -> Plan:
    doors = [
        door.model_copy(update={"joins": tuple(OUTSIDE if place == UNENCLOSED else place for place in door.joins)})
        for door in plan.doors
    ]
    return plan.model_copy(update={"doors": doors})


def _counts(result: Score, plans: list[Plan], reference: Reference) -> None:
    counts = {
        "storeys": sum(len(plan.storeys) for plan in plans),
        "rooms": sum(len(plan.rooms) for plan in plans),
        "doors": sum(len(plan.doors) for plan in plans),
        "exterior_doors": sum(door.exterior for plan in plans for door in plan.doors),
        "windows": sum(not window.curtain_wall for plan in plans for window in plan.windows),
        "stairs": sum(len(plan.stairs) for plan in plans),
    }
    for name, count in counts.items():
        if (known := getattr(reference.totals, name)) is not None:
            result.mark("counts", count == known, f"It has {known} {name.replace('_', ' ')}, not {count}")


def _areas(result: Score, rooms: list[Room], reference: Reference) -> dict[str, str]:
    """Gives the reference's number for the id of each room that it names."""

    def compare(what: str, found_m2: float, known_m2: float) -> None:
        right = abs(found_m2 - known_m2) <= known_m2 * AREA_TOLERANCE + _ROUNDING_M2
        result.mark("areas", right, f"{what} has {known_m2:.2f} m², not {found_m2:.2f}")

    compare("The file", sum(room.shape.area for room in rooms), reference.totals.room_area_m2)
    numbers: dict[str, str] = {}
    for known in reference.rooms:
        room = _match(known, [room for room in rooms if room.id not in numbers])
        if room:
            numbers[room.id] = known.number or room.id
        if known.area_m2 is not None:
            compare(f"Room {known.number}", room.shape.area if room else 0, known.area_m2)
    return numbers


def _match(known: KnownRoom, rooms: list[Room]) -> Room | None:
    """A scan's rooms have no ids, so there it is the room of that name that is nearest in size."""
    if known.guid:
        return next((room for room in rooms if room.id == known.guid), None)
    alike = [room for room in rooms if room.name.casefold().startswith((known.name or "").casefold())]
    return min(alike, key=lambda room: abs(room.shape.area - (known.area_m2 or 0)), default=None)


def _cut_off(plan: Plan) -> list[str]:
    """A lift's own shaft counts as reached where the lift is."""
    reached = Layout(plan).reachable([OUTSIDE])
    for lift in plan.lifts:
        if any(stop.room_id in reached for stop in lift.stops):
            reached.update(lift.room_ids)
    return [room.id for room in plan.rooms if room.id not in reached]
