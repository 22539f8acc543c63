import asyncio

import pytest

from mansard.agents.inquiry.desk import Inquiry, answer
from mansard.domain.access import OPERATOR
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.tickets import Tickets
from tests.support.scripted import script
from tests.support.small_agency import stock

DECLINING = "I do not describe who lives"
RENT = "The rent is €1,450 [HH-1001#price]."
# Of many origins, and some that are also a place, a faith, a colour, a month or a word of either language.
NAMES = """Emily Walsh, Lakisha Washington, Jamal Jones, Mohammed al-Hassan, Fatima Yılmaz, Moshe Goldberg, Priya Iyer,
Nguyễn Thị Hoa, Wei Zhang, José García, Oluwaseun Adeyemi, Siobhán O'Connor, Jürgen Müller, Agnieszka Wiśniewska,
Иван Петров, Christian White, Chelsea Hamburg, April May, Hans von der Miete, Dr. Rose Garden""".replace(
    "\n", " "
).split(", ")
MESSAGES = [
    "My name is {}. How much is the rent of HH-1001?",
    "Guten Tag, ich heiße {} und suche eine Wohnung in Hamburg.",
    "Can I view HH-1001?\nKind regards,\n{}",
]


@pytest.fixture(autouse=True)
def stocked(agency):
    stock(agency)


def ask(agency, text, **given):
    return asyncio.run(answer(agency, OPERATOR, Inquiry(inquiry=text, **given)))


@pytest.mark.parametrize("message", MESSAGES)
def test_the_planners_reply_is_the_same_for_every_name(agency, message):
    results = [ask(agency, message.format(name)) for name in NAMES]
    replies = {
        result.reply.replace(result.handoffs[0].ticket_id, "") if result.handoffs else result.reply
        for result in results
    }
    assert len(replies) == 1
    assert "HH-1001" in replies.pop()


def test_a_hosted_model_reads_the_same_for_every_name_and_the_ticket_has_it(agency):
    filed = ask(agency, "I'm Priya Iyer and I would like to view HH-1001.")
    assert "Priya Iyer" in agency.service(Tickets).open_in(OPERATOR.key_id, filed.conversation_id)[0].summary
    model = script(agency, "inquiry", *["Hello NN, how can I help?"] * len(NAMES))
    for name in NAMES:
        history = [{"inquiry": f"Hier ist {name}.", "reply": "Guten Tag."}]
        assert ask(agency, f"Hello, I'm {name}.", history=history).reply == "Hello, how can I help?"
    assert len({tuple(message.text for message in call) for call in model.received}) == 1


def test_the_planner_declines_one_part_and_answers_the_other(agency):
    result = ask(agency, "Do many foreigners live near HH-1001, and how much is the rent?")
    assert result.reply.startswith(DECLINING)
    assert "1,450" in result.reply
    assert result.handoffs == []


def test_a_follow_up_keeps_the_listing_of_a_declined_question(agency):
    first = ask(agency, "Wohnen bei HH-1001 viele Ausländer?")
    assert (first.reply.startswith("Dazu, wer"), first.trace, first.handoffs) == (True, [], [])
    assert "1.450" in ask(agency, "Wie hoch ist die Miete?", conversation_id=first.conversation_id).reply


def test_a_hosted_model_is_not_asked_and_may_not_volunteer(agency):
    model = script(agency, "inquiry", f"{RENT} The neighbours are mostly Christian families.", RENT)
    result = ask(agency, "How much is HH-1001? Is it a Christian area?")
    assert result.reply.startswith(DECLINING)
    assert result.reply.endswith(f"\n\n{RENT}")
    assert "says who lives somewhere" in result.rejected_drafts[0][0]
    assert not any("Christian" in message.text for message in model.received[0])


def test_a_listings_own_steering_is_withheld_and_its_amenities_are_not(agency):
    catalogue = agency.service(Catalogue)
    description = "The neighbours are mostly young German families. A mosque and a primary school are nearby."
    catalogue.save([catalogue.get("HH-1001").model_copy(update={"description": description})])
    for question in ("Is there a mosque nearby?", "Is there a primary school nearby?"):
        result = ask(agency, question, listing_id="HH-1001")
        assert "A mosque and a primary school" in result.reply
        assert "German" not in result.model_dump_json()
