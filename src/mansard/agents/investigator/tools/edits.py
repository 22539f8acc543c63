"""`plan_edit`, which acts only on a person's approval of that very edit."""

from pydantic import Field

from mansard.agents.investigator.tools.arguments import OnBuilding
from mansard.domain.access import Role
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.editing.service import DESCRIPTION, Edits, fingerprint
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.store.approvals import Approvals, EditApproval
from mansard.domain.buildings.store.records import Name, RevisionNumber, Target
from mansard.errors import ForbiddenError
from mansard.runtime.tools import Approval, ToolContext, tool


class EditOfBuilding(Edit, OnBuilding):
    branch: Name | None = Field(None, description="The what-if to go on in; left out, a new one begins")
    revision: RevisionNumber | None = Field(
        None, description="If given, the edit is refused once the plan has moved on"
    )
    as_built: bool = Field(False, description="Change the plan itself. Only staff may, where other people see it")

    @property
    def target(self) -> Target:
        return Target(self.building_id, self.branch, self.as_built, self.revision)


def _describe(context: ToolContext, arguments: EditOfBuilding) -> str:
    return context.agency.service(Edits).describe(context.caller, arguments.target, arguments, arguments.language)


def _request(context: ToolContext, arguments: EditOfBuilding) -> EditApproval:
    """The question names the revision, so a yes lapses when the plan changes."""
    question = _describe(context, arguments)
    asked = fingerprint(arguments.target, arguments, question)
    return context.agency.service(Approvals).ask(context.caller, arguments.building_id, asked, question)


def _grant(context: ToolContext, arguments: EditOfBuilding) -> None:
    context.agency.service(Approvals).answer(context.caller, _request(context, arguments).id, True)


def _link(context: ToolContext, arguments: EditOfBuilding) -> str:
    return f"{context.agency.settings.public_url.rstrip('/')}/#/approvals/{_request(context, arguments).id}"


@tool(role=Role.GUEST, writes=True, approval=Approval(_describe, _grant, _link), description=DESCRIPTION)
def plan_edit(context: ToolContext, arguments: EditOfBuilding) -> CheckResult:
    request = _request(context, arguments)
    if request.status != "approved":
        raise ForbiddenError(
            f"Nothing was changed. A person must approve this edit at {_link(context, arguments)} "
            "and then the same call makes it"
        )
    edits = context.agency.service(Edits)
    return edits.apply(context.caller, arguments.target, arguments, arguments.language, key=request.id)
