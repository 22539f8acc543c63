"""The lead: it keeps the todo list, sends out the lanes and compares what they found."""

import asyncio
import logging
from collections.abc import Mapping
from typing import Any

from deepagents.middleware.subagents import GENERAL_PURPOSE_SUBAGENT
from langchain.agents.middleware import ToolCallRequest
from langchain_core.messages import ToolCall
from langchain_core.tools import BaseTool
from langgraph.errors import GraphBubbleUp
from pydantic import BaseModel, Field

from mansard.agents.investigator.deep.briefs import lane_brief
from mansard.agents.investigator.deep.lane import case_note, note_id
from mansard.agents.investigator.deep.supervision import (
    Investigation,
    RunTool,
    Supervisor,
    ToolReply,
    described,
    parsed,
    require_sound,
    told,
)
from mansard.agents.investigator.ledger import OutOfBudgetError
from mansard.agents.investigator.vouching import is_todo_founded
from mansard.domain.workspaces import summary
from mansard.domain.workspaces.citing import render
from mansard.domain.workspaces.digest import digest, digest_result
from mansard.domain.workspaces.jobs import current_results, open_jobs, rollup_jobs, waiting_jobs
from mansard.domain.workspaces.memory import Memory, Recollection
from mansard.domain.workspaces.operations import Operation, assign, put
from mansard.domain.workspaces.rules import ROLLUP, WORDING
from mansard.domain.workspaces.store import LeaseLostError
from mansard.domain.workspaces.workspace import Lane, LaneStatus, Note, Todo, Workspace
from mansard.errors import BadInputError, OutageError
from mansard.runtime.failure import RunFailedError
from mansard.runtime.tracing import current_span, span

log = logging.getLogger(__name__)

# deepagents adds a subagent of this name that no supervisor watches, unless one is given. So the lanes' takes it.
LANE_AGENT = GENERAL_PURPOSE_SUBAGENT["name"]
WRITE_TODOS, TASK, COMPARE = "write_todos", "task", "compare_findings"
_OVER: tuple[LaneStatus, ...] = ("done", "stopped", "failed")


class Plan(BaseModel):
    todos: list[Todo] = Field(max_length=30)


class Task(BaseModel):
    lane: str = Field(description="Its id in the brief, such as L1")
    focus: str = Field("", max_length=500, description="What matters most to this person")


class Nothing(BaseModel):
    pass


_TOOLS = [
    described(WRITE_TODOS, "Replace the todo list that the person watches. Call it once in a step at most.", Plan),
    described(TASK, "Send a subagent to check one lane's buildings. Lanes asked for together run side by side.", Task),
    described(COMPARE, "The buildings, best first, with each check's verdict and findings by id.", Nothing),
]
_ROLLUP = described(ROLLUP, "Rank every building of the city that the person named, if they approve.", Nothing)


class LeadSupervisor(Supervisor):
    def offered(self, workspace: Workspace) -> list[BaseTool]:
        return [*_TOOLS, _ROLLUP] if ROLLUP in workspace.enabled else _TOOLS

    async def call(self, turn: Investigation, request: ToolCallRequest, run: RunTool) -> ToolReply | Mapping[str, Any]:
        name = request.tool_call["name"]
        if name == WRITE_TODOS:
            todos = await asyncio.to_thread(_shown_todos, turn, parsed(Plan, request))
            await turn.journal.add(*assign(plan=todos))
            return await run(request)
        if name == TASK:
            return await _send_out(turn, request, run)
        if name == COMPARE:
            return _comparison(turn.workspace)
        if name == ROLLUP and ROLLUP in turn.workspace.enabled:
            async with turn.locks[ROLLUP]:
                outcomes = [await turn.actions.do(job) for job in rollup_jobs(turn.workspace)]
            return {"rollups": [told(turn.workspace, outcome) for outcome in outcomes]}
        raise BadInputError(f"There is no tool {name}. Checks run in lanes: call {TASK}")


def _shown_todos(turn: Investigation, plan: Plan) -> list[Todo]:
    workspace = turn.workspace
    for todo in plan.todos:
        require_sound(workspace, todo.content)
    todos = [todo for todo in plan.todos if not turn.ledger.is_hosted or is_todo_founded(workspace, todo.content)]
    return [Todo(content=render(workspace, todo.content), status=todo.status) for todo in todos]


