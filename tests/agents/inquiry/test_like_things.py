"""A thing is not answered for by another of its kind."""

import asyncio
import json

import pytest

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.domain.access import OPERATOR
from mansard.domain.imports.listings import import_listings

DESCRIPTIONS = {
    "A-100": "The main station is eight minutes away on foot. The Kenfaleich tram stop is 626 m away.",
    "A-200": "The bus stop is 90 m away. A dentist is 300 m away. The kitchen has a new fridge.",
    "A-300": "Die Bushaltestelle ist 90 m entfernt. Zur Grundschule sind es 400 m. Zur U-Bahn sind es 700 m.",
    "A-400": "Das Grundstück liegt 200 m vom Wald entfernt. Die Straße ist 50 m entfernt.",
}


@pytest.fixture
def ask(agency, tmp_path):
    shared = {"title": "Flat", "offerType": "rent", "price": 900, "currency": "EUR"}
    feed = tmp_path / "listings.json"
    feed.write_text(json.dumps([shared | {"id": id_, "description": text} for id_, text in DESCRIPTIONS.items()]))
    import_listings(agency, feed)
    return lambda text: asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=text)))


@pytest.mark.parametrize(
    ("text", "source"),
    [
        ("How far is the tram stop from A-100?", "A-100#s2"),
        ("Wie weit ist die Straßenbahnhaltestelle von A-100?", "A-100#s2"),
        ("How far is the station from A-100?", "A-100#s1"),
        ("How far is public transport from A-200?", "A-200#s1"),
        ("Wie weit ist die nächste Haltestelle von A-200?", "A-200#s1"),
        ("How far is the bus stop from A-300?", "A-300#s1"),
        ("How far is the tube stop from A-300?", "A-300#s3"),
    ],
)
def test_the_sentence_on_the_very_thing_is_quoted(ask, text, source):
    result = ask(text)
    assert ([citation.chunk_id for citation in result.citations], result.handoffs) == ([source], [])


@pytest.mark.parametrize(
    "text",
    [
        "How far is the bus stop from A-100?",
        "How far is the tram stop from A-200?",
        "How far is the station from A-200?",
        "How far is the train station from A-200?",
        "How far is the hospital from A-200?",
        "Wie weit ist die Straßenbahnhaltestelle von A-200?",
        "Wie weit ist die Tramhaltestelle von A-300?",
        "Wie weit ist das Gymnasium von A-300?",
        "Wie weit entfernt ist die Grundschule von A-400?",
        "Wie weit entfernt ist die Straßenbahn von A-400?",
    ],
)
def test_another_of_its_kind_is_no_answer(ask, text):
    result = ask(text)
    assert (result.citations, [handoff.reason for handoff in result.handoffs]) == ([], ["not_answerable_from_listing"])
