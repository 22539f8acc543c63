"""Running the building checks, and saving their results as reports."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator
from typing import Any

from fastapi import APIRouter
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field
from sse_starlette import EventSourceResponse, ServerSentEvent
from starlette.concurrency import iterate_in_threadpool

from mansard.agents import registry
from mansard.api.admission import HEAVY
from mansard.api.auth import Guest, TheAgency
from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.buildings.forms import CheckForm, Language, form_of, tool_names
from mansard.domain.buildings.printing.report import printable
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.rollup import Progress, Rollup, RollupInputs
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import Name, RevisionNumber
from mansard.domain.buildings.store.reports import Report, ReportHeading, Reports
from mansard.domain.submissions.locking import require_writable
from mansard.errors import BadInputError, as_event
from mansard.runtime.tools import ToolContext, default_conversation

log = logging.getLogger(__name__)

router = APIRouter(prefix="/api", tags=["buildings"])


class CheckRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    inputs: dict[str, Any] = Field(default_factory=dict, description="As its `input_schema` declares them")
    branch: Name | None = None
    revision: RevisionNumber | None = None
    language: Language = "en"


class RollupRequest(RollupInputs):
    language: Language = "en"


class ReportRequest(CheckRequest):
    tool: str
    building_id: Name | None = Field(None, description="Left out for `city_rollup`")


@router.get("/checks")
def list_checks(caller: Guest, language: Language = "en") -> list[CheckForm]:
    return [form_of(name, language) for name in tool_names()]


@router.post("/buildings/{building_id}/checks/{name}", dependencies=[HEAVY])
def run_check(building_id: str, name: str, request: CheckRequest, agency: TheAgency, caller: Guest) -> CheckResult:
    if form_of(name).kind != "check":
        raise BadInputError("An edit goes to /api/buildings/{id}/edits, and a rollup to /api/rollups")
    where = request.model_dump(include={"branch", "revision", "language"})
    return _call(agency, caller, name, request.inputs | where | {"building_id": building_id})


@router.post(
    "/rollups",
    dependencies=[HEAVY],
    response_class=EventSourceResponse,
    responses={200: {"model": Progress, "description": "The data of a `progress` event"}},
)
def run_rollup(request: RollupRequest, agency: TheAgency, caller: Guest) -> EventSourceResponse:
    """SSE: `start` with the `total`, `progress` after each building, then `result` or `error`.

    It stops when the client leaves.
    """
    rollup = Rollup.of_city(agency, caller, request, request.language)

    async def events() -> AsyncIterator[ServerSentEvent]:
        yield ServerSentEvent(json.dumps({"total": rollup.total}), event="start")
        try:
            async for progress in iterate_in_threadpool(iter(rollup)):
                yield ServerSentEvent(progress.model_dump_json(), event="progress")
            yield ServerSentEvent((await asyncio.to_thread(rollup.result)).model_dump_json(), event="result")
        except Exception as error:
            log.exception("A rollup failed")
            yield ServerSentEvent(json.dumps(as_event(error)), event="error")

    return EventSourceResponse(events())


@router.post("/reports", dependencies=[HEAVY], status_code=201)
def save_report(request: ReportRequest, agency: TheAgency, caller: Guest) -> Report:
    """Run a check or a rollup and keep its result. A report holds what the server measured, never what was sent."""
    require_writable(agency.settings)
    if form_of(request.tool).kind == "rollup":
        building = None
        result = _call(agency, caller, request.tool, request.inputs | {"language": request.language})
    elif request.building_id:
        result = run_check(request.building_id, request.tool, request, agency, caller)
        building = agency.service(Buildings).get(
            caller, result.building_id, branch=result.branch, revision=result.revision
        )
    else:
        raise BadInputError(f"A report of {request.tool} needs a building_id")
    return agency.service(Reports).save(caller, result, building, request.language)


@router.get("/reports")
def list_reports(agency: TheAgency, caller: Guest, building_id: str | None = None) -> list[ReportHeading]:
    """The latest 500 of this key's own, or for staff of everyone's."""
    return agency.service(Reports).list(caller, building_id)


@router.get("/reports/{report_id}")
def get_report(report_id: str, agency: TheAgency, caller: Guest) -> Report:
    """With the building as it was when it was checked."""
    return agency.service(Reports).get(caller, report_id)


@router.get("/reports/{report_id}/print", response_class=HTMLResponse)
def print_report(report_id: str, agency: TheAgency, caller: Guest) -> HTMLResponse:
    """As a self-contained page, with each storey drawn."""
    report = agency.service(Reports).get(caller, report_id)
    return HTMLResponse(printable(report.result, report.building, report.language, report.created_at.date()))


@router.delete("/reports/{report_id}", status_code=204)
def delete_report(report_id: str, agency: TheAgency, caller: Guest) -> None:
    agency.service(Reports).delete(caller, report_id)


def _call(agency: Agency, caller: Caller, name: str, arguments: dict[str, Any]) -> CheckResult:
    result: CheckResult = registry()[name].call(ToolContext(agency, caller, default_conversation(caller)), arguments)
    return result
