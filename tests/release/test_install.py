"""Installed apart from the checkout, with no extras and no Node, Mansard serves the demo and all its pages."""

import re
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from uv import find_uv_bin

from proof.rig.events import events_in
from proof.rig.server import ADMIN_KEY, Server, environment
from tests.web.conftest import watched_page

pytestmark = pytest.mark.install

CHECKOUT = Path(__file__).parents[2]
MENU = re.findall(r'menu: \{ label: "(.+?)"', (CHECKOUT / "web/src/pages/index.ts").read_text("utf-8"))


def run(*command, **options):
    ended = subprocess.run(command, capture_output=True, text=True, **options)
    assert ended.returncode == 0, ended.stderr
    return ended.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The tracked files as they stand now, committed anew: the checkout may be shallow, or have changes."""
    folder = tmp_path_factory.mktemp("repository")
    for name in run("git", "ls-files", "-z", cwd=CHECKOUT).strip("\0").split("\0"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(CHECKOUT / name, folder / name)
    run("git", "init", cwd=folder)
    run("git", "add", "--all", cwd=folder)
    run("git", "-c", "user.name=Mansard", "-c", "user.email=ci@mansard.example", "commit", "-m", "Copy", cwd=folder)
    return folder


@pytest.fixture(scope="module", params=["wheel", "git"])
def programs(request, repository, tmp_path_factory):
    """The `bin` folder of a new environment that holds Mansard and what it declares, and nothing else."""
    folder, uv = tmp_path_factory.mktemp(request.param), find_uv_bin()
    source = f"mansard @ git+{repository.as_uri()}"
    if request.param == "wheel":
        run(uv, "build", "--python", sys.executable, "--out-dir", folder, repository)
        (source,) = folder.glob("*.whl")
    run(uv, "venv", "--python", sys.executable, folder / "venv")
    run(uv, "pip", "install", "--python", folder / "venv", "--constraint", CHECKOUT / "requirements.lock", source)
    return folder / "venv/bin"


@pytest.fixture(scope="module")
def alone(programs):
    """Settings under which neither Node nor the checkout can be found."""
    return {"PATH": str(programs), "PYTHONPATH": ""}


@pytest.fixture(scope="module")
def server(programs, alone, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served"), alone, program=[programs / "mansard"]) as started:
        yield started


def test_it_holds_every_file_of_the_package(programs, repository):
    (installed,) = programs.parent.glob("lib/*/site-packages/mansard")
    source = repository / "src/mansard"
    files = [path.relative_to(source) for path in source.rglob("*") if path.is_file()]
    assert Path("api/static/index.html") in files
    assert [name for name in files if not (installed / name).is_file()] == []


def test_all_four_agents_answer(server):
    with server.client() as client:
        inquiry = events_in(client.post("/inquiries", json={"inquiry": "What is the rent of HH-1001?"}).text)
        assert inquiry[-1].data["citations"][0]["listing_id"] == "HH-1001"

        chat = client.post("/api/chats").json()["id"]
        said = client.post(f"/api/chats/{chat}/messages", json={"text": "Flat to rent in Köln, 60 m², 900 € a month"})
        assert said.json()["draft"]["fields"]["price"]["value"] == 900

        asked = client.post("/ask", json={"question": "The cheapest flats", "urls": ["https://kiezmiete.example/"]})
        assert "https://kiezmiete.example/" in asked.json()["output"]
        assert asked.json()["tools_used"]

        events = events_in(client.post("/api/agent/turn", json={"message": "Are the doors of HH-1001 wide?"}).text)
        assert client.get(f"/api/workspaces/{events[0].data['workspace_id']}").json()["results"]
    assert "Traceback" not in server.log()


def test_every_page_of_the_menu_opens(server):
    with (
        sync_playwright() as playwright,
        closing(playwright.chromium.launch(executable_path=shutil.which("chromium"))) as browser,
        watched_page(browser, server, allowed_errors=[]) as page,
    ):
        page.goto(f"/#key={ADMIN_KEY}")
        assert len(MENU) > 10
        for label in MENU:
            link = page.get_by_role("navigation").first.get_by_role("link", name=re.compile(rf"^{label}\b"))
            link.click()
            expect(link).to_have_attribute("aria-current", "page")
            expect(page.get_by_role("main").get_by_role("heading", level=1)).to_be_visible()
            expect(page.locator(".loading:visible")).to_have_count(0)


def test_a_missing_extra_is_named(programs, alone, tmp_path):
    settings = alone | {"MANSARD_DATABASE_URL": "postgresql://127.0.0.1/none"}
    command = [programs / "mansard", "export", "listings"]
    ended = subprocess.run(command, env=environment(tmp_path, settings), cwd=tmp_path, capture_output=True, text=True)
    assert (ended.returncode, len(ended.stderr.splitlines())) == (2, 1)
    assert "the postgres extra" in ended.stderr
