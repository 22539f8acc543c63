"""The investigator's workspaces, and what it remembers of each building."""

import sqlalchemy as sa
from alembic import op

revision = "10"
down_revision = "09"


def upgrade() -> None:
    op.create_table(
        "workspaces",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("owner_id", sa.String, nullable=False, index=True),
        sa.Column("by_guest", sa.Boolean, nullable=False),
        sa.Column("title", sa.Text, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("buildings", sa.Integer, nullable=False),
        sa.Column("last_event", sa.Integer, nullable=False),
        sa.Column("lease", sa.String),
        sa.Column("leased_until", sa.DateTime),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "workspace_events",
        sa.Column("workspace_id", sa.String, sa.ForeignKey("workspaces.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_table(
        "building_memories",
        sa.Column("building_id", sa.String, sa.ForeignKey("buildings.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("tool", sa.String, primary_key=True),
        sa.Column("language", sa.String, primary_key=True),
        sa.Column("basis", sa.String, nullable=False),
        sa.Column("result", sa.JSON, nullable=False),
    )
