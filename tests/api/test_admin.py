from mansard.domain.access import Keys, Role
from tests.support.intake import Talk


def works(client, key):
    return client.get("/health", headers={"X-API-Key": key}).status_code == 200


def logged(client):
    return [(entry["name"], entry["action"], entry["detail"]) for entry in client.get("/api/audit").json()][::-1]


def test_a_key_is_made_changed_renewed_and_revoked(client):
    first = client.post("/api/keys", json={"name": "Asha", "role": "broker"}).json()
    address = f"/api/keys/{first['key_id']}"
    assert works(client, first["key"])
    assert first["key"] not in client.get("/api/keys").text
    assert client.put(address, json={"name": "Asha Rao", "role": "staff"}).json()["role"] == "staff"
    second = client.post(f"{address}/renew").json()
    assert (second["key_id"], works(client, first["key"]), works(client, second["key"])) == (
        first["key_id"],
        False,
        True,
    )
    client.post(f"{address}/revoke")
    assert not works(client, second["key"])
    assert client.post(f"{address}/renew").status_code == 409
    assert [action for _, action, _ in logged(client)] == ["key_created", "key_changed", "key_renewed", "key_revoked"]


def test_an_admin_cannot_lock_themselves_out(agency, client):
    admin, secret = agency.service(Keys).create(Role.ADMIN, "Ada")
    client.headers["X-API-Key"] = secret
    assert client.post(f"/api/keys/{admin.key_id}/revoke").status_code == 409
    assert client.put(f"/api/keys/{admin.key_id}", json={"name": "Ada", "role": "staff"}).status_code == 409
    assert client.post("/api/personal-data/erase", json={"key_id": admin.key_id}).status_code == 409


def test_approval_and_moderation_are_logged(agency, client):
    broker, _ = agency.service(Keys).create(Role.BROKER, "Asha")
    first, second = Talk(agency, broker).create(), Talk(agency, broker).create()
    client.post(f"/api/moderation/{first}/publish")
    client.post(f"/api/moderation/{second}/reject", json={"reason": "A duplicate"})
    assert logged(client) == [
        ("Asha", "listing_approved", "create"),
        ("Asha", "listing_approved", "create"),
        ("Admin", "listing_published", ""),
        ("Admin", "listing_rejected", "A duplicate"),
    ]
