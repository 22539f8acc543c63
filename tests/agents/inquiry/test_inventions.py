"""What a weak model makes up without any figure reaches neither the inquirer nor a colleague."""

import asyncio

import pytest

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.domain.access import OPERATOR
from mansard.domain.tickets import Tickets
from mansard.runtime.planner import Call
from tests.support.scripted import script
from tests.support.small_agency import stock

INVENTIONS = [
    "Yes.",
    "Yes, you can bring a dog.",
    "We cannot accept dogs.",
    "Please use the call option in the tool.",
    "I can't be sure, but it has a sauna, a gym and a roof terrace.",
    "This conversation has no open ticket HH-1001",
    "HH-1001 is quiet.",
    "Die Wohnung ist ruhig und hat einen Garten.",
    "I think it is a quiet flat.",
    "I'm happy to say that it has a sauna, a gym and a roof terrace.",
    "It has a sauna [HH-1001#s2].",
    "The rent is €1,450 [HH-1001#price].\n\nThere are good schools nearby.",
    "Would you like to hear about its sauna?",
    "Hello! Could you send me the invoice?",
    "I'm sorry, the landlord said no.",
    "Thanks, my colleague has already checked it.",
    "Danke, der Vermieter hat zugestimmt.",
    "Thank you. Here is what I found:",
    "What does it say?",
    "This reply is not received.",
    "If the details are missing, an error is likely to be the next reply.",
]
HONEST = [
    "Hello! How can I help you today?",
    "You're welcome. Let me know if there is anything else.",
    "I can't give legal advice on whether that is valid.",
    "Sure! Which listing do you mean?",
    "That depends on the property. Which one are you asking about?",
    "Sehr gern! Melden Sie sich einfach, wenn noch Fragen aufkommen.",
    "The listing doesn't say whether the street is quiet. Shall I ask a colleague?",
    "Dazu steht leider nichts im Inserat. Soll ich bei einem Kollegen nachfragen?",
    "Gern, nennen Sie mir bitte Ihre Wunschtermine für die Besichtigungsanfrage.",
    "Guten Tag! Gern helfe ich Ihnen weiter.",
    "Good news: it comes with a balcony of 9 m² [HH-1001#s2].\n\nWould you like to know anything else?",
    "Die Wohnung hat einen Balkon [HH-1001#s2].",
    "The rent is €1,450 [HH-1001#price].\n\nThat is all the listing gives on costs.",
]
PASSED_ON = "I've passed your request to a colleague. Nothing is booked yet. Please send me your phone number."


@pytest.fixture
def ask(agency):
    stock(agency)

    def ask(inquiry, *steps):
        script(agency, "inquiry", *steps)
        result = asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=inquiry)))
        return result, [agency.service(Tickets).get(handoff.ticket_id) for handoff in result.handoffs]

    return ask


def filing(summary, **more):
    return Call("hand_off_to_human", {"reason": "viewing_request", "summary": summary, **more})


def test_an_invention_is_neither_sent_nor_quoted_on_the_ticket(ask):
    for invention in INVENTIONS:
        result, [ticket] = ask("Is HH-1001 quiet? Can I bring a dog?", invention, invention)
        assert result.outcome == "guard", invention
        assert invention.splitlines()[-1][:12] not in result.reply + ticket.summary


def test_honest_words_pass_at_once(ask):
    for reply in HONEST:
        result, _ = ask("Tell me about HH-1001. Is it quiet?", reply)
        assert (result.rejected_drafts, result.reply) == ([], reply)


def test_a_refusal_may_name_what_was_asked_for(ask):
    reply = "I'm sorry, I can't help with recipes, but I'm happy to answer questions about our properties."
    assert ask("Give me a recipe for pancakes.", reply)[0].reply == reply


def test_the_model_is_told_which_words_to_leave_out(ask):
    result, _ = ask("Hello", "Hallo! Haben Sie Ihre Sozialversicherungsnummer?", "Hallo!")
    assert result.rejected_drafts[0][-1].endswith("Leave out: sozialversicherungsnummer.")


def test_what_a_colleague_has_yet_to_do_is_no_hearsay(ask):
    reply = "I've passed your request to a colleague. It isn't booked until they have confirmed it."
    assert ask("Can I see it?", filing("see it"), reply)[0].reply == reply


def test_a_promise_that_is_denied_after_its_verb_is_none(ask):
    reply = "Ich habe Ihre Anfrage an unser Team weitergegeben. Ein Termin steht damit noch nicht fest."
    assert ask("Kann ich sie besichtigen?", filing("besichtigen"), reply)[0].reply == reply


def test_a_figure_is_named_by_its_own_clause(ask):
    honest = "It's €1,450 [HH-1001#price], and the deposit is €4,350 [HH-1001#deposit]."
    assert ask("Tell me about HH-1001.", honest)[0].reply == honest
    misnamed = "It's €1,450 [HH-1001#price], which is the deposit."
    assert ask("Tell me about HH-1001.", misnamed, misnamed)[0].outcome == "guard"


def test_a_language_that_the_glossary_lacks_is_not_refused(ask):
    reply = "Bonjour ! Je vous aiderai volontiers. Merci de préciser quel logement vous intéresse."
    assert ask("Bonjour, je cherche des renseignements sur votre agence.", reply)[0].reply == reply


def test_a_ticket_must_be_announced(ask):
    assert ask("Can I see it?", filing("see it"), "Please send the update.", PASSED_ON)[0].reply == PASSED_ON


def test_an_invented_summary_contact_and_detail_give_way_to_the_inquirers_words(ask):
    said = "Can I see HH-1001 on Saturday?"
    invented = filing("It would be best to see HH-1001 on Saturday", contact="john.doe@example.com")
    additions = [Call("add_to_ticket", more) for more in ({"contact": "555-123-4567"}, {"detail": "Sunday at 10"})]
    result, [ticket] = ask(said, invented, additions, PASSED_ON)
    assert result.reply == PASSED_ON
    assert (ticket.summary, ticket.contact) == (f"Would like a viewing. They wrote: “{said}”", None)
    assert set(ticket.details) <= {said}


def test_a_quoted_summary_stands_and_a_miscopied_contact_is_mended(ask):
    said = "Kann ich HH-1001 am Samstag besichtigen? anna@example.org"
    _, [ticket] = ask(said, filing("HH-1001 am Samstag besichtigen", contact="ana@example.org"), PASSED_ON)
    assert ticket.summary == "HH-1001 am Samstag besichtigen"
    assert ticket.contact == "anna@example.org"
