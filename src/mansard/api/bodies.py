"""A request's body, read before its route runs and given to it afterwards."""

import asyncio
import hashlib
import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import SpooledTemporaryFile

from starlette.datastructures import UploadFile
from starlette.requests import Request
from starlette.types import Message

# More than this waits on disk, as an upload does when its route reads it.
_CHUNK_BYTES = 1024 * 1024
_BOUNDARY = re.compile(r'boundary="?([^";]+)')


class HeldBody:
    def __init__(self, request: Request, spool: UploadFile) -> None:
        self._request = request
        self._spool = spool
        self._is_given = False

    def digest(self) -> str:
        """Without what a client may write differently each time: a form's boundary, and the order of JSON's names."""
        if (parsed := getattr(self._request.state, "json", None)) is not None:
            return hashlib.sha256(json.dumps(parsed, sort_keys=True).encode()).hexdigest()
        found = _BOUNDARY.search(self._request.headers.get("Content-Type", ""))
        boundary = found[1].encode("latin-1") if found else b""
        digest, unsure = hashlib.sha256(), b""
        while chunk := self._spool.file.read(_CHUNK_BYTES):
            content = (unsure + chunk).replace(boundary, b"")
            # A boundary may begin in one chunk and end in the next.
            sure = max(0, len(content) - len(boundary))
            digest.update(content[:sure])
            unsure = content[sure:]
        digest.update(unsure)
        self._spool.file.seek(0)
        return digest.hexdigest()

    async def receive(self) -> Message:
        """It never tells of a client that hangs up, so a stream runs to the end that a retry will ask for."""
        if self._is_given:
            await asyncio.Future()
        chunk = await self._spool.read(_CHUNK_BYTES)
        self._is_given = len(chunk) < _CHUNK_BYTES
        return {"type": "http.request", "body": chunk, "more_body": not self._is_given}


@asynccontextmanager
async def holding_body(request: Request) -> AsyncIterator[HeldBody]:
    with SpooledTemporaryFile(_CHUNK_BYTES) as file:
        spool = UploadFile(file)  # type: ignore[arg-type]  # Starlette gives it the same kind of file.
        async for chunk in request.stream():
            await spool.write(chunk)
        await spool.seek(0)
        yield HeldBody(request, spool)
