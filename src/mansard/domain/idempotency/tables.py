from sqlalchemy import Boolean, Column, ForeignKey, LargeBinary, String, Table

from mansard.storage.schema import Moment, metadata

keyed_requests = Table(
    "keyed_requests",
    metadata,
    Column("id", String, primary_key=True),
    Column("fingerprint", String, nullable=False),
    Column("lease", String, index=True),
    Column("leased_until", Moment),
    # Set with a write that a second attempt would repeat.
    Column("has_written", Boolean, nullable=False),
    Column("is_answered", Boolean, nullable=False),
    Column("answer", LargeBinary),
    Column("created_at", Moment, nullable=False, index=True),
)
request_effects = Table(
    "request_effects",
    metadata,
    Column("request_id", String, ForeignKey(keyed_requests.c.id, ondelete="CASCADE"), primary_key=True),
    Column("name", String, primary_key=True),
    Column("outcome", LargeBinary, nullable=False),
)
