"""When each site may next be asked for a page."""

import sqlalchemy as sa
from alembic import op

revision = "17"
down_revision = "16"


def upgrade() -> None:
    op.create_table(
        "host_slots",
        sa.Column("host", sa.String, primary_key=True),
        sa.Column("free_at", sa.Double, nullable=False),
    )
