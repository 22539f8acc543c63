from sqlalchemy import Column, Integer, String, Table

from mansard.storage.schema import Moment, metadata

# One row per approved card, committed with the listing: the unique hash makes a repeat harmless.
submissions = Table(
    "submissions",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("preview_hash", String, nullable=False, unique=True),
    Column("chat_id", String, nullable=False),
    Column("action", String, nullable=False),
    Column("listing_id", String),
    Column("created_at", Moment, nullable=False),
)

listing_photos = Table(
    "listing_photos",
    metadata,
    Column("file_id", String, primary_key=True),
    Column("listing_id", String, nullable=False),
)
