"""`agent_turn`: the whole investigator as one tool, for another program's model."""

from collections.abc import Mapping

from pydantic import BaseModel, Field

from mansard.concurrency.threads import run_to_end
from mansard.domain.access import Role
from mansard.domain.buildings.results import Verdict
from mansard.domain.workspaces.closing import ending
from mansard.domain.workspaces.store import Workspaces
from mansard.domain.workspaces.turn import TurnEnd, TurnRequest
from mansard.errors import ForbiddenError
from mansard.runtime.tools import Arguments, Pause, ToolContext, tool


class TurnArguments(TurnRequest, Arguments):
    pass


class Checked(BaseModel):
    tool: str
    building_id: str
    branch: str | None
    verdict: Verdict
    summary: str


class TurnResult(TurnEnd):
    workspace_id: str
    results: list[Checked]
    can_continue: bool
    link: str = Field(description="The workspace in the web app, where the person answers approvals")


def _take(context: ToolContext, request: TurnRequest) -> TurnResult:
    # The turn needs the agent that lists this tool, and LangGraph, which no other tool does.
    from mansard.agents.investigator.turn import run_turn

    workspace = run_to_end(run_turn(context.agency, context.caller, request))
    return TurnResult(
        **dict(ending(workspace)),
        workspace_id=workspace.id,
        results=[Checked.model_validate(result, from_attributes=True) for result in workspace.results],
        can_continue=workspace.can_continue,
        link=_link(context, workspace.id),
    )


def _link(context: ToolContext, workspace_id: str) -> str:
    return f"{context.agency.settings.public_url.rstrip('/')}/#/investigator/{workspace_id}"


def _waits_for(result: TurnResult) -> tuple[str, dict[str, str]]:
    return result.workspace_id, {asked.id: asked.text for asked in result.questions if asked.kind == "approval"}


def _resume(context: ToolContext, workspace_id: str, decisions: Mapping[str, bool]) -> TurnResult:
    return _take(context, TurnRequest(workspace_id=workspace_id, answers={**decisions}))


@tool(role=Role.GUEST, writes=True, pause=Pause(_waits_for, _resume))
def agent_turn(context: ToolContext, arguments: TurnArguments) -> TurnResult:
    """Investigate buildings from one sentence: it picks the checks, runs them on every building and ranks them.

    Pass the `workspace_id` back to answer its input questions, to follow up, or alone to continue. You cannot answer
    an approval: give the person the `link`, and call again with the `workspace_id` once they have answered there."""
    if arguments.workspace_id and arguments.answers:
        workspace = context.agency.service(Workspaces).get(context.caller, arguments.workspace_id)
        if any(workspace.approval(question_id) for question_id in arguments.answers):
            raise ForbiddenError(f"Only the person answers an approval, at {_link(context, workspace.id)}")
    return _take(context, arguments)
