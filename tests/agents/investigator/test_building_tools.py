import asyncio
import re
from datetime import timedelta

import pytest
from mcp import Client

from mansard.agents import registry
from mansard.domain.access import OPERATOR
from mansard.domain.buildings.check import check_names, find_check
from mansard.domain.buildings.store import Buildings, approvals
from mansard.mcp.server import build_server
from tests.mcp.test_server import answering, names
from tests.support.flat import flat


@pytest.fixture
def building_id(agency):
    return agency.service(Buildings).add(OPERATOR, [flat(city="München")], shared=True)[0]


@pytest.fixture
def widen(building_id):
    return {"building_id": building_id, "action": "widen_door", "door": "bathroom door", "width_m": 0.9}


def revisions(agency, building_id, caller=OPERATOR):
    return len(agency.service(Buildings).history(caller, building_id).revisions)


def test_each_check_is_a_tool_with_its_own_inputs(context, building_id):
    for name in check_names():
        shared = {"building_id", "branch", "revision", "language"}
        inputs = find_check(name).inputs.model_fields.keys()
        assert shared.isdisjoint(inputs)
        assert registry()[name].described.input_schema["properties"].keys() == shared | inputs
    result = registry()["furniture_fit"].call(context, {"building_id": building_id, "item": "bed", "language": "de"})
    assert result.model_dump(exclude={"building_id"}) == (
        find_check("furniture_fit").run(flat(city="München"), {"item": "bed"}, "de").model_dump(exclude={"building_id"})
    )


def test_buildings_are_found_and_their_parts_named(context, building_id):
    found = registry()["list_buildings"].call(context, {"city": "Munich", "name": "linden"})
    assert [building.id for building in found.buildings] == [building_id]
    assert registry()["list_buildings"].call(context, {"name": "Birkenweg"}).total == 0
    overview = registry()["get_building"].call(context, {"building_id": building_id})
    assert (overview.rooms[0].label, overview.doors[0].joins) == ("Hall", ("hall", "outside"))


@pytest.mark.parametrize("mode", ["auto", "legacy"])
def test_over_mcp_an_edit_needs_write_and_a_persons_yes(context, building_id, widen, mode):
    def connect(write, answer=None):
        server = build_server(context.agency, registry(), lambda _: context, write=write)
        return Client(server, mode=mode, elicitation_callback=answer)

    async def session():
        async with connect(write=False) as client:
            assert {"plan_edit", "panorama_read", "city_rollup"} - set(await names(client)) == {"plan_edit"}
            assert "--write" in (await client.call_tool("plan_edit", widen)).content[0].text
            assert not (await client.call_tool("room_census", {"building_id": building_id})).is_error
        async with connect(write=True) as client:
            assert (await client.call_tool("plan_edit", widen)).content[0].text.count("/#/approvals/") == 1
        async with connect(True, answering("decline")) as client:
            assert (await client.call_tool("plan_edit", widen)).is_error
        assert revisions(context.agency, building_id) == 1
        async with connect(True, answering("accept", True, asked)) as client:
            assert (await client.call_tool("plan_edit", widen)).structured_content["revision"] == 2

    asked = []
    asyncio.run(session())
    assert "private what-if of Lindenweg 4" in asked[0] and "Hall and Bathroom: clear width 90 cm" in asked[0]


def test_over_http_a_link_approves_one_edit_once(client, building_id, widen, key_for, monkeypatch):
    staff = key_for("staff")
    client.headers.update(key_for("guest"))

    def call(**changes):
        return client.post("/api/tools/plan_edit", json=widen | changes)

    def link(response):
        assert response.status_code == 403
        return "/api" + re.search(r"/approvals/\w+", response.json()["detail"])[0]

    assert call(approved=True).status_code == 422
    assert "Only staff" in call(as_built=True).json()["detail"]
    refused = link(call())
    assert client.post(refused, json={"approve": True}, headers=key_for("broker")).status_code == 404
    assert client.post(refused, json={"approve": False}).json()["status"] == "refused"
    assert client.post(refused, json={"approve": True}).status_code == 409

    approved = link(call())
    client.post(approved, json={"approve": True})
    assert link(call(width_m=1)) != approved
    assert call().json()["revision"] == 2
    assert client.get(approved).json()["status"] == "done"

    overtaken = link(call())
    client.post(overtaken, json={"approve": True})
    measured = {"action": "measure", "door": "bed", "threshold_m": 0, "as_built": True}
    client.post(f"/api/buildings/{building_id}/edits", json=measured, headers=staff).raise_for_status()
    old = link(call())
    assert old != overtaken
    client.post(old, json={"approve": True})
    monkeypatch.setattr(approvals, "VALID_FOR", timedelta(days=-1))
    assert call().status_code == 403
