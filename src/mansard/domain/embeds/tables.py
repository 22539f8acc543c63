from sqlalchemy import JSON, Column, Integer, String, Table

from mansard.storage.schema import Moment, metadata

key_policies = Table(
    "key_policies",
    metadata,
    Column("key_id", String, primary_key=True),
    Column("document", JSON, nullable=False),
)

request_counts = Table(
    "request_counts",
    metadata,
    Column("counter", String, primary_key=True),
    Column("requests", Integer, nullable=False),
    Column("resets_at", Moment, nullable=False),
)

passes = Table(
    "passes",
    metadata,
    Column("digest", String, primary_key=True),
    Column("key_id", String, nullable=False),
    Column("origin", String, nullable=False),
    Column("expires_at", Moment, nullable=False),
)
