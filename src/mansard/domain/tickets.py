"""What the desk hands to a person."""

import secrets
from collections.abc import Sequence
from datetime import datetime
from enum import StrEnum
from typing import Any, Literal

from pydantic import BaseModel, Field
from sqlalchemy import JSON, Column, Connection, Index, Select, String, Table, Text, select, text, update

from mansard.domain.agency import Agency
from mansard.errors import BadInputError, NotFoundError
from mansard.storage.schema import Moment, metadata, now

MAX_DETAILS = 100
# No vowels, so that an id spells no word; no digits, so that it is never taken for a figure.
_ID_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"
_OPEN = text("status = 'open'")

tickets = Table(
    "tickets",
    metadata,
    Column("id", String, primary_key=True),
    Column("key_id", String, nullable=False),
    Column("conversation_id", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("status", String, nullable=False),
    Column("reason", String, nullable=False),
    Column("listing_id", String),
    Column("summary", Text, nullable=False),
    Column("contact", String),
    Column("details", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("updated_at", Moment, nullable=False, index=True),
    Index(
        "ix_tickets_open",
        "key_id",
        "conversation_id",
        "subject",
        unique=True,
        sqlite_where=_OPEN,
        postgresql_where=_OPEN,
    ),
)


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
    status: Literal["open", "closed"]
    reason: Reason
    listing_id: str | None
    summary: str
    contact: str | None
    details: list[str] = Field(description="What the inquirer added later")
    created_at: datetime
    updated_at: datetime


class Tickets:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db

    def file(
        self,
        key_id: str,
        conversation_id: str,
        reason: Reason,
        summary: str,
        listing_id: str | None = None,
        contact: str | None = None,
    ) -> tuple[Ticket, bool]:
        """The ticket, and whether it is new. A repeat adds to the conversation's open ticket."""
        # Without a conversation, one key may speak for many people, and only the contact tells them apart.
        subject = f"{reason}|{listing_id or ''}|{'' if conversation_id else contact or summary}"
        ticket_id = "T-" + "".join(secrets.choice(_ID_LETTERS) for _ in range(8))
        mine = _open_in(key_id, conversation_id)
        with self._db.write() as connection:
            known = [ticket.contact for ticket in _read(connection, mine) if ticket.contact and conversation_id]
            row: dict[str, object] = {
                "id": ticket_id,
                "key_id": key_id,
                "conversation_id": conversation_id,
                "subject": subject,
                "status": "open",
                "reason": reason,
                "listing_id": listing_id,
                "summary": summary,
                "contact": contact or (known[-1] if known else None),
                "details": [],
                "created_at": now(),
                "updated_at": now(),
            }
            connection.execute(self._db.insert(tickets).values(row).on_conflict_do_nothing())
            [ticket] = _read(connection, mine.where(tickets.c.subject == subject).with_for_update())
            if ticket.ticket_id == ticket_id:
                return ticket, True
            return _amend(connection, ticket, contact, summary), False

    def add(
        self, key_id: str, conversation_id: str, ticket_id: str | None, contact: str | None, detail: str | None
    ) -> list[Ticket]:
        """Add to one of a conversation's open tickets or, with no id, to all of them."""
        query = _open_in(key_id, conversation_id).with_for_update()
        if ticket_id:
            query = query.where(tickets.c.id == ticket_id)
        elif not conversation_id:
            raise BadInputError("Outside a conversation, ticket_id is needed")
        with self._db.write() as connection:
            found = _read(connection, query)
            if not found:
                raise NotFoundError(f"This conversation has no open ticket {ticket_id or ''}".strip())
            return [_amend(connection, ticket, contact, detail) for ticket in found]

    def open_in(self, key_id: str, conversation_id: str) -> Sequence[Ticket]:
        with self._db.read() as connection:
            return _read(connection, _open_in(key_id, conversation_id))

    def get(self, ticket_id: str) -> Ticket:
        with self._db.read() as connection:
            found = _read(connection, _ALL.where(tickets.c.id == ticket_id))
        if not found:
            raise NotFoundError("No such ticket")
        return found[0]

    def latest(self, limit: int, offset: int = 0) -> list[Ticket]:
        """Most recently changed first."""
        with self._db.read() as connection:
            return _read(connection, _ALL.order_by(tickets.c.updated_at.desc()).limit(limit).offset(offset))

    def close_ticket(self, ticket_id: str) -> Ticket:
        with self._db.write() as connection:
            connection.execute(
                update(tickets).where(tickets.c.id == ticket_id).values(status="closed", updated_at=now())
            )
        return self.get(ticket_id)


_ALL = select(tickets, tickets.c.id.label("ticket_id"))


def _open_in(key_id: str, conversation_id: str) -> Select[*tuple[Any, ...]]:
    own = (tickets.c.key_id == key_id, tickets.c.conversation_id == conversation_id)
    return _ALL.where(*own, _OPEN).order_by(tickets.c.created_at)


def _read(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[Ticket]:
    return [Ticket.model_validate(row, from_attributes=True) for row in connection.execute(query)]


def _amend(connection: Connection, ticket: Ticket, contact: str | None, detail: str | None) -> Ticket:
    details = list(ticket.details)
    if contact and ticket.contact and ticket.contact not in contact:
        details.append(f"Earlier contact: {ticket.contact}")
    if detail and detail not in (ticket.summary, *details):
        details.append(detail)
    if len(details) > MAX_DETAILS:
        raise BadInputError(f"The ticket is full: it holds {MAX_DETAILS} details")
    changes = {"contact": contact or ticket.contact, "details": details, "updated_at": now()}
    connection.execute(update(tickets).where(tickets.c.id == ticket.ticket_id).values(changes))
    return ticket.model_copy(update=changes)
