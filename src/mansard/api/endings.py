"""Every response ends in a way that its client can read, whatever fails beneath it and however the server stops."""

import asyncio
import json
import logging

from fastapi import Depends
from sse_starlette import ServerSentEvent
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mansard.api.problems import explain
from mansard.api.shutdown import Shutdown
from mansard.errors import MansardError, OutageError, as_event
from mansard.storage.outages import outage_behind

log = logging.getLogger(__name__)

_STOPPING = "The server is stopping. Try again shortly"


def declare_endless(request: Request) -> None:
    request.state.is_endless = True


async def _endless(request: Request) -> None:
    declare_endless(request)


ENDLESS = Depends(_endless)
"""Declares that a route's stream has no end worth waiting for: a shutdown closes it at once, and without an error."""


class Endings:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        request = Request(scope)
        shutdown: Shutdown = request.app.state.agency.service(Shutdown)
        response = _Response(request, shutdown, send)
        if shutdown.has_begun:
            await response.end(OutageError(_STOPPING))
            return
        try:
            async with shutdown.limiting(response.limit):
                await self._app(scope, receive, response.send)
        except Exception as error:
            if response.limit.expired():
                await response.end(None if response.is_endless else OutageError(_STOPPING))
            elif not await response.end(known := outage_behind(error) or error):
                raise
            elif not isinstance(known, MansardError | HTTPException):
                log.exception("A stream failed")


class _Response:
    def __init__(self, request: Request, shutdown: Shutdown, send: Send) -> None:
        self.limit = asyncio.timeout(None)
        self.is_endless = False
        self._request = request
        self._shutdown = shutdown
        self._send = send
        self._has_started = self._is_open_stream = False

    async def send(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            self._has_started = True
            media_type = Headers(raw=list(message.get("headers", ()))).get("Content-Type", "")
            self._is_open_stream = media_type.startswith("text/event-stream")
            if self._is_open_stream and getattr(self._request.state, "is_endless", False):
                self.is_endless = True
                self._shutdown.spare_no_time(self.limit)
        elif not message.get("more_body"):
            self._is_open_stream = False
        await self._send(message)

    async def end(self, error: Exception | None) -> bool:
        """False for a failure that is left to the server's own handler."""
        if self._is_open_stream:
            last = ServerSentEvent(json.dumps(as_event(error)), event="error").encode() if error else b""
            await self._send({"type": "http.response.body", "body": last})
            return True
        if self._has_started or not isinstance(error, MansardError | HTTPException):
            return False
        answer = await explain(self._request, error)
        await answer(self._request.scope, self._request.receive, self._send)
        return True
