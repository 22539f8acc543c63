"""What SQLite's single writer would hide: one worker acts between another's read and its write."""

from sqlalchemy import func, select

from mansard.demo.buildings import demo_buildings
from mansard.domain.access import OPERATOR, Keys
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.store.approvals import Approvals
from mansard.domain.buildings.store.tables import properties
from mansard.domain.catalogue.editing import Editor
from mansard.domain.catalogue.policy_editing import PolicyEditor, PolicyText
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.outbox import destinations
from mansard.domain.outbox.records import NewDestination
from mansard.domain.tickets import Reason, Tickets
from mansard.domain.tickets.queue import TicketQueue
from mansard.domain.tickets.records import NewReply, TicketChange
from mansard.domain.watches import service as watches
from mansard.domain.watches.records import NewWatch
from mansard.errors import ConflictError
from mansard.privacy.subjects import DataSubject, erase_data
from tests.support.feeds import feed, flat
from tests.support.intake import OFFICE, Talk, stored
from tests.support.investigator import flats
from tests.support.races import interrupt


def both(machines, after, act):
    one, other = machines
    return interrupt(one, after, lambda: act(one), lambda: act(other))


def file(agency, reason=Reason.COMPLAINT, summary="Mould", contact=None):
    return agency.service(Tickets).file("key", "talk", reason, summary, contact=contact)[0]


def test_a_ticket_that_is_closed_while_it_is_repeated_loses_nothing(machines):
    one, other = machines
    ticket_id, closing = file(one).ticket_id, TicketChange(status="closed")
    repeated, closed = interrupt(
        one,
        "INSERT INTO tickets",
        lambda: file(one, summary="And damp"),
        lambda: other.service(TicketQueue).change(OPERATOR, ticket_id, closing),
    )
    assert (repeated.details, closed.details, closed.status) == (["And damp"], ["And damp"], "closed")


def test_a_conversations_second_ticket_gets_the_contact_of_its_first(machines):
    one, other = machines
    _, second = interrupt(
        one,
        "INSERT INTO tickets",
        lambda: file(one, contact="jo@example.com"),
        lambda: file(other, Reason.VIEWING_REQUEST),
    )
    assert second.contact == "jo@example.com"


def test_a_stream_that_resumes_after_one_reply_has_missed_no_earlier_one(machines):
    one, other = machines
    first, second = file(one), file(one, Reason.VIEWING_REQUEST)

    def reply(agency, ticket, text):
        agency.service(TicketQueue).reply(OPERATOR, ticket.ticket_id, NewReply(text=text))
        return [seen.text for seen in agency.service(Tickets).replies_in("key", "talk")]

    _, seen = interrupt(
        one, "INSERT INTO ticket_entries", lambda: reply(one, first, "One"), lambda: reply(other, second, "Two")
    )
    assert seen == ["One", "Two"]


def test_a_card_confirmed_on_both_makes_one_listing(machines):
    one, other = machines
    talk, again = Talk(one), Talk(other)
    again.id, card = talk.id, talk.say(OFFICE).preview_hash
    done = interrupt(one, "INSERT INTO submissions", lambda: talk.confirm(card), lambda: again.confirm(card))
    assert [each.listing_id for each in done] == 2 * [listing.id for listing in stored(other)]


def test_a_new_policy_page_does_not_overwrite_another(machines):
    def create(agency):
        return agency.service(PolicyEditor).create(PolicyText(title="Pets", markdown=agency.settings.home.name))

    page, refused = both(machines, "SELECT policies.slug", create)
    assert (page.markdown, type(refused)) == ("a\n", ConflictError)


def test_the_last_watch_goes_to_one(machines, monkeypatch):
    monkeypatch.setattr(watches, "WATCHES_PER_KEY", 1)
    watch = NewWatch(name="Flats", url="https://flats.example/")
    made, refused = both(machines, "count(*)", lambda agency: agency.service(watches.Watches).create(OPERATOR, watch))
    assert (made.name, type(refused)) == ("Flats", ConflictError)


