import json

import httpx
import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def test_a_site_key_is_made_and_an_inquirer_exported_and_erased(sign_in, server):
    page = sign_in(at="/admin")
    dialog = page.get_by_role("dialog")
    press(page, "Add a person")
    dialog.get_by_label("Name").fill("Our <website>")
    dialog.get_by_label("Role").select_option("visitor")
    press(dialog, "Create the key")
    key = dialog.get_by_role("group", name="Key", exact=True).inner_text()
    press(dialog, "Close")

    press(page, "Limits of Our <website>")
    dialog.get_by_label("Sites that may embed it").fill("https://www.agency.example/homes")
    press(dialog, "Save")
    expect(dialog).to_be_hidden()
    headers = {"X-API-Key": key, "Origin": "https://www.agency.example"}
    inquiry = {"inquiry": "Can I view HH-1004? I am erase.me@example.org"}
    httpx.post(f"{server.url}/inquiries", json=inquiry, headers=headers, timeout=60, trust_env=False).raise_for_status()

    page.get_by_role("tab", name="Personal data").click()
    page.get_by_role("textbox", name="E-mail address or phone number").fill("erase.me@example.org")
    press(page, "Find their data")
    with page.expect_download() as download:
        press(page, "Export")
    assert json.loads(download.value.path().read_text())["records"]["tickets"][0]["listing_id"] == "HH-1004"
    press(page, "Erase")
    press(dialog, "Erase for good")
    expect(page.get_by_text("Their data is erased.")).to_be_visible()
    page.get_by_role("tab", name="Audit log").click()
    expect(page.get_by_role("row").nth(1)).to_contain_text("Data erased")
