"""Feeds, uploads, and what each listing and policy was when it was imported."""

import sqlalchemy as sa
from alembic import op

revision = "11"
down_revision = "10"


def upgrade() -> None:
    _extend_listings()
    op.add_column("policies", sa.Column("file_version", sa.JSON))
    op.create_table(
        "listing_origins",
        sa.Column("listing_id", sa.String, primary_key=True),
        sa.Column("source", sa.String, nullable=False),
        sa.Column("feed_id", sa.String, nullable=False),
        sa.Column("is_in_feed", sa.Boolean, nullable=False),
        sa.Column("feed_version", sa.Text, nullable=False),
    )
    op.create_index("ix_listing_origins_source_feed_id", "listing_origins", ["source", "feed_id"], unique=True)
    op.create_table(
        "feed_sources",
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("mapping", sa.JSON),
        sa.Column("last_run", sa.JSON),
        sa.Column("location", sa.Text),
        sa.Column("every_minutes", sa.Integer),
        sa.Column("options", sa.JSON),
        sa.Column("files_read", sa.JSON),
        sa.Column("checked_at", sa.DateTime),
        sa.Column("next_pull_at", sa.DateTime),
    )
    op.create_table(
        "feed_uploads",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("file_id", sa.String),
        sa.Column("file_name", sa.String, nullable=False),
        sa.Column("state", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
        sa.Column("step", sa.String),
        sa.Column("share", sa.Double),
        sa.Column("preview", sa.JSON),
        sa.Column("report", sa.JSON),
        sa.Column("error", sa.Text),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "embedding_marks",
        sa.Column("model", sa.String, primary_key=True),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.Column("position", sa.Integer, nullable=False),
    )


def _extend_listings() -> None:
    op.add_column("listings", sa.Column("source", sa.String))
    op.add_column("listings", sa.Column("title_words", sa.Text))
    listings = sa.table("listings", sa.column("data", sa.JSON), sa.column("source"), sa.column("title_words"))
    source, title = (listings.c.data[name].as_string() for name in ("source", "title"))
    op.execute(listings.update().values(source=source, title_words=sa.func.lower(title)))
    op.create_index("ix_listings_source_status", "listings", ["source", "status"])
    op.create_index("ix_listings_updated_at_position_status", "listings", ["updated_at", "position", "status"])
