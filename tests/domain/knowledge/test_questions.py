import pytest

from mansard.domain.catalogue.listing import Listing
from mansard.domain.knowledge.phrasing import read_asked
from mansard.domain.knowledge.questions import read_question


@pytest.mark.parametrize(
    ("text", "language", "parts"),
    [
        ("Is there a socket in the garage for my car?", "en", {"socket": "sought", "garage": "setting"}),
        ("Is the garage for my car?", "en", {"garage": "topic", "car": "circumstance"}),
        ("Who pays the bill if the boiler fails?", "en", {"boiler": "circumstance"}),
        ("Hat der Carport eine Steckdose?", "de", {"Carport": "topic", "Steckdose": "sought"}),
        ("Darf man auf dem Balkon grillen?", "de", {"Balkon": "setting", "grillen": "action"}),
    ],
)
def test_each_term_has_its_part(text, language, parts):
    assert parts.items() <= {term.written: term.part for term in read_asked(text, language)}.items()


def test_when_asks_for_a_date_only_where_it_opens_a_question():
    assert any("date" in term.keys for term in read_asked("When was it built?", "en"))
    assert not any("date" in term.keys for term in read_asked("What do I pay when I buy?", "en"))


def test_the_listing_itself_and_a_city_are_not_what_is_asked_about():
    office = Listing(id="A-1", title="Suite", offer_type="rent", currency="GBP", property_type="office")
    (reading,) = read_question("Does the office in Leeds have a lift?", office).readings
    assert [term.written for term in reading if term.role != "light"] == ["lift"]


@pytest.mark.parametrize(
    ("text", "asks"), [("Can I smoke?", True), ("Darf man rauchen?", True), ("Where can I park?", False)]
)
def test_asking_permission_is_noticed(text, asks):
    assert read_question(text).asks_permission is asks
