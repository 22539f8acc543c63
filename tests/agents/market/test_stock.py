import pytest

from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.fetching.saved import SavedPages

URL = "https://flats.example/"
CARD = '<li><a href="/expose/7000{0}"><h2>Wohnung</h2></a><p>{1} € / Monat</p><p>50 m²</p></li>'


@pytest.fixture
def ask(agency, client):
    cards = "".join(CARD.format(*card) for card in enumerate((500, 750, 1000)))
    agency.service(SavedPages).publish(URL, f"<title>Wohnungen in Köln</title><ul>{cards}</ul>".encode())
    flat = {"title": "Flat", "property_type": "apartment", "offer_type": "rent", "currency": "EUR", "city": "Cologne"}
    flat |= {"area_m2": 100, "status": "published"}
    others = {
        "K-1": {"price": 1800},
        "K-2": {"price": 1200},
        "K-3": {"price": 9000, "status": "pending"},
        "K-4": {"price": 500_000, "offer_type": "sale"},
        "B-1": {"price": 9000, "city": "Berlin"},
    }
    agency.service(Catalogue).save(Listing(id=name, **flat | given) for name, given in others.items())
    return lambda question: client.post("/ask", json={"question": question, "urls": [URL]}).json()


def test_published_listings_of_the_same_city_and_offer_type_are_compared(ask):
    answer = ask("Which of our flats are priced above this market per m²?")
    assert answer["tools_used"] == ["extract_offers", "compare_stock"]
    above, _, below = answer["output"].partition("at or below")
    assert "median is €15 per m²" in above
    assert "K-1 Flat: €18/m² (+20%)" in above
    assert "K-2 Flat: €12/m² (−20%)" in below
    assert not any(other in answer["output"] for other in ("K-3", "K-4", "B-1", "could not apply"))


@pytest.mark.parametrize(
    "question",
    ["Welche unserer Wohnungen liegen pro m² über dem Median?", "Сравни наши квартиры с рынком", "Compare our stock"],
)
def test_it_is_asked_for_in_other_words(ask, question):
    assert "K-1" in ask(question)["output"]
