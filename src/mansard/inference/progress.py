"""How long work says how far it is."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress as Bars
from rich.progress import TaskID

Progress = Callable[[str, float], None]
"""Called with a step's name and the share of it that is done, from 0 to 1."""


def silent(step: str, share: float) -> None:
    pass


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar per step on stderr, or a line per step where that is not a terminal. Silent until the first step."""
    console = Console(stderr=True, markup=False, highlight=False)
    bars = Bars(console=console, redirect_stdout=False, disable=not console.is_terminal)
    steps: dict[str, TaskID] = {}

    def show(step: str, share: float) -> None:
        if step not in steps:
            steps[step] = bars.add_task(step, total=1)
            bars.start()
            if not console.is_terminal:
                console.print(f"{step}…", soft_wrap=True)
        bars.update(steps[step], completed=share)

    try:
        yield show
    finally:
        if steps and console.is_terminal:
            bars.stop()
