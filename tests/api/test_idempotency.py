"""The rules of `Idempotency-Key`."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Event

import pytest
from sqlalchemy import func, select, update

from mansard.api import bodies, recording
from mansard.domain.access import Keys
from mansard.domain.idempotency.seal import Seal
from mansard.domain.idempotency.store import KEPT_FOR, KeyedRequests
from mansard.domain.idempotency.tables import keyed_requests, request_effects
from mansard.domain.people import People
from mansard.domain.tickets import Reason, Tickets
from mansard.errors import InProgressError, OutageError
from mansard.storage.attempts import current_attempt
from mansard.storage.schema import now
from tests.api.test_workspaces import events_of
from tests.support.scripted import script

KEYED = {"Idempotency-Key": "5f0c1a9b-e3d2-4c77-88a1-f6d25f0c1a9b"}
ASHA = {"role": "broker", "name": "Asha"}


def add_asha(client, headers=KEYED):
    return client.post("/api/keys", json=ASHA, headers=headers)


def people(agency):
    return len(agency.service(Keys).all())


@pytest.mark.both_databases
def test_a_repeat_gets_the_first_answer_until_the_key_expires(client, agency):
    first = add_asha(client)
    again = client.post("/api/keys", json=dict(reversed(ASHA.items())), headers=KEYED)
    assert (again.status_code, again.content, people(agency)) == (201, first.content, 1)
    assert (first.headers.get("Idempotent-Replayed"), again.headers["Idempotent-Replayed"]) == (None, "true")
    agency.service(KeyedRequests).expire(now() + KEPT_FOR - timedelta(minutes=1))
    assert add_asha(client).content == first.content
    agency.service(KeyedRequests).expire(now() + KEPT_FOR + timedelta(minutes=1))
    assert (add_asha(client).status_code, people(agency)) == (201, 2)
    with agency.db.write() as connection:
        connection.execute(update(keyed_requests).values(created_at=now() - KEPT_FOR - timedelta(minutes=1)))
    assert (add_asha(client).status_code, people(agency)) == (201, 3)


def test_a_key_used_again_after_its_day_does_not_lead_into_the_old_conversation(client, agency):
    def conversation():
        answered = client.post("/inquiries", json={"inquiry": "Hello"}, headers={"Idempotency-Key": "1"})
        return events_of(answered)[-1].data["conversation_id"]

    first = conversation()
    agency.service(KeyedRequests).expire(now() + 2 * KEPT_FOR)
    assert conversation() != first


def test_another_request_under_the_same_key_is_refused(client, agency):
    add_asha(client)
    for path, body in [("/api/keys", ASHA | {"name": "Ben"}), ("/api/keys?a=1", ASHA), ("/api/chats", ASHA)]:
        refused = client.post(path, json=body, headers=KEYED)
        assert (refused.status_code, "another request" in refused.json()["detail"]) == (422, True)
    assert people(agency) == 1


def test_each_api_key_has_its_own(client, key_for):
    one, other = (client.post("/api/chats", headers=key_for("broker") | KEYED).json() for _ in range(2))
    assert one != other


def test_a_shared_api_key_needs_an_unguessable_one(client, key_for):
    for role, key, status in [("guest", "1", 422), ("broker", "1", 200), ("broker", "a b", 422), ("broker", "", 422)]:
        headers = key_for(role) | {"Idempotency-Key": key}
        assert client.post("/api/tools/search_listings", headers=headers).status_code == status


def test_a_stream_is_given_again_whole(client, agency):
    model = script(agency, "inquiry", "Hello.")
    first, again = (client.post("/inquiries", json={"inquiry": "Hi"}, headers=KEYED) for _ in range(2))
    assert (events_of(again), again.headers["X-Turn-Id"]) == (events_of(first), first.headers["X-Turn-Id"])
    assert (events_of(again)[-1].data["reply"], len(model.received)) == ("Hello.", 1)


def test_an_upload_is_known_by_its_content_whatever_its_boundary(client):
    def upload(text):
        return client.post("/api/market/uploads", files={"file": ("page.html", text)}, headers=KEYED)

    first, again = upload("<p>Flat, 900 €</p>"), upload("<p>Flat, 900 €</p>")
    assert first.request.headers["Content-Type"] != again.request.headers["Content-Type"]
    assert (again.status_code, again.json(), again.headers["Idempotent-Replayed"]) == (201, first.json(), "true")
    assert upload("<p>Flat, 950 €</p>").status_code == 422


@pytest.mark.both_databases
@pytest.mark.parametrize("chunk_bytes", [1, 7, 50])
def test_an_upload_is_held_and_known_again_a_chunk_at_a_time(client, monkeypatch, chunk_bytes):
    monkeypatch.setattr(bodies, "_CHUNK_BYTES", chunk_bytes)
    page = "<article><h2>Flat in Hamburg</h2><p>3 Zimmer, 74 m²</p><strong>900 €</strong></article>"
    first, again, other = (
        client.post("/api/market/uploads", files={"file": ("page.html", text)}, headers=KEYED)
        for text in (page, page, page.replace("900", "950"))
    )
    assert (first.status_code, again.json(), other.status_code) == (201, first.json(), 422)


def test_a_repeat_of_a_running_request_is_asked_to_wait(client, agency, monkeypatch):
    entered, go_on, add = Event(), Event(), People.add
    monkeypatch.setattr(People, "add", lambda *given: (entered.set(), go_on.wait(300), add(*given))[-1])
    agency.settings.lease = 3600
    with ThreadPoolExecutor(1) as pool:
        first = pool.submit(add_asha, client)
        entered.wait(300)
        agency.settings.lease = 0.01  # How long a repeat waits. The first keeps its lease.
        early = add_asha(client)
        go_on.set()
    assert (early.status_code, early.headers["Retry-After"]) == (409, "1")
    assert (add_asha(client).content, people(agency)) == (first.result().content, 1)


def test_a_failure_that_wrote_nothing_may_be_retried(client, agency, monkeypatch):
    def away(*_):
        raise OutageError("Away")

    with monkeypatch.context() as patch:
        patch.setattr(People, "add", away)
        assert add_asha(client).status_code == 503
    assert (add_asha(client).status_code, people(agency)) == (201, 1)


@pytest.mark.both_databases
def test_an_attempt_that_lost_its_lease_cannot_write(agency):
    store, seal = agency.service(KeyedRequests), Seal("key", "secret", "one")
    stalled = store.claim(seal, "request")
    with agency.db.write() as connection:
        connection.execute(update(keyed_requests).values(leased_until=now() - timedelta(seconds=1)))
    store.claim(seal, "request")
    token = current_attempt.set(stalled)
    try:
        for stalled.is_resumable in (False, True):
            with pytest.raises(InProgressError):
                agency.service(Tickets).file("key", "talk", Reason.VIEWING_REQUEST, "Saturday?")
    finally:
        current_attempt.reset(token)
    assert agency.service(Tickets).latest(1) == []


def test_a_stored_answer_opens_only_with_the_secret_and_the_key(client, agency):
    secret = add_asha(client).json()["key"]
    with agency.db.read() as connection:
        row = connection.execute(select(keyed_requests)).one()
    assert secret.encode() in Seal("operator", client.headers["X-API-Key"], KEYED["Idempotency-Key"]).open(row.answer)
    assert Seal("operator", "another", KEYED["Idempotency-Key"]).open(row.answer) is None
    assert Seal("operator", client.headers["X-API-Key"], "another").open(row.answer) is None
    assert not any(text in repr(row) for text in (secret, "Asha", KEYED["Idempotency-Key"]))


@pytest.mark.both_databases
def test_an_erasure_drops_stored_answers_and_still_nothing_runs_twice(client, agency):
    filing = {"reason": "viewing_request", "summary": "Saturday?", "contact": "mia@example.org"}
    assert client.post("/api/tools/hand_off_to_human", json=filing, headers=KEYED).json()["created"]
    client.post("/api/personal-data/erase", json={"contact": "mia@example.org"}).raise_for_status()
    with agency.db.read() as connection:
        assert connection.scalars(select(keyed_requests.c.answer)).all() == [None]
        assert connection.scalar(select(func.count()).select_from(request_effects)) == 0
    assert client.post("/api/tools/hand_off_to_human", json=filing, headers=KEYED).status_code == 410
    assert agency.service(Tickets).latest(1) == []


def test_an_answer_too_large_to_keep_is_not_run_again(client, agency, monkeypatch):
    monkeypatch.setattr(recording, "MAX_KEPT_BYTES", 10)
    assert (add_asha(client).status_code, add_asha(client).status_code, people(agency)) == (201, 410, 1)


def test_the_schema_offers_the_header_on_every_write_and_no_read(client):
    for path, operations in client.get("/openapi.json").json()["paths"].items():
        for method, operation in operations.items():
            named = [parameter["name"] for parameter in operation.get("parameters", ())]
            assert named.count("Idempotency-Key") == (method != "get"), (method, path)
