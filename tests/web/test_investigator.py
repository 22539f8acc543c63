import json
import re

import pytest
from playwright.sync_api import expect

from tests.web.conftest import TOOL_RUNS
from tests.web.test_buildings import FLAT, as_file, button

pytestmark = pytest.mark.browser


def say(page, text, box="Follow-up"):
    page.get_by_role("textbox", name=box).fill(text)
    button(page, "Send").click()


def turn_to(page, tab):
    page.get_by_role("tab", name=tab).click()


def add_flats(page, city, count):
    for number in range(count):
        flat = FLAT | {"name": f"{city} {number + 1}", "city": city}
        assert page.evaluate(
            """flat => fetch("api/buildings", {
                method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(flat),
            }).then(answer => answer.ok)""",
            flat,
        )


def test_a_guest_goes_from_a_sentence_to_a_what_if_and_its_report(sign_in, allowed_errors):
    allowed_errors.append("status of 4(00|22)")
    page = sign_in("guest", at="/investigator")
    button(page, "Choose buildings").click()
    page.get_by_role("checkbox", name="Step-free bungalow").check()
    button(page, "Upload").click()
    page.get_by_label("Drop a plan").set_input_files(as_file("flat.json", json.dumps(FLAT).encode()))
    button(page, "Upload plan").click()
    button(page, "Choose 2 buildings").click()
    say(page, "I use a wheelchair and own a 90 cm piano. Which works for me?", box="Your need")

    size = page.get_by_role("form", name="Questions").get_by_role("textbox")
    expect(size).to_have_value("0.9 m")
    size.fill("rather big")
    page.get_by_role("switch", name="Turning space").uncheck()
    button(page, "Run the checks").click()
    expect(page.get_by_role("alert")).to_contain_text("rather big")
    size.fill("60 cm")
    button(page, "Run the checks").click()

    messages = page.get_by_role("log")
    expect(messages).to_contain_text("<b>Garden</b> flat does not work for you")
    rows = page.get_by_role("table").get_by_role("row")
    expect(rows).to_contain_text(["Door widths", "Step-free bungalow", "<b>Garden</b> flat"])
    expect(rows.first).not_to_contain_text("Turning space")
    messages.get_by_role("button", name=re.compile("Show .*Garden.*: Fail")).first.click()
    finding = page.get_by_role("region", name=", <b>Garden</b> flat")
    expect(finding.get_by_role("button", pressed=True)).to_contain_text("60 cm")
    expect(finding.get_by_role("region", name="Floor plan")).to_contain_text("Bathroom")

    say(page, "What if we widen the bathroom door to 90 cm?")
    page.get_by_role("group", name=re.compile("Garden.*90 cm")).get_by_role("button", name="Approve").click()
    button(page, re.compile("Fail becomes Pass ?: Door widths")).click()
    expect(finding).to_contain_text("What-if")
    button(page, "Before").click()
    expect(finding).to_contain_text("As built")

    page.get_by_role("link", name="Report").click()
    choice = page.get_by_role("group", name="Buildings to print in full")
    for chip in (choice.get_by_role("button").first, choice.get_by_role("button").last):
        if chip.get_attribute("aria-pressed") == "false":
            chip.click()
    page.emulate_media(media="print")
    expect(choice).to_be_hidden()
    expect(page.get_by_role("heading", name="<b>Garden</b> flat: Door widths")).to_be_visible()
    expect(page.get_by_role("article").get_by_role("img", name="Plan of")).to_have_count(6)
    page.emulate_media(media="screen")

    page.goto("/#/investigator")
    page.reload()
    page.get_by_role("button", name="Delete: I use a wheelchair").click()
    button(page, "Delete it").click()
    expect(page.get_by_role("heading", name="Saved investigations")).to_be_hidden()


def test_a_dropped_stream_resumes_and_a_spent_budget_is_continued(sign_in):
    page = sign_in("broker", at="/investigator")
    add_flats(page, "Lüneburg", 3)
    page.reload()
    kept = []

    def break_off(route):
        events = re.split(r"(?<=\r\n\r\n)", route.fetch(timeout=0).text())
        kept.extend(events[: len(events) // 2])
        route.fulfill(content_type="text/event-stream", body="".join(kept))

    page.route("**/api/agent/turn", break_off, times=1)
    button(page, "Choose buildings").click()
    button(page, "Select all in Lüneburg").click()
    button(page, "Choose 3 buildings").click()
    with page.expect_request("**/events", timeout=120_000) as resumed:
        say(
            page,
            "How many rooms are there? Are the doors wide enough? Which windows can I escape through?",
            "Your need",
        )
    assert resumed.value.headers["last-event-id"] == re.findall(r"^id: (\d+)", "".join(kept), re.MULTILINE)[-1]

    table = page.get_by_role("table")
    expect(table).to_contain_text("Out of budget")
    expect(table.get_by_role("button")).to_have_count(TOOL_RUNS)
    button(page, "Continue with the rest").click()
    expect(table.get_by_role("button")).to_have_count(3 * 3)
    turn_to(page, "Progress")
    expect(page.get_by_role("region", name="Lanes")).to_contain_text("3 of 3 done")


def test_on_a_phone_an_approval_outlasts_a_reload_and_a_refusal_runs_nothing(sign_in):
    page = sign_in("guest", at="/investigator", phone=True)
    say(page, "How fast would smoke spread? And is it noisy?", box="Your need")
    expect(page.get_by_role("log")).to_contain_text("Which buildings")
    turn_to(page, "Checks")
    expect(page.get_by_role("region", name="What the checks cannot tell you")).to_contain_text("noise")

    turn_to(page, "Chat")
    button(page, "Choose buildings").click()
    page.get_by_role("checkbox", name="Studio in St. Georg").check()
    button(page, "Check 1 building").click()
    expect(button(page, "Approve")).to_be_enabled()
    page.reload()
    button(page, "Decline").click()
    expect(page.get_by_role("log")).to_contain_text("did not approve")
    turn_to(page, "Progress")
    expect(page.get_by_role("region", name="Lanes")).to_contain_text(": declined")
    assert page.get_by_role("main").evaluate("main => main.scrollWidth <= main.clientWidth")
