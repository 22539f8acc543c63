"""`city_rollup`: one check over every building of a city, ranked."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Self, get_args

from pydantic import BaseModel, Field

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.check import Inputs, check_names, find_check, run_check, run_named
from mansard.domain.buildings.plan import Plan
from mansard.domain.buildings.results import CheckResult, Metric, Reliability, Verdict
from mansard.domain.buildings.sheet import Sheet, unit_of, wording_of
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import Name
from mansard.errors import BadInputError, NotFoundError
from mansard.language.data import load_yaml
from mansard.language.places import canonical_city, country_of

TOOL = "city_rollup"
DESCRIPTION = (
    "Run one check on every building of a city that the caller may see, and rank them, with totals. "
    "Each finding is one building, in order of rank; its subject_id is the building's id."
)
MAX_BUILDINGS = 500

RunCheck = Callable[[str, Building, Mapping[str, Any], str], CheckResult]

_BEST_FIRST: tuple[Verdict, ...] = ("pass", "warn", "unknown", "fail")
_WORST_FIRST: tuple[Verdict, ...] = ("fail", "warn", "unknown", "pass")


class RollupInputs(Inputs):
    city: Name = Field(title="City", description="Under any of its names, such as Munich or München")
    check: str = Field(title="Check", description="The one to run", json_schema_extra={"enum": [*check_names()]})
    inputs: dict[str, Any] = Field({}, title="Inputs", description="Of that check, the same for every building")
    worst_first: bool = Field(False, title="Worst first", description="Rank the buildings that need attention first")


class Progress(BaseModel):
    done: int
    total: int
    building_id: str
    name: str
    verdict: Verdict


@dataclass(frozen=True)
class _Outcome:
    building_id: str
    name: str
    result: CheckResult | None
    reason: str = ""

    @property
    def verdict(self) -> Verdict:
        return self.result.verdict if self.result else "unknown"

    def metric(self, name: str | None) -> Metric | None:
        found = self.result.metrics.get(name or "") if self.result else None
        return found if found and isinstance(found.value, int | float) else None


class Rollup:
    """Iterate over it to follow its progress, or ask for the result at once. Plans are loaded one at a time."""

    def __init__(
        self,
        inputs: RollupInputs,
        loaders: Sequence[Callable[[], Building]],
        language: str = "en",
        run: RunCheck = run_named,
    ) -> None:
        find_check(inputs.check).parse(inputs.inputs)
        if len(loaders) > MAX_BUILDINGS:
            raise BadInputError(f"A rollup covers {MAX_BUILDINGS} buildings at most; {inputs.city} has {len(loaders)}")
        self.total = len(loaders)
        self._inputs = inputs
        self._run_check = run
        self._language = language
        self._waiting = iter(loaders)
        self._outcomes: list[_Outcome] = []
        self._measures = load_yaml(Path(__file__).with_name("rollup.yaml")).get(inputs.check, {})

    @classmethod
    def of_city(
        cls, agency: Agency, caller: Caller, inputs: RollupInputs, language: str = "en", also: Sequence[Building] = ()
    ) -> Self:
        """`also` adds buildings that are not stored."""
        store = agency.service(Buildings)
        stored = [partial(store.get, caller, found.id) for found in store.list(caller, city=inputs.city)]
        return cls(inputs, [*stored, *(building.model_copy for building in also)], language, partial(run_check, agency))

    def __iter__(self) -> Iterator[Progress]:
        for load in self._waiting:
            try:
                building = load()
            except NotFoundError:  # Deleted or withdrawn since the rollup began.
                self.total -= 1
                continue
            self._outcomes.append(outcome := self._run(building))
            done = len(self._outcomes)
            yield Progress(
                done=done, total=self.total, building_id=building.id, name=building.name, verdict=outcome.verdict
            )

    def result(self) -> CheckResult:
        for _ in self:
            pass
        city = canonical_city(self._inputs.city)
        nowhere = Plan(source="measured", storeys=[], rooms=[])
        sheet = Sheet(TOOL, Building(name=city, country=country_of(city), revision=0, plan=nowhere), self._language)
        counts = Counter(outcome.verdict for outcome in self._outcomes)
        tally = {f"buildings_{verdict}": counts[verdict] for verdict in _BEST_FIRST}
        for name, count in {"buildings": len(self._outcomes), **tally}.items():
            sheet.metric(name, count, "counted", "high")
        for name in self._measures.get("totals", []):
            self._add_up(sheet, name)
        ranked = sorted(self._outcomes, key=self._standing)
        for rank, outcome in enumerate(ranked, start=1):
            self._report(sheet, rank, outcome)
        sheet.assume("visible")
        key = "none" if not ranked else "worst_first" if self._inputs.worst_first else "best_first"
        title, first = wording_of(self._inputs.check).say(self._language, "title"), ranked[0].name if ranked else ""
        result = sheet.conclude(key, city=city, check=title, first=first, **tally)
        inputs = self._inputs.model_dump(mode="json", include=set(RollupInputs.model_fields))
        return result.model_copy(update={"inputs": inputs})

    def _run(self, building: Building) -> _Outcome:
        try:
            result = self._run_check(self._inputs.check, building, self._inputs.inputs, self._language)
        except BadInputError as error:  # Such as a room that this building does not have.
            return _Outcome(building.id, building.name, None, str(error))
        return _Outcome(building.id, building.name, result.model_copy(update={"timeline": [], "shapes": []}))

    def _standing(self, outcome: _Outcome) -> tuple[int, bool, float, str]:
        """By verdict, and within one by the check's telling figure."""
        worst_first = self._inputs.worst_first
        more, less = (
            outcome.metric(self._measures.get("more_is_better")),
            outcome.metric(self._measures.get("less_is_better")),
        )
        badness = -float(more.value or 0) if more else float(less.value or 0) if less else 0
        place = (_WORST_FIRST if worst_first else _BEST_FIRST).index(outcome.verdict)
        return place, not (more or less), -badness if worst_first else badness, outcome.name.casefold()

    def _add_up(self, sheet: Sheet, name: str) -> None:
        found = [metric for outcome in self._outcomes if (metric := outcome.metric(name))]
        if not found:
            return
        total = round(sum(metric.value for metric in found if isinstance(metric.value, int | float)), 3)
        sheet.metrics[f"total_{name}"] = Metric(
            label=sheet.say("total", label=found[0].label),
            value=total,
            unit=unit_of(name) or found[0].unit,
            shown=sheet.show(name, total),
            method=sheet.say("methods.summed", count=len(found), total=len(self._outcomes)),
            reliability=_least([metric.reliability for metric in found]),
        )

    def _report(self, sheet: Sheet, rank: int, outcome: _Outcome) -> None:
        result, subject = outcome.result, outcome.building_id or str(rank)
        if result is None:
            sheet.find(
                "not_checked", "unknown", "checked", "low", subject, rank=rank, name=outcome.name, reason=outcome.reason
            )
            return
        deciding = [finding.reliability for finding in result.findings if finding.verdict == result.verdict]
        reliability = _least(deciding or [metric.reliability for metric in result.metrics.values()])
        words: dict[str, Any] = {"name": outcome.name, "summary": result.summary}
        sheet.find(
            "ranked", result.verdict, "checked", reliability, subject, rank=rank, revision=result.revision, **words
        )
        if result.to_measure:
            sheet.measure_on_site("building", name=outcome.name, count=len(result.to_measure))


def _least(reliabilities: Sequence[Reliability]) -> Reliability:
    return max(reliabilities, key=get_args(Reliability).index, default="low")
