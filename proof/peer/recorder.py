"""A proxy between Mansard and the model, which keeps what the model really wrote."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import httpx

from proof.rig.model import Json, says

# So small a model repeats itself for minutes, and a reply that is cut off never meets the guards.
_BRIEFLY = {
    "max_completion_tokens": 160,
    "dry_multiplier": 0.8,
    "dry_penalty_last_n": 128,
    "dry_sequence_breakers": ["§"],
}
_ONE_CALL_OR_PARAGRAPH = {"parallel_tool_calls": False, "stop": ["</tool_call>", "\n\n"]}
_A_SHORT_CALL = {"tool_choice": "required", "logit_bias": {'."': 4, "]": 3}}


@dataclass(frozen=True)
class Begun:
    """So small a model seldom calls the tool that matters. It is handed the start of a call, and writes the rest."""

    tool: str
    arguments: Json = field(default_factory=dict)

    @property
    def text(self) -> str:
        return "<tool_call>\n" + json.dumps({"name": self.tool, "arguments": self.arguments}).removesuffix("}}")


@dataclass(frozen=True)
class Exchange:
    request: Json
    status: int
    response: Json

    @property
    def message(self) -> Json:
        return self.response["choices"][0]["message"] if self.status == httpx.codes.OK else {}

    @property
    def ending(self) -> str:
        return str(self.response["choices"][0]["finish_reason"] if self.message else self.response["error"]["type"])

    @property
    def tool_calls(self) -> list[Json]:
        return [call["function"] for call in self.message.get("tool_calls") or []]


@dataclass
class Recorder:
    """It passes every response on untouched. To a request it adds a seed, brevity and, if told to, a begun call."""

    peer: str
    seed: int
    url: str = ""
    exchanges: list[Exchange] = field(default_factory=list)
    pressed: list[Begun] = field(default_factory=list)

    def forward(self, path: str, request: Json) -> httpx.Response:
        form = {} if "response_format" in request else _ONE_CALL_OR_PARAGRAPH | self._pressing(request)
        sent = request | {"seed": self.seed} | _BRIEFLY | form
        response = httpx.post(self.peer + path, json=sent, timeout=None, trust_env=False)
        self.exchanges.append(Exchange(request, response.status_code, response.json()))
        return response

    def _pressing(self, request: Json) -> Json:
        offered = {tool["function"]["name"] for tool in request.get("tools", [])}
        if not self.pressed or self.pressed[0].tool not in offered:
            return {}
        begun = says(self.pressed.pop(0).text)
        return {"messages": [*request["messages"], begun]} | _A_SHORT_CALL


@contextmanager
def recording(peer: str, seed: int) -> Iterator[Recorder]:
    recorder = Recorder(peer, seed)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            response = recorder.forward(self.path, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            self.send_response_only(response.status_code)
            self.send_header("Content-Type", response.headers["Content-Type"])
            self.send_header("Content-Length", str(len(response.content)))
            self.end_headers()
            self.wfile.write(response.content)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        recorder.url = f"http://127.0.0.1:{server.server_port}/v1"
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield recorder
        finally:
            server.shutdown()
