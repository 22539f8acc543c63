"""Where the ground is. Plans give floor levels, and seldom the ground around them."""

from dataclasses import dataclass

from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import Storey


@dataclass(frozen=True)
class Ground:
    level_m: float
    known: bool


def ground_storey(layout: Layout) -> Storey:
    """The lowest storey with rooms that is not below ground, or else the highest."""
    with_rooms = {room.storey_id for room in layout.occupied}
    storeys = [storey for storey in layout.plan.storeys if storey.id in with_rooms] or layout.plan.storeys
    return next((storey for storey in storeys if not storey.below_ground), storeys[-1])


def find_ground(layout: Layout, floor_height_m: float | None = None) -> Ground:
    """From the ground floor's given height, or the smallest step at a way in, or else level with the floor."""
    storey = ground_storey(layout)
    exits = [gap for gap in layout.exits if gap.storey_id == storey.id and gap.joins[0] in layout.rooms]
    floors = [layout.rooms[gap.joins[0]].floor_m for gap in exits]
    floor_m = min(floors, default=storey.elevation_m)
    if floor_height_m is not None:
        return Ground(floor_m - floor_height_m, known=True)
    measured = [floor - abs(gap.step_m) for gap, floor in zip(exits, floors, strict=True) if gap.step_m is not None]
    return Ground(max(measured), known=True) if measured else Ground(floor_m, known=False)
