"""A request is cut off after each of its commits in turn, and sent again under its key."""

from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from itertools import count
from uuid import uuid4

import pytest
from sqlalchemy import func, select, update

from mansard.api.investigations import Investigations
from mansard.domain import audit
from mansard.domain.access import OPERATOR, Keys
from mansard.domain.buildings.store import Buildings
from mansard.domain.conversations import exchanges
from mansard.domain.idempotency.tables import keyed_requests
from mansard.domain.tickets import Reason, Tickets
from mansard.domain.workspaces.store import Workspaces
from mansard.domain.workspaces.tables import workspaces
from mansard.errors import OutageError
from mansard.runtime.planner import Call
from mansard.storage.schema import now
from tests.api.test_workspaces import events_of
from tests.support.intake import OFFICE, stored
from tests.support.investigator import WIDEN, answering, flats, turn
from tests.support.scripted import script
from tests.support.small_agency import stock


@pytest.fixture
def crashes(client, agency, monkeypatch):
    """Gives, for one number of commits after another, a `post` that dies after that many and is then retried."""
    agency.settings.lease = 3600  # No renewal counts as a commit, and no lease ends unless it is ended below.
    transaction = agency.db._transaction

    def post(commits, died, path, body=None, meanwhile=lambda: None):
        made = count()

        @contextmanager
        def dying(**options):
            if next(made) >= commits:
                died.append(True)
                raise OutageError("Dead")
            with transaction(**options) as connection:
                yield connection

        headers = {"Idempotency-Key": str(uuid4())}
        with monkeypatch.context() as patch:
            patch.setattr(agency.db, "_transaction", dying)
            client.post(path, json=body, headers=headers)
        with agency.db.write() as connection:
            for table in (keyed_requests, workspaces):
                lapse = update(table).where(table.c.lease.is_not(None))
                connection.execute(lapse.values(leased_until=now() - timedelta(seconds=1)))
        meanwhile()
        return client.post(path, json=body, headers=headers)

    def at_each(points=range(1, 100)):
        for commits in points:
            died = []
            yield lambda *given, **options: post(commits, died, *given, **options)  # noqa: B023 - used at once
            if not died:
                assert commits > 2
                return

    return at_each


@pytest.mark.both_databases
def test_an_inquiry_files_one_ticket_even_if_staff_close_it_meanwhile(client, agency, crashes):
    tickets = stock(agency).service(Tickets)

    def close_all():
        for ticket in tickets.latest(1):
            client.post(f"/api/tickets/{ticket.ticket_id}/close")

    for sent, post in enumerate(crashes(), start=1):
        inquiry = {"inquiry": "Can I view HH-1001 on Saturday? mia@example.org"}
        result = events_of(post("/inquiries", inquiry, meanwhile=close_all))[-1].data
        (handoff,) = result["handoffs"]
        assert tickets.get(handoff["ticket_id"]).conversation_id == result["conversation_id"]
        with agency.db.read() as connection:
            assert len(tickets.latest(100)) == connection.scalar(select(func.count()).select_from(exchanges)) == sent


VIEWING, OFFER, COMPLAINT = Reason.VIEWING_REQUEST, Reason.PRICE_NEGOTIATION, Reason.COMPLAINT


@pytest.mark.parametrize(
    ("first", "then", "wanted"),
    [
        ([VIEWING], [OFFER], 1),
        ([VIEWING], [OFFER, OFFER], 1),
        ([VIEWING, OFFER], [OFFER, VIEWING], 2),
        ([VIEWING, OFFER], [COMPLAINT, VIEWING], 2),
    ],
)
def test_a_model_that_picks_other_reasons_on_the_retry_files_no_more_tickets(agency, crashes, first, then, wanted):
    tickets = stock(agency).service(Tickets)

    def handing_over(reasons):
        calls = [Call("hand_off_to_human", {"reason": reason.value, "summary": "Saturday"}) for reason in reasons]
        script(agency, "inquiry", *calls, "A colleague will get back to you.")

    for post in crashes():
        handing_over(first)
        inquiry = {"inquiry": "Can I come on Saturday and talk about the rent?"}
        result = events_of(post("/inquiries", inquiry, meanwhile=lambda: handing_over(then)))[-1].data
        filed = tickets.open_in(OPERATOR.key_id, result["conversation_id"])
        assert (result["outcome"], len(filed)) == ("handed_off", wanted)
        assert {one["ticket_id"] for one in result["handoffs"]} == {ticket.ticket_id for ticket in filed}
        assert {ticket.reason for ticket in filed} <= {*first, *then}


