"""Shortest ways across one floor. They bend only at the corners that jut into it."""

from functools import cached_property

import numpy as np
import shapely
from numpy.typing import ArrayLike, NDArray
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Point

Array = NDArray[np.float64]
Indices = NDArray[np.intp]

# A line that runs along a wall must not count as crossing it, whatever the rounding.
_SLACK_M = 1e-4
_SLIVER_M2 = 0.01


def as_point(row: Array) -> Point:
    return float(row[0]), float(row[1])


def kept_clear(shape: BaseGeometry, margin_m: float) -> BaseGeometry:
    """The floor that far from the walls, or half as far, or all of it: whichever first loses no part of the room."""
    for margin in (margin_m, margin_m / 2) if margin_m else ():
        core = shape.buffer(-margin, join_style="mitre")
        lost = shape.area - core.buffer(margin, join_style="mitre").area
        if not core.is_empty and lost < _SLIVER_M2 and len(shapely.get_parts(core)) == len(shapely.get_parts(shape)):
            return core
    return shape


class Floor:
    def __init__(self, shape: BaseGeometry) -> None:
        self.shape = shape.simplify(_SLACK_M / 10)
        self._loose = self.shape.buffer(_SLACK_M, join_style="mitre")
        shapely.prepare(self._loose)
        self._convex = self.shape.convex_hull.area - self.shape.area < _SLACK_M**2

    @cached_property
    def corners(self) -> Array:
        found = [np.empty((0, 2))]
        for ring in shapely.get_rings(shapely.get_parts(shapely.orient_polygons(self.shape))):
            points = shapely.get_coordinates(ring)[:-1]
            before, after = points - np.roll(points, 1, axis=0), np.roll(points, -1, axis=0) - points
            found.append(points[before[:, 0] * after[:, 1] < before[:, 1] * after[:, 0]])
        return np.concatenate(found)

    def holds(self, points: Array) -> NDArray[np.bool_]:
        return np.asarray(shapely.intersects_xy(self._loose, points[:, 0], points[:, 1]))

    def nearest(self, points: ArrayLike) -> Array:
        """Each point itself, or the closest one on the floor."""
        moved = np.array(points, dtype=float).reshape(-1, 2)
        off = ~self.holds(moved)
        if off.any():
            moved[off] = shapely.get_coordinates(shapely.shortest_line(self.shape, shapely.points(moved[off])))[::2]
        return moved

    def sees(self, starts: Array, ends: Array) -> NDArray[np.bool_]:
        if self._convex or not len(starts):
            return np.ones(len(starts), dtype=bool)
        lines = shapely.linestrings(np.stack([starts, ends], axis=1))
        return np.asarray(shapely.covers(self._loose, lines) | (starts == ends).all(axis=1))

    def sightlines(self, points: Array) -> tuple[Indices, Indices, Array]:
        """The pairs of points that see each other, and how far apart they are."""
        one, other = np.triu_indices(len(points), 1)
        seen = self.sees(points[one], points[other])
        one, other = one[seen], other[seen]
        return one, other, np.linalg.norm(points[one] - points[other], axis=1)

    def best_of(self, points: Array, goals: Array, costs: Array) -> tuple[Indices, Array]:
        """For each point, the goal in sight with the least distance plus cost, and that sum; infinite with none."""
        from mansard.domain.buildings.numerics import cdist

        sums = cdist(points, goals) + costs
        chosen, least = np.zeros(len(points), dtype=np.intp), np.full(len(points), np.inf)
        waiting = np.arange(len(points))
        # Sight is the costly test, and the cheapest goal is mostly in sight.
        for ranked in np.argsort(sums, axis=1).T:
            waiting = waiting[np.isfinite(sums[waiting, ranked[waiting]])]
            if not len(waiting):
                break
            seen = self.sees(points[waiting], goals[ranked[waiting]])
            done, waiting = waiting[seen], waiting[~seen]
            chosen[done], least[done] = ranked[done], sums[done, ranked[done]]
        return chosen, least

    def path(self, start: Point, end: Point) -> list[Point] | None:
        """The shortest, between the nearest points on the floor. None if they lie on separate pieces of it."""
        ends = self.nearest([start, end])
        if self.sees(ends[:1], ends[1:])[0]:
            return [as_point(ends[0]), as_point(ends[1])]
        distances, onward = self._between_corners
        out, back = (self._to_corners(point) for point in ends)
        sums = out[:, None] + distances + back
        if not np.isfinite(sums).any():
            return None
        first, last = np.unravel_index(np.argmin(sums), sums.shape)
        visited = [first]
        while visited[-1] != last:
            visited.append(onward[last, visited[-1]])
        return [as_point(point) for point in (ends[0], *self.corners[visited], ends[1])]

    def _to_corners(self, point: Array) -> Array:
        seen = self.sees(self.corners, np.broadcast_to(point, self.corners.shape))
        return np.where(seen, np.linalg.norm(self.corners - point, axis=1), np.inf)

    @cached_property
    def _between_corners(self) -> tuple[Array, Indices]:
        from mansard.domain.buildings.numerics import csr_array, shortest_path

        one, other, lengths = self.sightlines(self.corners)
        graph = csr_array((lengths, (one.astype(np.int32), other.astype(np.int32))), shape=(len(self.corners),) * 2)
        distances, onward = shortest_path(graph, directed=False, return_predecessors=True)
        return distances, onward
