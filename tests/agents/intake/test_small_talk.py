"""Hurried messages that state nothing about the property."""

import pytest

from mansard.domain.drafts.acts import read_act
from tests.support.intake import OFFICE, Talk, stored

OPENER = "2bhk flat for rent 40k"
ACTS = {
    "progress": [
        "whats missing",
        "anything else needed",
        "are we done",
        "was fehlt denn noch",
        "wars das",
        "क्या बाकी है",
    ],
    "recap": ["what have you got so far", "show me what you have", "was hast du bisher", "ab tak kya hai"],
    "pause": ["one sec", "ill check with the owner", "bin gleich wieder da", "ek min"],
    "photos": ["i'll send photos later", "wo kann ich fotos hochladen"],
    "saved": ["did it go through", "when will it go live"],
    "skip": ["cant remember", "weiss nicht genau", "nahi maloom"],
    "undo": ["scratch that"],
    "cancel": ["lets start over"],
    "repeat": ["kk", "dont start over"],
    "statement": ["second", "ready", "one", "rest of the floor is empty", "needs painting"],
}


@pytest.mark.parametrize(("text", "kind"), [(text, kind) for kind, texts in ACTS.items() for text in texts])
def test_a_message_about_the_chat_is_read_as_such(text, kind):
    assert read_act(text).kind == kind


def test_no_remark_is_taken_for_the_place_that_was_asked_for(agency):
    talk = Talk(agency)
    before = talk.say(OPENER).draft.fields
    for remark in ("hang on", "this is useless", "in english please", "thats wrong", "ich melde mich nachher", "none"):
        assert talk.say(remark).draft.fields.keys() == before.keys(), remark
    assert talk.say("Kestrel Nagar").draft.fields["locality"].value == "Kestrel Nagar"


def test_it_says_how_far_the_draft_is(agency):
    talk = Talk(agency)
    assert "No draft is open" in talk.say("whats missing").reply
    talk.say(OPENER)
    assert talk.say("whats missing").reply.startswith("Still needed:\n- Where is it?")
    assert "40,000" in talk.say("what have you got so far").reply


def test_asking_whether_it_is_done_approves_nothing(agency):
    talk = Talk(agency)
    talk.say(OFFICE)
    result = talk.say("are we done")
    assert result.reply.startswith("Nothing is missing")
    assert result.preview_hash
    assert not stored(agency)
