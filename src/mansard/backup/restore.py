"""Loads a backup into either database: at the backup's own revision first, then through the later migrations."""

from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection

from mansard.backup.archive import Archive, Manifest, open_checked
from mansard.backup.checkpoints import CHECKPOINTS, WRITES, load_checkpoints
from mansard.backup.steps import Tally, failing_as
from mansard.backup.tables import StoredTable, stored_tables
from mansard.backup.targets import replacing_postgres, replacing_sqlite
from mansard.errors import BadInputError
from mansard.inference.progress import Progress, silent
from mansard.settings import Settings
from mansard.storage.database import Database
from mansard.storage.migrate import upgrade
from mansard.storage.revisions import HEAD


def restore(settings: Settings, path: Path, replace: bool = False, progress: Progress = silent) -> Manifest:
    with open_checked(path, progress) as archive, closing(Database(settings)) as db:
        target = replacing_postgres(db, replace) if db.is_postgres else replacing_sqlite(db, settings, replace)
        with target as connection:
            _load(connection, archive, progress)
        return archive.manifest


def _load(connection: Connection, archive: Archive, progress: Progress) -> None:
    manifest = archive.manifest
    upgrade(connection, manifest.revision)
    tables = stored_tables(connection, manifest.revision)
    _check_shape(manifest, tables)
    tally = Tally(progress, "Restoring", sum(manifest.tables[table.name].rows for table in tables))
    for table in tables:
        listed = manifest.tables[table.name]
        with failing_as(connection, f"The table {table.name} could not be loaded: {{}}. Nothing was changed"):
            try:
                table.load(listed.columns, tally.counting(archive.lines(table.name)))
            except (ValueError, TypeError) as error:
                raise BadInputError(f"The backup has an unreadable row in {table.name}. Nothing was changed") from error
            table.continue_after(listed.last_id)
    load_checkpoints(connection, archive)
    if manifest.revision != HEAD:
        progress("Migrating", 0)
        upgrade(connection, HEAD)
        progress("Migrating", 1)


def _check_shape(manifest: Manifest, tables: list[StoredTable]) -> None:
    expected = {table.name: set(table.columns) for table in tables}
    found = {name: set(listed.columns) for name, listed in manifest.tables.items()}
    unlike = {name for name, columns in expected.items() if found.get(name) != columns}
    unlike |= found.keys() ^ {*expected, CHECKPOINTS, WRITES}
    if unlike:
        raise BadInputError(
            f"The backup does not match schema {manifest.revision} in {', '.join(sorted(unlike))}. Nothing was changed"
        )
