from concurrent.futures import ThreadPoolExecutor
from random import Random
from string import ascii_letters

import pytest

from mansard.domain.access import OPERATOR
from mansard.domain.tickets import Reason, Tickets
from mansard.domain.tickets.queue import TicketQueue
from mansard.domain.tickets.records import TicketChange
from mansard.errors import NotFoundError

VIEWING = Reason.VIEWING_REQUEST


@pytest.fixture
def tickets(any_agency):
    return any_agency.service(Tickets)


def test_a_repeat_joins_the_open_ticket_and_loses_nothing(tickets):
    first, created = tickets.file("key", "talk", VIEWING, "Saturday", "HH-1")
    again, created_again = tickets.file("key", "talk", VIEWING, "Or Sunday", "HH-1", "a@example.org")
    assert (created, created_again, again.ticket_id) == (True, False, first.ticket_id)
    stored = tickets.get(first.ticket_id)
    assert (stored.summary, stored.details, stored.contact) == ("Saturday", ["Or Sunday"], "a@example.org")


def test_another_listing_conversation_or_a_closed_ticket_is_no_repeat(tickets, any_agency):
    first, _ = tickets.file("key", "talk", VIEWING, "Saturday", "HH-1", "a@example.org")
    other_listing, created = tickets.file("key", "talk", VIEWING, "Saturday", "HH-2")
    assert (created, other_listing.contact) == (True, "a@example.org")
    stranger, created = tickets.file("key", "other", VIEWING, "Saturday", "HH-1")
    assert (created, stranger.contact) == (True, None)
    any_agency.service(TicketQueue).change(OPERATOR, first.ticket_id, TicketChange(status="closed"))
    assert tickets.file("key", "talk", VIEWING, "Saturday", "HH-1")[1]


def test_people_who_share_a_key_and_have_no_conversation_stay_apart(tickets):
    tickets.file("key", "", VIEWING, "Saturday", "HH-1", "a@example.org")
    second, created = tickets.file("key", "", VIEWING, "Saturday", "HH-1")
    assert (created, second.contact) == (True, None)


def test_simultaneous_repeats_make_one_ticket(tickets):
    with ThreadPoolExecutor(6) as pool:
        filed = list(pool.map(lambda day: tickets.file("key", "talk", VIEWING, f"Day {day}"), range(6)))
    assert sum(created for _, created in filed) == 1
    [ticket] = tickets.latest(10)
    assert len(ticket.details) == 5


def test_only_its_own_conversation_adds_to_a_ticket(tickets):
    ticket, _ = tickets.file("key", "talk", VIEWING, "Saturday", contact="a@example.org")
    for key, conversation in (("key", "other"), ("other", "talk")):
        with pytest.raises(NotFoundError):
            tickets.add(key, conversation, ticket.ticket_id, "x@example.org", None)
    [amended] = tickets.add("key", "talk", None, "b@example.org", "After ten")
    assert (amended.contact, amended.details) == ("b@example.org", ["Earlier contact: a@example.org", "After ten"])


def test_a_long_summary_outside_a_conversation_is_filed_once(tickets):
    """PostgreSQL indexes no value of more than 2,700 bytes."""
    summary = "".join(Random(0).choices(ascii_letters, k=4000))
    assert [tickets.file("key", "", VIEWING, summary)[1] for _ in range(2)] == [True, False]
