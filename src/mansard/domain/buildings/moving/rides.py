"""Whether an item can go up a stair or into a lift. Each is laid out as a floor of its own, and searched."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from math import cos, hypot, pi, radians, tan

import numpy as np
import shapely
from shapely import LineString
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.moving.course import Area, Course, Deck
from mansard.domain.buildings.moving.items import Pose, rules
from mansard.domain.buildings.moving.reading import Reading
from mansard.domain.buildings.moving.search import Search
from mansard.domain.buildings.plan import Gap, Lift, Ramp, Stair, shape_of

BANISTER_M = 0.002
_LIFT_DOOR_DEPTH_M = 0.15
_NEWEL_RADIUS_M = 0.05
_SAME_LINE_M = 0.05
# More than a half turn would overlap itself on the page, so a longer stair is tried a stretch at a time.
_LONGEST_TURN = pi + 0.05
_DOUBLES_BACK = radians(150)
_DECIMALS = 4


def strip(line: LineString, width_m: float) -> BaseGeometry:
    return line.buffer(width_m / 2, cap_style="flat", join_style="mitre")


def is_drawn(slope: Stair | Ramp) -> bool:
    """A stair that was only named has a walking line that is a sketch."""
    return bool(slope.outlines) or len(slope.path) > 2


def headroom_needed_m(slope: Stair | Ramp, pose: Pose) -> float:
    """Plumb above the treads, with the item along the pitch or held level, whichever needs less."""
    pitch = radians(rules()["stair_pitch_degrees"]) if isinstance(slope, Stair) else 0
    return min(pose.height_m / cos(pitch), pose.height_m + pose.width_m * tan(pitch))


def slope_takes(slope: Stair | Ramp, reading: Reading, poses: tuple[Pose, ...], pose: Pose, spare_m: float) -> bool:
    width_m = reading.known_or(slope.width_m, "stair_width_m")
    headroom_m = reading.known_or(None, "stair_headroom_m")
    if pose.width_m + spare_m > width_m or headroom_needed_m(slope, pose) > headroom_m:
        return False
    if isinstance(slope, Stair) and slope.form == "spiral":
        # One long side touches the newel, and the far corners must stay inside the rail.
        inner_m = _inner_radius_m(slope, width_m)
        return hypot(inner_m + pose.width_m + spare_m, (pose.length_m + spare_m) / 2) <= inner_m + width_m
    run_up_m = max(each.diagonal_m for each in poses) + width_m + 1
    return all(
        _gets_through(_lay_out(stretch, width_m, run_up_m, headroom_m), poses, pose, spare_m)
        for stretch in _stretches(_walking_line(slope, reading, width_m))
    )


@dataclass(frozen=True)
class Car:
    width_m: float
    depth_m: float
    height_m: float
    door_width_m: float
    door_height_m: float


def car_of(lift: Lift, door: Gap | None, reading: Reading) -> Car:
    """As stated, or else from the size of the shaft and of its door."""
    width_m, depth_m = lift.car_width_m, lift.car_depth_m
    if lift.outlines:
        ring = shapely.get_coordinates(shape_of(lift.outlines).oriented_envelope) @ (1, 1j)
        across, deep = sorted(np.diff(ring)[:2], key=abs)
        if door:
            wall = complex(*door.line[1]) - complex(*door.line[0])
            across, deep = sorted((across, deep), key=lambda side: abs(np.sin(np.angle(side / wall))))
        width_m = width_m or float(abs(across)) - reading.loss("shaft_wider_than_car_m")
        depth_m = depth_m or float(abs(deep)) - reading.loss("shaft_deeper_than_car_m")
    width_m = reading.known_or(width_m, "car_width_m")
    door_width_m = reading.known_or(
        lift.door_width_m or (reading.width_of(door) if door else None), "lift_door_width_m"
    )
    return Car(
        width_m=width_m,
        depth_m=reading.known_or(depth_m, "car_depth_m"),
        height_m=reading.known_or(lift.car_height_m, "car_height_m"),
        door_width_m=min(door_width_m, width_m),
        door_height_m=reading.height_of(door)
        if door and door.height_m
        else reading.known_or(None, "lift_door_height_m"),
    )


def car_takes(car: Car, pose: Pose, spare_m: float) -> bool:
    if pose.height_m > min(car.height_m, car.door_height_m) or min(car.width_m, car.depth_m) <= 0:
        return False
    reach_m = pose.diagonal_m + 1
    inside = shapely.box(-car.width_m / 2, 0, car.width_m / 2, car.depth_m)
    door = shapely.box(-car.door_width_m / 2, -_LIFT_DOOR_DEPTH_M, car.door_width_m / 2, 0)
    landing = shapely.box(-reach_m, -reach_m, reach_m, -_LIFT_DOOR_DEPTH_M)
    trial = _Trial(shapely.union_all([inside, door, landing]), landing, inside, min(car.height_m, car.door_height_m))
    return _gets_through(trial, (pose,), pose, spare_m)


@dataclass(frozen=True)
class _Trial:
    floor: BaseGeometry
    start: BaseGeometry
    goal: BaseGeometry
    ceiling_m: float


# The flights of a stairwell are mostly alike.
@lru_cache(maxsize=256)
def _gets_through(trial: _Trial, poses: tuple[Pose, ...], pose: Pose, spare_m: float) -> bool:
    """Arriving in that pose. The item may be tipped on a landing."""
    nothing = shapely.Polygon()
    deck = Deck("trial", lambda height_m: trial.floor if height_m <= trial.ceiling_m else nothing)
    course = Course([Area(deck, trial.start, pose=pose)], Area(deck, trial.goal))
    return Search(course, poses, spare_m).run() is not None


def _inner_radius_m(stair: Stair, width_m: float) -> float:
    points = np.array(stair.path) - stair.path[0]
    terms = np.column_stack([2 * points, np.ones(len(points))])
    (x, y, offset), _, rank, _ = np.linalg.lstsq(terms, (points**2).sum(axis=1))
    on_a_circle = rank == terms.shape[1]
    radius_m = float(np.sqrt(offset + x**2 + y**2)) if on_a_circle else 0
    return max(radius_m - width_m / 2, _NEWEL_RADIUS_M)


def _walking_line(slope: Stair | Ramp, reading: Reading, width_m: float) -> list[complex]:
    """As drawn. A stair whose turns the plan does not show is at worst a half turn, and at best a quarter or none."""
    drawn = [complex(*point) for point in LineString(slope.path).simplify(_SAME_LINE_M).coords]
    if len(drawn) > 2 or isinstance(slope, Ramp) or slope.form == "straight" or (slope.outlines and not slope.form):
        return drawn
    if not reading.roomy_unknowns:
        return [-1j, 0, width_m, width_m - 1j]
    return [-1j, 0, 1] if slope.form == "turning" else drawn


def _stretches(line: list[complex]) -> Iterator[list[complex]]:
    """The longest runs of turns that stay within half a circle, each with the flights before and after it."""
    runs = np.diff(line)
    turns = np.abs(np.angle(runs[1:] / runs[:-1]))
    covered = 0
    for first in range(len(turns)):
        last = first + max(1, int(np.searchsorted(np.cumsum(turns[first:]), _LONGEST_TURN)))
        if last > covered:
            covered = last
            yield line[first : last + 2]


def _lay_out(stretch: list[complex], width_m: float, run_up_m: float, ceiling_m: float) -> _Trial:
    """The turns, between two straight runs that are long enough to hold the item."""
    facing = (stretch[1] - stretch[0]) / abs(stretch[1] - stretch[0])
    points = np.round((np.array(stretch) - stretch[1]) / facing, _DECIMALS)
    leaving = (points[-1] - points[-2]) / abs(points[-1] - points[-2])
    points[0], points[-1] = -run_up_m, points[-2] + leaving * run_up_m
    floor = strip(_line(*points), width_m)
    if abs(np.angle(leaving)) > _DOUBLES_BACK:
        # The two flights may touch, and a banister parts them as far as the landing.
        turn = points[1:-1].real.max() - width_m / 2 + 1j * points[-2].imag / 2
        floor = floor.difference(strip(_line(turn, turn - 2 * run_up_m), BANISTER_M))
    start, goal = (strip(_line(*ends), width_m) for ends in (points[:2], points[-2:]))
    return _Trial(floor, start, goal, ceiling_m)


def _line(*points: complex) -> LineString:
    return LineString([(point.real, point.imag) for point in points])
