"""A client that behaves as docs/reliability.md asks: one key for each write, and the same key for each retry."""

from dataclasses import dataclass
from typing import Any
from uuid import uuid4

import httpx

from proof.rig.events import events_in
from proof.rig.server import Server
from proof.rig.waiting import wait_until

_PATIENCE_SECONDS = 240


@dataclass(frozen=True)
class Answer:
    """A JSON response, or how a stream ended. An `error` event stands in for the status."""

    status: int
    data: Any
    retry_after: int | None = None

    @classmethod
    def of(cls, response: httpx.Response) -> "Answer":
        if not response.headers.get("Content-Type", "").startswith("text/event-stream"):
            retry_after = response.headers.get("Retry-After")
            return cls(response.status_code, response.json(), int(retry_after) if retry_after else None)
        events = events_in(response.text)
        first, last = events[0], events[-1]
        if last.kind == "error":
            return cls(last.data.get("status", 500), last.data, last.data.get("retry_after"))
        return cls(response.status_code, (first.data if first.kind == "workspace" else {}) | last.data)

    def refuses(self, status: int, cause: str) -> bool:
        """With this status, a time to retry after, and the cause in words."""
        return self.status == status and bool(self.retry_after) and cause in self.data["detail"]

    def __str__(self) -> str:
        return f"{self.status} {self.data.get('detail', '') if isinstance(self.data, dict) else ''}".strip()


class Client:
    """It follows a server from one launch to the next."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.http = server.client(limits=httpx.Limits(max_keepalive_connections=0))
        self.acknowledged = 0
        self.cut_off = 0

    def get(self, path: str, **params: Any) -> Any:
        return self.http.get(self.server.url + path, params=params).raise_for_status().json()

    def try_to(self, path: str, body: Any = None, key: str | None = None) -> Answer:
        headers = {"Idempotency-Key": key} if key else {}
        return Answer.of(self.http.post(self.server.url + path, json=body, headers=headers))

    def write(self, path: str, body: Any = None, key: str | None = None) -> Any:
        """Retries a lost connection, and any answer that names a time to retry after, only sooner than that."""
        key = key or str(uuid4())

        def attempt() -> Answer | None:
            try:
                answer = self.try_to(path, body, key)
            except httpx.ConnectError:
                return None
            except httpx.TransportError:
                self.cut_off += 1
                return None
            return None if answer.retry_after else answer

        answer = wait_until(attempt, f"an answer from {path}", _PATIENCE_SECONDS)
        if not httpx.codes.is_success(answer.status):
            raise RuntimeError(f"{path} answered {answer}")
        self.acknowledged += 1
        return answer.data
