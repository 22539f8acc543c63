import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.web.accessibility import violations
from tests.web.conftest import PHONE
from tests.web.embedding import agency_site

pytestmark = pytest.mark.browser


def button(within, name):
    return within.get_by_role("button", name=name)


def ask(chat, text, box="Your question", reply="Reply"):
    replies = chat.get_by_role("article", name=reply, exact=True)
    before = replies.count()
    chat.get_by_label(box).fill(text)
    chat.get_by_label(box).press("Enter")
    expect(replies).to_have_count(before + 1)
    expect(chat.get_by_role("status")).to_have_count(0)
    return replies.last


def test_a_visitor_asks_by_keyboard_moves_on_and_hears_from_a_colleague(page, server, allowed_errors):
    with agency_site(server, allowed_errors) as site:
        page.goto(f"{site.url}/en/flats/HH-1001")
        launcher, chat = button(page, "Ask our AI assistant"), page.frame_locator("iframe")
        expect(launcher).to_have_css("font-size", "15px")
        expect(launcher).to_have_css("text-transform", "none")
        assert page.evaluate("localStorage.length + sessionStorage.length") == 0
        assert not any("embed.html" in frame.url for frame in page.frames)

        launcher.press("Enter")
        expect(chat.get_by_label("Your question")).to_be_focused()
        expect(chat.get_by_text("You are writing to an AI")).to_be_visible()
        expect(button(chat, "What does it cost?")).to_be_visible()
        assert violations(page) == []

        chip = button(ask(chat, "How much is the rent?"), "Source 1")
        chip.press("Enter")
        expect(chat.locator("mark")).to_contain_text("€1,650")
        assert violations(page) == []
        button(chat, "Close").press("Escape")
        expect(chip).to_be_focused()

        ask(chat, "I would like to view it on Saturday. Call me on +49 40 5550123")
        page.get_by_role("link", name="About us").click()
        page.wait_for_url("**/about")
        expect(chat.get_by_role("log")).to_contain_text("How much is the rent?")
        chat.get_by_label("Your question").press("Escape")
        expect(launcher).to_be_focused()

        with httpx.Client(
            base_url=server.url, headers={"X-API-Key": server.new_key("staff")}, trust_env=False, timeout=60
        ) as staff:
            ticket = next(row for row in staff.get("/api/tickets").json() if "5550123" in (row["contact"] or ""))
            staff.post(f"/api/tickets/{ticket['ticket_id']}/replies", json={"text": "Ten suits us."}).raise_for_status()
        page.reload()
        expect(launcher).to_have_accessible_name(re.compile("New reply"))
        launcher.click()
        expect(chat.get_by_role("article", name="Asha from our team")).to_contain_text("Ten suits us.")
        assert violations(page) == []
        assert page.context.cookies() == []

        button(chat, "New conversation").click()
        expect(chat.get_by_role("article")).to_have_count(0)
        page.wait_for_function("() => !JSON.stringify(localStorage).includes('conv_')")


def test_in_german_on_a_phone_with_a_floor_plan_and_a_rate_limit(page, server, allowed_errors):
    page.set_viewport_size(PHONE)
    with agency_site(server, allowed_errors) as site:
        page.goto(f"{site.url}/de/flats/HH-1001")
        button(page, "KI-Assistent fragen").click()
        chat = page.frame_locator("iframe")
        assert page.get_by_role("dialog").bounding_box() == {"x": 0, "y": 0, **PHONE}
        expect(chat.get_by_text("Sie schreiben mit einer KI")).to_be_visible()
        button(ask(chat, "Wie groß ist das Schlafzimmer?", "Ihre Frage", "Antwort"), "Grundriss").first.click()
        expect(chat.get_by_role("img", name="Grundriss").first).to_be_visible()
        assert violations(page) == []
        button(chat, "Schließen").click()

        # The real limit lifts after a minute, which a slow machine might reach.
        allowed_errors.append("429")
        page.route(
            "**/inquiries", lambda route: route.fulfill(status=429, headers={"Retry-After": "17"}, json={}), times=1
        )
        chat.get_by_label("Ihre Frage").fill("Wie hoch ist die Kaution?")
        button(chat, "Senden").click()
        expect(chat.get_by_role("alert")).to_contain_text("in 17 Sekunden")
        button(chat, "Erneut versuchen").click()
        button(chat, "Inserat").first.click()
        expect(chat.get_by_role("dialog")).to_contain_text(re.compile(r"Kaution: 4\.950,00\s€"))


def test_a_site_that_the_key_does_not_name_is_told_how_to_be_allowed(page, server, allowed_errors):
    allowed_errors.append("403")
    with agency_site(server, allowed_errors, origins=["https://www.agency.example"]) as site:
        page.goto(f"{site.url}/en/")
        button(page, "Ask our AI assistant").click()
        chat = page.frame_locator("iframe")
        expect(chat.get_by_text(f"--add-origin {site.url}")).to_be_visible()
        expect(chat.get_by_label("Your question")).to_have_count(0)


def test_a_signed_in_broker_lists_from_the_portal(page, server, allowed_errors):
    def sign_in(broker):
        page.context.add_cookies([{"name": "broker", "value": broker, "url": portal.url}])
        page.reload()

    allowed_errors.append("401")
    with agency_site(server, allowed_errors, "broker") as portal:
        assert "mk_" not in page.goto(f"{portal.url}/en/").text()
        button(page, "List a property").click()
        chat = page.frame_locator("iframe")
        expect(chat.get_by_text("Sign in to the portal again")).to_be_visible()

        sign_in("asha")
        expect(chat.get_by_text("You are writing to an AI")).to_be_visible()
        assert violations(page) == []
        ask(chat, "3 Zi. Whg. Köln-Ehrenfeld, 78 qm, 2. OG, 1.150 kalt, Balkon", "Your message")
        assert violations(page) == []
        page.wait_for_function("() => JSON.stringify(sessionStorage).includes('/intake/')")
        page.reload()
        expect(chat.get_by_role("log")).to_contain_text("78 qm, 2. OG")
        expect(chat.get_by_role("article", name="Reply")).to_have_count(1)
        assert [cookie["name"] for cookie in page.context.cookies()] == ["broker"]

        sign_in("ben")
        expect(chat.get_by_text("What would you like to list?")).to_be_visible()
        expect(chat.get_by_role("article")).to_have_count(0)
