import pytest
from playwright.sync_api import expect

from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.tickets import Tickets
from mansard.errors import BusyError

pytestmark = pytest.mark.browser

HEATING = "Heating is included in the service charge."


@pytest.fixture
def publish(server):
    def save(listing_id, **changes):
        fields = {"title": "Garden flat", "offer_type": "rent", "price": 1480, "currency": "EUR", "city": "Kiel"}
        fields["description"] = f"A quiet flat behind the harbour. {HEATING} The cellar is dry."
        server.agency.service(Catalogue).save([Listing(id=listing_id, **fields | changes)])

    return save


def inquire(page, text):
    replies = page.get_by_role("article", name="Reply")
    before = replies.count()
    page.get_by_label("Your inquiry").fill(text)
    expect(page.get_by_role("button", name="Send")).to_be_enabled()
    page.get_by_label("Your inquiry").press("Enter")
    expect(replies).to_have_count(before + 1)
    return replies.last


def test_an_inquiry_gives_a_citation_tool_calls_and_a_live_ticket(sign_in, publish):
    publish("KI-7001")
    page = sign_in("staff")
    tickets = page.get_by_role("region", name="Tickets")
    expect(tickets).to_contain_text("Live")
    expect(page.get_by_text("You are talking to an AI")).to_be_visible()
    expect(page.get_by_text("Retrieval: lexical")).to_be_visible()

    reply = inquire(page, "Is heating included at KI-7001, and can I view it on Saturday?")
    expect(reply).not_to_contain_text("#s")
    ticket = tickets.get_by_role("article").filter(has_text="KI-7001")
    expect(ticket).to_contain_text("Viewing request")

    expect(reply.get_by_role("button", name="KI-7001#s2")).to_be_visible()

    page.get_by_role("button", name="hand_off_to_human").click()
    expect(page.get_by_role("group", name="Arguments")).to_contain_text('"reason": "viewing_request"')
    expect(page.get_by_role("group", name="Result")).to_contain_text('"ticket_id"')

    ticket.get_by_role("button", name="Close").click()
    expect(ticket).to_have_count(0)


def test_a_conversation_outlives_a_reload_until_a_new_one_begins(sign_in, publish):
    publish("KI-7002")
    page = sign_in("visitor")
    inquire(page, "Is heating included at KI-7002?")
    page.reload()
    replies = page.get_by_role("article", name="Reply")
    expect(replies).to_have_count(1)
    expect(inquire(page, "And how much is the rent?")).to_contain_text("1,480")

    page.get_by_role("button", name="New conversation").click()
    expect(replies).to_have_count(0)
    expect(page.get_by_role("list", name="Example inquiries")).to_be_visible()


def test_on_a_phone_the_panes_are_tabs_and_markup_stays_text(sign_in, publish):
    publish("KI-7003")
    page = sign_in("staff", phone=True)
    markup = f"<b>{'please' * 20}</b>"
    inquire(page, f"I would like to book a viewing of KI-7003. {markup}")
    log = page.get_by_role("log")
    expect(log).to_contain_text(markup)
    assert log.evaluate("log => log.scrollWidth <= log.clientWidth && document.body.scrollWidth <= innerWidth")

    page.get_by_role("tab", name="Conversation").press("End")
    expect(page.get_by_role("tab", name="Tickets")).to_be_focused()
    expect(page.get_by_role("article").filter(has_text="KI-7003")).to_contain_text("Viewing request")
    expect(page.locator("main b")).to_have_count(0)


def test_a_chip_opens_its_passage_by_keyboard_again_and_again(sign_in, publish):
    publish("KI-7004")
    page = sign_in("visitor")
    reply = inquire(page, "Is heating included at KI-7004?")

    chip = reply.get_by_role("button", name="KI-7004#s2")
    for _ in range(2):
        chip.press("Enter")
        expect(page.get_by_role("dialog").locator("mark")).to_have_text(HEATING)
        expect(page.get_by_role("dialog")).to_contain_text("The cellar is dry.")
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(chip).to_be_focused()


def test_a_citation_keeps_its_text_when_the_record_changes(sign_in, publish):
    publish("KI-7005")
    page = sign_in("visitor")
    inquire(page, "Is heating included at KI-7005?")
    inquire(page, "How much is the rent of KI-7005?")

    page.get_by_role("button", name="KI-7005#price").click()
    dialog = page.get_by_role("dialog")
    expect(dialog.locator("mark")).to_have_text("€1,480 per month")
    expect(dialog).not_to_contain_text("Currency")
    expect(dialog).not_to_contain_text("has changed")
    dialog.get_by_role("button", name="Close").click()
    expect(dialog).to_have_count(0)

    publish("KI-7005", description="A quiet flat behind the harbour. Heating is billed separately.")
    page.get_by_role("button", name="KI-7005#s2").click()
    expect(dialog).to_contain_text("The record has changed")
    expect(dialog.get_by_role("blockquote")).to_have_text(HEATING)
    expect(dialog).to_contain_text("Heating is billed separately.")


def test_a_full_server_says_so_and_the_inquiry_can_be_sent_again(sign_in, publish, allowed_errors):
    publish("KI-7009")
    page = sign_in("staff")
    allowed_errors.append("503")
    refusal = {"headers": {"Retry-After": "5"}, "json": {"detail": str(BusyError("other conversations", 5))}}
    page.route("**/inquiries", lambda route: route.fulfill(status=503, **refusal), times=1)
    page.get_by_label("Your inquiry").fill("Is heating included at KI-7009?")
    page.get_by_role("button", name="Send").click()
    expect(page.get_by_role("alert")).to_contain_text("busy with other conversations. Please try again in 5 seconds")
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("article", name="Reply")).to_contain_text(HEATING)


def test_an_inquiry_whose_answer_is_lost_is_sent_again_and_files_one_ticket(sign_in, publish, server, allowed_errors):
    publish("KI-7019")
    page = sign_in("staff")
    allowed_errors.append("ERR_FAILED")
    keys = []

    def lose_the_answer(route):
        """First the whole response, then all of the stream but its end."""
        keys.append(route.request.headers["idempotency-key"])
        response = route.fetch(timeout=0)
        if len(keys) == 1:
            route.abort()
        elif len(keys) == 2:
            route.fulfill(content_type="text/event-stream", body='event: error\ndata: {"detail": "Cut off"}\n\n')
        else:
            route.fulfill(response=response)

    page.route("**/inquiries", lose_the_answer)
    page.get_by_label("Your inquiry").fill("Can I view KI-7019 on Saturday?")
    page.get_by_role("button", name="Send").click()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("article", name="Reply")).to_have_count(1)
    assert (len(keys), len(set(keys))) == (3, 1)
    assert [ticket.listing_id for ticket in server.agency.service(Tickets).latest(100)].count("KI-7019") == 1
