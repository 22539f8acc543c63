"""Every page passes axe-core, on a light desktop and on a dark phone. The widgets are in test_widget.py."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mansard.domain.access import Keys, Role
from tests.web.accessibility import violations
from tests.web.conftest import DESKTOP, PHONE, serving
from tests.web.tours import TOURS

pytestmark = pytest.mark.browser

PAGES = re.findall(r'\bpath: "(.+?)"', (Path(__file__).parents[2] / "web/src/pages/index.ts").read_text("utf-8"))
# The desktop comes last, since the tours go on from there.
SCREENS = {"phone": (PHONE, "dark"), "desktop": (DESKTOP, "light")}
_TWO_FRAMES = "new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))"
_SCROLLS_SIDEWAYS = """[...document.querySelectorAll("html, main, dialog[open]")]
  .filter((part) => part.scrollWidth > part.clientWidth).map((part) => `${part.localName} scrolls sideways`)"""


@pytest.fixture(scope="module")
def server(tmp_path_factory, post_and_receiver):
    """The tours leave tickets, listings and destinations behind, which other tests must not meet."""
    with serving(tmp_path_factory, post_and_receiver, "--demo") as started:
        yield started


def page_at(url):
    """The first entry of `PAGES` that matches, as the router takes it."""
    address = url.partition("#")[2].partition("?")[0]
    for path in PAGES:
        pattern = re.sub(r"/:\w+(\??)", r"(/[^/]+)\1", path)
        if re.fullmatch(pattern, address):
            return path
    return None


def faults_on_each_screen(page, name):
    faults = []
    for screen, (size, scheme) in SCREENS.items():
        page.set_viewport_size(size)
        page.emulate_media(color_scheme=scheme)
        page.evaluate(_TWO_FRAMES)
        expect(page.locator(".loading:visible")).to_have_count(0)
        faults += [f"{name}, {screen}: {fault}" for fault in violations(page) + page.evaluate(_SCROLLS_SIDEWAYS)]
    return faults


def test_every_page_has_a_tour():
    assert sorted(path for paths in TOURS.values() for path in paths) == sorted(PAGES)


@pytest.mark.parametrize("walk", TOURS, ids=lambda walk: walk.__name__)
def test_a_tour_meets_no_violation(walk, page, server):
    faults, seen = [], set()

    def look(name):
        faults.extend(faults_on_each_screen(page, name))
        seen.add(page_at(page.url))

    caller, key = server.agency.service(Keys).create(Role.ADMIN, "Asha")
    page.goto(f"/#key={key}")
    expect(page.get_by_role("heading", name="Inquiry desk")).to_be_visible()
    walk(page=page, server=server, caller=caller, look=look)
    assert faults == []
    assert seen == set(TOURS[walk])


def test_the_sign_in_form_meets_no_violation(page, allowed_errors):
    allowed_errors.append("status of 401")
    page.goto("/")
    expect(page.get_by_role("button", name="Sign in")).to_be_visible()
    assert faults_on_each_screen(page, "sign-in") == []

    # The same look does find a fault, on either screen.
    page.evaluate("document.querySelector('main').append(document.createElement('button'))")
    faults = faults_on_each_screen(page, "spoilt")
    assert len([fault for fault in faults if "button-name" in fault]) == len(SCREENS)
