"""A person's yes or no. The first answer to an approval stands."""

from collections.abc import Mapping

from sqlalchemy import Connection

from mansard.domain import audit
from mansard.domain.access import Caller
from mansard.domain.workspaces.operations import Operation, assign, put
from mansard.domain.workspaces.workspace import Answer, Workspace
from mansard.errors import BadInputError, ConflictError


def split_answers(workspace: Workspace, answers: Mapping[str, Answer]) -> tuple[dict[str, bool], dict[str, Answer]]:
    """Those to approvals, and those to other questions."""
    decisions = {}
    for question_id, answer in answers.items():
        if workspace.approval(question_id):
            if not isinstance(answer, bool):
                raise BadInputError("An approval is answered true or false")
            decisions[question_id] = answer
    return decisions, {name: answer for name, answer in answers.items() if name not in decisions}


def decide(workspace: Workspace, decisions: Mapping[str, bool]) -> list[Operation]:
    """The same answer again changes nothing, so a client may safely repeat a request."""
    operations = []
    for approval in workspace.approvals:
        if (agrees := decisions.get(approval.id)) is None:
            continue
        if approval.status == "open":
            operations.append(put("approvals", approval, status="approved" if agrees else "refused"))
        elif agrees == (approval.status == "refused"):
            was = "refused or withdrawn. Ask for it in a new message" if agrees else "approved"
            raise ConflictError(f"This step was already {was}")
    still_open = [question for question in workspace.questions if question.id not in decisions]
    return [*operations, *assign(questions=still_open, status="running")] if operations else []


def log_decisions(caller: Caller, before: Workspace, decisions: Mapping[str, bool], connection: Connection) -> None:
    """The entry names the building and the tool. What the person asked stays in their workspace."""
    decided = [approval for approval in before.approvals if approval.status == "open" and approval.id in decisions]
    for approval in decided:
        action: audit.Action = "step_approved" if decisions[approval.id] else "step_refused"
        audit.log(connection, caller, action, approval.building_id or "several buildings", approval.tool)
