"""When Python collects garbage. Left alone, it spends a quarter of a start on searching imported modules for it."""

import atexit
import gc
import sys

# New objects between two collections; Python's own figure is 700.
_WHILE_STARTING = 100_000
# A collection stops every request, so the young are searched in small lots, and everything only seldom.
_WHILE_RUNNING = 2_000, 5, 20
_YOUNGEST, _OLDEST = 0, 2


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
        # Only glibc has it, and only glibc needs it: it keeps what each thread has freed, more with every turn.
        self._give_back = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None

    def __call__(self, phase: str, collection: dict[str, int]) -> None:
        if phase != "stop" or collection["generation"] == _YOUNGEST:
            return
        if self._give_back:
            self._give_back(0)
        # What was imported late stays too. Imports soon cease, so what else is frozen with them cannot pile up.
        if collection["generation"] == _OLDEST and len(sys.modules) > self._modules_frozen:
            self._modules_frozen = len(sys.modules)
            gc.freeze()
