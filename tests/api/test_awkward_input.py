"""Values that once got a 500, stopped the server, or were stored and broke a later request."""

import json

import pytest

from mansard.domain.broker_messages.reader import MAX_FIGURES
from mansard.domain.buildings.building import MAX_CLAIMS
from mansard.domain.buildings.readers import read_plan_file, size
from mansard.domain.imports.policies import MAX_SLUG_LENGTH
from mansard.domain.pages import document
from mansard.errors import TooLargeError
from tests.support.feeds import feed, flat, stored

PLAN = {"rooms": [{"name": "Hall", "size": [2, 3]}, {"name": "Bedroom", "size": [4, 3], "east_of": "Hall"}]}


@pytest.fixture
def edit(agency, client):
    feed(agency, flat("A-1", locality="Altona"))
    return lambda **changes: client.patch("/api/catalogue/A-1", json={"changes": changes})


def test_a_figure_of_absurd_size_is_refused(client, edit):
    absurd = [("price", "1e999999"), ("price", "1e-999999"), ("deposit", 1e30), ("area_m2", 5e-324), ("floor", 2**63)]
    for field, value in absurd:
        refusal = edit(**{field: value})
        assert (refusal.status_code, refusal.json()["detail"].partition(":")[0]) == (422, field)
    assert client.get("/api/listings", params={"min_price": "1e999999"}).status_code == 422
    assert client.post("/api/tools/search_units", json={"project_id": "p", "floor": 2**63}).status_code == 422


def test_a_place_fits_an_index_and_a_blank_one_is_none(agency, client, edit):
    assert edit(city="a" * 5000).status_code == 422
    assert edit(locality=" ").status_code == 200
    assert stored(agency, "locality") == {"A-1": None}


def test_a_record_holds_only_what_can_be_checked(client, edit):
    assert edit(bedrooms=10**15, features=[f"lift {number}" for number in range(MAX_CLAIMS + 1)]).status_code == 200
    (building_id,) = client.post("/api/buildings?listing_id=A-1", json=PLAN).json()["building_ids"]
    building = f"/api/buildings/{building_id}"
    assert client.post(f"{building}/checks/record_check", json={}).status_code == 200
    for record in ({"area_m2": 1e308}, {"area_m2": 5e-324}, {"rooms": 1e30}, {"storeys": 10**30}):
        assert client.patch(building, json={"record": record}).status_code == 422
        assert client.post(f"{building}/checks/record_check", json={"inputs": record}).status_code == 422


def test_a_policy_with_a_very_long_name_is_refused(client):
    refusal = client.post("/api/policies/upload", files={"file": ("a" * (MAX_SLUG_LENGTH + 1) + ".md", b"# Pets")})
    assert refusal.status_code == 422 and "name" in refusal.json()["detail"]


def test_a_message_with_too_many_figures_is_told_so(client):
    chat = client.post("/api/chats").json()["id"]
    refusal = client.post(f"/api/chats/{chat}/messages", json={"text": "Flat" + ", 7" * (MAX_FIGURES + 1)})
    assert refusal.status_code == 413 and "figures" in refusal.json()["detail"]


def test_a_page_with_too_many_tags_is_reported(client, monkeypatch):
    monkeypatch.setattr(document, "MAX_TAGS", 10)
    url = client.post("/api/market/uploads", files={"file": b"<br>" * 11}).json()["url"]
    assert "more than 10 tags" in client.post("/monitor", json={"url": url}).json()["detail"]


@pytest.mark.parametrize(("limit", "most", "named"), [("MAX_ROOMS", 1, "rooms"), ("MAX_CORNERS", 7, "corners")])
def test_a_building_too_large_to_check_is_refused(monkeypatch, limit, most, named):
    monkeypatch.setattr(size, limit, most)
    with pytest.raises(TooLargeError, match=f"may have {most} {named}"):
        read_plan_file(json.dumps(PLAN).encode())
