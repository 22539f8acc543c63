"""A found route, as the places that the item passes through."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from math import dist
from typing import NamedTuple

import shapely
from shapely import LineString, Polygon

from mansard.domain.buildings.crossings import Way
from mansard.domain.buildings.floors import Floor
from mansard.domain.buildings.moving.course import Hop
from mansard.domain.buildings.moving.items import Pose
from mansard.domain.buildings.moving.search import Leg
from mansard.domain.buildings.moving.site import OUTDOORS
from mansard.domain.buildings.moving.space import corners
from mansard.domain.buildings.plan import Gap, Point


@dataclass(frozen=True)
class Place:
    """The item at one moment."""

    storey_id: str
    centre: Point
    angle: float
    pose: Pose

    @cached_property
    def outline(self) -> Polygon:
        return Polygon(corners(self.pose.length_m, self.pose.width_m, self.angle) + self.centre)


class Event(NamedTuple):
    """The item's centre goes through a gap, it comes off a stair or lift, or, with no way, it has been tipped."""

    way: Way | None
    place: Place


@dataclass(frozen=True)
class Stage:
    """What happens on one storey. From each place to the next the item slides and turns evenly, or is tipped."""

    after: Hop | None
    places: list[Place]

    @property
    def storey_id(self) -> str:
        return self.places[0].storey_id

    @property
    def points(self) -> list[Point]:
        return [point for point, _ in groupby(place.centre for place in self.places)]

    def touches(self, gap: Gap) -> bool:
        return gap.storey_id == self.storey_id and bool(shapely.intersects(self._sweeps, LineString(gap.line)).any())

    def events(self, gaps: list[Gap]) -> Iterator[Event]:
        if self.after:
            yield Event(self.after.by, self.places[0])
        lines = [(gap, LineString(gap.line)) for gap in gaps if gap.storey_id == self.storey_id]
        for one, other in pairwise(self.places):
            if one.pose != other.pose:
                yield Event(None, other)
            step = LineString([one.centre, other.centre])
            crossed = [(gap, step.intersection(line).centroid) for gap, line in lines if step.intersects(line)]
            for gap, point in sorted(crossed, key=lambda pair: step.project(pair[1])):
                yield Event(gap, replace(one, centre=(point.x, point.y)))

    @cached_property
    def _sweeps(self) -> list[shapely.Geometry]:
        pairs = pairwise([*self.places, self.places[-1]])
        return [shapely.MultiPolygon([one.outline, other.outline]).convex_hull for one, other in pairs]


@dataclass(frozen=True)
class Route:
    stages: list[Stage]

    @classmethod
    def along(cls, legs: list[Leg]) -> "Route":
        stages: list[Stage] = []
        for leg in legs:
            if leg.state.deck.id == OUTDOORS:
                continue
            if leg.after or not stages:
                stages.append(Stage(leg.after, []))
            points = [leg.start] if leg.start == leg.end else Floor(leg.piece).path(leg.start, leg.end) or []
            stages[-1].places.extend(Place(leg.state.deck.id, at, leg.state.angle, leg.state.pose) for at in points)
        return cls(stages)

    @property
    def places(self) -> list[Place]:
        return [place for stage in self.stages for place in stage.places]

    @property
    def poses(self) -> tuple[Pose, ...]:
        return tuple(dict.fromkeys(place.pose for place in self.places))

    @property
    def rides(self) -> list[Hop]:
        return [stage.after for stage in self.stages if stage.after]

    @property
    def level_length_m(self) -> float:
        return float(sum(dist(*step) for stage in self.stages for step in pairwise(stage.points)))

    def nearest(self, storey_id: str, point: Point) -> Place | None:
        """The item as it comes closest to that point."""
        places = []
        for stage in self.stages:
            for one, other in pairwise(stage.places if stage.storey_id == storey_id else []):
                x, y = shapely.shortest_line(LineString([one.centre, other.centre]), shapely.Point(point)).coords[0]
                places.append(replace(one, centre=(x, y)))
        return min(places, key=lambda place: dist(place.centre, point), default=None)

    def events(self, gaps: list[Gap]) -> list[Event]:
        """In order. While it is turned in a doorway the centre may cross it more than once, which counts as one."""
        events = (event for stage in self.stages for event in stage.events(gaps))
        return [next(alike) for _, alike in groupby(events, lambda event: (event.way, event.place.pose))]
