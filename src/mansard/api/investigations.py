"""The investigator's turns, run apart from the requests that start them, and their events as a stream."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from typing import Any

from sse_starlette import ServerSentEvent

from mansard.agents.investigator.journal import STOPPED
from mansard.concurrency.places import Place
from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.workspaces.store import Event, Workspaces
from mansard.domain.workspaces.turn import TurnRequest
from mansard.errors import MansardError, NotFoundError

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.25


class Investigations:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._store = agency.service(Workspaces)
        self._running: dict[asyncio.Task[None], str] = {}

    async def start(self, caller: Caller, request: TurnRequest, place: Place) -> AsyncIterator[ServerSentEvent]:
        """Raises before the stream begins for a request that cannot be taken."""
        workspace_id, last = await asyncio.to_thread(self._open, caller, request)
        changed = asyncio.Event()
        task = asyncio.create_task(self._run(caller, workspace_id, request, changed))
        self._running[task] = workspace_id
        held = place.hand_over()
        task.add_done_callback(lambda _: held.leave())
        task.add_done_callback(self._running.pop)
        task.add_done_callback(lambda _: changed.set())
        return self._follow(caller, workspace_id, last, changed)

    async def resume(self, caller: Caller, workspace_id: str, after: int) -> AsyncIterator[ServerSentEvent]:
        await asyncio.to_thread(self._store.events, caller, workspace_id, after)
        return self._follow(caller, workspace_id, after, asyncio.Event())

    async def stop(self) -> None:
        """Each turn has its checkpoint, so a shutdown need not wait for it."""
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)

    def _open(self, caller: Caller, request: TurnRequest) -> tuple[str, int]:
        # deepagents takes a second to import, which a server that never investigates is spared.
        from mansard.agents.investigator.turn import open_workspace

        return open_workspace(self._agency, caller, request)

    async def _run(self, caller: Caller, workspace_id: str, request: TurnRequest, changed: asyncio.Event) -> None:
        from mansard.agents.investigator.turn import take_turn

        try:
            await take_turn(self._agency, caller, workspace_id, request, lambda _: changed.set())
        except MansardError:
            pass  # The workspace's last event says why.
        except Exception:
            log.exception("An investigation failed")

    async def _follow(
        self, caller: Caller, workspace_id: str, after: int, changed: asyncio.Event
    ) -> AsyncIterator[ServerSentEvent]:
        """Every operation after a number, whichever turn or process wrote it, then how the last turn ended."""
        yield _event("workspace", {"workspace_id": workspace_id}, after)
        # The event at that number is read again: it may be the ending.
        last: Event | None = None
        while True:
            changed.clear()
            runs_here = workspace_id in self._running.values()
            try:
                since = last.number if last else after - 1
                events, is_held = await asyncio.to_thread(self._store.events, caller, workspace_id, since)
            except NotFoundError:
                yield _event("error", {"detail": "The workspace was deleted"})
                return
            for last in events:
                if last.kind == "op" and last.number > after:
                    yield _event("op", last.data, last.number)
            if not (is_held or runs_here):
                break
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _POLL_SECONDS)
        if last is None and after:
            yield _event("error", {"detail": "This workspace has no event with that Last-Event-ID"})
        elif last is None or last.kind == "op":
            yield _event("error", {"detail": STOPPED})
        else:
            yield _event(last.kind, last.data, last.number)


def _event(kind: str, data: Mapping[str, Any], number: int | None = None) -> ServerSentEvent:
    return ServerSentEvent(json.dumps(data, ensure_ascii=False), event=kind, id=None if number is None else str(number))
