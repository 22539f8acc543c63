"""A listing made through the official client, which asks the broker itself."""

import pytest

from mansard.api.app import create_app
from tests.mcp.test_server import answering, over_http
from tests.support.intake import OFFICE, stored
from tests.support.server import serving

pytestmark = pytest.mark.anyio


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.mark.parametrize("mode", ["auto", "legacy"])
async def test_only_an_accepted_card_is_created_and_only_once(agency, key_for, mode):
    headers, asked = key_for("broker") | {"X-Session-Id": "office"}, []
    with serving(create_app(agency)) as url:
        async with over_http(url, headers, mode=mode, elicitation_callback=answering("decline", asked=asked)) as client:
            await client.call_tool("update_draft", {"said": OFFICE})
            card = (await client.call_tool("preview_listing", {})).structured_content
            arguments = {"preview_hash": card["preview_hash"]}
            assert (await client.call_tool("create_listing", arguments)).is_error
        assert "Rent: ₹90,000/month" in asked[0]
        assert stored(agency) == []

        async with over_http(url, headers, mode=mode, elicitation_callback=answering("accept", True)) as client:
            results = [await client.call_tool("create_listing", arguments) for _ in range(2)]
    [listing] = stored(agency)
    assert [result.structured_content["listing"]["listing_id"] for result in results] == [listing.id] * 2
    assert listing.status == "pending"
