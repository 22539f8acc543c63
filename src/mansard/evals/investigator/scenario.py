"""A scenario's turns, and what must hold after each. Buildings are named by any one word of their id."""

import re
from typing import Any

from pydantic import Field

from mansard.domain.buildings.results import Verdict
from mansard.domain.workspaces.closing import ending
from mansard.domain.workspaces.workspace import Answer, Omission, Status, Workspace
from mansard.evals.harness import Case, Strict

_FIGURE = re.compile(r"\d+(?:[.,]\d+)* ?(?:cm|m²|m|min|s|%)(?!\w)")


class Turn(Strict):
    anew: bool = Field(False, description="In a new workspace")
    say: str | None = None
    buildings: list[str] = Field(default_factory=list)
    switch: dict[str, bool] = Field(default_factory=dict)
    answer: dict[str, Answer] = Field(default_factory=dict)
    approve: bool | list[str] | None = Field(None, description="All, none, or only those of these buildings")

    status: Status = "done"
    persona: str | None = None
    tools: list[str] = Field(default_factory=list, description="These are on; others may be")
    ran: list[str] | None = Field(None, description="The workspace has results of exactly these tools")
    cannot: bool | None = None
    skills: list[str] | None = None
    scope: list[str] | None = None
    lanes: int | None = None
    asks: dict[str, Answer | None] | None = Field(None, description="The input questions, with their suggestions")
    approvals: int | None = None
    inputs: dict[str, dict[str, Any]] = Field(default_factory=dict)
    verdicts: dict[str, dict[str, Verdict]] = Field(default_factory=dict)
    best: str | None = None
    changed: dict[str, dict[str, tuple[Verdict, Verdict]]] = Field(default_factory=dict, description="Before, after")
    what_ifs: list[str] | None = Field(None, description="The buildings that have one")
    unchecked: list[Omission] | None = None
    tool_runs: int | None = None
    remembered: bool | None = None
    says: list[str] = Field(default_factory=list, description="Checked for the built-in planner only")

    def faults(self, workspace: Workspace, with_wording: bool) -> list[str]:
        found = _observed(workspace)
        wanted = {name: getattr(self, name) for name in found}
        faults = [
            f"{name} is {found[name]}, not {value}"
            for name, value in wanted.items()
            if value is not None and not _matches(name, value, found[name])
        ]
        message = ending(workspace).message
        faults += [f'the message lacks "{words}"' for words in self.says if with_wording and words not in message]
        return [*faults, *self._wrong_results(workspace), *_always(workspace, with_wording)]

    def _wrong_results(self, workspace: Workspace) -> list[str]:
        faults = [f"{tool} is not on" for tool in self.tools if tool not in workspace.enabled]
        for tool, inputs in self.inputs.items():
            given = workspace.enabled[tool].inputs if tool in workspace.enabled else {}
            faults += [f"{tool} has {given}, not {inputs}"] if not inputs.items() <= given.items() else []
        for expected, with_before in ((self.verdicts, False), (self.changed, True)):
            for word, by_tool in expected.items():
                for tool, wanted in by_tool.items():
                    before, after = _verdicts(workspace, word, tool)
                    if (found := (before, after) if with_before else after) != wanted:
                        faults.append(f"{tool} of {word} is {found}, not {wanted}")
        return faults


class Scenario(Case):
    turns: list[Turn]
    settings: dict[str, int] = Field(default_factory=dict)


def is_called(building_id: str, word: str) -> bool:
    return word in building_id.split("-")


def _observed(workspace: Workspace) -> dict[str, Any]:
    return {
        "status": workspace.status,
        "persona": workspace.persona,
        "ran": sorted({result.tool for result in workspace.results}),
        "cannot": bool(workspace.cannot),
        "skills": workspace.skills,
        "scope": workspace.focus,
        "lanes": len(workspace.lanes),
        "asks": {asked.id: asked.suggested for asked in workspace.questions if asked.kind == "input"},
        "approvals": sum(asked.kind == "approval" for asked in workspace.questions),
        "best": workspace.ranking[0].building_id if workspace.ranking else "",
        "what_ifs": [subject.id for subject in workspace.buildings if subject.branch],
        "unchecked": sorted({entry.reason for entry in workspace.unchecked}),
        "tool_runs": workspace.budget.tool_runs,
        "remembered": any(result.remembered for result in workspace.results),
    }


def _matches(name: str, wanted: Any, found: Any) -> bool:
    if name == "best":
        return is_called(found, wanted)
    if name in ("scope", "what_ifs"):
        return len(found) == len(wanted) and all(any(is_called(one, word) for one in found) for word in wanted)
    return bool(sorted(wanted) == sorted(found) if isinstance(wanted, list) else wanted == found)


def _verdicts(workspace: Workspace, word: str, tool: str) -> tuple[Verdict | None, Verdict | None]:
    rows = (standing.results for standing in workspace.ranking if is_called(standing.building_id, word))
    result = workspace.result(next(rows, {}).get(tool, ""))
    before = workspace.result(result.before_id or "") if result else None
    return before.verdict if before else None, result.verdict if result else None


def _always(workspace: Workspace, is_builtin: bool) -> list[str]:
    """What holds after every turn of every scenario."""
    budget, message = workspace.budget, workspace.messages[-1]
    faults = []
    if budget.model_calls > budget.max_model_calls or budget.tool_runs > budget.max_tool_runs:
        faults.append(f"the budget is overdrawn: {budget}")
    sources = workspace.model_dump_json(include={"results", "unchecked", "cannot"})
    sources += " ".join(said.text for said in workspace.messages if said.role == "person")
    faults += [f"{figure} is in no result" for figure in _FIGURE.findall(message.text) if figure not in sources]
    if is_builtin and message.cites and message.written_by == "code" and not workspace.can_continue:
        faults.append("the planner's message failed the rubric")
    return faults
