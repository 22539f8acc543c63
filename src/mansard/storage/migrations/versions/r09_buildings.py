"""Buildings, their revisions, panoramas and reports."""

import sqlalchemy as sa
from alembic import op

revision = "09"
down_revision = "08"


def _building_id(primary_key: bool = False, nullable: bool = False) -> sa.Column[str]:
    reference = sa.ForeignKey("buildings.id", ondelete="CASCADE")
    return sa.Column("building_id", sa.String, reference, primary_key=primary_key, nullable=nullable)


def upgrade() -> None:
    op.create_table(
        "properties",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
    )
    op.create_table(
        "buildings",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("property_id", sa.String, sa.ForeignKey("properties.id"), nullable=False),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("city", sa.String),
        sa.Column("city_key", sa.String),
        sa.Column("listing_id", sa.String),
        sa.Column("owner_id", sa.String, nullable=False),
        sa.Column("shared", sa.Boolean, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("last_revision", sa.Integer, nullable=False),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "plan_branches",
        sa.Column("id", sa.String, primary_key=True),
        _building_id(),
        sa.Column("owner_id", sa.String, nullable=False),
        sa.Column("base", sa.Integer, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "plan_revisions",
        _building_id(primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("parent", sa.Integer),
        sa.Column("branch_id", sa.String, sa.ForeignKey("plan_branches.id", ondelete="CASCADE")),
        sa.Column("note", sa.Text, nullable=False),
        sa.Column("author_id", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("plan", sa.JSON, nullable=False),
    )
    op.create_table(
        "plan_actions",
        _building_id(primary_key=True),
        sa.Column("owner_id", sa.String, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("fingerprint", sa.String, nullable=False),
        sa.Column("branch_id", sa.String, sa.ForeignKey("plan_branches.id", ondelete="CASCADE")),
        sa.Column("from_revision", sa.Integer, nullable=False),
        sa.Column("to_revision", sa.Integer, nullable=False),
    )
    op.create_table(
        "plan_approvals",
        sa.Column("id", sa.String, primary_key=True),
        _building_id(),
        sa.Column("owner_id", sa.String, nullable=False),
        sa.Column("fingerprint", sa.String, nullable=False),
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("approved", sa.Boolean),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "panoramas",
        sa.Column("file_id", sa.String, primary_key=True),
        _building_id(),
        sa.Column("room_id", sa.String),
        sa.Column("reading", sa.JSON),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "check_reports",
        sa.Column("id", sa.String, primary_key=True),
        _building_id(nullable=True),
        sa.Column("owner_id", sa.String, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("heading", sa.JSON, nullable=False),
        sa.Column("content", sa.JSON, nullable=False),
    )
    for table, column in (
        ("buildings", "property_id"),
        ("buildings", "listing_id"),
        ("plan_branches", "building_id"),
        ("plan_approvals", "building_id"),
        ("panoramas", "building_id"),
        ("check_reports", "building_id"),
    ):
        op.create_index(f"ix_{table}_{column}", table, [column])
