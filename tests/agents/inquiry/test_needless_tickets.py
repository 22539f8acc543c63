"""Questions that the record settles, beside like ones that still need a colleague."""

import asyncio

import pytest

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.domain.access import OPERATOR
from mansard.domain.inquiries.excerpts import settles
from mansard.domain.inquiries.topics import read_question
from mansard.evals.agencies import AGENCIES, load_record


@pytest.fixture
def ask(agency):
    load_record(agency, AGENCIES / "exeter")
    return lambda text, listing_id: asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=text, listing_id=listing_id)))


@pytest.mark.parametrize(
    ("text", "listing_id", "said"),
    [
        ("What's the view from the balcony?", "EX-3101", "River Exe"),
        ("Are the sellers in a chain? We need to move fast.", "EX-3107", "no onward chain"),
        ("What state are the electrics in?", "EX-3109", "needs replacing"),
        ("I'm not trying to haggle, just remind me of the asking price for EX-3108?", None, "265,000"),
        ("how much do I have to put down as a deposti?", "EX-3104", "2,180"),
        ("Do you have office space in Exeter?", None, "EX-3106"),
        ("Mum uses a wheelchair. What's the bathroom like?", "LB-2110", "grab rails"),
        ("Are any bills covered by the rent?", "EX-3103", "Water and broadband"),
    ],
)
def test_what_the_record_settles_needs_no_ticket(ask, text, listing_id, said):
    result = ask(text, listing_id)
    assert said in result.reply
    assert not result.handoffs


@pytest.mark.parametrize(
    ("text", "listing_id"),
    [
        ("I'm not trying to haggle, but could the rent be lower?", "EX-3104"),
        ("Could the deposti be smaller?", "EX-3104"),
    ],
)
def test_what_it_leaves_open_is_handed_off(ask, text, listing_id):
    assert ask(text, listing_id).handoffs


@pytest.mark.parametrize(
    ("sentence", "text", "is_settled"),
    [
        ("The wiring was renewed.", "What state are the electrics in?", True),
        ("The wiring runs under the floor.", "What state are the electrics in?", False),
        ("The wiring was renewed.", "Who installed the electrics?", False),
        ("There is no onward chain.", "Are the sellers in a chain or divorcing?", False),
    ],
)
def test_a_sentence_on_the_subject_need_not_settle_the_question(sentence, text, is_settled):
    assert settles(sentence, read_question(text)) == is_settled
