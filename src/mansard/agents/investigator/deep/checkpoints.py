"""LangGraph's checkpoints, in the agency's own database. A thread lives only while its turn runs or is paused."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Any

from langgraph.checkpoint.base import BaseCheckpointSaver
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.workspaces.store import Workspaces
from mansard.errors import import_extra

Saver = BaseCheckpointSaver[Any]

# Without the restriction, loading a checkpoint could import and call anything that it names.
_STRICT = JsonPlusSerializer(allowed_msgpack_modules=None)
_BUSY_SECONDS = 30
_SETUP_LOCK = 0x6C616E65
_RETRY_SECONDS = 0.05


def open_saver(agency: Agency) -> AbstractAsyncContextManager[Saver]:
    """One for each turn, since a connection belongs to one event loop."""
    return _postgres(agency) if agency.db.is_postgres else _sqlite(agency)


async def remove_workspace(agency: Agency, caller: Caller, workspace_id: str) -> None:
    await asyncio.to_thread(agency.service(Workspaces).delete, caller, workspace_id)
    async with open_saver(agency) as saver:
        await saver.adelete_thread(workspace_id)


@asynccontextmanager
async def _sqlite(agency: Agency) -> AsyncIterator[Saver]:
    import aiosqlite
    from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

    path = agency.db.engine.url.database or ""
    async with aiosqlite.connect(path, timeout=_BUSY_SECONDS, isolation_level="IMMEDIATE") as connection:
        await connection.execute("PRAGMA synchronous=NORMAL")
        saver = AsyncSqliteSaver(connection, serde=_STRICT)
        await saver.setup()
        yield saver


@asynccontextmanager
async def _postgres(agency: Agency) -> AsyncIterator[Saver]:
    savers = import_extra("langgraph.checkpoint.postgres.aio", "postgres").AsyncPostgresSaver
    address = agency.db.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    async with savers.from_conn_string(address, serde=_STRICT) as saver:
        # The setup builds indexes concurrently, which would wait for ever on a process that blocks on this lock.
        while not await _locked(saver.conn):
            await asyncio.sleep(_RETRY_SECONDS)
        await saver.setup()
        await saver.conn.execute("SELECT pg_advisory_unlock(%s)", (_SETUP_LOCK,))
        yield saver


async def _locked(connection: Any) -> bool:
    cursor = await connection.execute("SELECT pg_try_advisory_lock(%s) AS locked", (_SETUP_LOCK,))
    return bool((await cursor.fetchone())["locked"])
