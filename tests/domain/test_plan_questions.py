import pytest

from mansard.domain.measurements.asking import read_plan_question


@pytest.mark.parametrize(
    ("question", "rooms"),
    [
        ("How big is the bedroom in this flat?", ("bedroom",)),
        ("How big is the living room?", ("living",)),
        ("How big is the sun room?", ("living",)),
        ("Wie groß ist das Bad der Wohnung?", ("bathroom",)),
        ("How big are the kitchen and the bathroom?", ("kitchen", "bathroom")),
        ("Wie groß sind die Zimmer?", ()),
    ],
)
def test_the_rooms_whose_size_is_asked_for(question, rooms):
    assert read_plan_question(question).rooms == rooms


@pytest.mark.parametrize(
    "question",
    [
        "How big is the 2 bedroom flat?",
        "Wie groß ist die 3-Zimmer-Wohnung?",
        "Wie groß ist die Dreizimmerwohnung?",
        "How big is the studio?",
        "How big is the family home?",
        "How big is the flat with the balcony?",
        "Wie groß ist die Wohnung ohne Balkon?",
        "How big is the kitchen table?",
        "What size is the boiler?",
    ],
)
def test_the_size_of_the_home_or_of_a_thing_is_no_room_size(question):
    assert read_plan_question(question) is None
