"""What lets a request be sent again without its effects doubling. Outside a keyed request, none of it does anything."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Mapping
from contextvars import ContextVar
from typing import Any

from sqlalchemy import Connection

from mansard.storage.schema import new_id


class Attempt(ABC):
    """One try at a request that carries an idempotency key."""

    def __init__(self, earlier: Mapping[str, Any]) -> None:
        self.earlier = earlier
        self.uses: Counter[str] = Counter()
        # Set by a route that can be run again after a crash. Any other is refused once it has written.
        self.is_resumable = False

    @abstractmethod
    def digest(self, text: str) -> str:
        """Unguessable, and the same in every attempt at the request."""

    @abstractmethod
    def before_commit(self, connection: Connection) -> None:
        """Called last in each of the request's transactions."""

    @abstractmethod
    def record(self, connection: Connection, name: str, outcome: object) -> None: ...


current_attempt: ContextVar[Attempt | None] = ContextVar("attempt", default=None)


class Effect:
    """A write that a request makes once, however often it is sent.

    `earlier` is the outcome that an earlier attempt recorded, as JSON, or else None."""

    def __init__(self, name: str) -> None:
        self.earlier: Any = None
        self._attempt = current_attempt.get()
        if self._attempt:
            self._attempt.uses[name] += 1
            self._name = _stored_as(self._attempt, name, self._attempt.uses[name])
            self.earlier = self._attempt.earlier.get(self._name)

    def record(self, connection: Connection, outcome: object = True) -> None:
        """In the write's own transaction, so that both commit or neither does."""
        if self._attempt:
            self._attempt.record(connection, self._name, outcome)


def earlier_outcome(name: str) -> Any:
    """What the first `Effect` of this name would find, for code that runs before it."""
    attempt = current_attempt.get()
    return attempt.earlier.get(_stored_as(attempt, name, use=1)) if attempt else None


def stable_id(prefix: str) -> str:
    """A new id, which every attempt at a keyed request arrives at again."""
    attempt = current_attempt.get()
    fresh = new_id(prefix)
    return f"{prefix}_{attempt.digest(f'id {prefix}')}"[: len(fresh)] if attempt else fresh


def _stored_as(attempt: Attempt, name: str, use: int) -> str:
    return attempt.digest(f"effect {use} {name}")
