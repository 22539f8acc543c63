import json
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import delete
from standardwebhooks import Webhook, WebhookVerificationError

from mansard.domain import audit
from mansard.domain.access import OPERATOR
from mansard.domain.outbox import Event, Outbox
from mansard.domain.outbox.courier import LEASE, WAITS, Courier
from mansard.domain.outbox.destinations import Destinations
from mansard.domain.outbox.records import DestinationChange, NewDestination
from mansard.domain.submissions.moderation import Moderation
from mansard.domain.tickets import Reason, Tickets, tickets
from mansard.errors import BadInputError, ConflictError
from mansard.storage.schema import now
from tests.support.feeds import feed, flat
from tests.support.intake import OFFICE, Talk
from tests.support.post import configure, webhook_receiver


@pytest.fixture
def receiver():
    with webhook_receiver() as running:
        yield running


def subscribe(agency, receiver, path="/hook", **options):
    configure(agency, fetch_allow=receiver.host)
    return agency.service(Destinations).add(OPERATOR, NewDestination(address=receiver.url + path, **options))


def file(agency, conversation="talk", summary="Besichtigung für Müller"):
    return agency.service(Tickets).file("key", conversation, Reason.VIEWING_REQUEST, summary, "HH-1")[0]


def delivery(agency):
    [only] = agency.service(Outbox).latest().deliveries
    return only


def events(agency, receiver):
    agency.service(Courier).send_due()
    return [json.loads(body) for _, body in receiver.posts.all()]


def test_a_webhook_verifies_with_the_reference_library(agency, receiver):
    secret = subscribe(agency, receiver).secret
    ticket = file(agency)
    assert agency.service(Courier).send_due() == 1
    [(headers, body)] = receiver.posts.all()
    event = Webhook(secret).verify(body, headers)
    assert (event["type"], event["data"]["summary"]) == ("ticket.created", "Besichtigung für Müller")
    assert event["data"]["url"].endswith(f"/#/tickets/{ticket.ticket_id}")
    assert "conversation_id" not in event["data"]
    with pytest.raises(WebhookVerificationError):
        Webhook(secret).verify(body.replace(b"HH-1", b"HH-2"), headers)
    assert (delivery(agency).status, delivery(agency).address) == ("sent", receiver.host)


def test_destinations_are_logged_without_their_paths(agency, receiver):
    agency.service(Destinations).remove(OPERATOR, subscribe(agency, receiver, "/secret-path").id)
    logged = [(entry.action, entry.detail) for entry in audit.entries(agency)]
    assert logged == [("destination_removed", receiver.host), ("destination_added", receiver.host)]


def test_both_secrets_sign_for_a_day_after_a_change(agency, receiver, monkeypatch):
    old = subscribe(agency, receiver)
    new = agency.service(Destinations).rotate(old.id)
    file(agency)
    agency.service(Courier).send_due()
    [(headers, body)] = receiver.posts.all()
    assert old.secret != new.secret
    assert Webhook(old.secret).verify(body, headers) == Webhook(new.secret).verify(body, headers)
    monkeypatch.setattr("mansard.domain.outbox.destinations.now", lambda: now() + timedelta(hours=25))
    assert agency.service(Destinations).signing_secrets(old.id) == [new.secret]


def test_an_event_and_its_messages_are_saved_together_or_not_at_all(any_agency, receiver, monkeypatch):
    subscribe(any_agency, receiver)
    announce = Outbox.announce

    def then_crash(*arguments):
        announce(*arguments)
        raise RuntimeError("The power failed")

    with monkeypatch.context() as patch, pytest.raises(RuntimeError):
        patch.setattr(Outbox, "announce", then_crash)
        file(any_agency)
    assert any_agency.service(Tickets).latest(1) == any_agency.service(Outbox).latest().deliveries == []

    file(any_agency)
    assert delivery(any_agency).status == "waiting"
    with any_agency.db.write() as connection:
        connection.execute(delete(tickets))
    assert any_agency.service(Outbox).latest().deliveries == []


def test_failures_back_off_end_and_can_be_retried(agency, receiver):
    subscribe(agency, receiver)
    courier, outbox = agency.service(Courier), agency.service(Outbox)
    receiver.answers += [(500, {})] * (len(WAITS) + 1)
    file(agency)
    moment = now()
    for wait in WAITS:
        assert [courier.send_due(moment), courier.send_due(moment + wait * 0.99)] == [1, 0]
        moment = delivery(agency).due_at
    courier.send_due(moment)
    failed = delivery(agency)
    assert (failed.status, failed.error) == ("failed", "127.0.0.1 answered HTTP 500")
    outbox.retry(failed.id)
    courier.send_due()
    assert (delivery(agency).status, delivery(agency).error) == ("sent", None)
    assert {headers["webhook-id"] for headers, _ in receiver.posts.all()} == {failed.id}
    with pytest.raises(ConflictError, match="has been sent"):
        outbox.retry(failed.id)
    outbox.expire(now() + timedelta(days=29))
    assert outbox.latest().counts["sent"] == 1
    outbox.expire(now() + timedelta(days=31))
    assert outbox.latest().deliveries == []


