import errno

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from mansard.errors import DiskFullError, OutageError
from mansard.storage.files import Files, StoredFile
from mansard.storage.outages import outage_behind


def test_a_full_sqlite_file_is_named_and_a_wrong_query_is_not_an_outage(agency):
    with pytest.raises(DiskFullError), agency.db.write() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        Files(agency.db).put(StoredFile("image/png", bytes(1_000_000)), connection)
    with pytest.raises(DBAPIError), agency.db.read() as connection:
        connection.execute(text("SELECT * FROM nothing"))


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_postgres_errors_are_known_by_their_codes(agency):
    def fail(condition):
        with agency.db.write() as connection:
            connection.execute(text(f"DO $$ BEGIN RAISE {condition}; END $$"))

    for condition, cause in [
        ("disk_full", "disk is full"),
        ("admin_shutdown", "cannot be reached"),
        ("read_only_sql_transaction", "cannot be reached"),
        ("too_many_connections", "no free connection"),
        ("deadlock_detected", "busy"),
    ]:
        with pytest.raises(OutageError, match=cause):
            fail(condition)
    with pytest.raises(DBAPIError):
        fail("program_limit_exceeded")


def test_a_full_disk_is_found_beneath_other_errors():
    wrapped = ValueError("The form cannot be read")
    wrapped.__cause__ = ExceptionGroup("", [KeyError(), OSError(errno.ENOSPC, "No space left")])
    assert isinstance(outage_behind(wrapped), DiskFullError)
    assert outage_behind(OSError(errno.EACCES, "Denied")) is None


def test_sqlite_waits_for_the_disk_unless_a_write_is_light(agency):
    levels = []
    for write in (agency.db.write, agency.db.write_lightly, agency.db.write):
        with write() as connection:
            levels.append(connection.exec_driver_sql("PRAGMA synchronous").scalar())
    assert levels == [2, 1, 2]
