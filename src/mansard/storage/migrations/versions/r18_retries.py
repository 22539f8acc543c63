"""Idempotency keys, and leases that show when a turn's process has died."""

import sqlalchemy as sa
from alembic import op

revision = "18"
down_revision = "17"


def upgrade() -> None:
    op.add_column("turns", sa.Column("leased_until", sa.DateTime))
    op.create_index("ix_workspaces_lease", "workspaces", ["lease"])
    op.create_table(
        "keyed_requests",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("fingerprint", sa.String, nullable=False),
        sa.Column("lease", sa.String, index=True),
        sa.Column("leased_until", sa.DateTime),
        sa.Column("has_written", sa.Boolean, nullable=False),
        sa.Column("is_answered", sa.Boolean, nullable=False),
        sa.Column("answer", sa.LargeBinary),
        sa.Column("created_at", sa.DateTime, nullable=False, index=True),
    )
    op.create_table(
        "request_effects",
        sa.Column("request_id", sa.String, sa.ForeignKey("keyed_requests.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("outcome", sa.LargeBinary, nullable=False),
    )
