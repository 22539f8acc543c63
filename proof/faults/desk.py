"""What the faults happen to: a small agency, and one request for each of its four agents."""

from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from uuid import uuid4

import httpx

from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.buildings.readers.measured import read_measured
from mansard.domain.buildings.store import Buildings
from mansard.settings import Settings
from proof.faults.client import Answer, Client
from proof.rig.forking import ForkedServer
from proof.rig.model import StandIn
from proof.rig.server import Server, scratch
from proof.rig.waiting import wait_until

MODEL_SAYS = "How can I help?"
# The checks compute in the server itself, which spares each of the many starts two more processes.
QUICK = {"MANSARD_HELPER_PROCESSES": "0", "MANSARD_LEASE": "1"}
FLAT = {
    "name": "Lindenweg 4",
    "height": 2.5,
    "rooms": [{"name": "Hall", "size": [1.6, 4]}, {"name": "Bathroom", "size": [2.4, 2], "west_of": "Hall"}],
    "doors": [
        {"id": "front", "room": "Hall", "wall": "south", "width": 1.1, "entrance": True},
        {"id": "bath", "between": ["Hall", "Bathroom"], "offset": 0.3, "width": 0.76},
    ],
}
_ENDLESS = "/handoffs"


@dataclass(frozen=True)
class Request:
    path: str
    body: dict[str, Any]
    key: str = field(default_factory=lambda: str(uuid4()))


def viewing(contact: str) -> Request:
    return Request("/inquiries", {"inquiry": f"I would like to book a viewing on Saturday. Write to {contact}"})


def add_flat(client: Client) -> str:
    """Straight into the database, since the server would start a process to read it."""
    environment = client.server.environment
    settings = Settings(home=environment["MANSARD_HOME"], database_url=environment.get("MANSARD_DATABASE_URL"))
    with closing(Agency(settings)) as agency:
        return agency.service(Buildings).add(OPERATOR, read_measured(FLAT))[0]


def turns_of_each_agent(client: Client) -> dict[str, Request]:
    return {
        "inquiry": Request("/inquiries", {"inquiry": "Hello"}),
        "intake": Request(f"/api/chats/{client.write('/api/chats')['id']}/messages", {"text": "Hello"}),
        "market": Request("/ask", {"question": "Hello"}),
        "investigator": Request(
            "/api/agent/turn", {"tools": {"door_widths": True}, "building_ids": [add_flat(client)]}
        ),
    }


@contextmanager
def serving(
    settings: Mapping[str, str], folder: Path | None = None, kind: type[Server] = ForkedServer, workers: int = 1
) -> Iterator[Client]:
    with scratch() as own, kind(folder or own, QUICK | dict(settings), ("--workers", str(workers))) as server:
        client = Client(server)
        with closing(client.http):
            yield client


@contextmanager
def held_by(model: StandIn, client: Client, requests: Mapping[str, Request]) -> Iterator[dict[str, Future[Answer]]]:
    """The block begins once each request is waiting for the model, which answers when the block ends."""
    before, model.hangs = model.requests, True
    with ThreadPoolExecutor(len(requests)) as pool:
        try:
            sent = {name: pool.submit(client.try_to, one.path, one.body, one.key) for name, one in requests.items()}
            wait_until(lambda: model.requests >= before + len(requests), "each turn to call the model")
            yield sent
        finally:
            model.hangs = False


@contextmanager
def endless_stream(client: Client) -> Iterator[Callable[[], httpx.Response]]:
    """Opens the tickets' stream. The function reads it to its end."""
    with client.http.stream("GET", client.server.url + _ENDLESS) as response:

        def read() -> httpx.Response:
            response.read()
            return response

        yield read


def tickets_of(client: Client, contact: str) -> list[dict[str, Any]]:
    found: list[dict[str, Any]] = client.get("/api/tickets", q=contact)
    return found
