"""A home's floor area, by plain sum, WoFlV or ANSI Z765."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import isclose
from pathlib import Path
from typing import Any, Literal

from shapely import Polygon, union_all
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import Room, RoomKind, Storey, shape_of
from mansard.language.data import load_yaml

Method = Literal["plain", "woflv", "ansi_z765"]

RULES: dict[str, Any] = load_yaml(Path(__file__).parents[1] / "standards" / "areas.yaml")
_HEIGHT_ROUNDING_M = 0.005


@dataclass
class FloorArea:
    """With what each room adds to it; under ANSI Z765, walls add the rest."""

    by_room: dict[str, float]
    walls_m2: float = 0
    below_grade_m2: float = 0
    walls_assumed: bool = False
    # The counted rooms whose ceiling the plan does not give, so that they may count for less.
    unmeasured: list[Room] = field(default_factory=list)

    @property
    def total_m2(self) -> float:
        return float(sum(self.by_room.values()) + self.walls_m2)


def own_rooms(layout: Layout) -> list[Room]:
    return [room for room in layout.occupied if not room.shared]


def method_for(building: Building) -> Method:
    """WoFlV and ANSI Z765 are for homes."""
    by_country = {} if building.record.use == "business" else RULES["by_country"]
    method: Method = by_country.get((building.country or "").upper(), RULES["elsewhere"])
    return method


def plain(layout: Layout) -> FloorArea:
    return FloorArea({room.id: layout.shapes[room.id].area for room in own_rooms(layout)})


def woflv(layout: Layout) -> FloorArea:
    rules, area = RULES["woflv"], FloorArea({})
    for room in own_rooms(layout):
        below = layout.storeys[room.storey_id].below_ground
        if room.kind in rules["left_out"] or (below and room.kind in rules["left_out_below_ground"]):
            area.by_room[room.id] = 0
            continue
        floor = room.floor - _stairs_on(layout, room.storey_id, rules["most_risers"])
        if room.kind is RoomKind.BALCONY:
            area.by_room[room.id] = floor.area * rules["balcony_share"]
            continue
        full, half = (floor & _at_least(room, rules[height]) for height in ("full_from_m", "half_from_m"))
        area.by_room[room.id] = (full.area + half.area) / 2
        area.unmeasured += [room] if _unmeasured(room) else []
    return area


def ansi_z765(layout: Layout) -> FloorArea:
    area = FloorArea({})
    for storey in layout.plan.storeys:
        rooms = [room for room in own_rooms(layout) if room.storey_id == storey.id]
        finished = {room.id: _finished(layout, room) for room in rooms}
        gross = _to_outside_faces(layout, storey, finished)
        if storey.below_ground:
            area.below_grade_m2 += gross
            area.by_room |= dict.fromkeys(finished, 0)
            continue
        area.by_room |= {room_id: shape.area for room_id, shape in finished.items()}
        area.walls_m2 += gross - sum(shape.area for shape in finished.values())
        area.walls_assumed |= bool(gross) and not storey.footprint
        area.unmeasured += [room for room in rooms if finished[room.id].area and _unmeasured(room)]
    return area


METHODS: dict[Method, Callable[[Layout], FloorArea]] = {"plain": plain, "woflv": woflv, "ansi_z765": ansi_z765}


def _unmeasured(room: Room) -> bool:
    return room.height_m is None and not room.headroom


def _at_least(room: Room, height_m: float) -> BaseGeometry:
    """The part of a room that is so high, or all of it if the plan does not say."""
    if room.headroom:
        return shape_of([one for band in room.headroom if _reaches(band.at_least_m, height_m) for one in band.outlines])
    return room.shape if room.height_m is None or _reaches(room.height_m, height_m) else Polygon()


def _reaches(height_m: float, wanted_m: float) -> bool:
    return height_m >= wanted_m or isclose(height_m, wanted_m, abs_tol=_HEIGHT_ROUNDING_M)


def _stairs_on(layout: Layout, storey_id: str, over_risers: int) -> BaseGeometry:
    stairs = [stair for stair in layout.plan.stairs if stair.storey_id == storey_id]
    tall = [stair for stair in stairs if stair.risers is None or stair.risers > over_risers]
    return shape_of([outline for stair in tall for outline in stair.outlines])


def _finished(layout: Layout, room: Room) -> BaseGeometry:
    """A stair counts on the storey that it comes down from; the rest of an opening in the floor does not."""
    rules = RULES["ansi_z765"]
    if room.kind in rules["left_out"]:
        return Polygon()
    usable = _at_least(room, rules["lowest_m"])
    if _at_least(room, rules["ceiling_m"]).area < rules["full_share"] * usable.area:
        return Polygon()
    descending = [shape_of(stair.outlines) for stair in layout.plan.stairs if stair.joins[1] == room.id]
    return usable - (shape_of(room.voids) - union_all([Polygon(), *descending]))


def _to_outside_faces(layout: Layout, storey: Storey, finished: dict[str, BaseGeometry]) -> float:
    """The finished rooms of a storey with the walls round them, and the stairwells that rise between those walls."""
    rules = RULES["ansi_z765"]
    rising = [room for room in own_rooms(layout) if storey.id in room.also_on and room.kind is RoomKind.STAIR]
    counted = union_all([Polygon(), *finished.values(), *(room.shape for room in rising if finished)])
    if storey.footprint:
        walled = counted.buffer(rules["thickest_wall_m"], join_style="mitre") & shape_of(storey.footprint)
    else:
        walled = counted.buffer(rules["usual_wall_m"], join_style="mitre")
    others = [room for room in layout.plan.rooms if room.storey_id == storey.id and room.kind is not RoomKind.SHAFT]
    left_out = union_all([Polygon(), *(layout.shapes[room.id] for room in others)]) - counted
    return float((walled - left_out).area)
