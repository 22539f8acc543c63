"""Each agent's conversation, with every request sent to the machine that did not take the one before."""

import json
from contextlib import ExitStack
from threading import Event

import httpx
import pytest

from mansard.api.app import create_app
from mansard.demo.portals import load_portals
from tests.conftest import ADMIN_KEY
from tests.support.feeds import as_file, feed, flat
from tests.support.intake import OFFICE
from tests.support.investigator import WIDEN, flats
from tests.support.races import until
from tests.support.scripted import script
from tests.support.server import serving
from tests.support.small_agency import stock


@pytest.fixture
def servers(machines):
    with ExitStack() as stack:
        urls = [stack.enter_context(serving(create_app(agency))) for agency in machines]
        options = {"headers": {"X-API-Key": ADMIN_KEY}, "timeout": 120, "trust_env": False}
        yield [stack.enter_context(httpx.Client(base_url=url, **options)) for url in urls]


def data_of(response):
    assert response.status_code == 200, response.read()
    return (json.loads(line.removeprefix("data:")) for line in response.iter_lines() if line.startswith("data:"))


def inquire(server, text, **more):
    return [*data_of(server.post("/inquiries", json={"inquiry": text, **more}))][-1]


def test_an_inquiry_its_ticket_and_the_reply_to_it(machines, servers):
    a, b = servers
    stock(machines[0])
    talk = inquire(a, "How much is the rent of HH-1001?")["conversation_id"]
    assert "4,350" in inquire(b, "And the deposit?", conversation_id=talk)["reply"]
    with b.stream("GET", "/handoffs") as queue, a.stream("GET", f"/api/conversations/{talk}/replies/live") as live:
        tickets = data_of(queue)
        assert next(tickets) == []
        [handoff] = inquire(a, "Can I view it?", conversation_id=talk)["handoffs"]
        assert (next(tickets)["ticket_id"], handoff["listing_id"]) == (handoff["ticket_id"], "HH-1001")
        b.post(f"/api/tickets/{handoff['ticket_id']}/replies", json={"text": "Would Friday suit?"})
        assert next(data_of(live))["text"] == "Would Friday suit?"


def test_a_running_turn_is_followed_from_the_other_machine(machines, servers):
    a, b = servers
    is_followed, reply = Event(), "The rent is €1,450 [HH-1001#price]."
    script(stock(machines[0]), "inquiry", lambda _: is_followed.wait(120) and reply)
    with a.stream("POST", "/inquiries", json={"inquiry": "Rent of HH-1001?"}) as dropped:
        turn_id = dropped.headers["X-Turn-Id"]
    with b.stream("GET", f"/api/turns/{turn_id}/events") as stream:
        events = data_of(stream)
        assert next(events)["tool"]
        is_followed.set()
        assert [*events][-1]["reply"] == reply


def test_the_desk_knows_a_listing_by_the_name_that_the_other_machine_gave_it(machines, servers):
    a, b = servers
    feed(machines[0], flat("A-1", address="Kanalweg 1"), flat("A-2", address="Deichpfad 2", price=1200))
    assert "900" in inquire(b, "What is the rent of the flat in Kanalweg?")["reply"]
    feed(machines[0], flat("A-1", address="Ulmenstieg 1"), flat("A-2", address="Kanalweg 2", price=1200))
    assert "1,200" in inquire(b, "What is the rent of the flat in Kanalweg?")["reply"]
    assert "900" in inquire(a, "What is the rent of the flat in Ulmenstieg?")["reply"]


def test_a_brokers_chat_down_to_the_published_listing(servers):
    a, b = servers

    def projects():
        return a.post("/api/tools/search_projects", json={"query": "Kestrel"}).text

    assert "Kestrel Chambers" not in projects()
    chat = f"/api/chats/{a.post('/api/chats').json()['id']}"
    earlier = b.post(f"{chat}/messages", json={"text": OFFICE}).json()["preview_hash"]
    card = a.post(f"{chat}/messages", json={"text": "Make the rent 95k"}).json()["preview_hash"]
    assert b.post(f"{chat}/confirm", json={"preview_hash": earlier}).status_code == 409
    listing_id = b.post(f"{chat}/confirm", json={"preview_hash": card}).json()["listing_id"]
    a.post(f"/api/moderation/{listing_id}/publish", json={}).raise_for_status()
    assert b.post("/api/tools/get_listing", json={"listing_id": listing_id}).json()["price"] == 95_000
    assert "Kestrel Chambers" in projects()


def test_a_market_session(machines, servers):
    a, b = servers
    load_portals(machines[1])
    session = a.post("/ask", json={"question": "Statistics", "urls": ["https://kiezmiete.example/"]}).json()
    b.post("/ask", json={"question": "And the next page"}, headers={"X-Session-Id": session["_session_id"]})
    assert len(a.get(f"/api/market/sessions/{session['_session_id']}").json()["offers"]) == 16


def test_an_investigation_that_pauses_on_one_machine_and_goes_on_on_the_other(machines, servers):
    a, b = servers
    opened, *_, paused = data_of(
        a.post("/api/agent/turn", json={"message": WIDEN, "building_ids": flats(machines[1], 1)})
    )
    workspace, [question] = f"/api/workspaces/{opened['workspace_id']}", paused["questions"]
    with b.stream("POST", "/api/agent/turn", json=opened | {"answers": {question["id"]: True}}) as stream:
        there = data_of(stream)
        next(there), next(there)
        followed = [*data_of(a.get(f"{workspace}/events"))]
        assert followed[-1] == [*there][-1]
    assert followed[-1]["status"] == "done"
    assert [result["tool"] for result in a.get(workspace).json()["results"]].count("plan_edit") == 1


def test_an_upload_is_imported_by_the_other_machine(servers):
    a, b = servers
    upload = f"/api/imports/{a.post('/api/imports', files={'file': ('stock.json', as_file(flat('A')))}).json()['id']}"
    until(lambda: b.get(upload).json()["state"] != "reading")
    b.post(f"{upload}/commit", json={}).raise_for_status()
    until(lambda: a.get(upload).json()["state"] != "importing")
    assert a.get(upload).json()["report"]["imported"] == 1


def test_an_mcp_session_begun_on_one_machine_goes_on_on_the_other(machines, servers):
    a, b = servers
    stock(machines[0])

    def call(server, method, params, headers):
        headers = headers | {"Accept": "application/json, text/event-stream"}
        return server.post(
            "/mcp", json={"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, headers=headers
        )

    client = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    session_id = call(a, "initialize", client, {}).headers["Mcp-Session-Id"]
    session = {"Mcp-Session-Id": session_id, "MCP-Protocol-Version": "2025-06-18"}
    [answer] = data_of(call(b, "tools/call", {"name": "get_listing", "arguments": {"listing_id": "HH-1001"}}, session))
    assert answer["result"]["structuredContent"]["price"] == 1450
