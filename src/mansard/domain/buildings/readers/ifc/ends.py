"""The places at the foot and the head of a stair or ramp."""

from dataclasses import dataclass
from math import dist

import shapely
from shapely import shortest_line

from mansard.domain.buildings.layout import middle
from mansard.domain.buildings.plan import OUTSIDE, Door, RoomKind
from mansard.domain.buildings.readers.ifc.fabric import CUT_HEIGHT_M
from mansard.domain.buildings.readers.ifc.scene import Scene
from mansard.domain.buildings.readers.ifc.solids import Array, unit
from mansard.domain.buildings.readers.ifc.spaces import Space
from mansard.domain.buildings.readers.ifc.treads import Climb

_STRIDE_M = 0.2
_SAME_FLOOR_M = 0.45
_FLUSH_M = 0.1
_NEAR_M = 1
_DOORSTEP_M = 3


@dataclass(frozen=True)
class End:
    place: str
    level_m: float
    space: Space | None = None  # a room with its floor here


def ends_of(scene: Scene, doors: list[Door], climb: Climb) -> tuple[End, End]:
    path, half_riser_m = climb.path, (climb.riser_m or 0) / 2
    if climb.riser_m:
        # The room that holds the first tread is the one that the stair is in.
        foot, head = path[1], path[-1]
    else:
        foot, head = (end + unit(end - inner) * _STRIDE_M for end, inner in ((path[0], path[1]), (path[-1], path[-2])))
    # The top tread is level with the floor above, or one riser under it.
    places = [(foot, climb.low_m, _FLUSH_M), (head, climb.high_m + half_riser_m, _FLUSH_M + half_riser_m)]
    ends = [_end(scene, position, level_m) for position, level_m, _ in places]
    # Out of doors it leads up, or else down, to a door.
    for index in (1, 0):
        if ends[index].place == OUTSIDE and (space := _behind_a_door(scene, doors, *places[index])):
            ends[index] = End(space.id, space.floor_m, space)
            break
    return ends[0], ends[1]


def _end(scene: Scene, position: Array, level_m: float) -> End:
    """The room with its floor there, or else one that the stair is inside of, as at a half landing."""
    point = shapely.Point(position)
    roomless = scene.roomless(position, scene.storeys.at(level_m).id)
    rooms = [
        space for space in scene.spaces_near(point, _NEAR_M) if space.room.kind not in (RoomKind.LIFT, RoomKind.SHAFT)
    ]
    near = [
        space
        for space in rooms
        if abs(space.floor_m - level_m) < _SAME_FLOOR_M
        and space.shape.distance(point) < (_STRIDE_M if roomless == OUTSIDE else _NEAR_M)
        and not _is_walled_off(scene, space, point)
    ]
    if near:
        space = min(near, key=lambda each: (round(each.shape.distance(point), 1), each.shape.area))
        return End(space.id, space.floor_m, space)
    around = [each for each in rooms if each.floor_m < level_m < each.top_m + _NEAR_M and each.shape.covers(point)]
    return End(max(around, key=lambda each: each.floor_m).id if around else roomless, level_m)


def _is_walled_off(scene: Scene, space: Space, point: shapely.Point) -> bool:
    """A point inside a wall is not: a stair that ends tight against one is left sideways."""
    way = shortest_line(point, space.shape.buffer(_FLUSH_M / 4))
    walls = scene.fabric.walls_in(way, space.floor_m + CUT_HEIGHT_M) if way.length else []
    return any(not wall.covers(point) for wall in walls)


def _behind_a_door(scene: Scene, doors: list[Door], position: Array, level_m: float, within_m: float) -> Space | None:
    level = {space.id: space for space in scene.spaces if abs(space.floor_m - level_m) <= within_m}
    away_m = {door.id: dist(middle(door), position) for door in doors}
    near = [door for door in doors if door.exterior and door.joins[0] in level and away_m[door.id] < _DOORSTEP_M]
    return level[min(near, key=lambda door: away_m[door.id]).joins[0]] if near else None
