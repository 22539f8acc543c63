"""A draft as people and models see it."""

from typing import Literal

from pydantic import BaseModel, Field, JsonValue

Source = Literal["broker", "master", "derived", "default"]
Action = Literal["create", "edit", "withdraw"]


class ShownValue(BaseModel):
    value: JsonValue
    source: Source
    label: str = Field(description="The field's name in the chat's language")
    text: str = Field(description='The value in the units of its market, such as "Semi Furnished (default)"')
    basis: str = Field(description="The broker's words, the master record or the formula that it comes from")


class DraftView(BaseModel):
    fields: dict[str, ShownValue] = Field(default_factory=dict)
    missing: list[str] = Field(default_factory=list)
    missing_labels: list[str] = Field(default_factory=list)
    waiting: int = Field(default=0, description="Further drafts of this chat that come after this one")


class Option(BaseModel):
    label: str
    text: str = Field(description="What choosing it sends as a message. It names its field, so several can be joined")


class Question(BaseModel):
    field: str
    prompt: str
    options: list[Option] = Field(default_factory=list)
    at_least: int | None = Field(default=None, description="Set where several options are to be picked")
    selected: list[str] = Field(default_factory=list, description="The texts of the options that are already picked")


class Row(BaseModel):
    field: str
    label: str
    text: str
    source: Source
    private: bool = Field(default=False, description="Seen by the broker and staff only")
    before: str | None = Field(default=None, description="In an edit, what this replaces")


class Card(BaseModel):
    action: Action
    title: str
    rows: list[Row]
    description: str
    warnings: list[str]
    preview_hash: str
