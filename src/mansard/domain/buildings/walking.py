"""Shortest walking routes through a plan.

ways_out = Walkways(layout).towards([OUTSIDE], lambda link: not isinstance(link.by, Lift))
ways_out.farthest(room.id).length_m
"""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import dist, isinf
from typing import NamedTuple

import numpy as np
import shapely

from mansard.domain.buildings.crossings import Area, Crossing, Way, area_of, crossings_of, spread
from mansard.domain.buildings.floors import Array, Floor, Indices, as_point, kept_clear
from mansard.domain.buildings.layout import Layout, Link
from mansard.domain.buildings.plan import Gap, Lift, Point
from mansard.domain.buildings.results import Shape, Verdict

# The search for a room's farthest point: its corners, points along its walls, a grid, then ever finer grids.
_WALL_POINTS = 48
_GRID = np.stack(np.meshgrid(*[np.linspace(-1, 1, 7)] * 2), axis=-1).reshape(-1, 2)
_FINEST_M = 0.03
_SAME_POINT_M = 1e-6


class Spot(NamedTuple):
    room_id: str
    at: Point
    storey_id: str | None = None


class Leg(NamedTuple):
    storey_id: str
    points: list[Point]


@dataclass(frozen=True)
class Route:
    length_m: float
    legs: list[Leg]
    links: list[Link]

    @property
    def start(self) -> Point:
        return self.legs[0].points[0]

    def shapes(self, verdict: Verdict | None = None, label: str = "") -> list[Shape]:
        return [
            Shape(kind="route", storey_id=leg.storey_id, points=leg.points, verdict=verdict, label=label)
            for leg in self.legs
            if len(leg.points) > 1
        ]


