from typing import get_args

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mansard.domain.buildings.forms import form_of, tool_names
from mansard.domain.needs import PersonaId, Route, ToolId, personas, route, said_inputs
from mansard.domain.needs.meaning import load_model
from mansard.domain.needs.rules import rules
from mansard.domain.needs.vocabulary import NEED_WORDS, WORDING, data, lexicon
from mansard.language.glossary import load_glossary

ACCESS = {"step_free_route", "door_widths", "turning_space"}


def test_the_ids_are_those_of_the_tools_and_personas():
    assert set(get_args(ToolId)) == set(tool_names())
    assert list(get_args(PersonaId)) == list(personas())
    assert len(personas()) >= 12


@pytest.mark.parametrize("persona", personas().values(), ids=personas())
def test_a_persona_presets_only_declared_inputs(persona):
    assert persona.labels.keys() == {"en", "de"}
    for tool, inputs in persona.inputs.items():
        assert inputs.keys() <= form_of(tool).input_schema["properties"].keys()


def test_the_rules_name_only_what_exists():
    classes = {*lexicon(*NEED_WORDS).names, "unmet", "city", "figure", "change", "add_ramp", "widen_door"}
    for rule in rules():
        named = {name for entry in (*rule.all, *rule.elsewhere) for name in entry.split("|")}
        assert named | rule.none | rule.unless <= classes
        assert {rule.need, *rule.yields_to} <= data("rules")["needs"].keys()
    for topic, concepts in data("rules")["topics"].items():
        assert set(concepts) <= load_glossary().concepts.keys()
        assert WORDING.has("en", f"cannot.{topic}")
        assert WORDING.has("de", f"cannot.{topic}")


def test_each_reason_quotes_its_own_need():
    found = route("I use a wheelchair and own a 90 cm piano. Which of these ten buildings works for me?")
    reasons = {tool.id: tool.reason for tool in found.tools}
    assert (found.persona, reasons.keys(), found.cannot) == ("wheelchair_user", {*ACCESS, "furniture_fit"}, [])
    assert "“I use a wheelchair”" in reasons["door_widths"]
    assert "“own a 90 cm piano”" in reasons["furniture_fit"]


def test_a_met_and_an_unmet_need_get_both_in_the_persons_language():
    found = route("Passt mein Klavier hinein, und gibt es Schimmel?", "de")
    assert found.tool_ids == ["furniture_fit"]
    [cannot] = found.cannot
    assert cannot.startswith("Zu „gibt es Schimmel?“ kann ich nichts sagen.")


@pytest.mark.parametrize(
    ("text", "tools", "declines"),
    [
        ("No wheelchair, just a pram", {"step_free_route", "door_widths"}, False),
        ("No stairs please", {"step_free_route"}, False),
        ("I don't care about noise or flooding. How many rooms are there?", {"room_census"}, False),
        ("Lärm und Hochwasser sind mir egal. Wie viele Zimmer gibt es?", {"room_census"}, False),
        ("The piano is staying behind. How wide are the doors?", {"door_widths"}, False),
        ("I use a wheelchair, but I only want to know about the heating bills", set(), True),
        ("I play the piano. Will the neighbours hear it?", set(), True),
        ("We have two children. Are the schools good?", set(), True),
        ("Is the kitchen flooded with light?", set(), True),
        ("What is the flooring like?", set(), True),
        ("I need a step-free flat near good schools", {"step_free_route"}, True),
        ("I run a school. How far is it to the nearest exit?", {"egress_routes"}, False),
        ("Would the boiler flood?", {"flood_exposure"}, False),
        ("Will the sofa go up the stairs and through the door?", {"furniture_fit"}, False),
        ("Rank all buildings in Hamburg by price", set(), True),
        ("I use a wheelchiar", ACCESS, False),
        ("I am a fire officer", set(personas()["fire_officer"].tools), False),
    ],
)
def test_what_is_denied_or_only_mentioned_runs_nothing(text, tools, declines):
    found = route(text)
    assert (set(found.tool_ids), bool(found.cannot)) == (tools, declines)


@pytest.mark.parametrize(
    "text",
    ["90 cm", "yes", "150 x 60 x 120 cm", "all in Hamburg", "the house in Blankenese", "alle Gebäude", "go on", ""],
)
def test_an_answer_is_no_new_need(text):
    assert route(text).tools == []


@pytest.mark.parametrize(
    ("text", "tools"),
    [
        ("Which wheelchair should I buy?", []),
        ("Where can I buy sandbags?", []),
        ("Across the whole of Smallville, rank the homes by tornado shelter", ["city_rollup", "storm_refuge"]),
        ("That room is our nursery now, please change it", ["plan_edit"]),
    ],
)
def test_the_whole_message_outweighs_its_words(text, tools):
    found = route(text)
    assert (sorted(found.tool_ids), bool(found.cannot)) == (tools, not tools)


def test_of_several_items_the_reason_says_which_is_checked():
    [tool] = route("Will my desk and my sofa fit?").tools
    assert tool.reason.endswith("begin with the sofa.")


def test_an_embedder_that_the_weights_do_not_know_is_left_out():
    class Stranger:
        def embed(self, texts):
            return np.full((len(texts), 384), 384**-0.5, dtype=np.float32)

    text = "where do we hide from the wind"
    assert np.array_equal(load_model().scores(text, embedder=Stranger())[text], load_model().scores(text)[text])


def test_a_tool_that_a_model_names_twice_counts_once():
    twice = Route.model_validate({"tools": [{"id": "door_widths", "reason": reason} for reason in "ab"]})
    assert [tool.reason for tool in twice.tools] == ["a"]


PIECES = ["no", "piano", "and", ",", "90 cm", "0 m", "x", "widen", "door", "?", "{x}", "§", "flood", "(", "Tür", "\n"]


@settings(derandomize=True, deadline=None, max_examples=100)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=12).map(" ".join))
def test_any_text_gets_tools_or_is_declined(text):
    found = route(text)
    assert found.tools or found.cannot
    assert said_inputs(text, found).keys() <= set(found.tool_ids)


@pytest.mark.parametrize(
    ("text", "declined"),
    [
        ("We have a toddler, is it safe? And how are the schools", ["schools"]),
        ("We have a toddler, is it safe?", []),
        ("Is it safe for a toddler? Any schools near?", ["schools"]),
        ("Our baby is crawling. Is the flat dangerous?", []),
        ("Wir haben ein Kleinkind, ist die Wohnung sicher? Und wie sind die Schulen?", ["Schulen"]),
    ],
)
def test_a_parent_who_asks_whether_it_is_safe_gets_the_parents_tools(text, declined):
    found = route(text)
    assert (found.persona, set(found.tool_ids)) == ("parent", set(personas()["parent"].tools))
    assert len(found.cannot) == len(declined)
    assert all(word in sentence for word, sentence in zip(declined, found.cannot, strict=True))


@pytest.mark.parametrize(
    "text",
    [
        "We have a toddler. Is the area safe?",
        "We have a baby, is it safe from burglars?",
        "We have a toddler. Is the tap water safe?",
        "We have kids, is the road safe?",
    ],
)
def test_a_parents_question_on_other_dangers_is_declined(text):
    found = route(text)
    assert (found.tools, len(found.cannot)) == ([], 1)
