"""Offers read from pages, exchange rates and watches."""

import sqlalchemy as sa
from alembic import op

revision = "06"
down_revision = "05"


def upgrade() -> None:
    op.create_table(
        "saved_pages",
        sa.Column("url", sa.String, primary_key=True),
        sa.Column("key_id", sa.String),
        sa.Column("title", sa.String),
        sa.Column("base_url", sa.String),
        sa.Column("content", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_saved_pages_key_id", "saved_pages", ["key_id"])
    op.create_table(
        "rate_sheets",
        sa.Column("source", sa.String, primary_key=True),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("refresh_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "offer_sessions",
        sa.Column("handle", sa.String, primary_key=True),
        sa.Column("key_id", sa.String, nullable=False),
        sa.Column("session_id", sa.String, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_offer_sessions_key_id_updated_at", "offer_sessions", ["key_id", "updated_at"])
    op.create_table(
        "watches",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("key_id", sa.String, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.Column("next_check_at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_watches_key_id", "watches", ["key_id"])
    op.create_index("ix_watches_next_check_at", "watches", ["next_check_at"])
    op.create_table(
        "watch_checks",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("watch_id", sa.String, sa.ForeignKey("watches.id", ondelete="CASCADE"), nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_index("ix_watch_checks_watch_id", "watch_checks", ["watch_id"])
