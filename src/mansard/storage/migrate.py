"""Brings a database up to this version's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import text
from sqlalchemy.exc import OperationalError

from mansard.errors import UnavailableError
from mansard.storage.database import Database

_MIGRATION_LOCK = 0x6D616E73


def migrate(db: Database) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    try:
        with db.read() as connection:
            stored = MigrationContext.configure(connection).get_current_revision()
    except OperationalError as error:
        raise UnavailableError(f"The database cannot be opened: {str(error.orig).splitlines()[0]}") from error
    if stored == scripts.get_current_head():
        return
    if stored and stored not in {script.revision for script in scripts.walk_revisions()}:
        raise UnavailableError(f"The database was written by a newer Mansard (schema {stored}). Upgrade first.")
    with db.write() as connection:
        if db.is_postgres:
            # Workers start together; on SQLite the write transaction already keeps them apart.
            connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _MIGRATION_LOCK})
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
