"""The official client, in both eras of the protocol."""

import asyncio
import json
import os
import sys
from contextlib import asynccontextmanager

import httpx2
import pytest
from mcp import Client, MCPError, StdioServerParameters, types
from mcp.client.streamable_http import streamable_http_client

from mansard.api.app import create_app
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.policies import Policies, Policy
from mansard.domain.catalogue.store import Catalogue
from mansard.mcp.server import build_server
from tests.support.notebook import REGISTRY, Notebook
from tests.support.server import serving

pytestmark = pytest.mark.anyio
PETS = Policy(slug="pets", title="Pets", markdown="# Pets\n\n## Dogs and cats\n\nDogs need written consent.")


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(params=["auto", "legacy"])
def mode(request):
    return request.param


@asynccontextmanager
async def over_http(url, headers, **options):
    async with (
        httpx2.AsyncClient(headers=headers, timeout=120, trust_env=False) as http,
        Client(streamable_http_client(f"{url}/mcp", http_client=http), **options) as client,
    ):
        yield client


@pytest.fixture
def notebook_app(agency, monkeypatch):
    monkeypatch.setattr("mansard.api.routes.mcp.registry", lambda: REGISTRY)
    return create_app(agency)


@pytest.fixture
def url(notebook_app):
    with serving(notebook_app) as address:
        yield address


async def names(client):
    return [tool.name for tool in (await client.list_tools()).tools]


async def conversation(client):
    return (await client.call_tool("echo", {})).structured_content["conversation"]


def answering(action, approve=None, asked=None):
    async def answer(context, question):
        if asked is not None:
            asked.append(question.message)
        return types.ElicitResult(action=action, content=None if approve is None else {"approve": approve})

    return answer


async def test_tools_are_described_and_filtered_by_role(url, key_for, mode):
    async with over_http(url, key_for("visitor"), mode=mode) as client:
        echo, note = (await client.list_tools()).tools
        assert (echo.annotations.read_only_hint, note.annotations.read_only_hint) == (True, False)
        assert echo.output_schema["required"] == ["text", "conversation"]
        refused = await client.call_tool("publish", {})
        assert refused.is_error and "needs a broker key" in refused.content[0].text
    async with over_http(url, key_for("broker"), mode=mode) as client:
        assert await names(client) == ["echo", "leave_note", "publish"]


async def test_results_are_structured_and_failures_readable(context, mode):
    async with Client(build_server(context.agency, REGISTRY, lambda _: context, write=False), mode=mode) as client:
        result = await client.call_tool("echo", {"text": "Köln"})
        assert result.structured_content == json.loads(result.content[0].text)
        assert result.structured_content["text"] == "Köln"
        for name, arguments, reason in [
            ("echo", {"txet": "a"}, "txet: Extra inputs"),
            ("echo", {"text": "crash"}, "The tool failed unexpectedly"),
            ("shout", {}, "no tool named shout"),
            ("publish", {}, "--write"),
        ]:
            failed = await client.call_tool(name, arguments)
            assert failed.is_error and reason in failed.content[0].text
        assert await names(client) == ["echo", "leave_note"]


async def test_a_read_only_agency_offers_no_write(context):
    context.agency.settings.read_only = True
    async with Client(build_server(context.agency, REGISTRY, lambda _: context, write=True)) as client:
        assert await names(client) == ["echo"]


@pytest.mark.parametrize("stateless", [False, True])
async def test_each_client_has_one_conversation(agency, notebook_app, key_for, mode, stateless):
    agency.settings.mcp_stateless = stateless
    key = key_for("staff")
    with serving(notebook_app) as url:
        async with over_http(url, key, mode=mode) as one, over_http(url, key, mode=mode) as two:
            assert await conversation(one) == await conversation(one) != await conversation(two)
        async with over_http(url, key | {"X-Session-Id": "mine"}, mode=mode) as client:
            assert await conversation(client) == "mine"


