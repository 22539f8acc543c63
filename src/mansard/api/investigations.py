"""The investigator's turns, run apart from the requests that start them, and their events as a stream."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Mapping
from contextlib import suppress
from importlib import import_module
from typing import Any

from sse_starlette import ServerSentEvent

from mansard.agents.investigator.journal import STOPPED
from mansard.api.shutdown import Shutdown
from mansard.concurrency.places import Place
from mansard.domain.access import OPERATOR, Caller, Keys
from mansard.domain.agency import Agency
from mansard.domain.workspaces.store import Event, Workspaces
from mansard.domain.workspaces.turn import TurnRequest
from mansard.errors import MansardError, NotFoundError, OutageError, as_event

log = logging.getLogger(__name__)

_POLL_SECONDS = 0.25


class Investigations:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._store = agency.service(Workspaces)
        self._running: dict[asyncio.Task[OutageError | None], str] = {}
        self._adopting: list[asyncio.Task[None]] = []

    async def start(self, caller: Caller, request: TurnRequest, place: Place) -> AsyncIterator[ServerSentEvent]:
        """Raises before the stream begins for a request that cannot be taken."""
        workspace_id, last = await asyncio.to_thread(self._open, caller, request)
        changed = asyncio.Event()
        task = self._begin(caller, workspace_id, request, changed)
        held = place.hand_over()
        task.add_done_callback(lambda _: held.leave())
        return self._follow(caller, workspace_id, last, changed, task)

    async def resume(self, caller: Caller, workspace_id: str, after: int) -> AsyncIterator[ServerSentEvent]:
        await asyncio.to_thread(self._store.events, caller, workspace_id, after)
        return self._follow(caller, workspace_id, after, asyncio.Event())

    def adopt_abandoned(self) -> None:
        """From now on, go on with the turns that any process has left unfinished."""
        self._adopting.append(asyncio.create_task(self._keep_adopting()))

    async def adopt(self) -> None:
        for workspace_id, owner in await asyncio.to_thread(self._abandoned):
            if workspace_id not in self._running.values():
                self._begin(owner, workspace_id, None, asyncio.Event())

    async def stop(self) -> None:
        """A turn that nobody is waiting for is left at its checkpoint, for another worker or the next start."""
        tasks = [*self._adopting, *self._running]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _keep_adopting(self) -> None:
        while not self._agency.service(Shutdown).has_begun:
            try:
                await self.adopt()
            except OutageError:
                pass
            except Exception:
                log.exception("Interrupted investigations could not be looked up")
            await asyncio.sleep(self._agency.settings.lease / 2)

    def _abandoned(self) -> list[tuple[str, Caller]]:
        """With their owners, in whose name they run. Nothing runs for a key that has been revoked."""
        abandoned = self._store.abandoned()
        if not abandoned:
            return []
        # Here, so that the event loop does not wait for it.
        import_module("mansard.agents.investigator.turn")
        keys = self._agency.service(Keys).all()
        owners = {key.key_id: key for key in (OPERATOR, *(key for key in keys if not key.revoked_at))}
        return [(workspace_id, owners[key_id]) for workspace_id, key_id in abandoned if key_id in owners]

    def _begin(
        self, caller: Caller, workspace_id: str, request: TurnRequest | None, changed: asyncio.Event
    ) -> asyncio.Task[OutageError | None]:
        task = asyncio.create_task(self._run(caller, workspace_id, request, changed))
        self._running[task] = workspace_id
        task.add_done_callback(self._running.pop)
        task.add_done_callback(lambda _: changed.set())
        return task

    def _open(self, caller: Caller, request: TurnRequest) -> tuple[str, int]:
        # deepagents takes a second to import, which a server that never investigates is spared.
        from mansard.agents.investigator.turn import open_workspace

        return open_workspace(self._agency, caller, request)

    async def _run(
        self, caller: Caller, workspace_id: str, request: TurnRequest | None, changed: asyncio.Event
    ) -> OutageError | None:
        """Gives the outage that stopped it, which may have kept the workspace from saying so."""
        from mansard.agents.investigator.turn import take_turn

        try:
            await take_turn(self._agency, caller, workspace_id, request, lambda _: changed.set())
        except OutageError as outage:
            return outage
        except MansardError:
            pass  # The workspace's last event says why.
        except Exception:
            log.exception("An investigation failed")
        return None

    async def _follow(
        self,
        caller: Caller,
        workspace_id: str,
        after: int,
        changed: asyncio.Event,
        own: asyncio.Task[OutageError | None] | None = None,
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
            # Its lease may still stand, since the outage kept it from letting go.
            if own and own.done() and not own.cancelled() and (outage := own.result()):
                yield _event("error", as_event(outage))
                return
            if not (is_held or runs_here):
                break
            with suppress(TimeoutError):
                await asyncio.wait_for(changed.wait(), _POLL_SECONDS)
        if last is None and after:
            yield _event("error", {"detail": "This workspace has no event with that Last-Event-ID"})
        elif last is None or last.kind == "op":
            yield _event("error", STOPPED)
        else:
            yield _event(last.kind, last.data, last.number)


def _event(kind: str, data: Mapping[str, Any], number: int | None = None) -> ServerSentEvent:
    return ServerSentEvent(json.dumps(data, ensure_ascii=False), event=kind, id=None if number is None else str(number))
