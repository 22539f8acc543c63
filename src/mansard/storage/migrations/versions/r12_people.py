"""Work on tickets, saved answers and the outbox."""

import sqlalchemy as sa
from alembic import op

revision = "12"
down_revision = "11"


def upgrade() -> None:
    _tickets()
    _answers()
    _outbox()


def _of_ticket(*, nullable: bool = False) -> sa.Column[str]:
    belongs = sa.ForeignKey("tickets.id", ondelete="CASCADE")
    return sa.Column("ticket_id", sa.String, belongs, nullable=nullable, index=True)


def _tickets() -> None:
    op.add_column("tickets", sa.Column("assignee_id", sa.String))
    op.add_column("tickets", sa.Column("assignee", sa.String))
    op.create_index("ix_tickets_conversation_id", "tickets", ["conversation_id"])
    op.drop_index("ix_tickets_open", "tickets")
    unclosed = sa.text("status <> 'closed'")
    op.create_index(
        "ix_tickets_open",
        "tickets",
        ["key_id", "conversation_id", "subject"],
        unique=True,
        sqlite_where=unclosed,
        postgresql_where=unclosed,
    )
    op.create_table(
        "ticket_entries",
        sa.Column("id", sa.Integer, primary_key=True),
        _of_ticket(),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("author_id", sa.String, nullable=False),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("after_exchanges", sa.Integer, nullable=False),
        sa.Column("delivery_id", sa.String),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )


def _answers() -> None:
    op.create_table(
        "unanswered_questions",
        sa.Column("id", sa.Integer, primary_key=True),
        _of_ticket(),
        sa.Column("listing_id", sa.String),
        sa.Column("text", sa.Text, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "saved_answers",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("listing_id", sa.String, index=True),
        sa.Column("question", sa.Text, nullable=False),
        sa.Column("also_asked", sa.JSON, nullable=False),
        sa.Column("answer", sa.Text, nullable=False),
        sa.Column("author", sa.String, nullable=False),
        sa.Column("updated_at", sa.DateTime, nullable=False),
    )


def _outbox() -> None:
    op.create_table(
        "destinations",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("address", sa.String, nullable=False, unique=True, index=True),
        sa.Column("events", sa.JSON, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("is_paused", sa.Boolean, nullable=False),
        sa.Column("secret", sa.String),
        sa.Column("earlier_secret", sa.String),
        sa.Column("rotated_at", sa.DateTime),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "deliveries",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("destination_id", sa.String, sa.ForeignKey("destinations.id", ondelete="CASCADE"), index=True),
        _of_ticket(nullable=True),
        sa.Column("channel", sa.String, nullable=False),
        sa.Column("address", sa.String, nullable=False),
        sa.Column("language", sa.String, nullable=False),
        sa.Column("event", sa.String, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("status", sa.String, nullable=False),
        sa.Column("attempts", sa.Integer, nullable=False),
        sa.Column("error", sa.Text),
        sa.Column("due_at", sa.DateTime),
        sa.Column("claim", sa.String),
        sa.Column("created_at", sa.DateTime, nullable=False, index=True),
        sa.Column("sent_at", sa.DateTime),
    )
    op.create_index("ix_deliveries_status_due_at", "deliveries", ["status", "due_at"])
