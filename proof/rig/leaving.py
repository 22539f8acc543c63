"""A proof that is told to stop leaves no process, cluster, mount or folder behind.

It does not unwind as after an exception: its threads would go on retrying against servers that are gone."""

import os
import shutil
import signal
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing.util import get_temp_dir
from pathlib import Path

import psutil

_SIGNALS = (signal.SIGTERM, signal.SIGINT, signal.SIGHUP)
# PostgreSQL may run as another user.
_OTHERS_MAY_ENTER = 0o711
_to_undo: list[Callable[[], object]] = []


@contextmanager
def undone_by(undo: Callable[[], object]) -> Iterator[None]:
    """Calls `undo` at the end of the block, or when the proof is stopped within it."""
    _to_undo.append(undo)
    try:
        yield
    finally:
        try:
            undo()
        finally:
            _to_undo.remove(undo)


def leave_nothing_when_stopped() -> None:
    # One folder for all temporary files, since a child that is killed cannot remove its own.
    # After a usual end, multiprocessing removes it.
    folder = os.environ["TMPDIR"] = tempfile.tempdir = get_temp_dir()
    Path(folder).chmod(_OTHERS_MAY_ENTER)
    _to_undo.append(lambda: shutil.rmtree(folder))
    for number in _SIGNALS:
        # Under nohup, a hang-up is not meant to stop it.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _stop)


def _stop(number: int, _frame: object) -> None:
    for each in _SIGNALS:
        signal.signal(each, signal.SIG_IGN)
    _kill_descendants()
    for undo in _to_undo[::-1]:
        with suppress(Exception):
            undo()
    # Another thread may have started one meanwhile.
    _kill_descendants()
    signal.signal(number, signal.SIG_DFL)
    signal.raise_signal(number)


def _kill_descendants() -> None:
    """All are frozen first, or one could start a child that its own death then hides."""
    frozen: set[psutil.Process] = set()
    while running := set(psutil.Process().children(recursive=True)) - frozen:
        for process in running:
            with suppress(psutil.Error):
                process.suspend()
        frozen |= running
    for process in frozen:
        with suppress(psutil.Error):
            process.kill()
