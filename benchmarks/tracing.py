"""Processor time for each span of a desk turn's trace, beside the OpenTelemetry SDK recording the same spans.

Sending is measured to a collector on loopback that runs in a process of its own.
"""

import multiprocessing
import time
from collections.abc import Callable
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any

from langchain_core.messages import AIMessage, HumanMessage
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.trace import Tracer

from benchmarks.bench import Bench, duration, empty_agency
from mansard.domain.access import OPERATOR
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import agent_run, model_call, span
from mansard.runtime.tracing.exports import Exports

MOST_SECONDS = 0.001
CALLS = 3
SPANS = 2 * CALLS + 2
QUESTION = "Is the heating included in the rent of HH-1001, and may I bring my dog?"
MESSAGES = [HumanMessage(QUESTION), AIMessage("Heating is included, and dogs need written consent.")]
RESULT = {"hits": [{"chunk_id": f"HH-1001#s{n}", "text": "The flat has district heating. " * 6} for n in range(8)]}


class Sink(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_: Any) -> None:
        pass


def serve(ports: "multiprocessing.Queue[int]") -> None:
    with HTTPServer(("127.0.0.1", 0), Sink) as server:
        ports.put(server.server_port)
        server.serve_forever()


def turn(context: ToolContext) -> None:
    with agent_run(context, "inquiry", QUESTION):
        for _ in range(CALLS):
            with model_call("builtin", MESSAGES) as (call, _):
                call.output = MESSAGES[-1]
            with span("tool", "search_knowledge", {"query": QUESTION}) as tool:
                tool.output = RESULT
        with span("guard", "guard", QUESTION) as guard:
            guard.judge([])


def with_the_sdk(tracer: Tracer) -> None:
    attributes = {f"attribute.{number}": "value" for number in range(10)}
    with tracer.start_as_current_span("root", attributes=attributes):
        for _ in range(SPANS - 1):
            with tracer.start_as_current_span("step", attributes=attributes):
                pass


def per_span(runs: int, work: Callable[[], None], finish: Callable[[], None] = lambda: None) -> float:
    """In seconds of all threads together."""
    work()
    started = time.process_time()
    for _ in range(runs):
        work()
    finish()
    return (time.process_time() - started) / runs / SPANS


def run(bench: Bench) -> None:
    runs, spawning = bench.pick(full=500, short=20), multiprocessing.get_context("spawn")
    ports: multiprocessing.Queue[int] = spawning.Queue()
    collector = spawning.Process(target=serve, args=(ports,), daemon=True)
    collector.start()
    sending = {"otel_endpoint": f"http://127.0.0.1:{ports.get()}"}
    by_the_sdk = per_span(runs, partial(with_the_sdk, TracerProvider().get_tracer("baseline")))
    baseline = f"the SDK only recording it, {duration(by_the_sdk)}"
    ways = {"stored": {}, "stored and sent": sending, "sent with content": sending | {"otel_capture": "true"}}
    for way, chosen in ways.items():
        with empty_agency(**chosen) as agency:
            context = ToolContext(agency, OPERATOR, "conversation")
            seconds = per_span(runs, partial(turn, context), agency.service(Exports).close)
        bench.within(f"A span, {way}", seconds, MOST_SECONDS, baseline)
    collector.terminate()
