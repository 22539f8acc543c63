"""Plays each scenario on the demo buildings, with the agency's model and skills."""

import asyncio
from pathlib import Path

from sqlalchemy import delete

from mansard.agents.investigator.turn import run_turn
from mansard.demo.agency import load_demo
from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.buildings.store import Buildings
from mansard.domain.knowledge import Knowledge
from mansard.domain.workspaces.closing import ending
from mansard.domain.workspaces.store import Workspaces
from mansard.domain.workspaces.tables import building_memories
from mansard.domain.workspaces.turn import TurnRequest
from mansard.domain.workspaces.workspace import Answer, Workspace
from mansard.evals.harness import Options, load_cases, run_cases, scratch_agency
from mansard.evals.investigator.scenario import Scenario, Turn, is_called
from mansard.evals.report import CaseResult, Report, pass_rates
from mansard.settings import Settings

GUEST = Caller(key_id="key_eval", role=Role.GUEST, name="A guest")


def run(settings: Settings, options: Options) -> Report:
    given = options.data or Path(__file__).with_name("scenarios")
    paths = sorted(given.glob("*.yaml")) if given.is_dir() else [given]
    cases = [case for path in paths for case in load_cases(path, Scenario)]
    with scratch_agency(settings) as agency:
        load_demo(agency)
        agency.service(Knowledge).prepare_if_converted()
        results = run_cases(cases, options, lambda case: _attempt(agency, case))
    metrics = pass_rates(results, at_least=1)
    return Report(suite="investigator", model=settings.model_for("investigator"), metrics=metrics, cases=results)


def _attempt(agency: Agency, case: Scenario) -> CaseResult:
    with agency.db.write() as connection:
        connection.execute(delete(building_memories))
    usual, failures, trace = agency.settings, [], []
    agency.settings = Settings.model_validate(dict(usual) | case.settings) if case.settings else usual
    try:
        workspace = None
        for number, turn in enumerate(case.turns, start=1):
            request = _request(agency, turn, None if turn.anew else workspace)
            workspace = asyncio.run(run_turn(agency, GUEST, request))
            faults = turn.faults(workspace, with_wording=usual.model_for("investigator") == "builtin")
            if agency.service(Workspaces).get(GUEST, workspace.id) != workspace:
                faults.append("replaying the operations gives another workspace")
            failures += [f"turn {number}: {fault}" for fault in faults]
            trace.append({"request": request.model_dump(exclude_none=True), **ending(workspace).model_dump()})
    finally:
        agency.settings = usual
    return CaseResult(id=case.id, failures=failures, trace=trace)


def _request(agency: Agency, turn: Turn, workspace: Workspace | None) -> TurnRequest:
    ids = [summary.id for summary in agency.service(Buildings).list(GUEST)]
    answers: dict[str, Answer] = dict(turn.answer)
    for asked in workspace.questions if workspace and turn.approve is not None else ():
        words = turn.approve if isinstance(turn.approve, list) else []
        answers[asked.id] = turn.approve is True or any(is_called(asked.building_id or "", word) for word in words)
    return TurnRequest(
        message=turn.say,
        workspace_id=workspace.id if workspace else None,
        building_ids=[next((one for one in ids if is_called(one, word)), word) for word in turn.buildings],
        answers=answers,
        tools=turn.switch,
    )
