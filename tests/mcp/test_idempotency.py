"""A tool call is sent again under its key, as a client does that has lost the result."""

import os
import sys
from uuid import uuid4

import pytest
from mcp import Client, StdioServerParameters

from mansard.api.app import create_app
from mansard.domain.access import OPERATOR
from mansard.domain.buildings.store import Buildings
from mansard.domain.idempotency.store import KeyedRequests
from mansard.domain.tickets import Tickets
from mansard.domain.workspaces.store import Workspaces
from mansard.errors import OutageError
from tests.mcp.test_agent_turn import server
from tests.mcp.test_server import answering, anyio_backend, mode, over_http  # noqa: F401 - fixtures
from tests.support.investigator import WIDEN, flats
from tests.support.server import serving

pytestmark = pytest.mark.anyio
VIEWING = {"reason": "viewing_request", "summary": "Wants to view on Saturday"}


def keyed():
    return {"mansard/idempotency-key": str(uuid4())}


def is_replayed(result):
    return (result.meta or {}).get("mansard/replayed", False)


@pytest.fixture
def tickets(agency):
    return lambda: agency.service(Tickets).latest(10)


@pytest.mark.parametrize("place", ["meta", "header"])
async def test_a_retry_in_a_new_session_gets_the_first_result(agency, key_for, tickets, mode, place):  # noqa: F811
    meta = keyed() if place == "meta" else None
    header = {"Idempotency-Key": str(uuid4())} if place == "header" else {}
    mine, theirs, results = key_for("visitor"), key_for("visitor"), []
    with serving(create_app(agency)) as url:
        for key in (mine, mine, theirs):
            async with over_http(url, key | header, mode=mode) as client:
                assert not (await client.call_tool("search_listings", {})).is_error
                results.append(await client.call_tool("hand_off_to_human", VIEWING, meta=meta))
                other = await client.call_tool("hand_off_to_human", VIEWING | {"reason": "complaint"}, meta=meta)
                assert other.is_error and "another request" in other.content[0].text
    assert [is_replayed(result) for result in results] == [False, True, False]
    assert (results[0].content, results[0].structured_content) == (results[1].content, results[1].structured_content)
    assert len(tickets()) == 2


async def test_a_key_outlives_the_process_on_stdio(context, tickets, tmp_path):
    meta = keyed()
    async with Client(server(context)) as client:
        first = await client.call_tool("hand_off_to_human", VIEWING, meta=meta)
    command = StdioServerParameters(
        command=sys.executable, args=["-m", "mansard", "mcp"], env=dict(os.environ), cwd=tmp_path
    )
    async with Client(command) as client:
        again = await client.call_tool("hand_off_to_human", VIEWING, meta=meta)
    assert (again.structured_content, is_replayed(again), len(tickets())) == (first.structured_content, True, 1)


@pytest.mark.parametrize(("key", "reason"), [(7, "ASCII"), ("two words", "ASCII"), ("1", "unguessable")])
async def test_a_bad_key_is_refused(agency, key_for, tickets, key, reason):
    with serving(create_app(agency)) as url:
        async with over_http(url, key_for("visitor")) as client:
            refused = await client.call_tool("hand_off_to_human", VIEWING, meta={"mansard/idempotency-key": key})
    assert refused.is_error and reason in refused.content[0].text and not tickets()


async def test_a_call_whose_result_was_not_kept_goes_on_or_is_refused(context, tickets, monkeypatch):
    def fail(self, claim, answer):
        raise OutageError("Dead")

    monkeypatch.setattr(KeyedRequests, "answer", fail)
    filing, drafting = keyed(), keyed()
    async with Client(server(context)) as client:
        filed = [await client.call_tool("hand_off_to_human", VIEWING, meta=filing) for _ in range(2)]
        drafted = [await client.call_tool("update_draft", {"said": "2bhk in Pune"}, meta=drafting) for _ in range(2)]
    assert [result.structured_content["created"] for result in filed] == [True, True] and len(tickets()) == 1
    assert not drafted[0].is_error and "interrupted after it had taken effect" in drafted[1].content[0].text


async def test_an_investigation_asks_and_edits_once(context, mode):  # noqa: F811
    (building,), asked, meta = flats(context.agency, 1), [], keyed()
    call = {"message": WIDEN, "building_ids": [building]}
    async with Client(server(context), mode=mode, elicitation_callback=answering("accept", True, asked)) as client:
        first, again = [await client.call_tool("agent_turn", call, meta=meta) for _ in range(2)]
    assert first.structured_content == again.structured_content and first.structured_content["status"] == "done"
    assert len(asked) == len(context.agency.service(Workspaces).summaries(OPERATOR)) == 1
    assert len(context.agency.service(Buildings).history(OPERATOR, building).revisions) == 2


async def test_a_call_that_lacked_its_approval_goes_through_under_the_same_key(context, mode):  # noqa: F811
    (building,), asked, meta = flats(context.agency, 1), [], keyed()
    call = {"building_id": building, "action": "widen_door", "door": "all doors", "width_m": 0.9}
    async with Client(server(context), mode=mode) as client:
        assert "/#/approvals/" in (await client.call_tool("plan_edit", call, meta=meta)).content[0].text
    async with Client(server(context), mode=mode, elicitation_callback=answering("accept", True, asked)) as client:
        first, again = [await client.call_tool("plan_edit", call, meta=meta) for _ in range(2)]
    assert (first.is_error, is_replayed(again), len(asked)) == (False, True, 1)
    assert len(context.agency.service(Buildings).history(OPERATOR, building).revisions) == 2
