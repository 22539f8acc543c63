"""Keeps the requests to each host apart, whichever workers make them."""

import time
from collections.abc import Callable

from sqlalchemy import Column, Double, String, Table, delete, select

from mansard.domain.fetching.addresses import FetchError
from mansard.storage.database import Database
from mansard.storage.locks import take_turns
from mansard.storage.schema import metadata

host_slots = Table(
    "host_slots",
    metadata,
    Column("host", String, primary_key=True),
    Column("free_at", Double, nullable=False),
)

# A slot outlives a restart, so a mistaken Crawl-delay must not close a site for good.
_LONGEST_DELAY = 24 * 3600


class Pace:
    def __init__(
        self,
        db: Database,
        interval: float = 1.0,
        clock: Callable[[], float] = time.time,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self._db = db
        self.interval = interval
        self.clock = clock
        self.sleep = sleep

    def wait(self, host: str, deadline: float, crawl_delay: float = 0) -> None:
        """Take the host's next free slot, and sleep until it."""
        with self._db.write_lightly() as connection:
            take_turns(connection, host_slots.name)
            now = self.clock()
            connection.execute(delete(host_slots).where(host_slots.c.free_at <= now))
            slot = connection.scalar(select(host_slots.c.free_at).where(host_slots.c.host == host)) or now
            if slot > deadline:
                raise FetchError("timeout", f"{host} allows no further request yet. Try again later")
            taken = {"free_at": slot + max(self.interval, min(crawl_delay, _LONGEST_DELAY))}
            insert = self._db.insert(host_slots).values(host=host, **taken)
            connection.execute(insert.on_conflict_do_update(index_elements=["host"], set_=taken))
        if slot > now:
            self.sleep(slot - now)
