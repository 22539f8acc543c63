"""Journeys as lines on the plan."""

from collections.abc import Iterable
from math import dist

from mansard.domain.buildings.access.journeys import Journey, Journeys
from mansard.domain.buildings.plan import OUTSIDE, Gap, Lift, Point
from mansard.domain.buildings.results import Shape, Verdict


def route_shapes(journeys: Journeys, arrivals: Iterable[Journey]) -> list[Shape]:
    """What several journeys share is drawn once. A line fails from its first barrier on."""
    shapes: list[Shape] = []
    drawn: set[Journey] = set()
    for arrival in arrivals:
        lines: list[tuple[str, Verdict, list[Point]]] = []
        for stage in arrival.stages:
            if stage in drawn or stage.previous is None:
                continue
            drawn.add(stage)
            for storey_id, verdict, points in _pieces(journeys, stage.previous, stage):
                if lines and lines[-1][:2] == (storey_id, verdict) and lines[-1][2][-1] == points[0]:
                    lines[-1][2].extend(points)
                else:
                    lines.append((storey_id, verdict, points))
        for storey_id, verdict, points in lines:
            distinct = [point for index, point in enumerate(points) if not index or dist(point, points[index - 1])]
            if len(distinct) > 1:
                shapes.append(Shape(kind="route", storey_id=storey_id, points=distinct, verdict=verdict))
    return shapes


def _pieces(journeys: Journeys, before: Journey, stage: Journey) -> list[tuple[str, Verdict, list[Point]]]:
    pieces = []
    if across := journeys.path_across(stage):
        pieces.append((before.area.storey_id, _colour(before), [before.at, *across, stage.crossed_to]))
    if move := stage.move:
        way = move.crossing.by
        if move.approach and before.area.place == OUTSIDE:
            path = move.approach.path
            inwards = path if dist(path[-1], stage.at) <= dist(path[0], stage.at) else path[::-1]
            pieces.append((stage.area.storey_id, _colour(stage), [*inwards, stage.at]))
        elif not isinstance(way, Gap | Lift):
            pieces.append((way.storey_id, _colour(stage), list(move.crossing.path)))
    return pieces


def _colour(journey: Journey) -> Verdict:
    return "fail" if journey.cost.barriers else journey.verdict
