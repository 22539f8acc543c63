"""The largest circle or square that fits on a floor."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import cos, dist, radians, sin, sqrt

import numpy as np
import shapely
from shapely import LineString, MultiPoint
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from mansard.domain.buildings.floors import Array
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import Door, Gap, Point, Stair, shape_of

_PRECISION_M = 0.001
_OPEN_REACH_M = 3.0
_SEAM_M = 0.02
_HEADROOM_M = 2.0
_WALL_DIRECTIONS = 4
_UNIT_SQUARE = np.array([(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)])


@dataclass(frozen=True)
class Fit:
    size_m: float
    centre: Point
    outline: list[Point]


def open_floor(layout: Layout, room_id: str, storey_id: str | None = None) -> BaseGeometry:
    """A room's floor, less its stairs, with the level floor straight beyond each of its open edges."""
    room = layout.rooms[room_id]
    parts = [room.floor]
    for link in layout.links_from(room_id):
        gap, beyond = link.by, layout.rooms.get(link.end)
        if not isinstance(gap, Gap) or isinstance(gap, Door) or beyond is None or gap.step_m:
            continue
        if gap.storey_id == (storey_id or room.storey_id):
            edge = LineString(gap.line)
            parts.append(edge.buffer(gap.depth_m / 2 + _SEAM_M, cap_style="flat"))
            parts.append(edge.buffer(_OPEN_REACH_M, cap_style="flat") & beyond.floor)
    stairs = [_low_part(stair) for stair in layout.plan.stairs if stair.storey_id == (storey_id or room.storey_id)]
    whole = shapely.union_all(parts)
    free = whole - shapely.union_all(stairs) if stairs else whole
    return shapely.MultiPolygon([part for part in shapely.get_parts(free if free.area else whole) if part.area])


def _low_part(stair: Stair) -> BaseGeometry:
    """The floor that a stair takes up: one can pass under the rest."""
    outline, path = shape_of(stair.outlines), LineString(stair.path)
    if not stair.rise_m or stair.rise_m <= _HEADROOM_M or not path.length:
        return outline
    low = substring(path, 0, _HEADROOM_M / stair.rise_m, normalized=True)
    return outline & low.buffer((stair.width_m or sides_of(outline)[0]) / 2 + _SEAM_M, cap_style="flat")


def sides_of(shape: BaseGeometry) -> tuple[float, float]:
    """The short and the long side of the smallest rectangle round a shape."""
    if not shape.area:
        return 0, 0
    first, second, third = shapely.get_coordinates(shapely.oriented_envelope(shape))[:3]
    short, long = sorted((dist(first, second), dist(second, third)))
    return short, long


def centres_of_circle(floor: BaseGeometry, diameter_m: float) -> BaseGeometry:
    """Everywhere that the centre of such a circle can be."""
    return floor.buffer(-diameter_m / 2, quad_segs=16)


def largest_circle(floor: BaseGeometry, within: BaseGeometry) -> Fit:
    """With its centre `within` a part of the floor."""
    size, centre = _largest(lambda size: centres_of_circle(floor, size) & within, 0, _bound(floor), within)
    return Fit(size, (centre.x, centre.y), _ring(centre.buffer(max(size, _PRECISION_M) / 2, quad_segs=8)))


def largest_square(floor: BaseGeometry, within: BaseGeometry) -> Fit:
    """The largest that stands parallel to one of the main walls, or else inside the largest circle."""
    diameter, centre = _largest(lambda size: centres_of_circle(floor, size) & within, 0, _bound(floor), within)
    walls, usable = _walls(floor), floor & within
    size, corners = diameter / sqrt(2), _UNIT_SQUARE
    for turned in map(_square_at, _directions(walls)):

        def centres(side: float, turned: Array = turned) -> BaseGeometry:
            swept = (walls[:, :, None, :] + turned * side).reshape(len(walls), -1, 2)
            return usable - shapely.union_all(shapely.convex_hull(shapely.multipoints(swept)))

        if (found := centres(diameter - 2 * _PRECISION_M)).area:
            size, corners, centre = diameter, turned, _middle_of(found)
            break
        if centres(size + _PRECISION_M).area:
            corners = turned
            size, centre = _largest(centres, size + _PRECISION_M, diameter, within)
    square = MultiPoint(corners * max(size, _PRECISION_M) + (centre.x, centre.y)).convex_hull
    return Fit(size, (centre.x, centre.y), _ring(square))


def _bound(floor: BaseGeometry) -> float:
    return sides_of(floor)[0]


def _largest(
    centres: Callable[[float], BaseGeometry], fits: float, too_large: float, fallback: BaseGeometry
) -> tuple[float, shapely.Point]:
    """By halving. The upper bound is tried first, since most rooms are rectangles and reach it."""
    if (found := centres(too_large - 2 * _PRECISION_M)).area:
        return too_large, _middle_of(found)
    while too_large - fits > _PRECISION_M:
        size = (fits + too_large) / 2
        fits, too_large = (size, too_large) if centres(size).area else (fits, size)
    found = centres(fits)
    return too_large, _middle_of(found if found.area else fallback)


def _middle_of(shape: BaseGeometry) -> shapely.Point:
    largest = max(shapely.get_parts(shape), key=lambda part: part.area)
    middle: shapely.Point = largest.centroid if largest.contains(largest.centroid) else largest.point_on_surface()
    return middle


def _ring(shape: BaseGeometry) -> list[Point]:
    return [(x, y) for x, y in shapely.get_coordinates(shape)[:-1].tolist()]


def _walls(floor: BaseGeometry) -> Array:
    rings = map(shapely.get_coordinates, shapely.get_rings(shapely.get_parts(floor.simplify(_PRECISION_M))))
    return np.concatenate([np.stack([ring[:-1], ring[1:]], axis=1) for ring in rings])


def _directions(walls: Array) -> list[float]:
    """In degrees, from the one that most of the walls run along or across."""
    lengths: Counter[int] = Counter()
    exact: dict[int, float] = {}
    for across, up in sorted((walls[:, 1] - walls[:, 0]).tolist(), key=lambda run: dist(run, (0, 0))):
        angle = float(np.degrees(np.arctan2(up, across)))
        exact[round(angle) % 90] = angle
        lengths[round(angle) % 90] += round(dist((across, up), (0, 0)) / _PRECISION_M)
    return [exact[degrees] for degrees, _ in lengths.most_common(_WALL_DIRECTIONS)]


def _square_at(degrees: float) -> Array:
    angle = radians(degrees)
    corners: Array = _UNIT_SQUARE @ np.array([(cos(angle), sin(angle)), (-sin(angle), cos(angle))])
    return corners
