"""Conversations with the desk."""

import sqlalchemy as sa
from alembic import op

revision = "04"
down_revision = "03"


def upgrade() -> None:
    op.create_table(
        "exchanges",
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("key_id", sa.String, nullable=False),
        sa.Column("conversation_id", sa.String, nullable=False),
        sa.Column("inquiry", sa.Text, nullable=False),
        sa.Column("listing_id", sa.String),
        sa.Column("reply", sa.Text, nullable=False),
        sa.Column("citations", sa.JSON, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_exchanges_key_id_conversation_id", "exchanges", ["key_id", "conversation_id"])
