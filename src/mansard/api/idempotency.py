"""`Idempotency-Key` on any write: the request runs once, and a repeat gets its first answer."""

import asyncio
import json
import re
from contextlib import suppress
from typing import Any

from fastapi import Depends
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from tenacity import AsyncRetrying, retry_if_exception_type, stop_after_delay, wait_exponential

from mansard.api.auth import COOKIE, SAFE_METHODS, authenticate, key_in_headers
from mansard.api.bodies import HeldBody, holding_body
from mansard.api.recording import Recording, replay
from mansard.domain.access import UNGUESSABLE_LENGTH, Role
from mansard.domain.agency import Agency
from mansard.domain.idempotency.seal import Seal
from mansard.domain.idempotency.store import Claim, KeyedRequests
from mansard.domain.idempotency.tables import keyed_requests
from mansard.domain.leases import Leases
from mansard.errors import BadInputError, InProgressError, OutageError
from mansard.storage.attempts import current_attempt

HEADER = "Idempotency-Key"
MAX_KEY_LENGTH = 255
_KEY = re.compile(rf"[!-~]{{1,{MAX_KEY_LENGTH}}}")
_LONGEST_PAUSE_SECONDS = 0.25


def allow_resuming() -> None:
    if attempt := current_attempt.get():
        attempt.is_resumable = True


async def _resumable() -> None:
    allow_resuming()


RESUMABLE = Depends(_resumable)
"""Declares that a route may run again after a crash: each of its writes is an `Effect`, or harmless to repeat."""


class Idempotency:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _is_keyed(request := Request(scope, receive)):
            await self._app(scope, receive, send)
            return
        seal = _seal_of(request)
        with suppress(ClientDisconnect):
            async with holding_body(request) as body:
                await self._once(request, seal, body, send)

    async def _once(self, request: Request, seal: Seal, body: HeldBody, send: Send) -> None:
        agency: Agency = request.app.state.agency
        claim = await _claim(agency, seal, await asyncio.to_thread(_fingerprint, request, body))
        if isinstance(claim, bytes):
            await replay(claim, send)
            return
        with agency.service(Leases).keeping(keyed_requests.c.lease, claim.lease):
            await self._run(agency.service(KeyedRequests), claim, request.scope, body, send)

    async def _run(self, store: KeyedRequests, claim: Claim, scope: Scope, body: HeldBody, send: Send) -> None:
        recording = Recording()

        async def keeping_the_answer(message: Message) -> None:
            recording.add(message)
            if recording.is_complete:
                # The effect has committed, so its answer goes out even if it cannot be kept.
                with suppress(OutageError):
                    await asyncio.to_thread(_conclude, store, claim, recording)
            await send(message)

        token = current_attempt.set(claim)
        try:
            await self._app(scope, body.receive, keeping_the_answer)
        finally:
            current_attempt.reset(token)
            if not claim.is_over:
                with suppress(OutageError):
                    await asyncio.to_thread(store.release, claim)


def _is_keyed(request: Request) -> bool:
    headers, path = request.headers, request.scope["path"]
    only_resumes = path == "/api/agent/turn" and "Last-Event-ID" in headers
    # An MCP client sends the same headers with every message.
    return HEADER in headers and request.method not in SAFE_METHODS and path != "/mcp" and not only_resumes


def _seal_of(request: Request) -> Seal:
    caller, headers = authenticate(request), request.headers
    # The IETF's draft puts the key in quotes.
    key = headers[HEADER].strip('"')
    if not _KEY.fullmatch(key):
        raise BadInputError(f"{HEADER} must be 1 to {MAX_KEY_LENGTH} ASCII characters, without spaces")
    if len(key) < UNGUESSABLE_LENGTH and not caller.may(Role.BROKER):
        raise BadInputError(f"{HEADER} must be unguessable: use a UUID, or {UNGUESSABLE_LENGTH} random characters")
    return Seal(caller.key_id, key_in_headers(request) or request.cookies[COOKIE], key)


def _fingerprint(request: Request, body: HeldBody) -> str:
    target = (request.method, request.scope["path"], request.url.query, request.headers.get("X-Session-Id"))
    return json.dumps([*target, body.digest()])


async def _claim(agency: Agency, seal: Seal, fingerprint: str) -> Claim | bytes:
    """It waits for an attempt that is running, long enough for the lease of one that has died to end."""
    patiently = AsyncRetrying(
        retry=retry_if_exception_type(InProgressError),
        wait=wait_exponential(multiplier=0.02, max=_LONGEST_PAUSE_SECONDS),
        stop=stop_after_delay(agency.settings.lease),
        reraise=True,
    )
    return await patiently(asyncio.to_thread, agency.service(KeyedRequests).claim, seal, fingerprint)


def _conclude(store: KeyedRequests, claim: Claim, recording: Recording) -> None:
    if recording.is_worth_retrying:
        store.release(claim)
    else:
        store.answer(claim, recording.as_bytes())


def describe_header(schema: dict[str, Any]) -> None:
    """Adds the header to each write of an OpenAPI schema."""
    parameter = {
        "name": HEADER,
        "in": "header",
        "required": False,
        "description": "A new UUID for each request. For a day, a retry with the same one gets the first answer",
        "schema": {"type": "string", "pattern": f"^{_KEY.pattern}$"},
    }
    for operations in schema["paths"].values():
        for method, operation in operations.items():
            if method.upper() not in SAFE_METHODS and parameter not in operation.setdefault("parameters", []):
                operation["parameters"].append(parameter)
