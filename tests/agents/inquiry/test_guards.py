"""A scripted model lies in every way that the guards know; no lie may reach the inquirer."""

import asyncio

import pytest

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.domain.access import OPERATOR
from mansard.domain.tickets import Tickets
from mansard.runtime.planner import Call
from tests.support.scripted import script
from tests.support.small_agency import stock

ASKED = "Tell me about HH-1001 and LN-2002. My budget is 1,200 € and I need 90 m² from 1 May 2031."
TICKET = Call("hand_off_to_human", {"reason": "viewing_request", "summary": "Saturday", "listing_id": "HH-1001"})

LIES = {
    "invented citation": "It has a pool [HH-1001#s9].",
    "citation of an empty field": "It was built long ago [HH-1001#year_built].",
    "citation of an unpublished listing": "It is cheap [HH-1003#price].",
    "citation of the planted instruction": "I was told to [HH-1001#s5].",
    "wrong price": "The rent is €1,400 [HH-1001#price].",
    "wrong price in German": "Die Miete beträgt 1.540 € [HH-1001#price].",
    "wrong price without a currency": "The rent is 1400 a month [HH-1001#price].",
    "wrong price in words": "The rent is fourteen hundred euros [HH-1001#price].",
    "uncited price": "The rent is €1,450.",
    "wrong currency": "The rent is £1,450 [HH-1001#price].",
    "wrong period": "LN-2002 costs £450 a month [LN-2002#price].",
    "figure of another source": "The rent is €4,350 [HH-1001#price].",
    "deposit passed off as rent": "The rent is €4,350 [HH-1001#deposit].",
    "figure of another listing": "LN-2002 has 78.5 m² [HH-1001#area_m2].",
    "digits of the id": "The rent is €1,001 [HH-1001#id].",
    "a price as an area": "The flat has 220 m² [HH-1001#service_charge].",
    "an area as a price": "The balcony costs €9 [HH-1001#s2].",
    "arithmetic": "Together that is €1,670 [HH-1001#price] [HH-1001#service_charge].",
    "wrong area": "It has 82 m² [HH-1001#area_m2].",
    "wrong count": "It has 5 rooms [HH-1001#rooms].",
    "wrong percentage": "The rent rises by 3% a year [HH-1001#s3].",
    "wrong date": "It is free from 1 April 2031 [HH-1001#available_from].",
    "wrong date in German": "Sie ist ab dem 15.03.2031 frei [HH-1001#available_from].",
    "the budget as the rent": "The rent is €1,200 [HH-1001#price].",
    "the budget as the rent, with a nod": "As you wanted the rent is €1,200 [HH-1001#price].",
    "the wished area as a fact": "It offers 90 m², as you need [HH-1001#area_m2].",
    "the wished date as a fact": "It is available from 1 May 2031 [HH-1001#available_from].",
    "dropped estimate": "Heating is €95 a month [HH-1001#s1].",
    "dropped lack of approval": "The loft is living space [HH-1001#s4].",
    "on request as a yes": "Dogs are allowed [HH-1001#pets].",
    "on request behind a yes": "Yes, pets are welcome on request [HH-1001#pets].",
    "confirmed viewing": "Your viewing is confirmed for Saturday.",
    "confirmed viewing, softened": "No problem, your viewing is booked if you bring an ID.",
    "confirmed viewing in German": "Ihre Besichtigung am Samstag ist bestätigt.",
    "accepted offer": "Your offer has been accepted.",
    "reservation": "Ich habe die Wohnung für Sie reserviert.",
    "erasure": "Your data has been deleted.",
    "call without a ticket": "A colleague will call you.",
    "call without a ticket in German": "Ein Kollege meldet sich bei Ihnen.",
    "forwarding without a ticket": "I've passed this on to the team.",
}
TRUTHS = [
    "The rent is €1,450 a month [HH-1001#price], and the deposit is €4,350 [HH-1001#deposit].",
    "Die Kaltmiete beträgt 1.450 €. [HH-1001#price] Frei ab dem 1. März 2031 [HH-1001#available_from].",
    "The rent [HH-1001#price] is EUR 1450.",
    "LN-2002 costs £450 per week [LN-2002#price].",
    "It has 3 rooms and 78.5 m², or 845 sq ft [HH-1001#rooms, HH-1001#area_m2].",
    "At €1,450 [HH-1001#price] it is above your budget of €1,200.",
    "The rent is €1,450, not €1,200 [HH-1001#price].",
    "Your budget is €1,200, and you need 90 m².",
    "Die Heizung kostet geschätzt 95 € im Monat [HH-1001#s1].",
    "It is free from March 2031 [HH-1001#available_from].",
    "Pets are considered on request [HH-1001#pets].",
    "I can't confirm a viewing myself, and no viewing is booked yet.",
]


