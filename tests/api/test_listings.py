from mansard.demo import load_demo
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue


def test_summaries_are_filtered_and_paged(agency, client):
    load_demo(agency)
    found = client.get("/api/listings", params={"city": "Hamburg", "limit": 2, "offset": 1}).json()
    assert (found["total"], [listing["id"] for listing in found["listings"]]) == (6, ["HH-1002", "HH-1003"])
    assert client.get("/api/listings", params={"limit": 0}).status_code == 422


def test_only_its_broker_and_staff_see_all_of_a_listing(agency, client, key_for):
    owner = key_for("broker")
    shared = {"title": "Flat", "offer_type": "rent", "currency": "EUR", "private": {"key_code": "4711"}}
    shared["owner_id"] = client.get("/api/me", headers=owner).json()["key_id"]
    agency.service(Catalogue).save([Listing(id="A/1", **shared), Listing(id="A-2", status="pending", **shared)])
    for headers in (owner, key_for("staff")):
        for listing_id in ("A/1", "A-2"):
            assert client.get(f"/api/listings/{listing_id}", headers=headers).json()["private"] == {"key_code": "4711"}
    for headers in (key_for("visitor"), key_for("broker")):
        public = client.get("/api/listings/A/1", headers=headers).json()
        assert public["title"] == "Flat"
        assert not {"private", "owner_id"} & set(public)
        assert client.get("/api/listings/A-2", headers=headers).status_code == 404
