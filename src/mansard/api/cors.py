"""Lets a page on one of a key's origins read the API's answers. Cookies are never allowed across origins."""

from http import HTTPStatus

from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mansard.api.threads import at_the_door
from mansard.domain.embeds.policies import KeyPolicies

_PREFLIGHT = {
    "Access-Control-Allow-Methods": "GET, POST, DELETE",
    "Access-Control-Allow-Headers": (
        "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, X-API-Key, traceparent, tracestate"
    ),
    "Access-Control-Max-Age": "600",
}
_EXPOSED = {"Access-Control-Expose-Headers": "Idempotent-Replayed, Retry-After, X-Turn-Id"}


class CrossOrigin:
    """Starlette's own middleware has one list for the whole application; here each key has its own."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not (origin := (request := Request(scope)).headers.get("Origin")):
            await self._app(scope, receive, send)
            return
        state = request.state

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Turned away before any key was looked up. That tells nothing, and the page must learn when to retry.
                is_turned_away = message["status"] == HTTPStatus.SERVICE_UNAVAILABLE and not hasattr(state, "caller")
                if is_turned_away or getattr(state, "allowed_origin", None) == origin:
                    allowing = {"Access-Control-Allow-Origin": origin, "Vary": "Origin"}
                    MutableHeaders(scope=message).update(allowing | _EXPOSED)
            await send(message)

        await self._app(scope, receive, with_headers)


class Preflight:
    """It carries no key. The request that follows is held to its own key's origins."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _is_preflight(request := Request(scope)):
            await self._app(scope, receive, send)
        elif await at_the_door(_is_known, request):
            request.state.allowed_origin = request.headers["Origin"]
            await Response(status_code=204, headers=_PREFLIGHT)(scope, receive, send)
        else:
            await Response(status_code=403)(scope, receive, send)


def _is_preflight(request: Request) -> bool:
    headers = request.headers
    return request.method == "OPTIONS" and "Origin" in headers and "Access-Control-Request-Method" in headers


def _is_known(request: Request) -> bool:
    policies: KeyPolicies = request.app.state.agency.service(KeyPolicies)
    return policies.any_allows(request.headers["Origin"])
