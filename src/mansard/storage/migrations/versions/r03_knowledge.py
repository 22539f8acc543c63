"""Cached embeddings."""

from typing import Any

import sqlalchemy as sa
from alembic import op

from mansard.errors import import_extra
from mansard.storage.pgvector import require_pgvector

revision = "03"
down_revision = "02"


def upgrade() -> None:
    vector: Any = sa.LargeBinary
    if op.get_bind().dialect.name == "postgresql":
        vector = import_extra("pgvector.sqlalchemy", "postgres").VECTOR()
        require_pgvector(op.get_bind())
    op.create_table(
        "embeddings",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("vector", vector, nullable=False),
    )
