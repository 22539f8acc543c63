"""What a conversation has read and asked, stored per key and session id."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Literal

from pydantic import BaseModel, Field
from sqlalchemy import JSON, Column, Index, String, Table, delete, select, update

from mansard.domain.agency import Agency
from mansard.domain.offers.conditions import Conditions
from mansard.domain.offers.exchange import Exchange
from mansard.domain.offers.offer import PageOffers
from mansard.domain.offers.selection import Selection, select_offers
from mansard.domain.rates import Rates
from mansard.storage.schema import Moment, metadata, now

offer_sessions = Table(
    "offer_sessions",
    metadata,
    Column("handle", String, primary_key=True),
    Column("key_id", String, nullable=False),
    Column("session_id", String, nullable=False),
    Column("data", JSON, nullable=False),
    Column("updated_at", Moment, nullable=False),
    Index(None, "key_id", "updated_at"),
)

KEPT_FOR = timedelta(days=30)
MAX_SESSION_PAGES = 20
MAX_EXCHANGES = 10
# The session of tool calls that name none.
_UNNAMED = "default"


class Session(BaseModel):
    """The offers stay as advertised. Filter and currency are a view of them, so either can be taken back."""

    version: Literal[1] = 1
    pages: list[PageOffers] = Field(default_factory=list)
    conditions: Conditions = Field(default_factory=Conditions)
    currency: str | None = None
    exchanges: list[tuple[str, str]] = Field(default_factory=list)


def handle_of(key_id: str, session_id: str) -> str:
    return hashlib.sha256(json.dumps([key_id, session_id or _UNNAMED]).encode()).hexdigest()[:32]


class Sessions:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._rates = agency.service(Rates)

    def get(self, handle: str) -> Session:
        with self._db.read() as connection:
            data = connection.scalar(select(offer_sessions.c.data).where(offer_sessions.c.handle == handle))
        return Session.model_validate(data or {})

    def latest_id(self, key_id: str) -> str | None:
        own = select(offer_sessions.c.session_id).where(offer_sessions.c.key_id == key_id)
        with self._db.read() as connection:
            latest: str | None = connection.scalar(own.order_by(offer_sessions.c.updated_at.desc()).limit(1))
        return latest

    @contextmanager
    def edit(self, key_id: str, session_id: str) -> Iterator[Session]:
        """Holds the session's row, so nothing slow belongs inside."""
        session_id = session_id or _UNNAMED
        handle = handle_of(key_id, session_id)
        row = offer_sessions.c.handle == handle
        empty = {"handle": handle, "key_id": key_id, "session_id": session_id, "data": {}, "updated_at": now()}
        with self._db.write() as connection:
            connection.execute(self._db.insert(offer_sessions).values(empty).on_conflict_do_nothing())
            data = connection.scalar(select(offer_sessions.c.data).where(row).with_for_update())
            session = Session.model_validate(data)
            yield session
            session.pages = session.pages[-MAX_SESSION_PAGES:]
            session.exchanges = session.exchanges[-MAX_EXCHANGES:]
            data = session.model_dump(mode="json", exclude_none=True)
            connection.execute(update(offer_sessions).where(row).values(data=data, updated_at=now()))

    def exchange(self) -> Exchange:
        return Exchange(self._rates.table)

    def selection(self, session: Session) -> Selection:
        return select_offers(session.pages, session.conditions, session.currency, self.exchange())

    def expire(self) -> None:
        with self._db.write() as connection:
            connection.execute(delete(offer_sessions).where(offer_sessions.c.updated_at < now() - KEPT_FOR))
