"""Where a door or window is, and which rooms lie on its two sides."""

from dataclasses import dataclass, replace
from math import dist

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Line
from mansard.domain.buildings.readers.ifc.fabric import Fabric
from mansard.domain.buildings.readers.ifc.file import Entity
from mansard.domain.buildings.readers.ifc.model import Model
from mansard.domain.buildings.readers.ifc.solids import (
    Array,
    Solid,
    centre,
    extent,
    left_of,
    long_axis,
    point_of,
    span,
    unit,
)
from mansard.domain.buildings.readers.ifc.spaces import Space

# A room may lie this far behind the face of the wall: there can be a lining, or a second leaf.
REACH_M = 0.6
_FRAME_M = 0.2
_NARROWEST_M = 0.3
_USUAL_WALL_M = 0.2
_LEAF_M = 0.1
_MOSTLY = 0.75
_PROBES = (0, -0.3, 0.3)


@dataclass(frozen=True)
class Hole:
    middle: Array
    along: Array
    width_m: float
    depth_m: float
    low_m: float
    height_m: float | None

    @property
    def across(self) -> Array:
        return left_of(self.along)

    @property
    def line(self) -> Line:
        half = self.along * self.width_m / 2
        return point_of(self.middle - half), point_of(self.middle + half)

    @property
    def shape(self) -> BaseGeometry:
        return LineString(self.line).buffer(max(self.depth_m, _LEAF_M) / 2, cap_style="flat")

    def spans(self, level_m: float) -> bool:
        return self.low_m < level_m < self.low_m + (self.height_m or 2)


@dataclass(frozen=True)
class Sides:
    """A hole that reaches from one room's outline to the other's. With one room, `across` points away from it."""

    hole: Hole
    spaces: list[Space]

    def beyond(self, distance_m: float) -> Array:
        return self.hole.middle + self.hole.across * (self.hole.depth_m / 2 + distance_m)


def holes_of(model: Model, fabric: Fabric, entities: list[Entity]) -> dict[Entity, Hole]:
    """By the opening that each fills, or else by its own body, or else by its placement and stated size."""
    filled = {entity: opening for entity in entities if (opening := _own_opening(entity))}
    openings = model.solids(filled.values())
    bodies = model.assemblies(entity for entity in entities if filled.get(entity) not in openings)
    holes = {}
    for entity in entities:
        origin, x_axis = model.placement(entity)
        width_m, height_m = ((size or 0) * model.file.metres for size in (entity.OverallWidth, entity.OverallHeight))
        if (opening := filled.get(entity)) in openings:
            wall = fabric.walls.get(host_of(opening))
            holes[entity] = _sized(hole_in(openings[opening], wall, x_axis), width_m, height_m)
        elif entity in bodies:
            body = bodies[entity]
            holes[entity] = _sized(hole_in(body, fabric.wall_around(body), x_axis), width_m, height_m)
        elif width_m:
            middle = origin[:2] + unit(x_axis) * width_m / 2
            holes[entity] = Hole(middle, unit(x_axis), width_m, _USUAL_WALL_M, float(origin[2]), height_m or None)
    return holes


def hole_in(solid: Solid, wall: Solid | None, x_axis: Array) -> Hole:
    """Openings are often drawn far deeper than their wall, and doors with their leaf open."""
    shape = solid.hull
    inside = wall.outline.intersection(shape) if wall else None
    if not (wall and inside and inside.area):
        along = long_axis(shape)
        if np.linalg.norm(x_axis) > _MOSTLY and span(shape, x_axis) > _MOSTLY * span(shape, along):
            along = unit(x_axis)
        return _hole(solid, along, shape, shape)
    along = long_axis(wall.outline.intersection(shape.buffer(1)))
    if shape.area > _MOSTLY * shape.oriented_envelope.area:
        sides = long_axis(shape), left_of(long_axis(shape))
        along = sides[int(abs(sides[1] @ along) > abs(sides[0] @ along))]
    through = LineString([centre(inside) + left_of(along) * side * REACH_M for side in (-1, 1)])
    thickness = wall.outline.intersection(through.buffer(_USUAL_WALL_M / 2, cap_style="flat"))
    return _hole(solid, along, shape, thickness if thickness.area else inside)


