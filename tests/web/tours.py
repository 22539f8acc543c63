"""A walk through each page of the web app. It calls `look` wherever there is something new to see."""

import json
import re

from playwright.sync_api import expect

from mansard.domain.buildings.store.approvals import Approvals
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.fetching.saved import SavedPages
from mansard.domain.tickets import Reason, Tickets
from mansard.domain.tickets.records import OpenQuestion
from mansard.runtime.tools import ToolContext
from tests.support.runs import record_a_failed_turn
from tests.web.test_buildings import FLAT, as_file
from tests.web.test_tracer import Tracer

TOURS = {}
OFFER = '<li><a href="/expose/7000{0}"><h2>Wohnung {0}</h2></a><p>{1} € / Monat</p><p>50 m²</p></li>'


def tour(*paths):
    """Names the entries of `PAGES` that the walk shows."""

    def register(walk):
        TOURS[walk] = paths
        return walk

    return register


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).first.click()


def send(page, box, text):
    page.get_by_role("textbox", name=box).fill(text)
    press(page, "Send")


def look_into(page, look, opener):
    """Opens a dialog by its button, and closes it again."""
    dialog = page.get_by_role("dialog")
    page.get_by_role("button", name=opener).first.click()
    expect(dialog).to_be_visible()
    look(f"dialog {opener}")
    press(dialog, "Close")
    expect(dialog).to_have_count(0)


def turn_to(page, tab):
    page.get_by_role("tab", name=tab).click()
    expect(page.get_by_role("tab", name=tab)).to_have_attribute("aria-selected", "true")


def publish_offers(server, url, *rents):
    offers = "".join(OFFER.format(*offer) for offer in enumerate(rents))
    server.agency.service(SavedPages).publish(url, f"<title>Wohnungen in Hamburg</title><ul>{offers}</ul>".encode())


@tour("/desk/:listing?")
def desk(page, look, **_):
    replies = page.get_by_role("article", name="Reply", exact=True)
    look("welcome")
    page.get_by_role("button", name="Ist die Heizung").click()
    expect(replies).to_have_count(1)
    look_into(page, look, "Source: Description")
    send(page, "Your inquiry", "Will my piano get into HH-1001?")
    expect(replies).to_have_count(2)
    look("replies")
    look_into(page, look, "Floor plan")


@tour("/intake/:chat?", "/moderation")
def intake(page, server, look, **_):
    like = {"title": "Flat", "offer_type": "rent", "currency": "EUR", "city": "Cologne", "status": "published"}
    server.agency.service(Catalogue).save(
        Listing(id=f"K-{m2}", price=m2 * m2 / 4, area_m2=m2, **like) for m2 in (50, 55, 60, 65, 70)
    )
    replies = page.get_by_role("article", name="Reply")
    page.goto("/#/intake")
    send(page, "Your message", "Flat to rent in Köln-Ehrenfeld, 60 m², 900 € a month, 2nd floor of 4, deposit 3 months")
    expect(replies).to_have_count(1)
    page.locator("input[accept*=ifc]").set_input_files(as_file("flat.json", json.dumps(FLAT).encode()))
    expect(replies).to_have_count(2)
    look("chips")
    send(page, "Your message", "unfurnished, balcony, lift, cellar, fitted kitchen, garden")
    confirm = page.get_by_role("region", name="Confirmation").last.get_by_role("button")
    expect(replies).to_have_count(3)
    expect(confirm).to_be_enabled()
    look("confirmation")
    confirm.click()
    expect(page.get_by_role("link", name=re.compile("^Open ML-"))).to_be_visible()

    page.goto("/#/moderation")
    expect(page.get_by_role("link", name="Record check")).to_be_visible()
    expect(page.get_by_text("comparable listings")).to_be_visible()
    look("moderation")
    look_into(page, look, "Reject")


@tour("/market/:tab?/:watch?")
def market(page, server, look, **_):
    url = "https://flats.example/hamburg"
    publish_offers(server, url, 700, 850, 900, 1000, 1200)
    page.goto("/#/market")
    page.get_by_label("Addresses").fill(url)
    send(page, "Your question", "Which of our flats are priced above this market per m²?")
    expect(page.get_by_role("region", name="Report")).to_contain_text("HH-1001")
    look("report")

    page.goto("/#/market/watches")
    press(page, "New watch")
    page.get_by_label("Page address").fill(url)
    look("new watch")
    press(page, "Start watching")
    expect(page.get_by_text("Nothing has changed since the first reading")).to_be_visible()
    publish_offers(server, url, 700, 850, 880, 1000)
    press(page, "Check now")
    expect(page.get_by_role("table", name="Changes")).to_contain_text("Repriced")
    look("watch")


