"""Does the item get there, in which reading of the plan, and with how much to spare."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from math import ceil

from mansard.domain.buildings.crossings import Crossing
from mansard.domain.buildings.layout import middle
from mansard.domain.buildings.moving.items import Item, Pose
from mansard.domain.buildings.moving.jam import Jam, find_jam
from mansard.domain.buildings.moving.reading import BEST, BEST_ESTIMATES, WORST, Reading
from mansard.domain.buildings.moving.route import Route
from mansard.domain.buildings.moving.scope import Scope
from mansard.domain.buildings.moving.search import Leg, Search
from mansard.domain.buildings.moving.site import Site
from mansard.domain.buildings.moving.space import Space
from mansard.domain.buildings.plan import Gap, Lift
from mansard.domain.buildings.results import Verdict
from mansard.domain.buildings.walking import Walkways

# More room to spare than this is not measured.
PLENTY_M = 0.3
_CM = 0.01
_ROUNDING_M = 0.003


@dataclass(frozen=True)
class Attempt:
    site: Site
    search: Search
    legs: list[Leg] | None


@dataclass(frozen=True)
class Passage:
    """A route, how much longer and wider the item could be on it, and where it would then jam."""

    route: Route
    spare_m: float
    tightest: Jam | None


class Move:
    def __init__(self, scope: Scope, item: Item) -> None:
        self.scope = scope
        self.item = item
        self._spaces = cache(Space)
        self._in_reading = cache(lambda reading: self._attempt(scope, reading, item.poses))

    @cached_property
    def verdict(self) -> Verdict:
        if self._in_reading(WORST).legs:
            return "pass"
        if not self._in_reading(BEST).legs:
            return "fail"
        return "warn" if self._in_reading(BEST_ESTIMATES).legs else "unknown"

    @property
    def reading(self) -> Reading:
        """The least favourable one in which the item fits; the most favourable if it fits in none."""
        return {"pass": WORST, "warn": BEST_ESTIMATES}.get(self.verdict, BEST)

    @cached_property
    def jam(self) -> Jam | None:
        """Where it fails, or where it would if the open sizes turn out small."""
        jammed = {"fail": BEST, "unknown": BEST_ESTIMATES, "warn": WORST}.get(self.verdict)
        return self._jam_of(self._in_reading(jammed)) if jammed else None

    @cached_property
    def way_to_jam(self) -> Route | None:
        jam = self.jam
        if self.verdict != "fail" or not (jam and jam.last and jam.place):
            return None
        return Route.along(self._in_reading(BEST).search.legs_to(jam.last, jam.place.centre))

    @cached_property
    def passage(self) -> Passage | None:
        legs = self._in_reading(self.reading).legs
        if not legs:
            return None
        first = Route.along(legs)
        scope = self.scope.only(lambda crossing: _is_used(crossing, first))
        if scope.into_side_rooms:
            direct = replace(scope, into_side_rooms=[])
            if without_backing := self._attempt(direct, self.reading, first.poses).legs:
                scope, legs = direct, without_backing
        return self._grown(scope, Route.along(legs), legs)

    def _grown(self, scope: Scope, route: Route, legs: list[Leg]) -> Passage:
        """The item is grown until it jams. That finds the tightest spot, and a route that keeps clear of the walls."""
        most_m = min(self._narrowest(route)[0], PLENTY_M)
        if most_m <= _ROUNDING_M:
            return Passage(route, 0.0, self._narrowest(route)[1])
        jammed = self._attempt(scope, self.reading, route.poses, most_m - _ROUNDING_M)
        if jammed.legs:
            route = Route.along(jammed.legs)
            return Passage(route, most_m, self._narrowest(route)[1])
        fits_cm, jams_cm = 0, ceil((most_m - _ROUNDING_M) / _CM)
        while jams_cm - fits_cm > 1:
            spare_cm = (fits_cm + jams_cm) // 2
            attempt = self._attempt(scope, self.reading, route.poses, spare_cm * _CM)
            if attempt.legs:
                legs, fits_cm = attempt.legs, spare_cm
            else:
                jammed, jams_cm = attempt, spare_cm
        route, tightest = Route.along(legs), self._jam_of(jammed)
        return Passage(route, fits_cm * _CM, replace(tightest, place=route.nearest(tightest.storey_id, tightest.at)))

    def _attempt(self, scope: Scope, reading: Reading, poses: tuple[Pose, ...], spare_m: float = 0) -> Attempt:
        site = Site(scope, reading, poses)
        search = Search(site.course, poses, spare_m, self._spaces)
        return Attempt(site, search, search.run())

    def _jam_of(self, attempt: Attempt) -> Jam:
        return find_jam(attempt.site, attempt.search, self._walkways)

    @cached_property
    def _walkways(self) -> Walkways:
        return Walkways(self.scope.layout)

    def _narrowest(self, route: Route) -> tuple[float, Jam | None]:
        """The least that a gap on the route leaves to spare, and which gap that is."""
        passed = []
        for way, place in route.events(self.scope.gaps):
            if isinstance(way, Gap):
                spot = Jam(
                    "narrow", self.scope.layout.rooms[way.joins[0]], way.storey_id, middle(way), way, place=place
                )
                passed.append((self.reading.width_of(way) - place.pose.width_m, spot))
        return min(passed, key=lambda pair: round(pair[0], 3), default=(PLENTY_M, None))


def _is_used(crossing: Crossing, route: Route) -> bool:
    way = crossing.by
    if isinstance(way, Gap):
        return any(stage.touches(way) for stage in route.stages)
    ends = {crossing.start.storey_id, crossing.end.storey_id}
    ridden = [{hop.start.deck.id, hop.end.deck.id} for hop in route.rides if hop.by.id == way.id]
    # Steps within a storey are part of its floor, and may be crossed without a ride.
    return len(ends) == 1 or any(storeys == ends or not isinstance(way, Lift) for storeys in ridden)
