"""A bounded cache that reads all that it lacks in one go."""

from collections.abc import Callable, Iterable, Mapping
from typing import Generic, TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Remembered(Generic[Key, Value]):
    """Starts afresh when it is full. Threads may share it."""

    def __init__(self, read: Callable[[list[Key]], Mapping[Key, Value]], most: int) -> None:
        self._read = read
        self._most = most
        self._known: dict[Key, Value] = {}

    def many(self, keys: Iterable[Key]) -> dict[Key, Value]:
        known, wanted = self._known, dict.fromkeys(keys)
        if missing := [key for key in wanted if key not in known]:
            known.update(self._read(missing))
            if len(known) > self._most:
                self._known = {}
        return {key: known[key] for key in wanted}

    def one(self, key: Key) -> Value:
        return self.many([key])[key]
