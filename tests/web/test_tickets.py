import pytest
from playwright.sync_api import expect
from standardwebhooks import Webhook

from mansard.domain.access import OPERATOR, Keys, Role
from mansard.domain.outbox.destinations import Destinations
from mansard.domain.tickets import Reason, Tickets
from mansard.domain.tickets.queue import TicketQueue
from mansard.domain.tickets.records import NewReply, OpenQuestion
from tests.support.feeds import feed, flat

pytestmark = pytest.mark.browser


def inquire(page, text):
    replies = page.get_by_role("article", name="Reply", exact=True)
    before = replies.count()
    page.get_by_label("Your inquiry").fill(text)
    page.get_by_label("Your inquiry").press("Enter")
    expect(replies).to_have_count(before + 1)
    return replies.last


def test_a_staff_reply_reaches_the_desk_live_and_after_a_reload(sign_in, server):
    feed(server.agency, flat("TK-8001"), source="tickets")
    page = sign_in("visitor")
    inquire(page, "Can I view TK-8001?")
    [ticket] = [each for each in server.agency.service(Tickets).latest(50) if each.listing_id == "TK-8001"]
    server.agency.service(TicketQueue).reply(OPERATOR, ticket.ticket_id, NewReply(text="Would <b>Friday</b> suit?"))
    message = page.get_by_role("article", name="Message from Admin")
    expect(message).to_contain_text("Would <b>Friday</b> suit?")
    expect(inquire(page, "Yes, that suits me")).to_contain_text("passed your message on")
    page.reload()
    expect(page.get_by_role("log").get_by_role("article")).to_contain_text(["TK-8001", "Friday", "passed your message"])


def test_staff_find_take_note_and_answer_a_ticket(sign_in, server):
    colleague, _ = server.agency.service(Keys).create(Role.STAFF, "Ben")
    filing = server.agency.service(Tickets)
    filing.file("key", "talk-8002", Reason.VIEWING_REQUEST, "Wants to see the boathouse", None, "jo@x.example")
    page = sign_in("staff", at="/tickets", phone=True)
    page.get_by_label("Search").fill("boathouse")
    rows = page.get_by_role("list", name="Tickets").get_by_role("link")
    expect(rows).to_have_text(["Wants to see the boathouse"])
    rows.click()
    page.get_by_role("region", name="Request").get_by_label("Assignee").select_option(colleague.key_id)
    history = page.get_by_role("log", name="History")
    expect(history).to_contain_text("assigned it to Ben")
    page.get_by_role("tab", name="Note").click()
    page.get_by_label("Your note").fill("Keys are with the owner")
    page.get_by_role("button", name="Add note").click()
    expect(history).to_contain_text("Keys are with the owner")
    page.get_by_role("tab", name="Reply").click()
    page.get_by_label("Your reply").fill("See you on Friday.")
    page.get_by_role("button", name="Send and close").click()
    expect(history).to_contain_text("Sent E-mail to jo@x.example")
    [mail] = [mail for mail in server.post.mails.all() if mail.recipients == ["jo@x.example"]]
    assert mail.get_content().startswith("See you on Friday.")
    page.get_by_role("main").get_by_role("link", name="Tickets").click()
    expect(page.get_by_text("No ticket matches")).to_be_visible()


def test_a_saved_answer_is_cited_at_the_desk(sign_in, server):
    feed(server.agency, flat("TK-8003"), source="tickets")
    asked = [OpenQuestion(text="Is there a dishwasher?", listing_id="TK-8003")]
    server.agency.service(Tickets).file("key", "talk-8003", Reason.NOT_ANSWERABLE_FROM_LISTING, "?", questions=asked)
    page = sign_in("staff", at="/answers")
    page.get_by_role("region", name="Flat TK-8003").get_by_role("button", name="Answer: Dishwasher").click()
    page.get_by_role("textbox", name="Answer").fill("Yes, a Bosch.")
    page.get_by_role("button", name="Save answer").click()
    expect(page.get_by_text("The answer is saved, and sent to 1 inquirer.")).to_be_visible()
    page.goto("/#/desk/TK-8003")
    inquire(page, "Gibt es eine Spülmaschine?").get_by_role("button", name="Our team's answer").click()
    expect(page.get_by_role("dialog").locator("mark")).to_have_text("Is there a dishwasher? Yes, a Bosch.")


def test_an_admin_adds_a_webhook_and_retries_its_failure(sign_in, server, request):
    receiver, destinations = server.receiver, server.agency.service(Destinations)
    request.addfinalizer(lambda: [destinations.remove(OPERATOR, each.id) for each in destinations.all()])
    page = sign_in("admin", at="/outbox")
    page.get_by_role("button", name="Add destination").click()
    page.get_by_label("Address").fill(receiver.url)
    page.get_by_role("button", name="Save destination").click()
    secret = page.get_by_role("group", name="Secret", exact=True).inner_text()
    page.get_by_role("dialog").get_by_role("button", name="Close").click()
    receiver.answers.append((503, {"Retry-After": "3600"}))
    page.get_by_role("button", name="Send a test").click()
    message = page.get_by_role("region", name="Messages").get_by_role("listitem").filter(has_text=receiver.host)
    expect(message).to_contain_text("answered HTTP 503")
    message.get_by_role("button", name="Retry now").click()
    expect(message).to_contain_text("Sent")
    headers, body = receiver.posts.all()[-1]
    assert Webhook(secret).verify(body, headers)["type"] == "test"
