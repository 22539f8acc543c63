import re

import pytest
from playwright.sync_api import expect

from mansard.domain.catalogue.store import Catalogue
from tests.support.feeds import as_file, feed, flat

pytestmark = pytest.mark.browser

STOCK = "ref;title;city;what it costs;misc\nUP-1;Attic by the lock;Kiel;450;will take 400\nUP-2;Cellar;Kiel;dear;\n"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def upload(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}


def test_a_spreadsheet_is_previewed_mapped_and_imported(sign_in, server):
    page = sign_in("staff", at="/import")
    page.get_by_label("Drop a feed").set_input_files(upload("stock.csv", STOCK))
    expect(button(page, "Import 0 listings")).to_be_disabled()
    page.get_by_label("Source one name per feed").fill("Kiel office")
    page.get_by_label("Column what it costs").select_option("rent")
    page.get_by_label("Column misc").select_option("private")
    button(page, "Update the preview").click()
    expect(page.get_by_role("list", name="The first listings")).to_contain_text("€450 per month")
    expect(page.get_by_text("Row 3 (UP-2)")).to_be_visible()
    assert server.agency.service(Catalogue).get("UP-1") is None

    button(page, "Import 1 listing").click()
    page.get_by_role("link", name="See its listings").click()
    expect(page.get_by_text("1 to 1 of 1")).to_be_visible()
    page.get_by_role("link", name="Attic by the lock").click()
    expect(page.get_by_role("region", name="Private")).to_contain_text("will take 400")


def test_a_listing_is_found_edited_and_given_back(sign_in, server):
    listing = flat("2027/14 ü", title="Boathouse", status="let", city="Husum")
    feed(server.agency, listing, source="coast")
    page = sign_in("staff", at="/catalogue", phone=True)
    page.get_by_role("searchbox").fill("boathouse husum")
    expect(page.get_by_text("1 to 1 of 1")).to_be_visible()
    page.get_by_role("link", name="Boathouse").click()
    page.get_by_role("link", name="Edit", exact=True).click()
    page.get_by_label("Price total").fill("875")
    page.get_by_label("Name of a new fact").fill("Mooring length")
    page.get_by_role("region", name="Further facts").get_by_role("button", name="Add").click()
    page.get_by_label("Mooring length", exact=True).fill("9 m")
    button(page, "Save 2 changes").click()
    facts = page.get_by_role("region", name="Facts", exact=True)
    expect(facts).to_contain_text("€875")

    feed(server.agency, listing | {"price": 990}, source="coast")
    page.reload()
    expect(page.get_by_role("region", name="Feed")).to_contain_text("The feed says: 990")
    button(page, "Give back Price").click()
    expect(facts).to_contain_text(re.compile("€990.*9 m"))


def test_a_feed_is_scheduled_and_shows_its_last_result(sign_in, server):
    folder = server.agency.settings.home / "feeds" / "harbour"
    folder.mkdir(parents=True)
    (folder / "today.json").write_bytes(as_file(flat("HB-1", status="let")))
    page = sign_in("staff", at="/import")
    button(page, "Schedule a feed").click()
    page.get_by_label("Name such as").fill("Harbour")
    page.get_by_label("URL or folder").fill("harbour")
    button(page, "Save the schedule").click()
    card = page.get_by_role("region", name="harbour")
    button(card, "Pull now").click()
    expect(card).to_contain_text(re.compile("1 let.*today.json"))
    button(card, "Stop").click()
    button(page, "Stop pulling").click()
    expect(button(card, "Schedule")).to_be_visible()


def test_a_policy_is_uploaded_edited_and_deleted(sign_in):
    page = sign_in("staff", at="/policies")
    expect(button(page, "Upload")).to_be_visible()
    page.locator("input[type=file]").set_input_files(upload("moorings.md", "# Moorings\n\n## Winter\n\nBoats leave."))
    page.get_by_role("link", name="Moorings").click()
    page.get_by_label("Page begin each").fill("## Winter\n\nBoats may <b>stay</b>.")
    button(page, "Save").click()
    read = page.get_by_role("region", name="As the desk reads it")
    expect(read).to_contain_text("Boats may")
    expect(read.locator("b")).to_have_count(0)
    button(page, "Use its file").click()
    button(page, "Discard the edits").click()
    expect(read).to_contain_text("Boats leave.")
    button(page, "Delete").click()
    button(page, "Delete the page").click()
    expect(page.get_by_role("heading", name="Policies", level=1)).to_be_visible()
    expect(page.get_by_role("link", name="Moorings")).to_have_count(0)
