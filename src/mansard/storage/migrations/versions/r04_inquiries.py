"""Conversations with the desk."""

revision = "04"
down_revision = "03"


def upgrade() -> None:
    pass
