"""Where each door, stair, ramp and lift meets the floors that it joins."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from math import ceil, dist, hypot
from typing import NamedTuple

import numpy as np
from shapely import LineString

from mansard.domain.buildings.floors import as_point
from mansard.domain.buildings.layout import Layout, Link, middle
from mansard.domain.buildings.plan import Door, Gap, Lift, Point, Ramp, Stair

Way = Gap | Stair | Ramp | Lift

_SPACING_M = 0.2
_MOST_POINTS = 31
# A stair that the plan leaves out is taken to run this far for each metre that it climbs.
_RUN_PER_RISE = 1.6


class Area(NamedTuple):
    """A place on one storey. A stairwell is one room, but an area on each storey that it reaches."""

    place: str
    storey_id: str


@dataclass(frozen=True, eq=False)
class Crossing:
    """One direction of a way between two areas."""

    start: Area
    end: Area
    by: Way
    path: list[Point]
    length_m: float = 0

    @property
    def link(self) -> Link:
        return Link(self.start.place, self.end.place, self.by)

    def back(self) -> "Crossing":
        return Crossing(self.end, self.start, self.by, self.path[::-1], self.length_m)


def area_of(layout: Layout, place: str, storey_id: str | None = None) -> Area:
    room = layout.rooms.get(place)
    if room is None:
        return Area(place, storey_id or "")
    return Area(place, storey_id if storey_id and storey_id in room.also_on else room.storey_id)


def crossings_of(layout: Layout) -> list[Crossing]:
    """Each way once. A gap's path is its middle."""
    plan = layout.plan
    found = [_through(layout, gap) for gap in (*plan.doors, *plan.passages)]
    slopes: list[Stair | Ramp] = [*plan.stairs, *plan.ramps]
    found += [_along(layout, slope) for slope in slopes]
    shafts = {room_id for lift in plan.lifts for room_id in lift.room_ids}
    found = [crossing for crossing in found if shafts.isdisjoint((crossing.start.place, crossing.end.place))]
    found += _missing_flights(layout, found)
    for lift in plan.lifts:
        for one, other in combinations(lift.stops, 2):
            start, end = area_of(layout, one.room_id, one.storey_id), area_of(layout, other.room_id, other.storey_id)
            found.append(Crossing(start, end, lift, [one.at, other.at]))
    return found


def spread(crossing: Crossing, margin_m: float) -> list[Crossing]:
    """A door is passed at its middle, as fire codes measure it; an open edge anywhere along it."""
    gap = crossing.by
    if not isinstance(gap, Gap) or isinstance(gap, Door):
        return [crossing]
    width = dist(*gap.line)
    reach = width / 2 - margin_m
    if reach <= 0:
        return [crossing]
    count = min(2 * ceil(round(reach / _SPACING_M, 6)) + 1, _MOST_POINTS)
    along = np.subtract(gap.line[1], gap.line[0]) / width
    points = middle(gap) + np.outer(np.linspace(-reach, reach, count), along)
    return [Crossing(crossing.start, crossing.end, gap, [as_point(point)]) for point in points]


def rise_of(layout: Layout, crossing: Crossing) -> float | None:
    """How far a stair or ramp climbs, as stated or from the floors at its ends."""
    if isinstance(crossing.by, Stair | Ramp) and crossing.by.rise_m is not None:
        return abs(crossing.by.rise_m)
    foot, head = level_of(layout, crossing.start), level_of(layout, crossing.end)
    return None if foot is None or head is None else abs(head - foot)


def level_of(layout: Layout, area: Area) -> float | None:
    room = layout.rooms.get(area.place)
    if room is None:
        return None
    return room.floor_m if area.storey_id == room.storey_id else layout.storeys[area.storey_id].elevation_m


def _through(layout: Layout, gap: Gap) -> Crossing:
    start, end = (area_of(layout, place, gap.storey_id) for place in gap.joins)
    return Crossing(start, end, gap, [middle(gap)])


def _along(layout: Layout, slope: Stair | Ramp) -> Crossing:
    foot = area_of(layout, slope.joins[0], slope.storey_id)
    head = area_of(layout, slope.joins[1], _storey_at_head(layout, slope))
    rise = rise_of(layout, Crossing(foot, head, slope, slope.path)) or 0
    return Crossing(foot, head, slope, slope.path, hypot(LineString(slope.path).length, rise))


def _storey_at_head(layout: Layout, slope: Stair | Ramp) -> str:
    start = layout.storeys[slope.storey_id]
    if slope.rise_m is None:
        above = [storey for storey in layout.plan.storeys if storey.elevation_m > start.elevation_m]
        return above[0].id if above and isinstance(slope, Stair) else start.id
    top = start.elevation_m + slope.rise_m
    return min(layout.plan.storeys, key=lambda storey: abs(storey.elevation_m - top)).id


def _missing_flights(layout: Layout, found: list[Crossing]) -> list[Crossing]:
    """A stairwell with doors on two storeys leads from one to the other, even if its flights are not drawn."""
    climbed = {frozenset((one.start, one.end)) for one in found if not isinstance(one.by, Gap)}
    used = {area for crossing in found for area in (crossing.start, crossing.end)}
    flights = []
    for foot, head in _stacked(layout, used):
        if not any(foot in pair and head.storey_id in {area.storey_id for area in pair} for pair in climbed):
            rise = layout.storeys[head.storey_id].elevation_m - layout.storeys[foot.storey_id].elevation_m
            path = [layout.inside(foot.place)] * 2
            joins = (foot.place, head.place)
            stair = Stair(id=f"{foot.place}:{foot.storey_id}", storey_id=foot.storey_id, joins=joins, path=path)
            flights.append(Crossing(foot, head, stair, path, hypot(rise, rise * _RUN_PER_RISE)))
    return flights


def _stacked(layout: Layout, used: set[Area]) -> Iterator[tuple[Area, Area]]:
    for room in layout.occupied:
        areas = (Area(room.id, storey.id) for storey in layout.plan.storeys)
        yield from pairwise(area for area in areas if area in used)
