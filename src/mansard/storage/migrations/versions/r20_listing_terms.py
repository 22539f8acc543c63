"""The catalogue's index, which is filled when the database is next opened."""

import sqlalchemy as sa
from alembic import op

revision = "20"
down_revision = "19"


def upgrade() -> None:
    op.create_table(
        "listing_terms",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("members", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "catalogue_state",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
        sa.Column("index_version", sa.String, nullable=False),
    )
    for columns in ("city_key_status", "locality_key_status", "currency_offer_type_price", "city_locality_status"):
        op.drop_index(f"ix_listings_{columns}", "listings")
    op.create_index("ix_listings_city_key_locality_key_area_m2", "listings", ["city_key", "locality_key", "area_m2"])
