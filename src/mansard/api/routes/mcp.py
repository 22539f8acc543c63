"""MCP over Streamable HTTP."""

import re
from collections.abc import AsyncIterator
from contextlib import aclosing, asynccontextmanager, nullcontext, suppress
from typing import TYPE_CHECKING, Any, cast

from fastapi import APIRouter, FastAPI, Request
from starlette.datastructures import MutableHeaders
from starlette.types import Message, Receive, Scope, Send

from mansard.agents import registry
from mansard.api.admission import move_to_stream
from mansard.api.auth import identify, secret_of
from mansard.api.endings import declare_endless
from mansard.domain.agency import Agency
from mansard.errors import BadInputError, NotFoundError
from mansard.mcp.sessions import Sessions
from mansard.runtime.tools import CONVERSATION_ID, ToolContext, default_conversation
from mansard.storage.schema import new_id

if TYPE_CHECKING:
    from mcp.server.context import ServerRequestContext
    from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

# Protocol 2026-07-28 has no sessions, so a cookie tells apart the clients that keep one.
_COOKIE = "mansard_conversation"


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    async with aclosing(Sessions(lambda: _manager(app.state.agency))) as app.state.mcp:
        yield


def _manager(agency: Agency) -> "StreamableHTTPSessionManager":
    from mcp.server.streamable_http_manager import StreamableHTTPSessionManager

    from mansard.mcp.server import build_server

    server = build_server(agency, registry(), _identify, write=True, secret_of=_secret)
    return StreamableHTTPSessionManager(server, stateless=agency.settings.mcp_stateless)


def _as_user(key_id: str) -> object:
    from mcp.server.auth.middleware.bearer_auth import AuthenticatedUser
    from mcp.server.auth.provider import AccessToken

    return AuthenticatedUser(AccessToken(token="", client_id=key_id, scopes=[]))


def _identify(request: "ServerRequestContext[Any]") -> ToolContext:
    return cast(ToolContext, cast(Request, request.request).state.tool_context)


def _secret(request: "ServerRequestContext[Any]") -> str:
    return secret_of(cast(Request, request.request))


def _refuse_call_if_busy(request: Request) -> None:
    """As an HTTP status, which a tool's error cannot be. Other messages pass: they may end a call that is running."""
    match getattr(request.state, "json", None):
        case {"method": "tools/call", "params": {"name": str(name)}}:
            with suppress(NotFoundError):
                registry()[name].places(request.app.state.agency).refuse_if_full()


class _Endpoint:
    """A plain ASGI route, which FastAPI's dependencies do not cover, so it checks the key itself."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        caller = await identify(request)
        _refuse_call_if_busy(request)
        headers = request.headers
        named = headers.get("X-Session-Id") or headers.get("Mcp-Session-Id") or request.cookies.get(_COOKIE)
        if named and not re.fullmatch(CONVERSATION_ID, named):
            raise BadInputError("A session id is up to 128 ASCII characters, without spaces")
        initializing = "MCP-Protocol-Version" not in headers and "Mcp-Session-Id" not in headers
        discovering = headers.get("Mcp-Method") == "server/discover"
        conversation = named or (new_id("conversation") if discovering else default_conversation(caller))
        request.state.tool_context = ToolContext(request.app.state.agency, caller, conversation)
        manager = await request.app.state.mcp.manager()
        # The session manager then lets only this key continue the session.
        scope["user"] = _as_user(caller.key_id)

        async def naming_the_conversation(message: Message) -> None:
            if message["type"] == "http.response.start":
                response = MutableHeaders(scope=message)
                if initializing:
                    # A stateful manager has set its own.
                    response.setdefault("Mcp-Session-Id", new_id("conversation"))
                elif conversation and not named:
                    response.append("Set-Cookie", f"{_COOKIE}={conversation}; HttpOnly; SameSite=Strict")
            await send(message)

        is_listening = request.method == "GET"
        if is_listening:
            declare_endless(request)
        with move_to_stream(request, caller) if is_listening else nullcontext():
            await manager.handle_request(scope, receive, naming_the_conversation)


router = APIRouter(lifespan=_lifespan)
router.add_route(
    "/mcp",
    _Endpoint(),  # type: ignore[arg-type]  # Starlette also takes an ASGI application here.
    methods=["GET", "POST", "DELETE"],
    include_in_schema=False,
)
