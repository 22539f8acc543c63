"""A route, drawn on the plan."""

from itertools import pairwise
from math import ceil, dist, radians

from mansard.domain.buildings.moving.rides import is_drawn
from mansard.domain.buildings.moving.route import Place, Route, Stage
from mansard.domain.buildings.moving.space import swing_between
from mansard.domain.buildings.plan import Lift
from mansard.domain.buildings.results import Shape, Verdict

# An outline is drawn each time the item has cleared the last one, or has turned this far.
_TURNED = radians(28)
_GAP_M = 0.6
_STEP_M = 0.2


def outline_of(place: Place, verdict: Verdict | None = None) -> Shape:
    points = list(place.outline.exterior.coords[:-1])
    return Shape(kind="area", storey_id=place.storey_id, points=points, verdict=verdict)


def shapes_of(route: Route, verdict: Verdict) -> list[Shape]:
    shapes = []
    for stage in route.stages:
        way = stage.after.by if stage.after else None
        if way and not isinstance(way, Lift) and is_drawn(way):
            shapes.append(Shape(kind="route", storey_id=way.storey_id, points=way.path, verdict=verdict))
        if len(stage.points) > 1:
            shapes.append(Shape(kind="route", storey_id=stage.storey_id, points=stage.points, verdict=verdict))
        shapes += map(outline_of, _worth_drawing(stage))
    return shapes


def _worth_drawing(stage: Stage) -> list[Place]:
    drawn = stage.places[:1]
    for one, other in pairwise(stage.places):
        for place in _slide(one, other):
            last = drawn[-1]
            if (
                place.pose != last.pose
                or abs(swing_between(last.angle, place.angle)) >= _TURNED
                or dist(last.centre, place.centre) >= place.pose.length_m + _GAP_M
            ):
                drawn.append(place)
    return drawn if drawn[-1] == stage.places[-1] else [*drawn, stage.places[-1]]


def _slide(start: Place, end: Place) -> list[Place]:
    """The places on a straight slide, without its start."""
    steps = ceil(dist(start.centre, end.centre) / _STEP_M) if start.angle == end.angle else 1
    (x1, y1), (x2, y2) = start.centre, end.centre
    centres = [(x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps) for step in range(1, steps)]
    return [*(Place(end.storey_id, centre, end.angle, end.pose) for centre in centres), end]
