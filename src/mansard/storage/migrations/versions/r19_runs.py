"""A run's trace, outcome and steps."""

import sqlalchemy as sa
from alembic import op

revision = "19"
down_revision = "18"


def upgrade() -> None:
    op.add_column("runs", sa.Column("trace_id", sa.String, nullable=False, server_default=""))
    op.add_column("runs", sa.Column("tool", sa.String))
    op.add_column("runs", sa.Column("outcome", sa.String, nullable=False, server_default="answered"))
    op.add_column("runs", sa.Column("steps", sa.JSON))
    op.create_index("ix_runs_conversation_id", "runs", ["conversation_id"])
