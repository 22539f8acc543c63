"""Chats, drafts and submissions."""

revision = "08"
down_revision = "07"


def upgrade() -> None:
    pass
