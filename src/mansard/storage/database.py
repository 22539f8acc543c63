"""One interface to SQLite and PostgreSQL."""

import json
import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import BoundedSemaphore
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError

from mansard.concurrency.threads import give_way
from mansard.errors import BadInputError, OutageError, import_extra
from mansard.settings import Settings
from mansard.storage.attempts import current_attempt
from mansard.storage.outages import BUSY, naming_outages

_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_BULK_CACHE_KB = 64_000
# A transaction may read on a second connection. Were all taken by writers, each would wait for another's.
_WRITERS_SHARE = 0.75
_USUAL_WAIT_SECONDS = 0.5
# The server then notices within a minute that a machine has vanished, and lets go of its locks.
_KEEPALIVES = "SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3"


class Database:
    def __init__(self, settings: Settings) -> None:
        if settings.database_url:
            self.engine = _postgres_engine(settings.database_url.get_secret_value(), settings)
        else:
            self.engine = _sqlite_engine(settings.home / "mansard.db", settings.database_timeout)
        self.is_postgres = self.engine.dialect.name == "postgresql"
        self._timeout = settings.database_timeout
        # SQLite takes one writer, and its own wait sleeps for longer at each try, so the others queue here.
        writers = int(settings.database_connections * _WRITERS_SHARE) if self.is_postgres else 1
        self._writers = BoundedSemaphore(writers)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with naming_outages(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[Connection]:
        """Several reads that all see the database at one moment."""
        with self.read() as connection:
            begin = "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ" if self.is_postgres else "BEGIN"
            connection.exec_driver_sql(begin)
            yield connection

    @contextmanager
    def write(self, within: Connection | None = None) -> Iterator[Connection]:
        """A transaction that outlives a power cut, or the caller's own when several stores must commit together."""
        if within is not None:
            yield within
            return
        with self._transaction(synchronous="FULL") as connection:
            yield connection
            if attempt := current_attempt.get():
                attempt.before_commit(connection)

    @contextmanager
    def write_lightly(self) -> Iterator[Connection]:
        """For caches, counts and leases: SQLite does not wait for the disk, and a retry may write it again."""
        with self._transaction(synchronous="NORMAL") as connection:
            yield connection

    @contextmanager
    def write_in_bulk(self, table: Table) -> Iterator[Connection]:
        """A transaction that has a table to itself: everyone reads on, and other writers wait their turn."""
        with self.write() as connection:
            if self.is_postgres:
                connection.exec_driver_sql(f"LOCK TABLE {table.name} IN EXCLUSIVE MODE")
                yield connection
                return
            # Room for the table's indexes, which would otherwise be written out and read back again and again.
            usual = connection.exec_driver_sql("PRAGMA cache_size").scalar_one()
            connection.exec_driver_sql(f"PRAGMA cache_size = -{_BULK_CACHE_KB}")
            yield connection
            connection.exec_driver_sql(f"PRAGMA cache_size = {usual}")

    def insert(self, table: Table) -> postgresql.Insert | sqlite.Insert:
        """An INSERT that offers `on_conflict_do_nothing` and `on_conflict_do_update`."""
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _transaction(self, synchronous: str) -> Iterator[Connection]:
        with naming_outages(), self._room_to_write(), self.engine.begin() as connection:
            if not self.is_postgres:
                if connection.info.get("synchronous") != synchronous:
                    connection.exec_driver_sql(f"PRAGMA synchronous={synchronous}")
                    connection.info["synchronous"] = synchronous
                # A reader that later writes fails at once on a busy file; a declared writer waits.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    @contextmanager
    def _room_to_write(self) -> Iterator[None]:
        if not self._writers.acquire(timeout=_USUAL_WAIT_SECONDS):
            give_way()
            if not self._writers.acquire(timeout=self._timeout):
                raise PoolTimeoutError if self.is_postgres else OutageError(BUSY)
        try:
            yield
        finally:
            self._writers.release()


def _sqlite_engine(path: Path, timeout: float) -> Engine:
    # The file holds personal data and some secrets, and SQLite makes it readable by every user of the machine.
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    engine = create_engine(
        URL.create("sqlite", database=str(path)),
        connect_args={"timeout": timeout, "isolation_level": None},
        json_serializer=_to_json,
        pool_size=10,
        hide_parameters=True,
        max_overflow=-1,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # Without secure_delete, what was erased would stay readable in the file's free pages.
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(address: str, settings: Settings) -> Engine:
    try:
        url = make_url(address)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgres", "postgresql"):
        raise BadInputError("MANSARD_DATABASE_URL must look like postgresql://user:password@host/database")
    if "@" in (url.host or ""):
        # The rest of the password would be taken for the host, and quoted in errors.
        raise BadInputError("In MANSARD_DATABASE_URL, write each @ of the password as %40")
    import_extra("psycopg", "postgres")
    # Without these, a server that has vanished from the network would hold a request for minutes.
    seconds = math.ceil(settings.database_timeout)
    patience = {"connect_timeout": seconds, "keepalives_idle": seconds, "tcp_user_timeout": 2000 * seconds}
    query = {name: str(value) for name, value in patience.items()} | dict(url.query)
    engine = create_engine(
        url.set(drivername="postgresql+psycopg", query=query),
        pool_timeout=settings.database_timeout,
        json_serializer=_to_json,
        hide_parameters=True,
        pool_pre_ping=True,
        # Opened as needed and then kept, since each new one costs the server a process.
        pool_size=settings.database_connections,
        max_overflow=0,
        pool_use_lifo=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(_KEEPALIVES)
        connection.commit()

    return engine
