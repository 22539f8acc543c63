"""When Python collects garbage. Left alone, it spends a quarter of a start on searching imported modules for it."""

import atexit
import gc
import sys
import time

# New objects between two collections; Python's own figure is 700.
_WHILE_STARTING = 100_000
# A collection stops every request, so the young are searched in small lots, and everything only seldom.
_WHILE_RUNNING = 2_000, 5, 20
_YOUNGEST, _OLDEST = 0, 2
# Searching everything takes longest when the server is fullest. A rest follows, this many times as long.
_REST = 500
_NEVER = 2**31 - 1


def starting() -> None:
    gc.set_threshold(_WHILE_STARTING)
    atexit.register(gc.freeze)  # Nor is there any use in searching them at the end.


def started() -> None:
    """What exists now stays until the process ends, so no collection looks at it again."""
    gc.freeze()
    gc.set_threshold(*_WHILE_RUNNING)
    gc.callbacks.append(_Tidying())


class _Tidying:
    def __init__(self) -> None:
        import ctypes

        self._modules_frozen = len(sys.modules)
        self._began = self._rested_at = 0.0
        # Only glibc has it, and only glibc needs it: it keeps what each thread has freed, more with every turn.
        self._give_back = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None

    def __call__(self, phase: str, collection: dict[str, int]) -> None:
        if collection["generation"] == _YOUNGEST:
            return
        if phase == "start":
            self._began = time.thread_time()
            return
        if collection["generation"] == _OLDEST:
            self._rested_at = time.monotonic() + _REST * (time.thread_time() - self._began)
            self._freeze_late_imports()
        youngest, middle, oldest = _WHILE_RUNNING
        gc.set_threshold(youngest, middle, oldest if time.monotonic() >= self._rested_at else _NEVER)
        if self._give_back:
            self._give_back(0)

    def _freeze_late_imports(self) -> None:
        """Imports soon cease, so what else is frozen with them cannot pile up."""
        if len(sys.modules) > self._modules_frozen:
            self._modules_frozen = len(sys.modules)
            gc.freeze()
