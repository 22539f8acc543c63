"""A PostgreSQL cluster that a proof may stop and start."""

import os
import secrets
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import psycopg

from proof.rig.leaving import undone_by
from proof.rig.server import scratch
from proof.rig.waiting import free_port

# PostgreSQL refuses to run as root.
_NOBODY = 65534


class Cluster:
    def __init__(self, folder: Path) -> None:
        self._programs = _programs()
        self._data = folder
        self._port = free_port()
        self._user = _NOBODY if os.geteuid() == 0 else None
        if self._user:
            os.chown(folder, self._user, self._user)
        self._run("initdb", "--auth=trust", "--username=postgres", "--encoding=UTF8", "--no-sync")

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self._port} -k {self._data}"
        self._run("pg_ctl", "--wait", "--log", str(self._data / "log"), "--options", options, "start")

    def stop(self, mode: str = "fast") -> None:
        """The mode `immediate` is a crash: the next start recovers from the log."""
        if (self._data / "postmaster.pid").exists():
            self._run("pg_ctl", "--wait", "--mode", mode, "stop")

    def new_database(self) -> str:
        """The MANSARD_DATABASE_URL of an empty database."""
        name, server = f"proof_{secrets.token_hex(4)}", f"postgresql://postgres@127.0.0.1:{self._port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program: str, *arguments: str) -> None:
        command = [str(self._programs / program), "--pgdata", str(self._data), *arguments]
        ended = subprocess.run(command, user=self._user, group=self._user, cwd="/", capture_output=True, text=True)
        if ended.returncode:
            raise RuntimeError(f"{program} failed: {ended.stderr.strip()}")


@contextmanager
def own_postgres() -> Iterator[Cluster]:
    with scratch() as folder:
        cluster = Cluster(folder)
        with undone_by(lambda: cluster.stop("immediate")):
            cluster.start()
            yield cluster


def databases() -> Iterator[tuple[str, dict[str, str]]]:
    """The name of each kind of database, with the settings of an empty one."""
    yield "SQLite", {}
    with own_postgres() as cluster:
        yield "PostgreSQL", {"MANSARD_DATABASE_URL": cluster.new_database()}


def _programs() -> Path:
    if found := shutil.which("pg_ctl", path=os.environ.get("MANSARD_TEST_POSTGRES_BIN")):
        return Path(found).resolve().parent
    raise RuntimeError(
        "This needs PostgreSQL with pgvector. Put pg_ctl on PATH, or its folder in MANSARD_TEST_POSTGRES_BIN"
    )
