"""Tickets."""

import sqlalchemy as sa
from alembic import op

revision = "05"
down_revision = "04"


def upgrade() -> None:
    op.create_table(
        "tickets",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("key_id", sa.String, nullable=False),
        sa.Column("conversation_id", sa.String, nullable=False),
        sa.Column("subject", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("reason", sa.String, nullable=False),
        sa.Column("listing_id", sa.String),
        sa.Column("summary", sa.Text, nullable=False),
        sa.Column("contact", sa.String),
        sa.Column("details", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_tickets_updated_at", "tickets", ["updated_at"])
    is_open = sa.text("status = 'open'")
    op.create_index(
        "ix_tickets_open",
        "tickets",
        ["key_id", "conversation_id", "subject"],
        unique=True,
        sqlite_where=is_open,
        postgresql_where=is_open,
    )
