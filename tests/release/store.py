"""`python -m tests.release.store`: stores a day's work with this version, for every later one to open.

Run it for a release that changes what is stored. The folders of earlier releases are never rewritten.
"""

import json
import lzma
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

from fastapi.testclient import TestClient

from mansard import __version__
from mansard.api.app import create_app
from mansard.demo import load_demo
from mansard.domain.access import Keys, Role
from mansard.domain.agency import Agency
from mansard.settings import Settings
from mansard.storage.schema import now
from proof.rig.events import events_in
from proof.rig.server import environment, scratch
from tests.support.flat import FLAT, picture
from tests.support.intake import OFFICE
from tests.support.investigator import WIDEN

STORED = Path(__file__).with_name("stored")
LISTS = "keys audit answers unanswered buildings catalogue chats moderation outbox destinations policies reports"
LISTS += " tickets watches workspaces runs"
# Letters are queued and stay so, since only a real server sends them.
MAIL = {"smtp_host": "127.0.0.1", "smtp_from": "desk@agency.example"}
SETTINGS = MAIL | {"database_url": None, "model": "builtin", "retrieval": "lexical", "offline": True}


def work(client):
    """Uses each agent and leaves work open. Gives that work's ids, and the addresses at which to read all of it."""

    def post(path, **request):
        return client.post(path, **request).raise_for_status()

    def listing_at_its_preview(text):
        chat = post("/api/chats").json()["id"]
        return chat, post(f"/api/chats/{chat}/messages", json={"text": text}).json()["preview_hash"]

    post("/api/destinations", json={"address": "office@agency.example"})
    post("/api/answers", json={"question": "Is there a sauna?", "answer": "Yes, in the cellar."})
    post("/api/watches", json={"url": "https://kiezmiete.example/", "filter": {"max_price": 1500}})
    photo = post("/api/listings/HH-1001/photos", files={"file": ("hall.jpg", picture())}).json()["photo_id"]

    inquiry = {"inquiry": "What is the rent of HH-1001, and can I view it on Saturday?", "conversation_id": "talk"}
    ticket = events_in(post("/inquiries", json=inquiry).text)[-1].data["handoffs"][0]["ticket_id"]
    post(f"/api/tickets/{ticket}/replies", json={"text": "Saturday at ten suits us."})

    created_in, preview = listing_at_its_preview(OFFICE)
    listing = post(f"/api/chats/{created_in}/confirm", json={"preview_hash": preview}).json()["listing_id"]
    chat, preview = listing_at_its_preview(OFFICE.replace("1200", "2400").replace("4th", "6th").replace("90k", "180k"))

    market = post("/ask", json={"question": "Flats under 1500 euros", "urls": ["https://kiezmiete.example/"]}).json()

    building = post("/api/buildings/upload", files={"file": ("flat.json", json.dumps(FLAT))}).json()["building_ids"][0]
    report = post("/api/reports", json={"tool": "door_widths", "building_id": building}).json()["id"]
    turn = events_in(post("/api/agent/turn", json={"message": WIDEN, "building_ids": [building]}).text)
    workspace, (approval,) = turn[0].data["workspace_id"], turn[-1].data["questions"]

    left = {"chat": chat, "preview_hash": preview, "workspace": workspace, "approval": approval["id"]}
    left |= {"building": building, "photo": photo, "ticket": ticket, "market_session": market["_session_id"]}
    paths = ["conversations/talk", f"tickets/{ticket}", f"chats/{created_in}", f"chats/{chat}", f"listings/{listing}"]
    paths += ["listings/HH-1001", f"market/sessions/{market['_session_id']}", f"buildings/{building}"]
    paths += [f"reports/{report}", f"workspaces/{workspace}", *LISTS.split()]
    return left, [f"/api/{path}" for path in paths]


def main():
    folder = STORED / __version__
    if folder.exists():
        sys.exit(f"Version {__version__} is stored already")
    with scratch() as home:
        with closing(Agency(Settings(home=home, **SETTINGS))) as agency:
            load_demo(agency)
            key = agency.service(Keys).create(Role.ADMIN, "Office")[1]
            with TestClient(create_app(agency), headers={"X-API-Key": key}) as client:
                left, paths = work(client)
                seen = {path: client.get(path).raise_for_status().json() for path in paths}
        backup = [sys.executable, "-m", "mansard", "backup", home / "backup.zip"]
        subprocess.run(backup, env=environment(home), cwd=home, check=True)
        folder.mkdir(parents=True)
        shutil.copy(home / "backup.zip", folder)
        (folder / "mansard.db.xz").write_bytes(lzma.compress((home / "mansard.db").read_bytes()))
    notes = {"stored_at": now().isoformat(), "key": key, "left": left, "seen": seen}
    (folder / "notes.json").write_text(json.dumps(notes, ensure_ascii=False) + "\n", "utf-8")


if __name__ == "__main__":
    main()
