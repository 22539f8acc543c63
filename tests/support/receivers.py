"""Receivers of traces on loopback. Each decodes what it is sent, and answers 400 to what is malformed."""

import gzip
import json
from base64 import b64encode
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Condition, Event, Thread
from typing import Any, Literal
from uuid import UUID

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from pydantic import BaseModel, ConfigDict

PUBLIC_KEY, SECRET_KEY, EVALIQA_KEY, COLLECTOR_KEY = "pk-lf-public-1", "lf-secret-7731", "evq-5521-key", "otlp key/9914"
HANG = "hang"
_PATIENCE = 120


@dataclass
class Received:
    name: str
    trace_id: str
    id: str
    parent_id: str
    attributes: dict
    resource: dict
    wire: Any


def _attributes(pairs):
    return {pair.key: getattr(pair.value, pair.value.WhichOneof("value")) for pair in pairs}


class Collector:
    path = "/v1/traces"

    def settings(self, url):
        return {"otel_endpoint": url, "otel_headers": "x-api-key=otlp%20key%2F9914"}

    def admits(self, headers):
        return headers["x-api-key"] == COLLECTOR_KEY

    def decode(self, headers, body):
        assert headers["Content-Type"] == "application/x-protobuf"
        for batch in ExportTraceServiceRequest.FromString(body).resource_spans:
            for span in (span for scope in batch.scope_spans for span in scope.spans):
                assert (len(span.trace_id), len(span.span_id)) == (16, 8)
                assert 0 < span.start_time_unix_nano <= span.end_time_unix_nano
                ids = (span.trace_id.hex(), span.span_id.hex(), span.parent_span_id.hex())
                yield Received(
                    span.name, *ids, _attributes(span.attributes), _attributes(batch.resource.attributes), span
                )


class Langfuse(Collector):
    path = "/api/public/otel/v1/traces"
    _TYPES = ("span", "generation", "agent", "tool", "chain", "retriever", "evaluator", "guardrail", "embedding")

    def settings(self, url):
        return {"langfuse_host": f"{url}/", "langfuse_public_key": PUBLIC_KEY, "langfuse_secret_key": SECRET_KEY}

    def admits(self, headers):
        return headers["Authorization"] == f"Basic {b64encode(f'{PUBLIC_KEY}:{SECRET_KEY}'.encode()).decode()}"

    def decode(self, headers, body):
        for span in super().decode(headers, body):
            assert span.attributes["langfuse.observation.type"] in self._TYPES
            for name, kind in (("usage_details", int), ("cost_details", float)):
                details = json.loads(span.attributes.get(f"langfuse.observation.{name}", "{}"))
                assert all(isinstance(value, kind) and value >= 0 for value in details.values())
            yield span


class _Timed(BaseModel):
    model_config = ConfigDict(extra="forbid")

    trace_id: UUID
    start_time: float
    end_time: float
    started_at: datetime
    ended_at: datetime
    input: Any = None
    output: Any = None
    metadata: dict


class _Span(_Timed):
    span_id: str
    parent_span_id: str | None = None
    span_type: Literal["llm_call", "tool_call", "agent_step", "reasoning", "retrieval", "evaluation", "custom"]
    name: str
    duration_ms: float
    status: Literal["running", "success", "error"]
    error: str | None = None
    error_type: str | None = None
    children: list["_Span"] = []

    def count(self):
        assert all(child.parent_span_id == self.span_id for child in self.children)
        return 1 + sum(child.count() for child in self.children)


class _Tokens(BaseModel):
    input_tokens: int = 0
    output_tokens: int = 0
    total_tokens: int = 0
    cached_tokens: int = 0
    reasoning_tokens: int = 0
    cost_usd: float = 0


class _Usage(_Tokens):
    llm_calls: int
    source: Literal["accumulated", "spans", "declared", "none"]


class _Trace(_Timed, _Tokens):
    response_time: float
    tools_called: list[str] | None
    spans: list[_Span]
    span_count: int
    root_span_count: int
    usage: _Usage
    cost_source: Literal["reported", "estimated"] | None = None
    model: str | None = None
    session_id: str | None = None
    user_id: str | None = None


class EvaliQA:
    path = "/api/traces/ingest"

    def settings(self, url):
        given = {"enabled": "true", "address": url + self.path, "project": "lettings", "api_key": EVALIQA_KEY}
        return {f"evaliqa_{name}": value for name, value in given.items()}

    def admits(self, headers):
        return headers["Authorization"] == f"Bearer {EVALIQA_KEY}"

    def decode(self, headers, body):
        payload = json.loads(body)
        assert (headers["Content-Type"], payload.keys()) == ("application/json", {"project", "trace"})
        trace = _Trace.model_validate(payload["trace"])
        assert (trace.span_count, trace.root_span_count) == (
            sum(root.count() for root in trace.spans),
            len(trace.spans),
        )
        yield payload


class Receiver(ThreadingHTTPServer):
    """Its `settings` point Mansard at it. Each of `faults`, a status or HANG, meets one request."""

    def __init__(self, wire, tls):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.wire = wire
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.server_port}"
        self.settings = wire.settings(self.url)
        self.faults, self.requests, self.items, self.rejections = [], [], [], []
        self.changed, self.released = Condition(), Event()

    def wait_until(self, condition):
        with self.changed:
            assert self.changed.wait_for(lambda: self.rejections or condition(), _PATIENCE)
        assert self.rejections == []

    def traces(self, count):
        """The spans of each run, once so many have come."""

        def by_run():
            grouped = {}
            for span in self.items:
                grouped.setdefault(span.attributes["mansard.run.id"], []).append(span)
            return list(grouped.values())

        self.wait_until(lambda: len(by_run()) >= count)
        return by_run()

    def all_bytes(self):
        return b"".join(body for _, body in self.requests)


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver, wire = self.server, self.server.wire
        body = self.rfile.read(int(self.headers["Content-Length"]))
        body = gzip.decompress(body) if self.headers["Content-Encoding"] == "gzip" else body
        with receiver.changed:
            receiver.requests.append((self.headers, body))
            status = receiver.faults.pop(0) if receiver.faults else 200
            try:
                assert (self.path, wire.admits(self.headers)) == (wire.path, True)
                receiver.items += list(wire.decode(self.headers, body)) if status == 200 else []
            except Exception as error:
                receiver.rejections.append(error)
                status = 400
            receiver.changed.notify_all()
        if status == HANG:
            receiver.released.wait()
            status = 200
        with suppress(ConnectionError):
            self.send_response(status, str(self.headers["Authorization"]))
            self.send_header("Content-Length", "0")
            self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def receiving(wire, tls=None):
    with Receiver(wire(), tls) as receiver:
        Thread(target=receiver.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield receiver
        finally:
            receiver.released.set()
            receiver.shutdown()
