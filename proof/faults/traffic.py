"""People at work, each noting what the server acknowledged; and the comparison of those notes with the record."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from proof.faults.client import Client
from proof.faults.desk import viewing

_OFFICE = "Office for rent in Kestrel Chambers, Baner, Pune, 1200 carpet, 4th floor, bare shell, 2 washrooms"
_WIDEN = "What if we widen the bathroom door to 90 cm?"
_LOWEST_RENT = 90_000
_PAGE = 100
_LISTING_ID = re.compile(r"ML-\d+")

# For each kind of effect, how often each one was acknowledged, or is on record.
Tally = dict[str, Counter[object]]
KINDS = (
    "ticket",
    "desk reply",
    "staff reply",
    "listing",
    "broker's approval",
    "publication",
    "edit",
    "edit's approval",
)


def empty_tally() -> Tally:
    return {kind: Counter() for kind in KINDS}


@dataclass
class Office:
    building_id: str
    acknowledged: Tally = field(default_factory=empty_tally)
    numbers: Iterator[int] = field(default_factory=count)

    @property
    def people(self) -> list[Callable[[Client], None]]:
        return [self.inquire, self.inquire, self.list_an_office, self.try_an_edit]

    def inquire(self, client: Client) -> None:
        contact = f"guest{next(self.numbers)}@example.org"
        request = viewing(contact)
        result = client.write(request.path, request.body)
        (ticket_id,) = [handoff["ticket_id"] for handoff in result["handoffs"]]
        self._note("ticket", (ticket_id, contact))
        self._note("desk reply", (ticket_id, result["reply"]))
        client.write(f"/api/tickets/{ticket_id}/replies", {"text": f"Saturday is fine, {contact}"})
        self._note("staff reply", (ticket_id, f"Saturday is fine, {contact}"))

    def list_an_office(self, client: Client) -> None:
        number = next(self.numbers)
        rent, chat = _LOWEST_RENT + number, f"/api/chats/{client.write('/api/chats')['id']}"
        client.write(f"{chat}/messages", {"text": _OFFICE})
        card = client.write(f"{chat}/messages", {"text": f"rent {rent}"})["preview_hash"]
        if number % 2:
            listing_id = client.write(f"{chat}/confirm", {"preview_hash": card})["listing_id"]
        else:
            listing_id = _LISTING_ID.findall(client.write(f"{chat}/messages", {"text": "yes"})["reply"])[0]
        self._note("listing", (listing_id, rent))
        self._note("broker's approval", listing_id)
        client.write(f"/api/moderation/{listing_id}/publish")
        self._note("publication", listing_id)

    def try_an_edit(self, client: Client) -> None:
        asked = client.write("/api/agent/turn", {"message": _WIDEN, "building_ids": [self.building_id]})
        (question,), workspace_id = asked["questions"], asked["workspace_id"]
        client.write("/api/agent/turn", {"workspace_id": workspace_id, "answers": {question["id"]: True}})
        self._note("edit", workspace_id)
        self._note("edit's approval", self.building_id)

    def on_record(self, client: Client) -> Tally:
        found = empty_tally()
        for ticket in _pages(lambda at: client.get("/api/tickets", limit=_PAGE, offset=at)):
            ticket_id, detail = ticket["ticket_id"], client.get(f"/api/tickets/{ticket['ticket_id']}")
            found["ticket"][ticket_id, ticket["contact"]] += 1
            found["desk reply"].update((ticket_id, exchange["reply"]) for exchange in detail["conversation"])
            found["staff reply"].update((ticket_id, entry["text"]) for entry in detail["entries"])
        listings = list(_pages(lambda at: client.get("/api/catalogue", limit=_PAGE, offset=at)["listings"]))
        found["listing"].update((listing["id"], listing["price"]) for listing in listings)
        published = {listing["id"] for listing in listings if listing["status"] == "published"}
        found["broker's approval"].update(_logged(client, "listing_approved"))
        found["publication"].update(name for name in _logged(client, "listing_published") if name in published)
        found["edit's approval"].update(_logged(client, "step_approved"))
        workspaces = [client.get(f"/api/workspaces/{one['id']}") for one in client.get("/api/workspaces", limit=500)]
        owners = {subject["branch"]: workspace["id"] for workspace in workspaces for subject in workspace["buildings"]}
        _, *edits = client.get(f"/api/buildings/{self.building_id}/revisions")["revisions"]
        found["edit"].update(owners.get(edit["branch"]) for edit in edits)
        return found

    def _note(self, kind: str, effect: object) -> None:
        self.acknowledged[kind][effect] += 1


def _pages(page_at: Callable[[int], list[Any]]) -> Iterator[Any]:
    for offset in count(0, _PAGE):
        if not (page := page_at(offset)):
            return
        yield from page


def _logged(client: Client, action: str) -> Iterator[str]:
    older: dict[str, int] = {}
    while entries := client.get("/api/audit", action=action, limit=_PAGE, **older):
        yield from (entry["subject"] for entry in entries)
        older = {"before": entries[-1]["number"]}
