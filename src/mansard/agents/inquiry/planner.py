"""The inquiry desk's built-in planner. It reads the message, calls the tools it needs and words their results."""

from collections.abc import Hashable
from functools import lru_cache
from typing import cast

from mansard.agents.inquiry.replies.composing import compose
from mansard.agents.inquiry.replies.results import PendingError, Results
from mansard.domain.agency import Agency
from mansard.domain.inquiries.directory import Directory, Names
from mansard.domain.inquiries.intents import Embedder
from mansard.domain.inquiries.memory import recall
from mansard.domain.inquiries.parts import Memory, Reading
from mansard.domain.inquiries.reading import read_message
from mansard.domain.knowledge import Knowledge
from mansard.runtime.planner import Call, Planner, Transcript


class InquiryPlanner(Planner):
    agency: Agency

    def decide(self, transcript: Transcript) -> str | list[Call]:
        names = self.agency.service(Directory).names(check=not transcript.answered)
        embedder = self.agency.service(Knowledge).embedder
        reading, memory = _read(transcript.message, tuple(transcript.earlier), names, cast(Hashable, embedder))
        try:
            return compose(reading, memory, Results(transcript.answered), names.currencies)
        except PendingError as pending:
            return pending.calls


def make_planner(agency: Agency) -> InquiryPlanner:
    return InquiryPlanner(agency=agency)


# A turn decides several times on the same words, and reading them is the slow part.
@lru_cache(maxsize=16)
def _read(
    message: str, earlier: tuple[tuple[str, str], ...], names: Names, embedder: Embedder | None
) -> tuple[Reading, Memory]:
    memory = recall(earlier, names, embedder)
    return read_message(message, names, memory, embedder), memory
