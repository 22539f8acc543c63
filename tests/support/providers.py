"""Fake model providers on loopback. Each answers 400 to what the real one rejects, then plays a script."""

import json
import re
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from threading import Event, Thread
from urllib.parse import unquote

KEY = "sk-fake-0123456789abcdef"
FRESH_TOKENS, CACHED_TOKENS, WRITTEN_TOKENS, OUTPUT_TOKENS = 100, 2000, 400, 50
_NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
_ALWAYS_THINKING = ("claude-opus-5-5", "claude-sonnet-5-5")
_ids = count()


@dataclass
class Reply:
    """`calls` pairs a tool with its arguments as JSON text. `ending` is done, cut or refused."""

    text: str = ""
    calls: list = field(default_factory=list)
    ending: str = "done"


@dataclass
class Fault:
    status: int
    message: str = "It failed"


SILENCE, HANG_UP, WEB_PAGE = "silence", "hang up", "web page"


class RejectedError(Exception):
    pass


def _require(condition, message):
    if not condition:
        raise RejectedError(message)


class Anthropic:
    fields = frozenset(
        {"model", "max_tokens", "messages", "system", "tools", "tool_choice", "temperature", "top_p", "top_k"}
        | {"thinking", "output_config", "cache_control", "stop_sequences", "metadata", "stream"}
    )

    def model(self, path, headers, body):
        _require(path == "/v1/messages", f"No route {path}")
        _require(headers.get("anthropic-version"), "anthropic-version: header is required")
        return body["model"]

    def check(self, model, body):
        _require(not body.keys() - self.fields, f"Extra inputs are not permitted: {body.keys() - self.fields}")
        _require(body.get("max_tokens", 0) > 0, "max_tokens: Field required")
        _require(json.dumps(body).count('"cache_control"') <= 4, "A maximum of 4 blocks with cache_control")
        for tool in body.get("tools", []):
            _require(_NAME.fullmatch(tool["name"]), "tools.name: does not match the pattern")
            _require(tool["input_schema"].get("type") == "object", "input_schema.type: must be object")
            _require(not tool["input_schema"].keys() & {"anyOf", "oneOf", "allOf"}, "input_schema: top-level union")
        if any(name in model for name in _ALWAYS_THINKING):
            _require(not body.keys() & {"temperature", "top_p", "top_k"}, "temperature is not supported")
            _require(body.get("tool_choice", {}).get("type") not in ("any", "tool"), "tool_choice cannot be forced")
            _require(body.get("thinking", {}).get("type") not in ("enabled", "disabled"), "thinking must be adaptive")
        if "haiku-4-5" in model:
            _require("effort" not in body.get("output_config", {}), "This model does not support effort")
        self._check_messages(body["messages"])

    def _check_messages(self, messages):
        _require(messages[0]["role"] == messages[-1]["role"] == "user", "Must start and end with a user message")
        asked = set()
        for message in messages:
            _require(message.keys() == {"role", "content"} and message["content"], "Messages need content only")
            content = message["content"]
            blocks = [{"type": "text", "text": content}] if isinstance(content, str) else content
            _require(all(b["text"].strip() for b in blocks if b["type"] == "text"), "Text blocks must be non-empty")
            _require(all(b.get("signature") for b in blocks if b["type"] == "thinking"), "Invalid signature")
            answered = {b["tool_use_id"] for b in blocks if b["type"] == "tool_result"}
            _require(answered == asked, "Each tool_use needs a tool_result in the next message")
            uses = [b for b in blocks if b["type"] == "tool_use"]
            _require(all(isinstance(b["input"], dict) and _NAME.fullmatch(b["id"]) for b in uses), "Bad tool_use")
            asked = {b["id"] for b in uses}

    def answer(self, model, body, reply):
        blocks = [{"type": "thinking", "thinking": "Hm.", "signature": "signed"}]
        blocks += [{"type": "text", "text": reply.text}] if reply.text else []
        for name, arguments in reply.calls:
            blocks.append(
                {"type": "tool_use", "id": f"toolu_{next(_ids)}", "name": name, "input": json.loads(arguments)}
            )
        endings = {"done": "tool_use" if reply.calls else "end_turn", "cut": "max_tokens", "refused": "refusal"}
        return {
            "id": f"msg_{next(_ids)}",
            "type": "message",
            "role": "assistant",
            "model": model,
            "content": blocks,
            "stop_reason": endings[reply.ending],
            "usage": {
                "input_tokens": FRESH_TOKENS,
                "output_tokens": OUTPUT_TOKENS,
                "cache_read_input_tokens": CACHED_TOKENS,
                "cache_creation_input_tokens": WRITTEN_TOKENS,
                "cache_creation": {"ephemeral_5m_input_tokens": WRITTEN_TOKENS, "ephemeral_1h_input_tokens": 0},
            },
        }

    def error(self, message):
        return {"type": "error", "error": {"type": "api_error", "message": message}}


