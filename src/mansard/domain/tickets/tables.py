"""Tickets. Whatever hangs on one is deleted with it."""

from sqlalchemy import JSON, Column, ForeignKey, Index, Integer, String, Table, Text, text

from mansard.storage.schema import Moment, metadata

UNCLOSED = text("status <> 'closed'")

tickets = Table(
    "tickets",
    metadata,
    Column("id", String, primary_key=True),
    Column("key_id", String, nullable=False),
    Column("conversation_id", String, nullable=False, index=True),
    Column("subject", String, nullable=False),
    Column("status", String, nullable=False),
    Column("reason", String, nullable=False),
    Column("listing_id", String),
    Column("summary", Text, nullable=False),
    Column("contact", String),
    Column("details", JSON, nullable=False),
    Column("assignee_id", String),
    Column("assignee", String),
    Column("created_at", Moment, nullable=False),
    Column("updated_at", Moment, nullable=False, index=True),
    Index(
        "ix_tickets_open",
        "key_id",
        "conversation_id",
        "subject",
        unique=True,
        sqlite_where=UNCLOSED,
        postgresql_where=UNCLOSED,
    ),
)

ticket_entries = Table(
    "ticket_entries",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ticket_id", String, ForeignKey("tickets.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("kind", String, nullable=False),
    Column("author_id", String, nullable=False),
    Column("author", String, nullable=False),
    Column("text", Text, nullable=False),
    Column("after_exchanges", Integer, nullable=False),
    Column("delivery_id", String),
    Column("created_at", Moment, nullable=False),
)

unanswered_questions = Table(
    "unanswered_questions",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("ticket_id", String, ForeignKey("tickets.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("listing_id", String),
    Column("text", Text, nullable=False),
    Column("created_at", Moment, nullable=False),
)
