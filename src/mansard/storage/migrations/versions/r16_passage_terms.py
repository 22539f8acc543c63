"""The passages' terms, for PostgreSQL's full-text search."""

import sqlalchemy as sa
from alembic import op
from sqlalchemy.dialects.postgresql import TSVECTOR

revision = "16"
down_revision = "15"


def upgrade() -> None:
    op.create_table(
        "passage_terms",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("terms", sa.Text().with_variant(TSVECTOR(), "postgresql"), nullable=False),
    )
