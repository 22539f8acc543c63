"""Tells a database that is away, busy or full from a fault in a query, and says which it is."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from mansard.errors import DiskFullError, OutageError

_UNREACHABLE = "The database cannot be reached. Try again shortly"
BUSY = "The database is busy with another write, such as a large import. Try again shortly"
_CROWDED = "The database has no free connection. Try again shortly"
_FULL = "The disk is full or cannot be written, so this was not saved. Free some space and try again"

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
# SQLite reports a quota or a limit on a file's size as a failed write.
_SQLITE_NO_ROOM = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_FSYNC", "SQLITE_IOERR_SHMSIZE")
_SQLITE_BUSY = ("SQLITE_BUSY", "SQLITE_LOCKED")
# How PostgreSQL's error codes begin.
_POSTGRES_DISK_FULL = "53100"
_POSTGRES_CROWDED = "53300"
_POSTGRES_AWAY = ("08", "57P", "25006")
_POSTGRES_BUSY = ("40001", "40P01", "55P03")


@contextmanager
def naming_outages() -> Iterator[None]:
    try:
        yield
    except OutageError:
        raise
    except Exception as error:
        if outage := outage_behind(error):
            raise outage from error
        raise


def outage_behind(error: BaseException | None) -> OutageError | None:
    """The outage that an error is, or that caused it."""
    if error is None or isinstance(error, OutageError):
        return error
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(outage_behind, error.exceptions)), None)
    return _as_outage(error) or outage_behind(error.__cause__)


def _as_outage(error: BaseException) -> OutageError | None:
    if isinstance(error, PoolTimeoutError):
        return OutageError(_CROWDED)
    if isinstance(error, OSError):
        return DiskFullError(_FULL) if error.errno in _NO_ROOM else None
    if isinstance(error, sqlite3.OperationalError):
        return _of_sqlite(getattr(error, "sqlite_errorname", ""))
    # psycopg is an extra, so its errors are known by their module.
    if type(error).__module__.startswith("psycopg"):
        return _of_postgres(error)
    return None


def _of_sqlite(name: str) -> OutageError | None:
    if name.startswith(_SQLITE_NO_ROOM):
        return DiskFullError(_FULL)
    return OutageError(BUSY) if name.startswith(_SQLITE_BUSY) else None


def _of_postgres(error: BaseException) -> OutageError | None:
    from psycopg import OperationalError

    code = getattr(error, "sqlstate", None)
    if code is None:
        # Without a code, no server answered.
        return OutageError(_UNREACHABLE) if isinstance(error, OperationalError) else None
    if code == _POSTGRES_DISK_FULL:
        return DiskFullError(_FULL)
    if code == _POSTGRES_CROWDED:
        return OutageError(_CROWDED)
    if code.startswith(_POSTGRES_AWAY):
        return OutageError(_UNREACHABLE)
    return OutageError(BUSY) if code.startswith(_POSTGRES_BUSY) else None
