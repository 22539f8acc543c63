from contextlib import closing
from datetime import UTC, datetime, timedelta
from threading import Event

from mansard.storage.jobs import Jobs, Periodic

NOON = datetime(2030, 1, 1, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)


def test_work_is_done_once_an_interval_across_workers(any_agency):
    done = []
    hourly = [Periodic("count", HOUR, lambda runs: runs.append(1))]
    with closing(Jobs(any_agency.db, done, hourly)) as one, closing(Jobs(any_agency.db, done, hourly)) as two:
        for minutes, runs in [(0, 1), (1, 1), (59, 1), (60, 2), (59, 2), (125, 3)]:
            for worker in (one, two):
                worker.run_due(NOON + timedelta(minutes=minutes))
            assert len(done) == runs


def test_the_threads_run_work_and_outlive_a_failure(any_agency, caplog):
    done = Event()
    periodic = [Periodic("fail", HOUR, lambda _: 1 / 0), Periodic("finish", HOUR, Event.set)]
    with closing(Jobs(any_agency.db, done, periodic)) as jobs:
        jobs.start()
        assert done.wait(120)
    assert "ZeroDivisionError" in caplog.text