def test_a_receiver_can_ask_for_a_wait_or_an_end_but_cannot_redirect(agency, receiver):
    subscribe(agency, receiver)
    courier = agency.service(Courier)
    receiver.answers += [(429, {"Retry-After": "600"}), (307, {"Location": f"{receiver.url}/moved"}), (410, {})]
    file(agency)
    moment = now()
    courier.send_due(moment)
    assert delivery(agency).due_at == moment + timedelta(seconds=600)
    courier.send_due(delivery(agency).due_at)
    assert "Redirects are not followed" in delivery(agency).error
    courier.send_due(delivery(agency).due_at)
    file(agency, "another")
    assert (delivery(agency).status, len(receiver.posts.all())) == ("failed", 3)
    assert agency.service(Destinations).all()[0].is_paused


def test_a_private_address_is_refused_when_added_and_again_when_sent_to(agency, receiver):
    with pytest.raises(BadInputError, match="MANSARD_FETCH_ALLOW"):
        agency.service(Destinations).add(OPERATOR, NewDestination(address=receiver.url))
    subscribe(agency, receiver)
    configure(agency, fetch_allow="")
    file(agency)
    assert events(agency, receiver) == []
    assert (delivery(agency).status, "private address" in delivery(agency).error) == ("failed", True)


def test_workers_send_each_message_once(any_agency, receiver):
    subscribe(any_agency, receiver)
    for number in range(12):
        file(any_agency, f"talk {number}")
    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(lambda _: Courier(any_agency).send_due(), range(4))) == 12
    assert len({headers["webhook-id"] for headers, _ in receiver.posts.all()}) == 12


def test_a_dead_workers_message_is_sent_when_its_lease_ends(agency, receiver):
    address = subscribe(agency, receiver).address
    file(agency)
    moment = now()
    assert Courier(agency).claim(address, moment)
    with pytest.raises(ConflictError, match="being sent"):
        agency.service(Outbox).retry(delivery(agency).id)
    assert [agency.service(Courier).send_due(at) for at in (moment, moment + LEASE)] == [0, 1]
    assert delivery(agency).status == "sent"


def test_a_running_courier_delivers_past_a_receiver_that_hangs(agency, receiver, monkeypatch):
    monkeypatch.setattr("mansard.domain.outbox.webhooks._SECONDS_PER_STEP", 3600)
    slow = subscribe(agency, receiver, "/slow", events=[Event.WATCH_CHANGED])
    subscribe(agency, receiver)
    agency.service(Courier).start()
    agency.service(Outbox).test(slow.id)
    assert json.loads(receiver.posts.next()[1])["type"] == "test"
    file(agency)
    assert json.loads(receiver.posts.next()[1])["type"] == "ticket.created"
    receiver.release.set()


def test_only_what_is_subscribed_and_new_is_announced(agency, receiver):
    destination = subscribe(agency, receiver, events=[Event.TICKET_AMENDED])
    for summary in ("Saturday", "Saturday", "Or Sunday"):
        file(agency, summary=summary)
    assert [event["data"]["details"] for event in events(agency, receiver)] == [["Or Sunday"]]
    agency.service(Destinations).change(destination.id, DestinationChange(is_paused=True))
    file(agency, summary="Or Monday")
    assert events(agency, receiver) == []


def test_a_brokers_listing_is_announced_without_its_private_fields(agency, receiver):
    subscribe(agency, receiver)
    listing_id = Talk(agency).create(f"{OFFICE}, owner Mr Shah 9000000001")
    for _ in range(2):
        agency.service(Moderation).publish(OPERATOR, listing_id)
    sent = events(agency, receiver)
    assert [(e["type"], e["data"]["id"]) for e in sent] == [
        ("listing.submitted", listing_id),
        ("listing.published", listing_id),
    ]
    assert "9000000001" not in json.dumps(sent)


def test_an_import_is_one_event_about_what_is_new_and_on_offer(agency, receiver):
    subscribe(agency, receiver)
    rows = [flat(f"A-{number}") for number in range(60)] + [flat("B-1", status="sold")]
    for dry_run in (True, False, False):
        feed(agency, *rows, dry_run=dry_run)
    [event] = events(agency, receiver)
    assert (event["type"], event["data"]["count"], len(event["data"]["listings"])) == ("listings.imported", 60, 50)


def test_an_edit_is_announced_only_if_it_publishes(agency, receiver, client):
    feed(agency, flat("B-1", status="withdrawn"))
    subscribe(agency, receiver)
    for changes in ({"price": 950}, {"status": "published"}, {"price": 990}):
        client.patch("/api/catalogue/B-1", json={"changes": changes}).raise_for_status()
    assert [(e["type"], e["data"]["price"]) for e in events(agency, receiver)] == [("listing.published", 950)]


def test_the_command_line_adds_a_destination_and_sends(cli, receiver, monkeypatch):
    monkeypatch.setenv("MANSARD_FETCH_ALLOW", receiver.host)
    assert cli("outbox", "add", receiver.url, "--event", "ticket.lost")[0] == 2
    secret = json.loads(cli("outbox", "add", receiver.url, "--json")[1])["secret"]
    receiver.answers.append((503, {}))
    code, _, complaint = cli("outbox", "send")
    assert code and "HTTP 503" in complaint
    assert cli("outbox", "send", "--retry")[:2] == (0, "0 waiting, 1 sent, 0 failed\n")
    headers, body = receiver.posts.all()[-1]
    assert Webhook(secret).verify(body, headers)["type"] == "test"
