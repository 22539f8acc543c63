from sqlalchemy import JSON, Boolean, Column, ForeignKey, Integer, String, Table, Text

from mansard.storage.schema import Moment, metadata


def _building() -> ForeignKey:
    return ForeignKey("buildings.id", ondelete="CASCADE")


def _branch() -> ForeignKey:
    return ForeignKey("plan_branches.id", ondelete="CASCADE")


properties = Table(
    "properties",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
)

buildings = Table(
    "buildings",
    metadata,
    Column("id", String, primary_key=True),
    Column("property_id", String, ForeignKey("properties.id"), nullable=False, index=True),
    Column("name", String, nullable=False),
    Column("city", String),
    Column("city_key", String),
    Column("listing_id", String, index=True),
    Column("owner_id", String, nullable=False),
    Column("shared", Boolean, nullable=False),
    # The as-built plan in force. An undo moves it back, so numbers are counted apart and never used twice.
    Column("revision", Integer, nullable=False),
    Column("last_revision", Integer, nullable=False),
    Column("details", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
)

plan_branches = Table(
    "plan_branches",
    metadata,
    Column("id", String, primary_key=True),
    Column("building_id", String, _building(), nullable=False, index=True),
    Column("owner_id", String, nullable=False),
    Column("base", Integer, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("created_at", Moment, nullable=False),
)

plan_revisions = Table(
    "plan_revisions",
    metadata,
    Column("building_id", String, _building(), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("parent", Integer),
    Column("branch_id", String, _branch()),
    Column("note", Text, nullable=False),
    Column("author_id", String, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("plan", JSON, nullable=False),
)

# One row per idempotency key, committed with its edit or undo.
plan_actions = Table(
    "plan_actions",
    metadata,
    Column("building_id", String, _building(), primary_key=True),
    Column("owner_id", String, primary_key=True),
    Column("key", String, primary_key=True),
    Column("fingerprint", String, nullable=False),
    Column("branch_id", String, _branch()),
    Column("from_revision", Integer, nullable=False),
    Column("to_revision", Integer, nullable=False),
)

plan_approvals = Table(
    "plan_approvals",
    metadata,
    Column("id", String, primary_key=True),
    Column("building_id", String, _building(), nullable=False, index=True),
    Column("owner_id", String, nullable=False),
    Column("fingerprint", String, nullable=False),
    Column("question", Text, nullable=False),
    Column("approved", Boolean),
    Column("created_at", Moment, nullable=False),
)

panoramas = Table(
    "panoramas",
    metadata,
    Column("file_id", String, primary_key=True),
    Column("building_id", String, _building(), nullable=False, index=True),
    Column("room_id", String),
    Column("reading", JSON),
    Column("created_at", Moment, nullable=False),
)

check_reports = Table(
    "check_reports",
    metadata,
    Column("id", String, primary_key=True),
    Column("building_id", String, _building(), index=True),
    Column("owner_id", String, nullable=False),
    Column("created_at", Moment, nullable=False),
    Column("heading", JSON, nullable=False),
    Column("content", JSON, nullable=False),
)
