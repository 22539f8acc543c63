"""LangGraph's checkpoints, in the agency's own database. A thread lives only while its turn runs or is paused."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from typing import Any, TypeVar

from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.checkpoint.sqlite import SqliteSaver

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.workspaces.store import Workspaces
from mansard.errors import import_extra
from mansard.storage.outages import naming_outages

Result = TypeVar("Result")

# Without the restriction, loading a checkpoint could import and call anything that it names.
STRICT = JsonPlusSerializer(allowed_msgpack_modules=None)
_SETUP_LOCK = 0x6C616E65
_RETRY_SECONDS = 0.05


class Saver(BaseCheckpointSaver[str]):
    """A synchronous saver, called from threads.

    The async ones hold a transaction across awaits, and a cancelled turn left SQLite locked for every writer."""

    def __init__(self, saver: BaseCheckpointSaver[str]) -> None:
        super().__init__(serde=STRICT)
        self._saver = saver

    async def aget_tuple(self, *args: Any, **options: Any) -> CheckpointTuple | None:
        return await _call(self._saver.get_tuple, *args, **options)

    async def aget_delta_channel_history(self, *args: Any, **options: Any) -> Any:
        return await _call(self._saver.get_delta_channel_history, *args, **options)

    async def aput(self, *args: Any, **options: Any) -> Any:
        return await _call(self._saver.put, *args, **options)

    async def aput_writes(self, config: Any, writes: Any, task_id: str, task_path: str = "") -> None:
        await _call(self._saver.put_writes, config, writes, task_id, task_path)

    async def adelete_thread(self, thread_id: str) -> None:
        await _call(self._saver.delete_thread, thread_id)

    def get_next_version(self, current: str | None, channel: None) -> str:
        return self._saver.get_next_version(current, channel)


async def _call(function: Callable[..., Result], *args: Any, **options: Any) -> Result:
    with naming_outages():
        return await asyncio.to_thread(function, *args, **options)


@asynccontextmanager
async def open_saver(agency: Agency) -> AsyncIterator[Saver]:
    stack, opening = ExitStack(), _postgres(agency) if agency.db.is_postgres else _sqlite(agency)
    try:
        yield Saver(await _call(stack.enter_context, opening))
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


@contextmanager
def _postgres(agency: Agency) -> Iterator[BaseCheckpointSaver[str]]:
    savers = import_extra("langgraph.checkpoint.postgres", "postgres").PostgresSaver
    address = agency.db.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    with savers.from_conn_string(address) as saver:
        saver.serde = STRICT
        # The setup builds indexes concurrently, which would wait for ever on a process that blocks on this lock.
        while not saver.conn.execute("SELECT pg_try_advisory_lock(%s) AS got", (_SETUP_LOCK,)).fetchone()["got"]:
            time.sleep(_RETRY_SECONDS)
        saver.setup()
        saver.conn.execute("SELECT pg_advisory_unlock(%s)", (_SETUP_LOCK,))
        yield saver
