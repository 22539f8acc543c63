import csv
import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from mansard.domain.fetching.saved import SavedPages

pytestmark = pytest.mark.browser

FLATS = {
    "Loft by the canal": 1850,
    "=SUM(A1) garden flat": 900,
    "Attic &lt;b&gt;studio&lt;/b&gt;": 1200,
    "Corner flat": 12500,
}


def listing_page(flats):
    cards = "".join(
        f'<li class="card"><a href="https://lettings.example/flat/{len(title)}0417"><h2>{title}</h2></a>'
        f'<p class="price">£{price:,} pcm</p><p>2 bedrooms, 60 m²</p></li>'
        for title, price in flats.items()
    )
    return f'<html lang="en-GB"><meta charset="utf-8"><title>Flats to rent</title><ul>{cards}</ul></html>'


def ask(page, question):
    page.get_by_label("Your question").fill(question)
    expect(page.get_by_role("button", name="Send")).to_be_enabled()
    page.get_by_label("Your question").press("Enter")
    expect(page.get_by_role("region", name="Report")).to_contain_text(question)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("link", name=f"Download {name}").click()
    return started.value.path()


def test_a_dropped_page_is_reported_sorted_filtered_and_downloaded(sign_in):
    page = sign_in("broker", at="/market")
    expect(page.get_by_role("group", name="Demo portals")).to_be_visible()
    dropped = page.evaluate_handle(
        "html => { const data = new DataTransfer(); data.items.add(new File([html], 'flats.html')); return data; }",
        listing_page(FLATS),
    )
    page.get_by_text("Drop a saved HTML page").dispatch_event("drop", {"dataTransfer": dropped})
    expect(page.get_by_role("button", name="Remove flats.html")).to_be_visible()

    ask(page, "Show price statistics")
    table = page.get_by_role("table", name="Offers")
    prices = table.locator("td:nth-child(2) strong")
    expect(prices).to_have_count(4)
    expect(page.get_by_role("region", name="Prices")).to_contain_text("Median£1,525")

    table.get_by_role("button", name="Price").click()
    expect(prices).to_have_text(["£900", "£1,200", "£1,850", "£12,500"])
    table.get_by_role("button", name="Price").click()
    expect(prices).to_have_text(["£12,500", "£1,850", "£1,200", "£900"])

    ask(page, "Only those under 1500 pounds")
    expect(prices).to_have_text(["£1,200", "£900"])
    bars = page.get_by_role("list", name="Price histogram").locator("[data-count]")
    expect(bars).to_have_count(2)

    with download(page, "CSV").open(encoding="utf-8-sig", newline="") as saved:
        assert sorted(row["price"] for row in csv.DictReader(saved)) == ["1200", "900"]
    with download(page, "XLSX").open("rb") as saved:
        cells = [cell for row in load_workbook(saved).active.iter_rows() for cell in row]
    assert [cell.data_type for cell in cells if "garden flat" in str(cell.value)] == ["s"]


def test_pages_stand_side_by_side_and_a_bad_address_is_no_link(sign_in):
    page = sign_in("broker", at="/market")
    portals = page.get_by_role("group", name="Demo portals").get_by_role("button")
    for index in (0, 1):
        portals.nth(index).click()
        expect(portals.nth(index)).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Addresses").fill("ftp://lettings.example/flats")

    ask(page, "Compare these pages")
    pages = page.get_by_role("region", name="Pages side by side").get_by_role("article")
    expect(pages).to_contain_text(["Not a web address", "Median", "Median"])
    expect(pages.first.get_by_role("link")).to_have_count(0)


def test_a_watch_draws_its_history_and_names_what_changed(sign_in, server):
    url, saved = "https://lettings.example/watched", server.agency.service(SavedPages)
    saved.publish(url, listing_page(FLATS).encode())
    page = sign_in("broker", at="/market/watches")

    page.get_by_role("button", name="New watch").click()
    expect(page.get_by_role("dialog", name="New watch")).to_be_visible()
    page.get_by_label("Page address").fill(url)
    page.get_by_role("button", name="Start watching").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_text("Nothing has changed since the first reading")).to_be_visible()

    saved.publish(url, listing_page(FLATS | {"Loft by the canal": 1650}).encode())
    page.get_by_role("button", name="Check now").click()
    expect(page.get_by_role("table", name="Changes").locator("tbody tr")).to_have_text(
        [re.compile("Repriced.*Loft by the canal.*£1,850.*£1,650")]
    )
    expect(page.get_by_role("img", name="Median price over 2 checks: from £1,525 to £1,425")).to_be_visible()
