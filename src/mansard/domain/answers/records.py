"""A saved answer, and the id under which it is cited."""

import re
from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints, computed_field

from mansard.domain.knowledge.passages import POLICY_PREFIX, Passage
from mansard.domain.values import Text

ID_PREFIX = "answer-"
GENERAL = f"{POLICY_PREFIX}answers"
"""The document in which answers for every listing are cited."""

SAME_SCORE, RELATED_SCORE = 1.0, 0.5
"""What a search gives an answer to the same question, and to one like it."""

# Capitals, which the anchor of a policy's section never has.
_CITED = re.compile(rf"#({ID_PREFIX}[A-Z]+)$")
_LIKE_A_CITATION = re.compile(r"\[[^\[\]]*#[^\[\]]+\]")


def answer_id_in(chunk_id: str) -> str | None:
    found = _CITED.search(chunk_id)
    return found[1] if found else None


def _quotable(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be empty")
    if _LIKE_A_CITATION.search(text):
        raise ValueError("square brackets around a # would read as a citation. Use round ones")
    return text.strip()


QuestionText = Annotated[Text, StringConstraints(max_length=300), AfterValidator(_quotable)]
AnswerText = Annotated[Text, StringConstraints(max_length=2000), AfterValidator(_quotable)]


class AnswerContent(BaseModel):
    model_config = ConfigDict(extra="forbid")

    question: QuestionText = Field(description="Inquirers see it with the answer, so leave out anything personal")
    answer: AnswerText
    also_asked: list[QuestionText] = Field(default_factory=list, max_length=20, description="Other wordings; not shown")


class NewAnswer(AnswerContent):
    listing_id: Annotated[Text, StringConstraints(max_length=200)] | None = Field(
        default=None, description="Without it, the answer holds for every listing"
    )
    settles: list[Annotated[int, Field(ge=1, lt=2**31)]] = Field(
        default_factory=list, max_length=1000, description="The ids of unanswered questions that it answers"
    )
    tell_askers: bool = Field(default=False, description="Also send it as a reply to those who asked them")


class SavedAnswer(BaseModel):
    id: str
    listing_id: str | None
    question: str
    also_asked: list[str]
    answer: str
    author: str
    updated_at: datetime

    @computed_field  # type: ignore[prop-decorator]  # mypy cannot type a decorated property
    @property
    def chunk_id(self) -> str:
        return f"{self.listing_id or GENERAL}#{self.id}"

    @property
    def text(self) -> str:
        """With its question, since a bare "yes" could mislead someone who asked the other way round."""
        question = self.question if self.question[-1] in "?.!:" else f"{self.question}?"
        return " ".join(f"{question} {self.answer}".split())

    def passage(self) -> Passage:
        return Passage(self.chunk_id, self.text)
