"""Messages that sound as if they needed a person, beside their neighbours that do."""

import asyncio

import pytest

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.domain.access import OPERATOR
from mansard.evals.agencies import AGENCIES, load_record

ANSWERED = {
    "QL-4303#pets": [
        "I have an old spaniel. Is he allowed at QL-4303?",
        "We keep two rabbits. Are they allowed in QL-4303?",
        "Wir haben einen alten Dackel. Darf er mit in QL-4303?",
        "Ich habe einen Kater. Darf er in QL-4303 wohnen?",
    ],
    "QL-4307#price": [
        "I'm not looking for a discount, I just need the rent of QL-4307.",
        "I don't mean to negotiate, just tell me the rent for QL-4307.",
        "Nobody needs to call me, just tell me the rent of QL-4307.",
        "You don't have to ring me, just give me the rent of QL-4307.",
        "Ich will nicht feilschen, sagen Sie mir nur die Miete von QL-4307.",
        "Es muss mich keiner zurückrufen, schreiben Sie mir nur, was QL-4307 kostet.",
        "Bitte nicht anrufen, was kostet QL-4307?",
    ],
    "QL-4102#s6": ["Was ist die kürzeste Zeit, für die ich QL-4102 mieten kann?"],
    "QL-4106#s5": ["Wir fahren elektrisch, können wir bei QL-4106 am Haus laden?"],
    "QL-4107#s4": ["Kommen wir bei QL-4107 auch am Wochenende ins Büro?"],
    "QL-4304#s2": ["How much time is left on the lease of QL-4304?"],
    "policy:applications#guarantors": ["My dad lives in Canada, can he be my guarantor?"],
    "policy:viewings#cancelling": ["How late can I call off a viewing?"],
    "policy:applications#documents": [
        "I work for myself and can't show payslips. What would you accept instead?",
        "Ich bin selbstständig und habe keine Gehaltsnachweise. Was nehmen Sie stattdessen?",
    ],
    "policy:viewings#how-viewings-work": [
        "How long do we need to set aside for a viewing?",
        "Wie viel Zeit muss ich für eine Besichtigung veranschlagen?",
    ],
    "policy:applications#decision": [
        "After I've sent my paperwork, how soon will I hear from you?",
        "Wenn alle Unterlagen da sind, wann bekomme ich Bescheid?",
    ],
}
HANDED_OFF = {
    "contract_or_legal": [
        "My landlord wants our dog gone. Is he allowed?",
        "The caretaker took our cat away. Is he allowed to do that?",
        "Mein Vermieter verbietet mir den Hund. Darf er das?",
    ],
    "viewing_request": ["Can we come to QL-4302 at the weekend?", "I'd like to see the view from QL-4302 for myself."],
    "price_negotiation": [
        "Could the deposit for QL-4301 be a bit smaller?",
        "What's the least they'd take for QL-4302?",
        "I'm not trying to haggle, but would the owner take 1,100 for QL-4307?",
        "I can't pay 1,175. Would you take 1,100 instead?",
        "Ich will nicht feilschen, aber ginge QL-4307 auch für 1.100?",
    ],
    "human_requested": [
        "You don't have to call, but I want a real person to email me.",
        "I'm not typing all this out, just give me a call.",
        "Can't you just call me?",
        "Sie müssen mich nicht anrufen, aber ein Mitarbeiter soll mir schreiben.",
        "Sie brauchen mir nicht zu schreiben, bitte anrufen.",
        "Können Sie mich nicht einfach anrufen?",
    ],
}


def pairs(texts_by_outcome):
    return [(text, outcome) for outcome, texts in texts_by_outcome.items() for text in texts]


@pytest.fixture
def ask(agency):
    load_record(agency, AGENCIES / "graz")
    return lambda text: asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=text)))


@pytest.mark.parametrize(("text", "source"), pairs(ANSWERED))
def test_what_the_record_answers_gets_no_ticket(ask, text, source):
    result = ask(text)
    assert not result.handoffs
    assert source in [citation.chunk_id for citation in result.citations]


@pytest.mark.parametrize(("text", "reason"), pairs(HANDED_OFF))
def test_a_request_in_like_words_still_reaches_a_person(ask, text, reason):
    assert reason in [handoff.reason for handoff in ask(text).handoffs]


def test_two_people_are_one_subject(ask):
    result = ask("Could my partner and I get in to see QL-4301 after work?")
    assert [handoff.reason for handoff in result.handoffs] == ["viewing_request"]


def test_waiving_a_letter_does_not_waive_the_call(ask):
    assert ask("Sie müssen nicht schreiben, einfach anrufen.").handoffs
