import asyncio
from pathlib import Path

import pytest

from mansard.agents.inquiry import planner
from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.demo import load_demo
from mansard.domain.access import OPERATOR
from mansard.domain.catalogue.listing import Listing, PublicListing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.inquiries import cues
from mansard.domain.tickets import Tickets
from mansard.language.data import load_yaml


@pytest.fixture
def ask(agency):
    load_demo(agency)
    return lambda text, **given: asyncio.run(
        answer(agency, OPERATOR, Inquiry(inquiry=text, conversation_id="one", **given))
    )


def test_a_later_contact_and_times_reach_the_ticket(agency, ask):
    ask("Can I view HH-1001?")
    ask("jo@example.org, Tuesday after 5pm")
    [ticket] = agency.service(Tickets).latest(10)
    assert (ticket.reason, ticket.listing_id, ticket.contact) == ("viewing_request", "HH-1001", "jo@example.org")
    assert "Tuesday after 5pm" in ticket.details[0]


def test_a_contact_for_a_request_in_the_callers_history_files_it(agency, ask):
    ask("jo@example.org", history=[{"inquiry": "Can I view HH-1001?", "reply": "How can we reach you?"}])
    [ticket] = agency.service(Tickets).latest(10)
    assert (ticket.reason, ticket.contact) == ("viewing_request", "jo@example.org")


def test_several_missing_facts_share_one_ticket(agency, ask):
    ask("Does HH-1004 have a sauna? Is there a pool?")
    [ticket] = agency.service(Tickets).latest(10)
    assert "sauna" in ticket.summary
    assert "pool" in ticket.summary


def test_no_colleague_is_promised_when_no_ticket_can_be_saved(agency, ask):
    agency.settings.read_only = True
    result = ask("Can I view HH-1001?")
    assert "contact the agency directly" in result.reply
    assert not result.handoffs


def test_every_field_of_every_listing_passes_the_guards(agency, ask):
    questions = {
        "en": "Rent, deposit, total rent, size, floor, year built, address, availability and pets for {}?",
        "de": "Preis, Nebenkosten, Heizkosten, Provision, Zimmer, Ausstattung und Energieklasse von {}?",
    }
    for listing_id in ("HH-1002", "HH-1006", "B-2003", "LON-1102", "LON-1103", "MUM-2103", "PUN-2301"):
        for question in questions.values():
            result = ask(question.format(listing_id))
            assert not result.rejected_drafts
            assert result.citations


@pytest.mark.parametrize("text", ["?", "HH-1001 " * 240, "1 " * 900, "{id} [x#y] {0}", "rent and " * 200])
def test_odd_messages_get_a_reply(ask, text):
    assert ask(text).outcome in ("answered", "handed_off")


def test_each_language_words_everything():
    def keys(section, prefix=""):
        nested = (keys(v, f"{prefix}{k}.") if isinstance(v, dict) else {prefix + k} for k, v in section.items())
        return set().union(*nested)

    english, german = (
        keys(load_yaml(Path(planner.__file__).with_name("wording") / f"{code}.yaml")) for code in ("en", "de")
    )
    assert {key.split(".")[0] for key in english - german} == {"summaries", "ordinals", "written_in"}
    assert set(cues.data("topics")["topics"]) <= set(PublicListing.model_fields)


@pytest.mark.parametrize(
    "text", ["A flat in Hamburg, nothing over 1500", "Wohnung in Hamburg, auf keinen Fall mehr als 1500"]
)
def test_a_denied_lower_limit_is_an_upper_one(ask, text):
    [search] = [step.arguments for step in ask(text).trace if step.tool == "search_listings"][:1]
    assert (search.get("min_price"), search["max_price"]) == (None, 1500)


def test_a_policy_question_that_names_a_city_is_no_search(ask):
    result = ask("Can the deposit on a Hamburg flat be paid in instalments?")
    assert [citation.chunk_id.partition("#")[0] for citation in result.citations] == ["policy:deposits"]


def test_the_loft_of_a_house_is_not_the_listing_itself(agency, ask):
    house = {"title": "House", "property_type": "house", "offer_type": "sale", "price": 1, "currency": "GBP"}
    description = "The garden faces south. The loft was converted in 2018."
    agency.service(Catalogue).save([Listing(id="X-100", status="published", description=description, **house)])
    assert "converted in 2018" in ask("When was the loft converted at X-100?").reply
