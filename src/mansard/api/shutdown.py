"""The grace that work in hand gets once the process has been told to stop."""

import asyncio
import signal
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from types import FrameType
from typing import Any

from sse_starlette.sse import AppStatus

from mansard.domain.agency import Agency


class Shutdown:
    def __init__(self, agency: Agency) -> None:
        self._settings = agency.settings
        self._began_at: float | None = None
        self._graces: dict[asyncio.Timeout, float] = {}

    @property
    def has_begun(self) -> bool:
        return self._began_at is not None

    @property
    def seconds_left(self) -> float:
        spent = 0 if self._began_at is None else asyncio.get_running_loop().time() - self._began_at
        return max(0, self._settings.shutdown_grace - spent)

    def listen(self) -> None:
        """Hear the signals that uvicorn stops on, just before it does."""
        # It would cut every stream at the signal, also that of a turn which is about to finish.
        AppStatus.enable_automatic_graceful_drain = False
        loop = asyncio.get_running_loop()

        def hear(uvicorns: Any, number: int, frame: FrameType | None) -> None:
            loop.call_soon_threadsafe(self.begin)
            uvicorns(number, frame)

        for number in (signal.SIGTERM, signal.SIGINT):
            signal.signal(number, partial(hear, signal.getsignal(number)))

    def begin(self) -> None:
        if not self.has_begun:
            self._began_at = asyncio.get_running_loop().time()
        for limit in self._graces:
            self._schedule(limit)

    @asynccontextmanager
    async def limiting(self, limit: asyncio.Timeout) -> AsyncIterator[None]:
        """The block is cut off when the grace ends."""
        async with limit:
            self._graces[limit] = self._settings.shutdown_grace
            try:
                yield
            finally:
                del self._graces[limit]

    def spare_no_time(self, limit: asyncio.Timeout) -> None:
        self._graces[limit] = 0
        self._schedule(limit)

    def _schedule(self, limit: asyncio.Timeout) -> None:
        if self._began_at is not None and not limit.expired():
            limit.reschedule(self._began_at + self._graces[limit])
