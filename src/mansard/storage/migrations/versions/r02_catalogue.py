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
        sa.Column("city", sa.String),
        sa.Column("city_key", sa.String),
        sa.Column("locality", sa.String),
        sa.Column("locality_key", sa.String),
        sa.Column("place_words", sa.Text, nullable=False),
        sa.Column("offer_type", sa.String, nullable=False),
        sa.Column("family", sa.String, nullable=False),
        sa.Column("property_type", sa.String),
        sa.Column("price", sa.Double),
        sa.Column("currency", sa.String, nullable=False),
        sa.Column("rooms", sa.Double),
        sa.Column("bedrooms", sa.Double),
        sa.Column("area_m2", sa.Double),
        sa.Column("furnishing", sa.String),
        sa.Column("pets", sa.String),
        sa.Column("available_from", sa.Date),
        sa.Column("feature_words", sa.Text, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
        sa.UniqueConstraint("id", name="uq_listings_id"),
    )
    op.create_index("ix_listings_id_key", "listings", ["id_key"])
    op.create_index("ix_listings_owner_id", "listings", ["owner_id"])
    op.create_index("ix_listings_city_key_status", "listings", ["city_key", "status"])
    op.create_index("ix_listings_locality_key_status", "listings", ["locality_key", "status"])
    op.create_index("ix_listings_currency_offer_type_price", "listings", ["currency", "offer_type", "price"])
    op.create_index("ix_listings_city_locality_status", "listings", ["city", "locality", "status"])
    op.create_table(
        "policies",
        sa.Column("slug", sa.String, primary_key=True),
        sa.Column("title", sa.String, nullable=False),
        sa.Column("markdown", sa.Text, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )
