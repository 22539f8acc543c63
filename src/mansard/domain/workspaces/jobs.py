"""What a workspace asks for. A job's key finds its result, so nothing that is done is done again."""

import hashlib
import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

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


def rollup_job(workspace: Workspace) -> Job:
    """A city changes from day to day, so each new message may ask again."""
    inputs, asked = workspace.enabled[ROLLUP].inputs, sum(said.role == "person" for said in workspace.messages)
    return Job(digest_of(ROLLUP, inputs, workspace.language, asked), ROLLUP, None, inputs)


def jobs_of(workspace: Workspace, subject: Subject) -> list[Job]:
    edits = workspace.edits if EDIT in workspace.enabled else []
    return [
        *(check_job(workspace, subject, tool) for tool in check_tools(workspace)),
        *(edit_job(workspace, subject, edit) for edit in edits),
    ]


def open_jobs(workspace: Workspace) -> list[Job]:
    """Those without a result."""
    jobs = [job for building_id in workspace.focus for job in jobs_of(workspace, workspace.subject(building_id))]
    if ROLLUP in workspace.enabled:
        jobs.append(rollup_job(workspace))
    done = {result.key for result in workspace.results}
    return [job for job in jobs if job.key not in done]


def current_results(workspace: Workspace, subject: Subject) -> list[Result]:
    found = (workspace.result_with(check_job(workspace, subject, tool).key) for tool in check_tools(workspace))
    return [result for result in found if result]


def result_before(workspace: Workspace, subject: Subject, tool: str) -> Result | None:
    """The same check before the latest what-if."""
    if subject.basis_before in (None, subject.basis):
        return None
    return workspace.result_with(check_job(workspace, subject, tool, subject.basis_before).key)
