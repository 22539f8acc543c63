"""Every route and tool, with every role and with no key. roles/*.yaml says who may use each."""

import asyncio
import re
from pathlib import Path

import httpx
import pytest
import yaml
from fastapi.routing import iter_route_contexts

from mansard.agents import registry
from mansard.api.app import create_app
from mansard.domain.access import Keys
from mansard.domain.embeds.policies import UNLIMITED, KeyPolicies
from tests.mcp.test_server import names, over_http
from tests.support.server import serving

LADDER = ["open", "visitor", "guest", "broker", "staff", "admin"]


def expected(kind):
    tables = [yaml.safe_load(path.read_text()) for path in sorted(Path(__file__).with_name("roles").glob("*.yaml"))]
    return {name: role for table in tables for name, role in table.get(kind, {}).items()}


@pytest.fixture
def app(agency):
    return create_app(agency)


@pytest.fixture
def keys(agency, key_for):
    headers = {role: {} if role == "open" else key_for(role) for role in LADDER}
    visitor = agency.service(Keys).identify(headers["visitor"]["X-API-Key"])
    agency.service(KeyPolicies).save(visitor.key_id, UNLIMITED)
    return headers


@pytest.fixture
def http(app):
    with serving(app) as url, httpx.Client(base_url=url, timeout=120, trust_env=False) as opened:
        yield opened


def least_role(http, keys, method, path):
    """The first role on the ladder that gets in, having checked that all above it do."""
    statuses = []
    for headers in keys.values():
        http.cookies.clear()
        # Some routes stream for ever, so only the status is read.
        with http.stream(method, path, headers=headers) as response:
            statuses.append(response.status_code)
    refusals = [status for status in statuses if status in (401, 403)]
    assert refusals == statuses[: len(refusals)] == [401, 403, 403, 403, 403][: len(refusals)], (method, path)
    assert 500 not in statuses, (method, path)
    return LADDER[len(refusals)]


def test_every_route_admits_the_listed_roles_only(app, http, keys):
    routes = [(method, route) for route in iter_route_contexts(app.routes) for method in route.methods or ()]
    found = {
        f"{method} {route.path}": least_role(http, keys, method, re.sub(r"{.*?}", "1", route.path))
        for method, route in routes
        if method != "HEAD"
    }
    assert found == expected("routes")


def test_only_the_reference_and_the_liveness_check_are_open():
    open_routes = {route for route, role in expected("routes").items() if role == "open"}
    assert open_routes == {"GET /healthz", "GET /docs", "GET /redoc", "GET /openapi.json"}


def test_every_tool_admits_the_listed_roles_only(http, keys):
    found = {tool.name: least_role(http, keys, "POST", f"/api/tools/{tool.name}") for tool in registry()}
    assert found == expected("tools")


def test_each_role_is_offered_its_own_tools_only(http, keys):
    async def over_mcp(headers, forbidden):
        async with over_http(str(http.base_url).rstrip("/"), headers) as client:
            for name in forbidden:
                assert "key; yours is" in (await client.call_tool(name, {})).content[0].text
            return set(await names(client))

    table = expected("tools")
    for rank, role in enumerate(LADDER[1:], start=1):
        allowed = {name for name, least in table.items() if LADDER.index(least) <= rank}
        assert {tool["name"] for tool in http.get("/api/tools", headers=keys[role]).json()} == allowed
        assert asyncio.run(over_mcp(keys[role], sorted(table.keys() - allowed))) == allowed
