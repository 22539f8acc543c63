"""Events, destinations and deliveries."""

from datetime import datetime, timedelta
from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from mansard.domain.values import Text
from mansard.errors import UpstreamError

Channel = Literal["email", "webhook"]
DeliveryStatus = Literal["waiting", "sent", "failed"]
Language = Literal["en", "de"]

TEST = "test"
REPLY = "reply"


class Event(StrEnum):
    """What a destination can subscribe to."""

    TICKET_CREATED = "ticket.created"
    TICKET_AMENDED = "ticket.amended"
    TICKET_UPDATED = "ticket.updated"
    TICKET_REPLIED = "ticket.replied"
    LISTING_SUBMITTED = "listing.submitted"
    LISTING_PUBLISHED = "listing.published"
    LISTINGS_IMPORTED = "listings.imported"
    WATCH_CHANGED = "watch.changed"


class NewDestination(BaseModel):
    model_config = ConfigDict(extra="forbid", json_schema_extra={"examples": [{"address": "office@agency.example"}]})

    address: Text = Field(max_length=2000, description="An e-mail address, or a webhook's URL")
    events: list[Event] | None = Field(
        default=None, min_length=1, description="Without it: all, but by e-mail not what staff do to tickets"
    )
    language: Language = Field(default="en", description="Of e-mails")


class DestinationChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    events: list[Event] | None = Field(default=None, min_length=1)
    language: Language | None = None
    is_paused: bool | None = None


class Destination(BaseModel):
    id: str
    channel: Channel
    address: str
    events: list[Event]
    language: Language
    is_paused: bool = Field(description="Events are not queued for it")
    created_at: datetime


class DestinationWithSecret(Destination):
    secret: str | None = Field(description="Verifies a webhook's signature. It is shown only this once")


class Delivery(BaseModel):
    id: str
    destination_id: str | None = Field(description="Null for a reply to an inquirer")
    ticket_id: str | None
    channel: Channel
    address: str = Field(description="Of a webhook only the host, since its path may be a secret")
    event: str
    status: DeliveryStatus
    attempts: int
    error: str | None = Field(description="Why the last attempt failed")
    due_at: datetime | None
    created_at: datetime
    sent_at: datetime | None


class Parcel(BaseModel):
    """A delivery as its sender needs it."""

    id: str
    destination_id: str | None
    channel: Channel
    address: str
    language: str
    event: str
    data: dict[str, Any]
    attempts: int
    claim: str
    created_at: datetime


class DeliveryError(UpstreamError):
    """`is_final` says that sending the same again cannot help, and `is_gone` that nothing more is wanted there."""

    def __init__(
        self, message: str, *, is_final: bool = False, is_gone: bool = False, wait: timedelta = timedelta()
    ) -> None:
        super().__init__(message)
        self.is_final = is_final or is_gone
        self.is_gone = is_gone
        self.wait = wait
