"""The investigator's turns and workspaces."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, FastAPI, Header, Query
from sse_starlette import EventSourceResponse

from mansard.agents.investigator.deep.checkpoints import remove_workspace
from mansard.api.admission import STREAM, TurnPlace
from mansard.api.auth import Guest, TheAgency
from mansard.api.idempotency import RESUMABLE
from mansard.api.investigations import Investigations
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.workspaces.operations import Operation
from mansard.domain.workspaces.store import Workspaces, WorkspaceSummary
from mansard.domain.workspaces.turn import TurnEnd, TurnRequest
from mansard.domain.workspaces.workspace import Workspace
from mansard.errors import BadInputError
from mansard.storage.jobs import Periodic
from mansard.storage.schema import now


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    yield
    await app.state.agency.service(Investigations).stop()


router = APIRouter(tags=["investigator"], lifespan=_lifespan)

LastEventId = Annotated[int | None, Header(ge=0, lt=2**31)]
_EVENTS = {"model": Operation | TurnEnd, "description": "Events; these are the data of `op` and of `done`"}


@router.post("/api/agent/turn", dependencies=[RESUMABLE], response_class=EventSourceResponse, responses={200: _EVENTS})
async def take_turn(
    agency: TheAgency, caller: Guest, request: TurnRequest, place: TurnPlace, last_event_id: LastEventId = None
) -> EventSourceResponse:
    """Server-sent events: `workspace` with `{workspace_id}`, one `op` per change, then `done` or `error`.

    With `Last-Event-ID` and `workspace_id`, no turn starts: the stream resumes."""
    investigations = agency.service(Investigations)
    if last_event_id is None:
        return EventSourceResponse(await investigations.start(caller, request, place))
    if request.workspace_id is None:
        raise BadInputError("Last-Event-ID needs the workspace_id that the stream's first event gave")
    return EventSourceResponse(await investigations.resume(caller, request.workspace_id, last_event_id))


@router.get(
    "/api/workspaces/{workspace_id}/events",
    dependencies=[STREAM],
    response_class=EventSourceResponse,
    responses={200: _EVENTS},
)
async def workspace_events(
    workspace_id: str, agency: TheAgency, caller: Guest, last_event_id: LastEventId = None
) -> EventSourceResponse:
    """The same events, after `Last-Event-ID` or else from the very first, until no turn is running."""
    return EventSourceResponse(await agency.service(Investigations).resume(caller, workspace_id, last_event_id or 0))


@router.get("/api/workspaces")
def list_workspaces(
    agency: TheAgency,
    caller: Guest,
    ids: Annotated[list[str] | None, Query(alias="id", max_length=100)] = None,
    limit: Annotated[int, Query(ge=1, le=500)] = 100,
) -> list[WorkspaceSummary]:
    """The latest first: a broker's own, and all for staff. Strangers share a guest key, so it needs each `id`."""
    return agency.service(Workspaces).summaries(caller, ids or (), limit)


@router.get("/api/workspaces/{workspace_id}")
def get_workspace(workspace_id: str, agency: TheAgency, caller: Guest) -> Workspace:
    return agency.service(Workspaces).get(caller, workspace_id)


@router.delete("/api/workspaces/{workspace_id}", status_code=204)
async def delete_workspace(workspace_id: str, agency: TheAgency, caller: Guest) -> None:
    """With its checkpoints. A turn that is running stops at its next step."""
    await remove_workspace(agency, caller, workspace_id)


def _expire(agency: Agency) -> None:
    for workspace_id in agency.service(Workspaces).expired(now()):
        asyncio.run(remove_workspace(agency, OPERATOR, workspace_id))


JOBS = [Periodic("expire_workspaces", timedelta(hours=6), _expire)]
