"""A fixed number of places for one kind of work. Nobody queues for one: past the limit, the answer is no."""

from threading import Lock
from typing import Self

from mansard.errors import BusyError


class Places:
    def __init__(self, limit: int, busy_with: str, retry_after: int) -> None:
        self.limit = limit
        self.taken = 0
        self._busy_with = busy_with
        self._retry_after = retry_after
        self._lock = Lock()

    def refuse_if_full(self, leaving_free: int = 0) -> None:
        if self.taken + leaving_free >= self.limit:
            raise BusyError(self._busy_with, self._retry_after)

    def take(self, leaving_free: int = 0) -> "Place":
        """Raises BusyError when there is none, besides those that are to stay free for others."""
        with self._lock:
            self.refuse_if_full(leaving_free)
            self.taken += 1
        return Place(self)

    def _add(self, count: int) -> None:
        with self._lock:
            self.taken += count


class Place:
    """Held until `leave`, or to the end of a `with` block."""

    def __init__(self, places: Places) -> None:
        self._places = places
        self._is_held = True

    def leave(self) -> None:
        if self._is_held:
            self._is_held = False
            self._places._add(-1)

    def hand_over(self) -> "Place":
        """For work that outlives its request: the place stays taken until the new holder leaves it."""
        if not self._is_held:
            self._places._add(1)
        self._is_held = False
        return Place(self._places)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.leave()
