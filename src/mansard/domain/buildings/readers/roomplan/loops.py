"""A scan holds no rooms, only walls with no thickness. Its rooms are the loops that they close."""

from itertools import combinations
from math import dist

import shapely
from shapely import LineString, Polygon
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.plan import Point
from mansard.domain.buildings.readers.roomplan.capture import Item, Scan
from mansard.domain.buildings.readers.walls import HAIRLINE_M, grown

# A wall that stops this short of another was meant to meet it.
_SCANNING_SLIP_M = 0.15
_OVERSHOOT_M = 0.002
_GRID_M = 0.0001
# A narrower loop is the inside of a wall that was scanned from both sides.
_NARROWEST_ROOM_M = 0.45
_MOST_LOOSE_ENDS = 200
_CLEAR_OF_WALLS_M = 0.05


def wall_lines(walls: list[Item]) -> list[LineString]:
    courses = [wall.courses() for wall in walls]
    ends = [shapely.MultiPoint([course[end] for course in own for end in (0, -1)]) for own in courses]
    lines = []
    for index, own in enumerate(courses):
        if len(own) > 1 and len(walls) > 1:
            others = shapely.union_all(ends[:index] + ends[index + 1 :])
            # Of an arc's two readings, the right one meets its neighbours.
            own = sorted(own, key=lambda course: round(shapely.distance(_ends(course), others).sum(), 2))
        lines.append(LineString(own[0]))
    return lines


def room_shapes(scan: Scan, walls: list[LineString], notes: list[str]) -> list[BaseGeometry]:
    ways = [LineString(way.line) for way in (*scan.doors, *scan.openings)]
    lines = [line for line in walls if line.length > _OVERSHOOT_M]
    built = shapely.union_all(lines).buffer(_SCANNING_SLIP_M)
    # An opening usually lies in a wall, but may stand in for one.
    lines += [way for way in ways if way.length > _OVERSHOOT_M and not built.intersects(way.centroid)]
    bridges, loose = _bridge_slips(lines)
    loops = _loops(lines + bridges)
    if not loops and (loops := _floor_outlines(scan.floors) or _loops(lines + bridges + _join(loose))):
        notes.append("The scanned walls close no room, so its outline and area are an estimate.")
    return [_less_partitions(loop, walls, ways) for loop in loops]


def _ends(course: list[Point]) -> list[shapely.Point]:
    return [shapely.Point(course[0]), shapely.Point(course[-1])]


def _bridge_slips(lines: list[LineString]) -> tuple[list[LineString], list[Point]]:
    """Short lines from each wall's end across the walls that it nearly meets, and the ends that meet none."""
    tree = shapely.STRtree(lines)
    bridges, loose = [], []
    for index, line in enumerate(lines):
        for end in shapely.get_parts(line.boundary):
            near = [lines[other] for other in tree.query(end, "dwithin", _SCANNING_SLIP_M) if other != index]
            if not near:
                loose.append((end.x, end.y))
            elif not any(other.dwithin(end, _GRID_M) for other in near):
                nearest = min(near, key=end.distance)
                bridges.append(shapely.shortest_line(end, nearest))
    return bridges, loose


def _loops(lines: list[LineString]) -> list[Polygon]:
    network = shapely.union_all([_lengthened(line) for line in lines], grid_size=_GRID_M)
    loops = shapely.get_parts(shapely.polygonize(shapely.get_parts(network)))
    return [loop for loop in loops if not loop.buffer(-_NARROWEST_ROOM_M / 2).is_empty]


def _lengthened(line: LineString) -> LineString:
    """So that lines which touch only within rounding do cross."""
    points = [(x, y) for x, y in line.coords]

    def beyond(end: Point, inner: Point) -> Point:
        share = _OVERSHOOT_M / dist(end, inner)
        return end[0] + (end[0] - inner[0]) * share, end[1] + (end[1] - inner[1]) * share

    return LineString([beyond(points[0], points[1]), *points, beyond(points[-1], points[-2])])


def _floor_outlines(floors: list[Item]) -> list[Polygon]:
    rings = [[floor.on_plan(x, y, 0) for x, y in floor.profile] for floor in floors]
    whole = shapely.union_all([shapely.make_valid(Polygon(ring)) for ring in rings])
    parts = [part for part in shapely.get_parts(whole) if isinstance(part, Polygon)]
    return [part for part in parts if not part.buffer(-_NARROWEST_ROOM_M / 2).is_empty]


def _join(loose: list[Point]) -> list[LineString]:
    """Pairs the loose ends, the nearest first."""
    free = set(loose[:_MOST_LOOSE_ENDS])
    lines = []
    for pair in sorted(combinations(sorted(free), 2), key=lambda pair: dist(*pair)):
        if free.issuperset(pair):
            free.difference_update(pair)
            lines.append(LineString(pair))
    return lines


def _less_partitions(loop: Polygon, walls: list[LineString], ways: list[LineString]) -> BaseGeometry:
    """A wall that juts into a room closes no loop, but is still in the way."""
    shape = grown(loop.simplify(HAIRLINE_M / 2), -HAIRLINE_M / 2)
    inner = grown(loop, -_CLEAR_OF_WALLS_M)
    partitions = shapely.union_all([wall for wall in walls if wall.intersects(inner)])
    if partitions.is_empty:
        return shape
    through = shapely.union_all([way.buffer(_CLEAR_OF_WALLS_M, cap_style="flat") for way in ways])
    return shape.difference(partitions.difference(through).buffer(HAIRLINE_M / 2, cap_style="flat"))
