"""Helper processes for long computations, which in a thread would hold up everything else in the server."""

import multiprocessing
import os
import signal
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from threading import Lock, Thread
from typing import ParamSpec, TypeVar

from mansard.concurrency.threads import give_way
from mansard.errors import UnavailableError

Given = ParamSpec("Given")
Result = TypeVar("Result")

# When cores are short, the server's answers come first.
_NICENESS = 5


class Processes:
    """Up to `count`, started when first needed and then kept. With none, work runs in the calling thread."""

    def __init__(self, count: int = 0) -> None:
        self._count = count
        self._pool: ProcessPoolExecutor | None = None
        self._lock = Lock()

    @property
    def at_once(self) -> int:
        """How many computations can make headway together."""
        return max(self._count, 1)

    def run(self, work: Callable[Given, Result], /, *args: Given.args, **kwargs: Given.kwargs) -> Result:
        """Blocks until the result is there. The function, its arguments and its result must be picklable."""
        if not self._count:
            return work(*args, **kwargs)
        give_way()
        try:
            return self._attempt(work, *args, **kwargs)
        except BrokenProcessPool:
            # One process's end breaks the whole pool, so this work may have had no part in it.
            pass
        try:
            return self._attempt(work, *args, **kwargs)
        except BrokenProcessPool as error:
            raise UnavailableError("The work ended abruptly. It may need more memory than there is") from error

    def close(self) -> None:
        with self._lock:
            if self._pool:
                self._pool.shutdown(wait=False, cancel_futures=True)

    def _attempt(self, work: Callable[Given, Result], /, *args: Given.args, **kwargs: Given.kwargs) -> Result:
        with self._lock:
            # A fork would copy locks that other threads hold.
            context = multiprocessing.get_context("spawn")
            pool = self._pool = self._pool or ProcessPoolExecutor(self._count, context, _settle_in)
        try:
            return pool.submit(work, *args, **kwargs).result()
        except BrokenProcessPool:
            with self._lock:
                if self._pool is pool:
                    self._pool = None
            raise


IN_THIS_THREAD = Processes()


def _settle_in() -> None:
    # Ctrl-C reaches the whole process group, and the server may still want to finish its turns.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