def test_the_last_destination_goes_to_one(machines, monkeypatch):
    monkeypatch.setattr(destinations, "MAX_DESTINATIONS", 1)

    def add(agency):
        agency.settings.smtp_host = "mail.example"
        new = NewDestination(address=f"{agency.settings.home.name}@example.com", events=["ticket.created"])
        return agency.service(destinations.Destinations).add(OPERATOR, new)

    made, refused = both(machines, "count(*)", add)
    assert (made.address, type(refused)) == ("a@example.com", ConflictError)


def test_a_refusal_is_not_overwritten_by_a_yes(machines):
    one, other = machines
    asked = one.service(Approvals).ask(OPERATOR, flats(one, 1)[0], "edit", "Widen the door?")
    refusal, yes = interrupt(
        one,
        "FROM plan_approvals",
        lambda: one.service(Approvals).answer(OPERATOR, asked.id, False),
        lambda: other.service(Approvals).answer(OPERATOR, asked.id, True),
    )
    assert (refusal.status, type(yes)) == ("refused", ConflictError)


def test_both_may_load_the_demos_buildings(machines):
    building = demo_buildings()[0].model_copy(update={"id": "demo-one", "listing_id": None})
    assert both(machines, "EXISTS", lambda agency: agency.service(Buildings).seed(OPERATOR, [building])) == [None, None]
    assert len(machines[1].service(Buildings).list(OPERATOR)) == 1


def test_a_property_goes_with_its_last_two_buildings(machines):
    one, other = machines
    building = demo_buildings()[0].model_copy(update={"listing_id": None})
    first, second = one.service(Buildings).add(OPERATOR, [building, building])
    interrupt(
        one,
        "DELETE FROM properties",
        lambda: one.service(Buildings).delete(OPERATOR, first),
        lambda: other.service(Buildings).delete(OPERATOR, second),
    )
    with one.db.read() as connection:
        assert connection.scalar(select(func.count()).select_from(properties)) == 0


def test_of_two_first_starts_one_makes_the_admin_key(machines):
    def start(agency):
        agency.settings.api_key = None
        return agency.service(Keys).create_first_admin()

    secret, none = both(machines, "FROM keys", start)
    assert (machines[1].service(Keys).identify(secret).role, none) == ("admin", None)


def test_an_erasure_does_not_undo_an_edit(machines):
    one, other = machines
    feed(one, flat("A", description="Ask jo@example.com"), flat("B", description="Ask jo@example.com"))
    interrupt(
        one,
        "INSERT INTO listings",
        lambda: erase_data(one, OPERATOR, DataSubject(contact="jo@example.com")),
        lambda: other.service(Editor).edit(OPERATOR, "B", {"price": 950}),
    )
    listing = other.service(Catalogue).get("B")
    assert (listing.price, "jo@" in listing.description) == (950, False)


def test_an_edit_does_not_bring_back_what_was_erased(machines):
    one, other = machines
    feed(one, flat("A", description="Ask jo@example.com"))
    interrupt(
        one,
        "SELECT listings.data",
        lambda: one.service(Editor).edit(OPERATOR, "A", {"price": 950}),
        lambda: erase_data(other, OPERATOR, DataSubject(contact="jo@example.com")),
    )
    listing = other.service(Catalogue).get("A")
    assert (listing.price, "jo@" in listing.description) == (950, False)


def test_a_new_listing_does_not_take_the_id_of_one_that_is_being_imported(machines):
    one, other = machines
    talk = Talk(other)
    card = talk.say(OFFICE).preview_hash
    interrupt(one, "UPDATE catalogue_state", lambda: feed(one, flat("ML-1001")), lambda: talk.confirm(card))
    assert [listing.id for listing in stored(one)] == ["ML-1001", "ML-1001-2"]
