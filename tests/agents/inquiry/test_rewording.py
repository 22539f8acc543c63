"""Questions whose subject hides behind a preamble or a pointer, and answers that a field alone would cut short."""

import asyncio

import pytest

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.domain.access import OPERATOR
from mansard.domain.inquiries.rewording import shorter_forms
from mansard.domain.knowledge.questions import read_question
from mansard.evals.agencies import AGENCIES, load_record


@pytest.fixture
def ask(agency):
    load_record(agency, AGENCIES / "sheffield")
    return lambda text, listing_id: asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=text, listing_id=listing_id)))


@pytest.mark.parametrize(
    ("text", "listing_id", "said"),
    [
        ("Never rented before, how do viewings work with you?", None, "accompanied"),
        ("wie alt darf die schufa sein", None, "8 Wochen"),
        ("Who looks after tenants' deposits in Sheffield?", None, "Deposit Protection Service"),
        ("Monthly cost of the office SH-7207 please.", None, "The rent for SH-7207"),
        ("Monthly cost of the office SH-7207 please.", None, "plus VAT"),
        ("Tell me about SH-7207", None, "plus VAT"),
        ("Which bills come with the rent at SH-7203?", None, "water, electricity and broadband"),
        ("Last house had an ancient boiler and it was a nightmare. How old is the one here?", "SH-7202", "2023"),
    ],
)
def test_the_record_answers_in_full(ask, text, listing_id, said):
    result = ask(text, listing_id)
    assert not result.handoffs
    assert said in result.reply


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("New to all this, how do viewings work?", ["how do viewings work?"]),
        ("If something breaks, like a tap, who pays for it?", ["If something breaks, who pays for it?"]),
        ("If I lose my keys, how quickly does someone come?", []),
        ("In Leeds, how do viewings work?", []),
        ("For a commercial lease, how do deposits work?", []),
        ("How do viewings work?", []),
    ],
)
def test_a_clause_is_searched_alone_only_if_it_asks_the_same(text, forms):
    assert shorter_forms(text) == forms


@pytest.mark.parametrize(("thing", "is_upkeep"), [("garden", True), ("deposit", False)])
def test_looking_after_money_is_no_upkeep(thing, is_upkeep):
    (reading,) = read_question(f"Who looks after the {thing}?").readings
    assert any("maintain" in term.keys for term in reading) == is_upkeep
