"""For each limit in docs/limits.md that refuses, a request that goes just beyond it."""

import gzip
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import cos, isqrt, pi, sin
from typing import Any

from proof.input.calls import Call, Json
from proof.input.examples import example
from proof.input.files import archive, good_file, picture, recording

_HEADER = "id,title,rent,currency"
_MOST_CORNERS, _MOST_ROOMS, _MOST_BUILDINGS = 200, 500, 50


@dataclass(frozen=True)
class Probe:
    call: Callable[[int], Call]
    """From the limit plus one."""
    says: str = ""
    """Words of the refusal, where it does not give the documented figure."""
    repeated: bool = False
    """The call is sent until it is refused."""
    first: Callable[[int], list[Call]] = lambda _: []
    """What must be there already. The last one's ids are those that the call uses."""
    role: str = "admin"
    is_long: bool = False
    """Left out of the short form."""


def _like(name: str, **changes: Any) -> Call:
    return replace(example(name).call, **changes)


def _with(name: str, **fields: Any) -> Call:
    return _like(name, body=example(name).body | fields)


def _file(name: str, content: bytes, file_name: str | None = None) -> Call:
    return _like(name, file=(file_name or example(name).file, content))


def _feed(content: str | bytes) -> Call:
    return _file("POST /api/imports", content.encode() if isinstance(content, str) else content)


def _plan(plan: Json) -> Call:
    return _file("POST /api/buildings/upload", json.dumps(plan).encode())


def _nested(levels: int) -> Any:
    return {"a": _nested(levels - 1)} if levels else 1


def _square(pixels: int) -> bytes:
    return picture(isqrt(pixels) + 1, isqrt(pixels))


