"""Who is told of events, and each message on its way to them."""

from sqlalchemy import JSON, Boolean, Column, ForeignKey, Index, Integer, String, Table, Text

from mansard.storage.schema import Moment, metadata

destinations = Table(
    "destinations",
    metadata,
    Column("id", String, primary_key=True),
    Column("channel", String, nullable=False),
    Column("address", String, nullable=False, unique=True, index=True),
    Column("events", JSON, nullable=False),
    Column("language", String, nullable=False),
    Column("is_paused", Boolean, nullable=False),
    Column("secret", String),
    Column("earlier_secret", String),
    Column("rotated_at", Moment),
    Column("created_at", Moment, nullable=False),
)

deliveries = Table(
    "deliveries",
    metadata,
    Column("id", String, primary_key=True),
    Column("destination_id", String, ForeignKey("destinations.id", ondelete="CASCADE"), index=True),
    # Erasing a ticket erases what was written about it.
    Column("ticket_id", String, ForeignKey("tickets.id", ondelete="CASCADE"), index=True),
    Column("channel", String, nullable=False),
    Column("address", String, nullable=False),
    Column("language", String, nullable=False),
    Column("event", String, nullable=False),
    Column("data", JSON, nullable=False),
    Column("status", String, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("error", Text),
    Column("due_at", Moment),
    # Set while a worker is sending it. `due_at` is then the end of that worker's lease.
    Column("claim", String),
    Column("created_at", Moment, nullable=False, index=True),
    Column("sent_at", Moment),
    Index(None, "status", "due_at"),
)
