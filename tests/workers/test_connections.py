import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack, closing
from threading import Barrier

import pytest
from sqlalchemy import text

from mansard.agents.investigator.deep.checkpoints import open_saver
from mansard.domain.agency import Agency
from mansard.errors import OutageError
from mansard.settings import Settings

OPEN = text("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND client_port IS NOT NULL")


@pytest.fixture
def small(postgres_url):
    with closing(Agency(Settings(database_url=postgres_url, database_connections=4, database_timeout=120))) as agency:
        yield agency


def test_more_writers_than_connections_can_each_read_meanwhile(small):
    all_places_taken = Barrier(3, timeout=120)

    def work(_):
        with small.db.write():
            all_places_taken.wait()
            with small.db.read() as connection:
                return connection.scalar(OPEN)

    with ThreadPoolExecutor(12) as pool:
        assert max(pool.map(work, range(12))) == 4


def test_writers_leave_a_connection_to_readers(small):
    with ExitStack() as writers:
        for _ in range(3):
            writers.enter_context(small.db.write())
        small.db._timeout = 0
        with pytest.raises(OutageError, match="no free connection"):
            writers.enter_context(small.db.write())
        with small.db.read() as connection:
            assert connection.scalar(OPEN) == 4


def test_open_investigations_hold_no_connections(small):
    async def count():
        async with AsyncExitStack() as stack:
            for _ in range(6):
                saver = await stack.enter_async_context(open_saver(small))
                await saver.adelete_thread("none")
            with small.db.read() as connection:
                return connection.scalar(OPEN)

    assert asyncio.run(count()) == 1
