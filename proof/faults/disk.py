"""A SQLite file that cannot be written: its disk is full, or another writer holds it."""

import resource
import sqlite3
import subprocess
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from proof.faults.client import Client
from proof.faults.desk import serving, tickets_of, viewing
from proof.faults.doors import check_command, check_refusals
from proof.rig.leaving import undone_by
from proof.rig.report import Report, Scale
from proof.rig.server import scratch

_SETTINGS = {"MANSARD_DATABASE_TIMEOUT": "0.5", "MANSARD_MCP_STATELESS": "true"}
_DISK_SIZE = "16m"
_BLOCK = bytes(4096)
_FULL, _BUSY = (507, "disk is full"), (503, "busy with another write")


def run(scale: Scale, report: Report) -> None:
    with scratch() as disk, _mounted(disk) as is_real:
        if is_real:
            with serving(_SETTINGS | {"MANSARD_HOME": str(disk)}) as client:
                _survives("Full disk", client, partial(_filled, disk), _FULL, report, by_command=True)
        else:
            report.skip("Full disk", "no tmpfs can be mounted here; the limit on a file's size stands in")
    with serving(_SETTINGS) as client:
        if hasattr(resource, "prlimit") and not (is_real and scale.short):
            _survives("Limit on file size", client, partial(_limited, client), _FULL, report, by_command=False)
        _survives("Busy file", client, partial(_held, client), _BUSY, report, by_command=True)


def _survives(
    fault: str,
    client: Client,
    during: Callable[[], AbstractContextManager[None]],
    refusal: tuple[int, str],
    report: Report,
    *,
    by_command: bool,
) -> None:
    before, after = (f"{when}.{fault.split()[0].lower()}@example.org" for when in ("before", "after"))
    earlier, later = viewing(before), viewing(after)
    client.write(earlier.path, earlier.body)
    with during():
        check_refusals(fault, client, *refusal, report)
        if by_command:
            check_command(fault, client, refusal[1], report)
        refused = client.try_to(later.path, later.body, later.key)
        report.check(f"{fault}: the record can still be read", len(tickets_of(client, before)) == 1)
    client.write(later.path, later.body, later.key)
    filed = [len(tickets_of(client, contact)) for contact in (before, after, "refused@")]
    report.check(f"{fault}: the same process recovers", refused.refuses(*refusal) and filed == [1, 1, 0])


@contextmanager
def _mounted(folder: Path) -> Iterator[bool]:
    is_mounted = False
    with suppress(FileNotFoundError):
        mounting = ["mount", "-t", "tmpfs", "-o", f"size={_DISK_SIZE}", "tmpfs", str(folder)]
        is_mounted = subprocess.run(mounting, capture_output=True).returncode == 0
    if not is_mounted:
        yield False
        return
    with undone_by(partial(subprocess.run, ["umount", "--lazy", str(folder)], check=True)):
        yield True


@contextmanager
def _filled(disk: Path) -> Iterator[None]:
    # The log keeps room that it once had, in which the next writes would still succeed.
    with closing(sqlite3.connect(disk / "mansard.db", timeout=120)) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    ballast = disk / "ballast"
    with suppress(OSError), ballast.open("wb", buffering=0) as file:
        while True:
            file.write(_BLOCK)
    yield
    ballast.unlink()


@contextmanager
def _limited(client: Client) -> Iterator[None]:
    pid = client.server.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


@contextmanager
def _held(client: Client) -> Iterator[None]:
    """As a large import does while it saves."""
    file = Path(client.server.environment["MANSARD_HOME"], "mansard.db")
    with closing(sqlite3.connect(file, timeout=120, isolation_level=None)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield
