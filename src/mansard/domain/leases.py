"""Work in hand is leased for a few seconds at a time, so that the others soon notice a process that has died."""

import logging
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from threading import Event, Lock, Thread

from sqlalchemy import Column, select, update

from mansard.domain.agency import Agency
from mansard.errors import OutageError
from mansard.storage.schema import now

log = logging.getLogger(__name__)

_RENEWALS_PER_LEASE = 5


class Leases:
    """Renews them from a thread of its own, since a busy event loop or thread pool must not look like a death."""

    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._settings = agency.settings
        self._held: dict[Column[str], set[str]] = defaultdict(set)
        self._lock = Lock()
        self._closing = Event()
        self._thread = Thread(target=self._keep_renewing, name="leases", daemon=True)

    def until(self) -> datetime:
        return now() + timedelta(seconds=self._settings.lease)

    @contextmanager
    def keeping(self, column: Column[str], value: str) -> Iterator[None]:
        """Keeps `leased_until` ahead of the clock in the row that has this value."""
        with self._lock:
            self._held[column].add(value)
            if self._thread.ident is None:
                self._thread.start()
        try:
            yield
        finally:
            with self._lock:
                self._held[column].discard(value)

    def renew(self) -> None:
        with self._lock:
            held = [(column, list(values)) for column, values in self._held.items() if values]
        for column, values in held:
            # A row that is being written to waits for the next round, which rules out a deadlock.
            free = select(column).where(column.in_(values)).with_for_update(skip_locked=True)
            with self._db.write_lightly() as connection:
                connection.execute(update(column.table).where(column.in_(free)).values(leased_until=self.until()))

    def close(self) -> None:
        self._closing.set()
        if self._thread.is_alive():
            self._thread.join(self._settings.lease)

    def _keep_renewing(self) -> None:
        while not self._closing.wait(self._settings.lease / _RENEWALS_PER_LEASE):
            try:
                self.renew()
            except OutageError:
                continue  # The work that they cover meets the same outage, and reports it.
            except Exception:
                log.exception("Leases could not be renewed")
