"""What was asked at the desk and what it replied, with the cited text as it stood then."""

from pydantic import BaseModel, Field
from sqlalchemy import JSON, Column, Connection, Index, Integer, String, Table, Text, insert, select

from mansard.domain.agency import Agency
from mansard.storage.schema import Moment, metadata, now

exchanges = Table(
    "exchanges",
    metadata,
    Column("position", Integer, primary_key=True),
    Column("key_id", String, nullable=False),
    Column("conversation_id", String, nullable=False),
    Column("inquiry", Text, nullable=False),
    Column("listing_id", String),
    Column("reply", Text, nullable=False),
    Column("citations", JSON, nullable=False),
    Column("created_at", Moment, nullable=False),
    Index(None, "key_id", "conversation_id"),
)


class Citation(BaseModel):
    listing_id: str | None = Field(description="Null for a policy")
    chunk_id: str
    text: str = Field(description="The source as it stood when it was cited")


class Exchange(BaseModel):
    inquiry: str
    listing_id: str | None = None
    reply: str
    citations: list[Citation] = Field(default_factory=list)


class Conversations:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db

    def append(self, key_id: str, conversation_id: str, exchange: Exchange, within: Connection | None = None) -> None:
        with self._db.write(within) as connection:
            connection.execute(
                insert(exchanges).values(
                    key_id=key_id, conversation_id=conversation_id, created_at=now(), **exchange.model_dump()
                )
            )

    def last(self, key_id: str, conversation_id: str, count: int) -> list[Exchange]:
        """Oldest first."""
        query = (
            select(exchanges)
            .where(exchanges.c.key_id == key_id, exchanges.c.conversation_id == conversation_id)
            .order_by(exchanges.c.position.desc())
            .limit(count)
        )
        with self._db.read() as connection:
            return [Exchange.model_validate(row, from_attributes=True) for row in connection.execute(query)][::-1]