def _rooms(number: int, corners: int = 4) -> list[Json]:
    turn = 2 * pi / corners
    return [
        {
            "polygon": [
                [5 * (room % 25) + 2 * cos(n * turn), 5 * (room // 25) + 2 * sin(n * turn)] for n in range(corners)
            ]
        }
        for room in range(number)
    ]


def _storeys(rooms: int, corners: int = 4) -> Json:
    numbers = [min(_MOST_ROOMS, rooms - done) for done in range(0, rooms, _MOST_ROOMS)]
    return {"storeys": [{"rooms": _rooms(number, corners)} for number in numbers]}


def _estate(buildings: int, city: str = "Ulm") -> Call:
    return _like("POST /api/buildings", body={"city": city, "buildings": [{"rooms": _rooms(1)}] * buildings})


def _ask(url: str) -> Call:
    return _like("POST /monitor", body={"url": url})


_INQUIRE, _ASK, _TURN = "POST /inquiries", "POST /ask", "POST /api/agent/turn"
_PHOTO, _VOICE = "POST /api/listings/{listing_id}/photos", "POST /api/chats/{chat_id}/voice"
_PICTURE, _PLAN = "POST /api/plan-pictures", "POST /api/buildings/upload"
_SMOKE, _EXTRACT = "POST /api/tools/smoke_simulation", "POST /api/tools/extract_offers"
_EDIT, _MESSAGE = "PATCH /api/catalogue/{listing_id}", "POST /api/chats/{chat_id}/messages"
_SIGN_IN = Call("POST /api/session")

PROBES = {
    "The address and headers together": Probe(lambda n: Call("GET /api/me", headers={"Cookie": "a" * n})),
    "A body that is no upload, and any body from a visitor": Probe(lambda n: _with(_INQUIRE, inquiry="a" * n)),
    "A message to `/mcp`": Probe(lambda n: Call("POST /mcp", body={"jsonrpc": "2.0", "method": "a" * n})),
    "An upload, unless a row below says otherwise": Probe(lambda n: _file("POST /api/chats/{chat_id}/plan", bytes(n))),
    "Nesting of a JSON body": Probe(lambda n: _like(_INQUIRE, body=_nested(n))),
    "A price, an area or a number of rooms": Probe(lambda n: Call("GET /api/listings", query={"max_price": n})),
    "An `Idempotency-Key`": Probe(lambda n: _like("POST /api/chats", headers={"Idempotency-Key": "a" * n})),
    "A visitor key's writes from one address": Probe(lambda _: _SIGN_IN, "Too many", repeated=True, role="visitor"),
    "A visitor key's writes from everyone": Probe(
        # As a proxy on loopback names its clients.
        lambda _: replace(_SIGN_IN, headers={"X-Forwarded-For": "2001:db8:$new::1"}),
        "Too many",
        repeated=True,
        role="visitor",
        is_long=True,
    ),
    "An inquiry": Probe(lambda n: _with(_INQUIRE, inquiry="a" * n)),
    "The `history` sent with it": Probe(lambda n: _with(_INQUIRE, history=[{"inquiry": "a", "reply": "b"}] * n)),
    "A note or a reply on a ticket": Probe(lambda n: _with("POST /api/tickets/{ticket_id}/notes", text="a" * n)),
    "What an inquirer adds to a ticket": Probe(
        lambda _: _with("POST /api/tools/add_to_ticket", detail="Detail $new"), repeated=True, is_long=True
    ),
    "A policy page": Probe(lambda n: _file("POST /api/policies/upload", b"a" * n)),
    "A listing's city or locality": Probe(lambda n: _with(_EDIT, changes={"city": "a" * n})),
    "An edited field of a listing": Probe(lambda n: _with(_EDIT, changes={"description": "a" * n})),
    "Destinations for e-mail and webhooks": Probe(
        lambda _: _like("POST /api/destinations"), repeated=True, is_long=True
    ),
    "A broker's message": Probe(lambda n: _with(_MESSAGE, text="a" * n)),
    "Figures in a message": Probe(lambda n: _with(_MESSAGE, text="Flat for rent" + ", 7" * n)),
    "A voice note": Probe(lambda n: _file(_VOICE, bytes(n))),
    "A voice note's length": Probe(lambda n: _file(_VOICE, recording(n)), "five minutes"),
    "A photo": Probe(lambda n: _file(_PHOTO, bytes(n))),
    "A photo's pixels": Probe(lambda n: _file(_PHOTO, _square(n))),
    "Photos of a listing": Probe(lambda _: _like(_PHOTO), repeated=True, is_long=True),
    "A file of listings": Probe(lambda n: _feed(bytes(n)), is_long=True),
    "A zip or gzip file, unpacked": Probe(lambda n: _feed(gzip.compress(bytes(n), 1)), is_long=True),
    "Files in an archive": Probe(lambda n: _feed(archive({f"{i}.csv": good_file("flats.csv") for i in range(n)}))),
    "Archives inside one another": Probe(
        lambda _: _feed(gzip.compress(gzip.compress(gzip.compress(good_file("flats.csv"))))), "inside archives"
    ),
    "A workbook, unpacked": Probe(lambda n: _feed(archive({"[Content_Types].xml": bytes(n)})), is_long=True),
    "Rows": Probe(lambda n: _feed(_HEADER + "\nA,Flat,900,EUR" * n), is_long=True),
    "Columns": Probe(lambda n: _feed(_HEADER + "".join(f",c{i}" for i in range(n - 4)) + "\nA,Flat,900,EUR")),
    "Nesting of a record": Probe(
        lambda n: _feed(json.dumps([{"id": "A", "title": "Flat", "rent": 9, "x": _nested(n)}]))
    ),
    "A description": Probe(lambda n: _feed(f"{_HEADER},description\nA,Flat,900,EUR,{'a' * n}")),
    "A page, packed or unpacked": Probe(lambda n: _file("POST /api/market/uploads", gzip.compress(bytes(n), 1))),
    "Tags in a page": Probe(lambda n: _ask(f"$site/tags/{n}"), is_long=True),
    "Redirects": Probe(
        # A feed's, since a page's also wait a second each, out of courtesy to its host.
        lambda _: _like("POST /api/feeds/{name}/pull"),
        first=lambda n: [_with("PUT /api/feeds/{name}", location=f"$site/redirects/{n}")],
    ),
    "A URL": Probe(lambda n: _ask("https://kiezmiete.example/".ljust(n, "a"))),
    "A market question": Probe(lambda n: _with(_ASK, question="a" * n)),
    "Pages named in a question": Probe(lambda n: _with(_ASK, urls=["https://kiezmiete.example/"] * n)),
    "Offers read from a page": Probe(lambda n: _with(_ASK, max_items=n)),
    "Following pages of a list": Probe(lambda n: _with(_EXTRACT, pages=n)),
    "Watches of a key": Probe(lambda _: _like("POST /api/watches"), repeated=True, is_long=True),
    "A plan file": Probe(lambda n: _file(_PLAN, bytes(n)), is_long=True),
    "Rooms of a building": Probe(lambda n: _plan(_storeys(n)), is_long=True),
    "Corners of all its rooms": Probe(lambda n: _plan(_storeys(n // _MOST_CORNERS + 1, _MOST_CORNERS)), is_long=True),
    "Buildings in a file of the simple format": Probe(_estate, is_long=True),
    "Storeys in the simple format": Probe(lambda n: _plan({"storeys": [{"rooms": _rooms(1)}] * n}), is_long=True),
    "Rooms of a storey in the simple format": Probe(lambda n: _plan({"rooms": _rooms(n)}), is_long=True),
    "Corners of a room in the simple format": Probe(lambda n: _plan({"rooms": _rooms(1, n)})),
    "A picture, a PDF or a panorama": Probe(lambda n: _file(_PICTURE, bytes(n)), is_long=True),
    "A picture's pixels": Probe(lambda n: _file(_PICTURE, _square(n))),
    "Panoramas of a building": Probe(
        lambda _: _like("POST /api/buildings/{building_id}/panoramas"), repeated=True, is_long=True
    ),
    "What-ifs of a key in a building": Probe(
        lambda _: _like("POST /api/buildings/{building_id}/edits"), repeated=True, is_long=True
    ),
    "Buildings of a guest": Probe(
        lambda _: _estate(1),
        first=lambda n: [_estate(_MOST_BUILDINGS)] * (n // _MOST_BUILDINGS),
        role="guest",
        is_long=True,
    ),
    "Buildings in a rollup": Probe(
        lambda _: _with("POST /api/rollups", city="Jena"),
        first=lambda n: [_estate(_MOST_BUILDINGS, "Jena")] * (n // _MOST_BUILDINGS) + [_estate(1, "Jena")],
        is_long=True,
    ),
    "Buildings in an investigator's turn": Probe(lambda n: _with(_TURN, building_ids=[f"b{i}" for i in range(n)])),
    "A message to the investigator": Probe(lambda n: _like(_TURN, body={"message": "a" * n})),
    "Rooms in a smoke simulation": Probe(
        lambda _: _like(_SMOKE, body={"building_id": "$building_id"}),
        first=lambda n: [_like("POST /api/buildings", body=_storeys(n))],
        is_long=True,
    ),
    "A smoke simulation's length": Probe(lambda n: _with(_SMOKE, building_id="any", duration_s=n)),
    "A side of an item to move": Probe(lambda n: _with("POST /api/tools/furniture_fit", building_id="any", length_m=n)),
}
