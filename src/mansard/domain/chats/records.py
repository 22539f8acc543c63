"""Chats and turns as the API gives them."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel, Field

from mansard.domain.catalogue.listing import Status
from mansard.domain.chats.blocks import Block
from mansard.domain.drafts.views import DraftView

MAX_MESSAGE_LENGTH = 6000
ChatStatus = Literal["draft", "completed"]


class Message(BaseModel):
    role: Literal["broker", "assistant"]
    text: str = Field(description="Plain text with line breaks. For a voice note, its transcript")
    blocks: list[Block] = Field(default_factory=list)
    audio_id: str | None = Field(default=None, description="A voice note, at /api/chats/{chat_id}/voice/{audio_id}")


class ChatSummary(BaseModel):
    id: str
    title: str
    status: ChatStatus
    updated_at: datetime


class ChatView(ChatSummary):
    messages: list[Message]
    draft: DraftView
    preview_hash: str | None = Field(description="The card that can be confirmed now")


class TurnResult(BaseModel):
    reply: str
    blocks: list[Block]
    draft: DraftView
    preview_hash: str | None
    tools_used: list[str]
    run_id: str | None = Field(default=None, description="Staff find its steps and cost at /api/runs/{run_id}")


class VoiceResult(TurnResult):
    transcript: str
    audio_id: str


class Confirmed(TurnResult):
    listing_id: str
    status: Status
