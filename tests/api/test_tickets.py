import asyncio
import json

import httpx
import pytest
from fastapi.testclient import TestClient

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.api.app import create_app
from mansard.domain.access import Keys, Role
from mansard.domain.tickets import Reason, Tickets
from tests.conftest import ADMIN_KEY
from tests.support.server import serving
from tests.support.small_agency import stock

TALK = "a-conversation-nobody-can-guess"
REPLIES = f"/api/conversations/{TALK}/replies"


class Visitor:
    def __init__(self, agency):
        self.agency = stock(agency)
        self.caller, secret = agency.service(Keys).create(Role.VISITOR, "Website")
        self.headers = {"X-API-Key": secret}

    def say(self, text):
        return asyncio.run(answer(self.agency, self.caller, Inquiry(inquiry=text, conversation_id=TALK)))

    def request_viewing(self):
        [handoff] = self.say("Can I view HH-1001?").handoffs
        return f"/api/tickets/{handoff.ticket_id}"


@pytest.fixture
def visitor(agency):
    return Visitor(agency)


def test_filters(any_agency):
    tickets, keys = any_agency.service(Tickets), any_agency.service(Keys)
    viewing, _ = tickets.file("key", "a", Reason.VIEWING_REQUEST, "Übergabe am Samstag", "HH-1", "jo@x.example")
    complaint, _ = tickets.file("key", "b", Reason.COMPLAINT, "100% unhappy")
    asha, secret = keys.create(Role.STAFF, "Asha")
    with TestClient(create_app(any_agency), headers={"X-API-Key": secret}) as client:
        client.patch(f"/api/tickets/{viewing.ticket_id}", json={"assignee": "me", "status": "waiting"})
        client.post(f"/api/tickets/{complaint.ticket_id}/notes", json={"text": "Rang the plumber"})

        def found(**wanted):
            return [ticket["ticket_id"] for ticket in client.get("/api/tickets", params=wanted).json()]

        assert found() == [complaint.ticket_id, viewing.ticket_id]
        for name, value in [
            ("status", "waiting"),
            ("assignee", "me"),
            ("assignee", asha.key_id),
            ("listing_id", "HH-1"),
            ("q", "samstag übergabe"),
            ("q", "JO@"),
            ("offset", 1),
        ]:
            assert found(**{name: value}) == [viewing.ticket_id], name
        for name, value in [("reason", "complaint"), ("assignee", "nobody"), ("q", "%"), ("q", "plumber")]:
            assert found(**{name: value}) == [complaint.ticket_id], name
        assert found(q="plumber", status="closed") == []


def test_a_ticket_shows_its_conversation_and_who_did_what(client, visitor):
    ticket = visitor.request_viewing()
    for _ in range(2):
        client.patch(ticket, json={"assignee": "me"})
    visitor.say("How big is it?")
    client.post(f"{ticket}/notes", json={"text": "Keys are with the owner"})
    client.patch(ticket, json={"assignee": "nobody", "status": "closed"})
    detail = client.get(ticket).json()
    assert [exchange["inquiry"] for exchange in detail["conversation"]] == ["Can I view HH-1001?", "How big is it?"]
    assert [(entry["kind"], entry["text"], entry["after_exchanges"]) for entry in detail["entries"]] == [
        ("assignee", "Admin", 1),
        ("note", "Keys are with the owner", 2),
        ("assignee", "", 2),
        ("status", "closed", 2),
    ]


def test_what_cannot_be_done_is_refused_with_its_cause(client, agency, visitor):
    ticket = visitor.request_viewing()
    assert "staff or admin" in client.patch(ticket, json={"assignee": visitor.caller.key_id}).json()["detail"]
    assert client.post(f"{ticket}/replies", json={"text": "  "}).status_code == 422
    client.post(f"{ticket}/close")
    visitor.request_viewing()
    assert "another on the same matter" in client.patch(ticket, json={"status": "open"}).json()["detail"]
    by_phone, _ = agency.service(Tickets).file("key", "", Reason.COMPLAINT, "Leak", contact="0171 5550100")
    refused = client.post(f"/api/tickets/{by_phone.ticket_id}/replies", json={"text": "Sorry"})
    assert "Nobody would get this reply" in refused.json()["detail"]


def test_an_inquirer_gets_replies_to_their_own_conversation_and_nothing_else(client, visitor, key_for):
    ticket = visitor.request_viewing()
    client.post(f"{ticket}/notes", json={"text": "Seems unreliable"})
    detail = client.post(f"{ticket}/replies", json={"text": "Would Friday suit?"}).json()
    assert (detail["status"], detail["assignee"]) == ("waiting", "Admin")
    [reply] = client.get(REPLIES, headers=visitor.headers).json()
    assert (reply["author"], reply["text"], reply["after_exchanges"]) == ("Admin", "Would Friday suit?", 1)
    assert set(reply) == {"id", "ticket_id", "author", "text", "after_exchanges", "created_at"}
    assert client.get(REPLIES, headers=key_for("visitor")).json() == []
    assert client.get(f"/api/conversations/{TALK}-2/replies", headers=visitor.headers).json() == []


def test_replies_arrive_live_and_a_stream_resumes(agency, visitor):
    ticket = visitor.request_viewing()
    with serving(create_app(agency)) as url, httpx.Client(base_url=url, timeout=120, trust_env=False) as http:

        def reply(text):
            return http.post(f"{ticket}/replies", json={"text": text}, headers={"X-API-Key": ADMIN_KEY}).json()

        seen = reply("One")["entries"][-1]["id"]
        reply("Two")
        with http.stream("GET", f"{REPLIES}/live", headers=visitor.headers | {"Last-Event-ID": str(seen)}) as stream:
            texts = (json.loads(line[5:])["text"] for line in stream.iter_lines() if line.startswith("data:"))
            assert next(texts) == "Two"
            reply("Three")
            assert next(texts) == "Three"


@pytest.mark.parametrize(
    "said", ["Yes, that suits me", "Ja, das passt", "Friday at 4pm is fine", "No, sorry", "ok thanks"]
)
def test_the_inquirers_answer_opens_the_ticket_again(client, visitor, said):
    ticket = visitor.request_viewing()
    client.post(f"{ticket}/replies", json={"text": "Would Friday suit?"})
    assert visitor.say("How big is HH-1001?").handoffs == []
    result = visitor.say(said)
    detail = client.get(ticket).json()
    assert (detail["status"], detail["details"]) == ("open", [said])
    assert [handoff.ticket_id for handoff in result.handoffs] == [detail["ticket_id"]]
    assert result.citations == [] and "How can I help" not in result.reply
