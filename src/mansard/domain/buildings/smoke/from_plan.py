"""A floor plan as the boxes and openings of the smoke model."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from math import dist
from pathlib import Path
from typing import Any

from mansard.domain.buildings.crossings import Crossing, crossings_of, level_of
from mansard.domain.buildings.doors import clear_width
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import Door, Gap, Ramp, Room, RoomKind, Stair, shape_of
from mansard.domain.buildings.smoke.network import Compartment, Lining, Network, Opening, Well
from mansard.language.data import load_yaml

SETTINGS: dict[str, Any] = load_yaml(Path(__file__).parents[1] / "standards" / "smoke.yaml")

_ASSUMED, _LEAKAGE = SETTINGS["assumed"], SETTINGS["leakage"]
_SMALLEST_M2 = 0.25
_LOWEST_M = 1.0
_STRIP_M = 0.1


def enclosed_rooms(layout: Layout) -> list[Room]:
    """A balcony is open air."""
    indoors = [room for room in layout.occupied if room.kind is not RoomKind.BALCONY]
    return [room for room in indoors if layout.shapes[room.id].area >= _SMALLEST_M2]


def network_of(layout: Layout, is_open: Callable[[Door], bool]) -> Network:
    levels = standing_levels(layout)
    boxes = {room.id: _compartment(layout, room, levels[room.id]) for room in enclosed_rooms(layout)}
    walled_off = layout.rooms.keys() - boxes.keys() - {r.id for r in layout.occupied if r.kind is RoomKind.BALCONY}
    openings = [_cracks(box) for box in boxes.values()]
    wells = list(_galleries(layout, boxes))
    # A stair through a hole in the floor is no second opening.
    galleries = {(well.below, well.above) for well in wells}
    for crossing in crossings_of(layout):
        places = {crossing.start.place, crossing.end.place}
        if len(places) == 1 or places & walled_off or places.isdisjoint(boxes):
            continue
        if isinstance(way := crossing.by, Gap):
            whole = _opening(layout, boxes, crossing, _width(way), _height(way))
            openings += _gaps_round(whole) if isinstance(way, Door) and not is_open(way) else [whole]
        elif isinstance(way, Stair | Ramp) and places <= boxes.keys():
            width = way.width_m or _ASSUMED["stair_width_m"]
            below, above = sorted((boxes[place] for place in places), key=lambda box: (box.floor_m, box.id))
            if _ceiling(below) - above.floor_m >= _LOWEST_M:
                openings.append(_opening(layout, boxes, crossing, width, None))
            elif (below.id, above.id) not in galleries:
                wells.append(Well(below.id, above.id, width * _ASSUMED["stair_headroom_m"]))
    openings = [opening for opening in openings if opening.top_m > opening.bottom_m and opening.width_m > 0]
    return Network(list(boxes.values()), openings, wells, Lining(**SETTINGS["lining"]))


def standing_levels(layout: Layout) -> dict[str, float]:
    """The highest level at which people stand in each room. In a stairwell that is the top landing."""
    levels = {room.id: room.floor_m for room in layout.plan.rooms}
    for crossing in crossings_of(layout):
        for area in (crossing.start, crossing.end):
            if (level := level_of(layout, area)) is not None:
                levels[area.place] = max(levels[area.place], level)
    return levels


def _compartment(layout: Layout, room: Room, standing_m: float) -> Compartment:
    shape = layout.shapes[room.id]
    height = max(_mean_height(room, shape.area), _LOWEST_M)
    if standing_m > room.floor_m:
        height = max(height, standing_m - room.floor_m + _ASSUMED["ceiling_m"])
    return Compartment(room.id, shape.area, shape.length, height, room.floor_m)


def _mean_height(room: Room, area_m2: float) -> float:
    """A room under a roof becomes a box of about the same volume."""
    highest: float = room.height_m or _ASSUMED["ceiling_m"]
    if not room.headroom:
        return highest
    steps = sorted((part.at_least_m, shape_of(part.outlines).area) for part in room.headroom)
    profile = [(0.0, area_m2), *(step for step in steps if step[0] < highest), (highest, 0.0)]
    return sum((top - bottom) * (wide + narrow) / 2 for (bottom, wide), (top, narrow) in pairwise(profile)) / area_m2


def _ceiling(box: Compartment) -> float:
    return box.floor_m + box.height_m


def _width(gap: Gap) -> float:
    return clear_width(gap).most_m if isinstance(gap, Door) else dist(*gap.line)


def _height(gap: Gap) -> float | None:
    return gap.height_m or (_ASSUMED["door_height_m"] if isinstance(gap, Door) else None)


def _opening(
    layout: Layout, boxes: dict[str, Compartment], crossing: Crossing, width_m: float, height_m: float | None
) -> Opening:
    """With no height it reaches the lower of the two ceilings."""
    areas = [area for area in (crossing.start, crossing.end) if area.place in boxes]
    sides = [boxes[area.place] for area in areas]
    bottom = max(max(level_of(layout, area) or 0, boxes[area.place].floor_m) for area in areas)
    top = min(map(_ceiling, sides))
    joins = (sides[0].id, sides[1].id if sides[1:] else None)
    return Opening(joins, width_m, bottom, top if height_m is None else min(top, bottom + height_m))


def _gaps_round(door: Opening) -> list[Opening]:
    """Both jambs as one slit, and the head and the undercut as low strips of the same area."""
    gap, undercut = _LEAKAGE["door_gap_m"], _LEAKAGE["door_undercut_m"]
    if door.top_m <= door.bottom_m:
        return []
    return [
        Opening(door.joins, 2 * gap, door.bottom_m, door.top_m),
        Opening(door.joins, door.width_m * gap / _STRIP_M, door.top_m - _STRIP_M, door.top_m),
        Opening(door.joins, door.width_m * undercut / _STRIP_M, door.bottom_m, door.bottom_m + _STRIP_M),
    ]


def _cracks(box: Compartment) -> Opening:
    return Opening((box.id, None), _LEAKAGE["walls"] * box.perimeter_m, box.floor_m, _ceiling(box))


def _galleries(layout: Layout, boxes: dict[str, Compartment]) -> Iterator[Well]:
    """A hole in a floor opens onto the highest rooms under it."""
    for above in boxes.values():
        hole = shape_of(layout.rooms[above.id].voids)
        lower = [box for box in boxes.values() if box.floor_m < above.floor_m - _LOWEST_M] if hole.area else []
        for below in sorted(lower, key=lambda box: -box.floor_m):
            if (shared := hole.intersection(layout.shapes[below.id]).area) >= _SMALLEST_M2:
                yield Well(below.id, above.id, shared)
                hole = hole.difference(layout.shapes[below.id])
