"""Wakes the conversations that staff have replied to. One query a second serves every open widget."""

import asyncio
from contextvars import Context

from mansard.domain.agency import Agency
from mansard.domain.tickets import Tickets

_POLL_SECONDS = 1


class ReplyWatch:
    def __init__(self, agency: Agency) -> None:
        self._tickets = agency.service(Tickets)
        self._waiting: dict[asyncio.Future[None], tuple[str, str, int]] = {}
        self._polling: asyncio.Task[None] | None = None

    async def wait(self, key_id: str, conversation_id: str, after: int) -> None:
        """Until the conversation has a later reply, from this worker or another."""
        woken = asyncio.get_running_loop().create_future()
        self._waiting[woken] = key_id, conversation_id, after
        if self._polling is None or self._polling.done():
            self._polling = asyncio.create_task(self._poll(), context=Context())
        try:
            await woken
        finally:
            del self._waiting[woken]

    async def _poll(self) -> None:
        while self._waiting:
            await asyncio.sleep(_POLL_SECONDS)
            conversations = {conversation_id for _, conversation_id, _ in self._waiting.values()}
            try:
                latest = await asyncio.to_thread(self._tickets.latest_replies, conversations)
            except Exception:
                latest = None  # Each stream then reads for itself, and reports what it meets.
            for woken, (key_id, conversation_id, after) in self._waiting.items():
                if not woken.done() and (latest is None or latest.get((key_id, conversation_id), 0) > after):
                    woken.set_result(None)
