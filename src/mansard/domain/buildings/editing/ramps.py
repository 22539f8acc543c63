"""Where a new ramp lies, and how far it must climb."""

from math import dist, inf

from shapely import LineString

from mansard.domain.buildings.editing.walls import Wall
from mansard.domain.buildings.layout import Layout, middle
from mansard.domain.buildings.plan import Gap, Outline, Ramp

# Steps that end this near a door lead up to it.
_LANDING_M = 3.0
_OUTLINE_ERROR_M = 0.05


def step_at(layout: Layout, gap: Gap) -> float | None:
    """The change of level across a gap: that of its steps, as stated, or between the two floors."""
    for stair in layout.plan.stairs:
        is_near = min(dist(middle(gap), end) for end in (stair.path[0], stair.path[-1])) <= _LANDING_M
        if stair.rise_m and is_near and set(stair.joins) == set(gap.joins):
            return abs(stair.rise_m)
    if gap.step_m is not None:
        return abs(gap.step_m)
    one, other = (layout.rooms.get(place) for place in gap.joins)
    return abs(one.floor_m - other.floor_m) if one and other else None


def ramp_before(layout: Layout, gap: Gap, rise_m: float, length_m: float, width_m: float) -> Ramp | None:
    """Straight out from the gap on its lower side. None if the room there is too short."""
    lower, upper = sorted(gap.joins, key=lambda place: layout.rooms[place].floor_m if place in layout.rooms else -inf)
    wall, face_m = Wall(layout, gap), gap.depth_m / 2
    side = wall.side_of(lower)
    path = [wall.at(0, side * (face_m + length_m)), wall.at(0, side * face_m)]
    if lower in layout.shapes and not layout.shapes[lower].buffer(face_m + _OUTLINE_ERROR_M).covers(LineString(path)):
        return None
    return Ramp(
        id=f"ramp-{gap.id}",
        storey_id=gap.storey_id,
        joins=(lower, upper),
        path=path,
        outlines=Outline.all_of(LineString(path).buffer(width_m / 2, cap_style="flat")),
        width_m=width_m,
        rise_m=rise_m,
    )
