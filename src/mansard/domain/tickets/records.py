"""A ticket, and what staff write on it."""

from datetime import datetime
from enum import StrEnum
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from mansard.domain.conversations import Exchange
from mansard.domain.outbox import Delivery
from mansard.domain.values import Text

MAX_ENTRY_LENGTH = 4000
MAX_QUESTION_LENGTH = 2000
MAX_QUESTIONS = 100

TicketStatus = Literal["open", "waiting", "closed"]
EntryKind = Literal["note", "reply", "status", "assignee"]
Written = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_ENTRY_LENGTH)]
Short = Annotated[Text, StringConstraints(max_length=200)]


class Reason(StrEnum):
    VIEWING_REQUEST = "viewing_request"
    PRICE_NEGOTIATION = "price_negotiation"
    CONTRACT_OR_LEGAL = "contract_or_legal"
    COMPLAINT = "complaint"
    PERSONAL_DATA_REQUEST = "personal_data_request"
    NOT_ANSWERABLE_FROM_LISTING = "not_answerable_from_listing"
    HUMAN_REQUESTED = "human_requested"


class Ticket(BaseModel):
    ticket_id: str
    conversation_id: str
    status: TicketStatus = Field(description="`waiting` is for the inquirer, whose next word opens it again")
    reason: Reason
    listing_id: str | None
    summary: str
    contact: str | None
    details: list[str] = Field(description="What the inquirer added later")
    assignee_id: str | None
    assignee: str | None
    created_at: datetime
    updated_at: datetime


class OpenQuestion(BaseModel):
    text: Annotated[Text, StringConstraints(min_length=1, max_length=MAX_QUESTION_LENGTH)] = Field(
        description="As it was asked"
    )
    listing_id: Short | None = None


class Entry(BaseModel):
    id: int
    kind: EntryKind = Field(description="Only a reply is shown to the inquirer")
    author: str
    text: str = Field(description="For a change, the new status or the new assignee's name")
    after_exchanges: int = Field(description="How many exchanges of the conversation came before it")
    delivery_id: str | None = Field(description="The e-mail that carries a reply")
    created_at: datetime


class TicketDetail(Ticket):
    entries: list[Entry]
    conversation: list[Exchange] = Field(description="Its last 200 exchanges")
    earlier_exchanges: int = Field(description="How many came before those")
    email: str | None = Field(description="Where a reply would be mailed, if a mail server is set")
    deliveries: list[Delivery]
    related: list[Ticket] = Field(description="The conversation's other tickets")


class StaffReply(BaseModel):
    """All that an inquirer sees of the work on their ticket."""

    id: int
    ticket_id: str
    author: str
    text: str
    after_exchanges: int = Field(description="How many exchanges of the conversation came before it")
    created_at: datetime


class TicketFilter(BaseModel):
    status: TicketStatus | None = None
    reason: Reason | None = None
    assignee: Short | None = Field(default=None, description="A key's id, `me` or `nobody`")
    listing_id: Short | None = None
    q: Short | None = Field(default=None, description="Words in the id, listing, summary, details, contact or notes")
    limit: int = Field(default=200, ge=1, le=1000)
    offset: int = Field(default=0, ge=0, le=10**9)


class TicketChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    status: TicketStatus | None = None
    assignee: Short | None = Field(default=None, description="A key's id, `me` or `nobody`")


class NewNote(BaseModel):
    model_config = ConfigDict(extra="forbid")

    text: Written


class NewReply(NewNote):
    by_email: bool = Field(default=True, description="Also mail it, if there is an address and a mail server")
    status: TicketStatus = Field(default="waiting", description="The ticket's, afterwards")


class Colleague(BaseModel):
    key_id: str
    name: str
