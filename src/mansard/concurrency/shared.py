"""Work that many callers want at once, done once for all of them."""

import asyncio
from collections.abc import Callable, Coroutine
from contextvars import Context
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")


class Shared(Generic[Result]):
    def __init__(self, work: Callable[[], Coroutine[Any, Any, Result]]) -> None:
        self._work = work
        self._task: asyncio.Task[Result] | None = None

    async def result(self) -> Result:
        """Of the run that is under way, or else of a new one. A caller who leaves stops it for nobody else."""
        if self._task is None or self._task.done():
            # It belongs to no caller's trace.
            self._task = asyncio.create_task(self._work(), context=Context())
            # A failure that nobody waits for any more is not worth a log line.
            self._task.add_done_callback(lambda task: task.cancelled() or task.exception())
        return await asyncio.shield(self._task)
