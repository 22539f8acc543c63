"""A pause or a crash loses nothing and repeats nothing."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from datetime import timedelta
from threading import Barrier

import httpx
import pytest
from sqlalchemy import text, update

from mansard.agents.investigator.turn import run_turn
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.buildings.editing.service import Edits
from mansard.domain.buildings.store import Buildings
from mansard.domain.workspaces.store import LeaseLostError, Workspaces
from mansard.domain.workspaces.tables import workspaces
from mansard.domain.workspaces.turn import TurnRequest
from mansard.errors import ConflictError
from mansard.storage.schema import now
from tests.api.test_workspaces import events_of
from tests.conftest import ADMIN_KEY
from tests.support.investigator import THREE, WIDEN, answering, flats, turn


def revisions(agency, building_id):
    return len(agency.service(Buildings).history(OPERATOR, building_id).revisions)


def at_once(*calls):
    gate = Barrier(len(calls), timeout=300)
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: (gate.wait(), call())[1], calls))


@contextmanager
def server(agency):
    environment = os.environ | {"MANSARD_API_KEY": ADMIN_KEY}
    if agency.settings.database_url:
        environment["MANSARD_DATABASE_URL"] = agency.settings.database_url.get_secret_value()
    command = [sys.executable, "-m", "mansard", "serve", "--port", "0"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=environment, cwd=agency.settings.home
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def poster(process):
    url = process.stdout.readline().split()[-1]
    options = {"headers": {"X-API-Key": ADMIN_KEY}, "timeout": 300, "trust_env": False}
    return lambda **body: events_of(httpx.post(f"{url}/api/agent/turn", json=body, **options))


def test_a_pause_survives_sigkill_and_two_processes_answering_at_once(agency):
    ids = flats(agency, 10, narrow=2)
    with server(agency) as first:
        events = poster(first)(message=WIDEN, tools=THREE, building_ids=ids)
        first.kill()
        assert first.wait() == -9
    workspace_id = events[0].data["workspace_id"]
    paused = agency.service(Workspaces).get(OPERATOR, workspace_id)
    assert [question.kind for question in paused.questions] == ["approval", "approval"]
    assert [lane.status for lane in paused.lanes] == ["waiting"] * 2 + ["done"] * 8
    assert (paused.budget.tool_runs, paused.budget.model_calls) == (30, 1 + 2 + 8 * 2)

    answer = {"workspace_id": workspace_id, "answers": answering(paused, True)}
    with ExitStack() as stack:
        one, other = map(poster, [stack.enter_context(server(agency)) for _ in range(2)])
        streams = at_once(lambda: one(**answer), lambda: other(**answer))
    assert [stream[-1].data["status"] for stream in streams] == ["done", "done"]

    done = agency.service(Workspaces).get(OPERATOR, workspace_id)
    assert [revisions(agency, building) for building in ids] == [2, 2] + [1] * 8
    assert [result.tool for result in done.results].count("plan_edit") == 2
    # An edit and three checks in two lanes, their checks and notes, and the lead's comparison and message.
    assert (done.budget.tool_runs, done.budget.model_calls) == (30 + 2 * 4, 19 + 2 * 2 + 2)
    later, _ = agency.service(Workspaces).events(OPERATOR, workspace_id, after=events[-1].number)
    assert {event.data["value"]["id"] for event in later if event.data.get("field") == "lanes"} == {"L1", "L2"}


def test_two_approvals_answered_apart_on_either_database(any_agency):
    ids = flats(any_agency, 3, narrow=2)
    paused = turn(any_agency, message=WIDEN, building_ids=ids)
    yes, no = sorted(paused.questions, key=lambda question: ids.index(question.building_id))
    with closing(Agency(any_agency.settings)) as one, closing(Agency(any_agency.settings)) as other:
        ends = at_once(
            lambda: turn(one, paused, answers={yes.id: True}), lambda: turn(other, paused, answers={no.id: False})
        )
    assert sorted((end.status, len(end.questions)) for end in ends) == [("done", 0), ("questions", 1)]
    assert [revisions(any_agency, building) for building in ids] == [2, 1, 1]
    with pytest.raises(ConflictError, match="already refused"):
        turn(any_agency, paused, answers={no.id: True})
    with any_agency.db.read() as connection:
        assert connection.scalar(text("SELECT count(*) FROM checkpoints")) == 0


def test_a_crash_between_an_edit_and_its_record_does_not_repeat_it(any_agency, monkeypatch):
    agency, ids = any_agency, flats(any_agency, 1)
    paused = turn(agency, message=WIDEN, building_ids=ids)
    apply = Edits.apply

    def apply_and_lose_the_lease(*arguments):
        """From here on nothing that this process does is stored, as if it had died."""
        result = apply(*arguments)
        with agency.db.write() as connection:
            connection.execute(update(workspaces).values(lease="dead", leased_until=now() - timedelta(seconds=1)))
        return result

    with monkeypatch.context() as patch, pytest.raises(LeaseLostError):
        patch.setattr(Edits, "apply", apply_and_lose_the_lease)
        turn(agency, paused, answers=answering(paused, True))
    assert agency.service(Workspaces).get(OPERATOR, paused.id).status == "running"
    done = turn(agency, paused)
    assert (done.status, done.approvals[0].status, revisions(agency, ids[0])) == ("done", "done", 2)
    assert "After (passes)" in done.messages[-1].text


def test_a_workspace_deleted_in_mid_turn_leaves_no_checkpoint(agency):
    store, deleted = agency.service(Workspaces), []

    def delete(workspace):
        if workspace.results and not deleted:
            deleted.append(store.delete(OPERATOR, workspace.id))

    with pytest.raises(LeaseLostError):
        asyncio.run(run_turn(agency, OPERATOR, TurnRequest(tools=THREE, building_ids=flats(agency, 1)), delete))
    with agency.db.read() as connection:
        assert connection.scalar(text("SELECT count(*) FROM checkpoints")) == 0


def test_a_shutdown_in_mid_turn_is_picked_up_where_it_stopped(agency):
    async def stop_early():
        def watch(workspace):
            if sum(lane.status == "done" for lane in workspace.lanes) == 2 and not task.cancelling():
                task.cancel()

        task = asyncio.create_task(run_turn(agency, OPERATOR, TurnRequest(tools=THREE, building_ids=ids), watch))
        await asyncio.gather(task, return_exceptions=True)

    agency.settings.investigation_lanes = 1
    ids = flats(agency, 4)
    asyncio.run(stop_early())
    (stopped,) = agency.service(Workspaces).summaries(OPERATOR)
    assert stopped.status == "running"
    done = turn(agency, stopped)
    assert (done.status, done.turn, len(done.results), done.unchecked) == ("done", 1, 12, [])
