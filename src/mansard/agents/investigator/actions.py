"""Runs a job at most once: from the workspace, from memory, or after asking and within the budget."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import Any

from langgraph.types import interrupt

from mansard.agents.investigator.asking import approval_text, worded
from mansard.agents.investigator.journal import Journal
from mansard.agents.investigator.ledger import Ledger, OutOfBudgetError
from mansard.agents.investigator.tools import TOOLS
from mansard.domain.agency import Agency
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.editing.service import Edits
from mansard.domain.buildings.forms import form_of
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.rooms import NotOnPlanError
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.records import StoredBuilding, Target
from mansard.domain.workspaces.digest import places_in
from mansard.domain.workspaces.jobs import Job, basis_of, digest_of, result_before
from mansard.domain.workspaces.memory import Memory
from mansard.domain.workspaces.operations import Operation, assign, put
from mansard.domain.workspaces.ranking import rank
from mansard.domain.workspaces.rules import EDIT, ROLLUP, WORDING, rules
from mansard.domain.workspaces.scope import marked_stale
from mansard.domain.workspaces.store import LeaseLostError
from mansard.domain.workspaces.workspace import Approval, Omission, Result, Unchecked, Workspace
from mansard.errors import MansardError, OutageError, UpstreamError
from mansard.runtime.tools import Registry, ToolContext

log = logging.getLogger(__name__)

_PLANS_AT_HAND = 8


@dataclass(frozen=True)
class _Outcome:
    result: CheckResult
    building: StoredBuilding | None
    remembered: bool = False


class _CheckThreads:
    """A check can take a minute. On the event loop's own threads, a few would hold up every request and lease."""

    def __init__(self, agency: Agency) -> None:
        self.pool = ThreadPoolExecutor(2 * agency.settings.investigation_lanes, thread_name_prefix="check")

    def close(self) -> None:
        self.pool.shutdown(cancel_futures=True)


class Actions:
    def __init__(self, context: ToolContext, journal: Journal, ledger: Ledger) -> None:
        self._context = context
        self._journal = journal
        self._ledger = ledger
        self._memory = context.agency.service(Memory)
        self._loaded = lru_cache(_PLANS_AT_HAND)(partial(context.agency.service(Buildings).get, context.caller))

    async def do(self, job: Job) -> Result | Unchecked:
        """It pauses the graph while an approval is open. On a resume it starts again from the top."""
        workspace = self._journal.workspace
        if omitted := next((entry for entry in workspace.unchecked if entry.id == job.key), None):
            return omitted
        try:
            if workspace.result_with(job.key) is None:
                if job.tool in rules().ask_first and not await self._is_approved(job):
                    return await self._omit(job, "refused")
                outcome = await self._outcome(job)
                await self._journal.write(lambda workspace: _recorded(workspace, job, outcome))
        except (LeaseLostError, OutageError):
            raise
        except OutOfBudgetError:
            return await self._omit(job, "budget")
        except NotOnPlanError as error:
            # Each plan's own list would bury the answer, and keep like buildings from sharing a line.
            wanted = worded(error.wanted, workspace.language)
            lacks = WORDING.say(workspace.language, f"not_on_plan.{error.part}", wanted=wanted)
            return await self._omit(job, "not_applicable", lacks)
        except MansardError as error:
            return await self._omit(job, "failed" if isinstance(error, UpstreamError) else "not_applicable", str(error))
        await self._journal.write(lambda workspace: _compared(workspace, job))
        return next(result for result in self._journal.workspace.results if result.key == job.key)

    async def _is_approved(self, job: Job) -> bool:
        """Only the workspace's record of the person's answer counts. A resume carries no value that could."""
        workspace = self._journal.workspace
        approval = workspace.approval(_approval_id(workspace, job))
        if approval is None:
            if workspace.budget.tool_runs >= workspace.budget.max_tool_runs:
                raise OutOfBudgetError
            text = await asyncio.to_thread(approval_text, self._context, workspace, job)
            approval = Approval(id=_approval_id(workspace, job), tool=job.tool, building_id=job.building_id, text=text)
            await self._journal.add(put("approvals", approval))
        if approval.status == "open":
            interrupt(approval.id)
        return approval.status in ("approved", "done")

    async def _outcome(self, job: Job) -> _Outcome:
        workspace = self._journal.workspace
        if job.tool not in rules().ask_first and (remembered := await asyncio.to_thread(self._recall, workspace, job)):
            return remembered
        await self._ledger.charge_tool_run()
        await self._journal.write(lambda workspace: _announced(workspace, job))
        try:
            threads = self._context.agency.service(_CheckThreads).pool
            return await asyncio.wrap_future(
                threads.submit(copy_context().run, self._edit if job.tool == EDIT else self._check, workspace, job)
            )
        except MansardError:
            raise
        except Exception as error:
            log.exception("The tool %s failed", job.tool)
            raise UpstreamError(WORDING.say(workspace.language, "tool_failed")) from error

    def _recall(self, workspace: Workspace, job: Job) -> _Outcome | None:
        earlier = self._memory.recall(job.building_id or "", workspace.language, job.tool)
        result = next((found.result for found in earlier if found.answers(job)), None)
        return _Outcome(result, self._building(result), remembered=True) if result else None

    def _check(self, workspace: Workspace, job: Job) -> _Outcome:
        arguments: dict[str, Any] = {**job.inputs, "language": workspace.language}
        if job.building_id is None:
            return _Outcome(Registry(TOOLS)[job.tool].call(self._context, arguments), None)
        subject = workspace.subject(job.building_id)
        arguments |= {"building_id": subject.id, "branch": subject.branch, "revision": subject.revision}
        result = Registry(TOOLS)[job.tool].call(self._context, arguments)
        self._memory.keep(job, result, workspace.language)
        return _Outcome(result, self._building(result))

    def _edit(self, workspace: Workspace, job: Job) -> _Outcome:
        """The job's key is stored with the revision, so a repeat after a crash finds it and writes nothing."""
        subject = workspace.subject(job.building_id or "")
        target = Target(subject.id, subject.branch, revision=subject.revision)
        edits, key = self._context.agency.service(Edits), f"{workspace.id}:{job.key}"
        result = edits.apply(self._context.caller, target, Edit(**job.inputs), workspace.language, key)
        return _Outcome(result, self._building(result))

    def _building(self, result: CheckResult) -> StoredBuilding:
        return self._loaded(result.building_id, branch=result.branch, revision=result.revision)

    async def _omit(self, job: Job, reason: Omission, detail: str = "") -> Unchecked:
        entry = Unchecked(id=job.key, building_id=job.building_id, tool=job.tool, reason=reason, detail=detail)
        await self._journal.write(lambda workspace: [put("unchecked", entry), *_spent(workspace, job)])
        return entry


