"""Keeps the requests to each host apart."""

import time
from collections.abc import Callable
from threading import Lock

from mansard.domain.fetching.addresses import FetchError


class Pace:
    def __init__(
        self,
        interval: float = 1.0,
        clock: Callable[[], float] = time.monotonic,
        sleep: Callable[[float], None] = time.sleep,
    ) -> None:
        self.interval = interval
        self.clock = clock
        self.sleep = sleep
        self._free_at: dict[str, float] = {}
        self._lock = Lock()

    def wait(self, host: str, deadline: float, crawl_delay: float = 0) -> None:
        """Take the host's next free slot, and sleep until it."""
        with self._lock:
            now = self.clock()
            self._free_at = {name: moment for name, moment in self._free_at.items() if moment > now}
            slot = self._free_at.get(host, now)
            if slot > deadline:
                raise FetchError("timeout", f"{host} allows no further request yet. Try again later")
            self._free_at[host] = slot + max(self.interval, crawl_delay)
        if slot > now:
            self.sleep(slot - now)
