"""Whose a database is and at which revision, found out without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine, inspect, text
from sqlalchemy.exc import DBAPIError

from mansard.errors import UnavailableError
from mansard.storage.database import Database

MIGRATIONS = Path(__file__).with_name("migrations")
# From the file names, so that opening a current database does not load Alembic.
REVISIONS = sorted((script.name[1:].partition("_")[0] for script in MIGRATIONS.glob("versions/r*.py")), key=int)
HEAD = REVISIONS[-1]

VERSION_TABLE = "alembic_version"


class RefusedDatabaseError(UnavailableError):
    def __init__(self, problem: str, fix: str) -> None:
        super().__init__(f"{problem}. {fix}")
        self.problem = problem
        self.fix = fix


class DamagedDatabaseError(RefusedDatabaseError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(
            f"{path} is damaged or is not a database ({cause})", "Load a backup with: mansard restore FILE --replace"
        )


def sqlite_path(db: Database) -> Path:
    return Path(str(db.engine.url.database))


def stored_revision(db: Database) -> str | None:
    """None for a new database. Raises for one that is newer, damaged, another program's or out of reach."""
    if not db.is_postgres:
        # An ordinary connection would set the journal mode, and fold a log that a crash left into the file.
        # This look takes no lock and can fail beside a process that is starting, so only its refusal counts.
        with suppress(DBAPIError), read_untouched(db) as connection:
            revision_of(connection)
    with opening(db), db.engine.connect() as connection:
        return revision_of(connection)


def revision_of(connection: Connection) -> str | None:
    url, tables = connection.engine.url, inspect(connection).get_table_names()
    is_file = connection.dialect.name == "sqlite"
    name = url.database if is_file else f"The database {url.database}"
    revision = None
    if VERSION_TABLE in tables:
        revision = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    # A PostgreSQL database may hold the tables of an extension before it holds ours.
    if revision in REVISIONS or (revision is None and not (is_file and tables)):
        return revision
    if is_newer(str(revision)):
        raise RefusedDatabaseError(
            f"{name} was written by a newer Mansard (schema {revision}; this one knows {HEAD})", "Upgrade Mansard"
        )
    setting = "MANSARD_HOME" if is_file else "MANSARD_DATABASE_URL"
    raise RefusedDatabaseError(f"{name} belongs to another program", f"Point {setting} elsewhere")


def is_newer(revision: str) -> bool:
    return revision.isdecimal() and int(revision) > int(HEAD)


@contextmanager
def read_untouched(db: Database) -> Iterator[Connection]:
    """A connection that changes no byte of a SQLite file or its side files, and makes none."""
    if db.is_postgres:
        with db.engine.connect() as connection:
            yield connection
        return
    path = sqlite_path(db).resolve()
    engine = create_engine(db.engine.url, creator=lambda: _connect_untouched(path), poolclass=NullPool)
    with engine.connect() as connection:
        yield connection


@contextmanager
def opening(db: Database) -> Iterator[None]:
    """Words the driver's errors."""
    try:
        yield
    except DBAPIError as error:
        cause = str(error.orig).strip().splitlines()[0]
        if getattr(error.orig, "sqlite_errorname", "").startswith(("SQLITE_NOTADB", "SQLITE_CORRUPT")):
            raise DamagedDatabaseError(sqlite_path(db), cause) from error
        name = "The database" if db.is_postgres else sqlite_path(db)
        raise UnavailableError(f"{name} cannot be opened: {cause}") from error


def _connect_untouched(path: Path) -> sqlite3.Connection:
    address = f"{path.as_uri()}?mode=ro"
    if not Path(f"{path}-wal").exists():
        return sqlite3.connect(f"{address}&immutable=1", uri=True)
    if Path(f"{path}-shm").exists():
        return sqlite3.connect(f"{address}&readonly_shm=1", uri=True)
    # A log without its index, as in a copied folder: in exclusive mode the index is built in memory.
    connection = sqlite3.connect(f"{address}&vfs={'win32' if path.drive else 'unix'}-none", uri=True)
    connection.execute("PRAGMA locking_mode=EXCLUSIVE")
    return connection
