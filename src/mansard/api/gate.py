"""What every request passes before a route sees it: for any write a key, limits of rate and size, and storable text."""

import asyncio
import json
import math
from typing import NoReturn
from urllib.parse import unquote_to_bytes

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from mansard.api.auth import SAFE_METHODS, count_request, refuse_strangers
from mansard.api.problems import explain
from mansard.api.threads import at_the_door
from mansard.domain.access import Role
from mansard.domain.buildings.readers import MAX_BYTES as MAX_PLAN_BYTES
from mansard.domain.imports.sheets import MAX_FILE_BYTES
from mansard.errors import BadInputError, MansardError

MEGABYTE = 1024 * 1024
MAX_JSON_BYTES = 2 * MEGABYTE
MAX_UPLOAD_BYTES = 64 * MEGABYTE
# With room for the form around the file.
_LARGER_UPLOADS = {
    "/api/buildings/upload": MAX_PLAN_BYTES + MEGABYTE // 2,
    "/api/imports": MAX_FILE_BYTES + MEGABYTE // 2,
}
MAX_NESTING = 32
MAX_HEAD_BYTES = 32 * 1024
# A request has a place while its body comes, so one that trickles must not keep it.
BODY_SECONDS = 30
_SLOWEST_BYTES_PER_SECOND = 8000


class Gate:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            request = Request(scope)
            try:
                receive = await _admit(request, receive)
            except (HTTPException, MansardError) as refusal:
                await (await explain(request, refusal))(scope, receive, send)
                return
            except ClientDisconnect:
                return
        await self._app(scope, receive, send)


async def _admit(request: Request, receive: Receive) -> Receive:
    """The channel from which the route reads the body."""
    _check_head(request.scope)
    if request.method in SAFE_METHODS:
        return receive
    # FastAPI reads a body before it runs a route's dependencies; a stranger's is not read at all.
    refuse_strangers(request)
    await at_the_door(count_request, request)
    media_type = request.headers.get("Content-Type", "json").partition(";")[0].strip().lower()
    is_json = media_type.endswith("json")
    # A visitor's key is public, and no route takes a file from one.
    is_upload = media_type == "multipart/form-data" and request.state.caller.may(Role.GUEST)
    limit = _LARGER_UPLOADS.get(request.scope["path"], MAX_UPLOAD_BYTES) if is_upload else MAX_JSON_BYTES
    declared = request.headers.get("Content-Length", "")
    if declared.isdecimal() and int(declared) > limit:
        _too_large(limit)
    receive = _limited(receive, limit)
    if not is_json:
        return receive
    body = await Request(request.scope, receive).body()
    if body and "Content-Type" in request.headers:
        request.state.json = _checked_json(body)
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _check_head(scope: Scope) -> None:
    headers = sum(len(name) + len(value) for name, value in scope["headers"])
    if len(scope["path"]) + len(scope["query_string"]) + headers > MAX_HEAD_BYTES:
        raise HTTPException(431, f"The address and headers are larger than {MAX_HEAD_BYTES // 1024} KB")
    if "\0" in scope["path"] or b"\0" in unquote_to_bytes(scope["query_string"]):
        raise BadInputError("The address contains a NUL character")


def _limited(receive: Receive, limit: int) -> Receive:
    received, is_whole = 0, False
    began = asyncio.get_running_loop().time()

    async def counted() -> Message:
        nonlocal received, is_whole
        if is_whole:
            return await receive()
        try:
            async with asyncio.timeout_at(began + BODY_SECONDS + received / _SLOWEST_BYTES_PER_SECOND):
                message = await receive()
        except TimeoutError:
            raise HTTPException(408, "The request came too slowly. Check the connection and send it again") from None
        is_whole = not message.get("more_body")
        received += len(message.get("body", b""))
        if received > limit:
            _too_large(limit)
        return message

    return counted


def _too_large(limit: int) -> NoReturn:
    # FastAPI turns any other exception from reading a body into a bare 400.
    raise HTTPException(413, f"The request is larger than {limit // MEGABYTE} MB")


def _checked_json(body: bytes) -> object:
    try:
        value = json.loads(body, parse_constant=_refuse_constant)
        _check_value(value, depth=0)
        return value
    except json.JSONDecodeError as error:
        raise BadInputError(f"The body is not valid JSON: {error}") from error
    except UnicodeEncodeError as error:
        raise BadInputError("The body contains half of a surrogate pair, which is not text") from error
    except UnicodeDecodeError as error:
        raise BadInputError("The body is not valid JSON: it must be encoded as UTF-8") from error
    except ValueError as error:
        raise BadInputError("The body contains a number with too many digits") from error
    except RecursionError as error:
        raise BadInputError(f"The body is nested more than {MAX_NESTING} levels deep") from error


def _refuse_constant(name: str) -> NoReturn:
    raise BadInputError(f"The body is not valid JSON: {name} is not a number")


def _check_value(value: object, depth: int) -> None:
    if depth > MAX_NESTING:
        raise RecursionError
    if isinstance(value, str):
        if b"\0" in value.encode():
            raise BadInputError("The body contains a NUL character")
    elif isinstance(value, float) and math.isinf(value):
        raise BadInputError("The body contains a number with too many digits")
    elif isinstance(value, dict | list):
        for part in [*value, *value.values()] if isinstance(value, dict) else value:
            _check_value(part, depth + 1)
