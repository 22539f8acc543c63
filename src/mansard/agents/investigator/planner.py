"""The built-in planner, as the lead and as a lane. It reads the briefs and digests that a hosted model would."""

from mansard.agents.investigator.deep.briefs import Assignment, LaneBrief, LeadBrief, read_brief
from mansard.domain.agency import Agency
from mansard.domain.workspaces.digest import CheckDigest, Digest
from mansard.domain.workspaces.rules import EDIT, ROLLUP, WORDING, rules
from mansard.domain.workspaces.summary import closing_draft, note_draft
from mansard.runtime.planner import Answered, Call, Planner, Transcript


class InvestigatorPlanner(Planner):
    def decide(self, transcript: Transcript) -> str | list[Call]:
        brief = read_brief(transcript.message)
        return _lead(brief, transcript) if isinstance(brief, LeadBrief) else _lane(brief, transcript)


def make_planner(agency: Agency) -> InvestigatorPlanner:
    return InvestigatorPlanner()


def _lead(brief: LeadBrief, transcript: Transcript) -> str | list[Call]:
    if compared := transcript.results("compare_findings"):
        return closing_draft(Digest(**compared[-1].result))
    work = [Call("task", {"lane": lane}) for lane in brief.lanes] + ([Call(ROLLUP)] if brief.city_rollup else [])
    if work and not transcript.answered:
        return [_todos(brief, checked=False), *work]
    return [_todos(brief, checked=True), Call("compare_findings")]


def _todos(brief: LeadBrief, checked: bool) -> Call:
    language, checks = brief.language, WORDING.join(brief.language, brief.checks.values())
    work = {"check": bool(brief.lanes and checks), "edit": brief.what_if, "rollup": brief.city_rollup}
    statuses = {step: "completed" if checked else "in_progress" for step, is_wanted in work.items() if is_wanted}
    statuses |= dict.fromkeys(("compare", "answer"), "in_progress" if checked else "pending")
    todos = [
        {"content": WORDING.say(language, f"todos.{step}", checks=checks), "status": status}
        for step, status in statuses.items()
    ]
    return Call("write_todos", {"todos": todos})


def _lane(brief: LaneBrief, transcript: Transcript) -> str | list[Call]:
    calls = []
    for assignment in brief.buildings:
        steps = [step for step in transcript.answered if step.arguments.get("building") == assignment.building]
        calls += _next_on(assignment, brief.checks, steps)
    return calls or "Done."


def _next_on(assignment: Assignment, tools: list[str], steps: list[Answered]) -> list[Call]:
    """The checks, the edits, the checks again if the plan changed, and the note."""
    where = {"building": assignment.building}
    checks = [Call(tool, where) for tool in tools]
    edits = [Call(EDIT, where | edit) for edit in assignment.edits]
    if not steps:
        # An edit waits for its yes, and so comes after the checks, unless one of them waits too.
        return checks + edits if rules().ask_first.isdisjoint(tools) else checks
    if edits and not any(step.tool == EDIT for step in steps):
        return edits
    changed_at = max((at for at, step in enumerate(steps) if step.tool == EDIT and "id" in step.result), default=-1)
    since = [step for step in steps[changed_at + 1 :] if step.tool != EDIT]
    if checks and not since:
        return checks
    found = [CheckDigest(**step.result) for step in since if "id" in step.result]
    is_noted = any(step.tool == "write_note" for step in steps)
    return [Call("write_note", where | {"text": note_draft(found)})] if found and not is_noted else []
