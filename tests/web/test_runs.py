import re

import pytest
from playwright.sync_api import expect

from mansard.domain.access import OPERATOR
from mansard.runtime.tools import ToolContext
from tests.support.runs import record_a_failed_turn, spend
from tests.web.tours import press, send

pytestmark = pytest.mark.browser


def test_an_answer_leads_to_its_steps_and_the_list_to_a_failure_and_its_cost(sign_in, server):
    page = sign_in("staff")
    send(page, "Your inquiry", "How much is the rent of HH-1001?")
    page.get_by_role("link", name=re.compile(r"model calls? · 0 tokens")).click()
    steps = page.get_by_role("list", name="Steps").get_by_role("listitem")
    expect(page.get_by_role("heading", name="Inquiry turn")).to_be_visible()
    expect(steps).to_contain_text(["Inquiry", "Built-in planner", "get_listing", "Guard"])

    context = ToolContext(server.agency, OPERATOR, "a/b?ü")
    record_a_failed_turn(context)
    for _ in range(50):
        spend(context, "market", cost_usd=0.01)
    page.goto("/#/runs")
    runs = page.get_by_role("list", name="Runs").get_by_role("listitem")
    page.get_by_role("combobox", name="Agent").select_option("market")
    page.get_by_role("combobox", name="Outcome").select_option("failed")
    expect(runs.first).to_contain_text("Model failed")
    expect(runs.first).to_contain_text("2,150 tokens")
    runs.first.get_by_role("link").click()
    expect(steps.last).to_contain_text("is overloaded (HTTP 529)")
    expect(steps.nth(1)).to_contain_text("$0.0125")

    page.get_by_role("link", name="All runs of this conversation").click()
    expect(page.get_by_role("region", name="The runs shown")).to_contain_text("$0.50")
    press(page, "Show older runs")
    expect(runs).to_have_count(51)
    expect(page.get_by_role("region", name="In all")).to_contain_text("$0.5125")
