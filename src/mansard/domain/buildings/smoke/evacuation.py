"""The race between people and smoke: each room on the way out must be left before it is lost."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import inf

from mansard.domain.buildings.escape.routes import Escape
from mansard.domain.buildings.plan import Stair
from mansard.domain.buildings.smoke.from_plan import SETTINGS
from mansard.domain.buildings.smoke.tenability import Conditions
from mansard.domain.buildings.walking import Distances, Route

# Of the speed on the level.
_PACE_ON_STAIRS = 0.6


@dataclass(frozen=True)
class Getaway:
    """One room's way out, and the room on it that leaves the least time to spare."""

    route: Route
    out_s: float
    narrow: bool
    tightest: str
    leaves_s: float
    lost_s: int | None

    @property
    def spare_s(self) -> float:
        return inf if self.lost_s is None else self.lost_s - self.leaves_s


@dataclass(frozen=True)
class Evacuation:
    escape: Escape
    conditions: Conditions
    fire_room: str
    alarm_s: float
    reaction_s: float
    speed_m_s: float

    def getaways(self) -> dict[str, Getaway]:
        """By the shortest way, or round the fire or to another exit where that leaves more time."""
        round_the_fire = self.escape.ways_out(lambda link: link.end != self.fire_room)
        found = {}
        for room_id, route in self.escape.routes.items():
            choices = [self._walk(room_id, route, self.escape.shortest)]
            through_fire = any(link.end == self.fire_room for link in route.links)
            if choices[0].spare_s < 0:
                choices += self._other_exits(room_id)
            if through_fire and (detour := round_the_fire.farthest(room_id)):
                choices.append(self._walk(room_id, detour, round_the_fire))
            found[room_id] = max(choices, key=lambda getaway: getaway.spare_s)
        return found

    def _other_exits(self, room_id: str) -> list[Getaway]:
        start = self.escape.routes[room_id].start
        routes = [(ways_out.route(room_id, start), ways_out) for ways_out in self._by_exit]
        return [self._walk(room_id, route, ways_out) for route, ways_out in routes if route]

    @cached_property
    def _in_sight(self) -> set[str]:
        """Whoever can see the fire needs no telling: in its room, or in one that is open to it."""
        passages = self.escape.layout.plan.passages
        return {self.fire_room, *(place for gap in passages if self.fire_room in gap.joins for place in gap.joins)}

    @cached_property
    def _by_exit(self) -> list[Distances]:
        escape = self.escape
        return [escape.walkways.towards([way.by], escape.on_foot) for way in escape.exits]

    def _walk(self, room_id: str, route: Route, ways_out: Distances) -> Getaway:
        start_s = self.alarm_s + (0 if room_id in self._in_sight else self.reaction_s)
        leaving = [(place, start_s + walk_s) for place, walk_s in self._leaving(route, ways_out)]
        stages = [(place, leaves_s, self.conditions.untenable_s(place)) for place, leaves_s in leaving]
        safety_factor = SETTINGS["escape"]["safety_factor"]
        narrow = any(lost_s is not None and lost_s < safety_factor * leaves_s for _, leaves_s, lost_s in stages)
        candidates = [Getaway(route, leaving[-1][1], narrow, *stage) for stage in stages]
        return min(candidates, key=lambda getaway: getaway.spare_s)

    def _leaving(self, route: Route, ways_out: Distances) -> Iterator[tuple[str, float]]:
        """Each room on the route, and how long one has walked on leaving it."""
        slowed_m = 0.0
        for link in route.links:
            if isinstance(link.by, Stair):
                slowed_m += self.escape.crossing_of(link).length_m * (1 / _PACE_ON_STAIRS - 1)
            walked_m = max(route.length_m - self.escape.remaining(link, ways_out), 0)
            yield link.start, (walked_m + slowed_m) / self.speed_m_s
