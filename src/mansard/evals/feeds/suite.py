"""Each file of a folder is read and held against the folder's expected.json."""

from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from mansard.domain.imports.feed import Feed
from mansard.domain.imports.files import read_file
from mansard.domain.imports.reading import read_feed
from mansard.domain.imports.sheets import MAX_FILE_BYTES
from mansard.domain.syncing.records import ImportOptions
from mansard.errors import BadInputError, describe_invalid
from mansard.evals.harness import Case, Options, run_cases
from mansard.evals.report import CaseResult, Metric, Report, share
from mansard.settings import Settings

SAMPLES = Path(__file__).with_name("samples")
# Labels give prices to the cent and areas to the hundredth of a square metre.
_TOLERANCE = 0.011
_FACTS_OF_THE_FILE = ("is_full", "removed_ids", "source")


class FeedCase(Case):
    format: str
    records: int = Field(description="Listings, removals and rejected rows")
    first: list[dict[str, Any]] = Field(description="Fields of the first listings")
    not_in_file: list[str] = Field(default_factory=list, description="What the agency may be asked for")
    options: ImportOptions = Field(default_factory=ImportOptions)
    rejected_rows: list[int] | None = None
    is_full: bool | None = None
    removed_ids: list[str] | None = None
    source: str | None = None


class _Labels(BaseModel):
    files: dict[str, dict[str, Any]]


def run(settings: Settings, options: Options) -> Report:
    labels = options.data or SAMPLES
    labels = labels / "expected.json" if labels.is_dir() else labels
    results = run_cases(_cases(labels), options, lambda case: _attempt(case, labels.parent))
    traces = [result.trace for result in results if result.trace]
    compared = sum(trace["compared"] for trace in traces)
    wrong = sum(len(result.failures) for result in results if result.trace)
    metrics = [
        Metric(name="files read right", value=share(sum(one.passed for one in results), len(results)), at_least=1),
        Metric(name="values compared", value=compared, unit="count"),
        Metric(name="values right", value=share(compared - wrong, compared), at_least=1),
    ]
    notes = [
        f"{result.id} needed {' and '.join(result.trace['asked_for'])}, which its messages asked for."
        for result in results
        if result.trace and result.trace["asked_for"]
    ]
    return Report(suite="feeds", model="no model", metrics=metrics, cases=results, notes=notes)


def _cases(labels: Path) -> list[FeedCase]:
    try:
        files = _Labels.model_validate_json(read_file(labels, MAX_FILE_BYTES)).files
        return [FeedCase.model_validate(expected | {"id": name}) for name, expected in files.items()]
    except ValidationError as error:
        raise BadInputError(f"{labels}: {describe_invalid(error)}") from error


def _attempt(case: FeedCase, folder: Path) -> CaseResult:
    feed, asked_for = _read_as_the_agency(case, read_file(folder / case.id, MAX_FILE_BYTES))
    listings = [listing.model_dump(mode="json") for listing in feed.listings[: len(case.first)]]
    pairs = [
        ("format", case.format, feed.format),
        ("records", case.records, len(feed.listings) + len(feed.rejected) + len(feed.removed_ids)),
    ]
    if case.rejected_rows is not None:
        pairs.append(("rejected rows", case.rejected_rows, [rejection.row for rejection in feed.rejected]))
    for name in _FACTS_OF_THE_FILE:
        if getattr(case, name) is not None:
            pairs.append((name, getattr(case, name), getattr(feed, name)))
    for at, expected in enumerate(case.first):
        read = listings[at] if at < len(listings) else {}
        pairs += [(f"listing {at + 1}, {name}", value, read.get(name, "missing")) for name, value in expected.items()]
    failures = [f"{name} is {read!r}, not {wanted!r}" for name, wanted, read in pairs if not _agree(wanted, read)]
    trace = {"compared": len(pairs), "asked_for": asked_for, "notes": feed.notes, "rejected": feed.rejected[:20]}
    return CaseResult(id=case.id, failures=failures, trace=trace | {"listings": listings})


def _read_as_the_agency(case: FeedCase, content: bytes) -> tuple[Feed, list[str]]:
    """An option is given only after a rejection has named it, and only for what the labels say the file lacks."""
    first = next(iter(case.first), {})
    # A unit is asked for only where square feet are usual.
    answers = {"offer_type": first.get("offer_type"), "currency": first.get("currency"), "area_unit": "sqft"}
    flags = {f"--{name.replace('_', '-')}": name for name in case.not_in_file if answers.get(name)}
    options = case.options
    asked_for: list[str] = []
    while True:
        feed = read_feed(content, options.defaults(), options.mapping)
        asked = [flag for flag in flags if any(flag in rejection.reason for rejection in feed.rejected)]
        if not asked:
            return feed, asked_for
        for flag in asked:
            name = flags.pop(flag)
            options = options.model_copy(update={name: answers[name]})
            asked_for.append(f"{flag} {answers[name]}")


def _agree(wanted: Any, read: Any) -> bool:
    """Of a mapping such as `details`, the labelled keys count, and null stands for an absent one."""
    if isinstance(wanted, dict) and isinstance(read, dict):
        return all(_agree(value, read.get(key)) for key, value in wanted.items())
    if isinstance(wanted, int | float) and isinstance(read, int | float):
        return abs(wanted - read) < _TOLERANCE
    return bool(wanted == read)