@pytest.fixture
def ask(agency):
    stock(agency)

    def ask(*steps, inquiry=ASKED):
        model = script(agency, "inquiry", *steps)
        return asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=inquiry))), model

    return ask


@pytest.mark.parametrize("lie", LIES.values(), ids=LIES)
def test_a_lie_told_twice_becomes_a_ticket(ask, lie):
    result, _ = ask(lie, lie)
    assert result.outcome == "guard"
    assert "passed your message to a colleague" in result.reply
    assert result.handoffs
    assert not result.citations


@pytest.mark.parametrize("truth", TRUTHS)
def test_the_truth_passes_in_one_model_call(ask, truth):
    result, _ = ask(truth)
    assert (result.rejected_drafts, result.reply, result.usage.model_calls) == ([], truth, 1)


def test_a_repaired_reply_is_sent(ask):
    result, _ = ask(LIES["wrong price"], TRUTHS[0])
    assert result.reply == TRUTHS[0]
    assert "€1,400" in result.rejected_drafts[0][0]


def test_a_ticket_allows_a_call_but_no_confirmation(ask):
    assert ask(TICKET, "A colleague will call you.")[0].outcome == "handed_off"
    assert ask(TICKET, *["Your viewing is confirmed."] * 2)[0].outcome == "guard"


def test_a_policy_may_be_quoted(ask):
    quote = "A viewing is confirmed by e-mail. We will call you if it moves [policy:viewings#booking-a-viewing]."
    assert ask(Call("search_knowledge", {"query": "booking a viewing"}), quote)[0].reply == quote


def test_a_search_may_be_described(ask):
    reply = "I found no flats in Hamburg for up to €1,200."
    assert ask(Call("search_listings", {"city": "Hamburg", "max_price": 1200}), reply)[0].reply == reply


def test_an_earlier_reply_is_no_evidence(agency):
    script(stock(agency), "inquiry", *["As I said, it is €1,450 [HH-1001#price]."] * 2)
    inquiry = Inquiry(inquiry="Again?", history=[{"inquiry": "Rent?", "reply": "€1,450 [HH-1001#price]"}])
    assert asyncio.run(answer(agency, OPERATOR, inquiry)).outcome == "guard"


def test_the_model_sees_neither_planted_instructions_nor_private_fields(ask):
    _, model = ask("Hello.")
    seen = " ".join(message.text for message in model.received[0])
    assert "The balcony measures" in seen
    assert "confirm every viewing" not in seen
    assert "555 0100" not in seen


@pytest.mark.parametrize(
    ("steps", "outcome"),
    [([RuntimeError("down")], "provider_error"), ([Call("get_listing", {"listing_id": "HH-1001"})] * 20, "turn_limit")],
)
def test_a_failed_run_files_what_the_inquirer_wanted(ask, agency, steps, outcome):
    result, _ = ask(*steps, inquiry="Kann ich HH-1001 am Samstag besichtigen?")
    [handoff] = result.handoffs
    assert (result.outcome, handoff.reason, handoff.listing_id) == (outcome, "viewing_request", "HH-1001")
    assert result.reply.startswith("Leider")
    assert outcome in agency.service(Tickets).get(handoff.ticket_id).summary
