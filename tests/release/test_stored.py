"""What each release stored opens whole, and the work that it left open can be finished."""

import json
import lzma
from contextlib import ExitStack, closing
from datetime import datetime

import pytest
import time_machine
from fastapi.testclient import TestClient

from mansard import __version__
from mansard.api.app import create_app
from mansard.domain.agency import Agency
from mansard.settings import Settings
from proof.rig.events import events_in
from tests.release.store import MAIL, STORED
from tests.support.databases import scratch_postgres

RELEASES = sorted(folder.name for folder in STORED.iterdir())
WAYS = ["the SQLite file", "its backup in SQLite", "its backup in PostgreSQL"]


def lost(old, new, path):
    """The places at which `new` lacks or changes something of `old`. It may add fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [place for key in old for place in lost(old[key], new.get(key, "missing"), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [place for at, item in enumerate(old) for place in lost(item, new[at], f"{path}[{at}]")]
    return [] if old == new else [path]


@pytest.fixture(params=RELEASES)
def release(request):
    return STORED / request.param


@pytest.fixture
def notes(release):
    return json.loads((release / "notes.json").read_text("utf-8"))


@pytest.fixture(params=WAYS)
def reopened(request, release, notes, tmp_path, cli, monkeypatch):
    """The API on what the release stored, on the day when it did, so that nothing has expired."""
    home = tmp_path / "reopened"
    monkeypatch.setenv("MANSARD_HOME", str(home))
    with ExitStack() as stack:
        stack.enter_context(time_machine.travel(datetime.fromisoformat(notes["stored_at"])))
        if "PostgreSQL" in request.param:
            monkeypatch.setenv("MANSARD_DATABASE_URL", stack.enter_context(scratch_postgres()))
        if "backup" in request.param:
            code, _, complaint = cli("restore", release / "backup.zip")
            assert code == 0, complaint
        else:
            home.mkdir()
            (home / "mansard.db").write_bytes(lzma.decompress((release / "mansard.db.xz").read_bytes()))
        agency = stack.enter_context(closing(Agency(Settings(**MAIL))))
        yield stack.enter_context(TestClient(create_app(agency), headers={"X-API-Key": notes["key"]}))


def test_it_opens_whole_and_its_open_work_goes_on(reopened, notes):
    seen, left = notes["seen"], notes["left"]
    assert [place for path in seen for place in lost(seen[path], reopened.get(path).json(), path)] == []
    assert reopened.get(f"/api/photos/{left['photo']}").content.startswith(b"\xff\xd8")

    answer = {"workspace_id": left["workspace"], "answers": {left["approval"]: True}}
    end = events_in(reopened.post("/api/agent/turn", json=answer).text)[-1]
    assert end.data["status"] == "done"
    assert "After (passes)" in end.data["message"]
    assert len(reopened.get(f"/api/buildings/{left['building']}/revisions").json()["revisions"]) == 2

    confirmed = reopened.post(f"/api/chats/{left['chat']}/confirm", json={"preview_hash": left["preview_hash"]})
    assert reopened.get(f"/api/listings/{confirmed.json()['listing_id']}").status_code == 200
    assert len(reopened.get("/api/moderation").json()) == len(seen["/api/moderation"]) + 1

    follow_up = {"inquiry": "How many rooms does it have?", "conversation_id": "talk"}
    result = events_in(reopened.post("/inquiries", json=follow_up).text)[-1].data
    assert result["citations"][0]["listing_id"] == "HH-1001"


def test_this_version_is_stored():
    assert __version__ in RELEASES


def test_a_loss_is_noticed_and_an_addition_is_not():
    old = {"price": 900, "rooms": [{"name": "Hall"}], "floor": None}
    assert lost(old, old | {"rooms": [{"name": "Hall", "area": 8}], "lift": True}, "") == []
    assert lost(old, {"price": 90, "rooms": []}, "") == [".price", ".rooms", ".floor"]
