from pathlib import Path

import pytest

from mansard.domain.inquiries.excerpts import excerpt
from mansard.domain.inquiries.topics import read_question, read_questions
from mansard.language.data import load_yaml

PARAPHRASES = load_yaml(Path(__file__).with_name("paraphrases.yaml"))


@pytest.mark.parametrize("name", PARAPHRASES)
def test_a_paraphrase_asks_for_its_field_and_no_more(name):
    def is_understood(text):
        return any(
            name in (*asked.topics, *asked.features) and not asked.goes_further for asked in read_questions([text])
        )

    assert [text for text in PARAPHRASES[name] if not is_understood(text)] == []


@pytest.mark.parametrize(
    ("text", "topics"),
    [
        ("How much is it?", ["price"]),
        ("how much is the depsit", ["deposit"]),
        ("Wie hoch ist die Mietkaution?", ["deposit"]),
        ("Is the heating included in the rent?", ["heating_cost"]),
        ("How is it heated?", ["heating"]),
        ("Was kostet sie warm?", ["total_rent"]),
        ("Wie groß ist das Grundstück?", ["plot_m2"]),
        ("rent, size and floor?", ["price", "area_m2", "floor"]),
        ("Darf meine Katze mit einziehen?", ["pets"]),
    ],
)
def test_a_plain_question_names_its_fields(text, topics):
    questions = read_questions([text])
    assert [name for question in questions for name in question.topics] == topics
    assert all(question.plain for question in questions)


@pytest.mark.parametrize(
    "text",
    [
        "Is there a ground rent?",
        "How big is the garden?",
        "What floor covering is there?",
        "How large is the bedroom?",
        "How much is the parking?",
        "How old is the boiler?",
        "Is the area safe?",
        "Wie groß ist die Küche?",
        "Was kostet der Stellplatz?",
    ],
)
def test_a_near_miss_is_no_lookup(text):
    question = read_question(text)
    assert not question.plain
    assert not question.topics


def test_how_much_after_parking_is_about_the_parking():
    [question] = read_questions(["Is there parking", "and how much is it?"])
    assert (question.features, question.wants) == (("parking",), "cost")


def test_a_long_section_is_cut_to_the_answer_and_its_limit():
    filler = "Our staff wear green jackets and carry a badge at all times. " * 6
    section = f"{filler}Keys are returned by post. However, a fee applies abroad. {filler}"
    assert excerpt(section, "How are keys returned?") == "Keys are returned by post. However, a fee applies abroad."
