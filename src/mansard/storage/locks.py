"""Locks by name that hold across workers, for what no row can stand for. A worker that dies lets go of them."""

import hashlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from sqlalchemy import Connection, func, select

from mansard.storage.database import Database


def take_turns(connection: Connection, name: str) -> None:
    """Wait for the transactions that took this name before, and hold it until this one ends.

    Take it before any row's lock. SQLite has one writer, so there it is held already."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(_number(name))))


@contextmanager
def unless_running(db: Database, name: str) -> Iterator[bool]:
    """For work that spans many transactions. False if it is under way elsewhere."""
    with (_in_session if db.is_postgres else _by_file)(db, _number(name)) as is_ours:
        yield is_ours


@contextmanager
def _in_session(db: Database, number: int) -> Iterator[bool]:
    with db.read() as connection:
        # Closed instead of returned to the pool, which is what ends the lock.
        connection.detach()
        is_ours = connection.execute(select(func.pg_try_advisory_lock(number))).scalar_one()
        connection.commit()
        try:
            yield is_ours
        finally:
            # Closing alone would let go a moment after the caller has moved on.
            with suppress(Exception):
                connection.execute(select(func.pg_advisory_unlock_all()))


@contextmanager
def _by_file(db: Database, number: int) -> Iterator[bool]:
    folder = Path(str(db.engine.url.database)).with_name("locks")
    with ExitStack() as stack:
        try:
            stack.enter_context(FileLock(folder / f"{number}.lock", blocking=False))
        except Timeout:
            is_ours = False
        else:
            is_ours = True
        yield is_ours


def _number(name: str) -> int:
    """Within a positive BIGINT."""
    return int.from_bytes(hashlib.sha256(name.encode(errors="replace")).digest()[:7])
