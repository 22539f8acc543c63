"""What the desk measured on a listing's plan."""

import sqlalchemy as sa
from alembic import op

revision = "13"
down_revision = "12"


def upgrade() -> None:
    op.create_table(
        "measurements",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("building_id", sa.String, sa.ForeignKey("buildings.id", ondelete="CASCADE"), nullable=False),
        sa.Column("document", sa.JSON, nullable=False),
    )
