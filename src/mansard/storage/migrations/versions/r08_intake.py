"""Chats, drafts and submissions."""

import sqlalchemy as sa
from alembic import op

revision = "08"
down_revision = "07"


def upgrade() -> None:
    op.create_table(
        "chats",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("key_id", sa.String, nullable=False),
        sa.Column("session", sa.String),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("bench", sa.JSON, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("key_id", "session", name="uq_chats_key_id_session"),
    )
    op.create_table(
        "chat_messages",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("chat_id", sa.String, sa.ForeignKey("chats.id", ondelete="CASCADE"), nullable=False),
        sa.Column("audio_id", sa.String),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_index("ix_chat_messages_chat_id", "chat_messages", ["chat_id"])
    op.create_table(
        "submissions",
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("preview_hash", sa.String, nullable=False),
        sa.Column("chat_id", sa.String, nullable=False),
        sa.Column("action", sa.String, nullable=False),
        sa.Column("listing_id", sa.String),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("preview_hash", name="uq_submissions_preview_hash"),
    )
    op.create_table(
        "listing_photos",
        sa.Column("file_id", sa.String, primary_key=True),
        sa.Column("listing_id", sa.String, nullable=False),
    )
