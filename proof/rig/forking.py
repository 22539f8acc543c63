"""A server that starts in a fraction of a second, for a proof that starts many.

It is forked from one process that has imported Mansard, and from there on it is `mansard serve` like any other."""

import multiprocessing
import os
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from proof.rig.server import Server

_FORKING = multiprocessing.get_context("forkserver")
_FORKING.set_forkserver_preload(["proof.rig.warm"])


class Forked:
    """As much of `Popen` as a `Server` uses."""

    def __init__(self, arguments: Sequence[str], environment: Mapping[str, str], folder: Path, log: Path) -> None:
        self._process = _FORKING.Process(target=_mansard, args=(arguments, environment, folder, log))
        self._process.start()
        self.pid = self._process.pid or 0

    def poll(self) -> int | None:
        return self._process.exitcode

    def wait(self, timeout: float | None = None) -> int | None:
        self._process.join(timeout)
        return self.poll()


class ForkedServer(Server):
    def _start_process(self) -> Forked:
        return Forked(self._arguments, self.environment, self.folder, self._log)


def _mansard(arguments: Sequence[str], environment: Mapping[str, str], folder: Path, log: Path) -> None:
    from mansard.cli.main import main

    os.setpgid(0, 0)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as written:
        for stream in (sys.stdout, sys.stderr):
            os.dup2(written.fileno(), stream.fileno())
    sys.argv = ["mansard", *arguments]
    main()
