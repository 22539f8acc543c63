"""Master data."""

revision = "07"
down_revision = "06"


def upgrade() -> None:
    pass