def test_the_ticket_that_stands_in_for_another_wish_takes_its_words_and_contact(agency, crashes):
    tickets = stock(agency).service(Tickets)

    def handing_over(reason, **said):
        script(agency, "inquiry", Call("hand_off_to_human", {"reason": reason.value, **said}), "A colleague has it.")

    for post in crashes():
        handing_over(VIEWING, summary="Saturday")
        inquiry = {"inquiry": "Can I come on Saturday? Nobody rang back. jo@example.org"}
        complaining = partial(handing_over, COMPLAINT, summary="Nobody rang back", contact="jo@example.org")
        result = events_of(post("/inquiries", inquiry, meanwhile=complaining))[-1].data
        [ticket] = tickets.open_in(OPERATOR.key_id, result["conversation_id"])
        if result["trace"][-1]["arguments"]["reason"] == COMPLAINT:
            assert (ticket.contact, "Nobody rang back" in [ticket.summary, *ticket.details]) == ("jo@example.org", True)


def test_a_staff_reply_and_a_note_are_written_once(agency, crashes):
    for kind in ("replies", "notes"):
        for post in crashes():
            ticket, _ = agency.service(Tickets).file("key", str(uuid4()), Reason.VIEWING_REQUEST, "Saturday?")
            detail = post(f"/api/tickets/{ticket.ticket_id}/{kind}", {"text": "Yes, at ten."}).json()
            assert [entry["text"] for entry in detail["entries"]] == ["Yes, at ten."]


def test_a_chat_message_counts_once(client, crashes):
    def chat_after(post):
        chat = f"/api/chats/{client.post('/api/chats').json()['id']}"
        for text in ("2bhk for rent in Baner, Pune", "rent 30k"):
            client.post(f"{chat}/messages", json={"text": text})
        answer = post(f"{chat}/messages", {"text": "undo"}).json()
        return answer["reply"], answer["draft"], [message["text"] for message in client.get(chat).json()["messages"]]

    undisturbed = chat_after(lambda path, body: client.post(path, json=body))
    assert "bedrooms" in undisturbed[1]["fields"] and "price" not in undisturbed[1]["fields"]
    for post in crashes():
        assert chat_after(post) == undisturbed


def test_a_yes_creates_its_own_listing_and_never_the_next(client, agency, crashes):
    for sent, post in enumerate(crashes(), start=1):
        chat = f"/api/chats/{post('/api/chats').json()['id']}"
        client.post(f"{chat}/messages", json={"text": f"1. {OFFICE}\n2. {OFFICE.replace('90k', '95k')}"})
        answer = post(f"{chat}/messages", {"text": "yes"}).json()
        assert [listing.price for listing in stored(agency)] == [90_000] * sent
        assert stored(agency)[-1].id in answer["reply"] and answer["preview_hash"]
        assert (len(client.get(chat).json()["messages"]), len(client.get("/api/chats").json())) == (4, sent)


@pytest.mark.both_databases
def test_a_listing_is_created_and_published_once(client, agency, crashes):
    for sent, post in enumerate(crashes(), start=1):
        chat = f"/api/chats/{client.post('/api/chats').json()['id']}"
        card = client.post(f"{chat}/messages", json={"text": OFFICE}).json()["preview_hash"]
        listing_id = post(f"{chat}/confirm", {"preview_hash": card}).json()["listing_id"]
        assert post(f"/api/moderation/{listing_id}/publish").json()["status"] == "published"
        assert len(stored(agency)) == len(audit.entries(agency, "listing_published", None, 100)) == sent
        assert len(client.get(chat).json()["messages"]) == 3


def test_any_other_write_is_refused_once_it_has_taken_effect(agency, crashes):
    statuses = [post("/api/keys", {"role": "broker", "name": "Asha"}).status_code for post in crashes()]
    assert (statuses, len(agency.service(Keys).all())) == ([201, 409, 201], 3)


def test_an_investigation_begins_once(agency, crashes):
    ids = flats(agency, 1)
    for sent, post in enumerate(crashes([2, 5, 9]), start=1):
        events = events_of(post("/api/agent/turn", {"message": WIDEN, "building_ids": ids}))
        workspace = agency.service(Workspaces).get(OPERATOR, events[0].data["workspace_id"])
        assert [question["kind"] for question in events[-1].data["questions"]] == ["approval"]
        assert (workspace.turn, [message.role for message in workspace.messages]) == (1, ["person", "investigator"])
        assert len(agency.service(Workspaces).summaries(OPERATOR)) == sent


def test_an_approved_edit_is_made_and_logged_once_also_when_the_server_takes_it_up(client, agency, crashes):
    def adopt():
        client.portal.call(agency.service(Investigations).adopt)

    for sent, post in enumerate(crashes([5, 10]), start=1):
        (building,) = flats(agency, 1)
        paused = turn(agency, message=WIDEN, building_ids=[building])
        answer = {"workspace_id": paused.id, "answers": answering(paused, True)}
        assert "After (passes)" in events_of(post("/api/agent/turn", answer, meanwhile=adopt))[-1].data["message"]
        assert len(agency.service(Buildings).history(OPERATOR, building).revisions) == 2
        assert len(audit.entries(agency, "step_approved", None, 100)) == sent
