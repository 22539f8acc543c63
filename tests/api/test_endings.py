"""At a shutdown, a stream that its route declares endless closes at once, and any other gets its grace."""

import asyncio

import httpx
import pytest
from fastapi import FastAPI
from sse_starlette import EventSourceResponse

from mansard.api.app import create_app
from mansard.api.endings import ENDLESS, Endings
from mansard.api.shutdown import Shutdown
from tests.conftest import ADMIN_KEY
from tests.support.server import serving


@pytest.mark.parametrize(
    ("path", "declared", "ends_with_error"), [("/feed/events", [ENDLESS], False), ("/report", [], True)]
)
def test_the_route_and_not_its_path_says_how_a_stream_ends(agency, path, declared, ends_with_error):
    agency.settings.shutdown_grace = 0 if ends_with_error else 3600
    app = FastAPI()
    app.state.agency = agency
    app.add_middleware(Endings)

    async def events():
        yield "first"
        agency.service(Shutdown).begin()
        await asyncio.Future()

    app.get(path, dependencies=declared)(lambda: EventSourceResponse(events()))
    with serving(app) as url:
        text = httpx.get(url + path, timeout=120, trust_env=False).text
    assert "data: first" in text and ("The server is stopping" in text) == ends_with_error


def test_the_queue_the_widget_and_mcp_do_not_hold_up_a_shutdown(agency):
    agency.settings.shutdown_grace, agency.settings.mcp_stateless = 0, False
    app = create_app(agency)

    async def stop():
        agency.service(Shutdown).begin()

    app.router.routes.insert(0, FastAPI().router.route_class("/stop", stop))
    hello = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "test", "version": "1"}}
    headers = {"X-API-Key": ADMIN_KEY, "Accept": "application/json, text/event-stream"}
    with serving(app) as url, httpx.Client(base_url=url, headers=headers, timeout=120, trust_env=False) as http:
        opened = http.post("/mcp", json={"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": hello})
        http.headers["Mcp-Session-Id"] = opened.headers["Mcp-Session-Id"]
        paths = ("/handoffs", "/api/conversations/any/replies/live", "/mcp")
        streams = [http.send(http.build_request("GET", path), stream=True) for path in paths]
        http.get("/stop")
        assert [(stream.status_code, b"event: error" in stream.read()) for stream in streams] == [(200, False)] * 3
