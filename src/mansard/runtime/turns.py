"""Turns run apart from the request that started them, and store numbered events that any worker can stream."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from itertools import count
from typing import Any

from sqlalchemy import JSON, Column, ForeignKey, Integer, String, Table, delete, insert, select, update

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.errors import MansardError, NotFoundError
from mansard.runtime.run import Emit
from mansard.storage.schema import Moment, metadata, new_id, now

log = logging.getLogger(__name__)

turns = Table(
    "turns",
    metadata,
    Column("id", String, primary_key=True),
    Column("key_id", String, nullable=False),
    Column("started_at", Moment, nullable=False),
    Column("ended_at", Moment),
)
turn_events = Table(
    "turn_events",
    metadata,
    Column("turn_id", String, ForeignKey("turns.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("kind", String, nullable=False),
    Column("data", JSON, nullable=False),
)

_POLL_SECONDS = 0.25
# Events exist to resume a stream, and they hold what people wrote.
KEPT_FOR = timedelta(days=1)


@dataclass(frozen=True)
class Event:
    number: int
    kind: str
    data: Mapping[str, Any]


class Turns:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._abandoned_after = timedelta(seconds=2 * agency.settings.turn_timeout)
        self._running: dict[str, asyncio.Task[None]] = {}
        self._stored: dict[str, asyncio.Event] = {}

    async def start(self, caller: Caller, work: Callable[[Emit], Awaitable[None]]) -> str:
        turn_id = new_id("turn")
        await self._execute(insert(turns).values(id=turn_id, key_id=caller.key_id, started_at=now()))
        self._stored[turn_id] = asyncio.Event()
        self._running[turn_id] = asyncio.create_task(self._run(turn_id, work))
        return turn_id

    async def follow(self, caller: Caller, turn_id: str, after: int = 0) -> AsyncIterator[Event]:
        while True:
            stored = self._stored.get(turn_id) or asyncio.Event()
            events, ended = await asyncio.to_thread(self.read, caller, turn_id, after)
            for event in events:
                after = event.number
                yield event
            if ended:
                return
            # The event wakes a follower in this process; one in another worker polls.
            with suppress(TimeoutError):
                await asyncio.wait_for(stored.wait(), _POLL_SECONDS)

    def read(self, caller: Caller, turn_id: str, after: int = 0) -> tuple[list[Event], bool]:
        """The events after a number, and whether the turn is over."""
        with self._db.read() as connection:
            turn = connection.execute(select(turns).where(turns.c.id == turn_id)).first()
            if turn is None or turn.key_id != caller.key_id:
                raise NotFoundError("No such turn")
            rows = connection.execute(
                select(turn_events)
                .where(turn_events.c.turn_id == turn_id, turn_events.c.number > after)
                .order_by(turn_events.c.number)
            )
            events = [Event(row.number, row.kind, row.data) for row in rows]
        if turn.ended_at is None and now() - turn.started_at > self._abandoned_after:
            number = (events[-1].number if events else after) + 1
            return [*events, Event(number, "error", {"detail": "The server stopped during this turn"})], True
        return events, turn.ended_at is not None

    def expire(self, moment: datetime) -> None:
        """Delete the turns, with their events, that are too old at a moment."""
        with self._db.write() as connection:
            connection.execute(delete(turns).where(turns.c.started_at < moment - KEPT_FOR))

    async def finish(self) -> None:
        """Wait for the turns that run in this process."""
        await asyncio.gather(*self._running.values(), return_exceptions=True)

    async def _run(self, turn_id: str, work: Callable[[Emit], Awaitable[None]]) -> None:
        numbers = count(1)

        async def emit(kind: str, data: Mapping[str, Any]) -> None:
            await self._execute(insert(turn_events).values(turn_id=turn_id, number=next(numbers), kind=kind, data=data))
            stored, self._stored[turn_id] = self._stored[turn_id], asyncio.Event()
            stored.set()

        try:
            await work(emit)
        except MansardError as error:
            await emit("error", {"detail": str(error)})
        except Exception:
            log.exception("A turn failed")
            await emit("error", {"detail": "Something went wrong on our side"})
        finally:
            try:
                await self._execute(update(turns).where(turns.c.id == turn_id).values(ended_at=now()))
            finally:
                self._stored.pop(turn_id).set()
                del self._running[turn_id]

    async def _execute(self, statement: Any) -> None:
        def write() -> None:
            with self._db.write() as connection:
                connection.execute(statement)

        await asyncio.to_thread(write)
