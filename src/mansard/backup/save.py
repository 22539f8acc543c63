"""Writes one moment of the database to a file, while others go on writing to it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection

from mansard import __version__
from mansard.backup import archive
from mansard.backup.archive import Manifest
from mansard.backup.checkpoints import save_checkpoints
from mansard.backup.steps import Tally, failing_as
from mansard.backup.tables import stored_tables
from mansard.errors import NotFoundError
from mansard.inference.progress import Progress, silent
from mansard.settings import Settings
from mansard.storage.database import Database
from mansard.storage.migrate import lift_time_limits
from mansard.storage.revisions import revision_of, sqlite_path, stored_revision
from mansard.storage.schema import now


def back_up(settings: Settings, path: Path, progress: Progress = silent) -> Manifest:
    """An older database is saved as it is, so that the backup also serves the release that wrote it."""
    with (
        closing(Database(settings)) as db,
        _snapshot(db) as connection,
        failing_as(connection, "The database could not be read: {}. No backup was written"),
    ):
        revision = str(revision_of(connection))
        manifest = Manifest(version=__version__, revision=revision, database=connection.dialect.name, created_at=now())
        tables = stored_tables(connection, revision)
        tally = Tally(progress, "Saving", sum(table.count() for table in tables))
        with archive.create(path, manifest) as writer:
            for table in tables:
                with table.reading() as rows:
                    writer.add(table.name, table.columns, tally.counting(rows), table.last_id())
            save_checkpoints(connection, writer)
    return manifest


@contextmanager
def _snapshot(db: Database) -> Iterator[Connection]:
    if not (db.is_postgres or sqlite_path(db).exists()) or stored_revision(db) is None:
        raise NotFoundError(
            f"There is nothing to back up in {db.engine.url.database}. Check MANSARD_HOME and MANSARD_DATABASE_URL"
        )
    with db.engine.connect() as connection:
        if db.is_postgres:
            connection.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
            lift_time_limits(connection)
        else:
            connection.exec_driver_sql("BEGIN")
        yield connection
