"""Rooms from spaces: their outlines, finished floors, headroom and voids."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import Any

import shapely
from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Headroom, Outline, Room, RoomKind
from mansard.domain.buildings.readers.conventions import HEADROOM_LEVELS_M
from mansard.domain.buildings.readers.ifc.declared import Declared
from mansard.domain.buildings.readers.ifc.fabric import Fabric
from mansard.domain.buildings.readers.ifc.file import Entity
from mansard.domain.buildings.readers.ifc.model import Model
from mansard.domain.buildings.readers.ifc.solids import Solid, opened, outlines_of, polygons_of
from mansard.domain.buildings.readers.ifc.storeys import SUNKEN_M, Storeys
from mansard.domain.buildings.room_kinds import kind_of

# Screed and finish over a structural slab are at most this thick.
_BUILD_UP_M = 0.3
_FLUSH_M = 0.025
_LOWEST_ROOM_M = 0.5
_TALLEST_ROOM_M = 30
_USUAL_HEIGHT_M = 2.4
_STANDING_M = 1.5
_SMALLEST_VOID_M2 = 0.5
_LEAST_FLOOR_SHARE = 0.15
_MOST = 0.75
_ALL_BUT = 0.005


@dataclass(eq=False)
class Space:
    """A room while it is being read."""

    room: Room
    shape: BaseGeometry
    solid: Solid | None

    @property
    def id(self) -> str:
        return self.room.id

    @property
    def floor_m(self) -> float:
        return self.room.floor_m

    @property
    def top_m(self) -> float:
        return self.floor_m + (self.room.height_m or _USUAL_HEIGHT_M)

    def reaches(self, floor_m: float) -> bool:
        """Whether someone who stands at this level could be in it."""
        return self.floor_m - 1 <= floor_m <= max(self.top_m - 1, self.floor_m + SUNKEN_M)

    def change(self, **fields: Any) -> None:
        self.room = self.room.model_copy(update=fields)


def read_spaces(model: Model, storeys: Storeys, fabric: Fabric) -> list[Space]:
    solids = model.solids(model.spaces)
    spaces = [_space(model, entity, solids.get(entity), storeys) for entity in model.spaces]
    drawn = [space for space in spaces if not space.shape.is_empty]
    model.note("These rooms have no outline in the file", (each.room.label for each in spaces if each.shape.is_empty))
    _finish_floors(model, drawn, storeys, fabric)
    tree = shapely.STRtree([space.shape for space in drawn])
    over_and_under = {
        space: [drawn[index] for index in tree.query(space.shape, "intersects") if drawn[index] is not space]
        for space in drawn
    }
    for space, others in over_and_under.items():
        _end_at_the_floor_above(space, others)
        space.change(
            headroom=_headroom(space, fabric), voids=_voids(space, others, fabric), also_on=_also_on(space, storeys)
        )
    model.note(
        "These spaces contain other rooms, so their area is in the total twice",
        (space.room.label for space, others in over_and_under.items() if any(_holds(space, each) for each in others)),
    )
    return spaces


def _holds(space: Space, other: Space) -> bool:
    level = abs(space.floor_m - other.floor_m) < SUNKEN_M
    smaller = other.shape.area <= space.shape.area
    return level and smaller and space.shape.intersection(other.shape).area > other.shape.area * _MOST


def _end_at_the_floor_above(space: Space, others: list[Space]) -> None:
    """A space that was given a default height may reach into the rooms over it."""
    above = [other for other in others if space.floor_m + _STANDING_M < other.floor_m < space.top_m - _FLUSH_M]
    covered = shapely.union_all([other.shape for other in above]).intersection(space.shape)
    if space.room.height_m and covered.area > space.shape.area * _MOST:
        space.change(height_m=round(min(other.floor_m for other in above) - space.floor_m, 3))


def _also_on(space: Space, storeys: Storeys) -> list[str]:
    """Files often have a second level for one floor, such as the top of its slab; that is no other storey."""
    own = next(storey for storey in storeys.all if storey.id == space.room.storey_id)
    return [
        storey.id
        for storey in storeys.all
        if space.floor_m - SUNKEN_M <= storey.elevation_m <= space.top_m - _STANDING_M
        and abs(storey.elevation_m - own.elevation_m) > _STANDING_M
    ]


def _space(model: Model, entity: Entity, solid: Solid | None, storeys: Storeys) -> Space:
    file, declared = model.file, Declared(model.file, entity)
    parent = file.ancestor(entity, "IfcBuildingStorey")
    storey = next((each for each in storeys.all if parent and each.id == file.id_of(parent)), None)
    if solid:
        shape, floor_m = solid.outline, solid.low
    else:
        shape, floor_m = model.footprint(entity) or (Polygon(), storey.elevation_m if storey else 0)
    if solid and solid.high - solid.low > _LOWEST_ROOM_M:
        height_m: float | None = round(solid.high - solid.low, 3)
    else:
        solid, height_m = None, declared.length("room_height", _STANDING_M, _TALLEST_ROOM_M)
    if not storey or not floor_m - _STANDING_M < storey.elevation_m < floor_m + (height_m or _USUAL_HEIGHT_M):
        storey = storeys.at(floor_m)

    number, name = (entity.Name or "").strip(), (entity.LongName or "").strip()
    room = Room(
        id=file.id_of(entity),
        name=name or number or "Room",
        number=number or None,
        kind=_kind(model, entity, declared),
        storey_id=storey.id,
        outlines=outlines_of(shape),
        floor_m=round(floor_m, 3),
        height_m=height_m,
        declared_area_m2=declared.area(),
    )
    return Space(room, shape, solid)


def _kind(model: Model, entity: Entity, declared: Declared) -> RoomKind:
    use = model.file.predefined_type(entity)
    names = (entity.LongName, entity.Name, entity.ObjectType, entity.Description, *declared.texts("room_use"), use)
    kinds = (kind_of(name) for name in names if name)
    return next((kind for kind in kinds if kind is not RoomKind.OTHER), RoomKind.OTHER)


def _finish_floors(model: Model, spaces: list[Space], storeys: Storeys, fabric: Fabric) -> None:
    """Raise the rooms that start at the bare slab, so that the thickness of a floor is not read as a step."""
    elevations = {storey.id: storey.elevation_m for storey in storeys.all}
    layers = {space.id: _floor_layers(space, fabric) for space in spaces}
    starts = [(space.floor_m, layers[space.id] or [elevations[space.room.storey_id]]) for space in spaces]
    raised = []
    for space, (start_m, under) in zip(spaces, starts, strict=True):
        finished_m = max([start_m, *layers[space.id]])
        if abs(start_m - under[-1]) <= _FLUSH_M:
            finished_m = _usual_floor(under[-1], starts)
        if (rise_m := finished_m - start_m) > _FLUSH_M:
            raised.append(space.room.label)
            space.change(floor_m=finished_m, height_m=space.room.height_m and round(space.room.height_m - rise_m, 3))
    model.note("These rooms start under the finished floor, which is not read as a step", raised)


def _floor_layers(space: Space, fabric: Fabric) -> list[float]:
    """The tops of the slabs and finishes that it stands on, from the lowest."""
    areas: dict[float, float] = defaultdict(float)
    for floor in fabric.floors_between(space.floor_m - _BUILD_UP_M, space.floor_m + _BUILD_UP_M, space.shape):
        areas[floor.level_m] += floor.shape.intersection(space.shape).area
    enough_m2 = max(max(areas.values(), default=0) / 2, space.shape.area * _LEAST_FLOOR_SHARE)
    return sorted(level for level, area in areas.items() if area > enough_m2)


def _usual_floor(slab_m: float, starts: list[tuple[float, list[float]]]) -> float:
    """Where most of the rooms on a slab start."""
    counts = Counter(start_m for start_m, under in starts if any(abs(each - slab_m) <= _FLUSH_M for each in under))
    usual_m = max(counts, key=lambda level: (counts[level], -level))
    return usual_m if usual_m - slab_m <= _BUILD_UP_M else slab_m


def _headroom(space: Space, fabric: Fabric) -> list[Headroom]:
    """From the space's own top, and from the roof where the space was not trimmed to it."""
    roofs = [
        roof
        for roof in fabric.roof_slopes
        if roof.high > space.floor_m + 1 and roof.low < space.top_m and roof.hull.intersects(space.shape)
    ]
    bands = []
    for height_m in HEADROOM_LEVELS_M:
        level_m = space.floor_m + height_m
        band = space.solid.above(level_m) if space.solid else space.shape
        bands.append(band.difference(shapely.union_all([roof.below(level_m) for roof in roofs])))
    if not any(_ALL_BUT < band.area / space.shape.area < 1 - _ALL_BUT for band in bands):
        return []
    return [
        Headroom(at_least_m=height_m, outlines=outlines_of(opened(band, _FLUSH_M)))
        for height_m, band in zip(HEADROOM_LEVELS_M, bands, strict=True)
    ]


def _voids(space: Space, spaces: list[Space], fabric: Fabric) -> list[Outline]:
    """Holes in a modelled floor, with a room to fall into."""
    floors = fabric.floors_between(space.floor_m - _BUILD_UP_M, space.floor_m + _FLUSH_M, space.shape)
    bare = space.shape.difference(shapely.union_all([floor.shape for floor in floors]))
    if bare.area > space.shape.area * (1 - _LEAST_FLOOR_SHARE):
        return []
    below = [other.shape for other in spaces if other.floor_m < space.floor_m - _STANDING_M]
    holes = [
        hole
        for hole in polygons_of(opened(bare, _BUILD_UP_M / 2))
        if hole.area > _SMALLEST_VOID_M2 and shapely.intersects(hole.point_on_surface(), below).any()
    ]
    return outlines_of(shapely.MultiPolygon(holes))
