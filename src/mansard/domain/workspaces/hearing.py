"""What a person's message, switches and answers make of a workspace. Nothing here is stored or run."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

from mansard.domain import needs
from mansard.domain.buildings.forms import Language, form_of, tool_names
from mansard.domain.needs import InputQuestion, Route, Said
from mansard.domain.workspaces.rules import EDIT, ROLLUP, WORDING, rules
from mansard.domain.workspaces.workspace import Answer, ChosenTool, Question, Subject, Workspace
from mansard.errors import BadInputError
from mansard.language.length import find_lengths
from mansard.language.text import words

_LONGEST_TITLE = 120


def only_goes_on(message: str) -> bool:
    """Such as "continue" or "ja, bitte"."""
    return _is_made_of(message, rules().go_on)


def asks_for_the_answer(workspace: Workspace, message: str) -> bool:
    """Such as "why?" or "which one is best?", which the findings at hand answer."""
    around = rules().around_recap
    is_recap = _is_made_of(message, [*rules().recap, *around]) and not _is_made_of(message, around)
    return is_recap and workspace.status == "done" and bool(workspace.ranking)


def hear(
    workspace: Workspace, message: str, route: Route, language: Language, names_buildings: bool
) -> Workspace | None:
    """A what-if, a new need, or more about the current one. None if no tool can do anything with the message."""
    is_waiting = workspace.asks_for_inputs or (workspace.status == "needs_scope" and bool(workspace.enabled))
    if changes := needs.read_change(message):
        edits = [edit.model_dump(mode="json", exclude_none=True) for edit in changes]
        return _what_if(workspace.model_copy(update={"language": language}), message, route, edits)
    if workspace.enabled and _is_only_a_size(message):
        route = Route(tools=[])
    if route.tools and not (is_waiting and set(route.tool_ids) <= workspace.enabled.keys()):
        return _new_need(workspace.model_copy(update={"language": language}), message, route)
    if not workspace.enabled:
        return None
    if asks_for_the_answer(workspace, message):
        return workspace.model_copy(update={"cannot": []})
    refined = _refined(workspace, message)
    if names_buildings and refined == workspace and not is_waiting:
        # After a city's ranking, a building's name asks for a closer look at it.
        return switch(workspace, {ROLLUP: False})
    return refined if refined != workspace or names_buildings or route.tools else None


def switch(workspace: Workspace, switches: Mapping[str, bool]) -> Workspace:
    if unknown := switches.keys() - set(tool_names()):
        raise BadInputError(f"There is no tool named {min(unknown)}. The tools are {', '.join(tool_names())}")
    tools = {tool.id: tool for tool in workspace.tools}
    for name, enabled in switches.items():
        if name in tools or enabled:
            tool = tools.get(name) or _chosen(workspace, name, WORDING.say(workspace.language, "switched_on"))
            tools[name] = tool.model_copy(update={"enabled": enabled})
    switched = workspace.model_copy(update={"tools": [*tools.values()]})
    said = needs.said_inputs(workspace.need, route_of(switched))
    added: dict[str, Any] = {
        tool: inputs for tool, inputs in said.items() if tool not in workspace.enabled and tool != EDIT
    }
    return switched.model_copy(update={"said": added | workspace.said})


def answer(workspace: Workspace, answers: Mapping[str, Answer]) -> Workspace:
    """An earlier answer may be changed. One that cannot be read raises, and none is kept."""
    for question_id, given in answers.items():
        others = workspace.answers.keys() - {question_id}
        question = next((asked for asked in _questions(workspace, others) if asked.id == question_id), None)
        if question is None:
            raise BadInputError(f"There is no question {question_id} to answer")
        needs.read_answer(question, given, workspace.language)
        workspace = workspace.model_copy(update={"answers": workspace.answers | {question_id: given}})
    return workspace


def confirm(workspace: Workspace) -> Workspace:
    """Take every suggestion of the open questions."""
    suggested = {asked.id: asked.suggested for asked in workspace.questions if asked.suggested is not None}
    return answer(workspace, suggested)


def input_questions(workspace: Workspace) -> list[Question]:
    return [
        Question(kind="input", tool=asked.fills[0].tool, **asked.model_dump(exclude={"fills"}))
        for asked in _questions(workspace, set(workspace.answers))
    ]


def with_inputs(workspace: Workspace) -> Workspace:
    """Each enabled tool with the inputs that it will run with."""
    route = route_of(workspace)
    inputs: dict[str, dict[str, Any]] = {
        tool: needs.inputs_for(tool, route, _said(workspace), workspace.answers) for tool in route.tool_ids
    }
    tools = [tool.model_copy(update={"inputs": inputs.get(tool.id, tool.inputs)}) for tool in workspace.tools]
    filled = workspace.model_copy(update={"tools": tools})
    if "action" in inputs.get(EDIT, {}) and not workspace.edits:
        return _trying(filled, [inputs[EDIT]])
    return filled


def route_of(workspace: Workspace) -> Route:
    tools = [{"id": tool.id, "reason": tool.reason} for tool in workspace.enabled.values()]
    return Route.model_validate({"persona": workspace.persona, "tools": tools})


def titled(workspace: Workspace, message: str) -> str:
    line = " ".join(message.split())
    return workspace.title or (line if len(line) <= _LONGEST_TITLE else line[: _LONGEST_TITLE - 1] + "…")


def _new_need(workspace: Workspace, message: str, route: Route) -> Workspace:
    """Earlier tools stay in the list, switched off."""
    chosen = [_chosen(workspace, tool.id, tool.reason) for tool in route.tools]
    earlier = [tool.model_copy(update={"enabled": False}) for tool in workspace.tools if tool.id not in route.tool_ids]
    return workspace.model_copy(
        update={
            "need": message,
            "persona": route.persona or workspace.persona,
            "tools": [*chosen, *earlier],
            "cannot": route.cannot,
            "said": needs.said_inputs(message, route),
            "answers": {},
            "edits": [],
            "buildings": _unedited(workspace),
        }
    )


def _what_if(workspace: Workspace, message: str, route: Route, edits: list[dict[str, Any]]) -> Workspace:
    """The checks of the current need are kept, since they are what the change is meant to mend."""
    if not workspace.enabled:
        return _trying(_new_need(workspace, message, route), edits)
    return _trying(workspace.model_copy(update={"cannot": []}), edits)


def _trying(workspace: Workspace, edits: list[dict[str, Any]]) -> Workspace:
    workspace = switch(workspace, {ROLLUP: False})
    showing = [tool for edit in edits for tool in rules().shows_edit[edit["action"]]]
    wanted = {} if workspace.enabled.keys() - {EDIT} else dict.fromkeys(showing, "shows_edit")
    tools = {tool.id: tool for tool in workspace.tools}
    for name, reason in (wanted | {EDIT: "tries_edit"}).items():
        tools[name] = _chosen(workspace, name, WORDING.say(workspace.language, reason))
    return workspace.model_copy(
        update={
            "tools": [*tools.values()],
            "said": workspace.said | {EDIT: edits[0]},
            "edits": edits,
            "edit_in": [],
            "buildings": _unedited(workspace),
            "what_if": workspace.what_if + 1,
        }
    )


def _is_only_a_size(message: str) -> bool:
    """Such as "what about 1 m?", which is more about the current need whatever a router makes of it."""
    rest = message
    for length in reversed(find_lengths(message)):
        rest = f"{rest[: length.start]} {rest[length.end :]}"
    return rest != message and (not words(rest) or _is_made_of(rest, rules().around_size))


def _is_made_of(message: str, vocabulary: list[str]) -> bool:
    said = set(words(message))
    return bool(said) and said <= set(words(" ".join(vocabulary)))


def _unedited(workspace: Workspace) -> list[Subject]:
    """They stay in their what-ifs, but the last change is no longer what is being compared."""
    return [subject.model_copy(update={"basis_before": None, "edit_ids": []}) for subject in workspace.buildings]


def _refined(workspace: Workspace, message: str) -> Workspace:
    """The message as the answer to the one open question, or else as inputs that need no confirming."""
    asked = [question for question in workspace.questions if question.kind == "input"]
    if len(asked) == 1:
        with suppress(BadInputError):
            return answer(workspace, {asked[0].id: message})
    said, answers = dict(workspace.said), dict(workspace.answers)
    for tool, inputs in needs.said_inputs(message, route_of(workspace)).items():
        said[tool] = said.get(tool, {}) | {name: value for name, value in inputs.items() if value is not None}
        answers |= {name: value for name, value in inputs.items() if isinstance(value, float)}
    return workspace.model_copy(update={"said": said, "answers": answers})


def _questions(workspace: Workspace, answered: set[str]) -> list[InputQuestion]:
    return needs.open_questions(route_of(workspace), _said(workspace), answered, workspace.language)


def _said(workspace: Workspace) -> Said:
    return cast(Said, workspace.said)


def _chosen(workspace: Workspace, name: str, reason: str) -> ChosenTool:
    return ChosenTool(id=name, title=form_of(name, workspace.language).title, reason=reason)
