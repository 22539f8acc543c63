"""What is known of a building once its rooms are read, and the questions that its ways in and through ask of that."""

from dataclasses import dataclass
from functools import cached_property

import shapely
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, RoomKind
from mansard.domain.buildings.readers.ifc.fabric import CUT_HEIGHT_M, Fabric
from mansard.domain.buildings.readers.ifc.holes import REACH_M, Hole, Sides, sides_of
from mansard.domain.buildings.readers.ifc.model import Model
from mansard.domain.buildings.readers.ifc.solids import Array
from mansard.domain.buildings.readers.ifc.spaces import Space
from mansard.domain.buildings.readers.ifc.storeys import SUNKEN_M, Storeys

OPEN_AIR = frozenset({RoomKind.ROOF, RoomKind.BALCONY})


@dataclass
class Scene:
    model: Model
    storeys: Storeys
    fabric: Fabric
    spaces: list[Space]  # those that have an outline
    filled: list[Hole]  # the holes that doors and windows take up

    @cached_property
    def footprints(self) -> dict[str, BaseGeometry]:
        footprints = {}
        for storey in self.storeys.all:
            indoors = [
                space.shape
                for space in self.spaces
                if storey.id in (space.room.storey_id, *space.room.also_on) and space.room.kind not in OPEN_AIR
            ]
            fillings = [hole.shape for hole in self.filled if hole.spans(storey.elevation_m + CUT_HEIGHT_M)]
            footprints[storey.id] = self.fabric.footprint(indoors, fillings, storey.elevation_m)
        return footprints

    def spaces_near(self, shape: BaseGeometry, within_m: float = 0) -> list[Space]:
        return [self.spaces[index] for index in sorted(self._spaces.query(shape, "dwithin", within_m))]

    def filled_near(self, shape: BaseGeometry) -> list[Hole]:
        return [self.filled[index] for index in self._filled.query(shape, "intersects")]

    def sides_of(self, hole: Hole, floor_m: float) -> Sides:
        return sides_of(hole, self.spaces_near(hole.shape, REACH_M), floor_m)

    def storey_of(self, level_m: float, spaces: list[Space]) -> str:
        """That of a room with its floor at the level; a shaft does not tell."""
        level = [each for each in spaces if abs(each.floor_m - level_m) <= SUNKEN_M]
        nearest = min(level, key=lambda each: (len(each.room.also_on), abs(each.floor_m - level_m)), default=None)
        return nearest.room.storey_id if nearest and not nearest.room.also_on else self.storeys.at(level_m).id

    def roomless(self, point: Array, storey_id: str) -> str:
        """What to call a place where the file has no room."""
        return UNENCLOSED if self.footprints[storey_id].contains(shapely.Point(point)) else OUTSIDE

    @cached_property
    def _spaces(self) -> shapely.STRtree:
        return shapely.STRtree([space.shape for space in self.spaces])

    @cached_property
    def _filled(self) -> shapely.STRtree:
        return shapely.STRtree([hole.shape for hole in self.filled])
