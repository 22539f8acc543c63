"""Sends runs to one receiver from a thread of its own, so that a dead or hanging one holds up nobody."""

import logging
from collections import deque
from collections.abc import Mapping
from ssl import SSLContext
from threading import Condition, Thread
from time import monotonic
from typing import Protocol

import httpx

from mansard import __version__
from mansard.runtime.tracing.spans import Trace

log = logging.getLogger(__name__)

QUEUE_BYTES = 16 * 1024 * 1024
BATCH_BYTES = 512 * 1024
# After a send, runs gather for this long, which makes batches of a busy server's.
GATHERING_SECONDS = 0.5
RETRY_SECONDS: tuple[float, ...] = (1, 4, 15)
_REQUEST_SECONDS = 10
_SECONDS_BETWEEN_WARNINGS = 300
_WORTH_RETRYING = (408, 429, 500, 502, 503, 504)


class UndeliveredError(Exception):
    def __init__(self, reason: str, *, may_pass: bool) -> None:
        super().__init__(reason)
        self.may_pass = may_pass


class Receiver(Protocol):
    name: str
    gets_content: bool
    takes_batches: bool

    def takes(self, trace: Trace) -> bool: ...

    def send(self, traces: list[Trace]) -> None: ...


class Endpoint:
    def __init__(self, url: str, headers: Mapping[str, str], verify: SSLContext | bool = True) -> None:
        self._url = url
        self._client = httpx.Client(
            headers={"User-Agent": f"Mansard/{__version__}"},
            verify=verify,
            timeout=_REQUEST_SECONDS,
            limits=httpx.Limits(max_keepalive_connections=0),
        )
        self._client.headers.update(headers)

    def post(self, body: bytes) -> None:
        """Neither the answer's body nor an error's own words are read: they may be endless, or quote a key."""
        try:
            with self._client.stream("POST", self._url, content=body) as response:
                status = response.status_code
        except httpx.HTTPError as error:
            raise UndeliveredError(f"it could not be reached ({type(error).__name__})", may_pass=True) from None
        if not httpx.codes.is_success(status):
            raise UndeliveredError(f"it answered HTTP {status}", may_pass=status in _WORTH_RETRYING)


class Delivery:
    def __init__(self, receiver: Receiver) -> None:
        self.receiver = receiver
        self.waiting_bytes = 0
        self.lost = 0
        self._waiting: deque[tuple[Trace, int]] = deque()
        self._unsettled = 0
        self._is_closing = False
        self._warned_at: float | None = None
        self._changed = Condition()
        self._thread = Thread(target=self._work, name=f"traces to {receiver.name}", daemon=True)
        self._thread.start()

    def put(self, trace: Trace, size: int) -> None:
        with self._changed:
            has_room = self.waiting_bytes + size <= QUEUE_BYTES
            if has_room:
                self._waiting.append((trace, size))
                self.waiting_bytes += size
                self._unsettled += 1
                self._changed.notify()
            else:
                self.lost += 1
        if not has_room:
            self._warn("it does not keep up")

    def finish(self) -> None:
        """What waits is tried once more, without a pause."""
        with self._changed:
            self._is_closing = True
            self._changed.notify()

    def wait(self, seconds: float) -> None:
        self._thread.join(max(seconds, 0))
        if self._unsettled:
            log.warning("%s did not answer in time. Traces left unsent: %d", self.receiver.name, self._unsettled)

    def _work(self) -> None:
        while batch := self._next_batch():
            is_sent = self._send(batch)
            with self._changed:
                self._unsettled -= len(batch)
                self.lost += 0 if is_sent else len(batch)
                if not self._waiting:
                    self._pause(GATHERING_SECONDS)

    def _next_batch(self) -> list[Trace]:
        """Empty at the end."""
        batch: list[Trace] = []
        room = BATCH_BYTES if self.receiver.takes_batches else 1
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._is_closing)
            while self._waiting and room > 0:
                trace, size = self._waiting.popleft()
                batch.append(trace)
                self.waiting_bytes -= size
                room -= size
        return batch

    def _send(self, batch: list[Trace]) -> bool:
        for pause in (*RETRY_SECONDS, None):
            try:
                self.receiver.send(batch)
            except UndeliveredError as error:
                self._warn(str(error))
                if pause is None or self._is_closing or not error.may_pass:
                    return False
                self._pause(pause)
            except Exception as error:
                self._warn(f"they could not be sent ({type(error).__name__})")
                return False
            else:
                break
        return True

    def _pause(self, seconds: float) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._is_closing, seconds)

    def _warn(self, reason: str) -> None:
        with self._changed:
            if self._warned_at is not None and monotonic() - self._warned_at < _SECONDS_BETWEEN_WARNINGS:
                return
            self._warned_at = monotonic()
        lost = f". Lost so far: {self.lost}" if self.lost else ""
        log.warning("%s is not getting traces: %s%s", self.receiver.name, reason, lost)
