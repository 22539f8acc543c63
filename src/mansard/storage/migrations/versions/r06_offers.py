"""Offers read from pages, and watches."""

revision = "06"
down_revision = "05"


def upgrade() -> None:
    pass
