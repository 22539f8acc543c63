"""Ways with no door: the edges of open-plan rooms, and gaps in walls."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Gap, RoomKind
from mansard.domain.buildings.readers.ifc.doors import gap_at
from mansard.domain.buildings.readers.ifc.fabric import openings_in
from mansard.domain.buildings.readers.ifc.holes import Hole, Sides, hole_in
from mansard.domain.buildings.readers.ifc.scene import Scene
from mansard.domain.buildings.readers.ifc.solids import edges_of, extent, left_of, polygons_of, unit
from mansard.domain.buildings.readers.ifc.spaces import Space
from mansard.domain.buildings.readers.ifc.storeys import SUNKEN_M

_TOUCHING_M = 0.04
_THICKEST_WALL_M = 0.7
_NARROWEST_EDGE_M = 0.3
_NARROWEST_GAP_M = 0.5
_DOORWAY_M = 1.5
_PARALLEL = 0.999
# A way is open if nothing stands in it at knee height or at chest height.
_BODY_M = (0.45, 1.45)


def read_passages(scene: Scene) -> list[Gap]:
    bare = _bare_openings(scene)
    ways = [way for one, other in _neighbours(scene) for way in _between(scene, one, other)]
    ways = [replace(way, hole=replace(way.hole, height_m=_height(way, bare))) for way in ways]
    for hole in bare:
        sides = scene.sides_of(hole, hole.low_m)
        if len(sides.spaces) != 1:
            continue
        taken = [*scene.filled_near(hole.shape.buffer(_THICKEST_WALL_M)), *(way.hole for way in ways)]
        if _leads_out(scene, sides, taken):
            ways.append(sides)
    return [gap_at(scene, f"passage-{number}", way) for number, way in enumerate(ways, 1)]


def _neighbours(scene: Scene) -> Iterator[tuple[Space, Space]]:
    order = {space: n for n, space in enumerate(scene.spaces) if space.room.kind not in (RoomKind.SHAFT, RoomKind.ROOF)}
    for one in order:
        for other in scene.spaces_near(one.shape, _THICKEST_WALL_M):
            if order.get(other, -1) > order[one] and abs(one.floor_m - other.floor_m) <= SUNKEN_M:
                yield one, other


def _between(scene: Scene, one: Space, other: Space) -> Iterator[Sides]:
    floor_m = max(one.floor_m, other.floor_m)
    for edge in _facing_edges(one.shape, other.shape, floor_m):
        strip = _strip(edge)
        walls = _walls(scene, strip, floor_m)
        touching = edge.depth_m <= _TOUCHING_M
        fillings = _fillings(scene.filled_near(strip), strip, floor_m)
        walled = sum(end - start for start, end in _taken(edge, walls)) > _NARROWEST_EDGE_M
        # Room for a wall, or a door, with no wall to be seen: the file just leaves that wall out.
        if not walled and (fillings or not touching) and not _has_jambs(edge, walls):
            continue
        others = [each for each in scene.spaces_near(strip) if each not in (one, other) and not touching]
        rooms = [each.shape for each in others if each.reaches(floor_m) and not each.shape.contains(strip)]
        for free in _free_parts(edge, [*walls, *fillings, *rooms]):
            if free.width_m > (_NARROWEST_EDGE_M if touching and not walled else _NARROWEST_GAP_M):
                yield Sides(free, [one, other])


def _facing_edges(one: BaseGeometry, other: BaseGeometry, floor_m: float) -> Iterator[Hole]:
    """The stretches along which two outlines run side by side, at most a wall apart."""
    own, others = (
        [(start, end, unit(end - start)) for start, end in edges_of(shape) if np.hypot(*(end - start)) > _TOUCHING_M]
        for shape in (one, other)
    )
    for (start, end, along), (far_start, far_end, far_along) in product(own, others):
        if along @ far_along > -_PARALLEL:
            continue
        outward = -left_of(along)
        depth_m = float(((far_start + far_end) / 2 - start) @ outward)
        first = max(0, float((far_end - start) @ along))
        last = min(float((end - start) @ along), float((far_start - start) @ along))
        if -_TOUCHING_M <= depth_m <= _THICKEST_WALL_M and last - first > _NARROWEST_EDGE_M:
            middle = start + along * (first + last) / 2 + outward * depth_m / 2
            yield Hole(middle, along, last - first, max(depth_m, 0), floor_m, None)


def _strip(hole: Hole) -> BaseGeometry:
    return LineString(hole.line).buffer(hole.depth_m / 2 + _TOUCHING_M / 2, cap_style="flat")


def _walls(scene: Scene, strip: BaseGeometry, floor_m: float) -> list[BaseGeometry]:
    around = strip.buffer(_TOUCHING_M)
    return [wall for height_m in _BODY_M for wall in scene.fabric.walls_in(around, floor_m + height_m)]


def _fillings(holes: list[Hole], strip: BaseGeometry, floor_m: float) -> list[BaseGeometry]:
    """Those that stand along the strip, and not those that only end at it."""
    shapes = [hole.shape for hole in holes if any(hole.spans(floor_m + height_m) for height_m in _BODY_M)]
    return [shape for shape in shapes if shape.centroid.distance(strip) < _NARROWEST_EDGE_M]


def _has_jambs(edge: Hole, walls: list[BaseGeometry]) -> bool:
    """Whether a wall ends at each end of it, and it is no wider than a doorway."""
    ends = [shapely.Point(end) for end in edge.line]
    return edge.width_m < _DOORWAY_M and all(any(end.dwithin(wall, _TOUCHING_M) for wall in walls) for end in ends)


def _taken(edge: Hole, obstacles: list[BaseGeometry]) -> list[tuple[float, float]]:
    """The stretches of the edge that are blocked, measured along its direction."""
    blocked = shapely.union_all(shapely.intersection(obstacles, _strip(edge)))
    return sorted(extent(piece, edge.along) for piece in polygons_of(blocked))


def _free_parts(edge: Hole, obstacles: list[BaseGeometry]) -> Iterator[Hole]:
    middle = float(edge.middle @ edge.along)
    reached, last = middle - edge.width_m / 2, middle + edge.width_m / 2
    for start, end in [*_taken(edge, obstacles), (last, last)]:
        if start > reached:
            shift = (reached + start) / 2 - middle
            yield replace(edge, middle=edge.middle + edge.along * shift, width_m=start - reached)
        reached = max(reached, end)


def _bare_openings(scene: Scene) -> list[Hole]:
    fabric = scene.fabric
    return [
        hole_in(solid, fabric.walls[wall], np.zeros(2))
        for wall in fabric.walls
        for opening in openings_in(wall)
        if (solid := fabric.openings.get(opening)) and not opening.HasFillings and solid.high - solid.low > _BODY_M[-1]
    ]


def _height(way: Sides, bare: list[Hole]) -> float | None:
    middle, floor_m = shapely.Point(way.hole.middle), way.hole.low_m
    tops = [hole.low_m + (hole.height_m or 0) for hole in bare if hole.spans(floor_m + 1) and hole.shape.covers(middle)]
    if way.hole.depth_m <= _TOUCHING_M:
        tops += [space.top_m for space in way.spaces if space.room.height_m]
    return min(tops) - floor_m if tops else None


def _leads_out(scene: Scene, sides: Sides, taken: list[Hole]) -> bool:
    """Not a niche, nor the hole in one leaf of a wall whose other leaf holds a door or glass."""
    hole, floor_m = sides.hole, sides.spaces[0].floor_m
    if hole.width_m < _NARROWEST_GAP_M or not all(hole.spans(floor_m + height_m) for height_m in _BODY_M):
        return False
    through = replace(hole, depth_m=hole.depth_m + _THICKEST_WALL_M)
    obstacles = [*_walls(scene, _strip(through), floor_m), *_fillings(taken, _strip(through), floor_m)]
    return any(free.width_m > hole.width_m / 2 for free in _free_parts(through, obstacles))
