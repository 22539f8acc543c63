from datetime import timedelta

import pytest
from sqlalchemy import event

from mansard.domain.access import OPERATOR, Keys, Role
from mansard.errors import OutageError
from mansard.privacy.subjects import DataSubject, erase_data, export_data
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import history, model_call, tool_run
from mansard.runtime.tracing.history import History
from mansard.runtime.usage import total_spending
from mansard.storage.schema import now
from tests.runtime.tracing.turns import take_a_turn
from tests.support.runs import record_a_failed_turn, spend


@pytest.mark.both_databases
def test_runs_are_filtered_and_paged_even_within_one_instant(client, context, monkeypatch):
    moment = now()
    monkeypatch.setattr(history, "now", lambda: moment)
    for _ in range(5):
        spend(context, cost_usd=1)
    record_a_failed_turn(ToolContext(context.agency, OPERATOR, "other"))

    def listed(**query):
        return [run["id"] for run in client.get("/api/runs", params=query).json()]

    first = listed(limit=4)
    assert first + listed(limit=4, before=first[-1]) == listed()
    assert len(set(listed())) == 6
    (failed,) = listed(agent="market")
    assert listed(outcome=["timeout", "provider_error"]) == listed(conversation_id="other") == [failed]
    assert listed(agent="market", outcome="answered") == []
    run = client.get(f"/api/runs/{failed}").json()
    assert (run["caller"], run["usage"]["cost_usd"], run["usage"]["model_calls"]) == ("Admin", 0.0125, 2)
    assert [step["kind"] for step in run["steps"]] == ["agent", "model", "tool", "step", "guard", "model"]
    unknown = [client.get(path).status_code for path in ("/api/runs/none", "/api/runs?outcome=great")]
    assert unknown == [404, 422]


def test_a_run_is_one_statement(agency):
    statements = []
    event.listen(agency.db.engine, "before_cursor_execute", lambda *given: statements.append(given[2]))
    take_a_turn(agency)
    assert [text.split(" (")[0] for text in statements if not text.startswith(("BEGIN", "PRAGMA"))] == [
        "INSERT INTO runs"
    ]


def test_a_run_that_cannot_be_stored_keeps_its_answer(client, monkeypatch, caplog):
    def fail(*_):
        raise OutageError("The disk is full")

    monkeypatch.setattr(History, "add", fail)
    assert client.post("/api/tools/search_listings", json={}).status_code == 200
    assert "were not stored" in caplog.text


def test_steps_expire_and_costs_stay(any_agency):
    context, runs = ToolContext(any_agency, OPERATOR, "c"), any_agency.service(History)
    spend(context, cost_usd=1)
    with tool_run(context, "inquiry", "free", {}):
        pass
    with tool_run(context, "inquiry", "paid", {}), model_call("scripted:test", []) as (_, spent):
        spent.cost_usd = 2
    runs.expire(now() + timedelta(days=29))
    assert [bool(runs.get(run.id).steps) for run in runs.latest()] == [True] * 3
    runs.expire(now() + timedelta(days=31))
    assert {run.tool: runs.get(run.id).steps for run in runs.latest()} == {"paid": None, None: None}
    total = total_spending(any_agency, "inquiry")
    assert (total.turns, total.cost_usd) == (1, 3)


@pytest.mark.parametrize("by", ["conversation_id", "key_id"])
def test_a_persons_runs_are_exported_and_erased_down_to_their_cost(agency, context, by):
    broker, _ = agency.service(Keys).create(Role.BROKER, "Asha")
    record_a_failed_turn(ToolContext(agency, broker, "theirs"))
    spend(context, cost_usd=1)
    subject = DataSubject(**{by: {"conversation_id": "theirs", "key_id": broker.key_id}[by]})
    (held,) = export_data(agency, OPERATOR, subject).records["runs"]
    assert (held["conversation_id"], len(held["steps"])) == ("theirs", 6)

    erase_data(agency, OPERATOR, subject)
    erased, (other,) = agency.service(History).get(held["id"]), agency.service(History).latest(agent="inquiry")
    assert (erased.conversation_id, erased.trace_id, erased.steps, erased.usage.cost_usd) == ("", "", None, 0.0125)
    assert agency.service(History).get(other.id).steps
