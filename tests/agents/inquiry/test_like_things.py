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
    "A-500": "Von der Küche geht es in einen Garten mit 65 Quadratmetern. Das Dach wurde 2018 erneuert.",
    "A-600": "Vom Wohnzimmer geht es auf eine 17 Quadratmeter große Terrasse. Der Warenlift trägt 1500 Kilogramm.",
    "A-700": "A pool was added in 2019. Heating is by a pellet boiler. Renovation is estimated to cost 95,000 euros.",
    "A-800": "Im Souterrain liegt eine Einliegerwohnung. Strom und WLAN sind in der Miete enthalten.",
    "A-900": "Die Zimmer sind 3,10 Meter hoch. Die Gasheizung stammt von 2004. Die Schule liegt drei Straßen weiter.",
    "A-950": "The garage has an electric car charger. The kitchen has six sockets.",
}


@pytest.fixture
def ask(agency, tmp_path):
    shared = {"title": "Flat", "offerType": "rent", "price": 900, "currency": "EUR", "livingAreaSqm": 120}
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
        ("Wie groß ist der Garten von A-500?", "A-500#s1"),
        ("Wie groß ist die Terrasse von A-600?", "A-600#s1"),
        ("Wie viel Gewicht schafft der Lift bei A-600?", "A-600#s2"),
        ("How high are the ceilings at A-900?", "A-900#s1"),
        ("How old is the boiler at A-900?", "A-900#s2"),
        ("How far is the school from A-900?", "A-900#s3"),
        ("Just ordered a Zoe, can I plug it in at A-950?", "A-950#s1"),
        ("What would it cost to do up A-700?", "A-700#s3"),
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
        "Wie groß ist die Küche von A-500?",
        "Wann wurden die Fenster von A-500 erneuert?",
        "Wie groß ist das Wohnzimmer von A-600?",
    ],
)
def test_another_of_its_kind_is_no_answer(ask, text):
    result = ask(text)
    assert (result.citations, [handoff.reason for handoff in result.handoffs]) == ([], ["not_answerable_from_listing"])


@pytest.mark.parametrize("text", ["Is the pool heated at A-700?", "How deep is the pool at A-700?"])
def test_what_is_asked_of_a_part_is_not_answered_for_the_whole(ask, text):
    result = ask(text)
    assert "A-700#s2" not in [citation.chunk_id for citation in result.citations]
    assert [handoff.reason for handoff in result.handoffs] == ["not_answerable_from_listing"]


@pytest.mark.parametrize("part", ["die Einliegerwohnung", "das Gartenhaus"])
def test_a_part_that_sounds_like_a_home_does_not_get_its_area(ask, part):
    assert "120" not in ask(f"Wie groß ist {part} bei A-800?").reply


@pytest.mark.parametrize("text", ["Was ist bei A-800 alles in der Miete drin?", "What does the rent of A-800 include?"])
def test_what_the_rent_includes_is_quoted(ask, text):
    assert "A-800#s2" in [citation.chunk_id for citation in ask(text).citations]
