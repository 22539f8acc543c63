"""This turn's tool results. A reply is composed again and again until it needs none that is missing."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from mansard.domain.catalogue.listing import PublicListing
from mansard.domain.knowledge.passages import Passage
from mansard.domain.measurements.store import Measurement
from mansard.runtime.planner import Answered, Call

Item = TypeVar("Item")
Made = TypeVar("Made")


class PendingError(Exception):
    """The reply cannot be written before these calls have run."""

    def __init__(self, calls: list[Call]) -> None:
        self.calls = calls


@dataclass(frozen=True)
class Record:
    listing: PublicListing
    passages: list[Passage]
    has_plan: bool


class Results:
    def __init__(self, answered: Sequence[Answered]) -> None:
        self._answered = answered

    def of(self, tool: str, **arguments: Any) -> Answered:
        given = {name: value for name, value in arguments.items() if value is not None}
        for step in self._answered:
            if (step.tool, step.arguments) == (tool, given):
                return step
        raise PendingError([Call(tool, given)])

    def record(self, listing_id: str) -> Record | None:
        step = self.of("get_listing", listing_id=listing_id)
        if step.error:
            return None
        fields = {name: value for name, value in step.result.items() if name in PublicListing.model_fields}
        return Record(PublicListing.model_validate(fields), _passages(step.result["passages"]), step.result["has_plan"])

    def knowledge(self, query: str, listing_id: str | None = None) -> list[Passage]:
        return _passages(self.of("search_knowledge", query=query, listing_id=listing_id).result.get("results", []))

    def measured(self, listing_id: str, question: str, language: str) -> Measurement | None:
        step = self.of("measure_plan", listing_id=listing_id, question=question, language=language)
        return next(map(Measurement.model_validate, step.result.get("results", [])), None)


def together(make: Callable[[Item], Made], items: Iterable[Item]) -> list[Made]:
    """`make` of each item. The calls that they are waiting for go out in one batch."""
    made: list[Made] = []
    calls: list[Call] = []
    for item in items:
        try:
            made.append(make(item))
        except PendingError as pending:
            calls += [call for call in pending.calls if call not in calls]
    if calls:
        raise PendingError(calls)
    return made


def _passages(found: list[dict[str, Any]]) -> list[Passage]:
    return [Passage(passage["chunk_id"], passage["text"], passage.get("heading", "")) for passage in found]
