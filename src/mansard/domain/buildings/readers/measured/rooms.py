"""Lays out the rooms of a storey, with a wall between any two that are not open to each other."""

from itertools import combinations

import shapely
from shapely import Polygon, box
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Headroom, Point, Room
from mansard.domain.buildings.readers.conventions import HEADROOM_LEVELS_M
from mansard.domain.buildings.readers.measured.draft import Floor, Ids, Space, find_space
from mansard.domain.buildings.readers.measured.faults import about
from mansard.domain.buildings.readers.measured.schema import BuildingEntry, CeilingSlope
from mansard.domain.buildings.readers.walls import HAIRLINE_M, OUTWARD, Side, grown, outlines
from mansard.domain.buildings.room_kinds import kind_of
from mansard.errors import BadInputError

# Tape measurements that are added up along two ways round a flat differ by about this much.
_MEASURING_SLIP_M = 0.06
# On a picture, outlines this close were meant to be the same line.
_TRACING_SLIP_M = 0.03
_SMALLEST_ROOM_M2 = 0.01
_LONGEST_ROOM_M = 200


def lay_out(floor: Floor, building: BuildingEntry, ids: Ids, notes: list[str]) -> None:
    for number, entry in enumerate(floor.entry.rooms, 1):
        name = entry.name or entry.id or (entry.kind or f"Room {entry.number or number}").capitalize()
        floor.spaces.append(Space(entry.id or ids.named(name), name, entry.kind or kind_of(name), entry, floor))
    anchors: dict[Space, Space] = {}
    for number, space in enumerate(floor.spaces, 1):
        with about("room", number, space.name):
            space.shape = _own_shape(space)
            space.open_to = [find_space(other, floor.spaces) for other in space.entry.open_to]
            if space.entry.slopes and not (space.entry.height or floor.height_m):
                raise BadInputError('With "slopes", give the "height" of its ceiling\'s highest point')
            if space.entry.beside:
                anchors[space] = find_space(space.entry.beside[0][1], floor.spaces)
    _place(floor.spaces, anchors, building.wall)
    _part(floor.spaces, building, notes)


def room_of(space: Space) -> Room:
    entry = space.entry
    height = entry.height or space.floor.height_m
    voids = shapely.union_all([translate(_polygon(ring), *space.moved_by) for ring in entry.voids])
    return Room(
        id=space.id,
        name=space.name,
        number=entry.number,
        kind=space.kind,
        storey_id=space.floor.id,
        outlines=outlines(space.shape),
        floor_m=space.level_m,
        height_m=height,
        headroom=[_headroom(space, height, level) for level in HEADROOM_LEVELS_M] if entry.slopes and height else [],
        voids=outlines(voids.intersection(space.shape)),
        declared_area_m2=entry.area_m2,
        shared=entry.shared,
    )


def _own_shape(space: Space) -> BaseGeometry:
    entry = space.entry
    shape: BaseGeometry = box(0, 0, *entry.size) if entry.size else _polygon(entry.polygon or [])
    west, south, east, north = shape.bounds
    if (longest := max(east - west, north - south)) > _LONGEST_ROOM_M:
        raise BadInputError(f'It is {longest:g} m long. Is the file\'s "unit" right?')
    for ring in entry.voids:
        _polygon(ring)
    for ring in entry.holes:
        shape = shape.difference(_polygon(ring))
    if shape.area < _SMALLEST_ROOM_M2:
        raise BadInputError("Its holes leave no floor")
    return shape


def _polygon(ring: list[Point]) -> BaseGeometry:
    polygon = Polygon(ring)
    # A corner clicked twice, or a line run back over itself, spoils nothing. A figure of eight does.
    mended = shapely.make_valid(polygon, method="structure", keep_collapsed=False)
    if mended.area < _SMALLEST_ROOM_M2:
        raise BadInputError("Its polygon encloses no area")
    largest = max(shapely.get_parts(mended), key=lambda part: part.area)
    if mended.area - largest.area > _SMALLEST_ROOM_M2:
        raise BadInputError("Its polygon crosses itself. List the corners in order, going round the room")
    return Polygon(largest)


