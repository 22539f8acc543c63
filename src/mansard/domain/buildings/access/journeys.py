"""The best way for a wheelchair to each room: the fewest barriers, then the fewest doubts, the widest, the shortest."""

from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache
from math import dist, inf
from operator import le
from typing import NamedTuple

from mansard.domain.buildings.access.clearance import Clearance
from mansard.domain.buildings.access.hurdles import Hurdle, width_hurdles
from mansard.domain.buildings.access.moves import Move, Narrowing, moves_of
from mansard.domain.buildings.access.needs import Needs
from mansard.domain.buildings.access.space import Fit, largest_circle, open_floor
from mansard.domain.buildings.crossings import Area, area_of
from mansard.domain.buildings.doors import ClearWidth
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import Point, RoomKind, Stair
from mansard.domain.buildings.results import Verdict, worst

# Wider than this, nothing narrows a way.
_AMPLE_M = 3.0
_DOUBT = {"pass": 0, "warn": 1, "unknown": 2, "fail": 0}
# The largest circle is found to a millimetre; a way to it must not count as narrower for that.
_UNDER_THE_ROOM_M = 0.02
_SLIT_M = 0.3


class Cost(NamedTuple):
    """Less is better in each, and the earlier counts first."""

    level_barriers: int = 0
    barriers: int = 0
    doubt: int = 0
    narrowness: float = -_AMPLE_M
    length_m: float = 0


_NO_COST = Cost()


@dataclass(frozen=True, eq=False)
class Journey:
    """A way as far as a point. Its last stage crosses the previous area and, unless it ends there, makes a move."""

    area: Area
    at: Point
    cost: Cost = _NO_COST
    previous: "Journey | None" = None
    move: Move | None = None
    across_m: float | None = None
    met: tuple[Hurdle, ...] = ()

    @property
    def stages(self) -> list["Journey"]:
        return [*self.previous.stages, self] if self.previous else []

    @property
    def hurdles(self) -> list[Hurdle]:
        return list(dict.fromkeys(hurdle for stage in self.stages for hurdle in stage.met))

    @property
    def verdict(self) -> Verdict:
        return worst(["pass", *(hurdle.verdict for hurdle in self.hurdles)])

    @property
    def crossed_to(self) -> Point:
        return self.move.crossing.path[0] if self.move else self.at


