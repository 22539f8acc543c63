"""Tickets."""

revision = "05"
down_revision = "04"


def upgrade() -> None:
    pass
