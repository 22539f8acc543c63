"""What lets a request be sent again without its effects doubling. Outside a keyed request, none of it does anything."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any, TypeVar, cast

from sqlalchemy import Connection

from mansard.storage.schema import new_id

Kept = TypeVar("Kept")


class Attempt(ABC):
    """One try at a request that carries an idempotency key."""

    def __init__(self, earlier: Mapping[str, Any]) -> None:
        self.earlier = earlier
        self.uses: Counter[tuple[str, str]] = Counter()
        # Set by a route that can be run again after a crash. Any other is refused once it has written.
        self.is_resumable = False
        # A call that waits for a person comes again with their answer. Each such round has effects of its own.
        self.round = ""
        self.kept: dict[object, object] = {}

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

    def __init__(self, name: str, about: str = "") -> None:
        self.earlier: Any = None
        self._attempt = current_attempt.get()
        if self._attempt:
            self._attempt.uses[name, about] += 1
            self._name = _stored_as(self._attempt, name, about, self._attempt.uses[name, about])
            self.earlier = self._attempt.earlier.get(self._name)

    def record(self, connection: Connection, outcome: object = True) -> None:
        """In the write's own transaction, so that both commit or neither does."""
        if self._attempt:
            self._attempt.record(connection, self._name, outcome)


def earlier_outcome(name: str) -> Any:
    """What the first `Effect` of this name would find, for code that runs before it."""
    attempt = current_attempt.get()
    return attempt.earlier.get(_stored_as(attempt, name, about="", use=1)) if attempt else None


def earlier_outcomes(name: str) -> list[Any]:
    """Those of every `Effect` of this name, whatever it was about."""
    if (attempt := current_attempt.get()) is None:
        return []
    prefix = _prefix(attempt, name)
    return [outcome for stored_as, outcome in attempt.earlier.items() if stored_as.startswith(prefix)]


def one_per_attempt(build: Callable[[], Kept]) -> Kept:
    """The same object throughout an attempt. Outside one, a new one each time."""
    attempt = current_attempt.get()
    return cast(Kept, attempt.kept.setdefault(build, build())) if attempt else build()


def stable_id(prefix: str) -> str:
    """A new id, which every attempt at a keyed request arrives at again."""
    attempt = current_attempt.get()
    fresh = new_id(prefix)
    return f"{prefix}_{attempt.digest(f'id {prefix}')}"[: len(fresh)] if attempt else fresh


def _prefix(attempt: Attempt, name: str) -> str:
    return attempt.digest(f"effect {name} {attempt.round}")


def _stored_as(attempt: Attempt, name: str, about: str, use: int) -> str:
    return _prefix(attempt, name) + attempt.digest(f"use {use} {about}")
