"""One real server with the demo agency, and a Chromium that fails a test on any console error."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.server import ThreadingHTTPServer
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from mansard.domain.access import Keys, Role
from mansard.domain.agency import Agency
from mansard.settings import Settings
from tests.support.post import MailServer, mail_server, webhook_receiver
from tests.web.scripted_ears import DICTATED

PATIENCE_MS = 30_000
DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
# An investigation's budget, small enough for a test to spend.
TOOL_RUNS = 8

expect.set_options(timeout=PATIENCE_MS)


@dataclass
class Server:
    url: str
    # On the server's database, to arrange and inspect what the browser sees.
    agency: Agency
    post: MailServer
    receiver: ThreadingHTTPServer

    def new_key(self, role="admin", name="Asha"):
        return self.agency.service(Keys).create(Role(role), name)[1]


@pytest.fixture(scope="session")
def post_and_receiver():
    with mail_server() as post, webhook_receiver() as receiver:
        yield post, receiver


@pytest.fixture(scope="session")
def server(tmp_path_factory, post_and_receiver):
    with serving(tmp_path_factory, post_and_receiver, "--demo") as started:
        yield started


@contextmanager
def serving(tmp_path_factory, post_and_receiver, *options):
    """`mansard serve` in a new folder. A module that needs a server to itself overrides `server` with this."""
    post, receiver = post_and_receiver
    home = tmp_path_factory.mktemp("served")
    log = home / "server.log"
    command = [sys.executable, Path(__file__).with_name("scripted_ears.py"), "serve", *options, "--port", "0"]
    environment = os.environ | {"MANSARD_HOME": str(home), "MANSARD_FETCH_ALLOW": receiver.host}
    environment |= {f"MANSARD_{name.upper()}": str(value) for name, value in post.settings.items()}
    environment |= {"MANSARD_INVESTIGATION_TOOL_RUNS": str(TOOL_RUNS)}
    with (
        log.open("w") as stderr,
        subprocess.Popen(
            command, env=environment, cwd=home, stdout=subprocess.PIPE, stderr=stderr, text=True
        ) as process,
    ):
        try:
            # The port listens by the time it is printed, and a request waits there for the application.
            address = re.search(r"http://\S+", process.stdout.readline())
            assert address, log.read_text()
            httpx.get(f"{address[0]}/healthz", timeout=300, trust_env=False).raise_for_status()
            with closing(Agency(Settings(home=home, **post.settings))) as agency:
                yield Server(address[0], agency, post, receiver)
        finally:
            process.kill()


# Not for the session: while Playwright runs, it holds this thread's event loop, which other tests need.
@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "The browser tests need chromium on PATH"
    speech = tmp_path_factory.mktemp("microphone") / "speech.wav"
    subprocess.run(["espeak-ng", "-v", "en-us", "-s", "150", "-w", speech, DICTATED], check=True)
    microphone = [
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={speech}",
    ]
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=chromium, args=microphone)) as launched,
    ):
        yield launched


@pytest.fixture
def allowed_errors():
    """Patterns of the console errors that a test brings about on purpose."""
    return []


@pytest.fixture
def page(browser, server, allowed_errors):
    with watched_page(browser, server, allowed_errors) as opened:
        yield opened


@contextmanager
def watched_page(browser, server, allowed_errors):
    """A page with no cookies. A console error, or a request to anywhere but the server, fails the test."""
    faults = []

    def note_request(request):
        if request.url.startswith("http") and not request.url.startswith(f"{server.url}/"):
            faults.append(f"A request left for {request.url}")

    with closing(browser.new_context(base_url=server.url, viewport=DESKTOP, reduced_motion="reduce")) as context:
        context.set_default_timeout(PATIENCE_MS)
        opened = context.new_page()
        opened.on("console", lambda message: faults.append(message.text) if message.type == "error" else None)
        opened.on("pageerror", lambda error: faults.append(str(error)))
        opened.on("request", note_request)
        yield opened
        unexpected = [fault for fault in faults if not any(re.search(allowed, fault) for allowed in allowed_errors)]
    assert unexpected == []


@pytest.fixture
def sign_in(page, server):
    """Signs in with a new key of a role, so that no test sees another's conversations, and opens a page."""

    def enter(role="admin", at=None, phone=False):
        if phone:
            page.set_viewport_size(PHONE)
        page.goto(f"/#key={server.new_key(role)}")
        expect(page.get_by_role("heading", name="Inquiry desk")).to_be_visible()
        if at:
            page.goto(f"/#{at}")
        return page

    return enter
