"""An empty agency goes from its portal feed to an answered viewing request, all of it in the browser."""

import json
import re

import pytest
from playwright.sync_api import expect

from mansard.domain.catalogue.store import Catalogue
from tests.support.post import mail_server
from tests.web.conftest import serving, watched_page
from tests.web.embedding import agency_site
from tests.web.test_buildings import as_file
from tests.web.test_intake import button, say
from tests.web.test_widget import ask

pytestmark = pytest.mark.browser

OFFICE, INQUIRER = "office@agency.example", "jo@home.example"
# As a German office's Excel saves it.
FEED = """Objektnummer;Titel;Ort;Kaltmiete;Wohnfläche;Zimmer
K-1;Wohnung am Park;Köln;1.150,- €;48,5 m²;2
K-2;Wohnung mit Erker;Köln;1.200,- €;50 m²;2
K-3;Wohnung am Dom;Köln;1.260,- €;52 m²;2
K-4;Wohnung im Hinterhof;Köln;1.100,- €;46 m²;2
K-5;Wohnung am Rhein;Köln;1.320,- €;55 m²;3
""".encode("cp1252")
PLAN = {
    "height": 2.6,
    "rooms": [
        {"name": "Hall", "size": [2.4, 5]},
        {"name": "Living room", "size": [5, 5], "east_of": "Hall"},
        {"name": "Bedroom", "size": [3, 4], "west_of": "Hall"},
    ],
    "doors": [
        {"room": "Hall", "wall": "south", "clear_width": 1, "entrance": True},
        {"between": ["Hall", "Living room"], "clear_width": 0.95},
        {"between": ["Hall", "Bedroom"], "clear_width": 0.9},
    ],
}


@pytest.fixture(scope="module")
def server(tmp_path_factory, post_and_receiver):
    """No demo, and a mail server that holds no other test's mail."""
    with mail_server() as post, serving(tmp_path_factory, (post, post_and_receiver[1])) as started:
        yield started


def go_to(page, name):
    page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()


def import_the_feed(staff):
    go_to(staff, "Import")
    staff.get_by_label("Drop a feed").set_input_files(as_file("Bestand.csv", FEED, "text/csv"))
    expect(staff.get_by_role("list", name="The first listings")).to_contain_text("€1,150 per month")
    button(staff, "Import 5 listings").click()
    staff.get_by_role("link", name="See its listings").click()
    expect(staff.get_by_text("1 to 5 of 5")).to_be_visible()


def list_by_chat(broker):
    go_to(broker, "Intake")
    say(broker, "Flat to rent in Köln-Ehrenfeld, 1,190 € a month, ground floor of 4 floors, deposit 3 months")
    with broker.expect_file_chooser() as chooser:
        button(broker, "Attach a floor plan").click()
    chooser.value.set_files(as_file("flat.json", json.dumps(PLAN).encode()))
    expect(broker.get_by_role("article", name="Reply")).to_have_count(2)
    expect(broker.get_by_role("region", name="Draft")).to_contain_text("49 m²")
    say(broker, "1 bathroom, unfurnished, balcony, lift, cellar, fitted kitchen, garden")
    say(broker, "Energieausweis: Verbrauchsausweis, 95 kWh/(m²a), Gas, Baujahr 1998, Klasse C")
    broker.get_by_role("region", name="Confirmation").last.get_by_role("button").click()
    return broker.get_by_role("link", name=re.compile("^Open ML-")).inner_text().removeprefix("Open ")


def moderate(staff, listing_id):
    go_to(staff, "Moderation")
    pending = staff.get_by_role("region").filter(has_text=listing_id)
    expect(pending).to_contain_text("5 comparable listings")
    expect(pending).to_contain_text("The stated 49 m² agrees with the plan")
    button(pending, "Publish").click()
    expect(staff.get_by_text(f"{listing_id} is published")).to_be_visible()


def have_tickets_mailed(admin):
    go_to(admin, "Outbox")
    button(admin, "Add destination").click()
    admin.get_by_label("Address").fill(OFFICE)
    button(admin, "Save destination").click()
    expect(admin.get_by_role("dialog")).to_have_count(0)


def script_tag_for(admin, origin):
    go_to(admin, "Admin")
    dialog = admin.get_by_role("dialog")
    button(admin, "Add a person").click()
    dialog.get_by_label("Name").fill("Our site")
    dialog.get_by_label("Role").select_option("visitor")
    button(dialog, "Create the key").click()
    dialog.get_by_label("Sites that may embed it").fill(origin)
    button(dialog, "Save").click()
    expect(dialog).to_contain_text(f"The tag now works on {origin}")
    return dialog.get_by_role("group", name="Script tag", exact=True).inner_text()


def answer_the_ticket(staff, listing_id, text):
    go_to(staff, "Tickets")
    staff.get_by_role("list", name="Tickets").get_by_role("link").click()
    expect(staff.get_by_role("region", name="Request")).to_contain_text(listing_id)
    expect(staff.get_by_role("log", name="History")).to_contain_text("Will my piano fit?")
    staff.get_by_label("Your reply").fill(text)
    button(staff, "Send and close").click()


def test_from_a_feed_to_an_answered_viewing_request(sign_in, browser, server, allowed_errors):
    assert list(server.agency.service(Catalogue).all()) == []
    admin = sign_in("admin")
    import_the_feed(admin)
    with watched_page(browser, server, allowed_errors) as broker:
        broker.goto(f"/#key={server.new_key('broker', 'Ben')}")
        listing_id = list_by_chat(broker)
    moderate(admin, listing_id)
    have_tickets_mailed(admin)

    with agency_site(server, allowed_errors) as site, watched_page(browser, server, allowed_errors) as visitor:
        site.tag = script_tag_for(admin, site.url).replace(" async", f' data-listing="{listing_id}" async')
        button(admin.get_by_role("dialog"), "Close").click()
        visitor.goto(f"{site.url}/en/")
        visitor.get_by_role("button", name="Ask our AI assistant").click()
        chat = visitor.frame_locator("iframe")
        fits = ask(chat, "Will my piano fit?")
        expect(fits).to_contain_text("Yes, the piano fits")
        fits.get_by_role("button", name="Floor plan").first.click()
        expect(chat.get_by_role("img", name="Plan of").first).to_be_visible()
        button(chat, "Close").click()

        ask(chat, f"Can I view it on Saturday? My address is {INQUIRER}")
        notice = server.post.mails.next()
        assert notice.recipients == [OFFICE]
        assert notice["Subject"].startswith("New ticket")
        assert listing_id in notice.get_content()

        answer_the_ticket(admin, listing_id, "Saturday at ten suits us.")
        expect(chat.get_by_role("article", name="Asha from our team")).to_contain_text("Saturday at ten suits us.")
        expect(ask(chat, "And how much is the rent of K-1?")).to_contain_text("€1,150")
        answer = server.post.mails.next()
        assert answer.recipients == [INQUIRER]
        assert answer.get_content().startswith("Saturday at ten suits us.")
