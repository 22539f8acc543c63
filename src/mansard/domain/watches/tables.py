from sqlalchemy import JSON, Column, ForeignKey, Integer, String, Table

from mansard.storage.schema import Moment, metadata

watches = Table(
    "watches",
    metadata,
    Column("id", String, primary_key=True),
    Column("key_id", String, nullable=False, index=True),
    Column("data", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("next_check_at", Moment, nullable=False, index=True),
)

watch_checks = Table(
    "watch_checks",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("watch_id", String, ForeignKey("watches.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("data", JSON, nullable=False),
)
