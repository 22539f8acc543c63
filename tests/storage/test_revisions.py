"""A database that is not this version's to use is refused, and stays as it was."""

import shutil
import sqlite3
from contextlib import closing

import psycopg
import pytest
from alembic.operations import Operations
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import String, text

from mansard.backup.save import back_up
from mansard.domain.agency import Agency
from mansard.errors import UnavailableError
from mansard.settings import Settings
from mansard.storage.migrate import changing_schema
from mansard.storage.revisions import HEAD, MIGRATIONS, REVISIONS
from tests.support.databases import scratch_postgres

NEWER = f"UPDATE alembic_version SET version_num = '{int(HEAD) + 1}'"
COMMANDS = [
    "serve --port 0",
    "serve --demo --port 0",
    "mcp",
    "ask Hello",
    "index",
    "export listings",
    "keys create --name Asha --role staff",
    "backup {folder}/new.zip",
    "restore {folder}/old.zip --replace",
    "doctor",
]


@pytest.fixture
def refuses(cli, settings, tmp_path, monkeypatch):
    monkeypatch.setenv("MANSARD_CACHE", str(tmp_path / "cache"))
    back_up(settings, tmp_path / "old.zip")

    def run(command):
        code, *said = cli(*(word.format(folder=tmp_path) for word in command.split()))
        return code != 0 and "newer Mansard" in "".join(said)

    return run


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def run(path, *statements):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        for statement in statements:
            connection.execute(statement)


def crashed(home, statement, *side_files):
    """Leaves the statement in the log only, as a killed process does."""
    live = shutil.copytree(home, home.with_name("live"))
    with closing(sqlite3.connect(live / "mansard.db", isolation_level=None)) as connection:
        connection.execute(statement)
        for suffix in side_files:
            shutil.copy(live / f"mansard.db{suffix}", home)


STATES = {
    "closed": lambda home: run(home / "mansard.db", NEWER),
    "in another journal mode": lambda home: run(home / "mansard.db", NEWER, "PRAGMA journal_mode=DELETE"),
    "after a crash": lambda home: crashed(home, NEWER, "-wal", "-shm"),
    "copied with its log": lambda home: crashed(home, NEWER, "-wal"),
}


@pytest.mark.parametrize("state", STATES)
def test_commands_leave_a_newer_file_byte_for_byte(settings, refuses, state):
    STATES[state](settings.home)
    before = contents(settings.home)
    for command in COMMANDS:
        assert refuses(command), command
        assert contents(settings.home) == before, command


def test_commands_make_nothing_in_a_newer_postgres_database(refuses, monkeypatch):
    objects = "SELECT (SELECT count(*) FROM pg_class), (SELECT count(*) FROM pg_extension)"
    with scratch_postgres() as url, psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE TABLE alembic_version AS SELECT '' AS version_num")
        connection.execute(NEWER)
        before = connection.execute(objects).fetchall()
        monkeypatch.setenv("MANSARD_DATABASE_URL", url)
        for command in COMMANDS:
            assert refuses(command), command
        assert connection.execute(objects).fetchall() == before


@pytest.mark.parametrize("side_files", [("-wal", "-shm"), ("-wal",)])
def test_our_own_log_is_recovered_after_a_crash(settings, side_files):
    crashed(settings.home, "INSERT INTO properties VALUES ('p', 'Mill')", *side_files)
    with closing(Agency(settings)) as agency, agency.db.read() as connection:
        assert connection.scalar(text("SELECT name FROM properties")) == "Mill"


@pytest.mark.parametrize(
    "statement", ["CREATE TABLE songs (title)", "CREATE TABLE alembic_version AS SELECT 'ae1027a6acf' AS version_num"]
)
def test_another_programs_file_is_left_alone(tmp_path, statement):
    run(tmp_path / "mansard.db", statement)
    before = contents(tmp_path)
    with pytest.raises(UnavailableError, match=r"mansard\.db belongs to another program"):
        Agency(Settings(home=tmp_path))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("spoil", [lambda _: b"Dear Sir or Madam, " * 99, lambda content: content[:5000]])
def test_a_damaged_file_is_named(settings, cli, spoil):
    path = settings.home / "mansard.db"
    path.write_bytes(spoil(path.read_bytes()))
    before = path.read_bytes()
    code, _, error = cli("export", "listings")
    assert (code, error.count("\n"), path.read_bytes()) == (2, 1, before)
    assert f"{path} is damaged or is not a database" in error


def test_the_file_names_give_the_revisions_in_order():
    assert [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()] == REVISIONS[::-1]


def test_a_migration_that_rebuilds_a_table_keeps_the_rows_that_refer_to_it(agency):
    with agency.db.write() as connection:
        connection.execute(text("INSERT INTO watches VALUES ('w', 'key', '{}', '2026-01-01', '2026-01-01')"))
        connection.execute(text("INSERT INTO watch_checks VALUES (1, 'w', '{}')"))
    with changing_schema(agency.db) as connection:
        operations = Operations(MigrationContext.configure(connection))
        with operations.batch_alter_table("watches", recreate="always") as table:
            table.alter_column("key_id", existing_type=String, nullable=True)
    with agency.db.read() as connection:
        assert connection.scalar(text("SELECT count(*) FROM watch_checks")) == 1
        assert connection.scalar(text("PRAGMA foreign_keys")) == 1
