"""Which doors are exits, how far each room is from one, and where there is no other way."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from math import dist

from mansard.domain.buildings.crossings import Area, Crossing, Way, crossings_of
from mansard.domain.buildings.escape.rules import fire_rules
from mansard.domain.buildings.ground import ground_storey
from mansard.domain.buildings.layout import Layout, Link
from mansard.domain.buildings.plan import OUTSIDE, Door, Gap, Lift, Room
from mansard.domain.buildings.walking import Distances, Route, Walkways


class Escape:
    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.walkways = Walkways(layout)
        self._rules = fire_rules("exits")
        self._ground_m = ground_storey(layout).elevation_m
        self._reached: dict[str | Area, set[Area]] = {}
        at_ground = [gap for gap in layout.exits if self._reaches_the_ground(gap)]
        # A plan of one upper flat has its only exit up there.
        self.exit_doors = at_ground or layout.exits
        self.balcony_doors = [gap for gap in layout.exits if gap not in self.exit_doors]
        self._no_exits = {gap.id for gap in self.balcony_doors}

    def on_foot(self, link: Link) -> bool:
        return not isinstance(link.by, Lift) and link.by.id not in self._no_exits

    def ways_out(self, usable: Callable[[Link], bool] = lambda link: True) -> Distances:
        return self.walkways.towards([OUTSIDE], lambda link: self.on_foot(link) and usable(link))

    def height_of(self, storey_id: str) -> float:
        return self.layout.storeys[storey_id].elevation_m - self._ground_m

    @cached_property
    def rooms(self) -> list[Room]:
        return [room for room in self.layout.occupied if room.id in self.walkways.floors]

    @cached_property
    def routes(self) -> dict[str, Route]:
        """From the farthest point of each room that has a way out."""
        return {room.id: route for room in self.rooms if (route := self.shortest.farthest(room.id))}

    @cached_property
    def shortest(self) -> Distances:
        return self.ways_out()

    def crossing_of(self, link: Link) -> Crossing:
        crossing = self._by_way[link.by.id]
        if link.start == link.end:
            # A flight inside a stairwell is walked towards the ground.
            climbs = self.height_of(crossing.start.storey_id) < 0
            return crossing if climbs else crossing.back()
        return crossing if crossing.end.place == link.end else crossing.back()

    def remaining(self, link: Link, ways_out: Distances) -> float:
        """How far it is to go after a door or stair."""
        crossing = self.crossing_of(link)
        return ways_out.distance(crossing.end.place, crossing.path[-1], crossing.end.storey_id) or 0

    @cached_property
    def exits(self) -> list[Crossing]:
        """Doors and outside stairs. Doors that stand side by side are one exit."""
        return [crossing for leaving in self._leaving.values() for crossing in leaving if crossing.end.place == OUTSIDE]

    def onward(self, area: Area) -> list[Crossing]:
        """The ways from an area that lead outside without coming back to it."""
        still_out = self._reached_without(area)
        return [crossing for crossing in self._leaving.get(area, []) if crossing.end in still_out]

    def last_shared(self, room: Room) -> Link | None:
        """The last door or stair that every way out of the room goes through."""
        area = Area(room.id, room.storey_id)
        links = reversed(self.routes[room.id].links)
        return next((link for link in links if area not in self._reached_without(self._stands_for(link.by))), None)

    def _reaches_the_ground(self, gap: Gap) -> bool:
        if isinstance(gap, Door) and gap.entrance:
            return True
        return bool(self.height_of(gap.storey_id) <= self._rules["highest_m"])

    def _stands_for(self, way: Way) -> str:
        return self._beside.get(way.id, way.id)

    @cached_property
    def _crossings(self) -> list[Crossing]:
        return [one for one in crossings_of(self.layout) if self.on_foot(one.link) and one.start != one.end]

    @cached_property
    def _by_way(self) -> dict[str, Crossing]:
        return {crossing.by.id: crossing for crossing in self._crossings}

    @cached_property
    def _beside(self) -> dict[str, str]:
        """For a door that stands next to another between the same two places, that other door."""
        firsts: dict[frozenset[Area], list[Crossing]] = defaultdict(list)
        beside = {}
        for crossing in self._crossings:
            others = firsts[frozenset((crossing.start, crossing.end))]
            near = [other for other in others if dist(other.path[0], crossing.path[0]) < self._rules["apart_m"]]
            if near:
                beside[crossing.by.id] = near[0].by.id
            else:
                others.append(crossing)
        return beside

    @cached_property
    def _leaving(self) -> dict[Area, list[Crossing]]:
        leaving = defaultdict(list)
        for crossing in self._crossings:
            if crossing.by.id not in self._beside:
                leaving[crossing.start].append(crossing)
                leaving[crossing.end].append(crossing.back())
        return dict(leaving)

    def _reached_without(self, blocked: str | Area) -> set[Area]:
        """The areas that keep a way out when one way, by its id, or one area is blocked."""
        if blocked not in self._reached:
            reached = {area for area in self._leaving if area.place == OUTSIDE}
            waiting = list(reached)
            while waiting:
                for crossing in self._leaving[waiting.pop()]:
                    area = crossing.end
                    if (
                        area not in reached
                        and area.place in self.layout.rooms
                        and blocked not in (area, crossing.by.id)
                    ):
                        reached.add(area)
                        waiting.append(area)
            self._reached[blocked] = reached
        return self._reached[blocked]
