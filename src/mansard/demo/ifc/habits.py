"""The ways in which authoring tools differ when they export one and the same building."""

from dataclasses import dataclass
from typing import Literal

from mansard.demo.ifc.design import Floor, Rectangle, Room


@dataclass(frozen=True)
class Habits:
    schema: Literal["IFC4", "IFC2X3"] = "IFC4"
    unit: Literal["m", "cm", "mm", "ft"] = "mm"
    # Space boundaries and IsExternal.
    claims: Literal["right", "none", "wrong"] = "right"
    turned_degrees: float = 0
    moved_m: tuple[float, float, float] = (0, 0, 0)
    # `boxes` are not trimmed to the roof; `curves` are outlines with no height.
    spaces: Literal["solids", "boxes", "curves"] = "solids"
    spaces_to_wall_centres: bool = False
    stairwells_from_slab: bool = False
    # Without opening elements, the holes are part of each wall's shape.
    openings: bool = True
    door_sizes: Literal["stated", "none", "swapped"] = "stated"
    stairs: Literal["parts", "solid", "loose"] = "parts"
    lift: Literal["both", "spaces", "element"] = "both"
    buildings: int = 1

    def rooms_on(self, floor: Floor) -> list[Room]:
        return [room for room in floor.rooms if room.key != "lift" or self.lift != "element"]

    def outline(self, floor: Floor, room: Room) -> Rectangle:
        return room.box if self.spaces_to_wall_centres else floor.inside(room)
