import json

import pytest

from mansard.demo.buildings import demo_buildings
from mansard.domain.buildings.check import find_check
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.drafts.attachments import plan_values
from mansard.domain.fetching.saved import SavedPages

FLAT = "3 Zimmer Wohnung zur Miete in Köln-Ehrenfeld, 80 qm, {} kalt"
CARD = '<li><a href="/expose/7000{0}"><h2>Wohnung {0}</h2></a><p>{1} € / Monat</p><p>40 m²</p></li>'
ONE = """<html lang="de"><title>Wohnung mieten in Köln</title><h1>3-Zimmer-Wohnung mit Balkon</h1>
<p>Kaltmiete: 1.150 € / Monat</p><p>78 m²</p><p>Ehrenfeld, Köln</p></html>"""
PLAN = {
    "rooms": [
        {"name": "Wohnzimmer", "at": [0, 0], "size": [5, 4]},
        {"name": "Schlafzimmer", "at": [5.1, 0], "size": [4, 4]},
        {"name": "Bad", "at": [9.2, 0], "size": [2, 4]},
        {"name": "Balkon", "at": [0, 4.1], "size": [3, 2]},
    ]
}


@pytest.fixture
def chat(client):
    return f"/api/chats/{client.post('/api/chats').json()['id']}"


def say(client, chat, text):
    return client.post(f"{chat}/messages", json={"text": text}).json()


def values(result):
    return {name: (held["value"], held["source"]) for name, held in result["draft"]["fields"].items()}


@pytest.fixture
def comparables(agency, client):
    """Two listings and three collected offers, all at about 15 € a square metre."""
    flat = {"title": "Flat", "offer_type": "rent", "currency": "EUR", "city": "Cologne", "status": "published"}
    agency.service(Catalogue).save(Listing(id=f"K-{m2}", price=15 * m2, area_m2=m2, **flat) for m2 in (60, 100, 300))
    cards = "".join(CARD.format(*card) for card in enumerate((560, 600, 640)))
    agency.service(SavedPages).publish("https://flats.example/", f"<title>Mieten in Köln</title>{cards}".encode())
    client.post("/ask", json={"question": "Average?", "urls": ["https://flats.example/"]})


@pytest.mark.parametrize(("price", "says"), [(1200, "passt zu"), (3000, "ungewöhnlich")])
def test_a_price_is_compared_once_and_the_comparables_are_counted(client, chat, comparables, price, says):
    reply = say(client, chat, FLAT.format(price))["reply"]
    assert says in reply
    assert "vergleichbare Inserate: 2, gesammelte Angebote: 3" in reply
    assert "vergleichbare" not in say(client, chat, "2. OG")["reply"]


def test_another_brokers_offers_are_not_used(client, comparables, key_for):
    client.headers.update(key_for("broker"))
    chat = f"/api/chats/{client.post('/api/chats').json()['id']}"
    assert "vergleichbare" not in say(client, chat, FLAT.format(3000))["reply"]


def test_a_draft_starts_from_a_page(agency, client, chat):
    agency.service(SavedPages).publish("https://flats.example/expose/70001?from=mail", ONE.encode())
    found = values(say(client, chat, "https://flats.example/expose/70001?from=mail"))
    expected = {"price": 1150, "area_m2": 78, "rooms": 3, "offer_type": "rent", "family": "home"}
    assert {name: found[name] for name in expected} == {name: (value, "derived") for name, value in expected.items()}


def test_a_page_that_cannot_be_read_is_said_so(client, chat):
    result = say(client, chat, "https://nowhere.example/expose/1")
    assert "could not read" in result["reply"]
    assert result["draft"]["fields"] == {}


def test_a_plan_fills_the_gaps_and_reaches_moderation(client, chat, comparables):
    say(client, chat, "Wohnung zur Miete in Köln-Ehrenfeld, 60 qm, 900 kalt, 2. OG von 4, Kaution 3 Monatsmieten")
    result = client.post(f"{chat}/plan", files={"file": ("flat.json", json.dumps(PLAN))}).json()
    assert (values(result)["rooms"], values(result)["area_m2"]) == ((2, "derived"), (60, "broker"))
    assert "44 m²" in result["reply"]
    result = say(client, chat, "unmöbliert, Balkon, Aufzug, Keller, Einbauküche, Garten")
    client.post(f"{chat}/confirm", json={"preview_hash": result["preview_hash"]}).raise_for_status()
    [pending] = client.get("/api/moderation").json()
    assert pending["record_check"]["verdict"] == "fail"
    assert (pending["comparison"]["median"], pending["comparison"]["is_unusual"]) == (900, False)


def test_a_broken_plan_leaves_the_chat_as_it_was(client, chat):
    assert client.post(f"{chat}/plan", files={"file": ("flat.json", "{")}).status_code == 422
    assert client.get(chat).json()["messages"] == []


def test_a_german_plan_gives_the_area_that_the_record_check_accepts():
    house = next(building for building in demo_buildings() if "Blankenese" in building.name)
    area = plan_values(house)["area_m2"]
    assert "WoFlV" in area.formula
    assert f"holds {area.value} m² of living area" in find_check("record_check").run(house).summary