class Walkways:
    """A plan's sightlines. Build it once, and ask it for as many goals as needed.

    With a margin, routes keep that far from the walls where a room allows it. Nobody walks across `outside` or
    `unenclosed`, whose shapes are not known. A stair counts with its length along the slope, and a lift with none.
    """

    def __init__(self, layout: Layout, margin_m: float = 0) -> None:
        self.layout = layout
        self.floors = {
            room.id: Floor(kept_clear(floor, margin_m)) for room in layout.plan.rooms if (floor := room.floor).area
        }
        self.areas: list[Area] = []
        self.points: list[Point] = []
        self.nodes: dict[Area, list[int]] = defaultdict(list)
        self.crossings: dict[tuple[int, int], Crossing] = {}
        for crossing in crossings_of(layout):
            for one in spread(crossing, margin_m) if crossing.start != crossing.end else ():
                start, end = self._add(one.start, one.path[0]), self._add(one.end, one.path[-1])
                self.crossings[start, end], self.crossings[end, start] = one, one.back()
        areas = dict.fromkeys([*self.nodes, *(area_of(layout, room_id) for room_id in self.floors)])
        self._sightlines = [self._join_up(area) for area in areas if area.place in self.floors]
        self._lengths = {pair: self._length(*pair) for pair in self.crossings}

    def towards(
        self, goals: Iterable[str | Spot | Way], usable: Callable[[Link], bool] = lambda link: True
    ) -> "Distances":
        """Ways to the nearest goal: a place such as `outside` or a room, a spot, or a door, stair, ramp or lift."""
        from mansard.domain.buildings.numerics import csr_array, dijkstra

        goals = list(goals)
        spots = [goal for goal in goals if isinstance(goal, Spot)]
        origin = len(self.points)
        ends = {node: 0.0 for goal in goals if not isinstance(goal, Spot) for node in self._nodes_at(goal)}
        last_steps: dict[int, Spot] = {}
        for spot in spots:
            for node, length in self._in_sight_of(spot):
                if length < ends.get(node, np.inf):
                    ends[node], last_steps[node] = length, spot
        # The search runs backwards from the goals, so each edge is turned round.
        edges = [
            (end, start, self._lengths[start, end]) for (start, end), one in self.crossings.items() if usable(one.link)
        ]
        edges += [(origin, node, length) for node, length in ends.items()]
        rows, columns, lengths = np.concatenate([np.reshape(edges, (-1, 3)), *self._sightlines]).T
        graph = csr_array((lengths, (rows.astype(np.int32), columns.astype(np.int32))), shape=(origin + 1, origin + 1))
        distances, onward = dijkstra(graph, indices=origin, return_predecessors=True)
        return Distances(self, distances, onward, spots, last_steps)

    def between(self, start: Spot, end: Spot, usable: Callable[[Link], bool] = lambda link: True) -> Route | None:
        return self.towards([end], usable).route(*start)

    def nearest(self, place: str, point: Point) -> Point:
        return as_point(self.floors[place].nearest(point)[0]) if place in self.floors else point

    def coordinates(self, nodes: list[int]) -> Array:
        return np.reshape([self.points[node] for node in nodes], (-1, 2))

    def _add(self, area: Area, point: Point) -> int:
        self.nodes[area].append(len(self.points))
        self.areas.append(area)
        self.points.append(self.nearest(area.place, point))
        return len(self.points) - 1

    def _join_up(self, area: Area) -> Array:
        floor = self.floors[area.place]
        for corner in floor.corners:
            self._add(area, as_point(corner))
        nodes = np.array(self.nodes[area], dtype=np.intp)
        one, other, lengths = floor.sightlines(self.coordinates(self.nodes[area]))
        forth = np.column_stack([nodes[one], nodes[other], lengths])
        return np.concatenate([forth, forth[:, [1, 0, 2]]])

    def _length(self, start: int, end: int) -> float:
        crossing = self.crossings[start, end]
        approaches = dist(self.points[start], crossing.path[0]) + dist(crossing.path[-1], self.points[end])
        return crossing.length_m + approaches

    def _nodes_at(self, goal: str | Way) -> list[int]:
        if isinstance(goal, str):
            return [end for (_, end), crossing in self.crossings.items() if crossing.end.place == goal]
        ends = [end for (_, end), crossing in self.crossings.items() if crossing.by is goal or crossing.by == goal]
        beyond = [end for end in ends if self.areas[end].place not in self.layout.rooms]
        return beyond or ends

    def _in_sight_of(self, spot: Spot) -> list[tuple[int, float]]:
        nodes = self.nodes.get(area_of(self.layout, spot.room_id, spot.storey_id), [])
        if spot.room_id not in self.floors:
            return []
        floor = self.floors[spot.room_id]
        points, at = self.coordinates(nodes), floor.nearest(spot.at)
        seen = floor.sees(points, np.broadcast_to(at, points.shape))
        lengths = np.linalg.norm(points - at, axis=1) + dist(at[0], spot.at)
        return [(node, float(length)) for node, length, clear in zip(nodes, lengths, seen, strict=True) if clear]


