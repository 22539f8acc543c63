"""The result of a suite."""

from collections.abc import Sequence
from typing import Any, Literal

from pydantic import BaseModel, Field, computed_field

_FORMATS = {"share": "{:.1%}", "usd": "${:.4f}", "seconds": "{:.2f} s", "metres": "{:.2f} m", "count": "{:g}"}


class CaseResult(BaseModel):
    id: str
    trial: int = 1
    failures: list[str] = Field(default_factory=list)
    trace: Any = Field(default=None, description="What was asked, done and replied")

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return not self.failures


class Metric(BaseModel):
    name: str
    value: float | None = Field(description="Null when the cases that ran do not measure it")
    unit: Literal["share", "usd", "seconds", "metres", "count"] = "share"
    at_least: float | None = None
    at_most: float | None = None

    @computed_field  # type: ignore[prop-decorator]
    @property
    def met(self) -> bool:
        if self.value is None:
            return True
        return (self.at_least is None or self.value >= self.at_least) and (
            self.at_most is None or self.value <= self.at_most
        )

    def cells(self) -> tuple[str, str, str, str]:
        """Name, value, threshold and verdict, as people read them."""
        shown = _FORMATS[self.unit].format
        bounds = [
            f"{sign} {shown(bound)}" for sign, bound in (("≥", self.at_least), ("≤", self.at_most)) if bound is not None
        ]
        if self.value is None:
            return self.name, "not measured", ", ".join(bounds), ""
        return self.name, shown(self.value), ", ".join(bounds), ("met" if self.met else "MISSED") if bounds else ""


class Report(BaseModel):
    suite: str
    model: str
    metrics: list[Metric]
    cases: list[CaseResult]
    notes: list[str] = Field(default_factory=list)

    @computed_field  # type: ignore[prop-decorator]
    @property
    def passed(self) -> bool:
        return all(metric.met for metric in self.metrics)

    def markdown(self) -> str:
        rows = [("Metric", "Value", "Threshold", ""), ("---",) * 4, *(metric.cells() for metric in self.metrics)]
        table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
        return "\n\n".join([f"## {self.suite} with {self.model}", table, *self.notes]) + "\n"


def share(part: float, whole: float) -> float | None:
    return part / whole if whole else None


def pass_rates(results: Sequence[CaseResult], at_least: float | None) -> list[Metric]:
    """The share of attempts that passed and, with k trials, of cases that passed every time."""
    passed = share(sum(result.passed for result in results), len(results))
    metrics = [Metric(name="cases passed", value=passed, at_least=at_least)]
    if (trials := max(result.trial for result in results)) > 1:
        cases = {result.id for result in results}
        steady = cases - {result.id for result in results if not result.passed}
        metrics.append(Metric(name=f"pass^{trials}", value=share(len(steady), len(cases))))
    return metrics
