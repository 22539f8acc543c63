import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import text

from mansard.api.app import create_app
from mansard.errors import UnavailableError
from mansard.storage.migrate import migrate
from mansard.storage.schema import metadata


def test_migrations_build_the_declared_tables(any_agency):
    create_app(any_agency)  # imports every feature, and so every table

    def declared(name, kind, parents):
        return kind != "table" or name in metadata.tables

    with any_agency.db.read() as connection:
        context = MigrationContext.configure(connection, opts={"include_name": declared})
        assert compare_metadata(context, metadata) == []


def test_a_newer_database_is_refused(any_agency):
    with any_agency.db.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(UnavailableError, match="newer Mansard"):
        migrate(any_agency.db)


def test_a_failed_write_leaves_nothing(any_agency):
    with pytest.raises(RuntimeError), any_agency.db.write() as connection:
        connection.execute(text("DELETE FROM alembic_version"))
        raise RuntimeError
    with any_agency.db.read() as connection:
        assert connection.scalar(text("SELECT count(*) FROM alembic_version")) == 1
