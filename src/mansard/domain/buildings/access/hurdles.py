"""What each door, step, ramp and lift means for a wheelchair."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from shapely import LineString

from mansard.domain.buildings.access.needs import Limit, Needs
from mansard.domain.buildings.access.space import sides_of
from mansard.domain.buildings.access.swing import depth_before, longest_round_corner
from mansard.domain.buildings.crossings import Crossing, level_of, rise_of
from mansard.domain.buildings.doors import ClearWidth, clear_width
from mansard.domain.buildings.layout import Layout, middle
from mansard.domain.buildings.plan import Door, Gap, Lift, Point, Ramp, Stair, shape_of
from mansard.domain.buildings.results import Reliability, Shape, Verdict, worst
from mansard.domain.buildings.sheet import Value
from mansard.language.data import load_yaml

Kind = Literal["level", "width"]

_LEVEL_ROUNDING_M = 0.0005
_SLOPE_ROUNDING_PERCENT = 0.05


@dataclass(frozen=True)
class Hurdle:
    """Something in the way, or something that may be. Its code is its key in the wording."""

    code: str
    verdict: Verdict
    kind: Kind
    subject_id: str
    storey_id: str
    at: Point = field(compare=False)
    reliability: Reliability = field(default="high", compare=False)
    values: dict[str, Value] = field(default_factory=dict, hash=False)

    @property
    def wording(self) -> str:
        """The key of its name as a barrier, such as "a narrow door"."""
        return f"barriers.{self.code.partition('_')[0]}"

    def pin(self, label: str = "") -> Shape:
        return Shape(kind="pin", storey_id=self.storey_id, points=[self.at], verdict=self.verdict, label=label)


@dataclass(frozen=True)
class Car:
    """A lift's car: as stated, or the range that its shaft allows."""

    short: ClearWidth
    long: ClearWidth

    def judge(self, needs: Needs) -> Verdict:
        sides = zip(needs.lift_car, (self.short, self.long), strict=True)
        return worst(limit.judge(side.least_m, side.most_m) for limit, side in sides)


def car_of(lift: Lift) -> Car | None:
    if lift.car_width_m and lift.car_depth_m:
        return Car(*(ClearWidth(side, side) for side in sorted((lift.car_width_m, lift.car_depth_m))))
    if not lift.outlines:
        return None
    # Either side of the shaft may be the one with the door.
    estimates = load_yaml(Path(__file__).parents[1] / "standards" / "moving.yaml")["estimates"]
    takes = [*estimates["shaft_wider_than_car_m"], *estimates["shaft_deeper_than_car_m"]]
    sides = sides_of(shape_of(lift.outlines))
    return Car(*(ClearWidth(max(side - max(takes), 0), max(side - min(takes), 0)) for side in sides))


def lift_door(layout: Layout, lift: Lift, storey_ids: set[str]) -> ClearWidth | None:
    """The narrowest of its doors on those storeys."""
    if lift.door_width_m is not None:
        return ClearWidth(lift.door_width_m, lift.door_width_m)
    door_ids = {stop.door_id for stop in lift.stops if stop.storey_id in storey_ids}
    widths = [clear_width(door) for door in layout.plan.doors if door.id in door_ids]
    return min(widths, key=lambda width: width.least_m, default=None)


def width_code(width: ClearWidth, verdict: Verdict) -> str:
    """The ending of the wording's key for a width that does not pass."""
    if verdict == "fail":
        return "narrow" if width.exact else "narrow_estimated"
    return "tight" if width.exact else "doubtful"


def width_values(width: ClearWidth, limit: Limit) -> dict[str, Value]:
    sizes = {"width_m": width.least_m} if width.exact else {"least_m": width.least_m, "most_m": width.most_m}
    return {**sizes, "needed_m": limit.wanted_m}


def width_hurdles(
    thing: str, subject_id: str, storey_id: str, at: Point, width: ClearWidth, limit: Limit
) -> list[Hurdle]:
    verdict = limit.judge(width.least_m, width.most_m)
    if verdict == "pass":
        return []
    code, reliability = f"{thing}_{width_code(width, verdict)}", reliability_of(width)
    return [Hurdle(code, verdict, "width", subject_id, storey_id, at, reliability, width_values(width, limit))]


def reliability_of(width: ClearWidth) -> Reliability:
    return "high" if width.exact else "medium"


def door_limit(gap: Gap, needs: Needs) -> Limit:
    return needs.entrance if gap.exterior or (isinstance(gap, Door) and gap.entrance) else needs.door


