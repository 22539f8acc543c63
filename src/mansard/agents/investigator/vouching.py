"""A hosted model's reasons, todos and notes are shown ungraded, so they stand only where nothing in them is new."""

from mansard.domain.needs import ChosenTool, Route
from mansard.domain.workspaces.citing import cited, render
from mansard.domain.workspaces.rules import WORDING
from mansard.domain.workspaces.workspace import Workspace
from mansard.language.glossary.support import Sources


def reworded(chosen: Route, local: Route, language: str) -> Route:
    """The model's choices in code's words. A reason of its own would read as a finding before any check has run."""
    if chosen.cannot and not chosen.tools and local.tools:
        return local  # The person would be told that what can be checked cannot.
    reasons = {tool.id: tool.reason for tool in local.tools}
    tools = [ChosenTool(id=tool, reason=reasons.get(tool, WORDING.say(language, "chosen"))) for tool in chosen.tool_ids]
    cannot = local.cannot or [WORDING.say(language, "cannot_all")]
    return Route(persona=chosen.persona, tools=tools, cannot=cannot if chosen.cannot else [])


def is_todo_founded(workspace: Workspace, draft: str) -> bool:
    return Sources([*_setting(workspace), *WORDING.texts("todos")]).cover(render(workspace, draft))


def is_note_founded(workspace: Workspace, building_id: str, draft: str) -> bool:
    results = [result for result in workspace.results if result.building_id == building_id]
    found = [text for one in results for text in (one.title, one.summary, *(each.text for each in one.findings))]
    sources = Sources([*_setting(workspace), *found, *WORDING.texts("closing", "verdicts", "low_reliability")])
    cites_a_result = any(name.startswith("R") for name in cited(draft))
    return cites_a_result and sources.cover(render(workspace, draft))


def _setting(workspace: Workspace) -> list[str]:
    return [
        *(message.text for message in workspace.messages if message.role == "person"),
        *(tool.title for tool in workspace.tools),
        *(subject.name for subject in workspace.buildings),
        *(f"{lane.id} {lane.title}" for lane in workspace.lanes),
        *WORDING.texts("in_what_if"),
    ]
