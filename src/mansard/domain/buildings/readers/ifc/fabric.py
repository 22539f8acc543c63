"""What is built around the rooms: walls, floors, roofs and the ground."""

from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely import Polygon, STRtree
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Point
from mansard.domain.buildings.readers.ifc.file import Entity
from mansard.domain.buildings.readers.ifc.model import Model
from mansard.domain.buildings.readers.ifc.solids import LEVEL, Solid, closed, polygons_of

_WALL_M = 0.3
_THINNEST_WALL_M = 0.03
_SMALLEST_COURTYARD_M2 = 6
CUT_HEIGHT_M = 1.2
_KNEE_M = 0.3
_SKIN_M = 0.005
_STEEPEST_ROOF = 0.1


@dataclass(frozen=True)
class Surface:
    level_m: float
    shape: BaseGeometry


class Fabric:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._cuts: dict[float, STRtree] = {}

    @cached_property
    def walls(self) -> dict[Entity, Solid]:
        """With their openings still closed."""
        model = self._model
        loose = [each for each in model.all("IfcPlate") if not model.file.ancestor(each, "IfcCurtainWall", "IfcStair")]
        return model.assemblies([*model.all("IfcWall", "IfcCurtainWall", "IfcColumn"), *loose], cut=False)

    @cached_property
    def openings(self) -> dict[Entity, Solid]:
        return self._model.solids(opening for wall in self.walls for opening in openings_in(wall))

    @cached_property
    def floors(self) -> list[Surface]:
        model = self._model
        finishes = [each for each in model.all("IfcCovering") if model.file.predefined_type(each) == "FLOORING"]
        solids = model.assemblies([*model.all("IfcSlab"), *finishes])
        return [Surface(*top) for solid in solids.values() for top in solid.tops]

    @cached_property
    def roofs(self) -> list[Solid]:
        model = self._model
        slabs = [each for each in model.all("IfcSlab") if model.file.predefined_type(each) == "ROOF"]
        return list(model.assemblies([*model.all("IfcRoof"), *slabs]).values())

    @cached_property
    def roof_slopes(self) -> list[Solid]:
        """The sloping undersides of the roofs."""
        faces = [
            roof.triangles[(roof.normals[:, 2] < -_STEEPEST_ROOF) & (roof.normals[:, 2] > -LEVEL)]
            for roof in self.roofs
        ]
        return [Solid(each) for each in faces if len(each)]

    def floors_between(self, low_m: float, high_m: float, under: BaseGeometry) -> list[Surface]:
        return [each for each in self.floors if low_m <= each.level_m <= high_m and each.shape.intersects(under)]

    def walls_in(self, area: BaseGeometry, level_m: float) -> list[BaseGeometry]:
        """The walls that reach into the area at a level, with their openings cut out."""
        level_m = round(level_m, 1)
        if level_m not in self._cuts:
            self._cuts[level_m] = STRtree([self._cut(wall, level_m) for wall in self._walls_at(level_m)])
        tree = self._cuts[level_m]
        return list(tree.geometries[tree.query(area, "intersects")])

    def wall_around(self, body: Solid) -> Solid | None:
        """The wall that a door or window stands in, where the file does not say."""
        level = [self.walls[wall] for wall in self._walls_at((body.low + body.high) / 2)]
        touching = [wall for wall in level if wall.hull.intersects(body.hull)]
        shared = {wall: wall.outline.intersection(body.hull) for wall in touching}
        # A frame also grazes the walls on either side of it.
        around = [wall for wall in touching if shared[wall].length > body.hull.length / 2]
        return max(around, key=lambda wall: shared[wall].area, default=None)

    def footprint(self, rooms: list[BaseGeometry], fillings: list[BaseGeometry], floor_m: float) -> BaseGeometry:
        """All that the walls, doors and windows around these rooms enclose, less courtyards."""
        if not rooms:
            return Polygon()
        level_m = floor_m + CUT_HEIGHT_M
        inside = closed(shapely.union_all(rooms), _WALL_M)
        walls = [self._cut(wall, level_m, only_bare=True) for wall in self._walls_at(level_m)]
        # Under a roof the outer walls may be only knee-high. Farther out, so are garden walls.
        knee_m, beside = floor_m + _KNEE_M, inside.buffer(2 * _WALL_M, join_style="mitre")
        low = [wall for wall in self._walls_at(knee_m) if self.walls[wall].hull.intersects(beside)]
        walls += [self.walls[wall].section(knee_m).intersection(beside) for wall in low]
        built = closed(shapely.union_all([inside, *walls, *fillings]), _THINNEST_WALL_M)
        return shapely.union_all(
            [
                Polygon(part.exterior, [ring for ring in part.interiors if self._is_courtyard(Polygon(ring), level_m)])
                for part in polygons_of(built)
                if part.intersects(inside)
            ]
        )

    def ground_at(self, point: Point) -> float | None:
        heights = [terrain.height_at(point) for terrain in self._terrain]
        return max((height for height in heights if height is not None), default=None)

    @cached_property
    def _terrain(self) -> list[Solid]:
        file = self._model.file
        ground = [each for each in file.all("IfcElement") if each.is_a() == "IfcGeographicElement"]
        ground = [each for each in ground if file.predefined_type(each) == "TERRAIN"]
        return list(self._model.solids([*file.all("IfcSite"), *ground]).values())

    def _is_courtyard(self, hole: Polygon, level_m: float) -> bool:
        covers = [floor.shape for floor in self.floors if floor.level_m > level_m]
        covers += [roof.outline for roof in self.roofs if roof.high > level_m]
        return hole.area > _SMALLEST_COURTYARD_M2 and not any(
            cover.intersection(hole).area > hole.area / 2 for cover in covers
        )

    def _walls_at(self, level_m: float) -> list[Entity]:
        return [wall for wall, solid in self.walls.items() if solid.low < level_m < solid.high]

    def _cut(self, wall: Entity, level_m: float, *, only_bare: bool = False) -> BaseGeometry:
        openings = [each for each in openings_in(wall) if not (only_bare and each.HasFillings)]
        holes = [self.openings[opening] for opening in openings if opening in self.openings]
        # An opening is often exactly as deep as its wall, and would leave a skin on both faces.
        cuts = [hole.hull.buffer(_SKIN_M, join_style="mitre") for hole in holes if hole.low < level_m < hole.high]
        return self.walls[wall].section(level_m).difference(shapely.union_all(cuts))


def openings_in(wall: Entity) -> list[Entity]:
    return [relation.RelatedOpeningElement for relation in wall.HasOpenings if relation.RelatedOpeningElement]
