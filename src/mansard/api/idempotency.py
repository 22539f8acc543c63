"""`Idempotency-Key` on any write: the request runs once, and a repeat gets its first answer."""

import asyncio
import json
from contextlib import suppress
from typing import Any

from fastapi import Depends
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mansard.api.auth import SAFE_METHODS, authenticate, secret_of
from mansard.api.bodies import HeldBody, holding_body
from mansard.api.recording import Recording, replay
from mansard.domain.agency import Agency
from mansard.domain.idempotency.attempting import HEADER, KEY, attempting, claim_or_answer, seal_for
from mansard.domain.idempotency.seal import Seal
from mansard.domain.idempotency.store import Claim, KeyedRequests
from mansard.errors import OutageError
from mansard.storage.attempts import current_attempt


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
        seal = seal_for(authenticate(request), secret_of(request), request.headers[HEADER])
        with suppress(ClientDisconnect):
            async with holding_body(request) as body:
                await self._once(request, seal, body, send)

    async def _once(self, request: Request, seal: Seal, body: HeldBody, send: Send) -> None:
        agency: Agency = request.app.state.agency
        claim = await claim_or_answer(agency, seal, await asyncio.to_thread(_fingerprint, request, body))
        if isinstance(claim, bytes):
            await replay(claim, send)
            return
        async with attempting(agency, claim):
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

        await self._app(scope, body.receive, keeping_the_answer)


def _is_keyed(request: Request) -> bool:
    headers, path = request.headers, request.scope["path"]
    only_resumes = path == "/api/agent/turn" and "Last-Event-ID" in headers
    # MCP keeps a tool's result and not the response, which names the message that it answers.
    return HEADER in headers and request.method not in SAFE_METHODS and path != "/mcp" and not only_resumes


def _fingerprint(request: Request, body: HeldBody) -> str:
    target = (request.method, request.scope["path"], request.url.query, request.headers.get("X-Session-Id"))
    return json.dumps([*target, body.digest()])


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
        "schema": {"type": "string", "pattern": f"^{KEY.pattern}$"},
    }
    for operations in schema["paths"].values():
        for method, operation in operations.items():
            if method.upper() not in SAFE_METHODS and parameter not in operation.setdefault("parameters", []):
                operation["parameters"].append(parameter)
