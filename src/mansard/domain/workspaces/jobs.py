"""What a workspace asks for. A job's key finds its result, so nothing that is done is done again."""

import hashlib
import json
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from mansard.domain.buildings.check import check_names
from mansard.domain.buildings.store.records import StoredBuilding
from mansard.domain.workspaces.rules import EDIT, ROLLUP
from mansard.domain.workspaces.workspace import Result, Subject, Workspace


@dataclass(frozen=True)
class Job:
    key: str
    tool: str
    building_id: str | None
    inputs: Mapping[str, Any]


def digest_of(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:20]


def basis_of(building: StoredBuilding) -> str:
    return digest_of(building.model_dump(include={"id", "name", "revision", "country", "record", "panoramas"}))


def check_tools(workspace: Workspace) -> list[str]:
    return [tool for tool in workspace.enabled if tool not in (EDIT, ROLLUP)]


def check_job(workspace: Workspace, subject: Subject, tool: str, basis: str | None = None) -> Job:
    inputs = workspace.enabled[tool].inputs
    return Job(digest_of(tool, basis or subject.basis, inputs, workspace.language), tool, subject.id, inputs)


def edit_job(workspace: Workspace, subject: Subject, edit: Mapping[str, Any]) -> Job:
    return Job(digest_of(EDIT, subject.id, edit, workspace.what_if), EDIT, subject.id, edit)


def rollup_jobs(workspace: Workspace) -> list[Job]:
    """One for each enabled check."""
    if ROLLUP not in workspace.enabled:
        return []
    given = workspace.enabled[ROLLUP].inputs
    checks = [tool for tool in workspace.enabled if tool in check_names()]
    each = [given | {"check": tool, "inputs": workspace.enabled[tool].inputs} for tool in checks] or [given]
    return [Job(digest_of(ROLLUP, inputs, workspace.language, workspace.need), ROLLUP, None, inputs) for inputs in each]


def jobs_of(workspace: Workspace, subject: Subject) -> list[Job]:
    edits = workspace.edits if EDIT in workspace.enabled and subject.id in workspace.edit_in else []
    return [
        *(check_job(workspace, subject, tool) for tool in check_tools(workspace)),
        *(edit_job(workspace, subject, edit) for edit in edits),
    ]


def open_jobs(workspace: Workspace) -> list[Job]:
    """Those without a result."""
    jobs = [job for building_id in workspace.focus for job in jobs_of(workspace, workspace.subject(building_id))]
    done = {result.key for result in workspace.results}
    return [job for job in [*jobs, *rollup_jobs(workspace)] if job.key not in done]


def waiting_jobs(workspace: Workspace, building_ids: Collection[str | None]) -> list[Job]:
    """Those with neither a result nor a reason why there is none."""
    settled = {entry.id for entry in workspace.unchecked}
    return [job for job in open_jobs(workspace) if job.building_id in building_ids and job.key not in settled]


def current_results(workspace: Workspace, subject: Subject) -> list[Result]:
    found = (workspace.result_with(check_job(workspace, subject, tool).key) for tool in check_tools(workspace))
    return [result for result in found if result]


def result_before(workspace: Workspace, subject: Subject, tool: str) -> Result | None:
    """The same check before the latest what-if."""
    if subject.basis_before in (None, subject.basis):
        return None
    return workspace.result_with(check_job(workspace, subject, tool, subject.basis_before).key)
