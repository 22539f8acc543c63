"""Gives each loop of walls a name, a floor and a ceiling."""

from collections import Counter
from pathlib import Path
from statistics import median

import shapely
from shapely import LineString, Polygon, box
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Headroom, Room
from mansard.domain.buildings.readers.conventions import HEADROOM_LEVELS_M
from mansard.domain.buildings.readers.roomplan.capture import Item, Scan
from mansard.domain.buildings.readers.roomplan.loops import room_shapes, wall_lines
from mansard.domain.buildings.readers.roomplan.storeys import Level
from mansard.domain.buildings.readers.walls import outlines
from mansard.domain.buildings.room_kinds import kind_of
from mansard.language.data import load_yaml
from mansard.language.text import words

_BORDERS_M = 0.02
_SHORTEST_BORDER_M = 0.3
_LEVEL_TOP_M = 0.1
_FAR_M = 100


def rooms_on(level: Level, storey_id: str, ground_y: float, seen: Counter[str], notes: list[str]) -> list[Room]:
    scan = level.scan
    lines = wall_lines(scan.walls)
    shapes = room_shapes(scan, lines, notes)
    rooms = []
    for shape in sorted(shapes, key=lambda shape: -shape.area):
        rim = shape.buffer(_BORDERS_M)
        walls = [
            wall
            for wall, line in zip(scan.walls, lines, strict=True)
            if line.intersection(rim).length > _SHORTEST_BORDER_M
        ]
        floor_y = median(wall.bottom for wall in walls) if walls else level.floor_y
        name = _name(shape, scan)
        seen[name] += 1
        rooms.append(
            Room(
                id="-".join([*words(name), str(seen[name])]),
                name=f"{name} {seen[name]}",
                kind=kind_of(name),
                storey_id=storey_id,
                outlines=outlines(shape),
                floor_m=round(floor_y - ground_y, 3),
                height_m=_height(walls, floor_y),
                headroom=_headroom(shape, walls, floor_y),
            )
        )
    open_areas = sum(not shapely.intersects(shapes, shapely.Point(section.centre)).any() for section in scan.sections)
    if shapes and open_areas:
        notes.append(f"Scanned areas that no walls close in, and that are not counted as rooms: {open_areas}.")
    return rooms


def _name(shape: BaseGeometry, scan: Scan) -> str:
    labels = load_yaml(Path(__file__).with_name("labels.yaml"))
    sections = {section.label for section in scan.sections if shape.intersects(shapely.Point(section.centre))}
    if names := [name for label, name in labels["sections"].items() if label in sections]:
        return " / ".join(names)
    objects = {item.category for item in scan.objects if shape.intersects(shapely.Point(item.centre))}
    return next((str(name) for category, name in labels["objects"].items() if category in objects), "Room")


def _slopes(wall: Item) -> bool:
    face = shapely.make_valid(Polygon(wall.profile))
    return face.envelope.area - face.area > _LEVEL_TOP_M * wall.dimensions[0]


def _height(walls: list[Item], floor_y: float) -> float | None:
    """One wall that runs on up a stairwell does not raise the ceiling, but a gable does."""
    if not walls:
        return None
    gables = [wall.top for wall in walls if _slopes(wall)]
    return round(max(gables, default=median(wall.top for wall in walls)) - floor_y, 3)


def _headroom(shape: BaseGeometry, walls: list[Item], floor_y: float) -> list[Headroom]:
    """The ceiling is taken to follow the top of each gable wall straight across the room."""
    gables = list(filter(_slopes, walls))
    if not gables:
        return []
    bands = []
    for level in HEADROOM_LEVELS_M:
        low = [strip for wall in gables for strip in _lower_than(wall, floor_y + level)]
        bands.append(Headroom(at_least_m=level, outlines=outlines(shape.difference(shapely.union_all(low)))))
    return bands


def _lower_than(wall: Item, y: float) -> list[Polygon]:
    face = shapely.make_valid(Polygon(wall.profile))
    left, _, right, _ = face.bounds
    height = y - wall.transform[13]
    low = LineString([(left, height), (right, height)]).difference(face)
    strips = [box(part.bounds[0], -_FAR_M, part.bounds[2], _FAR_M) for part in shapely.get_parts(low) if part.length]
    return [Polygon([wall.on_plan(x, 0, z) for x, z in strip.exterior.coords]) for strip in strips]
