"""Master data."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "07"
down_revision = "06"


def upgrade() -> None:
    _documents("master_locations")
    _documents("master_lists")
    _documents("master_projects", sa.Column("revision", sa.Integer, nullable=False, index=True))
    _documents("master_towers", sa.Column("project_id", sa.String, nullable=False, index=True))
    _documents(
        "master_units",
        sa.Column("project_id", sa.String, nullable=False, index=True),
        sa.Column("tower_id", sa.String, nullable=False),
        sa.Column("number_key", sa.String, nullable=False),
    )
    op.create_table(
        "master_revisions",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.Integer, nullable=False),
    )


def _documents(name: str, *columns: sa.Column[Any]) -> None:
    op.create_table(
        name, sa.Column("id", sa.String, primary_key=True), *columns, sa.Column("document", sa.JSON, nullable=False)
    )
