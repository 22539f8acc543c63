"""When Python collects garbage. Left alone, it spends a quarter of a start on searching imported modules for it."""

import atexit
import gc

# New objects between two collections; Python's own figure is 700.
_WHILE_STARTING = 100_000
# A collection stops every request, so the young are searched in small lots, and everything only seldom.
_WHILE_RUNNING = 2_000, 5, 50


def starting() -> None:
    gc.set_threshold(_WHILE_STARTING)
    atexit.register(gc.freeze)  # Nor is there any use in searching them at the end.


def started() -> None:
    """What exists now stays until the process ends, so no collection looks at it again."""
    gc.freeze()
    gc.set_threshold(*_WHILE_RUNNING)
