"""Each line of a file is {"id", "text", "expect", "must_not_fill"}. An id ending in -amb has an unclear price."""

from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import Any

from pydantic import Field, ValidationError

from mansard.domain.broker_messages import read_message
from mansard.errors import BadInputError, describe_invalid
from mansard.evals.harness import Case, Options, run_cases
from mansard.evals.report import CaseResult, Metric, Report, share
from mansard.language.text import decode
from mansard.settings import Settings

_CASES = Path(__file__).with_name("cases")
# Labels are rounded: money to whole units, and areas to two decimals.
_TOLERANCE = {"price": 0.51, "deposit": 0.51}


class Opener(Case):
    text: str
    expect: dict[str, Any]
    must_not_fill: list[str] = Field(default_factory=list)


def run(settings: Settings, options: Options) -> Report:
    tally: Counter[str] = Counter()
    results = run_cases(load_openers(options.data or _CASES), options, lambda opener: score(opener, tally))
    metrics = [
        Metric(name="stated fields right", value=share(tally["right"], tally["stated"]), at_least=0.92),
        Metric(name="fields filled wrongly", value=share(tally["wrong"], tally["stated"]), at_most=0.0099),
        Metric(name="ambiguous prices guessed", value=tally["guessed"], unit="count", at_most=0),
        Metric(name="openers without a fault", value=share(sum(result.passed for result in results), len(results))),
    ]
    note = f"{len(results)} openers with {tally['stated']} stated fields."
    return Report(suite="openers", model="builtin", metrics=metrics, cases=results, notes=[note])


def load_openers(path: Path = _CASES) -> list[Opener]:
    openers = []
    for file in sorted(path.glob("*.jsonl")) if path.is_dir() else [path]:
        for number, line in enumerate(decode(file.read_bytes()).lstrip("\ufeff").split("\n"), 1):
            try:
                openers += [Opener.model_validate_json(line)] if line.strip() else []
            except ValidationError as error:
                raise BadInputError(f"{file}, line {number}: {describe_invalid(error)}") from error
    return openers


def score(opener: Opener, tally: Counter[str]) -> CaseResult:
    tally["stated"] += len(opener.expect)
    values = {name: said.value for name, said in read_message(opener.text).listings[0].values.items()}
    failures = []
    for name, expected in opener.expect.items():
        if name not in values:
            failures.append(f"{name} is missing, not {expected}")
        elif _same(name, values[name], expected):
            tally["right"] += 1
        else:
            tally["wrong"] += 1
            failures.append(f"{name} is {values[name]}, not {expected}")
    for name in opener.must_not_fill:
        if name in values:
            tally["wrong"] += 1
            failures.append(f"{name} is {values[name]}, but the text does not settle it")
    tally["guessed"] += opener.id.endswith("-amb") and "price" in values
    return CaseResult(id=opener.id, failures=failures, trace={"text": opener.text, "values": values})


def _same(name: str, found: Any, expected: Any) -> bool:
    if isinstance(found, Decimal | float | int) and isinstance(expected, float | int):
        return abs(float(found) - expected) <= _TOLERANCE.get(name, 0.011)
    return str(found).casefold() == str(expected).casefold()
