import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue
from tests.web.scripted_ears import DICTATED

pytestmark = pytest.mark.browser


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def say(page, text):
    replies = page.get_by_role("article", name="Reply")
    before = replies.count()
    page.get_by_label("Your message").fill(text)
    expect(button(page, "Send")).to_be_enabled()
    button(page, "Send").click()
    expect(replies).to_have_count(before + 1)
    expect(page.get_by_role("status")).to_have_count(0)


def pick(page, *labels):
    for label in labels:
        button(page, label).click()
        expect(button(page, label)).to_have_attribute("aria-pressed", "true")


def test_dictate_confirm_moderate_and_ask_the_desk(sign_in):
    page = sign_in("staff", at="/intake")
    button(page, "Record a voice note").click()
    expect(page.get_by_role("timer")).to_contain_text(re.compile(r"0:(0[5-9]|[1-5]\d)"))
    button(page, "Stop and send").click()
    expect(page.get_by_role("log")).to_contain_text(DICTATED)
    expect(page.get_by_label("Voice note", exact=True)).to_be_visible()
    expect(page.get_by_role("region", name="Draft")).to_contain_text("₹8 L")

    pick(page, "Tower A · 1201", "3 months", "Balcony", "Lift", "Parking", "Sea view", "Gym")
    button(page, "Send answers").click()
    card = page.get_by_role("region", name="Confirmation")
    expect(card).to_contain_text("(default)")
    card.get_by_role("button").click()
    link = page.get_by_role("link", name=re.compile("^Open ML-"))
    expect(link).to_be_visible()
    listing_id = link.inner_text().removeprefix("Open ")
    expect(page.get_by_role("region", name="Chats")).to_contain_text("Completed")

    page.get_by_role("link", name="Moderation").click()
    pending = page.get_by_role("region").filter(has_text=listing_id)
    button(pending, "Publish").click()
    expect(page.get_by_text(f"{listing_id} is published")).to_be_visible()

    page.get_by_role("link", name="Desk").click()
    page.get_by_label("Your inquiry").fill(f"What is the deposit for {listing_id}?")
    expect(button(page, "Send")).to_be_enabled()
    button(page, "Send").click()
    expect(page.get_by_role("article", name="Reply")).to_contain_text("₹24,00,000")


def test_a_chat_resumes_on_a_phone_and_can_be_deleted(sign_in):
    page = sign_in("broker", at="/intake", phone=True)
    say(page, "<b>shop</b> for rent in Pune, 400 sq ft carpet, 60k")
    page.reload()
    expect(page.get_by_role("log")).to_contain_text("<b>shop</b>")
    page.get_by_role("tab", name="Draft").click()
    expect(page.get_by_role("region", name="Draft")).to_contain_text("₹60,000")
    page.get_by_role("tab", name="Chats").click()
    page.get_by_role("button", name=re.compile("^Delete ")).click()
    button(page.get_by_role("dialog"), "Delete chat").click()
    expect(page.get_by_role("log")).to_contain_text("What would you like to list?")
    page.get_by_role("tab", name="Chats").click()
    expect(page.get_by_text("No chats yet")).to_be_visible()


def test_a_listing_gets_a_photo_and_is_rejected_with_a_reason(server, sign_in):
    fields = {"title": "Loft by the docks", "offer_type": "rent", "price": 900, "currency": "EUR", "country": "DE"}
    server.agency.service(Catalogue).save([Listing(id="WEB-7", status="pending", **fields)])
    photo = io.BytesIO()
    Image.new("RGB", (40, 30), "teal").save(photo, "PNG")
    page = sign_in("staff", at="/listings/WEB-7")
    expect(page.get_by_role("heading", name="Loft by the docks")).to_be_visible()
    page.locator("input[type=file]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": photo.getvalue()}
    )
    expect(page.get_by_role("img", name="View 1")).to_have_js_property("naturalWidth", 40)

    page.get_by_role("link", name="Moderation").click()
    pending = page.get_by_role("region", name="Loft by the docks")
    expect(button(pending, "Publish")).to_be_disabled()
    button(pending, "Reject").click()
    page.get_by_label("Reason").fill("The energy certificate is missing")
    button(page.get_by_role("dialog"), "Reject listing").click()
    expect(page.get_by_text("WEB-7 is rejected")).to_be_visible()
    page.get_by_role("link", name="WEB-7").click()
    expect(page.get_by_text("The energy certificate is missing")).to_be_visible()
