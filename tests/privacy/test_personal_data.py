import asyncio
import json
from datetime import timedelta

import pytest
from fastapi.testclient import TestClient
from sqlalchemy import MetaData, insert, select, update

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.api.app import create_app
from mansard.demo.buildings import demo_buildings
from mansard.domain import audit
from mansard.domain.access import OPERATOR, Keys, Role
from mansard.domain.answers.tables import saved_answers
from mansard.domain.buildings.store import Buildings
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.inquiries.directory import Directory
from mansard.domain.outbox.tables import deliveries
from mansard.domain.tickets import tickets
from mansard.errors import BadInputError
from mansard.privacy.contacts import contact_pattern
from mansard.privacy.expiry import expire_conversations
from mansard.privacy.subjects import DataSubject, erase_data, export_data
from mansard.storage.schema import now
from tests.support.index import index_built_anew, stored_index
from tests.support.intake import Talk

JO = "jo@example.org"


def tables_with(agency, text):
    """Reads the database as it is, LangGraph's tables included."""
    everything = MetaData()
    with agency.db.read() as connection:
        everything.reflect(connection)
        return {
            table.name
            for table in everything.tables.values()
            if any(text in repr(tuple(row)).lower() for row in connection.execute(select(table)))
        }


def add_flat(agency, **given):
    flat = {"id": "A-1", "title": "Flat", "offer_type": "rent", "price": 900, "currency": "EUR", "status": "published"}
    agency.service(Catalogue).save([Listing(**flat | given)])


def say(agency, text, conversation_id):
    return asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=text, conversation_id=conversation_id)))


def test_a_contact_is_exported_and_then_erased_everywhere(any_agency):
    agency = any_agency
    add_flat(agency, private={"owner_contact": "Write to Jo@Example.org"})
    building_id = agency.service(Buildings).add(OPERATOR, demo_buildings()[:1], listing_id="A-1")[0]
    with TestClient(
        create_app(agency), headers={"X-API-Key": agency.service(Keys).create(Role.STAFF, "Sam")[1]}
    ) as client:
        client.post("/inquiries", json={"inquiry": f"Can I view A-1? My zebra address is {JO}"})
        client.post("/inquiries", json={"inquiry": "Can I view A-1? I am at mojo@example.org"})
        asked = {"message": f"Simulate the smoke of a kitchen fire. I am {JO}", "building_ids": [building_id]}
        turn = client.post("/api/agent/turn", json=asked).text
    workspace_id = json.loads(turn.partition("data: ")[2].splitlines()[0])["workspace_id"]
    assert "checkpoints" in tables_with(agency, workspace_id)
    assert {"exchanges", "tickets", "turn_events", "workspace_events"} <= tables_with(agency, f" {JO}")

    held = export_data(agency, OPERATOR, DataSubject(contact=JO))
    assert [row["contact"] for row in held.records["tickets"]] == [JO]
    assert held.mentions["listings"] == ["Jo@Example.org"]
    assert "mojo@" not in held.model_dump_json()

    assert erase_data(agency, OPERATOR, DataSubject(contact=JO), dry_run=True).records["exchanges"] == 1
    assert tables_with(agency, "zebra")
    erase_data(agency, OPERATOR, DataSubject(contact=JO))
    for trace in (f" {JO}", f"'{JO}", "zebra", workspace_id):
        assert tables_with(agency, trace) == set(), trace
    assert {"exchanges", "tickets"} <= tables_with(agency, "mojo@example.org")
    assert agency.service(Catalogue).get("A-1").private == {"owner_contact": "Write to [erased]"}
    assert [entry.action for entry in audit.entries(agency)] == ["data_erased", "data_exported"]


@pytest.mark.parametrize(("contact", "part"), [("zebra@example.org", "zebra"), ("0170 7654321", "7654321")])
def test_a_contact_leaves_a_listing_with_all_that_was_derived_from_it(any_agency, contact, part):
    add_flat(any_agency, title=f"Bright flat, ask {contact}", features=[f"Keys from {contact}"])
    directory = any_agency.service(Directory)
    assert part in directory.names().entries(["A-1"])[0].title
    erase_data(any_agency, OPERATOR, DataSubject(contact=contact))
    assert tables_with(any_agency, part) == set()
    assert directory.names().entries(["A-1"])[0].title == "Bright flat, ask [erased]"
    assert stored_index(any_agency) == index_built_anew(any_agency)


