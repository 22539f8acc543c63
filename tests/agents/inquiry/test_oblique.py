"""Questions and haggling that avoid the usual words."""

import asyncio

import pytest

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.domain.access import OPERATOR
from mansard.domain.inquiries.intents.reading import read_clauses
from mansard.domain.knowledge.questions import read_question
from mansard.evals.agencies import AGENCIES, load_record


@pytest.fixture
def ask(agency):
    load_record(agency, AGENCIES / "norwich")
    return lambda text: asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=text)))


@pytest.mark.parametrize(
    ("text", "haggles"),
    [
        ("Ist beim Preis von MS-4108 noch ein bisschen Luft?", True),
        ("Hat die Miete für MS-4101 noch etwas Luft?", True),
        ("Ist der Kaufpreis von MS-4108 das Ende der Fahnenstange?", True),
        ("Ist bei der Miete von MS-4101 noch was drin?", True),
        ("Any room in the price on NW-5206?", True),
        ("Is the price on NW-5206 just a starting point?", True),
        ("How motivated is the vendor of NW-5206?", True),
        ("Ist in der Miete von MS-4101 die Heizung drin?", False),
        ("Is the utility room in the price of NW-5206?", False),
        ("Is any play equipment included in the rent of NW-5204?", False),
    ],
)
def test_slack_in_a_price_is_told_from_what_it_includes(text, haggles):
    assert ("price_negotiation" in [clause.intent for clause in read_clauses(text)]) == haggles


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("Our current place ends in spring. What's the earliest we could get into NW-5204?", "NW-5204#available_from"),
        ("What's the soonest I could have the keys to NW-5204?", "NW-5204#available_from"),
        ("How many floors up is NW-5206?", "NW-5206#floor"),
        ("Wie viele Stockwerke hoch liegt MS-4101?", "MS-4101#floor"),
        ("Wie hoch sind die Zimmer bei MS-4101?", "MS-4101#s2"),
        (
            "Just wondering before we rent: if a pipe bursts at 3am how fast does someone come?",
            "policy:repairs#emergencies",
        ),
        ("How do tenants tell you about small stuff like a dripping tap?", "policy:repairs#reporting"),
        ("Was steht alles in der Beschreibung von MS-4106 und wie hoch ist die Miete?", "MS-4106#area_m2"),
    ],
)
def test_the_record_answers_without_a_ticket(ask, text, source):
    result = ask(text)
    assert not result.handoffs
    assert source in [citation.chunk_id for citation in result.citations]


def test_a_preamble_is_left_out_unless_it_names_the_subject():
    assert "rent" not in read_question("Just wondering before we rent: who repairs the boiler?").text
    assert "deposit" in read_question("A question on the deposit: is there interest?").text
