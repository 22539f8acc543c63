"""Policies of keys, their request counts, and passes for a portal's brokers."""

import sqlalchemy as sa
from alembic import op

revision = "14"
down_revision = "13"


def upgrade() -> None:
    op.create_table(
        "key_policies",
        sa.Column("key_id", sa.String, primary_key=True),
        sa.Column("document", sa.JSON, nullable=False),
    )
    op.create_table(
        "request_counts",
        sa.Column("counter", sa.String, primary_key=True),
        sa.Column("requests", sa.Integer, nullable=False),
        sa.Column("resets_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "passes",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("key_id", sa.String, nullable=False),
        sa.Column("origin", sa.String, nullable=False),
        sa.Column("expires_at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_runs_ended_at", "runs", ["ended_at"])