@dataclass(frozen=True)
class Distances:
    """How far it is from anywhere to the nearest goal."""

    walkways: Walkways
    _distances: Array
    _onward: Indices
    _spots: list[Spot]
    _last_steps: dict[int, Spot]

    def distance(self, room_id: str, at: Point, storey_id: str | None = None) -> float | None:
        route = self.route(room_id, at, storey_id)
        return route.length_m if route else None

    def lengths(self, room_id: str, points: Array, storey_id: str | None = None) -> Array:
        """From each of many points of one room; infinite where no usable way leads to a goal."""
        return self._search(area_of(self.walkways.layout, room_id, storey_id), points)[1]

    def route(self, room_id: str, at: Point, storey_id: str | None = None) -> Route | None:
        """From that point of that room; None if no usable way leads to a goal."""
        ways = self.walkways
        if room_id not in ways.floors:
            return None
        area = area_of(ways.layout, room_id, storey_id)
        [first], [length] = self._search(area, np.array([at]))
        if isinf(length):
            return None
        legs = [Leg(area.storey_id, [at, ways.nearest(room_id, at)])]
        links: list[Link] = []
        nodes = ways.nodes.get(area, [])
        if first >= len(nodes):
            spot: Spot | None = self._spots_in(area)[first - len(nodes)]
        else:
            spot = self._last_steps.get(self._follow(nodes[first], legs, links))
        if spot:
            legs[-1].points.extend([ways.nearest(spot.room_id, spot.at), spot.at])
        return Route(float(length), [Leg(leg.storey_id, _without_repeats(leg.points)) for leg in legs], links)

    def farthest(self, room_id: str, storey_id: str | None = None) -> Route | None:
        """The route from the point of the room that has the longest way to go."""
        if room_id not in self.walkways.floors:
            return None
        area = area_of(self.walkways.layout, room_id, storey_id)
        shape, floor = self.walkways.layout.rooms[room_id].floor, self.walkways.floors[room_id]
        low, high = np.reshape(shape.bounds, (2, 2))
        grid = (low + high) / 2 + _GRID * (high - low) / 2
        walls = shapely.get_coordinates(shape.segmentize(shape.length / _WALL_POINTS))
        points = np.concatenate([walls, grid[floor.holds(grid)]])
        reach = max(shape.length / _WALL_POINTS, float(max(high - low)) / 6)
        while True:
            _, lengths = self._search(area, points)
            if np.isinf(lengths).all():
                return None
            best = points[np.argmax(np.where(np.isinf(lengths), -1, lengths))]
            if reach < _FINEST_M:
                return self.route(room_id, as_point(best), storey_id)
            around = best + _GRID * reach
            points = np.concatenate([[best], around[shapely.intersects_xy(shape, *around.T)]])
            reach /= 3

    def _spots_in(self, area: Area) -> list[Spot]:
        return [spot for spot in self._spots if area_of(self.walkways.layout, spot.room_id, spot.storey_id) == area]

    def _search(self, area: Area, points: Array) -> tuple[Indices, Array]:
        """Each point's first stop, counting the area's nodes and then its goal spots, and its whole distance."""
        floor, nodes = self.walkways.floors[area.place], self.walkways.nodes.get(area, [])
        spots = np.reshape([spot.at for spot in self._spots_in(area)], (-1, 2))
        ends, starts = floor.nearest(spots), floor.nearest(points)
        stops = np.concatenate([self.walkways.coordinates(nodes), ends])
        costs = np.concatenate([self._distances[nodes], np.linalg.norm(ends - spots, axis=1)])
        first, lengths = floor.best_of(starts, stops, costs)
        return first, lengths + np.linalg.norm(starts - points, axis=1)

    def _follow(self, node: int, legs: list[Leg], links: list[Link]) -> int:
        """Write down the way from a node to its goal, and return its last node."""
        ways = self.walkways
        legs[-1].points.append(ways.points[node])
        while (onward := int(self._onward[node])) < len(ways.points):
            if crossing := ways.crossings.get((node, onward)):
                links.append(crossing.link)
                _draw(crossing, legs)
            legs[-1].points.append(ways.points[onward])
            node = onward
        return node


def _draw(crossing: Crossing, legs: list[Leg]) -> None:
    """A stair or ramp is drawn on the storey where it starts, whichever way it is walked."""
    way, path, storey_id = crossing.by, crossing.path, crossing.end.storey_id
    if storey_id == legs[-1].storey_id:
        legs[-1].points.extend(path)
    elif isinstance(way, Gap | Lift) or way.storey_id == storey_id:
        legs[-1].points.append(path[0])
        legs.append(Leg(storey_id, path[-1:] if isinstance(way, Lift) else list(path)))
    else:
        legs[-1].points.extend(path)
        legs.append(Leg(storey_id, path[-1:]))


def _without_repeats(points: list[Point]) -> list[Point]:
    kept = points[:1]
    for point in points[1:]:
        if dist(point, kept[-1]) > _SAME_POINT_M:
            kept.append(point)
    return kept
