"""What the search runs on: level decks, and hops between them."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import ceil, cos, pi, radians, sin

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.moving.items import Pose
from mansard.domain.buildings.moving.space import swing_between, walls_of
from mansard.domain.buildings.plan import Lift, Point, Ramp, Stair

_QUARTER = pi / 2
_WIDEST_STEP = radians(5)
_SAME_ANGLE = radians(0.02)
# A curved wall has a direction for each of its many edges; only the commonest directions get an angle of their own.
_MOST_DIRECTIONS = 8
_SHORTEST_WALL_M = 0.04
_HEADING_TOLERANCE = radians(16)


@dataclass(frozen=True, eq=False)
class Deck:
    """A storey's floor. `floor(height_m)` leaves out what is too low for something so high."""

    id: str
    floor: Callable[[float], BaseGeometry]

    @cached_property
    def square_angles(self) -> list[float]:
        """Along and across the walls. The angles follow the plan, so its rotation does not matter."""
        walls = walls_of(self.floor(0))
        runs = (walls[:, 1] - walls[:, 0]) @ (1, 1j)
        votes = [(float(np.angle(run)), abs(run)) for run in runs if abs(run) >= _SHORTEST_WALL_M]
        votes.sort(key=lambda vote: -vote[1])
        lengths: Counter[float] = Counter()
        for angle, length in votes:
            known = (known for known in lengths if abs(swing_between(2 * known, 2 * angle)) < 2 * _SAME_ANGLE)
            lengths[next(known, angle % _QUARTER)] += length
        chosen = sorted(angle for angle, _ in lengths.most_common(_MOST_DIRECTIONS)) or [0.0]
        return [*chosen, *(angle + _QUARTER for angle in chosen)]

    @cached_property
    def angles(self) -> list[float]:
        """Half a turn in small steps. The second half of the list is the first, turned by a right angle."""
        square = self.square_angles
        angles = []
        for angle, following in pairwise(square[: len(square) // 2 + 1]):
            steps = max(1, ceil((following - angle) / _WIDEST_STEP - 1e-6))
            angles += [angle + (following - angle) * step / steps for step in range(steps)]
        return [*angles, *(angle + _QUARTER for angle in angles)]


@dataclass(frozen=True)
class Area:
    """A start or a goal: the item is wholly inside it. A start may fix the pose."""

    deck: Deck
    shape: BaseGeometry
    cost: float = 0
    pose: Pose | None = None


@dataclass(frozen=True, eq=False)
class Stand:
    """Where the item waits for a hop: along the heading, at the point, beyond which lie `depth_m` of floor."""

    deck: Deck
    floor: BaseGeometry
    at: Point
    heading: float | None
    depth_m: float
    play_m: float

    def faces(self, angle: float) -> bool:
        return self.heading is None or abs(swing_between(angle, self.heading)) <= _HEADING_TOLERANCE

    def centres(self, pose: Pose) -> BaseGeometry:
        half_m = pose.length_m / 2
        if self.heading is None:
            return shapely.Point(self.at).buffer(self.play_m + half_m).intersection(self.floor)
        ahead = np.array([cos(self.heading), sin(self.heading)])
        nearest_m, farthest_m = min(0, self.depth_m - half_m), min(self.depth_m, half_m)
        line = shapely.LineString([self.at + ahead * nearest_m, self.at + ahead * farthest_m])
        return line.buffer(self.play_m).intersection(self.floor)


@dataclass(frozen=True)
class Hop:
    """One direction of a stair, a ramp or a lift. `takes(pose, spare_m)` says whether the item can ride it."""

    by: Stair | Ramp | Lift
    start: Stand
    end: Stand
    cost: float
    takes: Callable[[Pose, float], bool]


@dataclass(frozen=True)
class Course:
    starts: Sequence[Area]
    goal: Area
    hops: Sequence[Hop] = ()