class Bedrock(Anthropic):
    fields = Anthropic.fields - {"model", "cache_control", "stream", "metadata"} | {"anthropic_version"}

    def model(self, path, headers, body):
        _require(body.get("anthropic_version"), "anthropic_version: Field required")
        found = re.fullmatch(r"/model/((?:us|eu|jp|au|global)\.anthropic\.claude-[^/]+)/invoke", unquote(path))
        _require(found, "The provided model identifier is invalid")
        return found[1]

    def error(self, message):
        return {"message": message}


class OpenAI:
    fields = frozenset(
        {
            "model",
            "messages",
            "tools",
            "tool_choice",
            "temperature",
            "max_completion_tokens",
            "stream",
            "response_format",
        }
    )

    def model(self, path, headers, body):
        _require(path == "/v1/chat/completions", f"No route {path}")
        return body["model"]

    def check(self, model, body):
        _require(not body.keys() - self.fields, f"Unrecognized request argument: {body.keys() - self.fields}")
        _require(body.get("tools") != [], "tools: [] is too short")
        _require(not model.startswith("o3") or "temperature" not in body, "Unsupported parameter: temperature")
        _require("cache_control" not in json.dumps(body), "Unknown parameter: cache_control")
        asked = set()
        for message in body["messages"]:
            if message["role"] == "tool":
                _require(message["tool_call_id"] in asked, "A tool message must answer a tool call")
                asked.remove(message["tool_call_id"])
                continue
            _require(not asked, "An assistant message with tool_calls must be followed by tool messages")
            _require(message.get("content") is not None or message.get("tool_calls"), "content: expected a string")
            for call in message.get("tool_calls", []):
                # Compatible servers parse these to fill their chat template.
                _require(isinstance(json.loads(call["function"]["arguments"]), dict), "Bad tool call arguments")
                asked.add(call["id"])
        _require(not asked, "A tool call was not answered")

    def answer(self, model, body, reply):
        message = {"role": "assistant", "content": reply.text or None}
        if reply.calls:
            message["tool_calls"] = [
                {"id": f"call_{next(_ids)}", "type": "function", "function": {"name": name, "arguments": arguments}}
                for name, arguments in reply.calls
            ]
        if reply.ending == "refused":
            message |= {"content": None, "refusal": "I can't help with that."}
        ending = "length" if reply.ending == "cut" else "tool_calls" if reply.calls else "stop"
        return {
            "id": f"chatcmpl-{next(_ids)}",
            "object": "chat.completion",
            "created": 0,
            "model": model,
            "choices": [{"index": 0, "message": message, "finish_reason": ending}],
            "usage": {
                "prompt_tokens": FRESH_TOKENS + CACHED_TOKENS,
                "completion_tokens": OUTPUT_TOKENS,
                "total_tokens": FRESH_TOKENS + CACHED_TOKENS + OUTPUT_TOKENS,
                "prompt_tokens_details": {"cached_tokens": CACHED_TOKENS},
            },
        }

    def error(self, message):
        return {"error": {"message": message, "type": "server_error", "code": None}}


class FakeProvider(ThreadingHTTPServer):
    def __init__(self, provider):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.wire = {"anthropic": Anthropic, "bedrock": Bedrock, "openai": OpenAI}[provider]()
        self.key = KEY
        self.script, self.received, self.models = [], [], []
        self.closing = Event()
        url = f"http://127.0.0.1:{self.server_port}"
        self.settings = {
            "anthropic": {"anthropic_api_key": KEY, "anthropic_base_url": url},
            "bedrock": {"bedrock_token": KEY, "bedrock_base_url": url},
            "openai": {"openai_api_key": KEY, "openai_base_url": f"{url}/v1"},
        }[provider]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        fake, wire = self.server, self.server.wire
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        given = self.headers.get("x-api-key") or self.headers.get("Authorization", "").removeprefix("Bearer ")
        if fake.key and given != fake.key:
            return self._send(401, wire.error(f"Incorrect API key provided: {given[:12]}***"))
        try:
            model = wire.model(self.path, self.headers, body)
            wire.check(model, body)
            _require(fake.script, "The script has ended")
        except (RejectedError, ValueError) as reason:
            return self._send(400, wire.error(str(reason)))
        fake.received.append(body)
        fake.models.append(model)
        step = fake.script.pop(0)
        if isinstance(step, Reply):
            return self._send(200, wire.answer(model, body, step))
        if isinstance(step, Fault):
            return self._send(step.status, wire.error(step.message))
        if step == WEB_PAGE:
            return self._send(200, "<h1>Welcome</h1>", "text/html")
        if step == SILENCE:
            fake.closing.wait()
        self.close_connection = True
        return None

    def _send(self, status, payload, media_type="application/json"):
        content = (payload if isinstance(payload, str) else json.dumps(payload)).encode()
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", media_type)
            self.send_header("Content-Length", str(len(content)))
            self.send_header("retry-after-ms", "1")
            self.end_headers()
            self.wfile.write(content)

    def log_message(self, *_):
        pass


@contextmanager
def fake_provider(provider):
    """A running fake. Its `settings` point Mansard at it; fill its `script` with steps."""
    with FakeProvider(provider) as fake:
        Thread(target=fake.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield fake
        finally:
            fake.closing.set()
            fake.shutdown()
