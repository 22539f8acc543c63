"""MCP's HTTP sessions, set up for the first client: the library takes as long to load as the rest of the API."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mcp.server.streamable_http_manager import StreamableHTTPSessionManager as Manager


class Sessions:
    def __init__(self, build: "Callable[[], Manager]") -> None:
        self._wanted = asyncio.Event()
        self._manager: asyncio.Future[Manager] = asyncio.Future()
        # The manager must be entered and left by one task, which outlives the request that first wants it.
        self._task = asyncio.create_task(self._keep(build))

    async def manager(self) -> "Manager":
        self._wanted.set()
        return await asyncio.shield(self._manager)

    async def aclose(self) -> None:
        self._task.cancel()
        await asyncio.wait([self._task])

    async def _keep(self, build: "Callable[[], Manager]") -> None:
        await self._wanted.wait()
        try:
            manager = await asyncio.to_thread(build)
        except Exception as error:
            self._manager.set_exception(error)
            return
        async with manager.run():
            self._manager.set_result(manager)
            await asyncio.Future()
