import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def test_a_link_signs_in_and_leaves_no_key_behind(page, server):
    key = server.new_key("visitor")
    page.goto(f"/#key={key}")

    expect(page).to_have_url(f"{server.url}/#/desk")
    expect(page.get_by_role("navigation").get_by_role("link")).to_have_text(["Desk"])
    expect(page.get_by_role("region", name="Conversation")).to_be_visible()
    expect(page.get_by_role("region", name="Tool calls")).to_have_count(0)
    expect(page.get_by_role("region", name="Tickets")).to_have_count(0)
    assert key not in page.evaluate("JSON.stringify([document.cookie, localStorage, sessionStorage])")

    page.goto("/#/market")
    expect(page.get_by_text("This page needs the broker role")).to_be_visible()


def test_the_form_refuses_a_wrong_key_and_keeps_the_address(page, server, allowed_errors):
    allowed_errors.append("status of 401")
    page.goto("/#/investigator")
    field = page.get_by_label("Access key")

    field.fill("mk_wrong")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("not accepted")

    field.fill(server.new_key("guest"))
    field.press("Enter")
    expect(page.get_by_role("textbox", name="Your need")).to_be_visible()

    page.get_by_role("button", name="Sign out").click()
    expect(field).to_be_visible()
    assert page.context.cookies() == []


def test_the_agent_page_shows_the_servers_own_prompt_and_tools(sign_in):
    page = sign_in("staff", at="/agents/inquiry")
    described = next(agent for agent in page.request.get("/api/agents").json() if agent["name"] == "inquiry")

    # The opening paragraph holds the date, which may change between the two calls.
    expect(page.get_by_role("group", name="Assembled prompt")).to_contain_text(described["prompt"].partition("\n\n")[2])
    tools = page.get_by_role("region", name="Tools").get_by_role("button")
    expect(tools).to_contain_text([tool["name"] for tool in described["tools"]])
