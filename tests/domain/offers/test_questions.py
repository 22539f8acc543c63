import pytest

from mansard.domain.offers.questions import read_question


@pytest.mark.parametrize(
    ("text", "conditions"),
    [
        ("keine Studios, höchstens 1,5k", {"exclude_bedrooms": [0], "max_price": 1500}),
        ("exclude studios and anything over 1500", {"exclude_bedrooms": [0], "max_price": 1500}),
        ("max. 1.000 €, mind. 50 m²", {"max_price": 1000, "currency": "EUR", "min_area": 50}),
        ("3+ bedrooms, budget is 2000 gbp", {"min_bedrooms": 3, "max_price": 2000, "currency": "GBP"}),
        ("не дешевле 70 тысяч и не дороже 130", {"min_price": 70_000, "max_price": 130_000}),
        ("2к до 90 т.р.", {"rooms": [2], "max_price": 90_000, "currency": "RUB"}),
        ("от 5 до 10 млн", {"min_price": 5_000_000, "max_price": 10_000_000}),
        ("2-х и 3-х комнатные дешевли 70000", {"rooms": [2, 3], "max_price": 70_000}),
        ("Mehr als 1000 will ich nicht ausgeben", {"max_price": 1000}),
        ("Что можно снять максимум за 60 000 ₽?", {"max_price": 60_000, "currency": "RUB"}),
        ("300 grand to spend", {"max_price": 300_000}),
        ("2- or 3-bed", {"bedrooms": [2, 3]}),
        ("cheapest 5 per square metre", {}),
    ],
)
def test_bounds_as_people_type_them(text, conditions):
    question = read_question(text)
    assert (question.conditions, question.unapplied) == (conditions, [])


@pytest.mark.parametrize(
    ("text", "unapplied"),
    [
        ("Could you pull together a snapshot for my Monday meeting?", []),
        ("Our US office wants the median", []),
        ("I'm putting a deck together. What is the average?", []),
        ("Шеф просит медиану к совещанию", []),
        ("Under $2,000 and dog friendly", ["dog friendly"]),
        ("Bis 900 Euro, nette Nachbarn", ["nette Nachbarn"]),
        ("median of those built after 2020", ["after 2020", "built"]),
        ("Anything in the 200s?", ["200"]),
    ],
)
def test_chatter_is_passed_over_and_a_wish_that_cannot_be_applied_is_named(text, unapplied):
    question = read_question(text)
    assert question.unapplied == unapplied
    assert not question.conditions.keys() - {"max_price", "currency"}


@pytest.mark.parametrize(
    ("text", "top"), [("the cheapest flat", 1), ("the second cheapest one", 2), ("the cheapest flats", None)]
)
def test_a_superlative_in_the_singular_asks_for_one(text, top):
    assert read_question(text).view.top == top
