"""Turns run apart from the request that started them, and store numbered events that any worker can stream."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import JSON, Column, Executable, ForeignKey, Integer, String, Table, delete, insert, select, update

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.leases import Leases
from mansard.errors import MansardError, NotFoundError, OutageError, as_event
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
    Column("leased_until", Moment),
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
_LAST_KINDS = ("result", "error")
_STOPPED = as_event(OutageError("The server stopped during this turn. Send it again"))


@dataclass(frozen=True)
class Event:
    number: int
    kind: str
    data: Mapping[str, Any]


@dataclass
class _Live:
    """A turn in this process. Its followers read it here, so they learn how it ended even when the database is away."""

    id: str
    key_id: str
    events: list[Event] = field(default_factory=list)
    stored: int = 0
    is_over: bool = False
    changed: asyncio.Event = field(default_factory=asyncio.Event)

    def add(self, kind: str, data: Mapping[str, Any]) -> None:
        if not self.is_over:
            self.events.append(Event(len(self.events) + 1, kind, data))
            self.wake(is_over=kind in _LAST_KINDS)

    def wake(self, *, is_over: bool) -> None:
        self.is_over = is_over
        waiting, self.changed = self.changed, asyncio.Event()
        waiting.set()

    async def follow(self, after: int) -> AsyncIterator[Event]:
        while after < len(self.events) or not self.is_over:
            if after < len(self.events):
                yield self.events[after]
                after += 1
            else:
                await self.changed.wait()


class Turns:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._leases = agency.service(Leases)
        self._live: dict[str, _Live] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def start(self, caller: Caller, work: Callable[[Emit], Awaitable[None]]) -> str:
        turn = _Live(new_id("turn"), caller.key_id)
        row = {"id": turn.id, "key_id": turn.key_id, "started_at": now(), "leased_until": self._leases.until()}
        await asyncio.to_thread(self._write, insert(turns).values(row))
        self._live[turn.id] = turn
        task = asyncio.create_task(self._run(turn, work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return turn.id

    async def follow(self, caller: Caller, turn_id: str, after: int = 0) -> AsyncIterator[Event]:
        if (turn := self._live.get(turn_id)) and turn.key_id == caller.key_id:
            async for event in turn.follow(after):
                yield event
            return
        while True:
            events, ended = await asyncio.to_thread(self.read, caller, turn_id, after)
            for event in events:
                after = event.number
                yield event
            if ended:
                return
            await asyncio.sleep(_POLL_SECONDS)

    def read(self, caller: Caller, turn_id: str, after: int = 0) -> tuple[list[Event], bool]:
        """The events after a number, and whether the turn is over."""
        moment = now()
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
        if turn.ended_at or (events and events[-1].kind in _LAST_KINDS):
            return events, True
        if turn.leased_until and turn.leased_until > moment:
            return events, False
        return [*events, Event((events[-1].number if events else after) + 1, "error", _STOPPED)], True

    def expire(self, moment: datetime) -> None:
        """Delete the turns, with their events, that are too old at a moment."""
        with self._db.write() as connection:
            connection.execute(delete(turns).where(turns.c.started_at < moment - KEPT_FOR))

    async def finish(self, seconds: float | None = None) -> None:
        """Wait for the turns that run in this process, and stop those that take longer."""
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=seconds)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def _run(self, turn: _Live, work: Callable[[Emit], Awaitable[None]]) -> None:
        async def emit(kind: str, data: Mapping[str, Any]) -> None:
            turn.add(kind, data)
            await self._store(turn)

        with self._leases.keeping(turns.c.id, turn.id):
            try:
                await work(emit)
            except asyncio.CancelledError:
                await emit("error", _STOPPED)
                raise
            except Exception as error:
                if not isinstance(error, MansardError):
                    log.exception("A turn failed")
                await emit("error", as_event(error))
            else:
                if not turn.is_over:
                    turn.wake(is_over=True)
                    await self._store(turn)
            finally:
                del self._live[turn.id]

    async def _store(self, turn: _Live) -> None:
        """What cannot be stored now goes with the next event. If that fails too, the lease runs out."""
        count, statements = len(turn.events), list[Executable]()
        if rows := [{"turn_id": turn.id, **vars(event)} for event in turn.events[turn.stored :]]:
            # A commit whose confirmation was lost may have stored some already.
            statements.append(self._db.insert(turn_events).values(rows).on_conflict_do_nothing())
        if turn.is_over:
            statements.append(update(turns).where(turns.c.id == turn.id).values(ended_at=now()))
        with suppress(OutageError):
            await asyncio.to_thread(self._write, *statements)
            turn.stored = count

    def _write(self, *statements: Executable) -> None:
        with self._db.write_lightly() as connection:
            for statement in statements:
                connection.execute(statement)
