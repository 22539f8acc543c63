"""What the tools and the planner know about a question beyond its words."""

from dataclasses import dataclass, field
from typing import Self

from pydantic import BaseModel, Field

from mansard.domain.offers.reading import PageSource
from mansard.runtime.tools import ToolContext


@dataclass(frozen=True)
class TurnContext(ToolContext):
    """When a model calls the tools, it reads only pages that the person named, and within their limit."""

    question: str
    urls: list[str]
    max_items: int | None
    source: PageSource
    read: list[str] = field(default_factory=list)


class Note(BaseModel):
    """The first line of the message that a model sees."""

    session: str
    urls: list[str] = Field(default_factory=list)
    max_items: int | None = None
    read: list[dict[str, str | None]] = Field(default_factory=list)
    filter: dict[str, object] = Field(default_factory=dict)
    currency: str | None = None

    def before(self, question: str) -> str:
        return f"{self.model_dump_json(exclude_defaults=True)}\n{question}"

    @classmethod
    def split(cls, message: str) -> tuple[Self, str]:
        note, _, question = message.partition("\n")
        return cls.model_validate_json(note), question
