import json

import pytest

from mansard.demo import load_demo


@pytest.fixture
def ask(agency, client, key_for):
    load_demo(agency)
    client.headers.update(key_for("visitor"))

    def send(text):
        return json.loads(client.post("/inquiries", json={"inquiry": text}).text.strip().rpartition("data: ")[2])

    return send


def measured(result):
    return [citation for citation in result["citations"] if "#plan-" in citation["chunk_id"]]


@pytest.mark.parametrize(
    ("question", "says"),
    [
        (
            "Will my piano get into HH-1001?",
            "with high reliability: “Yes, the piano fits. It can be carried",
        ),
        ("Is HH-1001 step-free?", "“No, it is not step-free."),
        ("How big is the bedroom at HH-1001?", "Bedroom 1: 13.9 m²"),
        ("Wie groß ist das Wohnzimmer bei HH-1001?", "20,2 m²"),
    ],
)
def test_the_plan_answers_and_its_citation_opens_the_drawing(ask, client, question, says):
    result = ask(question)
    assert says in result["reply"]
    assert result["handoffs"] == []
    [citation] = measured(result)
    source = client.get(f"/sources/{citation['chunk_id'].replace('#', '%23')}").json()
    assert source["text"] == citation["text"]
    assert source["drawing"]["building"]["plan"]["rooms"]
    assert any(finding["shapes"] for finding in source["drawing"]["result"]["findings"])


def test_what_the_plan_cannot_tell_is_handed_off(ask):
    result = ask("Will a 90 cm sofa get into HH-1001?")
    assert "cannot tell" in result["reply"]
    assert [handoff["reason"] for handoff in result["handoffs"]] == ["not_answerable_from_listing"]


@pytest.mark.parametrize(
    "question", ["Is the sofa included at HH-1003?", "Can I play the piano at HH-1001?", "How big is HH-1001?"]
)
def test_other_questions_are_not_measured(ask, question):
    assert measured(ask(question)) == []


def test_a_measurement_is_not_opened_under_another_listing(ask, client):
    [citation] = measured(ask("How big is the bedroom at HH-1001?"))
    assert client.get(f"/sources/HH-1002%23{citation['chunk_id'].partition('#')[2]}").status_code == 404
