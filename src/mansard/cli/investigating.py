"""An investigation in the terminal: its plans, its progress, its questions and its answer."""

import asyncio
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from rich.live import Live
from rich.prompt import Confirm, Prompt
from rich.table import Table
from rich.text import Text

from mansard.agents.investigator.turn import run_turn
from mansard.cli.checking import read_plan_at
from mansard.cli.console import err, out
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.store import Buildings
from mansard.domain.knowledge import Knowledge
from mansard.domain.workspaces.closing import ending
from mansard.domain.workspaces.turn import TurnRequest
from mansard.domain.workspaces.workspace import Answer, Question, Workspace
from mansard.errors import BadInputError, describe_invalid

_STYLES = {"pass": "green", "warn": "yellow", "fail": "red", "unknown": "dim"}
_YES_OR_NO = {"true": True, "yes": True, "ja": True, "false": False, "no": False, "nein": False}


def request_of(text: str, workspace_id: str | None, answers: Sequence[str], tools: dict[str, bool]) -> TurnRequest:
    if unreadable := [written for written in answers if "=" not in written]:
        raise BadInputError(f'--answer takes ID=VALUE, not "{unreadable[0]}"')
    if not (text.strip() or workspace_id or tools):
        raise BadInputError('Say what you want to know: mansard investigate "Will my sofa fit?" --plan FILE')
    pairs = (written.partition("=") for written in answers)
    given = {name.strip(): _YES_OR_NO.get(value.strip().lower(), value) for name, _, value in pairs}
    return _request(message=text or None, workspace_id=workspace_id, answers=given, tools=tools)


def store_plans(agency: Agency, paths: Sequence[Path]) -> list[str]:
    """The buildings' ids. A file that is stored already is found again, so its buildings keep their memory."""
    store, ids = agency.service(Buildings), []
    for found in [read_plan_at(path, agency.settings) for path in paths]:
        twins = [_twin(store, building) for building in found]
        ids += [twin for twin in twins if twin] if all(twins) else store.add(OPERATOR, found)
    return ids


def converse(agency: Agency, request: TurnRequest, building_ids: list[str], yes: bool, interactive: bool) -> Workspace:
    """Take turns until nothing is left that can be answered here."""
    agency.service(Knowledge).prepare_if_converted()
    at_terminal = interactive and sys.stdin.isatty()
    request = _request(**request.model_dump() | {"building_ids": building_ids})
    while True:
        workspace = _with_progress(agency, request)
        replies = {question.id: _reply(question, yes, at_terminal) for question in workspace.questions}
        answers = {question_id: reply for question_id, reply in replies.items() if reply is not None}
        if not answers:
            return workspace
        request = _request(workspace_id=workspace.id, answers=answers)


def show(workspace: Workspace) -> None:
    if workspace.status == "done" and len(workspace.ranking) > 1:
        out.print(_comparison(workspace))
    out.print(ending(workspace).message, soft_wrap=True)
    for question in workspace.questions:
        value = "yes" if question.kind == "approval" else "VALUE"
        out.print(f"\n{question.text}\n  --answer {question.id}={value}", soft_wrap=True)
    if workspace.status == "needs_scope":
        out.print("Add --plan FILE or --building ID.")
    err.print(f"\nTo go on: mansard investigate --workspace {workspace.id}", style="dim", soft_wrap=True)


def _request(**fields: Any) -> TurnRequest:
    try:
        return TurnRequest(**fields)
    except ValidationError as error:
        raise BadInputError(describe_invalid(error)) from error


def _twin(store: Buildings, building: Building) -> str | None:
    namesakes = (store.get(OPERATOR, known.id) for known in store.list(OPERATOR) if known.name == building.name)
    same = (one.id for one in namesakes if one.plan == building.plan and one.own_record == building.record)
    return next(same, None)


def _reply(question: Question, yes: bool, at_terminal: bool) -> Answer | None:
    """With nobody to ask, a size is taken as it was said, and an approval stays open."""
    if question.kind == "approval":
        if yes:
            err.print(f"Approved by --yes: {question.text}", soft_wrap=True)
            return True
        return Confirm.ask(Text(question.text), default=False, console=err) if at_terminal else None
    asked = f"{question.text} ({question.unit})" if question.unit else question.text
    if at_terminal:
        suggested = "" if question.suggested is None else str(question.suggested)
        return Prompt.ask(Text(asked), default=suggested, show_default=bool(suggested), console=err) or None
    if question.suggested is not None:
        err.print(f"{asked} Taking {question.suggested}", soft_wrap=True)
    return question.suggested


def _with_progress(agency: Agency, request: TurnRequest) -> Workspace:
    """A live table at a terminal, and elsewhere a line as each lane ends."""
    told: dict[str, str] = {}
    with Live(console=err, transient=True, redirect_stdout=False) as live:

        def watch(workspace: Workspace) -> None:
            if err.is_terminal:
                live.update(_lanes(workspace))
                return
            for lane in workspace.lanes:
                if told.setdefault(lane.id, lane.status) != lane.status and lane.status not in ("queued", "running"):
                    err.print(f"{lane.title}: {lane.status}", soft_wrap=True)
                told[lane.id] = lane.status

        return asyncio.run(run_turn(agency, OPERATOR, request, watch))


def _lanes(workspace: Workspace) -> Table:
    budget = workspace.budget
    table = Table(box=None, show_header=False, caption=f"{budget.tool_runs} of {budget.max_tool_runs} tool runs")
    for lane in workspace.lanes:
        table.add_row(Text(lane.title), Text(lane.activity or lane.status, "green" if lane.status == "done" else ""))
    return table


def _comparison(workspace: Workspace) -> Table:
    tools = [*dict.fromkeys(tool for standing in workspace.ranking for tool in standing.results)]
    table = Table("", "", *(workspace.enabled[tool].title for tool in tools))
    for standing in workspace.ranking:
        results = [workspace.result(standing.results.get(tool, "")) for tool in tools]
        cells = [Text(result.verdict, _STYLES[result.verdict]) if result else Text("") for result in results]
        table.add_row(str(standing.rank), Text(workspace.subject(standing.building_id).name), *cells)
    return table