def test_a_broker_is_erased_and_their_listing_stays(any_agency):
    broker, secret = any_agency.service(Keys).create(Role.BROKER, "Asha Rao")
    listing_id = Talk(any_agency, broker).create()
    assert {"keys", "listings", "chat_messages"} <= tables_with(any_agency, "asha")
    erase_data(any_agency, OPERATOR, DataSubject(key_id=broker.key_id))
    assert tables_with(any_agency, "asha") == set()
    assert any_agency.service(Keys).identify(secret) is None
    assert any_agency.service(Catalogue).get(listing_id).price == 90_000


def test_a_shared_key_is_no_person(agency):
    visitor, _ = agency.service(Keys).create(Role.VISITOR, "Website")
    with pytest.raises(BadInputError, match="share"):
        erase_data(agency, OPERATOR, DataSubject(key_id=visitor.key_id))


@pytest.mark.parametrize(
    ("text", "left"),
    [("call 07700 900123.", "call ."), ("+44 (0)7700-900-123 now", " now"), ("07700 9001234", "07700 9001234")],
)
def test_a_phone_number_is_found_however_it_is_spaced(text, left):
    assert contact_pattern("+44 7700 900123").sub("", text) == left


@pytest.mark.parametrize(
    ("given", "text", "left"),
    [
        ("+49 40 123456", "Tel.040/12 34 56", "Tel."),
        ("040 123456", "0049 40 123456", ""),
        ("0176 12345678", "0156 12345678", "0156 12345678"),
        ("+49 176 12345678", "+43 176 12345679", "+43 176 12345679"),
        ("07700 900123", "07700\u00a0900\u2011123", ""),
        ("+7 916 123-45-67", "8 (916) 123-45-67", ""),
        ("98765 43210", "+91 98765 43210", ""),
    ],
)
def test_a_phone_number_is_told_from_one_that_ends_alike(given, text, left):
    assert contact_pattern(given).sub("", text) == left


def test_a_colleague_is_erased_from_saved_answers_and_outgoing_messages(agency):
    staff, _ = agency.service(Keys).create(Role.STAFF, "Zora Quill")
    answered = {"id": "a", "question": "Pets?", "also_asked": [], "answer": "Yes", "updated_at": now()}
    sent = {"id": "d", "channel": "email", "address": JO, "language": "en", "event": "reply", "status": "sent"}
    with agency.db.write() as connection:
        connection.execute(insert(saved_answers).values(author=staff.name, **answered))
        reply = {"reply": {"author": staff.name}}
        connection.execute(insert(deliveries).values(data=reply, attempts=1, created_at=now(), **sent))
    erase_data(agency, OPERATOR, DataSubject(key_id=staff.key_id))
    assert tables_with(agency, "zora") == set()
    assert tables_with(agency, "[erased]") == {"keys", "saved_answers", "deliveries"}


def test_old_conversations_expire_unless_a_ticket_is_open(any_agency):
    agency = any_agency
    add_flat(agency)
    say(agency, "What is the rent of A-1?", "quiet")
    say(agency, "Can I view A-1?", "waiting")
    chat_id = Talk(agency).id
    expire_conversations(agency, now() + timedelta(days=364))
    assert tables_with(agency, "'quiet'") == {"exchanges", "runs"}
    expire_conversations(agency, now() + timedelta(days=366))
    assert tables_with(agency, "'quiet'") == tables_with(agency, chat_id) == set()
    assert {"exchanges", "tickets"} <= tables_with(agency, "'waiting'")
    with agency.db.write() as connection:
        connection.execute(update(tickets).values(status="closed"))
    expire_conversations(agency, now() + timedelta(days=366))
    assert tables_with(agency, "'waiting'") == set()


def test_the_command_only_counts_without_yes(agency, cli):
    add_flat(agency)
    say(agency, f"Can I view A-1? {JO}", "one")
    assert "Add --yes" in cli("personal-data", "erase", "--contact", JO)[1]
    assert json.loads(cli("personal-data", "export", "--contact", JO)[1])["records"]["tickets"]
    cli("personal-data", "erase", "--contact", JO, "--yes")
    assert tables_with(agency, JO) == set()
    assert cli("personal-data", "erase", "--contact", "Jo")[0] == 2