def _approval_id(workspace: Workspace, job: Job) -> str:
    """From what is asked and not from the call, so asking again finds the same answer. One yes covers a city."""
    return "approval_" + digest_of(workspace.id, workspace.turn, ROLLUP if job.tool == ROLLUP else job.key)


def _spent(workspace: Workspace, job: Job) -> list[Operation]:
    approval = workspace.approval(_approval_id(workspace, job))
    return [put("approvals", approval, status="done")] if approval and approval.status == "approved" else []


def _announced(workspace: Workspace, job: Job) -> list[Operation]:
    title = form_of(job.tool, workspace.language).title
    return [put("lanes", lane, activity=title) for lane in workspace.lanes if job.building_id in lane.building_ids]


def _recorded(workspace: Workspace, job: Job, outcome: _Outcome) -> list[Operation]:
    building = outcome.building
    result = Result(
        **dict(outcome.result),
        id=f"R{len(workspace.results) + 1}",
        key=job.key,
        places=places_in(building.plan, outcome.result) if building else {},
        remembered=outcome.remembered,
    )
    operations = [put("results", result), *_spent(workspace, job)]
    if building is None or job.tool != EDIT:
        return operations
    subject = workspace.subject(building.id)
    edited = subject.model_copy(
        update={
            "revision": building.revision,
            "branch": result.branch or subject.branch,
            "basis": basis_of(building),
            "basis_before": subject.basis_before or subject.basis,
            "edit_ids": [*subject.edit_ids, result.id],
        }
    )
    notes = marked_stale([note for note in workspace.notes if note.building_id == subject.id], [edited])
    return [*operations, put("buildings", edited), *(put("notes", note) for note in notes)]


def _compared(workspace: Workspace, job: Job) -> list[Operation]:
    """The ranking, and the link to the same check before the what-if."""
    ranking = rank(workspace)
    operations = assign(ranking=ranking) if ranking != workspace.ranking else []
    result = workspace.result_with(job.key)
    if result and job.building_id and job.tool != EDIT:
        before = result_before(workspace, workspace.subject(job.building_id), job.tool)
        if before and before.id != result.before_id:
            operations.append(put("results", result, before_id=before.id))
    return operations
