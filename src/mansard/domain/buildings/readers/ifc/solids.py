"""Triangle meshes, and what they look like from above."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Self

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Outline, Point

Array = NDArray[np.float64]

_GRID_M = 1e-4
_SEAM_M = 0.002
_SLIVER_M2 = 1e-8
# The upward part of a face's unit normal, above which the face is level.
LEVEL = 0.99995


@dataclass(frozen=True, eq=False)
class Solid:
    triangles: Array  # by triangle, corner and axis

    @classmethod
    def joined(cls, solids: Iterable[Self]) -> Self | None:
        meshes = [solid.triangles for solid in solids]
        return cls(np.concatenate(meshes)) if meshes else None

    @cached_property
    def low(self) -> float:
        return float(self.triangles[..., 2].min())

    @cached_property
    def high(self) -> float:
        return float(self.triangles[..., 2].max())

    @cached_property
    def outline(self) -> BaseGeometry:
        return shadow(self.triangles)

    @cached_property
    def hull(self) -> BaseGeometry:
        return shapely.MultiPoint(np.unique(self.triangles[..., :2].reshape(-1, 2), axis=0)).convex_hull

    @cached_property
    def normals(self) -> Array:
        """Of unit length, and outward even where the file winds its faces the wrong way."""
        first, second, third = (self.triangles - self.triangles.mean(axis=(0, 1))).transpose(1, 0, 2)
        normals = np.cross(second - first, third - first)
        if (first * normals).sum() < -_SLIVER_M2:
            normals = -normals
        unit: Array = normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), _SLIVER_M2)
        return unit

    @cached_property
    def tops(self) -> list[tuple[float, BaseGeometry]]:
        """The level faces that look up, with their heights, from the lowest."""
        faces = self.triangles[self.normals[:, 2] > LEVEL]
        levels = faces[:, 0, 2].round(3)
        return [(float(level), shadow(faces[levels == level])) for level in np.unique(levels)]

    def above(self, level: float) -> BaseGeometry:
        """Where some of it is higher than the level."""
        return _beyond(self.triangles, self.triangles[..., 2] - level)

    def below(self, level: float) -> BaseGeometry:
        return _beyond(self.triangles, level - self.triangles[..., 2])

    def section(self, level: float) -> BaseGeometry:
        heights = self.triangles[..., 2] - level
        cut = (heights > 0).any(axis=1) & (heights <= 0).any(axis=1)
        if not cut.any():
            return Polygon()
        corners, heights = self.triangles[cut, :, :2], heights[cut]
        following, next_heights = np.roll(corners, -1, axis=1), np.roll(heights, -1, axis=1)
        crosses = (heights > 0) != (next_heights > 0)
        share = heights[crosses] / (heights[crosses] - next_heights[crosses])
        ends = corners[crosses] + share[:, None] * (following[crosses] - corners[crosses])
        edges = shapely.union_all(shapely.linestrings(ends.reshape(-1, 2, 2)), grid_size=_GRID_M)
        # The edges count too, since a mesh that is not closed encloses nothing.
        rim = edges.buffer(_SEAM_M, cap_style="square", join_style="mitre")
        return shapely.union(shapely.set_precision(shapely.build_area(edges), 0), rim)

    def height_at(self, point: Point) -> float | None:
        """Of its highest face over the point."""
        lying = np.abs(self.normals[:, 2]) > _GRID_M
        over = shapely.intersects_xy(shapely.polygons(self.triangles[lying, :, :2]), *point)
        corners, normals = self.triangles[lying][over, 0], self.normals[lying][over]
        heights = corners[:, 2] - ((point - corners[:, :2]) * normals[:, :2]).sum(axis=1) / normals[:, 2]
        return float(heights.max()) if heights.size else None


def shadow(triangles: Array) -> BaseGeometry:
    return _merged(shapely.polygons(triangles[..., :2])) if len(triangles) else Polygon()


def polygons_of(shape: BaseGeometry) -> list[Polygon]:
    return [part for part in shapely.get_parts(shape) if isinstance(part, Polygon) and not part.is_empty]


def outlines_of(shape: BaseGeometry) -> list[Outline]:
    return Outline.all_of(shapely.set_precision(shape, _GRID_M))


def closed(shape: BaseGeometry, reach_m: float) -> BaseGeometry:
    """With gaps of up to twice the reach filled in."""
    return shape.buffer(reach_m, join_style="mitre").buffer(-reach_m, join_style="mitre").simplify(_SEAM_M / 2)


def opened(shape: BaseGeometry, reach_m: float) -> BaseGeometry:
    """Without the parts that are narrower than twice the reach."""
    return shape.buffer(-reach_m, join_style="mitre").buffer(reach_m, join_style="mitre").intersection(shape)


def edges_of(shape: BaseGeometry) -> Iterator[tuple[Array, Array]]:
    """Each with the inside to its left."""
    for polygon in polygons_of(shapely.orient_polygons(shape)):
        for ring in (polygon.exterior, *polygon.interiors):
            corners = shapely.get_coordinates(ring)
            yield from pairwise(corners)


def long_axis(shape: BaseGeometry) -> Array:
    """The direction of the longer side of the smallest rectangle around the shape."""
    sides = np.diff(shapely.get_coordinates(shape.oriented_envelope), axis=0)
    return unit(max(sides, key=np.linalg.norm)) if len(sides) else np.array([1.0, 0.0])


def extent(shape: BaseGeometry, direction: Array) -> tuple[float, float]:
    along = shapely.get_coordinates(shape) @ direction
    return float(along.min()), float(along.max())


def span(shape: BaseGeometry, direction: Array) -> float:
    least, most = extent(shape, direction)
    return most - least


def centre(shape: BaseGeometry) -> Array:
    middle: Array = shapely.get_coordinates(shape.centroid)[0]
    return middle


def unit(vector: Array) -> Array:
    return vector / max(float(np.linalg.norm(vector)), _SLIVER_M2)


def left_of(direction: Array) -> Array:
    return np.array([-direction[1], direction[0]])


def point_of(position: Array) -> Point:
    return round(float(position[0]), 4), round(float(position[1]), 4)


def _beyond(triangles: Array, heights: Array) -> BaseGeometry:
    """The shadow of those parts of the triangles whose height is positive."""
    pieces = []
    some = (heights > 0).any(axis=1)
    for corners, over in zip(triangles[some, :, :2], heights[some], strict=True):
        kept = []
        for one, other in ((0, 1), (1, 2), (2, 0)):
            if over[one] > 0:
                kept.append(corners[one])
            if (over[one] > 0) != (over[other] > 0):
                kept.append(corners[one] + (corners[other] - corners[one]) * over[one] / (over[one] - over[other]))
        pieces.append(Polygon(kept))
    return _merged(np.array(pieces))


def _merged(pieces: object) -> BaseGeometry:
    """Upright faces cast no shadow, and would be invalid as polygons."""
    faces = np.asarray(pieces, dtype=object)
    merged = shapely.union_all(faces[shapely.area(faces) > _SLIVER_M2], grid_size=_GRID_M)
    return closed(shapely.set_precision(merged, 0), _SEAM_M)
