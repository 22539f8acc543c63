"""What a model may know of results: ids, verdicts and kinds. Every field is from a fixed list, or a name."""

from pydantic import BaseModel, Field

from mansard.domain.buildings.plan import Plan
from mansard.domain.buildings.results import CheckResult, Reliability, Verdict, worst_first
from mansard.domain.workspaces.jobs import check_tools, current_results, result_before, rollup_jobs
from mansard.domain.workspaces.ranking import rank
from mansard.domain.workspaces.rules import EDIT, ROLLUP
from mansard.domain.workspaces.workspace import Result, Standing, Workspace

_MOST_FINDINGS = 5
_MOST_IN_A_CITY = 10


class FindingDigest(BaseModel):
    id: str
    kind: str
    verdict: Verdict
    reliability: Reliability
    at: str | None = None


class Before(BaseModel):
    id: str
    verdict: Verdict
    same: bool = Field(description="Whether the what-if left every finding as it was")


class CheckDigest(BaseModel):
    id: str
    tool: str
    title: str
    verdict: Verdict
    low_reliability: bool = False
    findings: list[FindingDigest] = Field([], description="The worst first")
    before: Before | None = None

    @property
    def doubtful(self) -> bool:
        return self.verdict == "unknown" or self.low_reliability

    @property
    def reason(self) -> str:
        """The id that says best why the verdict is what it is."""
        deciding = (finding.id for finding in self.findings if finding.verdict == self.verdict)
        return self.id if self.verdict == "pass" else next(deciding, self.id)


class BuildingDigest(BaseModel):
    id: str
    name: str
    rank: int
    verdict: Verdict
    checks: list[CheckDigest]
    complete: bool = True
    edits: list[str] = Field([], description="The results of the what-if's edits")


class Digest(BaseModel):
    language: str
    buildings: list[BuildingDigest] = Field(description="Best first")
    some_unchecked: bool = Field(False, description="Further buildings have no result")
    what_if: bool = False
    rollups: list[CheckDigest] = []

    @property
    def changed(self) -> list[BuildingDigest]:
        return [building for building in self.buildings if building.edits and self.what_if]


def digest(workspace: Workspace) -> Digest:
    rollups = [workspace.result_with(job.key) for job in rollup_jobs(workspace)]
    buildings = [_building(workspace, standing) for standing in rank(workspace)]
    return Digest(
        language=workspace.language,
        buildings=buildings,
        some_unchecked=len(buildings) < len(workspace.focus),
        what_if=EDIT in workspace.enabled,
        rollups=[digest_result(rollup) for rollup in rollups if rollup],
    )


def digest_result(result: Result, before: Result | None = None) -> CheckDigest:
    findings = [
        FindingDigest(
            id=f"{result.id}.{number}",
            kind=finding.code,
            verdict=finding.verdict,
            reliability=finding.reliability,
            at=result.places.get(finding.subject_id or ""),
        )
        for number, finding in enumerate(result.findings, start=1)
    ]
    if result.tool == ROLLUP:
        findings = findings[:_MOST_IN_A_CITY]
    else:
        findings = sorted(findings, key=lambda finding: worst_first(finding.verdict))[:_MOST_FINDINGS]
    return CheckDigest(
        id=result.id,
        tool=result.tool,
        title=result.title,
        verdict=result.verdict,
        low_reliability=has_low_reliability(result),
        findings=findings,
        before=Before(id=before.id, verdict=before.verdict, same=_said(before) == _said(result)) if before else None,
    )


def has_low_reliability(result: CheckResult) -> bool:
    """Whether the verdict rests on nothing better."""
    deciding = {finding.reliability for finding in result.findings if finding.verdict == result.verdict}
    return deciding == {"low"} and result.verdict != "unknown"


def places_in(plan: Plan, result: CheckResult) -> dict[str, str]:
    """By kind and not by name, since a room's name is a stranger's text and often holds its area."""
    kinds = {room.id: room.kind.value for room in plan.rooms}
    doors = {door.id: "door: " + " to ".join(kinds.get(room, "outside") for room in door.joins) for door in plan.doors}
    subjects = {finding.subject_id for finding in result.findings}
    return {part: place for part, place in (kinds | doors).items() if part in subjects}


def _building(workspace: Workspace, standing: Standing) -> BuildingDigest:
    subject = workspace.subject(standing.building_id)
    results = sorted(current_results(workspace, subject), key=lambda result: worst_first(result.verdict))
    return BuildingDigest(
        id=workspace.handle(subject.id),
        name=subject.name,
        rank=standing.rank,
        verdict=standing.verdict,
        checks=[digest_result(result, result_before(workspace, subject, result.tool)) for result in results],
        complete=len(results) == len(check_tools(workspace)),
        edits=subject.edit_ids,
    )


def _said(result: Result) -> list[str]:
    return [result.summary, *(finding.text for finding in result.findings)]