class Journeys:
    def __init__(self, layout: Layout, needs: Needs) -> None:
        self.layout = layout
        self.needs = needs
        self.moves = moves_of(layout, needs)
        self.clearance = cache(lambda area: Clearance(open_floor(layout, *area)))
        self._middle = cache(self._find_middle)
        self._pinch = cache(self._find_pinch)

    def from_outside(self, ways_in: Iterable[Move], room_ids: Iterable[str]) -> dict[str, Journey]:
        starts = [self._extend(Journey(move.crossing.start, move.crossing.path[0]), move) for move in ways_in]
        return self._best(starts, room_ids)

    def from_room(self, room_id: str, room_ids: Iterable[str]) -> dict[str, Journey]:
        area = area_of(self.layout, room_id)
        return self._best([Journey(area, self._middle(area).centre)] if self._has_floor(area) else [], room_ids)

    def hurdles(self, journey: Journey) -> list[Hurdle]:
        """With each pinch at its true place, which the search does not stop to find."""
        found = []
        for stage in journey.stages:
            for hurdle in stage.met:
                pinched = hurdle.code.startswith("corridor") and self._pinch(stage)
                found.append(replace(hurdle, at=pinched.at) if pinched else hurdle)
        return list(dict.fromkeys(found))

    def narrowest(self, journey: Journey) -> Narrowing | None:
        """The first of the narrowest points."""
        for stage in journey.stages:
            if stage.across_m is not None and -stage.across_m >= journey.cost.narrowness:
                return self._pinch(stage)
            if stage.move and -round(stage.move.width_m, 3) >= journey.cost.narrowness:
                return stage.move.narrowing
        return None

    def path_across(self, stage: Journey) -> list[Point]:
        """Over the floor of the area that a stage crosses, with room for the chair on both sides where there is any."""
        before = stage.previous
        if before is None or not self._has_floor(before.area):
            return []
        width = min(stage.across_m or inf, self.needs.corridor.wanted_m)
        return self.clearance(before.area).path(before.at, stage.crossed_to, width) or []

    def _best(self, starts: list[Journey], room_ids: Iterable[str]) -> dict[str, Journey]:
        arrivals = self._search(starts)
        return {
            room_id: min(map(self._settle, arrivals[room_id]), key=lambda journey: journey.cost)
            for room_id in room_ids
            if arrivals[room_id]
        }

    def _search(self, starts: list[Journey]) -> dict[str, list[Journey]]:
        """Each move keeps every journey that no other beats on all counts, since a later door can even out a lead."""
        kept: dict[Move | None, list[Journey]] = defaultdict(list)
        waiting: deque[Journey] = deque()

        def offer(journey: Journey) -> None:
            rivals = kept[journey.move]
            if not any(all(map(le, rival.cost, journey.cost)) for rival in rivals):
                rivals[:] = [rival for rival in rivals if not all(map(le, journey.cost, rival.cost))] + [journey]
                waiting.append(journey)

        for start in starts:
            offer(start)
        while waiting:
            if (journey := waiting.popleft()) in kept[journey.move]:
                for move in self._onward(journey):
                    offer(self._extend(journey, move))
        arrivals = defaultdict(list)
        for journeys in kept.values():
            for journey in journeys:
                arrivals[journey.area.place].append(journey)
        return arrivals

    def _onward(self, journey: Journey) -> Iterator[Move]:
        came_by = journey.move.crossing.by if journey.move else None
        for move in self.moves.get(journey.area, []):
            if move.crossing.end.place in self.layout.rooms and move.crossing.by is not came_by:
                yield move

    def _extend(self, journey: Journey, move: Move) -> Journey:
        crossing = move.crossing
        by_stairs = any(isinstance(one.crossing.by, Stair) for one in (move, journey.move) if one)
        across = None if by_stairs else self._across(journey, crossing.path[0], _AMPLE_M if journey.move else None)
        met = (*self._corridor_hurdles(journey, across), *move.hurdles)
        length = dist(journey.at, crossing.path[0]) + crossing.length_m
        cost = _added(journey.cost, met, min(move.width_m, inf if across is None else across), length)
        return Journey(crossing.end, crossing.path[-1], cost, journey, move, across, met)

    def _settle(self, journey: Journey) -> Journey:
        """On to the roomiest spot of the room."""
        if not self._has_floor(journey.area):
            return journey
        middle = self._middle(journey.area).centre
        by_stairs = journey.move is not None and isinstance(journey.move.crossing.by, Stair)
        across = None if by_stairs else self._across(journey, middle, None)
        # A hall's narrows count for the rooms beyond them, and what lies beyond a mere slit is no part of a room.
        if across is not None and (across < _SLIT_M or self.layout.rooms[journey.area.place].kind is RoomKind.HALL):
            return journey
        met = tuple(self._corridor_hurdles(journey, across))
        cost = _added(journey.cost, met, inf if across is None else across, dist(journey.at, middle))
        return Journey(journey.area, middle, cost, journey, None, across, met)

    def _across(self, journey: Journey, end: Point, up_to_m: float | None) -> float | None:
        """The width of the way across, where it matters. A room that one starts or ends in is not too narrow itself."""
        if not self._has_floor(journey.area):
            return None
        if up_to_m is None:
            up_to_m = self._middle(journey.area).size_m - _UNDER_THE_ROOM_M
        matters = max(-journey.cost.narrowness, self.needs.corridor.wanted_m)
        return self.clearance(journey.area).width(journey.at, end, min(up_to_m, matters)) if up_to_m > 0 else None

    def _corridor_hurdles(self, journey: Journey, width_m: float | None) -> list[Hurdle]:
        if width_m is None:
            return []
        width = ClearWidth(width_m, width_m)
        return width_hurdles("corridor", *journey.area, journey.at, width, self.needs.corridor)

    def _find_pinch(self, stage: Journey) -> Narrowing | None:
        before, width = stage.previous, stage.across_m
        if before is None or width is None:
            return None
        at = self.clearance(before.area).pinch(before.at, stage.crossed_to, width)
        return Narrowing(ClearWidth(width, width), *before.area, at)

    def _has_floor(self, area: Area) -> bool:
        return area.place in self.layout.rooms and not self.clearance(area).floor.shape.is_empty

    def _find_middle(self, area: Area) -> Fit:
        free, own = self.clearance(area).floor.shape, self.layout.rooms[area.place].floor
        floor = (free & own).buffer(0) or own
        return largest_circle(floor, floor)


def _added(cost: Cost, met: tuple[Hurdle, ...], width_m: float, length_m: float) -> Cost:
    barriers = [hurdle for hurdle in met if hurdle.verdict == "fail"]
    return Cost(
        level_barriers=cost.level_barriers + sum(hurdle.kind == "level" for hurdle in barriers),
        barriers=cost.barriers + len(barriers),
        doubt=max([cost.doubt, *(_DOUBT[hurdle.verdict] for hurdle in met)]),
        narrowness=max(cost.narrowness, -round(width_m, 3)),
        length_m=round(cost.length_m + length_m, 3),
    )