def _place(spaces: list[Space], anchors: dict[Space, Space], wall_m: float) -> None:
    unplaced = [space for space in spaces if space.entry.size and not space.entry.at and space not in anchors]
    if len(unplaced) > 1:
        raise BadInputError(
            f'Neither "{unplaced[0].name}" nor "{unplaced[1].name}" has a position. Only one room may go without: '
            'give the others "at", or "north_of", "east_of", "south_of" or "west_of"'
        )
    for space in spaces:
        if space.entry.at:
            _move(space, space.entry.at)
    waiting = dict(anchors)
    while waiting:
        ready = [space for space, anchor in waiting.items() if anchor not in waiting]
        if not ready:
            names = ", ".join(f'"{space.name}"' for space in waiting)
            raise BadInputError(f'These rooms are placed only by each other: {names}. Give one of them "at"')
        for space in ready:
            _move(space, _shift_beside(space, waiting.pop(space), wall_m))


def _move(space: Space, by: Point) -> None:
    space.shape, space.moved_by = translate(space.shape, *by), by


def _shift_beside(space: Space, anchor: Space, wall_m: float) -> Point:
    entry = space.entry
    side = entry.beside[0][0]
    if entry.wall is not None:
        wall_m = entry.wall
    elif space.is_open_to(anchor):
        wall_m = 0
    across = _axis(side)
    along = 1 - across
    align: Side = entry.align or ("west" if along == 0 else "south")
    if _axis(align) != along:
        raise BadInputError(
            f'"{space.name}" lies {side} of "{anchor.name}", so it cannot "align" with its {align} wall'
        )
    facing: dict[Side, Side] = {"north": "south", "south": "north", "east": "west", "west": "east"}
    shift = [0.0, 0.0]
    shift[across] = _edge(anchor.shape, side) + OUTWARD[side][across] * wall_m - _edge(space.shape, facing[side])
    shift[along] = _edge(anchor.shape, align) - OUTWARD[align][along] * entry.offset - _edge(space.shape, align)
    return shift[0], shift[1]


def _axis(side: Side) -> int:
    return 0 if side in ("east", "west") else 1


def _edge(shape: BaseGeometry, side: Side) -> float:
    return dict(zip(("west", "south", "east", "north"), shape.bounds, strict=True))[side]


def _part(spaces: list[Space], building: BuildingEntry, notes: list[str]) -> None:
    """A tape measures between walls, so its rooms keep their size. Traced rooms that touch were drawn over theirs."""
    traced = building.source == "traced"
    reach = _TRACING_SLIP_M if traced else HAIRLINE_M / 2
    wall_m = max(building.wall, HAIRLINE_M) if traced else HAIRLINE_M
    by_size = sorted(spaces, key=lambda space: space.shape.area)
    touching = [(one, other) for one, other in combinations(by_size, 2) if one.shape.dwithin(other.shape, reach)]
    for smaller, larger in touching:
        overlap = smaller.shape.intersection(larger.shape)
        if not grown(overlap, -_MEASURING_SLIP_M / 2).is_empty:
            if not traced:
                raise BadInputError(
                    f'"{smaller.name}" and "{larger.name}" overlap by {overlap.area:.2f} m². '
                    "Check their sizes and positions, and the thickness of the walls"
                )
            notes.append(f"{smaller.name} was traced over {larger.name}, and is cut out of it.")
        if overlap.area > 0:
            larger.shape = larger.shape.difference(smaller.shape)

    drawn = {space: space.shape for space in spaces}
    walled = [(one, other) for one, other in touching if not one.is_open_to(other)]
    for one, other in walled:
        one.shape = one.shape.difference(grown(drawn[other], wall_m / 2))
        other.shape = other.shape.difference(grown(drawn[one], wall_m / 2))
    if traced and walled:
        notes.append(f"Where rooms were traced edge to edge, a wall of {wall_m:g} m is taken from them.")
    for space in spaces:
        parts = [part for part in shapely.get_parts(space.shape) if part.area >= _SMALLEST_ROOM_M2]
        if not parts:
            raise BadInputError(f'Other rooms cover all of "{space.name}". Is it there twice?')
        space.shape = shapely.union_all(parts)


def _headroom(space: Space, height_m: float, level_m: float) -> Headroom:
    clear = space.shape if level_m <= height_m else Polygon()
    for slope in space.entry.slopes:
        if slope.height < level_m <= height_m:
            clear = clear.intersection(
                _clear_of(space.shape, slope, (level_m - slope.height) / (height_m - slope.height))
            )
    return Headroom(at_least_m=level_m, outlines=outlines(clear))


def _clear_of(shape: BaseGeometry, slope: CeilingSlope, share_of_run: float) -> BaseGeometry:
    x, y = OUTWARD[slope.wall]
    back = slope.run * share_of_run
    return translate(box(*shape.bounds), -x * back, -y * back)
