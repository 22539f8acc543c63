"""Saved answers stand apart from the listings, so that no import touches them."""

from sqlalchemy import JSON, Column, String, Table, Text

from mansard.storage.schema import Moment, metadata

saved_answers = Table(
    "saved_answers",
    metadata,
    Column("id", String, primary_key=True),
    Column("listing_id", String, index=True),
    Column("question", Text, nullable=False),
    Column("also_asked", JSON, nullable=False),
    Column("answer", Text, nullable=False),
    Column("author", String, nullable=False),
    Column("updated_at", Moment, nullable=False),
)
