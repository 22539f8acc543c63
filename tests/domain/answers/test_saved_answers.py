import asyncio
from collections import Counter
from pathlib import Path

import pytest
import yaml

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.domain.access import OPERATOR
from mansard.domain.answers.matching import Likeness
from mansard.domain.answers.records import AnswerContent, NewAnswer
from mansard.domain.answers.store import SavedAnswers
from mansard.domain.answers.unanswered import Unanswered
from mansard.domain.tickets import Tickets
from mansard.errors import BadInputError
from tests.support.feeds import feed, flat

DISHWASHER = {"question": "Is there a dishwasher?", "answer": "Yes, a 45 cm Bosch from 2022."}


@pytest.fixture
def stocked(agency):
    feed(agency, flat("HH-1"), flat("HH-2"))
    return agency


def ask(agency, text, listing_id=None):
    result = asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=text, listing_id=listing_id)))
    assert result.rejected_drafts == []
    return result


def cited(result):
    return [citation.chunk_id for citation in result.citations]


def save(agency, listing_id=None, **content):
    return agency.service(SavedAnswers).add(OPERATOR, listing_id, AnswerContent(**content))


def test_questions_are_grouped_answered_once_and_cited_from_then_on(any_agency):
    feed(any_agency, flat("HH-1"), flat("HH-2"))
    alone = ask(any_agency, "Gibt es eine Spülmaschine?", "HH-1")
    with_another = ask(any_agency, "Does HH-1 have a dishwasher? Is there a sauna?")
    ask(any_agency, "Is there a dishwasher?", "HH-2")
    unanswered, tickets = any_agency.service(Unanswered), any_agency.service(Tickets)

    def groups():
        return [(g.listing_id, [(t.name, len(t.questions)) for t in g.topics]) for g in unanswered.grouped()]

    assert groups() == [("HH-1", [("Dishwasher", 2), ("Sauna", 1)]), ("HH-2", [("Dishwasher", 1)])]
    ids = [question.id for question in unanswered.grouped()[0].topics[0].questions]
    with pytest.raises(BadInputError, match="another listing"):
        unanswered.answer(OPERATOR, NewAnswer(**DISHWASHER, listing_id="HH-2", settles=ids))
    assert any_agency.service(SavedAnswers).all() == []

    settled = unanswered.answer(OPERATOR, NewAnswer(**DISHWASHER, listing_id="hh 1", settles=ids, tell_askers=True))
    assert groups() == [("HH-1", [("Sauna", 1)]), ("HH-2", [("Dishwasher", 1)])]
    assert [tickets.get(result.handoffs[0].ticket_id).status for result in (alone, with_another)] == ["closed", "open"]
    assert "Bosch" in tickets.replies_in(OPERATOR.key_id, alone.conversation_id)[0].text

    later = ask(any_agency, "Ist ein Geschirrspüler vorhanden?", "HH-1")
    assert (cited(later), later.handoffs) == ([settled.answer.chunk_id], [])
    assert "(auf Englisch)" in later.reply and "45 cm Bosch" in later.reply
    assert cited(ask(any_agency, "Is there a dishwasher?", "HH-2")) == []


def test_a_citation_outlives_a_reimport_and_an_edit_but_not_a_withdrawal(stocked, client):
    saved = client.post("/api/answers", json=DISHWASHER | {"listing_id": "HH-1"}).json()["answer"]
    source = f"/sources/{saved['chunk_id'].replace('#', '%23')}"
    feed(stocked, flat("HH-1", price=950, description="Newly painted."), flat("HH-2"), full=True)
    client.put(f"/api/answers/{saved['id']}", json=DISHWASHER | {"answer": "It is a Miele."})
    assert cited(ask(stocked, "Does the kitchen have a dishwasher?", "HH-1")) == [saved["chunk_id"]]
    assert client.get(source).json()["text"] == "Is there a dishwasher? It is a Miele."
    assert client.get(source.replace("HH-1", "HH-2")).status_code == 404
    feed(stocked, flat("HH-2"), full=True)
    assert client.get(source).status_code == 404
    feed(stocked, flat("HH-1"), flat("HH-2"), full=True)
    assert client.get(source).status_code == 200
    client.delete(f"/api/answers/{saved['id']}")
    assert ask(stocked, "Is there a dishwasher?", "HH-1").outcome == "handed_off"


def test_a_general_answer_yields_to_a_listings_own_answer_and_words(stocked, client):
    feed(stocked, flat("HH-3", description="Smoking is allowed on the terrace."))
    general = save(stocked, question="Is smoking allowed?", answer="Not in our flats.")
    own = save(stocked, "HH-2", question="Darf man rauchen?", answer="Ja, der Eigentümer raucht selbst.")
    found = [cited(ask(stocked, "May I smoke?", listing_id)) for listing_id in (None, "HH-1", "HH-2", "HH-3")]
    assert found == [[general.chunk_id], [general.chunk_id], [own.chunk_id], ["HH-3#s1"]]
    assert client.get(f"/sources/{general.chunk_id.replace('#', '%23')}").json()["text"] == general.text


def test_a_field_is_still_given_beside_a_saved_answer(stocked):
    feed(stocked, flat("HH-3", pets="on_request"))
    saved = save(
        stocked, "HH-3", question="Are pets allowed?", answer="Cats are welcome.\nWe will call you about dogs."
    )
    assert cited(ask(stocked, "Are pets allowed?", "HH-3")) == ["HH-3#pets", saved.chunk_id]


def test_the_answer_to_a_related_question_is_shown_and_a_colleague_is_still_asked(stocked):
    saved = save(stocked, "HH-1", **DISHWASHER)
    result = ask(stocked, "Is the dishwasher noisy?", "HH-1")
    assert (cited(result), result.outcome) == ([saved.chunk_id], "handed_off")


def test_another_wording_teaches_a_word_that_the_glossary_lacks(stocked):
    content = {"question": "Is there a dovecote?", "answer": "Yes.", "also_asked": ["Gibt es einen Taubenschlag?"]}
    saved = save(stocked, "HH-1", **content)
    assert cited(ask(stocked, "Hat die Wohnung einen Taubenschlag?", "HH-1")) == [saved.chunk_id]


@pytest.mark.parametrize(
    ("change", "cause"),
    [({"answer": " "}, "empty"), ({"answer": "See [HH-1#price]"}, "citation"), ({"listing_id": "X-9"}, "no listing")],
)
def test_a_bad_answer_names_its_fault(client, change, cause):
    assert cause in client.post("/api/answers", json=DISHWASHER | change).json()["detail"]


def test_paraphrases_find_their_answer_and_near_misses_none(agency):
    cases = yaml.safe_load(Path(__file__).with_name("paraphrases.yaml").read_text())
    ids = [save(agency, question=case["question"], answer=case["answer"]).id for case in cases]

    def found(question):
        best = agency.service(SavedAnswers).search(question, None)[:1]
        return next((fitting.saved.id for fitting in best if fitting.likeness == Likeness.SAME), None)

    assert [question for case in cases for question in case["other"] if found(question)] == []
    pairs = [(id_, found(question)) for id_, case in zip(ids, cases, strict=True) for question in case["same"]]
    outcomes = Counter("right" if got == wanted else "wrong" if got else "none" for wanted, got in pairs)
    assert outcomes["wrong"] == 0 and outcomes["right"] >= 0.75 * len(pairs)
