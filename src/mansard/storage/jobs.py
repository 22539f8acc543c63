"""Background jobs on Huey, queued in the database and run by threads inside the server."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path
from threading import Event, Thread
from typing import Any, Generic, TypeVar

from mansard.storage.database import Database
from mansard.storage.locks import take_turns, unless_running

log = logging.getLogger(__name__)

Subject = TypeVar("Subject")

_CHECK_SECONDS = 10
_STOP_SECONDS = 10


@dataclass(frozen=True)
class Periodic(Generic[Subject]):
    """Work done once in each interval, by one worker of however many. Intervals are checked every minute."""

    name: str
    every: timedelta
    work: Callable[[Subject], object]
    # For work that claims its own parts, some of which only one machine can do.
    on_every_worker: bool = False

    def interval_at(self, moment: datetime) -> int:
        return int(moment.timestamp() // self.every.total_seconds())


class Jobs(Generic[Subject]):
    def __init__(self, db: Database, subject: Subject, periodic: Iterable[Periodic[Subject]]) -> None:
        self._db = db
        self._subject = subject
        self._huey = _open_queue(db)
        self._stopping = Event()
        self._threads: list[Thread] = []
        # Each with the interval in which it last ran here.
        self._own: dict[Periodic[Subject], int | None] = {}
        for job in periodic:
            if job.on_every_worker:
                self._own[job] = None
            else:
                self._register(job)

    def start(self) -> None:
        # Huey's own consumer takes over the process's signals, so only its two loops are used.
        from huey.consumer import Scheduler, Worker

        scheduler = Scheduler(self._huey, self._stopping, interval=_CHECK_SECONDS, periodic=True)
        worker = Worker(self._huey, self._stopping, default_delay=0.1, max_delay=5, backoff=1.5)
        loops = {"job-scheduler": scheduler.loop, "job-worker": worker.loop, "own-jobs": self._own_loop}
        for name, loop in loops.items():
            self._threads.append(Thread(target=self._repeat, args=(loop,), name=name, daemon=True))
            self._threads[-1].start()

    def run_due(self, moment: datetime) -> None:
        """Do the work that is due at a moment, in this thread."""
        for task in self._huey.read_periodic(moment.astimezone(UTC).replace(tzinfo=None)):
            self._huey.enqueue(task)
        while task := self._huey.dequeue():
            self._huey.execute(task)
        self._run_own(moment)

    def close(self) -> None:
        self._stopping.set()
        for thread in self._threads:
            thread.join(_STOP_SECONDS)
        self._huey.storage.close()

    def _own_loop(self) -> None:
        self._run_own(datetime.now(UTC))
        self._stopping.wait(_CHECK_SECONDS)

    def _run_own(self, moment: datetime) -> None:
        for job, last in self._own.items():
            if (interval := job.interval_at(moment)) != last:
                self._own[job] = interval
                job.work(self._subject)

    def _register(self, job: Periodic[Subject]) -> None:
        def run() -> None:
            # The last interval's run may still be going on another worker.
            with unless_running(self._db, f"job {job.name}") as is_ours:
                if is_ours:
                    job.work(self._subject)

        # A run that waited out its interval is dropped, since the next one is already queued.
        self._huey.periodic_task(partial(self._claim, job), name=job.name, expires=job.every)(run)

    def _claim(self, job: Periodic[Subject], moment: datetime) -> bool:
        """True for the first worker to ask within an interval."""
        interval = job.interval_at(moment.replace(tzinfo=UTC))
        if not self._huey.put_if_empty(f"claim:{job.name}:{interval}", True):
            return False
        # The previous claim stays, for a worker whose clock is behind.
        self._huey.delete(f"claim:{job.name}:{interval - 2}")
        return True

    def _repeat(self, loop: Callable[[], None]) -> None:
        while not self._stopping.is_set():
            try:
                loop()
            except Exception:
                log.exception("Background work failed, and will be tried again")
                self._stopping.wait(_STOP_SECONDS)


def _open_queue(db: Database) -> Any:
    from huey import PostgresHuey, SqliteHuey

    url = db.engine.url
    if not db.is_postgres:
        # A file of its own: Huey locks the whole database each time it polls.
        return SqliteHuey("mansard", filename=str(Path(str(url.database)).with_name("jobs.db")), results=False)
    dsn = url.set(drivername="postgresql").render_as_string(hide_password=False)
    with db.write() as connection:
        # CREATE TABLE IF NOT EXISTS fails when workers run it at the same time.
        take_turns(connection, "job tables")
        return PostgresHuey("mansard", dsn=dsn, blocking=False, results=False)
