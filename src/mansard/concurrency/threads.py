"""Threads for an event loop's blocking steps, of which only a few compute at a time.

Python runs one thread at a time, so each further busy thread only takes turns away from the loop. A thread that
waits costs nothing, and so it gives way to the next step.
"""

import asyncio
import threading
from collections import deque
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from time import process_time
from typing import Any, ParamSpec, TypeVar

Given = ParamSpec("Given")
Result = TypeVar("Result")

# A step may also wait without saying so, on a database that hangs perhaps. It is looked at this often, and counts as
# waiting when the whole process has hardly computed meanwhile, or when it has had all its looks.
_LOOK_SECONDS = 0.1
_IDLE_SHARE = 0.1
_LOOKS = 30
# While a round of the loop takes longer than this, queued steps are held back, but not for ever.
_BRISK_ROUND_SECONDS = 0.002
_MOST_ROUNDS_HELD = 10


@dataclass
class _Step:
    work: Callable[[], Any]
    future: Future[Any] = field(default_factory=Future)
    # Set while the step counts as computing.
    next_look: asyncio.TimerHandle | None = None


class _ThisThread(threading.local):
    running: "tuple[PacedThreads, _Step] | None" = None


_this_thread = _ThisThread()


class PacedThreads(ThreadPoolExecutor):
    """For `run_in_executor` on the loop that made it.

    The loop itself starts each queued step, once it has caught up with the results of the earlier ones."""

    def __init__(self, name: str, *, computing: int, waiting: int) -> None:
        super().__init__(computing + waiting, name)
        self.loop = asyncio.get_running_loop()
        self._free = computing
        self._queued: deque[_Step] = deque()
        self._is_starting = False

    def submit(self, work: Callable[Given, Result], /, *args: Given.args, **kwargs: Given.kwargs) -> Future[Result]:
        step = _Step(partial(work, *args, **kwargs))
        self._queued.append(step)
        if self._free and len(self._queued) == 1:
            self._start_next()
        else:
            self._start_soon()
        return step.future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Steps that have not begun are cancelled in any case, since only a running loop could begin them."""
        while self._queued:
            self._queued.pop().future.cancel()
        super().shutdown(wait, cancel_futures=cancel_futures)

    def _start_soon(self) -> None:
        if self._free and self._queued and not self._is_starting:
            self._is_starting = True
            self.loop.call_soon(self._start_unless_loop_lags, self.loop.time(), _MOST_ROUNDS_HELD)

    def _start_unless_loop_lags(self, asked_at: float, rounds_left: int) -> None:
        if rounds_left and self.loop.time() - asked_at > _BRISK_ROUND_SECONDS:
            self.loop.call_soon(self._start_unless_loop_lags, self.loop.time(), rounds_left - 1)
            return
        self._is_starting = False
        self._start_next()
        self._start_soon()

    def _start_next(self) -> None:
        while self._free and self._queued:
            step = self._queued.popleft()
            if step.future.set_running_or_notify_cancel():
                super().submit(self._run, step)
                self._watch(step, _LOOKS)
                self._free -= 1
                return

    def _run(self, step: _Step) -> None:
        _this_thread.running = self, step
        try:
            step.future.set_result(step.work())
        except BaseException as error:
            step.future.set_exception(error)
        finally:
            give_way()
            _this_thread.running = None

    def _watch(self, step: _Step, looks_left: int) -> None:
        step.next_look = self.loop.call_later(_LOOK_SECONDS, self._look, step, looks_left - 1, process_time())

    def _look(self, step: _Step, looks_left: int, computed_before: float) -> None:
        if looks_left and process_time() - computed_before > _IDLE_SHARE * _LOOK_SECONDS:
            self._watch(step, looks_left)
        else:
            self._make_room(step)

    def _make_room(self, step: _Step) -> None:
        if step.next_look:
            step.next_look.cancel()
            step.next_look = None
            self._free += 1
            self._start_soon()


def give_way() -> None:
    """Call this before waiting on the network or another process. Outside a paced thread it does nothing."""
    if _this_thread.running:
        threads, step = _this_thread.running
        with suppress(RuntimeError):  # The loop has closed.
            threads.loop.call_soon_threadsafe(threads._make_room, step)


def run_to_end(coroutine: Coroutine[Any, Any, Result]) -> Result:
    """From blocking code. In a server it runs on the server's loop, to which the providers' connections belong."""
    if not _this_thread.running:
        return asyncio.run(coroutine)
    give_way()
    return asyncio.run_coroutine_threadsafe(coroutine, _this_thread.running[0].loop).result()
