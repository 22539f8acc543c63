"""Recent runs with their steps, latency and cost."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query

from mansard.api.auth import Staff, TheAgency
from mansard.domain.agency import Agency
from mansard.runtime.tracing.history import History, RunDetail, RunSummary
from mansard.runtime.tracing.spans import Outcome
from mansard.storage.jobs import Periodic
from mansard.storage.schema import now

router = APIRouter(tags=["runs"])


@router.get("/api/runs")
def list_runs(
    agency: TheAgency,
    caller: Staff,
    agent: Annotated[str | None, Query(max_length=200)] = None,
    outcome: Annotated[list[Outcome] | None, Query(max_length=20, description="Repeat it for any of several")] = None,
    conversation_id: Annotated[str | None, Query(max_length=200, description="Or a chat's or workspace's id")] = None,
    before: Annotated[str | None, Query(max_length=200, description="The id of the last run seen")] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
) -> list[RunSummary]:
    """The latest first. A run is one request to an agent, or one direct call of a tool."""
    return agency.service(History).latest(
        agent=agent, outcomes=outcome, conversation_id=conversation_id, before=before, limit=limit
    )


@router.get("/api/runs/{run_id}")
def get_run(run_id: str, agency: TheAgency, caller: Staff) -> RunDetail:
    """With its steps. An answer names its run in `run_id`."""
    return agency.service(History).get(run_id)


def _expire(agency: Agency) -> None:
    agency.service(History).expire(now())


JOBS = [Periodic("expire_run_steps", timedelta(hours=6), _expire)]
