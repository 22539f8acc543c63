"""Brings a database up to this version's schema."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, text

from mansard.storage.database import Database
from mansard.storage.revisions import HEAD, MIGRATIONS, opening, revision_of, stored_revision

_MIGRATION_LOCK = 0x6D616E73


def migrate(db: Database) -> None:
    if stored_revision(db) == HEAD:
        return
    with opening(db), changing_schema(db) as connection:
        # Another worker may have had the lock first.
        if revision_of(connection) != HEAD:
            upgrade(connection, HEAD)


@contextmanager
def changing_schema(db: Database) -> Iterator[Connection]:
    """One transaction, in one process at a time."""
    with db.engine.connect() as connection:
        # Its settings must not return to the pool.
        connection.detach()
        if db.is_postgres:
            lift_time_limits(connection)
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        else:
            # SQLite alters a table by copying and dropping it, which would delete the rows that refer to it.
            connection.exec_driver_sql("PRAGMA foreign_keys=OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection
        connection.commit()


def lift_time_limits(connection: Connection) -> None:
    """For a PostgreSQL transaction that takes as long as the data is large."""
    for limit in ("statement_timeout", "lock_timeout", "idle_in_transaction_session_timeout"):
        connection.exec_driver_sql(f"SET LOCAL {limit} = 0")


def upgrade(connection: Connection, revision: str) -> None:
    """Within the caller's transaction."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)
