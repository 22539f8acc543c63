from sqlalchemy import JSON, Column, ForeignKey, Integer, String, Table, UniqueConstraint

from mansard.storage.schema import Moment, metadata

chats = Table(
    "chats",
    metadata,
    Column("id", String, primary_key=True),
    Column("key_id", String, nullable=False),
    # Set where a client of MCP or /api/tools holds the conversation and relays the broker's words.
    Column("session", String),
    Column("title", String, nullable=False),
    Column("status", String, nullable=False),
    Column("bench", JSON, nullable=False),
    Column("updated_at", Moment, nullable=False),
    UniqueConstraint("key_id", "session"),
)

chat_messages = Table(
    "chat_messages",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("chat_id", String, ForeignKey("chats.id", ondelete="CASCADE"), nullable=False, index=True),
    Column("audio_id", String),
    Column("data", JSON, nullable=False),
)
