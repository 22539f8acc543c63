"""Past capacity every door answers 503 with Retry-After, and each place comes back."""

import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from threading import Event

import httpx
import pytest

from mansard.api import gate
from mansard.api.app import create_app
from mansard.domain.capacity import Capacity
from mansard.domain.syncing import uploads
from tests.conftest import ADMIN_KEY
from tests.support.scripted import script
from tests.support.server import serving

MCP_HEADERS = {"Accept": "application/json, text/event-stream"}
FILE = {"files": {"file": ("a.txt", b"text")}}


def mcp(method, **params):
    return {"json": {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}, "headers": MCP_HEADERS}


DOORS = [
    ("turns", "POST", "/inquiries", {"json": {"inquiry": "Hello"}}),
    ("turns", "POST", "/ask", {"json": {"question": "Prices?"}}),
    ("turns", "POST", "/api/chats/1/messages", {"json": {"text": "Hello"}}),
    ("turns", "POST", "/api/agent/turn", {"json": {"message": "I use a wheelchair"}}),
    ("turns", "POST", "/api/tools/agent_turn", {"json": {"message": "I use a wheelchair"}}),
    ("turns", "POST", "/mcp", mcp("tools/call", name="search_listings")),
    ("heavy", "POST", "/mcp", mcp("tools/call", name="extract_offers")),
    ("heavy", "POST", "/api/tools/door_widths", {"json": {"building_id": "1"}}),
    ("heavy", "POST", "/api/buildings/1/checks/door_widths", {"json": {}}),
    ("heavy", "POST", "/api/rollups", {"json": {}}),
    ("heavy", "POST", "/monitor", {"json": {"url": "nowhere"}}),
    ("heavy", "POST", "/api/buildings/upload", FILE),
    ("heavy", "POST", "/api/chats/1/voice", FILE),
    ("heavy", "POST", "/api/imports", FILE),
    ("streams", "GET", "/api/turns/1/events", {}),
    ("streams", "GET", "/api/workspaces/1/events", {}),
    ("streams", "GET", "/mcp", {}),
    ("requests", "GET", "/health", {}),
    ("requests", "GET", "/openapi.json", {}),
]


@pytest.fixture
def capacity(agency):
    return agency.service(Capacity)


@contextmanager
def full(places):
    with ExitStack() as held:
        for _ in range(places.limit - places.taken):
            held.enter_context(places.take())
        yield


def test_every_door_refuses_while_full_and_only_then(client, capacity):
    for kind, method, path, request in DOORS:
        with full(getattr(capacity, kind)):
            refused = client.request(method, path, **request)
            assert client.get("/healthz").status_code == 200
        assert refused.status_code == 503, path
        assert f"try again in {int(refused.headers['Retry-After'])} seconds" in refused.json()["detail"]
        assert client.request(method, path, **request).status_code not in (500, 503), path
    assert [places.taken for places in vars(capacity).values()] == [0, 0, 0, 0]


def test_one_kind_of_work_does_not_shut_out_the_others(client, capacity):
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    with full(capacity.turns), full(capacity.streams):
        assert client.get("/api/tickets").status_code == 200
        assert client.post("/mcp", **mcp("initialize", **hello)).status_code == 200
        assert client.post("/api/market/uploads", **FILE).status_code == 201
    with full(capacity.heavy):
        assert "event: result" in client.post("/inquiries", json={"inquiry": "Hello"}).text


@pytest.mark.parametrize("path", ["/api/turns/1/events", "/mcp"])
def test_the_last_tenth_of_the_streams_is_not_for_public_keys(client, capacity, key_for, path):
    keys = [key_for(role) for role in ("visitor", "guest", "broker", "staff")]

    def refused():
        return [client.get(path, headers=key).status_code == 503 for key in keys]

    with ExitStack() as held:
        for _ in range(899):
            held.enter_context(capacity.streams.take())
        assert refused() == [False] * 4
        held.enter_context(capacity.streams.take())
        assert refused() == [True, True, False, False]
        widget = client.get("/api/conversations/any/replies/live", headers=keys[0])
        assert (widget.status_code, "Retry-After" in widget.headers) == (503, True)
    assert capacity.streams.taken == 0


def test_a_turn_keeps_its_place_after_its_client_has_left(agency, capacity):
    asked, may_answer = Event(), Event()

    def slowly(messages):
        asked.set()
        may_answer.wait()
        return "Hello."

    script(agency, "inquiry", slowly)
    with (
        serving(create_app(agency)) as url,
        httpx.Client(base_url=url, headers={"X-API-Key": ADMIN_KEY}, timeout=120, trust_env=False) as http,
    ):
        try:
            with http.stream("POST", "/inquiries", json={"inquiry": "Hello"}) as started:
                assert asked.wait(120)
            assert http.get("/health").status_code == 200
            assert capacity.turns.taken == 1
        finally:
            may_answer.set()
        assert "event: result" in http.get(f"/api/turns/{started.headers['X-Turn-Id']}/events").text
        assert capacity.turns.taken == 0


def test_a_body_that_never_comes_loses_its_place(agency, capacity, monkeypatch):
    monkeypatch.setattr(gate, "BODY_SECONDS", 0)
    head = f"POST /inquiries HTTP/1.1\r\nHost: test\r\nX-API-Key: {ADMIN_KEY}\r\nContent-Length: 50\r\n\r\n{{"
    with serving(create_app(agency)) as url, socket.create_connection(("127.0.0.1", httpx.URL(url).port)) as stalled:
        stalled.sendall(head.encode())
        assert stalled.recv(12) == b"HTTP/1.1 408"
    assert capacity.requests.taken == 0


def test_only_so_many_imports_wait_for_the_one_being_read(client, agency, monkeypatch):
    may_read = Event()
    monkeypatch.setattr(uploads.Uploads, "_work", lambda *_: may_read.wait())
    try:
        answers = [client.post("/api/imports", **FILE) for _ in range(uploads.MAX_AT_ONCE + 1)]
    finally:
        may_read.set()
    assert [answer.status_code for answer in answers] == [202] * uploads.MAX_AT_ONCE + [503]
    assert answers[-1].headers["Retry-After"]


def test_many_whole_investigations_as_tools_do_not_starve_their_own_steps(client):
    def investigate(_):
        return client.post("/api/tools/agent_turn", json={"message": "I use a wheelchair"}).json()["status"]

    with ThreadPoolExecutor(8) as callers:
        assert set(callers.map(investigate, range(8))) == {"needs_scope"}