def _hole(solid: Solid, along: Array, wide_as: BaseGeometry, deep_as: BaseGeometry) -> Hole:
    (start, end), (front, back) = extent(wide_as, along), extent(deep_as, left_of(along))
    middle = along * (start + end) / 2 + left_of(along) * (front + back) / 2
    return Hole(middle, along, end - start, back - front, solid.low, solid.high - solid.low)


def sides_of(hole: Hole, spaces: list[Space], floor_m: float) -> Sides:
    """Looks out from the hole both ways. Of rooms that overlap, the one with its floor at this level is meant."""
    reach_m = hole.depth_m / 2 + REACH_M
    level = [space for space in spaces if space.reaches(floor_m)]
    found: dict[bool, list[tuple[tuple[float, ...], float, Space]]] = {False: [], True: []}
    around = []
    for share in _PROBES:
        start = hole.middle + hole.along * hole.width_m * share
        probe = LineString([start - hole.across * reach_m, start + hole.across * reach_m])
        for space in (each for each in level if each.shape.intersects(probe)):
            for piece in shapely.get_parts(space.shape.intersection(probe)):
                near, far = (each - float(start @ hole.across) for each in extent(piece, hole.across))
                if np.isclose(far - near, 2 * reach_m):
                    around.append(space)
                    continue
                ahead = bool(near + far > 0)
                face = near if ahead else far
                rank = (abs(face) // _NARROWEST_M, abs(share), abs(space.floor_m - floor_m) // 1, space.shape.area)
                found[ahead].append((rank, face, space))
    behind, before = (min(found[ahead], key=lambda each: each[0], default=None) for ahead in (False, True))
    if behind and before:
        return Sides(_between(hole, behind[1], before[1]), [behind[2], before[2]])
    if behind:
        return Sides(_between(hole, behind[1], hole.depth_m / 2), [behind[2]])
    if before:
        return Sides(_between(replace(hole, along=-hole.along), -before[1], hole.depth_m / 2), [before[2]])
    return Sides(hole, [min(around, key=lambda space: space.shape.area)] * 2 if around else [])


def _between(hole: Hole, behind_m: float, before_m: float) -> Hole:
    middle = hole.middle + hole.across * (behind_m + before_m) / 2
    return replace(hole, middle=middle, depth_m=max(before_m - behind_m, 0))


def _sized(hole: Hole, width_m: float, height_m: float) -> Hole:
    """The stated size where it fits the hole. Some exports swap the two figures, or give the size of the casing."""
    measured = (hole.width_m, hole.height_m or 0)
    if dist((height_m, width_m), measured) < min(dist((width_m, height_m), measured), 2 * _FRAME_M):
        width_m, height_m = height_m, width_m
    if width_m >= _NARROWEST_M:
        hole = replace(hole, width_m=min(width_m, hole.width_m))
    if height_m and hole.height_m and abs(height_m - hole.height_m) < _FRAME_M:
        hole = replace(hole, height_m=min(height_m, hole.height_m))
    return hole


def _own_opening(entity: Entity) -> Entity | None:
    """An opening that it shares with others says little about where it is."""
    return next((opening for opening in openings_filled_by(entity) if len(opening.HasFillings) == 1), None)


def openings_filled_by(entity: Entity) -> list[Entity]:
    return [relation.RelatingOpeningElement for relation in entity.FillsVoids if relation.RelatingOpeningElement]


def host_of(opening: Entity) -> Entity | None:
    return next((relation.RelatingBuildingElement for relation in opening.VoidsElements), None)
