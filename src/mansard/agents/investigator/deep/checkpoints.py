"""LangGraph's checkpoints, in the agency's own database. A thread lives only while its turn runs or is paused."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, asynccontextmanager, contextmanager, nullcontext
from typing import Any, TypeVar

from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver
from sqlalchemy import Connection

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.workspaces.store import Workspaces
from mansard.errors import import_extra
from mansard.storage.database import Database
from mansard.storage.locks import take_turns
from mansard.storage.outages import naming_outages

Result = TypeVar("Result")

# Without the restriction, loading a checkpoint could import and call anything that it names.
STRICT = JsonPlusSerializer(allowed_msgpack_modules=None)

Borrow = Callable[[], AbstractContextManager[BaseCheckpointSaver[str]]]


class Saver(BaseCheckpointSaver[str]):
    """A synchronous saver, borrowed for each call and called from a thread.

    The async ones hold a transaction across awaits, and a cancelled turn left SQLite locked for every writer."""

    def __init__(self, borrow: Borrow, numbering: BaseCheckpointSaver[str]) -> None:
        super().__init__(serde=STRICT)
        self._borrow = borrow
        self._numbering = numbering

    async def aget_tuple(self, *args: Any, **options: Any) -> CheckpointTuple | None:
        return await self._use(lambda saver: saver.get_tuple(*args, **options))

    async def aget_delta_channel_history(self, *args: Any, **options: Any) -> Any:
        return await self._use(lambda saver: saver.get_delta_channel_history(*args, **options))

    async def aput(self, *args: Any, **options: Any) -> Any:
        return await self._use(lambda saver: saver.put(*args, **options))

    async def aput_writes(self, config: Any, writes: Any, task_id: str, task_path: str = "") -> None:
        await self._use(lambda saver: saver.put_writes(config, writes, task_id, task_path))

    async def adelete_thread(self, thread_id: str) -> None:
        await self._use(lambda saver: saver.delete_thread(thread_id))

    def get_next_version(self, current: str | None, channel: None) -> str:
        return self._numbering.get_next_version(current, channel)

    async def _use(self, step: Callable[[BaseCheckpointSaver[str]], Result]) -> Result:
        def run() -> Result:
            with self._borrow() as saver:
                return step(saver)

        return await _call(run)


async def _call(function: Callable[..., Result], *args: Any) -> Result:
    with naming_outages():
        return await asyncio.to_thread(function, *args)


@asynccontextmanager
async def open_saver(agency: Agency) -> AsyncIterator[Saver]:
    if agency.db.is_postgres:
        yield await _call(_postgres, agency.db)
        return
    stack = ExitStack()
    try:
        saver = await _call(stack.enter_context, _sqlite(agency))
        yield Saver(lambda: nullcontext(saver), saver)
    finally:
        await asyncio.to_thread(stack.close)


async def remove_workspace(agency: Agency, caller: Caller, workspace_id: str) -> None:
    await asyncio.to_thread(agency.service(Workspaces).delete, caller, workspace_id)
    async with open_saver(agency) as saver:
        await saver.adelete_thread(workspace_id)


@contextmanager
def _sqlite(agency: Agency) -> Iterator[BaseCheckpointSaver[str]]:
    path = agency.db.engine.url.database or ""
    timeout = agency.settings.database_timeout
    connection = sqlite3.connect(path, timeout, isolation_level="IMMEDIATE", check_same_thread=False)
    saver = SqliteSaver(connection, serde=STRICT)
    try:
        connection.execute("PRAGMA synchronous=NORMAL")
        saver.setup()
        yield saver
    finally:
        # A cancelled turn may still have a write under way.
        with saver.lock:
            connection.close()


def _postgres(db: Database) -> Saver:
    """On the worker's pool, so that running turns hold no connections of their own."""

    @contextmanager
    def borrow() -> Iterator[BaseCheckpointSaver[str]]:
        with db.write_lightly() as connection:
            yield postgres_saver(connection)

    with db.write_lightly() as connection:
        take_turns(connection, "checkpoint tables")
        saver = postgres_saver(connection)
        saver.setup()
    return Saver(borrow, saver)


def postgres_saver(connection: Connection) -> Any:
    """In the connection's transaction."""
    savers = import_extra("langgraph.checkpoint.postgres", "postgres").PostgresSaver
    saver = savers(connection.connection.dbapi_connection, serde=STRICT)
    # No index can be built concurrently in a transaction, and these tables hold only open turns.
    saver.MIGRATIONS = [step.replace(" CONCURRENTLY", "") for step in saver.MIGRATIONS]
    return saver
