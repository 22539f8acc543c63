import runpy
from pathlib import Path

import pytest
from mcp import Client

from mansard.agents import registry
from mansard.mcp.server import build_server
from mansard.runtime.planner import Call
from tests.mcp.test_server import answering, anyio_backend, mode, names  # noqa: F401 - fixtures
from tests.support.investigator import WIDEN, flats
from tests.support.scripted import ScriptedModel

pytestmark = pytest.mark.anyio


def server(context, write=True):
    return build_server(context.agency, registry(), lambda _: context, write=write)


async def test_it_is_offered_only_with_write(context):
    async with Client(server(context, write=False)) as client:
        offered = await names(client)
    assert "door_widths" in offered and not {"agent_turn", "plan_edit"} & set(offered)


@pytest.mark.parametrize(
    ("action", "approve", "status", "edits"),
    [("accept", True, "done", 2), ("decline", None, "done", 0), ("cancel", None, "questions", 0)],
)
async def test_the_person_is_asked_through_the_client(context, mode, action, approve, status, edits):  # noqa: F811
    asked, call = [], {"message": WIDEN, "building_ids": flats(context.agency, 2)}
    async with Client(server(context), mode=mode, elicitation_callback=answering(action, approve, asked)) as client:
        result = (await client.call_tool("agent_turn", call)).structured_content
    assert len(asked) == 2 and all("90 cm" in question for question in asked)
    assert (result["status"], [one["tool"] for one in result["results"]].count("plan_edit")) == (status, edits)


async def test_without_elicitation_only_the_link_approves(context):
    async with Client(server(context)) as client:
        call = {"message": WIDEN, "building_ids": flats(context.agency, 1)}
        paused = (await client.call_tool("agent_turn", call)).structured_content
        known, approval = {"workspace_id": paused["workspace_id"]}, paused["questions"][0]["id"]
        refused = await client.call_tool("agent_turn", known | {"answers": {approval: True}})
        still = (await client.call_tool("agent_turn", known | {"message": "yes"})).structured_content
    assert paused["link"].endswith(f"/#/investigator/{paused['workspace_id']}")
    assert refused.is_error and paused["link"] in refused.content[0].text
    assert still["status"] == "questions"


async def test_the_langchain_example(context):
    example = runpy.run_path(str(Path(__file__).parents[2] / "examples" / "langchain_agent.py"))
    (building,) = flats(context.agency, 1)
    calls = [Call("door_widths", {"building_id": building}), Call("door_widths", {"building_id": "nowhere"})]
    model = ScriptedModel(script=[calls, lambda messages: f"{messages[-2].text} {messages[-1].status}"])
    answer = await example["ask"](server(context, write=False), model, "Are the doors wide enough?")
    assert '"verdict": "fail"' in answer and answer.endswith(" error")