@tour("/investigator/:id?", "/investigator/:id/report")
def investigator(page, look, **_):
    page.goto("/#/investigator")
    expect(page.get_by_role("textbox", name="Your need")).to_be_visible()
    look("start")
    press(page, "Choose buildings")
    page.get_by_role("checkbox", name="Step-free bungalow").check()
    page.get_by_role("checkbox", name="Studio in St. Georg").check()
    look("picker")
    press(page, "Choose 2 buildings")
    send(page, "Your need", "I use a wheelchair and own a 90 cm piano. Which works for me?")
    expect(page.get_by_role("form", name="Questions")).to_be_visible()
    look("questions")
    press(page, "Run the checks")
    page.get_by_role("log").get_by_role("button", name=re.compile("^Show ")).first.click()
    expect(page.get_by_role("region", name="Floor plan")).to_be_visible()
    look("answer")
    page.get_by_role("link", name="Report").click()
    expect(page.get_by_role("article").get_by_role("img", name="Plan of").first).to_be_visible()
    look("report")


@tour("/catalogue", "/catalogue/:id/edit", "/listings/:id")
def catalogue(page, look, **_):
    page.goto("/#/catalogue")
    expect(page.get_by_text(re.compile(r"1 to \d+ of"))).to_be_visible()
    look("list")
    page.goto("/#/listings/HH-1001")
    expect(page.get_by_role("region", name="Facts", exact=True)).to_be_visible()
    look("listing")
    page.get_by_role("link", name="Edit", exact=True).click()
    page.get_by_label("Price total").fill("875")
    look("edit")


@tour("/policies", "/policies/new/page", "/policies/:slug")
def policies(page, look, **_):
    page.goto("/#/policies")
    expect(page.get_by_role("link", name="Viewings")).to_be_visible()
    look("list")
    page.get_by_role("link", name="Viewings").click()
    expect(page.get_by_role("region", name="As the desk reads it")).to_be_visible()
    look("page")
    page.goto("/#/policies/new/page")
    expect(page.get_by_role("heading", name="New", level=1)).to_be_visible()
    look("new")


@tour("/import", "/import/:id")
def imports(page, look, **_):
    stock = "ref;title;city;rent;misc\nUP-1;Attic by the lock;Kiel;450 €;quiet\nUP-2;Cellar;Kiel;dear;\n"
    page.goto("/#/import")
    look_into(page, look, "Schedule a feed")
    page.get_by_label("Drop a feed").set_input_files(as_file("stock.csv", stock.encode(), "text/csv"))
    expect(page.get_by_text("Row 3 (UP-2)")).to_be_visible()
    look("preview")
    press(page, "Import 1 listing")
    expect(page.get_by_role("link", name="See its listings")).to_be_visible()
    page.goto("/#/import")
    expect(page.get_by_label("Drop a feed")).to_be_attached()
    look("sources")


@tour("/buildings", "/buildings/:id/:tab?", "/buildings/reports/:id", "/buildings/cities/:city", "/approvals/:id")
def buildings(page, server, caller, look):
    page.goto("/#/buildings")
    expect(page.get_by_role("link", name="Compare all in London")).to_be_visible()
    look("list")
    press(page, "Upload")
    page.get_by_label("Drop a plan").set_input_files(as_file("flat.json", json.dumps(FLAT).encode()))
    look("upload")
    press(page, "Upload plan")
    expect(page.get_by_role("heading", level=1)).to_have_text(FLAT["name"])
    building_id = re.search(r"#/buildings/([^/?]+)", page.url)[1]
    page.get_by_role("button", name="Door widths").click()
    press(page, "Run check")
    expect(page.locator(".result-verdict strong")).to_have_text("Fail")
    look("check")
    press(page, "Save as report")
    expect(page.get_by_role("article").get_by_role("img", name="Plan of")).to_be_visible()
    look("report")
    page.get_by_role("link", name=FLAT["name"]).click()
    for tab in ("Edit", "Details"):
        turn_to(page, tab)
        look(tab)
    look_into(page, look, "Edit details")

    page.goto("/#/buildings/cities/London")
    page.get_by_role("combobox", name="Check").select_option("flood_exposure")
    page.get_by_role("spinbutton", name="Water level").fill("0.8")
    press(page, "Compare")
    expect(page.get_by_role("list", name="Buildings by rank")).to_be_visible()
    look("city")

    asked = server.agency.service(Approvals).ask(caller, building_id, "door", "Widen the bathroom door to 90 cm?")
    page.goto(f"/#/approvals/{asked.id}")
    expect(page.get_by_text(asked.question)).to_be_visible()
    look("approval")


