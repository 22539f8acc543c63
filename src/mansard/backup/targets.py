"""An empty database to restore into, which takes the old one's place only if all goes well."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, text

from mansard.backup.archive import move_durably
from mansard.backup.checkpoints import POSTGRES_TABLES
from mansard.backup.steps import failing_as
from mansard.backup.tables import holds_rows, table_names
from mansard.errors import ConflictError, UnavailableError
from mansard.settings import Settings
from mansard.storage.database import Database
from mansard.storage.migrate import changing_schema
from mansard.storage.revisions import (
    HEAD,
    VERSION_TABLE,
    DamagedDatabaseError,
    opening,
    read_untouched,
    revision_of,
    sqlite_path,
)

# A connection that was just closed takes a moment to end.
LEAVING_SECONDS = 5.0
_POLL_SECONDS = 0.05
_FAILED = "The backup could not be loaded: {}. Nothing was changed"
_OWNER_ONLY = 0o600
_OTHER_SESSIONS = text("""
    SELECT count(*) FROM pg_stat_activity
    WHERE datname = current_database() AND usename = session_user AND backend_type = 'client backend'
        AND pid <> pg_backend_pid()
""")


@contextmanager
def replacing_postgres(db: Database, replace: bool) -> Iterator[Connection]:
    """One transaction drops the old tables and fills the new ones."""
    with opening(db), changing_schema(db) as connection, failing_as(connection, _FAILED):
        if revision := _check_contents(connection, replace):
            _require_no_other_session(connection)
            ours = ", ".join(f'"{name}"' for name in (*table_names(revision), *POSTGRES_TABLES, VERSION_TABLE))
            connection.exec_driver_sql(f"DROP TABLE IF EXISTS {ours}")
        yield connection
        # Until the planner has statistics, it takes every table for empty.
        connection.exec_driver_sql("ANALYZE " + ", ".join(f'"{name}"' for name in table_names(HEAD)))


@contextmanager
def replacing_sqlite(db: Database, settings: Settings, replace: bool) -> Iterator[Connection]:
    """A new file is filled beside the old one, which may be too damaged to write to, and then takes its name."""
    path = sqlite_path(db).resolve()
    _check_file(db, replace)
    try:
        with TemporaryDirectory(prefix=".restoring-", dir=path.parent) as folder:
            draft = Database(settings.model_copy(update={"home": Path(folder)}))
            with closing(draft), opening(draft), changing_schema(draft) as connection, failing_as(connection, _FAILED):
                yield connection
                _fold_log_in(connection)
            # A server may have started meanwhile.
            _check_file(db, replace)
            _take_place(sqlite_path(draft), path)
    except OSError as error:
        raise UnavailableError(f"Cannot write in {path.parent}: {error.strerror}") from error


def _check_contents(connection: Connection, replace: bool) -> str | None:
    revision = revision_of(connection)
    if revision and not replace and holds_rows(connection, revision):
        raise ConflictError(
            f"The database {connection.engine.url.database} holds data. To erase it and load the backup, add --replace"
        )
    return revision


def _check_file(db: Database, replace: bool) -> None:
    if not sqlite_path(db).exists():
        return
    try:
        with opening(db), read_untouched(db) as connection:
            _check_contents(connection, replace)
    except DamagedDatabaseError:
        if not replace:
            raise
    # Every connection to a file in WAL mode keeps a shared lock on it for as long as it is open.
    with closing(sqlite3.connect(sqlite_path(db), timeout=LEAVING_SECONDS, isolation_level=None)) as alone:
        try:
            alone.execute("PRAGMA locking_mode=EXCLUSIVE")
            alone.execute("BEGIN EXCLUSIVE")
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise _in_use(str(sqlite_path(db))) from error


def _require_no_other_session(connection: Connection) -> None:
    deadline = time.monotonic() + LEAVING_SECONDS
    while connection.scalar(_OTHER_SESSIONS):
        if time.monotonic() > deadline:
            raise _in_use(str(connection.engine.url.database))
        time.sleep(_POLL_SECONDS)
        connection.exec_driver_sql("SELECT pg_stat_clear_snapshot()")


def _in_use(name: str) -> ConflictError:
    """A running server would go on from what it has cached, and on SQLite would write to the replaced file."""
    return ConflictError(f"The database {name} is in use. Stop every Mansard process and other client of it first")


def _fold_log_in(connection: Connection) -> None:
    """Closing would do this too, but says nothing when the disk is full."""
    connection.commit()
    connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").close()


def _take_place(draft: Path, path: Path) -> None:
    old = path.stat() if path.exists() else None
    draft.chmod(old.st_mode if old else _OWNER_ONLY)
    if os.name == "posix":
        # For root restoring on behalf of the server's user.
        owner = old or path.parent.stat()
        with suppress(PermissionError):
            os.chown(draft, owner.st_uid, owner.st_gid)
    # A log of the old file would be played into the new one.
    for suffix in ("-wal", "-shm", "-journal"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    move_durably(draft, path)