async def test_only_a_persons_yes_is_an_approval(agency, url, key_for, mode):
    key, asked, notebook = key_for("broker"), [], agency.service(Notebook)
    for refusal in (answering("decline"), answering("cancel"), answering("accept", False)):
        async with over_http(url, key, mode=mode, elicitation_callback=refusal) as client:
            assert "did not approve" in (await client.call_tool("publish", {})).content[0].text
            assert (await client.call_tool("publish", {"approve": True})).is_error
    assert notebook.published == []
    async with over_http(url, key, mode=mode, elicitation_callback=answering("accept", True, asked)) as client:
        assert not (await client.call_tool("publish", {})).is_error
    assert (asked, notebook.published) == (["Publish first draft?"], ["first draft"])


async def test_a_yes_does_not_cover_what_changed_meanwhile(agency, url, key_for, mode):
    notebook = agency.service(Notebook)

    async def approve_the_first(context, question):
        notebook.draft = "second draft"
        return types.ElicitResult(action="accept", content={"approve": "first" in question.message})

    async with over_http(url, key_for("broker"), mode=mode, elicitation_callback=approve_the_first) as client:
        assert (await client.call_tool("publish", {})).is_error
    assert notebook.published == []


async def test_without_elicitation_the_error_carries_the_link(agency, url, key_for, mode):
    async with over_http(url, key_for("broker"), mode=mode) as client:
        refused = await client.call_tool("publish", {})
        assert refused.is_error and f"{agency.settings.public_url}/#approve" in refused.content[0].text
        agency.service(Notebook).approved = "first draft"
        assert not (await client.call_tool("publish", {})).is_error


async def test_a_session_belongs_to_the_key_that_opened_it(url, key_for):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    accept = {"Accept": "application/json, text/event-stream"}
    async with httpx2.AsyncClient(base_url=url, headers=accept, timeout=120, trust_env=False) as http:
        opening = {"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello}
        opened = await http.post("/mcp", json=opening, headers=key_for("staff"))
        other = key_for("staff") | {"Mcp-Session-Id": opened.headers["Mcp-Session-Id"]}
        asked = await http.post("/mcp", json={"jsonrpc": "2.0", "id": 2, "method": "tools/list"}, headers=other)
    assert asked.status_code == 404


async def works_the_desk(client):
    found = (
        await client.call_tool("search_knowledge", {"query": "Is there a balcony?", "listing_id": "HH-1"})
    ).structured_content
    assert found["results"][0]["chunk_id"] == "HH-1#s1"
    asked = {"reason": "viewing_request", "summary": "Wants to view on Saturday", "listing_id": "HH-1"}
    ticket = (await client.call_tool("hand_off_to_human", asked)).structured_content
    repeated = (await client.call_tool("hand_off_to_human", asked)).structured_content
    assert (ticket["created"], repeated["created"], repeated["ticket_id"]) == (True, False, ticket["ticket_id"])
    assert not (await client.call_tool("add_to_ticket", {"contact": "asha@example.com"})).is_error
    assert [resource.uri for resource in (await client.list_resources()).resources] == ["policy://pets"]
    assert (await client.read_resource("policy://pets")).contents[0].text == PETS.markdown
    with pytest.raises(MCPError, match="no such policy"):
        await client.read_resource("policy://parrots")


@pytest.fixture
def record(agency):
    agency.service(Policies).save([PETS])
    flat = Listing(
        id="HH-1", title="A flat", offer_type="rent", currency="EUR", description="The flat has a sunny balcony."
    )
    agency.service(Catalogue).save([flat])


async def test_the_desk_over_http(agency, record, key_for, mode):
    with serving(create_app(agency)) as url:
        async with over_http(url, {"Authorization": f"Bearer {key_for('visitor')['X-API-Key']}"}, mode=mode) as client:
            await works_the_desk(client)


@pytest.mark.parametrize(("era", "flags"), [("auto", []), ("legacy", ["--write"])])
async def test_the_desk_over_stdio(record, tmp_path, era, flags):
    from mansard.agents import registry

    unreadable = []

    async def watch(message):
        if isinstance(message, Exception):
            unreadable.append(message)

    command = StdioServerParameters(
        command=sys.executable, args=["-m", "mansard", "mcp", *flags], env=dict(os.environ), cwd=tmp_path
    )
    async with asyncio.timeout(300), Client(command, mode=era, message_handler=watch) as client:
        await works_the_desk(client)
        assert await names(client) == [t.name for t in registry() if flags or not t.writes or t.always_on_mcp]
    assert unreadable == []
