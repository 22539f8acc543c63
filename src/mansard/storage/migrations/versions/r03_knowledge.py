"""Passage index and cached embeddings."""

revision = "03"
down_revision = "02"


def upgrade() -> None:
    pass
