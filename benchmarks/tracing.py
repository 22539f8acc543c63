"""Processor time for each span of a desk turn's trace, beside the OpenTelemetry SDK recording the same spans.

Sending is measured to a collector on loopback that runs in a process of its own.
"""

import multiprocessing
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage, HumanMessage
from opentelemetry.sdk.trace import TracerProvider

from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import agent_run, model_call, span
from mansard.runtime.tracing.exports import Exports
from mansard.settings import Settings

RUNS = 500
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


def report(name: str, work: Callable[[], None], finish: Callable[[], None] = lambda: None) -> None:
    work()
    started = time.process_time()
    for _ in range(RUNS):
        work()
    finish()
    each = (time.process_time() - started) * 1000 / RUNS
    print(f"{name}: {each / SPANS:.3f} ms a span, {each:.2f} ms a run of {SPANS}")


def measure(name: str, **chosen: Any) -> None:
    with tempfile.TemporaryDirectory() as home, closing(Agency(Settings(home=Path(home), **chosen))) as agency:
        context = ToolContext(agency, OPERATOR, "conversation")
        report(name, lambda: turn(context), agency.service(Exports).close)


def main() -> None:
    ports: multiprocessing.Queue[int] = multiprocessing.Queue()
    collector = multiprocessing.Process(target=serve, args=(ports,), daemon=True)
    collector.start()
    address = f"http://127.0.0.1:{ports.get()}"
    measure("recorded and stored")
    measure("and sent", otel_endpoint=address)
    measure("and sent with content", otel_endpoint=address, otel_capture="true")
    collector.terminate()

    tracer = TracerProvider().get_tracer("baseline")
    attributes = {f"attribute.{number}": "value" for number in range(10)}

    def with_the_sdk() -> None:
        with tracer.start_as_current_span("root", attributes=attributes):
            for _ in range(SPANS - 1):
                with tracer.start_as_current_span("step", attributes=attributes):
                    pass

    report("baseline, the SDK recording them, neither stored nor sent", with_the_sdk)


if __name__ == "__main__":
    main()
