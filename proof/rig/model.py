"""A stand-in for a hosted model, on loopback and in OpenAI's protocol."""

import asyncio
import json
import secrets
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from threading import Thread
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

Json = dict[str, Any]
_POLL_SECONDS = 0.02


def says(text: str) -> Json:
    return {"role": "assistant", "content": text}


def calls(tool: str, **arguments: Any) -> Json:
    function = {"name": tool, "arguments": json.dumps(arguments)}
    call = {"id": f"call_{secrets.token_hex(8)}", "type": "function", "function": function}
    return {"role": "assistant", "content": None, "tool_calls": [call]}


@dataclass
class StandIn:
    """`script` turns a request's body into the model's message. It and `latency` may be changed while serving."""

    script: Callable[[Json], Json]
    latency: float
    url: str
    requests: int = 0
    # While it is set, no request is answered.
    hangs: bool = False

    @property
    def settings(self) -> dict[str, str]:
        return {"OPENAI_API_KEY": "sk-stand-in", "OPENAI_BASE_URL": self.url}

    async def complete(self, request: Request) -> JSONResponse:
        body = await request.json()
        self.requests += 1
        await asyncio.sleep(self.latency)
        while self.hangs:
            await asyncio.sleep(_POLL_SECONDS)
        message = self.script(body)
        choice = {"index": 0, "message": message, "finish_reason": "tool_calls" if "tool_calls" in message else "stop"}
        usage = {"prompt_tokens": 1000, "completion_tokens": 50, "total_tokens": 1050}
        reply = {"id": "stand-in", "object": "chat.completion", "created": 0, "model": body["model"]}
        return JSONResponse(reply | {"choices": [choice], "usage": usage})


@contextmanager
def stand_in(script: Callable[[Json], Json], latency: float = 0.0) -> Iterator[StandIn]:
    with socket.create_server(("127.0.0.1", 0), backlog=2048) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        model = StandIn(script, latency, f"http://127.0.0.1:{listener.getsockname()[1]}/v1")
        app = Starlette(routes=[Route("/v1/chat/completions", model.complete, methods=["POST"])])
        server = uvicorn.Server(uvicorn.Config(app, log_config=None, lifespan="off", timeout_keep_alive=120))
        thread = Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            yield model
        finally:
            server.should_exit = server.force_exit = True
            thread.join()
