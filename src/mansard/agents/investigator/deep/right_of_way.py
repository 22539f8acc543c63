"""The order in which lanes run their tools."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

# No lane waits longer than this behind another's slow check.
_PATIENCE_SECONDS = 0.5


@dataclass
class _Calls:
    """What a lane's model has asked for together."""

    in_order: asyncio.Lock = field(default_factory=asyncio.Lock)
    left: int = 0
    has_waited: bool = False
    has_place: bool = False


class RightOfWay:
    """Lanes that compute at once only slow each other, and then all wait for the model together.

    One after the other, the first is back with its model while the next computes."""

    def __init__(self, places: int, patience: float = _PATIENCE_SECONDS) -> None:
        self._places = asyncio.Semaphore(places)
        self._patience = patience
        self._lanes: defaultdict[str, _Calls] = defaultdict(_Calls)

    @asynccontextmanager
    async def of(self, lane: str, *, computes: bool) -> AsyncIterator[None]:
        """A lane's calls run in the order asked, since a check may read what an edit wrote."""
        calls = self._lanes[lane]
        calls.left += 1
        try:
            async with calls.in_order:
                if computes and not calls.has_waited:
                    calls.has_waited = True
                    with suppress(TimeoutError):
                        async with asyncio.timeout(self._patience):
                            calls.has_place = await self._places.acquire()
                yield
        finally:
            calls.left -= 1
            if not calls.left and self._lanes.pop(lane).has_place:
                self._places.release()
