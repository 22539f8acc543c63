"""Finds the stretch of wall that a door, opening or window takes up, and what lies behind it."""

from dataclasses import dataclass
from math import cos, dist, radians

import shapely

from mansard.domain.buildings.plan import OUTSIDE, Point
from mansard.domain.buildings.readers.measured.draft import Space, find_space, is_outside
from mansard.domain.buildings.readers.measured.schema import InWall
from mansard.domain.buildings.readers.walls import OUTWARD, THICKEST_WALL_M, Face, behind, opposite
from mansard.errors import BadInputError

_FARTHEST_FROM_WALL_M = 1.0
_NARROWEST_M = 0.1
# A door may be this much wider than its wall: frames reach into corners, and tapes and mice slip.
_OVERHANG_M = 0.06
_TRACED_OVERHANG_M = 0.25
_SAME_SIDE = cos(radians(46))


@dataclass(frozen=True)
class Place:
    room: Space
    face: Face
    beyond: Space | None
    thickness_m: float | None


def locate(entry: InWall, scopes: list[list[Space]]) -> Place:
    room, other = _rooms_named(entry, scopes)
    to_outside = any(map(is_outside, entry.between or ()))
    if entry.at or entry.line:
        if not room and len({space.floor for space in scopes[0]}) > 1:
            raise BadInputError("It is placed by a point, so it belongs in the list of its storey")
        return _near_point(entry, [room] if room else scopes[0], other, to_outside)
    assert room is not None
    walls = [face for face in room.faces if not entry.wall or face.turned_to(OUTWARD[entry.wall]) > _SAME_SIDE]
    stretches = walls
    if other or to_outside or not entry.wall:
        stretches = [stretch for wall in walls for stretch in stretches_to(room, wall, other)]
    if not stretches:
        wall = f"{entry.wall} wall" if entry.wall else "wall"
        leads_to = f' that it shares with "{other.name}"' if other else " to the outside"
        raise BadInputError(f'"{room.name}" has no {wall}{leads_to}')
    if entry.offset is not None:
        return _place(room, _at_offset(entry, room, stretches))
    longest = max(stretches, key=lambda stretch: round(stretch.length, 2))
    return _place(room, _fitted(longest, longest.length / 2, entry.width, _OVERHANG_M))


def stretches_to(room: Space, wall: Face, other: Space | None) -> list[Face]:
    """The parts of a room's wall with the other room behind them, or with no room at all."""
    if other:
        shared = opposite(wall, other.faces)
        return [stretch for stretch in shared if _place(room, stretch).beyond is other]
    taken = sorted(
        (wall.along(stretch.start), wall.along(stretch.end))
        for neighbour in _neighbours(room)
        for stretch in opposite(wall, neighbour.faces)
    )
    free, reached = [], 0.0
    for start, end in [*taken, (wall.length, wall.length)]:
        # Less than this between two neighbours is the end of the wall that parts them.
        if start - reached > (THICKEST_WALL_M / 2 if taken else _NARROWEST_M):
            free.append(wall.part(reached, start))
        reached = max(reached, end)
    return free


def open_edges(room: Space, other: Space) -> list[Place]:
    return [_place(room, stretch) for wall in room.faces for stretch in stretches_to(room, wall, other)]


def _rooms_named(entry: InWall, scopes: list[list[Space]]) -> tuple[Space | None, Space | None]:
    references = [name for name in entry.between or (entry.room,) if name and not is_outside(name)]
    if not references:
        if entry.between or entry.room:
            raise BadInputError(f'Name the room that it belongs to, not only "{OUTSIDE}"')
        return None, None
    room = find_space(references[0], *scopes)
    other = find_space(references[1], room.floor.spaces) if len(references) > 1 else None
    if other is room:
        raise BadInputError(f'It joins "{room.name}" to itself')
    return room, other


def _at_offset(entry: InWall, room: Space, stretches: list[Face]) -> Face:
    """The offset runs from the room's west or south end to the nearer jamb."""
    if not entry.width:
        raise BadInputError('With an "offset", give its "width"')
    offset = entry.offset or 0.0
    corners = [(x, y) for x, y in shapely.get_coordinates(room.shape)]
    spans = []
    for stretch in sorted(stretches, key=lambda stretch: -stretch.length):
        begins = -min(map(stretch.along, corners))
        if begins - _OVERHANG_M <= offset <= begins + stretch.length - entry.width + _OVERHANG_M:
            return _fitted(stretch, offset - begins + entry.width / 2, entry.width, _OVERHANG_M)
        spans.append(f"from {abs(begins):.2f} to {begins + stretch.length:.2f} m")
    raise BadInputError(
        f"It would reach from {offset:.2f} to {offset + entry.width:.2f} m, "
        f'but that wall of "{room.name}" runs {" and ".join(spans)}'
    )


def _near_point(entry: InWall, rooms: list[Space], other: Space | None, to_outside: bool) -> Place:
    start, end = entry.line or (entry.at or (0, 0),) * 2
    point = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    if entry.line and dist(start, end) < _NARROWEST_M:
        raise BadInputError(f"Its line is shorter than {_NARROWEST_M} m")
    width = entry.width or (dist(start, end) if entry.line else None)

    near = [room for room in rooms if room.shape.dwithin(shapely.Point(point), _FARTHEST_FROM_WALL_M)]
    walls = [(room, wall) for room in near for wall in room.faces]
    if other or to_outside:
        walls = [(room, stretch) for room, wall in walls for stretch in stretches_to(room, wall, other)]
    walls = [(room, wall) for room, wall in walls if wall.distance(point) <= _FARTHEST_FROM_WALL_M]
    if not walls:
        raise BadInputError(
            f"There is no wall for it within {_FARTHEST_FROM_WALL_M:g} m of x {point[0]:.2f} m, y {point[1]:.2f} m"
        )

    def remoteness(candidate: tuple[Space, Face]) -> tuple[bool, float]:
        wall = candidate[1]
        return wall.length + _TRACED_OVERHANG_M < (width or 0), wall.distance(start) + wall.distance(end)

    room, wall = min(walls, key=remoteness)
    stretch = _stretch_at(room, wall, point, width or 0)
    return _place(room, _fitted(stretch, stretch.along(point), width, _TRACED_OVERHANG_M))


def _stretch_at(room: Space, wall: Face, point: Point, width_m: float) -> Face:
    """The part of the wall with one and the same thing behind it, so that no door straddles two rooms."""
    stretches = [stretch for other in [*_neighbours(room), None] for stretch in stretches_to(room, wall, other)]
    nearest = min(stretches, key=lambda stretch: stretch.distance(point), default=wall)
    return nearest if nearest.length + _TRACED_OVERHANG_M >= width_m else wall


def _fitted(stretch: Face, middle: float, width_m: float | None, overhang_m: float) -> Face:
    if width_m is None:
        return stretch
    if width_m > stretch.length + overhang_m:
        raise BadInputError(f"It is {width_m:.2f} m wide, but its wall is only {stretch.length:.2f} m long")
    half = min(width_m, stretch.length) / 2
    middle = min(max(middle, half), stretch.length - half)
    return stretch.part(middle - half, middle + half)


def _neighbours(room: Space) -> list[Space]:
    return [
        space for space in room.floor.spaces if space is not room and space.shape.dwithin(room.shape, THICKEST_WALL_M)
    ]


def _place(room: Space, face: Face) -> Place:
    neighbours = {space.id: space for space in _neighbours(room)}
    hit = behind(face, {space.id: space.shape for space in neighbours.values()})
    return Place(room, face, neighbours[hit[0]], hit[1]) if hit else Place(room, face, None, None)
