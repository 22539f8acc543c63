"""The line that one walks up a stair or a ramp, found from the faces that one steps on."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise
from statistics import median
from typing import Literal

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from mansard.domain.buildings.readers.ifc.fabric import Surface
from mansard.domain.buildings.readers.ifc.solids import (
    LEVEL,
    Array,
    Solid,
    centre,
    extent,
    left_of,
    long_axis,
    polygons_of,
    shadow,
    span,
    unit,
)

Form = Literal["straight", "turning", "spiral"]

# Handrails and strings are narrower than this.
_SHALLOWEST_TREAD_M = 0.12
_SMALLEST_TREAD_M2 = 0.05
_LOWEST_RISER_M = 0.09
_USUAL_RISER_M = 0.18
_LANDING_IN_TREADS = 2.5
_STEEPEST_RUN = 0.6
_STRAIGHT_DEGREES = 30
_WINDING_DEGREES = 6
_SPIRAL_DEGREES = 135
_SPIRAL_SHARE = 0.75


@dataclass(frozen=True)
class Climb:
    path: list[Array]
    low_m: float
    high_m: float
    width_m: float
    shape: BaseGeometry
    riser_m: float | None = None
    form: Form | None = None


def treads_of(solid: Solid) -> list[Surface]:
    """Treads and landings from the lowest, one for each level."""
    faces = [
        Surface(level_m, face)
        for level_m, shape in solid.tops
        for face in polygons_of(shape)
        if face.area > _SMALLEST_TREAD_M2 and not face.buffer(-_SHALLOWEST_TREAD_M / 2).is_empty
    ]
    bare = [face for face in faces if not any(_covers(other, face) for other in faces)]
    treads: list[Surface] = []
    while bare:
        level = [face for face in bare if face.level_m < bare[0].level_m + _LOWEST_RISER_M / 2]
        bare = bare[len(level) :]
        last = treads[-1].shape if treads else level[0].shape
        treads.append(min(level, key=lambda face: (round(face.shape.distance(last), 1), -face.shape.area)))
    return treads


def climb_of_treads(treads: list[Surface]) -> Climb:
    """Of two or more."""
    usual_m2 = median(tread.shape.area for tread in treads)
    is_landing = [tread.shape.area > _LANDING_IN_TREADS * usual_m2 for tread in treads]
    steps = [tread.shape for tread, landing in zip(treads, is_landing, strict=True) if not landing]
    width_m = median(span(step, long_axis(step)) for step in steps)
    middles = [centre(tread.shape) for tread in treads]
    path = []
    for index, tread in enumerate(treads):
        path += _over_landing(tread.shape, middles, index, width_m) if is_landing[index] else [middles[index]]
    going_m = median(float(np.linalg.norm(after - before)) for before, after in pairwise(middles))
    foot, head = (end + unit(end - inner) * going_m for end, inner in ((path[0], path[1]), (path[-1], path[-2])))
    riser_m = median(after.level_m - before.level_m for before, after in pairwise(treads)) or _USUAL_RISER_M
    return Climb(
        path=[foot, *path, head],
        low_m=treads[0].level_m - riser_m,
        high_m=treads[-1].level_m,
        width_m=width_m,
        shape=shapely.union_all([tread.shape for tread in treads]),
        riser_m=riser_m,
        form=_form(path),
    )


def climb_of_slopes(solid: Solid) -> Climb | None:
    """Up the middle of each sloping plane in turn."""
    planes: dict[tuple[float, ...], list[int]] = defaultdict(list)
    for index in np.flatnonzero((solid.normals[:, 2] > _STEEPEST_RUN) & (solid.normals[:, 2] <= LEVEL)):
        normal = solid.normals[index]
        planes[*normal.round(2), round(normal @ solid.triangles[index, 0], 1)].append(int(index))
    runs = []
    for indices in planes.values():
        faces, uphill = solid.triangles[indices], -unit(solid.normals[indices[0], :2])
        shape = shadow(faces)
        if shape.buffer(-_SHALLOWEST_TREAD_M).is_empty:
            continue
        middle = centre(shape)
        ends = [middle + uphill * (end - middle @ uphill) for end in extent(shape, uphill)]
        levels = faces[..., 2]
        runs.append(Climb(ends, float(levels.min()), float(levels.max()), span(shape, left_of(uphill)), shape))
    if not runs:
        return None
    runs.sort(key=lambda run: run.low_m)
    path = [end for run in runs for end in run.path]
    return Climb(path, runs[0].low_m, runs[-1].high_m, min(run.width_m for run in runs), solid.outline)


def _covers(upper: Surface, lower: Surface) -> bool:
    """As a tread's finish covers the step that it lies on."""
    close = 0 < upper.level_m - lower.level_m < _LOWEST_RISER_M
    return close and upper.shape.intersection(lower.shape).area > lower.shape.area / 2


def _over_landing(landing: BaseGeometry, middles: list[Array], index: int, width_m: float) -> list[Array]:
    """Straight on from the flight below and straight into the flight above, half a width clear of both."""
    points = []
    for near, far in ((index - 1, index - 2), (index + 1, index + 2)):
        if 0 <= far < len(middles):
            stride = middles[near] - middles[far]
            points.append(middles[near] + stride / 2 + unit(stride) * width_m / 2)
    return [point for point in points if landing.contains(shapely.Point(point))] or [middles[index]]


def _form(path: list[Array]) -> Form:
    strides = np.diff(path, axis=0)
    strides = strides[np.linalg.norm(strides, axis=1) > _LOWEST_RISER_M]
    headings = np.degrees(np.unwrap(np.arctan2(strides[:, 1], strides[:, 0])))
    if len(headings) < 2 or np.ptp(headings) < _STRAIGHT_DEGREES:
        return "straight"
    winding = np.abs(np.diff(headings)) > _WINDING_DEGREES
    return "spiral" if winding.mean() > _SPIRAL_SHARE and np.ptp(headings) > _SPIRAL_DEGREES else "turning"
