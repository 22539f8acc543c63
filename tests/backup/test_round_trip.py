"""All that a database holds arrives in either database."""

import asyncio
import tracemalloc
from contextlib import closing
from itertools import pairwise
from random import Random

import pytest
import sqlalchemy as sa

from mansard.agents.investigator.deep.checkpoints import open_saver
from mansard.backup.checkpoints import POSTGRES_TABLES
from mansard.backup.restore import restore
from mansard.backup.save import back_up
from mansard.backup.tables import table_names
from mansard.backup.values import carriage_of
from mansard.domain.access import OPERATOR, Keys, Role
from mansard.domain.agency import Agency
from mansard.domain.buildings.store import Buildings
from mansard.errors import UnavailableError
from mansard.storage.database import Database
from mansard.storage.files import Files, StoredFile
from mansard.storage.jobs import Jobs
from mansard.storage.migrate import changing_schema, upgrade
from mansard.storage.revisions import HEAD, revision_of
from mansard.storage.schema import metadata
from tests.support.every_table import contents, declared_tables, fill
from tests.support.investigator import WIDEN, answering, flats, turn

ALL_FOUR_DIRECTIONS = ["sqlite", "postgres", "postgres", "sqlite", "sqlite"]


def checkpoints_of(agency):
    async def read():
        async with open_saver(agency) as saver:
            return [await saver.aget_tuple({"configurable": dict(key)}) for key in keys]

    with agency.db.read() as connection:
        query = "SELECT thread_id, checkpoint_ns, checkpoint_id FROM checkpoints ORDER BY checkpoint_id"
        keys = connection.execute(sa.text(query)).mappings().all()
    return asyncio.run(read())


def test_every_column_and_sequence_survives_all_four_directions(new_database, tmp_path):
    stations = [new_database(kind) for kind in ALL_FOUR_DIRECTIONS]
    with closing(Agency(stations[0])) as first:
        fill(first.db)
        expected = contents(first.db)
    assert all(len(rows) >= 2 for rows in expected.values())
    for source, target in pairwise(stations):
        back_up(source, tmp_path / "backup.zip")
        restore(target, tmp_path / "backup.zip")
        with closing(Database(target)) as db:
            assert contents(db) == expected
            if db.is_postgres:
                assert_numbers_go_on(db)


def assert_numbers_go_on(db):
    numbered = [table.autoincrement_column for table in declared_tables() if table.autoincrement_column is not None]
    assert numbered
    with db.read() as connection:
        for column in numbered:
            following = sa.func.nextval(sa.func.pg_get_serial_sequence(column.table.name, column.name))
            assert connection.scalar(sa.select(following)) > connection.scalar(sa.select(sa.func.max(column))), column


def test_no_table_is_left_out_unnoticed(any_agency, tmp_path):
    async def make_the_savers_tables():
        async with open_saver(any_agency):
            pass

    asyncio.run(make_the_savers_tables())
    Jobs(any_agency.db, any_agency, []).close()
    carried = back_up(any_agency.settings, tmp_path / "backup.zip").tables
    inspector = sa.inspect(any_agency.db.engine)
    translated, made_again = {*POSTGRES_TABLES, "writes"}, ("huey_", "alembic_version")
    for name in set(inspector.get_table_names()) - translated:
        if not name.startswith(made_again):
            stored = [column["name"] for column in inspector.get_columns(name) if "computed" not in column]
            assert carried[name].columns == stored


def test_a_type_with_no_written_form_stops_the_backup():
    table = sa.Table("rents", sa.MetaData(), sa.Column("amount", sa.Numeric))
    with pytest.raises(UnavailableError, match=r"cannot carry rents\.amount"):
        carriage_of(table.c.amount)


