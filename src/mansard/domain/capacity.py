"""How much one worker takes on at a time, and where its long computations run."""

from mansard.concurrency.places import Places
from mansard.concurrency.processes import Processes
from mansard.domain.agency import Agency


class Capacity:
    def __init__(self, agency: Agency) -> None:
        settings = agency.settings
        self.turns = Places(settings.max_turns, "other conversations", retry_after=5)
        self.heavy = Places(settings.max_heavy_jobs, "other files, pages and checks", retry_after=10)
        self.streams = Places(settings.max_streams, "other live updates", retry_after=10)
        self.requests = Places(settings.max_requests, "other requests", retry_after=2)


class Helpers:
    """A command does its own work, and only a server has `processes`."""

    def __init__(self, agency: Agency, processes: int = 0) -> None:
        # Apart, so that a page never waits behind a check that takes a minute.
        self.pages = Processes(processes)
        self.checks = Processes(processes)

    def close(self) -> None:
        self.pages.close()
        self.checks.close()
