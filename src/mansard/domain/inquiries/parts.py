"""What a message is read into, and what it leaves for the next."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from mansard.domain.inquiries.criteria import Wishes
from mansard.domain.inquiries.topics import Question

_NO_QUESTION = Question("")
ASKING = ("listing_question", "policy_question")


@dataclass(frozen=True)
class Subject:
    """The listings that a part is about, those that it might be about, and ids that do not exist."""

    ids: tuple[str, ...] = ()
    candidates: Sequence[str] = ()
    unknown: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.ids or self.candidates or self.unknown)


@dataclass(frozen=True)
class Part:
    kind: Literal["question", "overview", "search", "handoff", "aside"]
    intent: str
    text: str
    subject: Subject = Subject()
    question: Question = _NO_QUESTION
    wishes: Wishes = field(default_factory=dict)
    # A hand-off or a search that may be a plain question, or a question that may be a mere remark.
    doubtful: bool = False


@dataclass(frozen=True)
class Memory:
    """What the earlier exchanges leave in the air."""

    language: str = "en"
    page: str | None = None
    subject: Subject = Subject()
    shown: tuple[str, ...] = ()
    wishes: Wishes | None = None
    last_parts: tuple[Part, ...] = ()
    handoffs: tuple[Part, ...] = ()
    contact: str | None = None
    gave_times: bool = False
    # Earlier replies, each with the one listing that it was about.
    statements: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Reading:
    text: str
    language: str
    page: str | None
    parts: list[Part]
    subject: Subject
    contact: str | None
    gives_times: bool
    # What the person states rather than asks, without the names of listings.
    statements: str


@dataclass
class PlacedClause:
    """A clause with the listings that it is about. `bare` is its text without their names."""

    text: str
    intent: str
    bare: str
    named: Subject
    confidence: float
    subject: Subject = Subject()
