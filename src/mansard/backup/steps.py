"""What saving and restoring share: counting rows for progress, and wording the database's errors."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from mansard.errors import UnavailableError
from mansard.inference.progress import Progress

Item = TypeVar("Item")

_UPDATES = 200


class Tally:
    def __init__(self, progress: Progress, step: str, total: int) -> None:
        self._progress = progress
        self._step = step
        self._total = total
        self._done = 0

    def counting(self, rows: Iterable[Item]) -> Iterator[Item]:
        every = max(1, self._total // _UPDATES)
        for row in rows:
            yield row
            self._done += 1
            if self._done % every == 0 or self._done == self._total:
                self._progress(self._step, self._done / self._total)


@contextmanager
def failing_as(connection: Connection, message: str) -> Iterator[None]:
    """`message` has a place for the cause. That is its first line only, since the next ones quote the row."""
    try:
        yield
    except (SQLAlchemyError, connection.dialect.loaded_dbapi.Error) as error:
        cause = str(getattr(error, "orig", None) or error).strip().partition("\n")[0]
        raise UnavailableError(message.format(cause)) from error
