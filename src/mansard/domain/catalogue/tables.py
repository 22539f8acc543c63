from sqlalchemy import JSON, Column, Integer, String, Table, Text

from mansard.storage.schema import Moment, metadata

listings = Table(
    "listings",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("id", String, nullable=False, unique=True),
    Column("id_key", String, nullable=False, index=True),
    Column("status", String, nullable=False),
    Column("owner_id", String, index=True),
    Column("data", JSON, nullable=False),
    Column("updated_at", Moment, nullable=False),
)

policies = Table(
    "policies",
    metadata,
    Column("slug", String, primary_key=True),
    Column("title", String, nullable=False),
    Column("markdown", Text, nullable=False),
    Column("updated_at", Moment, nullable=False),
)
