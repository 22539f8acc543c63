import gzip
import json

import pytest

from mansard.api.postman import collection
from mansard.demo.portals import load_portals
from tests.support.site import listing_page

pytestmark = pytest.mark.both_databases
URL = "https://kiezmiete.example/"


@pytest.fixture(autouse=True)
def portals(agency):
    load_portals(agency)


def test_a_conversation_belongs_to_its_key(client, key_for):
    first = client.post("/ask", json={"question": "Statistics", "urls": [URL]}).json()
    assert set(first) == {"output", "tools_used", "_session_id"}
    later = client.post("/ask", json={"question": "And the next page"}, headers={"X-User-Id": "u1"}).json()
    assert (later["_session_id"], later["_user_id"]) == (first["_session_id"], "u1")
    assert len(client.get(f"/api/market/sessions/{first['_session_id']}").json()["offers"]) == 16

    stranger = key_for("broker") | {"X-Session-Id": first["_session_id"]}
    assert client.get(f"/api/market/sessions/{first['_session_id']}", headers=stranger).status_code == 404
    assert "no data" in client.post("/ask", json={"question": "Statistics"}, headers=stranger).json()["output"]


def test_monitor_respects_its_limit_and_names_a_failure(client):
    assert len(client.post("/monitor", json={"url": URL, "max_items": 3}).json()["offers"]) == 3
    failed = client.post("/monitor", json={"url": "https://gone.example/"})
    assert (failed.status_code, "offline" in failed.json()["detail"]) == (502, True)
    assert client.post("/ask", json={"urls": URL}).status_code == 422


def test_an_upload_is_private_and_exports_without_formulas(client, key_for):
    page = gzip.compress(listing_page({101: 900, 102: 950, 103: 980}).replace(b"Flat number", b"=Flat number"))
    url = client.post("/api/market/uploads", files={"file": ("a.html.gz", page)}, data={"base_url": URL}).json()["url"]
    assert client.post("/monitor", json={"url": url}, headers=key_for("broker")).status_code == 502
    session = client.post("/ask", json={"question": "Average", "urls": [url]}).json()["_session_id"]
    assert "'=Flat number 101" in client.get(f"/api/market/sessions/{session}/export").text


def test_the_postman_example_runs(client):
    folders = collection(client.get("/openapi.json").json())["item"]
    (request,) = [item["request"] for folder in folders for item in folder["item"] if item["name"] == "POST /ask"]
    used = client.post("/ask", json=json.loads(request["body"]["raw"])).json()["tools_used"]
    assert used == ["extract_offers", "normalize_offers_currency", "filter_offers", "compute_stats"]
