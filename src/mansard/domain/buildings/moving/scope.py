"""The part of a plan that matters for one move. It does not depend on the item, so a smaller one never has less."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import dist

from mansard.domain.buildings.crossings import Area, Crossing, area_of, crossings_of
from mansard.domain.buildings.floors import Floor, as_point
from mansard.domain.buildings.ground import ground_storey
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Door, Gap, Room

# Movers back into a side room to get round a corner. So many are tried on each storey, the best placed first.
_SIDE_ROOMS = 6
_SIDE_ROOM_WITHIN_M = 3


@dataclass(frozen=True)
class Scope:
    """`origin` is a room id, `outside` or `unenclosed`. A crossing that touches no room at one end starts there."""

    layout: Layout
    origin: str
    target: Room
    on_the_way: list[Crossing]
    into_side_rooms: list[Crossing]

    @property
    def crossings(self) -> list[Crossing]:
        return [*self.on_the_way, *self.into_side_rooms]

    def only(self, wanted: Callable[[Crossing], bool]) -> "Scope":
        on_the_way, aside = ([*filter(wanted, each)] for each in (self.on_the_way, self.into_side_rooms))
        return replace(self, on_the_way=on_the_way, into_side_rooms=aside)

    @property
    def entries(self) -> list[Crossing]:
        return [crossing for crossing in self.crossings if crossing.start.place not in self.layout.rooms]

    @property
    def gaps(self) -> list[Gap]:
        return [crossing.by for crossing in self.crossings if isinstance(crossing.by, Gap)]

    @property
    def areas(self) -> list[Area]:
        ends = [area for crossing in self.crossings for area in (crossing.start, crossing.end)]
        ends.append(area_of(self.layout, self.target.id))
        return [area for area in dict.fromkeys(ends) if area.place in self.layout.rooms]


def scope_of(layout: Layout, target: Room, from_room: Room | None) -> Scope | None:
    """None if the plan shows no way to the room at all."""
    every = [crossing if crossing.end.place in layout.rooms else crossing.back() for crossing in crossings_of(layout)]
    indoor = [crossing for crossing in every if crossing.start.place in layout.rooms and crossing.start != crossing.end]
    goal = area_of(layout, target.id)
    joined = _joined_to(goal, indoor)
    indoor = [crossing for crossing in indoor if crossing.start in joined]
    if from_room:
        origin, entries, starts = from_room.id, [], joined & {area_of(layout, from_room.id)}
    else:
        entries = _entries(layout, [crossing for crossing in every if crossing.end in joined])
        origin, starts = entries[0].start.place if entries else OUTSIDE, {entry.end for entry in entries}
    if not starts:
        return None
    ways = [*entries, *_without_dead_ends(indoor, {goal, *starts})]
    return Scope(layout, origin, target, ways, _into_side_rooms(layout, ways, indoor))


def _entries(layout: Layout, crossings: list[Crossing]) -> list[Crossing]:
    """Ways in from the ground. An outer door upstairs may open on thin air, so it counts only as a last resort."""
    outer = [crossing for crossing in crossings if crossing.start.place == OUTSIDE]
    gaps = [crossing for crossing in outer if isinstance(crossing.by, Gap)]
    slopes = [crossing for crossing in outer if crossing not in gaps]
    ground_m = ground_storey(layout).elevation_m

    def from_the_ground(crossing: Crossing) -> bool:
        return (
            layout.storeys[crossing.end.storey_id].elevation_m <= ground_m
            or (isinstance(crossing.by, Door) and crossing.by.entrance)
            or any(slope.end == crossing.end for slope in slopes)
        )

    # Steps that lead up to a door are outdoors, where there is taken to be room.
    doorless = [slope for slope in slopes if all(gap.end != slope.end for gap in gaps)]
    unenclosed = [one for one in crossings if one.start.place == UNENCLOSED and isinstance(one.by, Gap)]
    return [*filter(from_the_ground, gaps), *doorless] or gaps or unenclosed


def _neighbours(crossings: list[Crossing]) -> dict[Area, set[Area]]:
    neighbours: dict[Area, set[Area]] = defaultdict(set)
    for crossing in crossings:
        neighbours[crossing.start].add(crossing.end)
        neighbours[crossing.end].add(crossing.start)
    return neighbours


def _joined_to(area: Area, crossings: list[Crossing], without: Area | None = None) -> set[Area]:
    neighbours = _neighbours(crossings)
    seen, waiting = {area}, [area]
    while waiting:
        found = neighbours[waiting.pop()] - seen - {without}
        seen |= found
        waiting += found
    return seen


def _without_dead_ends(crossings: list[Crossing], ends: set[Area]) -> list[Crossing]:
    """Leaves out each part that one room alone joins to the starts and the goal."""
    for area, beside in _neighbours(crossings).items():
        if len(beside) > 1 or area in ends:
            kept = {area}
            for end in ends:
                if end not in kept:
                    kept |= _joined_to(end, crossings, without=area)
            crossings = [crossing for crossing in crossings if {crossing.start, crossing.end} <= kept]
    return crossings


def _into_side_rooms(layout: Layout, ways: list[Crossing], indoor: list[Crossing]) -> list[Crossing]:
    bends = defaultdict(list)
    for way in ways:
        bends[way.start].append(way.path[0])
        bends[way.end].append(way.path[-1])
    for area, points in bends.items():
        if area.place in layout.rooms:
            points += map(as_point, Floor(layout.shapes[area.place]).corners)
    by_storey = defaultdict(list)
    for crossing in indoor:
        points = [*bends.get(crossing.start, []), *bends.get(crossing.end, [])]
        if points and crossing not in ways and isinstance(crossing.by, Gap):
            away_m = min(dist(crossing.path[0], point) for point in points) if isinstance(crossing.by, Door) else 0
            if away_m <= _SIDE_ROOM_WITHIN_M:
                by_storey[crossing.start.storey_id].append((round(away_m, 2), crossing))
    ranked = (sorted(found, key=lambda pair: pair[0]) for found in by_storey.values())
    return [crossing for found in ranked for _, crossing in found[:_SIDE_ROOMS]]
