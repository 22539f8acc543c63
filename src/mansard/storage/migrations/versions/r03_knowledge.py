"""Cached embeddings."""

from typing import Any

import sqlalchemy as sa
from alembic import op
from sqlalchemy.exc import DBAPIError

from mansard.errors import UnavailableError, import_extra

revision = "03"
down_revision = "02"


def upgrade() -> None:
    vector: Any = sa.LargeBinary
    if op.get_bind().dialect.name == "postgresql":
        vector = import_extra("pgvector.sqlalchemy", "postgres").VECTOR()
        try:
            op.execute("CREATE EXTENSION IF NOT EXISTS vector")
        except DBAPIError as error:
            raise UnavailableError(
                "The database needs pgvector. Install it, then run as a superuser: CREATE EXTENSION vector"
            ) from error
    op.create_table(
        "embeddings",
        sa.Column("digest", sa.String, primary_key=True),
        sa.Column("vector", vector, nullable=False),
    )
