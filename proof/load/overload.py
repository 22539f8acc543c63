"""More than the server can take. The model is held until every place is taken, so no check depends on timing."""

import asyncio
import gc
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

import httpx

from mansard.settings import Settings
from proof.load.probe import percentile, spread_ms
from proof.load.stage import Stage
from proof.load.talks import Tally, answered_by_model, person
from proof.rig.model import StandIn
from proof.rig.report import Scale
from proof.rig.server import Server
from proof.rig.waiting import wait_until

_RUSH_PER_SECOND = 50
_KNOCK_SECONDS = 60
_SECONDS_BETWEEN_LEAVERS = 0.003
_QUICK_SECONDS = 0.25
_INQUIRY = {"inquiry": "Does HH-1001 have a balcony?"}
_FILE = {"files": {"file": ("file", b"x" * 100_000)}}
# The page reader finds nothing here and asks the model, which keeps the request's place taken.
_PAGE_WITHOUT_OFFERS = b"<html><body><p>Established in 1908.</p></body></html>"


def _mcp(tool: str) -> dict[str, Any]:
    return {"json": {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": tool, "arguments": {}}}}


_DOORS: list[tuple[str, str, dict[str, Any]]] = [
    ("POST", "/inquiries", {"json": _INQUIRY}),
    ("POST", "/api/chats/any/messages", {"json": {"text": "2bhk in Powai"}}),
    ("POST", "/ask", {"json": {"question": "What is the median?"}}),
    ("POST", "/api/agent/turn", {"json": {"message": "I use a wheelchair"}}),
    ("POST", "/api/tools/agent_turn", {"json": {}}),
    ("POST", "/api/tools/smoke_simulation", {"json": {}}),
    ("POST", "/mcp", _mcp("search_listings")),
    ("POST", "/mcp", _mcp("extract_offers")),
    ("POST", "/monitor", {"json": {}}),
    ("POST", "/api/buildings/any/checks/furniture_fit", {"json": {}}),
    ("POST", "/api/buildings/upload", _FILE),
    ("POST", "/api/chats/any/voice", _FILE),
    ("POST", "/api/imports", _FILE),
    ("GET", "/api/turns/any/events", {}),
]


@dataclass
class _Seen:
    accepted: Tally = field(default_factory=Tally)
    open_doors: list[str] = field(default_factory=list)
    read_status: int = 0
    refusal_seconds: list[float] = field(default_factory=list)


def run(scale: Scale, stage: Stage) -> None:
    limits = [
        int(stage.server.environment.get(f"MANSARD_{name.upper()}", Settings.model_fields[name].default))
        for name in ("max_turns", "max_heavy_jobs", "max_streams")
    ]
    during = "Past {} turns, {} heavy jobs and {} streams".format(*limits)
    overload = _Overload(stage.server, stage.model, rush=scale.pick(full=15 * _RUSH_PER_SECOND, short=10))
    # Refusals are timed in this process, whose own collections would count against the server.
    gc.disable()
    try:
        with stage.watching_health(during):
            asyncio.run(overload.run(*limits))
    finally:
        gc.enable()
    seen, report = overload.seen, stage.report
    doors = "; ".join(seen.open_doors) or f"{len(_DOORS)} doors"
    report.check(f"{during}: every door answers 503 with Retry-After", not seen.open_doors, doors)
    report.check(f"{during}: reads are still answered", seen.read_status == httpx.codes.OK, str(seen.read_status))
    report.check(f"{during}: all that was accepted ends well", not seen.accepted.errors, str(seen.accepted))
    report.target(
        f"{during}: a refusal, while {_RUSH_PER_SECOND} more inquiries a second arrive",
        spread_ms(seen.refusal_seconds),
        target=f"p99 under {_QUICK_SECONDS * 1000:.0f} ms",
        met=percentile(seen.refusal_seconds, 0.99) < _QUICK_SECONDS,
    )


def _is_refusal(response: httpx.Response) -> bool:
    return response.status_code in (429, 503) and response.headers.get("Retry-After", "").isdecimal()


class _Overload:
    def __init__(self, server: Server, model: StandIn, rush: int) -> None:
        self.seen = _Seen()
        self._server = server
        self._model = model
        self._rush = rush
        self._asked_before = model.requests
        with server.client() as client:
            uploaded = client.post("/api/market/uploads", files={"file": ("page.html", _PAGE_WITHOUT_OFFERS)})
        self._page = uploaded.raise_for_status().json()["url"]

    async def run(self, turns: int, heavy_jobs: int, streams: int) -> None:
        async with AsyncExitStack() as connections, asyncio.TaskGroup() as running:
            for number in range(streams):
                connections.push_async_callback(asyncio.sleep, _SECONDS_BETWEEN_LEAVERS)
                widget = await connections.enter_async_context(person(self._server))
                live = widget.stream("GET", f"/api/conversations/{number}/replies/live")
                (await connections.enter_async_context(live)).raise_for_status()
            self._model.hangs = True
            try:
                for work in [self._read_page] * heavy_jobs + [self._inquire] * turns:
                    running.create_task(self._accepted(work))
                await asyncio.to_thread(wait_until, lambda: self._has_arrived(turns + heavy_jobs), "a full server")
                await self._knock()
            finally:
                self._model.hangs = False
            began = perf_counter()
            for number in range(self._rush):
                due = began + number / _RUSH_PER_SECOND
                await asyncio.sleep(due - perf_counter())
                running.create_task(self._try_inquiry(due))
        # Every place has come back.
        await self._accepted(self._inquire)
        await self._accepted(self._read_page)

    def _has_arrived(self, requests: int) -> bool:
        return self._model.requests - self._asked_before + self.seen.accepted.errors.total() >= requests

    async def _knock(self) -> None:
        async with person(self._server) as client:
            self.seen.read_status = (await client.get("/api/listings")).status_code
            for method, path, request in _DOORS:
                # A door that lets the request in may wait for the model, and then the timeout ends the proof.
                async with client.stream(method, path, timeout=_KNOCK_SECONDS, **request) as response:
                    if not _is_refusal(response):
                        self.seen.open_doors.append(f"{path} gave {response.status_code}")

    async def _accepted(self, work: Callable[[httpx.AsyncClient], Awaitable[None]]) -> None:
        async with person(self._server) as client:
            with self.seen.accepted.noting_errors(work.__name__):
                await work(client)

    async def _inquire(self, client: httpx.AsyncClient) -> None:
        answered_by_model((await client.post("/inquiries", json=_INQUIRY)).raise_for_status())
        self.seen.accepted.done["inquiries"] += 1

    async def _read_page(self, client: httpx.AsyncClient) -> None:
        (await client.post("/monitor", json={"url": self._page})).raise_for_status()
        self.seen.accepted.done["pages"] += 1

    async def _try_inquiry(self, due: float) -> None:
        async with person(self._server) as client:
            with self.seen.accepted.noting_errors("in the rush"):
                response = await client.post("/inquiries", json=_INQUIRY)
                if _is_refusal(response):
                    self.seen.refusal_seconds.append(perf_counter() - due)
                else:
                    answered_by_model(response.raise_for_status())
                    self.seen.accepted.done["inquiries in the rush"] += 1
