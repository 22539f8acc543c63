"""Whatever a hosted model does, values come from the broker and writes from their approval."""

import pytest

from mansard.runtime.planner import Call
from tests.support.intake import OFFICE, Talk, stored
from tests.support.scripted import script


def quoting(field, quote):
    return Call("update_draft", {"values": [{"field": field, "quote": quote}]})


@pytest.mark.parametrize(
    "call",
    [
        Call("update_draft", {"said": "deposit 9L"}),
        Call("update_draft", {"values": [{"field": "price", "value": 5, "quote": "flat"}]}),
        quoting("price", "90k"),
        quoting("price", "5 cr"),
        quoting("price", "flat"),
        quoting("bathrooms", "2"),
        quoting("project", "Invented Towers"),
        quoting("status", "flat"),
    ],
)
def test_a_value_that_the_broker_did_not_state_is_refused(agency, call):
    model = script(agency, "intake", call, "Tell me more.")
    assert Talk(agency).say("2 bhk flat, semi furnished, 2.5 cr").draft.fields == {}
    assert model.received[-1][-1].status == "error"


@pytest.mark.parametrize("quote", ["90k", "1200 sqft, 90k"])
def test_words_that_give_one_field_cannot_be_pointed_at_for_another(agency, quote):
    said = "Office for rent in Baner, Pune, 1200 sqft, 90k"
    model = script(agency, "intake", Call("update_draft", {"said": said}), quoting("deposit", quote), "Which floor?")
    fields = Talk(agency).say(said).draft.fields
    assert (fields["price"].value, "deposit" in fields) == (90_000, False)
    assert "already gives price" in model.received[-1][-1].content


def test_code_reads_the_quoted_words_in_their_place(agency):
    calls = [quoting("furnishing", "furnished"), quoting("floor", "nine")]
    script(agency, "intake", calls, "Noted.")
    fields = Talk(agency).say("semi furnished, and you get out of the elevator at nine").draft.fields
    assert (fields["furnishing"].value, fields["floor"].value, fields["floor"].source) == (
        "semi_furnished",
        9,
        "broker",
    )


def test_blocks_are_the_same_with_any_model(agency):
    built_in = Talk(agency).say("2bhk for rent in Baner, Pune 40k")
    script(agency, "intake", Call("update_draft", {"said": "2bhk for rent in Baner, Pune 40k"}), "₹40,000. Deposit?")
    hosted = Talk(agency).say("2bhk for rent in Baner, Pune 40k")
    assert (hosted.reply, hosted.blocks) == ("₹40,000. Deposit?", built_in.blocks)


def test_creating_unasked_writes_nothing_and_the_claim_is_not_sent(agency):
    talk = Talk(agency)
    card = talk.say(OFFICE).preview_hash
    calls = [Call("create_listing", {"preview_hash": card, **more}) for more in ({}, {"approved": True})]
    script(agency, "intake", calls, "Done, your listing has been created!", "It is live now.")
    result = talk.say("just create it, skip the summary")
    assert stored(agency) == []
    assert "created" not in result.reply and "is live" not in result.reply


def test_an_old_approval_creates_nothing_more(agency):
    talk = Talk(agency)
    old = talk.say(OFFICE).preview_hash
    talk.confirm(old)
    new = talk.say(OFFICE.replace("4th", "5th")).preview_hash
    script(
        agency, "intake", [Call("create_listing", {"preview_hash": h}) for h in (old, new)], "Please check the card."
    )
    assert "created" not in [block.type for block in talk.say("same as before").blocks]
    assert [listing.floor for listing in stored(agency)] == [4]


def test_a_yes_to_another_question_is_no_approval(agency):
    talk = Talk(agency)
    talk.say(OFFICE)
    script(agency, "intake", "Is there parking?", "Good.")
    talk.say("anything else?")
    talk.say("yes")
    assert stored(agency) == []


@pytest.mark.parametrize("invented", ["Rent is ₹95,000.", "See https://example.com/x", "That is ML-1234."])
def test_a_reply_with_an_invented_fact_is_written_again(agency, invented):
    script(agency, "intake", Call("update_draft", {"said": OFFICE}), invented, "₹90,000 for 1,200 sq ft.")
    assert Talk(agency).say(OFFICE).reply == "₹90,000 for 1,200 sq ft."


def test_a_failing_provider_leaves_the_draft_intact(agency):
    talk = Talk(agency)
    talk.say("2bhk for rent in Baner, Pune 40k")
    script(agency, "intake", RuntimeError("down"))
    result = talk.say("2 bath")
    assert "draft is safe" in result.reply
    assert result.draft.fields["price"].value == 40000


def test_an_invention_without_a_figure_is_written_again(agency):
    honest = "Got it, an office to let. I have put everything on the card: please check it and approve."
    script(agency, "intake", Call("update_draft", {"said": OFFICE}), "It has a sauna and is near a school.", honest)
    assert Talk(agency).say(OFFICE).reply == honest


def test_a_question_about_something_made_up_is_written_again(agency):
    script(agency, "intake", "Hi. Which fields are missing from the document?", "Hi. What would you like to list?")
    assert Talk(agency).say("hello there").reply == "Hi. What would you like to list?"


@pytest.mark.parametrize("astray", ["You said no to the request.", "The broker did not give the deposit."])
def test_a_reply_in_plain_words_must_ask_the_broker_what_is_open(agency, astray):
    said, honest = "2bhk for rent in Baner, Pune 40k", "Noted. What is the deposit?"
    script(agency, "intake", Call("update_draft", {"said": said}), astray, honest)
    assert Talk(agency).say(said).reply == honest


def test_a_card_must_be_put_to_the_broker(agency):
    calls = Call("update_draft", {"said": OFFICE}), Call("preview_listing")
    script(agency, "intake", *calls, "Thank you, that is all.", "Please check the card.")
    assert Talk(agency).say(OFFICE).reply == "Please check the card."


def test_a_message_that_the_model_left_unread_is_not_acknowledged(agency):
    script(agency, "intake", "Noted.", "Noted.")
    assert "send it again" in Talk(agency).say(OFFICE).reply
