"""A small registry with one tool of each kind, for testing the adapters."""

from pydantic import BaseModel

from mansard.domain.access import Role
from mansard.errors import ConflictError
from mansard.runtime.tools import Approval, Arguments, Registry, ToolContext, tool


class Notebook:
    def __init__(self, agency):
        self.draft = "first draft"
        self.approved = None
        self.published = []


class Note(Arguments):
    text: str = ""


class Seen(BaseModel):
    text: str
    conversation: str


@tool(role=Role.VISITOR)
def echo(context: ToolContext, arguments: Note) -> Seen:
    """Say it back."""
    if arguments.text == "crash":
        raise RuntimeError("an inner secret")
    return Seen(text=arguments.text, conversation=context.conversation_id)


@tool(role=Role.VISITOR, writes=True, always_on_mcp=True)
def leave_note(context: ToolContext, arguments: Note) -> Seen:
    """Leave a note."""
    return echo.function(context, arguments)


def _grant(context, arguments):
    notebook = context.agency.service(Notebook)
    notebook.approved = notebook.draft


_APPROVAL = Approval(
    describe=lambda context, arguments: f"Publish {context.agency.service(Notebook).draft}?",
    grant=_grant,
    link=lambda context, arguments: f"{context.agency.settings.public_url}/#approve",
)


@tool(role=Role.BROKER, writes=True, approval=_APPROVAL)
def publish(context: ToolContext, arguments: Note) -> Seen:
    """Publish the draft."""
    notebook = context.agency.service(Notebook)
    if notebook.approved != notebook.draft:
        raise ConflictError("The draft is not approved")
    notebook.published.append(notebook.draft)
    return echo.function(context, arguments)


REGISTRY = Registry([echo, leave_note, publish])
