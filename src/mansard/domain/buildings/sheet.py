"""The sheet on which a check writes its result, in the reader's language."""

from collections.abc import Iterable
from pathlib import Path

from mansard.domain.buildings.building import Building
from mansard.domain.buildings.figures import Figures
from mansard.domain.buildings.plan import Room
from mansard.domain.buildings.results import (
    CheckResult,
    Finding,
    Frame,
    Metric,
    Reliability,
    Section,
    Shape,
    Verdict,
    worst,
)
from mansard.language.wording import Wording

Value = float | int | bool | str | None

# Up to so many like things are named one by one.
FEW = 3

_WORDING = Path(__file__).with_name("wording")
_SHARED = Wording(_WORDING / "shared")
# A value's name ends in its unit, which is how a template's `{width_m}` comes out as "78 cm".
_UNITS = {
    "_m_s": "m/s",
    "_m": "m",
    "_m2": "m2",
    "_m3": "m³",
    "_s": "s",
    "_c": "°C",
    "_percent": "%",
    "_kw": "kW",
    "_gpm": "gpm",
}


def unit_of(name: str) -> str:
    return next((unit for ending, unit in _UNITS.items() if name.endswith(ending)), "")


def without_unit(name: str) -> str:
    return next((name.removesuffix(ending) for ending in _UNITS if name.endswith(ending)), name)


def wording_of(tool: str) -> Wording:
    return Wording(_WORDING / tool)


class Sheet:
    """Keys are looked up in `wording/<tool>/<language>.yaml`, then in `wording/shared/`."""

    def __init__(self, tool: str, building: Building, language: str = "en") -> None:
        self.tool = tool
        self.building = building
        self.language = language
        self.metrics: dict[str, Metric] = {}
        self.findings: list[Finding] = []
        self.shapes: list[Shape] = []
        self.sections: list[Section] = []
        self.timeline: list[Frame] = []
        self._assumptions: list[str] = []
        self._to_measure: list[str] = []
        self._wording = wording_of(tool)
        self._figures = Figures(language, building.country)

    def say(self, key: str, /, **values: Value) -> str:
        wording = self._wording if self._wording.has("en", key) else _SHARED
        return wording.say(self.language, key, **{name: self.show(name, value) for name, value in values.items()})

    def show(self, name: str, value: Value) -> str:
        if value is None or isinstance(value, bool):
            return _SHARED.say(self.language, f"values.is_{str(value).lower()}")
        return value if isinstance(value, str) else self._figures.show(value, unit_of(name))

    def join(self, items: Iterable[str]) -> str:
        return _SHARED.join(self.language, items)

    def some(self, names: Iterable[str]) -> str:
        """The first few, and how many more there are."""
        listed = list(dict.fromkeys(names))
        if len(listed) > FEW + 1:
            listed[FEW:] = [self.say("values.more", count=len(listed) - FEW)]
        return self.join(listed)

    def the_room(self, room: Room) -> str:
        """As people say it, "the kitchen", where the plan has only one of its kind. Otherwise by its name."""
        alone = sum(other.kind is room.kind for other in self.building.plan.rooms) == 1
        key = f"the_room.{room.kind}"
        return self.say(key if alone and _SHARED.has("en", key) else "the_room.named", room=room.label)

    def metric(self, name: str, value: Value, method: str, reliability: Reliability) -> None:
        self.metrics[name] = Metric(
            label=self.say(f"metrics.{name}"),
            value=_rounded(value),
            unit=unit_of(name) or ("count" if type(value) is int else ""),
            shown=self.show(name, value),
            method=self.say(f"methods.{method}"),
            reliability=reliability,
        )

    def find(
        self,
        code: str,
        verdict: Verdict,
        method: str,
        reliability: Reliability,
        /,
        subject_id: str | None = None,
        shapes: Iterable[Shape] = (),
        **values: Value,
    ) -> None:
        stem = f"{code}:{subject_id}" if subject_id else code
        repeats = sum(found.code == code and found.subject_id == subject_id for found in self.findings)
        self.findings.append(
            Finding(
                id=f"{stem}:{repeats + 1}" if repeats else stem,
                code=code,
                verdict=verdict,
                text=self.say(f"findings.{code}", **values),
                subject_id=subject_id,
                values={name: _rounded(value) for name, value in values.items()},
                method=self.say(f"methods.{method}"),
                reliability=reliability,
                shapes=list(shapes),
            )
        )

    def section(self, key: str, lines: Iterable[str]) -> None:
        self.sections.append(Section(title=self.say(f"sections.{key}"), lines=list(lines)))

    def assume(self, key: str, /, **values: Value) -> None:
        self._assumptions.append(self.say(f"assumptions.{key}", **values))

    def measure_on_site(self, key: str, /, **values: Value) -> None:
        self._to_measure.append(self.say(f"to_measure.{key}", **values))

    def conclude(self, key: str, verdict: Verdict | None = None, /, **values: Value) -> CheckResult:
        """The result, with the summary of that key. The verdict is the worst finding's unless one is given."""
        return CheckResult(
            tool=self.tool,
            title=self.say("title"),
            building_id=self.building.id,
            revision=self.building.revision,
            branch=self.building.branch,
            inputs={},
            verdict=verdict or worst(found.verdict for found in self.findings),
            summary=self.say(f"summaries.{key}", **values),
            metrics=self.metrics,
            findings=self.findings,
            assumptions=list(dict.fromkeys(self._assumptions)),
            to_measure=list(dict.fromkeys(self._to_measure)),
            shapes=self.shapes,
            sections=self.sections,
            timeline=self.timeline,
        )


def _rounded(value: Value) -> Value:
    return round(float(value), 3) if isinstance(value, float) else value
