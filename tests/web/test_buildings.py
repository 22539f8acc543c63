import json
import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

FLAT = {
    "name": "<b>Garden</b> flat",
    "height": 2.5,
    "rooms": [
        {"name": "Hall", "size": [2, 5]},
        {"name": "Living room", "size": [5, 5], "east_of": "Hall"},
        {"name": "Bathroom", "size": [3, 3], "west_of": "Hall"},
    ],
    "doors": [
        {"room": "Hall", "wall": "south", "clear_width": 1, "entrance": True},
        {"between": ["Hall", "Living room"], "clear_width": 0.95},
        {"between": ["Hall", "Bathroom"], "clear_width": 0.6},
    ],
}


def as_file(name, content, media_type="application/json"):
    return {"name": name, "mimeType": media_type, "buffer": content}


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_a_guest_uploads_a_plan_tries_a_wider_door_and_prints_the_report(sign_in, allowed_errors):
    allowed_errors.append("status of 422")
    page = sign_in("guest", at="/buildings")
    button(page, "Upload").click()
    page.get_by_label("Drop a plan").set_input_files(as_file("flat.json", json.dumps({"rooms": []}).encode()))
    button(page, "Upload plan").click()
    expect(page.get_by_role("alert")).to_contain_text("no rooms")
    page.get_by_label("Drop a plan").set_input_files(as_file("flat.json", json.dumps(FLAT).encode()))
    button(page, "Upload plan").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(FLAT["name"])
    plan = page.get_by_role("region", name="Floor plan")
    expect(plan.locator(".plan-label", has_text="Living room")).to_contain_text("25 m²")

    page.get_by_role("button", name="Door widths").click()
    page.get_by_label("Standard").select_option(label="ADA")
    button(page, "Run check").click()
    verdict = page.locator(".result-verdict strong")
    expect(verdict).to_have_text("Fail")
    plan.locator('.plan-pin[data-verdict="fail"] .plan-number').click()
    expect(page.get_by_role("group", name="Findings").get_by_role("button", pressed=True)).to_contain_text("60 cm")

    button(page, "Edit door").click()
    page.get_by_role("spinbutton", name="Clear width").fill("90")
    button(page, "Try it in a private what-if").click()
    expect(page.get_by_label("Version of the plan").locator(":checked")).to_have_text("What-if 1")
    page.get_by_role("tab", name="Checks").click()
    expect(verdict).to_have_text("Pass")
    expect(page.locator(".what-if .badge")).to_have_text(["Fail", "Pass"])

    button(page, "Save as report").click()
    report = page.get_by_role("article")
    expect(report).to_contain_text("what-if, not the plan as built")
    page.emulate_media(media="print")
    expect(page.get_by_role("navigation")).to_be_hidden()
    expect(report.get_by_role("img", name="Plan of Ground floor")).to_be_visible()
    page.emulate_media(media="screen")

    page.get_by_role("link", name=FLAT["name"]).click()
    page.get_by_role("tab", name="Edit").click()
    expect(page.get_by_role("list", name="Revisions").get_by_role("listitem")).to_have_count(2)
    button(page, "Undo").click()
    expect(plan).to_contain_text("revision 1")
    page.get_by_role("tab", name="Checks").click()
    expect(verdict).to_have_text("Fail")


def test_smoke_spreads_along_the_timeline_and_details_are_kept_on_a_phone(sign_in):
    page = sign_in("guest", phone=True)
    (building_id,) = page.evaluate(
        """(plan) => fetch("api/buildings", {method: "POST", headers: {"Content-Type": "application/json"}, body: plan})
            .then((answer) => answer.json())""",
        json.dumps(FLAT),
    )["building_ids"]
    page.goto(f"/#/buildings/{building_id}")
    page.get_by_role("button", name="Smoke spread").click()
    page.get_by_label("Room on fire").select_option(label="Living room")
    page.get_by_label("Duration").fill("240")
    button(page, "Run check").click()
    slider = page.get_by_role("slider", name="Time since ignition")
    expect(slider).to_have_attribute("aria-valuetext", "0:00, All rooms tenable")
    slider.press("End")
    expect(slider).to_have_attribute("aria-valuetext", re.compile("^4:00, [23] rooms untenable"))
    assert page.get_by_role("main").evaluate("(main) => main.scrollWidth <= main.clientWidth")

    page.get_by_role("tab", name="Details").click()
    button(page, "Edit details").click()
    page.get_by_label("Stated area").fill("48")
    button(page, "Save details").click()
    expect(page.locator(".facts")).to_contain_text("48 m²")
    panorama = BytesIO()
    Image.new("RGB", (1024, 512), "tan").save(panorama, "JPEG")
    page.get_by_label("Taken in").select_option(label="Hall")
    page.locator("input[type=file]").set_input_files(as_file("hall.jpg", panorama.getvalue(), "image/jpeg"))
    expect(page.locator(".panoramas")).to_have_text("Hall")


def test_a_city_is_ranked_and_a_building_opens_with_the_same_check(sign_in):
    page = sign_in("guest", at="/buildings")
    london = page.request.get("/api/buildings", params={"city": "London"}).json()
    page.get_by_role("link", name="Compare all in London").click()
    page.get_by_role("combobox", name="Check").select_option("flood_exposure")
    page.get_by_role("spinbutton", name="Water level").fill("0.8")
    button(page, "Compare").click()

    ranking = page.get_by_role("list", name="Buildings by rank").get_by_role("listitem")
    expect(ranking).to_have_count(len(london))
    assert sorted(ranking.get_by_role("link").all_inner_texts()) == sorted(building["name"] for building in london)
    summary = ranking.first.locator("p").inner_text()
    ranking.first.get_by_role("link").click()
    expect(page).to_have_url(re.compile("/#/buildings/demo-"))
    assert page.get_by_role("region", name="Checks").locator(".result-verdict p").inner_text() in summary
