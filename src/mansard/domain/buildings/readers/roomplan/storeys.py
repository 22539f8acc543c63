"""Sorts a scan's parts into storeys."""

from dataclasses import dataclass
from statistics import median

from mansard.domain.buildings.readers.roomplan.capture import Item, Scan, Section

_LOWEST_STOREY_M = 1.9
_FEWEST_WALLS = 3
# A part may begin this far under its storey's floor.
_SUNKEN_M = 0.5


@dataclass
class Level:
    story: int
    floor_y: float
    scan: Scan


def levels_of(scan: Scan) -> list[Level]:
    """From the lowest: by the stories that the file numbers, or else by the heights at which walls begin."""
    stories = sorted({wall.story for wall in scan.walls if wall.story is not None})
    numbered = len(stories) > 1
    if numbered:
        floors = {story: median(wall.bottom for wall in scan.walls if wall.story == story) for story in stories}
    else:
        floors = dict(enumerate(_floor_heights(scan.walls or scan.floors), stories[0] if stories else 0))
    levels = sorted((Level(story, y, Scan()) for story, y in floors.items()), key=lambda level: level.floor_y)

    def level_of(part: Item | Section, y: float) -> Level:
        # A stair is filed under whichever storey it was scanned from, and belongs to the one that it starts on.
        is_stair = isinstance(part, Item) and part.category == "stairs"
        if numbered and part.story in floors and not is_stair:
            return next(level for level in levels if level.story == part.story)
        return next((level for level in reversed(levels) if level.floor_y - _SUNKEN_M <= y), levels[0])

    for name in ("walls", "doors", "openings", "windows", "objects"):
        for item in getattr(scan, name):
            getattr(level_of(item, item.bottom).scan, name).append(item)
    for floor in scan.floors:
        level_of(floor, floor.transform[13]).scan.floors.append(floor)
    for section in scan.sections:
        level_of(section, section.center[1]).scan.sections.append(section)
    return levels


def _floor_heights(surfaces: list[Item]) -> list[float]:
    groups: list[list[float]] = []
    for y in sorted(item.transform[13] if item.category == "floor" else item.bottom for item in surfaces):
        if groups and y - median(groups[-1]) < _LOWEST_STOREY_M:
            groups[-1].append(y)
        else:
            groups.append([y])
    return [median(group) for group in groups if len(group) >= _FEWEST_WALLS] or [median(groups[0])]