def gap_hurdles(layout: Layout, crossing: Crossing, gap: Gap, needs: Needs, bridged: bool) -> list[Hurdle]:
    """A gap is bridged where a ramp or stair takes up its change of level."""
    place = (gap.id, gap.storey_id, middle(gap))
    found = width_hurdles("door", *place, clear_width(gap), door_limit(gap, needs))
    step = 0 if bridged else _step(layout, crossing, gap)
    if step is None and gap.exterior:
        found.append(Hurdle("step_unknown", "unknown", "level", *place))
    if gap.threshold_m is None and isinstance(gap, Door):
        found.append(Hurdle("threshold_unknown", "unknown", "level", *place))
    for code, height in (("step", step), ("threshold", gap.threshold_m)):
        if height and height > needs.threshold_m + _LEVEL_ROUNDING_M:
            values: dict[str, Value] = {"height_m": height, "allowed_m": needs.threshold_m}
            inferred = code == "step" and gap.step_m is None
            found.append(Hurdle(code, "fail", "level", *place, "medium" if inferred else "high", values))
    return found


def turn_hurdles(layout: Layout, crossing: Crossing, gap: Gap, needs: Needs) -> list[Hurdle]:
    """Only a doubt: the doorway is treated as a corridor, while a chair can angle through a thin wall."""
    opening = clear_width(gap).least_m
    if needs.chair_m is None or not isinstance(gap, Door) or opening < needs.chair_m[0]:
        return []
    width, length = needs.chair_m
    depths = (depth_before(layout, gap, area) for area in (crossing.start, crossing.end))
    depth = min(filter(None, depths), default=length)
    if depth >= length or longest_round_corner(opening, depth, width) >= length:
        return []
    values: dict[str, Value] = {"depth_m": depth, "length_m": length}
    return [Hurdle("turn_tight", "warn", "width", gap.id, gap.storey_id, middle(gap), "low", values)]


def slope_hurdles(layout: Layout, crossing: Crossing, slope: Stair | Ramp, needs: Needs) -> list[Hurdle]:
    line, rise = LineString(slope.path), rise_of(layout, crossing)
    halfway = line.interpolate(0.5, normalized=True) if line.length else line.centroid
    place = (slope.id, slope.storey_id, (halfway.x, halfway.y))
    if isinstance(slope, Stair):
        return [Hurdle("stairs", "fail", "level", *place, values={"rise_m": rise})]
    if slope.width_m is None:
        found = [Hurdle("ramp_width_unknown", "unknown", "width", *place)]
    else:
        found = width_hurdles("ramp", *place, ClearWidth(slope.width_m, slope.width_m), needs.ramp_width)
    if rise is None or not line.length:
        found.append(Hurdle("slope_unknown", "unknown", "level", *place))
    elif (percent := 100 * rise / line.length) > needs.ramp_percent + _SLOPE_ROUNDING_PERCENT:
        needed = 100 * rise / needs.ramp_percent
        values: dict[str, Value] = {"slope_percent": percent, "allowed_percent": needs.ramp_percent, "needed_m": needed}
        found.append(Hurdle("ramp_steep", "fail", "level", *place, values=values))
    return found


def lift_hurdles(layout: Layout, crossing: Crossing, lift: Lift, needs: Needs) -> list[Hurdle]:
    place = (lift.id, crossing.start.storey_id, crossing.path[0])
    door = lift_door(layout, lift, {crossing.start.storey_id, crossing.end.storey_id})
    if door is None:
        found = [Hurdle("lift_door_unknown", "unknown", "width", *place)]
    else:
        found = width_hurdles("lift_door", *place, door, needs.lift_door)
    return found + car_hurdles(lift, needs, *place[1:])


def car_hurdles(lift: Lift, needs: Needs, storey_id: str, at: Point) -> list[Hurdle]:
    car = car_of(lift)
    if car is None:
        return [Hurdle("car_unknown", "unknown", "width", lift.id, storey_id, at)]
    if (verdict := car.judge(needs)) == "pass":
        return []
    values: dict[str, Value] = {
        "short_m": car.short.most_m,
        "long_m": car.long.most_m,
        "needed_short_m": needs.lift_car[0].wanted_m,
        "needed_long_m": needs.lift_car[1].wanted_m,
    }
    code = f"car_{width_code(car.short, verdict)}"
    reliability: Reliability = "high" if car.short.exact else "low"
    return [Hurdle(code, verdict, "width", lift.id, storey_id, at, reliability, values)]


def _step(layout: Layout, crossing: Crossing, gap: Gap) -> float | None:
    if gap.step_m is not None:
        return abs(gap.step_m)
    one, other = level_of(layout, crossing.start), level_of(layout, crossing.end)
    return None if one is None or other is None else abs(one - other)
