"""The moves from one area to the next, each with its hurdles for a wheelchair."""

from collections import defaultdict
from dataclasses import dataclass
from math import dist, inf

from mansard.domain.buildings.access.hurdles import (
    Hurdle,
    gap_hurdles,
    lift_door,
    lift_hurdles,
    slope_hurdles,
    turn_hurdles,
)
from mansard.domain.buildings.access.needs import Needs
from mansard.domain.buildings.crossings import Area, Crossing, crossings_of
from mansard.domain.buildings.doors import ClearWidth, clear_width
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, Door, Gap, Lift, Point, Ramp, Stair

# A ramp or stair that ends this near a door between the same two places leads to that door.
_LANDING_M = 3.0
# So does one that lies wholly on one side of a door, and ends this near it.
_DOORSTEP_M = 0.75


@dataclass(frozen=True)
class Narrowing:
    """A measured width on the way: of a door, ramp or lift door, or of the way across a room."""

    width: ClearWidth
    subject_id: str
    storey_id: str
    at: Point


@dataclass(frozen=True, eq=False)
class Move:
    crossing: Crossing
    hurdles: list[Hurdle]
    narrowing: Narrowing | None
    approach: Stair | Ramp | None = None

    @property
    def width_m(self) -> float:
        return self.narrowing.width.least_m if self.narrowing else inf


def moves_of(layout: Layout, needs: Needs) -> dict[Area, list[Move]]:
    crossings = crossings_of(layout)
    approaches: dict[Crossing, list[Crossing]] = defaultdict(list)
    free = []
    for crossing in crossings:
        if gap := _gap_led_to(crossing, crossings):
            approaches[gap].append(crossing)
        elif crossing.start != crossing.end:
            free.append(crossing)
    moves: dict[Area, list[Move]] = defaultdict(list)
    for crossing in free:
        for direction in (crossing, crossing.back()):
            options: list[Crossing | None] = [*approaches[crossing]] or [None]
            moves[direction.start] += [_move(layout, direction, approach, needs) for approach in options]
    return moves


def steps_within(layout: Layout) -> list[Stair]:
    """Stairs between two levels of one room, which the search takes for level."""
    crossings = crossings_of(layout)
    within = [one for one in crossings if one.start == one.end and not _gap_led_to(one, crossings)]
    return [one.by for one in within if isinstance(one.by, Stair)]


def ways_in(layout: Layout, moves: dict[Area, list[Move]]) -> list[Move]:
    """From outside at ground level. Only where no way is known to lead outside, from beyond the plan's edge."""
    for place in (OUTSIDE, UNENCLOSED):
        if found := [move for area, leaving in moves.items() if area.place == place for move in leaving]:
            ground = _ground_level(layout, found)
            return [move for move in found if _is_named_entrance(move) or _starts_at(layout, move, ground)]
    return []


def main_ways_in(entering: list[Move]) -> list[Move]:
    return [move for move in entering if _is_named_entrance(move)] or entering


def _is_named_entrance(move: Move) -> bool:
    return isinstance(move.crossing.by, Door) and move.crossing.by.entrance


def _ground_level(layout: Layout, entering: list[Move]) -> float:
    storeys = [layout.storeys[move.crossing.start.storey_id] for move in entering]
    return min(storeys, key=lambda storey: (storey.below_ground, abs(storey.elevation_m))).elevation_m


def _starts_at(layout: Layout, move: Move, ground: float) -> bool:
    """A door to the open air on another storey is a balcony's, unless a stair or ramp leads to it."""
    if move.approach or not isinstance(move.crossing.by, Gap):
        return True
    return layout.storeys[move.crossing.start.storey_id].elevation_m == ground


def _gap_led_to(slope: Crossing, crossings: list[Crossing]) -> Crossing | None:
    if not isinstance(slope.by, Stair | Ramp):
        return None

    def away(gap: Crossing) -> float:
        return min(dist(gap.path[0], end) for end in (slope.path[0], slope.path[-1]))

    def leads_to(gap: Crossing) -> bool:
        if len(_ends(slope)) > 1:
            return _ends(slope) == _ends(gap) and away(gap) <= _LANDING_M
        return _ends(slope) <= _ends(gap) and away(gap) <= _DOORSTEP_M

    return min((gap for gap in crossings if isinstance(gap.by, Gap) and leads_to(gap)), key=away, default=None)


def _ends(crossing: Crossing) -> set[Area | str]:
    return {OUTSIDE if area.place == OUTSIDE else area for area in (crossing.start, crossing.end)}


def _move(layout: Layout, crossing: Crossing, approach: Crossing | None, needs: Needs) -> Move:
    way, place = crossing.by, (crossing.by.id, crossing.start.storey_id, crossing.path[0])
    if isinstance(way, Lift):
        door = lift_door(layout, way, {crossing.start.storey_id, crossing.end.storey_id})
        return Move(crossing, lift_hurdles(layout, crossing, way, needs), Narrowing(door, *place) if door else None)
    if not isinstance(way, Gap):
        return Move(crossing, slope_hurdles(layout, crossing, way, needs), _ramp_narrowing(way))
    hurdles = gap_hurdles(layout, crossing, way, needs, bridged=approach is not None)
    hurdles += turn_hurdles(layout, crossing, way, needs)
    narrowing = Narrowing(clear_width(way), *place)
    if approach is None or not isinstance(slope := approach.by, Stair | Ramp):
        return Move(crossing, hurdles, narrowing)
    if (ramp := _ramp_narrowing(slope)) and ramp.width.least_m < narrowing.width.least_m:
        narrowing = ramp
    return Move(crossing, slope_hurdles(layout, approach, slope, needs) + hurdles, narrowing, slope)


def _ramp_narrowing(slope: Stair | Ramp) -> Narrowing | None:
    if isinstance(slope, Stair) or slope.width_m is None:
        return None
    return Narrowing(ClearWidth(slope.width_m, slope.width_m), slope.id, slope.storey_id, slope.path[0])
