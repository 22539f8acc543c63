"""A workspace while one turn holds it. Every change is stored before anyone is told of it."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial, reduce

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.workspaces.closing import ending
from mansard.domain.workspaces.operations import Operation, apply
from mansard.domain.workspaces.store import Alongside, Kind, Lease, LeaseLostError, Workspaces
from mansard.domain.workspaces.workspace import Workspace
from mansard.errors import OutageError, as_event

Watcher = Callable[[Workspace], None]

STOPPED = as_event(OutageError("The server stopped during this turn. The investigation goes on where it left off"))
_RETRY_SECONDS = 0.1


class Journal:
    def __init__(self, store: Workspaces, lease: Lease, workspace: Workspace, watcher: Watcher | None) -> None:
        self.workspace = workspace
        self._store = store
        self._lease = lease
        self._watcher = watcher
        self._one_at_a_time = asyncio.Lock()

    async def write(self, change: Callable[[Workspace], Sequence[Operation]], also: Alongside | None = None) -> None:
        """`change` sees the workspace as no other lane can alter it, and its operations are stored together."""
        async with self._one_at_a_time:
            if operations := change(self.workspace):
                # It changes first, since a write whose caller is cancelled is stored all the same.
                before, self.workspace = self.workspace, reduce(apply, operations, self.workspace)
                try:
                    await asyncio.to_thread(self._store.append, self._lease, operations, self.workspace, also)
                except Exception:
                    self.workspace = before
                    raise
                if self._watcher:
                    self._watcher(self.workspace)

    async def add(self, *operations: Operation) -> None:
        await self.write(lambda _: operations)


@asynccontextmanager
async def holding(agency: Agency, caller: Caller, workspace_id: str, watcher: Watcher | None) -> AsyncIterator[Journal]:
    """Waits until no other turn holds the workspace, in any process, and stores how this one ends."""
    store = agency.service(Workspaces)
    while (lease := await asyncio.to_thread(store.take, caller, workspace_id)) is None:
        await asyncio.sleep(_RETRY_SECONDS)
    kind: Kind = "error"
    outcome = STOPPED
    with store.keeping(lease):
        try:
            journal = Journal(store, lease, await asyncio.to_thread(store.get, caller, workspace_id), watcher)
            yield journal
            kind, outcome = "done", ending(journal.workspace).model_dump(mode="json")
        except Exception as error:
            outcome = as_event(error)
            raise
        finally:
            end = store.abandon if "retry_after" in outcome else partial(store.release, kind=kind)
            with suppress(LeaseLostError):
                await asyncio.to_thread(end, lease, ending=outcome)