def _comparison(workspace: Workspace) -> dict[str, Any]:
    """Only the buildings that the message must cover come with their findings."""
    found = digest(workspace)
    in_full = {building.id for building in summary.described(found)}
    for check in (check for one in found.buildings if one.id not in in_full for check in one.checks):
        check.findings = []
    return found.model_dump(exclude_none=True)


async def _send_out(turn: Investigation, request: ToolCallRequest, run: RunTool) -> Mapping[str, Any]:
    task = parsed(Task, request)
    if turn.workspace.lane(task.lane) is None:
        raise BadInputError(f"The lanes are {', '.join(lane.id for lane in turn.workspace.lanes) or 'none'}")
    async with turn.locks[task.lane], turn.free_lanes:
        lane = _lane(turn.workspace, task.lane)
        if lane.status not in _OVER:
            with span("agent", "lane", task.focus) as traced:
                if error := await _run_lane(turn, lane, task.focus, request, run):
                    traced.fail(error)
            await turn.journal.write(lambda workspace: _ended(workspace, task.lane, error))
    return {"lane": task.lane, "status": _lane(turn.workspace, task.lane).status}


async def _run_lane(
    turn: Investigation, lane: Lane, focus: str, request: ToolCallRequest, run: RunTool
) -> Exception | None:
    """What stopped the lane, if anything. It stops no other."""
    if lane.status == "queued" and turn.ledger.is_spent:
        return OutOfBudgetError()
    try:
        memory = await asyncio.to_thread(_recall, turn, lane)
        await turn.journal.write(lambda workspace: _started(workspace, lane, memory))
        brief = lane_brief(turn.workspace, lane, focus, memory).model_dump_json()
        arguments = {"description": brief, "subagent_type": LANE_AGENT}
        await run(request.override(tool_call=ToolCall(**{**request.tool_call, "args": arguments})))
    except GraphBubbleUp:
        current_span().outcome = "asked"
        await turn.journal.add(put("lanes", lane, status="waiting", activity=None))
        raise
    except (LeaseLostError, OutageError):
        raise
    except RunFailedError as failure:
        return failure
    except Exception as error:
        log.exception("The lane for %s failed", lane.building_ids)
        return error
    return None


def _recall(turn: Investigation, lane: Lane) -> dict[str, list[Recollection]]:
    memory = turn.context.agency.service(Memory)
    return {building_id: memory.recall(building_id, turn.workspace.language) for building_id in lane.building_ids}


def _started(workspace: Workspace, lane: Lane, memory: dict[str, list[Recollection]]) -> list[Operation]:
    """With a note for each thing remembered that this workspace has not found for itself."""
    own = {(result.building_id, result.tool, result.revision) for result in workspace.results}
    notes = [
        Note(
            id=f"memory:{result.tool}:{building_id}",
            building_id=building_id,
            source="memory",
            text=f"{result.title}: {result.summary}".strip(),
            revision=result.revision,
            stale=result.revision != workspace.subject(building_id).revision,
        )
        for building_id, recalled in memory.items()
        for result in (earlier.result for earlier in recalled)
        if (building_id, result.tool, result.revision) not in own
    ]
    return [
        put("lanes", lane, status="running"),
        *(put("notes", note) for note in notes if note not in workspace.notes),
    ]


def _ended(workspace: Workspace, lane_id: str, error: Exception | None) -> list[Operation]:
    """Code writes the notes that the subagent did not. A lane whose jobs are all done has not failed."""
    lane = _lane(workspace, lane_id)
    unpaid = {entry.id for entry in workspace.unchecked if entry.reason == "budget"}
    is_short = any(job.key in unpaid for job in open_jobs(workspace) if job.building_id in lane.building_ids)
    is_unfinished = bool(waiting_jobs(workspace, lane.building_ids))
    status: LaneStatus = "done"
    detail = None
    if is_short or (is_unfinished and isinstance(error, OutOfBudgetError)):
        status = "stopped"
    elif is_unfinished and error:
        status = "failed"
        detail = (
            error.for_people if isinstance(error, RunFailedError) else WORDING.say(workspace.language, "tool_failed")
        )
    notes = []
    for subject in map(workspace.subject, lane.building_ids):
        checks = [digest_result(result) for result in current_results(workspace, subject)]
        if checks and all(note.id != note_id(workspace, subject) for note in workspace.notes):
            notes.append(put("notes", case_note(workspace, subject, summary.note_draft(checks))))
    return [*notes, put("lanes", lane, status=status, activity=None, error=detail)]


def _lane(workspace: Workspace, lane_id: str) -> Lane:
    return next(lane for lane in workspace.lanes if lane.id == lane_id)
