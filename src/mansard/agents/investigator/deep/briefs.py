"""What the lead and each lane are told. A brief is JSON, so that the built-in planner reads what a model reads."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, TypeAdapter

from mansard.domain.buildings.results import Verdict
from mansard.domain.workspaces.jobs import check_tools, waiting_jobs
from mansard.domain.workspaces.memory import Recollection
from mansard.domain.workspaces.rules import EDIT
from mansard.domain.workspaces.workspace import Lane, Subject, Workspace


class LeadBrief(BaseModel):
    role: Literal["lead"] = "lead"
    language: str
    need: str
    follow_up: str | None
    persona: str | None
    checks: dict[str, str] = Field(description="Their titles, by tool")
    what_if: bool
    city_rollup: bool
    lanes: dict[str, str] = Field(description="The titles of those with work to do, by id")


class Remembered(BaseModel):
    tool: str
    verdict: Verdict
    kinds: list[str]
    stale: bool


class Assignment(BaseModel):
    building: str
    name: str
    edits: list[dict[str, Any]] = Field(description="As the person asked for them")
    remembered: list[Remembered]


class LaneBrief(BaseModel):
    role: Literal["lane"] = "lane"
    lane: str
    language: str
    need: str
    focus: str
    checks: list[str]
    buildings: list[Assignment]


_EITHER: TypeAdapter[LeadBrief | LaneBrief] = TypeAdapter(Annotated[LeadBrief | LaneBrief, Field(discriminator="role")])


def read_brief(text: str) -> LeadBrief | LaneBrief:
    return _EITHER.validate_json(text)


def lead_brief(workspace: Workspace) -> LeadBrief:
    """Only the person's own messages are passed on: the investigator's hold figures."""
    last = next((message.text for message in reversed(workspace.messages) if message.role == "person"), None)
    return LeadBrief(
        language=workspace.language,
        need=workspace.need,
        follow_up=last if last != workspace.need else None,
        persona=workspace.persona,
        checks={tool: workspace.enabled[tool].title for tool in check_tools(workspace)},
        what_if=EDIT in workspace.enabled,
        city_rollup=bool(waiting_jobs(workspace, [None])),
        lanes={lane.id: lane.title for lane in workspace.lanes if lane.status != "done"},
    )


def lane_brief(workspace: Workspace, lane: Lane, focus: str, memory: dict[str, list[Recollection]]) -> LaneBrief:
    waiting = waiting_jobs(workspace, lane.building_ids)
    subjects = [workspace.subject(one) for one in lane.building_ids if any(job.building_id == one for job in waiting)]
    return LaneBrief(
        lane=lane.id,
        language=workspace.language,
        need=workspace.need,
        focus=focus,
        checks=check_tools(workspace),
        buildings=[
            Assignment(
                building=workspace.handle(subject.id),
                name=subject.name,
                edits=[dict(job.inputs) for job in waiting if job.tool == EDIT and job.building_id == subject.id],
                remembered=[_remembered(subject, earlier) for earlier in memory[subject.id]],
            )
            for subject in subjects
        ],
    )


def _remembered(subject: Subject, earlier: Recollection) -> Remembered:
    result = earlier.result
    kinds = dict.fromkeys(finding.code for finding in result.findings if finding.verdict != "pass")
    return Remembered(
        tool=result.tool, verdict=result.verdict, kinds=[*kinds], stale=result.revision != subject.revision
    )
