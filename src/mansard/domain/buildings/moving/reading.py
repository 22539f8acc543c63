"""A plan leaves sizes open. A reading settles each of them at one end of its range."""

from dataclasses import dataclass
from math import inf

import shapely
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.doors import clear_width
from mansard.domain.buildings.moving.items import rules
from mansard.domain.buildings.plan import Door, Gap, Room, shape_of


@dataclass(frozen=True)
class Reading:
    """Estimates are what the plan gives roughly; unknowns are what it does not give at all."""

    roomy_estimates: bool
    roomy_unknowns: bool

    def known_or(self, value: float | None, name: str) -> float:
        least, most = rules()["unknowns"][name]
        return value if value is not None else float(most if self.roomy_unknowns else least)

    def loss(self, name: str) -> float:
        least, most = rules()["estimates"][name]
        return float(least if self.roomy_estimates else most)

    def width_of(self, gap: Gap) -> float:
        width = clear_width(gap)
        return width.most_m if self.roomy_estimates else width.least_m

    def height_of(self, gap: Gap) -> float:
        if not isinstance(gap, Door):
            return gap.height_m or inf
        if gap.height_m is None:
            return self.known_or(None, "door_height_m")
        return gap.height_m - self.loss("door_frame_takes_height_m")

    def ceiling_of(self, room: Room) -> float:
        return self.known_or(room.height_m, "ceiling_m")

    def high_enough(self, room: Room, floor: BaseGeometry, height_m: float) -> BaseGeometry:
        """The part of that floor with so much headroom. Under a slope it lies between two of the plan's contours."""
        if height_m > self.ceiling_of(room):
            return shapely.Polygon()
        if not room.headroom or not height_m:
            return floor
        contours = sorted(room.headroom, key=lambda contour: contour.at_least_m)
        if self.roomy_estimates:
            lower = [contour for contour in contours if contour.at_least_m <= height_m]
            return floor.intersection(shape_of(lower[-1].outlines)) if lower else floor
        higher = [contour for contour in contours if contour.at_least_m >= height_m]
        return floor.intersection(shape_of(higher[0].outlines if higher else []))


WORST = Reading(roomy_estimates=False, roomy_unknowns=False)
BEST_ESTIMATES = Reading(roomy_estimates=True, roomy_unknowns=False)
BEST = Reading(roomy_estimates=True, roomy_unknowns=True)
