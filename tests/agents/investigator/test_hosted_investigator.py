"""Each provider's real client, against a fake on loopback."""

import json
from contextlib import closing

import pytest

from mansard.domain.agency import Agency
from mansard.runtime.usage import total_spending
from mansard.settings import Settings
from tests.support.investigator import flats, turn
from tests.support.providers import Fault, Reply, fake_provider

ROUTE = {"persona": None, "tools": [{"id": "door_widths", "reason": "Doors of 77 cm are narrow."}], "cannot": []}
TODOS = {"todos": [{"content": "Check [B1]", "status": "in_progress"}]}
INVESTIGATION = [
    Reply(calls=[("write_todos", json.dumps(TODOS)), ("task", '{"lane": "L1"}')]),
    Reply(calls=[("door_widths", '{"building": "B1"}'), ("door_widths", '{"building"')]),
    Reply(calls=[("write_note", '{"building": "B1", "text": "[R1.1]"}')]),
    Reply(calls=[("compare_findings", "{}")]),
]


def investigate(settings, model, script):
    with fake_provider(model.partition(":")[0]) as fake:
        fake.script += script
        with closing(Agency(Settings(home=settings.home, model=model, model_retries=0, **fake.settings))) as agency:
            done = turn(agency, message="I use a wheelchair", building_ids=flats(agency, 1))
            return done, fake, total_spending(agency, "investigator")


@pytest.mark.parametrize("model", ["anthropic:claude-opus-5-5", "openai:gpt-4o-mini"])
def test_a_whole_turn(settings, model):
    lane = INVESTIGATION[1] if "openai" in model else Reply(calls=INVESTIGATION[1].calls[:1])
    script = [Reply(json.dumps(ROUTE)), INVESTIGATION[0], lane, *INVESTIGATION[2:], Reply("Not [B1]. [R1.1]")]
    done, fake, spent = investigate(settings, model, [*script, Reply('{"faults": []}')])
    assert done.messages[-1].text == f"Not Flat A. {done.results[0].findings[0].text}"
    assert done.plan[0].content == "Check Flat A"
    assert done.tools[0].reason == "You said “I use a wheelchair”, so I check that each door is wide enough."
    assert (spent.model_calls, len(fake.received), spent.cost_usd > 0) == (7, 7, True)
    offered = [[tool.get("function", tool)["name"] for tool in body.get("tools", [])] for body in fake.received[:3]]
    assert offered == [[], ["write_todos", "task", "compare_findings"], ["door_widths", "write_note"]]


def test_a_provider_that_fails_loses_no_finding(settings):
    lane = [Reply(calls=[("door_widths", '{"building": "B1"}')]), Fault(500)]
    done, _, _ = investigate(settings, "openai:gpt-4o-mini", [Fault(500), INVESTIGATION[0], *lane, Fault(429)])
    assert (done.persona, len(done.results), done.lanes[0].status) == ("wheelchair_user", 1, "failed")
    assert done.results[0].summary in done.messages[-1].text and "HTTP 429" in done.messages[-1].text


def test_reasons_todos_and_notes_hold_no_invention(settings):
    route = {"tools": [{"id": "door_widths", "reason": "Wide enough."}], "cannot": ["The roof leaks."]}
    todos = [*TODOS["todos"], {"content": "Repair the sauna", "status": "pending"}]
    script = [
        Reply(json.dumps(route)),
        Reply(calls=[("write_todos", json.dumps({"todos": todos})), ("task", '{"lane": "L1"}')]),
        Reply(calls=INVESTIGATION[1].calls[:1]),
        Reply(calls=[("write_note", '{"building": "B1", "text": "[R1.1] It is probably fine."}')]),
        Reply("Not [B1]. [R1.1]"),
        Reply('{"faults": []}'),
    ]
    done, _, _ = investigate(settings, "openai:gpt-4o-mini", script)
    assert [
        words for words in ("Wide enough.", "roof leaks", "sauna", "probably") if words in done.model_dump_json()
    ] == []
    assert [todo.content for todo in done.plan] == ["Check Flat A"]
    assert done.notes[0].text == f"Door widths: {done.results[0].findings[0].text}"
    assert done.cannot == ["Part of this is beyond what a floor plan can show."]


def test_a_model_cannot_decline_what_a_check_plainly_meets(settings):
    route = {"tools": [], "cannot": ["door_widths"]}
    done, _, _ = investigate(settings, "openai:gpt-4o-mini", [Reply(json.dumps(route)), Fault(500)])
    assert done.cannot == []
    assert "door_widths" in [tool.id for tool in done.tools]