@tour("/buildings/trace")
def tracer(page, look, **_):
    page.goto("/#/buildings/trace")
    tracing = Tracer(page, "PNG")
    tracing.mark((204, 400), (996, 403))
    expect(page.get_by_role("dialog")).to_be_visible()
    look("scale")
    tracing.set_scale(8)
    tracing.drag((205, 155), (395, 645))
    tracing.expect_rooms(1)
    look("room")


@tour("/tickets", "/tickets/:id", "/answers/:tab?", "/outbox")
def office(page, server, look, **_):
    page.goto("/#/outbox")
    press(page, "Add destination")
    page.get_by_label("Address").fill("office@agency.example")
    look("destination")
    press(page, "Save destination")
    press(page, "Send a test")
    expect(page.get_by_role("region", name="Messages")).to_contain_text("Sent")
    look("outbox")

    asked = [OpenQuestion(text="Is there a sauna?", listing_id="HH-1002")]
    reason = Reason.NOT_ANSWERABLE_FROM_LISTING
    server.agency.service(Tickets).file("key", "talk", reason, "Asks about a sauna", questions=asked)
    page.goto("/#/tickets")
    ticket = page.get_by_role("link", name="Asks about a sauna")
    expect(ticket).to_be_visible()
    look("tickets")
    ticket.click()
    expect(page.get_by_role("log", name="History")).to_be_visible()
    look("ticket")

    page.goto("/#/answers")
    answer = page.get_by_role("button", name="Answer: Sauna")
    expect(answer).to_be_visible()
    look("unanswered")
    answer.click()
    page.get_by_role("textbox", name="Answer").fill("Yes, in the cellar.")
    look("answer")
    press(page, "Save answer")
    expect(page.get_by_role("dialog")).to_have_count(0)
    turn_to(page, "Saved")
    look("saved")


@tour("/runs", "/runs/:id", "/runs/of/:conversation")
def runs(page, server, caller, look, **_):
    record_a_failed_turn(ToolContext(server.agency, caller, "toured"))
    page.goto("/#/runs")
    latest = page.get_by_role("list", name="Runs").get_by_role("listitem").filter(has_text="Model failed").first
    expect(latest).to_be_visible()
    look("list")
    latest.get_by_role("link").click()
    expect(page.get_by_role("list", name="Steps")).to_be_visible()
    look("steps")
    page.get_by_role("link", name="All runs of this conversation").click()
    expect(page.get_by_role("region", name="In all")).to_be_visible()
    look("conversation")


@tour("/admin/:tab?", "/agents/:name?")
def admin(page, server, look, **_):
    page.goto("/#/admin")
    press(page, "Add a person")
    page.get_by_role("dialog").get_by_label("Name").fill("Our website")
    page.get_by_role("dialog").get_by_label("Role").select_option("visitor")
    look("new person")
    press(page, "Create the key")
    expect(page.get_by_role("group", name="Script tag", exact=True)).to_be_visible()
    look("new key")
    press(page.get_by_role("dialog"), "Close")
    look("people")
    look_into(page, look, "Limits of Our website")
    look_into(page, look, "Revoke Our website")

    server.agency.service(Tickets).file("key", "visit", Reason.VIEWING_REQUEST, "A viewing", None, "jo@x.example")
    turn_to(page, "Personal data")
    page.get_by_role("textbox", name="E-mail address or phone number").fill("jo@x.example")
    press(page, "Find their data")
    expect(page.get_by_role("button", name="Export")).to_be_visible()
    look("personal data")
    turn_to(page, "Audit log")
    expect(page.get_by_role("row").nth(1)).to_be_visible()
    look("audit log")

    page.goto("/#/agents")
    expect(page.get_by_role("tablist", name="Agents")).to_be_visible()
    look("agents")
