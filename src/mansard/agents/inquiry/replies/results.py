"""This turn's tool results. A reply is composed again and again until it needs none that is missing."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from mansard.domain.answers.records import SAME_SCORE, answer_id_in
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
    has_saved_answers: bool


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
        has = (step.result["has_plan"], bool(step.result["saved_answers"]))
        return Record(PublicListing.model_validate(fields), _passages(step.result["passages"]), *has)

    def knowledge(self, query: str, listing_id: str | None = None) -> list[Passage]:
        return _passages([found for found in self._search(query, listing_id) if not answer_id_in(found["chunk_id"])])

    def saved(self, query: str, listing_id: str | None = None) -> tuple[list[Passage], list[Passage]]:
        """What staff have answered to the same question, and to related ones."""
        saved = [found for found in self._search(query, listing_id) if answer_id_in(found["chunk_id"])]
        same = [found for found in saved if found["score"] >= SAME_SCORE]
        return _passages(same), _passages([found for found in saved if found not in same])

    def _search(self, query: str, listing_id: str | None) -> list[dict[str, Any]]:
        return list(self.of("search_knowledge", query=query, listing_id=listing_id).result.get("results", []))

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
