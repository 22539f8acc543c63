"""`mansard serve` in a process of its own, cut off from the settings and data of whoever runs the proof."""

import os
import re
import signal
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Protocol, Self

import httpx

from proof.rig.leaving import undone_by
from proof.rig.waiting import wait_until

ADMIN_KEY = "proof-admin-key"
_OUTSIDE = ("MANSARD_", "ANTHROPIC_", "OPENAI_", "AWS_", "LANG", "OTEL_", "TRACING_")
_KEPT = ("MANSARD_CACHE", "LANG", "LANGUAGE")
_DEFAULTS = {"MANSARD_API_KEY": ADMIN_KEY, "MANSARD_OFFLINE": "true", "MANSARD_RETRIEVAL": "lexical"}
_ADDRESS = re.compile(r"Mansard is at (\S+)\n")


@contextmanager
def scratch() -> Iterator[Path]:
    folder = TemporaryDirectory(prefix="mansard-proof-")
    with undone_by(folder.cleanup):
        yield Path(folder.name)


def environment(home: Path, settings: Mapping[str, str] | None = None) -> dict[str, str]:
    inherited = {name: value for name, value in os.environ.items() if name in _KEPT or not name.startswith(_OUTSIDE)}
    return inherited | _DEFAULTS | {"MANSARD_HOME": str(home)} | dict(settings or {})


class Process(Protocol):
    pid: int

    def poll(self) -> int | None: ...

    def wait(self, timeout: float | None = None) -> int | None: ...


class Server:
    """Works in `folder`, with its data in `folder/home` unless the settings name another MANSARD_HOME."""

    def __init__(
        self,
        folder: Path,
        settings: Mapping[str, str] | None = None,
        arguments: Sequence[str] = ("--demo",),
        program: Sequence[str] = (sys.executable, "-m", "mansard"),
    ) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.environment = environment(folder / "home", settings)
        self.url = ""
        self._program = program
        self._arguments = ["serve", "--port", "0", *arguments]
        self._log = folder / "server.log"
        self._log_start = 0

    def launch(self) -> None:
        """Start the process without waiting for it. Each launch has a new address."""
        self._log.touch()
        self._log_start = self._log.stat().st_size
        self.process = self._start_process()

    def wait_ready(self) -> None:
        self.url = wait_until(self._announced, "the server's address")
        with self.client() as client:
            client.get("/healthz").raise_for_status()

    def start(self) -> None:
        self.launch()
        self.wait_ready()

    def kill(self) -> None:
        """SIGKILL, for its workers too."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()

    def client(self, key: str = ADMIN_KEY, **options: Any) -> httpx.Client:
        return httpx.Client(**self._client_options(key) | options)

    def async_client(self, key: str = ADMIN_KEY, **options: Any) -> httpx.AsyncClient:
        return httpx.AsyncClient(**self._client_options(key) | options)

    def log(self) -> str:
        return self._log.read_text(errors="replace")

    def __enter__(self) -> Self:
        self.launch()
        try:
            self.wait_ready()
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def _start_process(self) -> Process:
        with self._log.open("ab") as log:
            command = [*self._program, *self._arguments]
            return subprocess.Popen(
                command, env=self.environment, cwd=self.folder, stdout=log, stderr=log, process_group=0
            )

    def _client_options(self, key: str) -> dict[str, Any]:
        return {"base_url": self.url, "headers": {"X-API-Key": key}, "timeout": 120, "trust_env": False}

    def _announced(self) -> str | None:
        written = self._log.read_bytes()[self._log_start :].decode(errors="replace")
        if (code := self.process.poll()) is not None:
            raise RuntimeError(f"The server ended with code {code}: {written[-2000:]}")
        found = _ADDRESS.search(written)
        return found[1] if found else None
