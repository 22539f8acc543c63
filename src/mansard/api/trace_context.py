"""Tells the run that a request begins which trace and which user the request names."""

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from mansard.runtime.tracing import called_from


class TraceContext:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(scope=scope) if scope["type"] == "http" else Headers()
        with called_from(headers.get("traceparent"), headers.get("X-User-Id")):
            await self._app(scope, receive, send)
