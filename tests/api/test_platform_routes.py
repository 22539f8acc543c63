import pytest
from fastapi.testclient import TestClient
from langchain_core.messages import AIMessage

from mansard.api.app import create_app
from mansard.domain.access import OPERATOR, Keys, Role
from mansard.runtime.tools import ToolContext
from mansard.runtime.turns import Turns
from tests.runtime.test_loop import SPEC, run
from tests.support.scripted import script


def test_health(client):
    assert client.get("/health").json() == {"status": "ok", "model": "builtin", "retrieval": "lexical"}
    assert client.get("/healthz").json() == {"status": "ok"}


def test_a_stream_resumes_after_the_last_event_seen(client, agency, key_for):
    async def work(emit):
        for word in ("one", "two"):
            await emit("trace", {"word": word})

    path = f"/api/turns/{client.portal.call(agency.service(Turns).start, OPERATOR, work)}/events"
    assert client.get(path).text.count("event: trace") == 2
    resumed = client.get(path, headers={"Last-Event-ID": "1"}).text
    assert resumed.split() == ["id:", "2", "event:", "trace", "data:", '{"word":', '"two"}']
    assert client.get(path, headers={"Last-Event-ID": "soon"}).status_code == 422
    assert client.get(path, headers=key_for("admin")).status_code == 404


def test_the_agent_page_shows_the_prompt_sent_and_what_it_cost(any_agency, monkeypatch):
    monkeypatch.setattr("mansard.api.routes.agents.all_agents", lambda: (SPEC,))
    monkeypatch.setattr("mansard.runtime.spec.AgentSpec.prompt", lambda spec, settings: "The whole prompt")
    skill = any_agency.settings.home / "skills" / "doubler" / "manners" / "SKILL.md"
    skill.parent.mkdir(parents=True)
    skill.write_text("Say please.")
    staff, secret = any_agency.service(Keys).create(Role.STAFF, "Asha")
    browser = TestClient(create_app(any_agency), headers={"X-API-Key": secret})
    assert browser.get("/api/agents").json()[0]["total"]["cost_usd"] == 0

    run(ToolContext(any_agency, staff, "free"))
    tokens = {"input_tokens": 100, "output_tokens": 5, "total_tokens": 105, "input_token_details": {"cache_read": 80}}
    model = script(any_agency, "doubler", *[AIMessage("42", usage_metadata=tokens) for _ in range(2)])
    for _ in range(2):
        run(ToolContext(any_agency, staff, "hosted"))

    (agent,) = browser.get("/api/agents").json()
    assert agent["prompt"] == model.received[0][0].text
    assert agent["skills"] == [{"name": "manners", "text": "Say please.", "overridden": True}]
    assert "hosted models only" in agent["note"]
    assert agent["tools"][0]["input_schema"]["required"] == ["value"]
    spent = {row["conversation_id"]: row for row in agent["conversations"]}
    assert (spent["hosted"]["turns"], spent["hosted"]["input_tokens"], spent["hosted"]["cost_usd"]) == (2, 200, None)
    assert (spent["hosted"]["cache_share"], spent["free"]["cost_usd"]) == (pytest.approx(0.8), 0)
    assert agent["total"]["turns"] == 3