def test_a_paused_approval_resumes_after_all_four_directions(new_database, tmp_path):
    first, *others = [new_database(kind) for kind in ALL_FOUR_DIRECTIONS]
    with closing(Agency(first)) as agency:
        secret = agency.service(Keys).create(Role.STAFF, "Asha")[1]
        ids = flats(agency, 2, narrow=1)
        paused = turn(agency, message=WIDEN, building_ids=ids)
        expected = checkpoints_of(agency)
        assert any(checkpoint.pending_writes for checkpoint in expected)
        back_up(first, tmp_path / "backup.zip")
        unmoved = turn(agency, paused, answers=answering(paused, True))
    for settings in others:
        restore(settings, tmp_path / "backup.zip")
        back_up(settings, tmp_path / "backup.zip")
        with closing(Agency(settings)) as agency:
            assert agency.service(Keys).identify(secret).role == Role.STAFF
            assert checkpoints_of(agency) == expected
            done = turn(agency, paused, answers=answering(paused, True))
            # A turn that began again without its checkpoint would call the model more often.
            assert (done.status, done.budget.model_calls) == ("done", unmoved.budget.model_calls)
            assert len(agency.service(Buildings).history(OPERATOR, ids[0]).revisions) == 2


def test_writes_during_a_backup_go_through_and_are_not_in_it(any_agency, new_database, tmp_path):
    fill(any_agency.db)
    before = contents(any_agency.db)
    remaining = list(declared_tables())

    def empty_the_next_table(step, share):
        """From the far end, so that tables are emptied before the backup comes to them."""
        if remaining:
            with any_agency.db.write() as connection:
                connection.execute(remaining.pop().delete())

    back_up(any_agency.settings, tmp_path / "backup.zip", empty_the_next_table)
    assert not any(contents(any_agency.db).values())
    restore(target := new_database("sqlite"), tmp_path / "backup.zip")
    with closing(Database(target)) as db:
        assert contents(db) == before


def test_a_turn_that_ends_during_a_backup_is_still_paused_in_it(any_agency, new_database, tmp_path):
    paused = turn(any_agency, message=WIDEN, building_ids=flats(any_agency, 1))
    expected, ended = checkpoints_of(any_agency), []

    def approve(step, share):
        if not ended:
            ended.append(turn(any_agency, paused, answers=answering(paused, True)))

    back_up(any_agency.settings, tmp_path / "backup.zip", approve)
    assert checkpoints_of(any_agency) == []
    restore(target := new_database("sqlite"), tmp_path / "backup.zip")
    with closing(Agency(target)) as agency:
        assert checkpoints_of(agency) == expected


def test_an_older_backup_is_loaded_at_its_revision_and_then_migrated(new_database, kind, tmp_path):
    old, target = new_database("sqlite"), new_database(kind)
    with closing(Database(old)) as db:
        with changing_schema(db) as connection:
            upgrade(connection, "10")
            connection.exec_driver_sql("""
                INSERT INTO listings (id, id_key, status, place_words, offer_type, family, currency, feature_words,
                    data, updated_at)
                VALUES ('A', 'a', 'published', '', 'rent', 'home', 'EUR', '', '{"source": "office"}', '2026-01-01')
            """)
        assert back_up(old, tmp_path / "backup.zip").revision == "10"
        with db.read() as connection:
            assert revision_of(connection) == "10"
    restore(target, tmp_path / "backup.zip")
    with closing(Database(target)) as db, db.read() as connection:
        assert revision_of(connection) == HEAD
        assert connection.scalar(sa.select(metadata.tables["listings"].c.source)) == "office"


def test_memory_follows_the_largest_row_and_not_the_database(agency, new_database, tmp_path):
    photo, copies = StoredFile("image/png", Random(1).randbytes(1000) * 500), 60
    for _ in range(copies):
        Files(agency.db).put(photo)
    table_names(HEAD)  # loads Alembic
    target = new_database("sqlite")
    tracemalloc.start()
    try:
        back_up(agency.settings, tmp_path / "backup.zip")
        restore(target, tmp_path / "backup.zip")
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert peak < len(photo.content) * copies / 2
