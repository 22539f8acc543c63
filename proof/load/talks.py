"""Whole conversations with each agent over HTTP, and what became of every turn."""

import ssl
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from time import perf_counter
from typing import Any

import httpx

from proof.load import texts
from proof.load.script import SIGNATURE
from proof.rig.events import events_in
from proof.rig.server import ADMIN_KEY, Server

# Each client would otherwise load the system's certificates, which takes longer than a turn.
_NO_CERTIFICATES = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
_PATIENCE_SECONDS = 600
_LONGEST_CAUSE = 300


class TurnError(Exception):
    pass


@dataclass
class Tally:
    """The seconds that each good turn took. `errors` counts by cause."""

    seconds: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    done: Counter[str] = field(default_factory=Counter)
    in_flight: int = 0
    most_in_flight: int = 0

    @contextmanager
    def noting_errors(self, doing: str) -> Iterator[None]:
        try:
            yield
        except (TurnError, httpx.HTTPError) as error:
            self.errors[f"{doing}: {type(error).__name__} {error}"[:_LONGEST_CAUSE]] += 1

    def __str__(self) -> str:
        done = ", ".join(f"{count} {kind}" for kind, count in self.done.most_common())
        errors = "; ".join(f"{count} × {cause}" for cause, count in self.errors.most_common(5))
        return f"{done}; {errors or 'no error'}"


def person(server: Server, key: str = ADMIN_KEY) -> httpx.AsyncClient:
    """With a connection of their own, as each browser has."""
    return server.async_client(key, verify=_NO_CERTIFICATES, timeout=_PATIENCE_SECONDS)


def visitor_key(server: Server, *, daily_cap_usd: float | None) -> str:
    """As a site's widget has. Everyone here comes from one address, so its limits are counted but set high."""
    limits = {"per_minute": 10**6, "per_address_per_minute": 10**6, "daily_cap_usd": daily_cap_usd}
    with server.client() as admin:
        issued = admin.post("/api/keys", json={"name": "Site", "role": "visitor"}).raise_for_status().json()
        admin.put(f"/api/keys/{issued['key_id']}/policy", json={"origins": [], **limits}).raise_for_status()
    return str(issued["key"])


class Talks:
    def __init__(self, server: Server, seed: int) -> None:
        self.tally = Tally()
        self._server = server
        self._random = Random(seed)
        self._visitor = visitor_key(server, daily_cap_usd=None)
        self._capped_visitor = visitor_key(server, daily_cap_usd=0)
        with server.client() as admin:
            self._listings = [found["id"] for found in admin.get("/api/listings").json()["listings"]]
            self._buildings = [found["id"] for found in admin.get("/api/buildings").json()]
            self._portals = [found["url"] for found in admin.get("/api/market/portals").json()]

    async def hold(self, talk: "Talk") -> None:
        """A conversation ends at its first error."""
        with self.tally.noting_errors(talk.__name__):
            await talk(self)

    async def desk(self) -> None:
        await self._inquire(self._visitor, by_model=True)

    async def desk_with_trace(self) -> None:
        await self._inquire(ADMIN_KEY, by_model=True)

    async def desk_by_planner(self) -> None:
        await self._inquire(self._capped_visitor, by_model=False)

    async def intake(self) -> None:
        async with person(self._server) as broker:
            chat = (await broker.post("/api/chats")).raise_for_status().json()["id"]
            for text in texts.broker_messages(self._random):
                await self._turn("intake", broker, f"/api/chats/{chat}/messages", {"text": text}, _signed_in("reply"))

    async def market(self) -> None:
        async with person(self._server) as analyst:
            urls = [self._random.choice(self._portals)]
            for question in texts.market_questions(self._random):
                asked = {"question": question, "urls": urls}
                answered = await self._turn("market", analyst, "/ask", asked, _signed_in("output"))
                analyst.headers["X-Session-Id"], urls = answered["_session_id"], []

    async def investigator(self) -> None:
        async with person(self._server) as guest:
            first, second = self._random.sample(self._buildings, 2)
            asked = {"message": texts.need(self._random), "building_ids": [first]}
            done = await self._turn("investigator", guest, "/api/agent/turn", asked, _investigated)
            widened = {"workspace_id": done["workspace_id"], "building_ids": [first, second]}
            await self._turn("investigator", guest, "/api/agent/turn", widened, _investigated)

    async def _inquire(self, key: str, *, by_model: bool) -> None:
        async with person(self._server, key) as inquirer:
            conversation = None
            for text in texts.inquiries(self._random, self._random.choice(self._listings)):
                asked = {"inquiry": text, "conversation_id": conversation}
                result = await self._turn(
                    "desk", inquirer, "/inquiries", asked, answered_by_model if by_model else answered
                )
                conversation = result["conversation_id"]

    async def _turn(
        self, agent: str, client: httpx.AsyncClient, path: str, body: Any, read: Callable[[httpx.Response], Any]
    ) -> Any:
        tally, started = self.tally, perf_counter()
        tally.in_flight += 1
        tally.most_in_flight = max(tally.most_in_flight, tally.in_flight)
        try:
            response = await client.post(path, json=body)
        finally:
            tally.in_flight -= 1
        if response.status_code != httpx.codes.OK:
            raise TurnError(f"{response.status_code} {response.text}")
        result = read(response)
        tally.seconds.append(perf_counter() - started)
        tally.done[agent] += 1
        return result


Talk = Callable[[Talks], Awaitable[None]]


def answered(response: httpx.Response) -> Any:
    """A hand-off after a timeout or a failure has that cause as its outcome, and so is an error here."""
    result = _last_event(response, "result")
    if result["outcome"] not in ("answered", "handed_off"):
        raise TurnError(f"ended in {result['outcome']} {result['rejected_drafts']}")
    return result


def answered_by_model(response: httpx.Response) -> Any:
    return _signed(answered(response), "reply")


def _investigated(response: httpx.Response) -> Any:
    return _signed(_last_event(response, "done"), "message") | events_in(response.text)[0].data


def _signed_in(name: str) -> Callable[[httpx.Response], Any]:
    return lambda response: _signed(response.json(), name)


def _signed(result: Any, name: str) -> Any:
    if SIGNATURE not in result[name]:
        raise TurnError(f"the reply is not the model's: {result[name]}")
    return result


def _last_event(response: httpx.Response, kind: str) -> Any:
    events = events_in(response.text)
    if not events or events[-1].kind != kind:
        raise TurnError(f"the stream ended with {events[-1:]}")
    return events[-1].data
