"""How a turn ends. Whatever a model wrote, code says what was not checked."""

from collections import defaultdict
from typing import Literal

from mansard.domain.buildings.forms import form_of
from mansard.domain.workspaces.citing import cited, render
from mansard.domain.workspaces.jobs import Job, open_jobs
from mansard.domain.workspaces.operations import Operation, assign, put
from mansard.domain.workspaces.ranking import rank
from mansard.domain.workspaces.rules import WORDING
from mansard.domain.workspaces.turn import TurnEnd
from mansard.domain.workspaces.workspace import Message, Omission, Question, Status, Todo, Unchecked, Workspace

_WORTH_ANOTHER_TURN: set[Omission] = {"budget", "failed", "left_out"}
_MOST_NAMED = 12


def reply(workspace: Workspace, status: Status, text: str, questions: list[Question] | None = None) -> list[Operation]:
    message = Message(id=f"M{len(workspace.messages) + 1}", role="investigator", text=text)
    return [put("messages", message), *assign(questions=questions or [], status=status)]


def pause(workspace: Workspace) -> list[Operation]:
    questions = approval_questions(workspace)
    text = WORDING.say(workspace.language, "asks.approval" if len(questions) == 1 else "asks.approvals")
    return reply(workspace, "questions", text, questions)


def approval_questions(workspace: Workspace) -> list[Question]:
    return [
        Question(id=asked.id, kind="approval", text=asked.text, tool=asked.tool, building_id=asked.building_id)
        for asked in workspace.approvals
        if asked.status == "open"
    ]


def close(
    workspace: Workspace, draft: str, written_by: Literal["model", "code"], cause: Omission, problem: str = ""
) -> list[Operation]:
    """`cause` is why a job is missing when nothing else is on record. `problem` is what went wrong with the model."""
    unchecked = _unchecked(workspace, cause)
    can_continue = any(entry.reason in _WORTH_ANOTHER_TURN for entry in unchecked)
    remarks = [*_omissions(workspace, unchecked), *workspace.cannot]
    if problem:
        remarks.append(WORDING.say(workspace.language, "problem", problem=problem))
    if can_continue:
        remarks.append(WORDING.say(workspace.language, "continue"))
    text = "\n\n".join(filter(None, [render(workspace, draft), "\n".join(remarks)]))
    message = Message(
        id=f"M{len(workspace.messages) + 1}",
        role="investigator",
        text=text or WORDING.say(workspace.language, "nothing_found"),
        cites=[name for name in cited(draft) if name.startswith("R")],
        written_by=written_by,
    )
    unfinished = [lane for lane in workspace.lanes if lane.status not in ("done", "failed", "stopped")]
    return [
        *(put("lanes", lane, status="stopped", activity=None) for lane in unfinished),
        *withdraw_approvals(workspace),
        *assign(plan=[_settled(todo, can_continue) for todo in workspace.plan], ranking=rank(workspace)),
        *assign(unchecked=unchecked, can_continue=can_continue, questions=[]),
        put("messages", message),
        *assign(status="done"),
    ]


def withdraw_approvals(workspace: Workspace) -> list[Operation]:
    """A yes does not outlive its turn."""
    unspent = [asked for asked in workspace.approvals if asked.status in ("open", "approved")]
    return [put("approvals", asked, status="refused") for asked in unspent]


def ending(workspace: Workspace) -> TurnEnd:
    said = (message.text for message in reversed(workspace.messages) if message.role == "investigator")
    status = "done" if workspace.status == "running" else workspace.status
    return TurnEnd(status=status, questions=workspace.questions, message=next(said, ""))


def _settled(todo: Todo, work_is_left: bool) -> Todo:
    if todo.status != "in_progress":
        return todo
    return Todo(content=todo.content, status="pending" if work_is_left else "completed")


def _unchecked(workspace: Workspace, cause: Omission) -> list[Unchecked]:
    known = {entry.id: entry for entry in workspace.unchecked}

    def explain(job: Job) -> Unchecked:
        lane = next((lane for lane in workspace.lanes if job.building_id in lane.building_ids), None)
        error = (lane.error if lane else None) or ""
        reason: Omission = "failed" if error else "budget" if lane and lane.status == "stopped" else cause
        return Unchecked(id=job.key, building_id=job.building_id, tool=job.tool, reason=reason, detail=error)

    return [known.get(job.key) or explain(job) for job in open_jobs(workspace)]


def _omissions(workspace: Workspace, unchecked: list[Unchecked]) -> list[str]:
    """One line for the buildings that lack the same checks for the same reason."""
    language = workspace.language
    lacking: dict[tuple[Omission, str, str | None], list[str]] = defaultdict(list)
    for entry in unchecked:
        lacking[entry.reason, entry.detail, entry.building_id].append(form_of(entry.tool, language).title)
    alike: dict[tuple[Omission, str, str], list[str]] = defaultdict(list)
    for (reason, detail, building_id), titles in lacking.items():
        names = alike[reason, detail, WORDING.join(language, dict.fromkeys(titles))]
        names += [workspace.subject(building_id).name] if building_id else []
    lines = []
    for (reason, detail, checks), names in alike.items():
        if len(names) > _MOST_NAMED:
            names[_MOST_NAMED:] = [WORDING.say(language, "unchecked.more", count=len(names) - _MOST_NAMED)]
        what = WORDING.say(language, "unchecked.of", checks=checks, names=WORDING.join(language, names))
        lines.append(
            WORDING.say(language, f"unchecked.{reason}", what=what if names else checks, detail=detail).strip()
        )
    return lines
