import pytest

from mansard.domain.buildings.check import find_check
from mansard.domain.needs import inputs_for, open_questions, read_answer, route, said_inputs
from mansard.errors import BadInputError


def heard(text):
    found = route(text)
    return found, said_inputs(text, found)


@pytest.mark.parametrize(
    ("text", "tool", "inputs"),
    [
        ("Will my 90 cm piano fit?", "furniture_fit", {"item": "upright_piano", "width_m": 0.9}),
        ("Will my 130 cm piano fit?", "furniture_fit", {"item": "upright_piano", "height_m": 1.3}),
        ("Will my 180 cm bed fit?", "furniture_fit", {"item": "bed", "width_m": 1.8}),
        ("Will a 7 ft sofa fit through the 80 cm door?", "furniture_fit", {"item": "sofa", "length_m": 2.1336}),
        (
            "Passt mein Schrank (Breite 150 cm, Höhe 2,10 m, Tiefe 60 cm) ins Schlafzimmer?",
            "furniture_fit",
            {"item": "wardrobe", "length_m": 1.5, "width_m": 0.6, "height_m": 2.1, "to_room": "bedroom"},
        ),
        (
            "Move the piano from the living room to the bedroom",
            "furniture_fit",
            {"item": "upright_piano", "from_room": "living room", "to_room": "bedroom"},
        ),
        (
            "I'm a carer. Will my harp fit? It is 110 x 55 x 190 cm and must stay upright",
            "furniture_fit",
            {"length_m": 1.1, "width_m": 0.55, "height_m": 1.9, "keep_upright": True},
        ),
        ("My wheelchair is 110 by 68 cm", "door_widths", {"chair_width_m": 0.68, "chair_length_m": 1.1}),
        ("I use a wheelchair and need doors of 90 cm", "door_widths", {}),
        ("No wheelchair, just a pram 75 cm wide", "door_widths", {"chair_width_m": 0.75, "chair_length_m": 1.0}),
        ("Check it for my rollator to DIN 18040-2", "door_widths", {"standard": "din_18040_2"}),
        (
            "What floods at 3 feet of water? The house is raised 40 cm.",
            "flood_exposure",
            {"water_level_m": 0.9144, "ground_floor_height_m": 0.4},
        ),
        ("Where does a family of five shelter in a hurricane?", "storm_refuge", {"storm": "hurricane", "people": 5}),
        (
            "Simulate a kitchen fire with the doors closed",
            "smoke_simulation",
            {"fire_room": "kitchen", "doors": "closed"},
        ),
        (
            "The ad says 85 m², three bedrooms and a lift. Is that true?",
            "record_check",
            {"area_m2": 85, "bedrooms": 3, "claims": ["a lift"]},
        ),
        ("I need three bedrooms. Is the listing accurate?", "record_check", {}),
    ],
)
def test_what_is_said_becomes_inputs_that_the_check_takes(text, tool, inputs):
    found, said = heard(text)
    assert tool in found.tool_ids
    assert inputs_for(tool, found, said, {}) == inputs
    find_check(tool).parse(inputs)


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("I use a wheelchair", {}),
        ("Will my sofa fit?", {}),
        ("What would flood?", {"water_level_m": None}),
        ("Where do we shelter from a hurricane, and what floods at 60 cm?", {"water_level_m": 0.6}),
        ("Will my 2 m long aquarium fit?", {"length_m": 2, "width_m": None, "height_m": None}),
        ("Give me a city-wide ranking of the escape routes", {"city": None}),
        ("Widen the bathroom door by 10 cm", {"action": None}),
    ],
)
def test_questions_are_the_missing_inputs_and_the_said_sizes(text, asked):
    found, said = heard(text)
    assert {question.id: question.suggested for question in open_questions(found, said, {})} == asked
    assert open_questions(found, said, asked) == []


def test_one_size_beside_a_preset_says_how_it_was_read():
    [question] = open_questions(*heard("Will my 90 cm piano fit?"), {})
    assert question.text == (
        "How deep is the piano, from front to back? I took your 0.9 m for this side. "
        "The rest is the usual size, 1.5 m long and 1.25 m high."
    )


def test_of_more_than_four_questions_the_required_ones_are_kept():
    found, said = heard("My wheelchair is 70 cm wide and 110 cm long. Will my aquarium fit? What would flood?")
    asked = {question.id for question in open_questions(found, said, {})}
    assert asked == {"length_m", "width_m", "height_m", "water_level_m"}


def test_one_answer_fills_every_tool_that_takes_it():
    found, said = heard("My wheelchair is 70 cm wide")
    widths = [inputs_for(tool, found, said, {"chair_width_m": "28 inches"}) for tool in found.tool_ids]
    assert widths == [{"chair_width_m": 0.7112}] * 3


def test_a_rollup_runs_the_other_check_with_its_inputs():
    found, said = heard("Rank all buildings in Munich by flood exposure")
    inputs = inputs_for("city_rollup", found, said, {"water_level_m": "50 cm"})
    assert inputs == {"city": "München", "check": "flood_exposure", "inputs": {"water_level_m": 0.5}}


@pytest.mark.parametrize(
    ("answer", "metres"),
    [(0.8, 0.8), ("85 cm", 0.85), ("0,85", 0.85), ("about 3 ft", 0.9144), ("ja", 0.9), (True, 0.9)],
)
def test_an_answer_may_be_a_number_a_length_or_a_yes(answer, metres):
    [question] = open_questions(*heard("Will my 90 cm piano fit?"), {})
    assert read_answer(question, answer) == metres


@pytest.mark.parametrize(
    ("answer", "cause"), [("big", "not a length"), (False, "not a length"), (90, "Add the unit"), ("-1 m", "between")]
)
def test_an_unusable_answer_names_its_fault(answer, cause):
    [question] = open_questions(*heard("Will my 90 cm piano fit?"), {})
    with pytest.raises(BadInputError, match=cause):
        read_answer(question, answer)
