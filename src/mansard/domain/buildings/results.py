"""What every check returns."""

from collections.abc import Iterable
from typing import Literal

from pydantic import Field

from mansard.domain.buildings.plan import Part, Point

Verdict = Literal["pass", "warn", "fail", "unknown"]
Reliability = Literal["high", "medium", "low"]

_WORST_FIRST: tuple[Verdict, ...] = ("fail", "unknown", "warn", "pass")


def worst_first(verdict: Verdict) -> int:
    """A key to sort by."""
    return _WORST_FIRST.index(verdict)


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    """With nothing to judge, the verdict is `unknown`."""
    return min(verdicts, key=worst_first, default="unknown")


class Shape(Part):
    """Something to draw on a storey: a pin's one point, a route's line, or an area's ring."""

    kind: Literal["pin", "route", "area"]
    storey_id: str
    points: list[Point]
    verdict: Verdict | None = None
    label: str = ""


class Metric(Part):
    label: str
    value: float | int | bool | str | None
    unit: str
    shown: str = Field(description="The value with its unit, as the reader writes it")
    method: str
    reliability: Reliability


class Finding(Part):
    id: str = Field(description="Unique in its result, and the same when the check is run again")
    code: str = Field(description="Its kind, such as `too_narrow`; it holds no measured figure")
    verdict: Verdict
    text: str
    subject_id: str | None = Field(None, description="The room, door or other part that it is about")
    values: dict[str, float | int | bool | str | None] = Field({}, description="The figures in its text")
    method: str
    reliability: Reliability
    shapes: list[Shape] = []


class RoomState(Part):
    layer_height_m: float
    temperature_c: float
    visibility_m: float | None
    tenable: bool


class Frame(Part):
    """A moment of a simulation."""

    time_s: float
    rooms: dict[str, RoomState]


class Section(Part):
    """A block of a printed report."""

    title: str
    lines: list[str]


class CheckResult(Part):
    tool: str
    title: str
    building_id: str
    revision: int
    branch: str | None = None
    inputs: dict[str, object]
    verdict: Verdict
    summary: str
    metrics: dict[str, Metric]
    findings: list[Finding]
    assumptions: list[str]
    to_measure: list[str] = Field(description="What the plan does not hold, to be measured on site")
    shapes: list[Shape] = Field(description="Beside those of the findings")
    sections: list[Section] = []
    timeline: list[Frame] = []
