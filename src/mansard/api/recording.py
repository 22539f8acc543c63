"""A response as it was sent, to be sent again."""

import json
from http import HTTPStatus

from starlette.datastructures import Headers
from starlette.types import Message, Send

from mansard.domain.idempotency.store import MAX_KEPT_BYTES

REPLAYED = "Idempotent-Replayed"
_ERROR_EVENT = b"event: error\r\n"


class Recording:
    def __init__(self) -> None:
        self.is_complete = False
        self._status = 0
        self._headers = Headers()
        self._body: bytearray | None = bytearray()
        self._has_error_event = False

    def add(self, message: Message) -> None:
        if message["type"] == "http.response.start":
            # A copy, since the layers further out add their own headers to the list.
            self._status, self._headers = message["status"], Headers(raw=list(message.get("headers", ())))
            return
        chunk = message.get("body", b"")
        self.is_complete = not message.get("more_body")
        # An event is sent whole, and its JSON holds no line break.
        self._has_error_event |= _ERROR_EVENT in chunk
        if self._body is not None and len(self._body) + len(chunk) <= MAX_KEPT_BYTES:
            self._body += chunk
        else:
            self._body = None

    @property
    def is_worth_retrying(self) -> bool:
        has_failed = self._status >= HTTPStatus.INTERNAL_SERVER_ERROR or self._has_error_event
        return has_failed or "Retry-After" in self._headers

    def as_bytes(self) -> bytes | None:
        """None if it is too large."""
        head = json.dumps([self._status, self._headers.items()]).encode()
        return None if self._body is None else head + b"\n" + self._body


async def replay(recorded: bytes, send: Send) -> None:
    head, _, body = recorded.partition(b"\n")
    status, headers = json.loads(head)
    raw = [(name.lower().encode("latin-1"), value.encode("latin-1")) for name, value in [*headers, (REPLAYED, "true")]]
    await send({"type": "http.response.start", "status": status, "headers": raw})
    await send({"type": "http.response.body", "body": body})
