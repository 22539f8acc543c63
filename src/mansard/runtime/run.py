"""One run of an agent: its budget, its tool steps and its usage."""

import asyncio
import json
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from langchain_core.messages import ToolCall, ToolMessage
from pydantic import BaseModel

from mansard.errors import BadInputError, MansardError, OutageError
from mansard.runtime.failure import RunFailedError
from mansard.runtime.spec import AgentSpec
from mansard.runtime.tools import Registry, ToolContext
from mansard.runtime.tracing import tool_call
from mansard.runtime.usage import Usage

log = logging.getLogger(__name__)

Emit = Callable[[str, Mapping[str, Any]], Awaitable[None]]
# The one argument of a tool call whose JSON could not be read; it holds what the model wrote.
UNREADABLE = "unreadable_json"


class Step(BaseModel):
    tool: str
    arguments: dict[str, Any]
    result: dict[str, Any] | None = None
    error: str | None = None
    duration_ms: float


async def discard(kind: str, data: Mapping[str, Any]) -> None:
    """The `Emit` of a caller who waits for the result only."""


@dataclass
class Run:
    spec: AgentSpec
    context: ToolContext
    usage: Usage
    emit: Emit = discard
    steps: list[Step] = field(default_factory=list)
    # A model may ask for several tools at once; they run in the order asked, since one may read what another wrote.
    _in_order: asyncio.Lock = field(default_factory=asyncio.Lock)

    def admit_model_call(self) -> None:
        settings = self.context.agency.settings
        if self.usage.model_calls >= settings.turn_model_calls:
            raise RunFailedError("turn_limit", f"No reply after {self.usage.model_calls} model calls")
        if self.usage.input_tokens + self.usage.output_tokens >= settings.turn_tokens:
            raise RunFailedError("token_limit", f"No reply within {settings.turn_tokens} tokens")
        self.usage.model_calls += 1

    async def call_tool(self, call: ToolCall) -> ToolMessage:
        """Run a tool. Its failure is a result that the model can read."""
        async with self._in_order:
            step = await asyncio.to_thread(self._step, call)
            self.steps.append(step)
            await self.emit("trace", step.model_dump())
        return ToolMessage(
            json.dumps(step.result if step.error is None else {"error": step.error}, ensure_ascii=False),
            tool_call_id=call["id"],
            name=step.tool,
            status="success" if step.error is None else "error",
        )

    def _step(self, call: ToolCall) -> Step:
        name, arguments, started = call["name"], call["args"], perf_counter()
        result = error = None
        try:
            with tool_call(call, [tool.name for tool in self.spec.tools]):
                if UNREADABLE in arguments:
                    raise BadInputError(f"The arguments were not a valid JSON object. Call {name} again")
                result = Registry(self.spec.tools)[name].call(self.context, arguments).model_dump(mode="json")
        except OutageError:
            raise
        except MansardError as refusal:
            error = str(refusal)
        except Exception:
            log.exception("The tool %s failed", name)
            error = "The tool failed unexpectedly"
        elapsed = round((perf_counter() - started) * 1000, 1)
        return Step(tool=name, arguments=arguments, result=result, error=error, duration_ms=elapsed)
