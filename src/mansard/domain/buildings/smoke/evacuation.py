"""The race between people and smoke: each room on the way out must be left before it is lost."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import inf

from mansard.domain.buildings.escape.routes import Escape
from mansard.domain.buildings.layout import Link, middle
from mansard.domain.buildings.plan import Gap, Stair
from mansard.domain.buildings.smoke.tenability import Conditions
from mansard.domain.buildings.walking import Distances, Route

# Of the speed on the level.
_PACE_ON_STAIRS = 0.6


@dataclass(frozen=True)
class Getaway:
    """One room's way out, and the room on it that leaves the least time to spare."""

    route: Route
    out_s: float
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
        """By the shortest way, or by the shortest that avoids the fire where that leaves more time."""
        shortest = self.escape.ways_out()
        round_the_fire = self.escape.ways_out(lambda link: link.end != self.fire_room)
        found = {}
        for room_id, route in self.escape.routes.items():
            choices = [self._walk(room_id, route, shortest)]
            through_fire = any(link.end == self.fire_room for link in route.links)
            if through_fire and (detour := round_the_fire.farthest(room_id)):
                choices.append(self._walk(room_id, detour, round_the_fire))
            found[room_id] = max(choices, key=lambda getaway: getaway.spare_s)
        return found

    def _walk(self, room_id: str, route: Route, ways_out: Distances) -> Getaway:
        # Whoever is in the room with the fire needs no telling.
        start_s = self.alarm_s + (0 if room_id == self.fire_room else self.reaction_s)
        leaving = [(place, start_s + walk_s) for place, walk_s in self._leaving(route, ways_out)]
        stages = [
            Getaway(route, leaving[-1][1], place, leaves_s, self.conditions.untenable_s(place))
            for place, leaves_s in leaving
        ]
        return min(stages, key=lambda stage: stage.spare_s)

    def _leaving(self, route: Route, ways_out: Distances) -> Iterator[tuple[str, float]]:
        """Each room on the route, and how long one has walked on leaving it."""
        slowed_m = 0.0
        for link in route.links:
            if isinstance(link.by, Stair):
                slowed_m += self._stair_length(link) * (1 / _PACE_ON_STAIRS - 1)
            walked_m = max(route.length_m - self._remaining(link, ways_out), 0)
            yield link.start, (walked_m + slowed_m) / self.speed_m_s

    def _stair_length(self, link: Link) -> float:
        return next(one.length_m for one in self.escape.walkways.crossings.values() if one.by is link.by)

    def _remaining(self, link: Link, ways_out: Distances) -> float:
        if isinstance(link.by, Gap):
            return ways_out.distance(link.end, middle(link.by), link.by.storey_id) or 0
        crossings = self.escape.walkways.crossings.values()
        taken = next(one for one in crossings if one.by is link.by and one.end.place == link.end)
        return ways_out.distance(link.end, taken.path[-1], taken.end.storey_id) or 0
