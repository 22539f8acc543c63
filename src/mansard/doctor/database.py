"""Checks the database by reading only: whether it answers, its version, pgvector, and the right to write."""

import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, text

from mansard.backup.tables import table_names
from mansard.doctor.findings import Finding, failure, fine, warning
from mansard.doctor.machine import nearest_existing
from mansard.errors import MansardError
from mansard.settings import Settings
from mansard.storage.database import Database
from mansard.storage.revisions import (
    HEAD,
    DamagedDatabaseError,
    RefusedDatabaseError,
    opening,
    read_untouched,
    revision_of,
    sqlite_path,
)

_ROLE = text("""
    SELECT current_user AS name, current_setting('is_superuser') = 'on' AS is_superuser,
        current_setting('transaction_read_only') = 'on' AS is_read_only,
        coalesce(has_schema_privilege(current_schema(), 'CREATE'), false) AS may_create
""")
_UNWRITABLE = text("""
    SELECT tablename FROM pg_tables, unnest(ARRAY['SELECT', 'INSERT', 'UPDATE', 'DELETE']) AS needed
    WHERE schemaname = current_schema() AND tablename = ANY(:ours)
        AND NOT has_table_privilege(format('%I.%I', schemaname, tablename), needed)
    ORDER BY 1 LIMIT 1
""")
_PGVECTOR = text("SELECT installed_version FROM pg_available_extensions WHERE name = 'vector'")
_IS_TRUSTED = text("SELECT bool_or(trusted) FROM pg_available_extension_versions WHERE name = 'vector'")


def check_database(settings: Settings) -> Iterator[Finding]:
    path = settings.home / "mansard.db"
    if not settings.database_url:
        yield from _check_folder(path)
        if not os.access(path, os.F_OK):
            yield fine(f"SQLite. {path} will be made at the first start")
            return
    try:
        with closing(Database(settings)) as db, opening(db), read_untouched(db) as connection:
            yield from _check_postgres(connection) if db.is_postgres else _check_sqlite(connection, sqlite_path(db))
    except RefusedDatabaseError as error:
        yield failure(error.problem, error.fix)
    except MansardError as error:
        usual = "Check that the server runs, and the host, database, user and password in MANSARD_DATABASE_URL"
        yield failure(str(error), usual if settings.database_url else "Check MANSARD_HOME and its permissions")


def _check_folder(path: Path) -> Iterator[Finding]:
    folder = nearest_existing(path.parent)
    if not folder.is_dir():
        yield failure(f"{folder} is not a folder", "Point MANSARD_HOME at one")
        return
    for place in (folder, path, Path(f"{path}-wal"), Path(f"{path}-shm")):
        if os.access(place, os.F_OK) and not os.access(place, os.W_OK):
            yield failure(f"{place} cannot be written", "Give it to Mansard's user with chown, or set MANSARD_HOME")


def _check_sqlite(connection: Connection, path: Path) -> Iterator[Finding]:
    schema = _schema(connection, f"SQLite {_version(connection)} at {path}")
    if (verdict := connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()) != "ok":
        raise DamagedDatabaseError(path, verdict.splitlines()[-1])
    yield schema


def _check_postgres(connection: Connection) -> Iterator[Finding]:
    database = connection.engine.url.database
    yield _schema(connection, f"PostgreSQL {_version(connection)}, database {database}")
    role = connection.execute(_ROLE).one()
    yield _pgvector(connection, role.is_superuser)
    if role.is_read_only:
        yield failure("The connection is read-only", "Use the primary server, with default_transaction_read_only off")
    elif not role.may_create:
        yield failure(
            f"The role {role.name} may not create tables",
            f"As a superuser: ALTER DATABASE {database} OWNER TO {role.name}",
        )
    elif table := _unwritable_table(connection):
        yield failure(
            f"The role {role.name} may not write the table {table}", "Connect as the role that owns Mansard's tables"
        )


def _unwritable_table(connection: Connection) -> str | None:
    revision = revision_of(connection)
    return connection.scalar(_UNWRITABLE, {"ours": list(table_names(revision))}) if revision else None


def _schema(connection: Connection, database: str) -> Finding:
    revision = revision_of(connection)
    if revision is None:
        return fine(f"{database}. Its tables will be made at the first start")
    if revision != HEAD:
        return warning(
            f"{database}, has schema {revision}. The next start migrates it to {HEAD}", "Before that: mansard backup"
        )
    return fine(f"{database}, schema {revision}")


def _pgvector(connection: Connection, is_superuser: bool) -> Finding:
    offered = connection.execute(_PGVECTOR).first()
    create = f'As a superuser: psql -d {connection.engine.url.database} -c "CREATE EXTENSION vector"'
    if offered is None:
        package = f"postgresql-{_version(connection).partition('.')[0]}-pgvector"
        return failure("The server lacks pgvector", f"Install it there, as the package {package}. {create}")
    if offered.installed_version:
        return fine(f"pgvector {offered.installed_version}")
    if is_superuser or connection.scalar(_IS_TRUSTED):
        return fine("pgvector will be switched on at the first start")
    return failure("pgvector is not switched on, and this role may not do that", create)


def _version(connection: Connection) -> str:
    return ".".join(map(str, connection.dialect.server_version_info or ()))
