"""The stored state of a chat: its drafts, and where each of their values comes from."""

from typing import Literal, Self

from pydantic import BaseModel, Field, JsonValue, model_validator

from mansard.domain.drafts.views import Action, Source
from mansard.storage.schema import new_id


class Span(BaseModel):
    """Words of one of the broker's messages."""

    message: int
    start: int
    end: int
    text: str


class Value(BaseModel):
    value: JsonValue
    source: Source
    span: Span | None = None
    record: str | None = None
    formula: str | None = None

    @model_validator(mode="after")
    def _has_its_source(self) -> Self:
        proof = {"broker": self.span, "master": self.record, "derived": self.formula, "default": True}
        if not proof[self.source]:
            raise ValueError(f"A {self.source} value must say where it comes from")
        return self


Values = dict[str, Value]


class Candidate(BaseModel):
    value: JsonValue
    label: str


class Doubt(BaseModel):
    """Words that could mean several things. The field stays empty until the broker chooses."""

    kind: str
    span: Span
    candidates: list[Candidate]


class Draft(BaseModel):
    id: str = Field(default_factory=lambda: new_id("draft"))
    action: Action = "create"
    listing_id: str | None = None
    language: str = Field(default="en", description="Of the advertisement")
    market: str | None = Field(default=None, description="The country that the broker's shorthand suggests")

    before: Values = Field(default_factory=dict, description="In an edit, the listing as it was")
    master: Values = Field(default_factory=dict)
    stated: Values = Field(default_factory=dict)
    doubts: dict[str, Doubt] = Field(default_factory=dict)
    skipped: list[str] = Field(default_factory=list, description="Not to be asked again")
    cleared: list[str] = Field(default_factory=list, description="To stay empty, whatever the master or a default says")
    outdated: list[str] = Field(default_factory=list, description="Of `before` and `master`: overtaken by later words")
    reopened: list[str] = Field(default_factory=list, description="To be asked although they have a value")

    project_id: str | None = None
    tower_id: str | None = None
    unit_id: str | None = None
    has_units: bool = Field(default=False, description="The master lists units of this project")
    ranges: dict[str, tuple[float | None, float | None]] = Field(default_factory=dict, description="By offer type")
    price_flagged: bool = False
    building_id: str | None = Field(default=None, description="The attached floor plan")

    @property
    def is_blank(self) -> bool:
        return not (self.before or self.master or self.stated or self.doubts)


class Bench(BaseModel):
    version: Literal[1] = 1
    language: str = "en"
    drafts: list[Draft] = Field(default_factory=list, description="The first is being worked on")
    earlier: list[list[Draft]] = Field(default_factory=list, description="What undo returns to, latest last")
    edits: int = Field(default=0, description="Part of a card's hash, so that an edit voids it even when undone")
    previewed: str | None = Field(default=None, description="The hash of the card that may be approved")
    approved: str | None = None
    last_listing_id: str | None = None

    @property
    def draft(self) -> Draft | None:
        return self.drafts[0] if self.drafts else None

    def void_preview(self) -> None:
        self.edits += 1
        self.previewed = self.approved = None


def plain(values: Values) -> dict[str, JsonValue]:
    return {name: held.value for name, held in values.items()}
