"""Listings and policies."""

import sqlalchemy as sa
from alembic import op

revision = "02"
down_revision = "01"


def upgrade() -> None:
    op.create_table(
        "listings",
        sa.Column("position", sa.Integer, primary_key=True),
        sa.Column("id", sa.String, nullable=False),
        sa.Column("id_key", sa.String, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("owner_id", sa.String),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("id", name="uq_listings_id"),
    )
    op.create_index("ix_listings_id_key", "listings", ["id_key"])
    op.create_index("ix_listings_owner_id", "listings", ["owner_id"])
    op.create_table(
        "policies",
        sa.Column("slug", sa.String, primary_key=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("markdown", sa.Text, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )
