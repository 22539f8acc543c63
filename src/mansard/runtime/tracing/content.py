"""What of a run may leave the process: no secret, no picture, and people's words only where they are wanted."""

from dataclasses import replace
from typing import Any

from pydantic import BaseModel
from pydantic_core import to_json

from mansard.domain.values import storable
from mansard.redaction import HIDDEN, Redactor, names_a_secret
from mansard.runtime.tracing.spans import Span, Trace

LONGEST_TEXT = 16_000
LONGEST_LIST = 50
_DEEPEST = 12
_CUT = "[cut]"
# About what a span without content takes in memory.
_SPAN_BYTES = 1000
_ROLES = {"human": "user", "ai": "assistant"}
# The conventions' word for each of the providers'.
_FINISH_REASONS = {"end_turn": "stop", "tool_use": "tool_call", "tool_calls": "tool_call", "max_tokens": "length"}


def outgoing(trace: Trace, redact: Redactor, *, with_content: bool) -> tuple[Trace, int]:
    """A copy that holds only plain JSON, and about how many bytes it takes."""

    def clean(value: Any) -> Any:
        return _abridged(value, redact, _DEEPEST)

    spans, size = [], len(trace.spans) * _SPAN_BYTES
    for each in trace.spans:
        content = [clean(part) for part in _content(each)] if with_content else [None, None, None]
        size += len(to_json(content))
        spans.append(
            replace(
                each,
                detail=clean(each.detail),
                quote=clean(each.quote) if with_content else None,
                call_id=clean(each.call_id),
                input=content[0],
                output=content[1],
                complaint=content[2],
            )
        )
    return replace(trace, spans=spans, conversation_id=clean(trace.conversation_id), user_id=clean(trace.user_id)), size


def _content(span: Span) -> tuple[Any, Any, str | None]:
    if span.kind != "model":
        return span.input, span.output, span.complaint
    reply = span.output and [_message(span.output) | {"finish_reason": _finish_reason(span.output)}]
    return [_message(message) for message in span.input[-LONGEST_LIST:]], reply, span.complaint


def _message(message: Any) -> dict[str, Any]:
    """One of LangChain's messages in the shape of the GenAI conventions."""
    parts: list[dict[str, Any]] = []
    if message.type == "tool":
        parts.append({"type": "tool_call_response", "id": message.tool_call_id, "response": str(message.text)})
    elif message.text:
        parts.append({"type": "text", "content": str(message.text)})
    for call in getattr(message, "tool_calls", ()):
        parts.append({"type": "tool_call", "id": call["id"], "name": call["name"], "arguments": call["args"]})
    return {"role": _ROLES.get(message.type, message.type), "parts": parts}


def _finish_reason(reply: Any) -> str:
    given = reply.response_metadata.get("stop_reason") or reply.response_metadata.get("finish_reason")
    return str(_FINISH_REASONS.get(given, given) or ("tool_call" if reply.tool_calls else "stop"))


def _abridged(value: Any, redact: Redactor, depth: int) -> Any:
    if value is None or isinstance(value, bool | int | float):
        return value
    if isinstance(value, BaseModel):
        value = value.model_dump(mode="json")
    if not isinstance(value, dict | list | tuple):
        # Hidden before it is cut, since half a key would not be recognised.
        text = redact(storable(str(value)))
        return text if len(text) <= LONGEST_TEXT else text[:LONGEST_TEXT] + _CUT
    if not depth:
        return _CUT
    if isinstance(value, dict):
        return {
            redact(storable(str(name))): HIDDEN if names_a_secret(str(name)) else _abridged(item, redact, depth - 1)
            for name, item in value.items()
        }
    items = [_abridged(item, redact, depth - 1) for item in value[:LONGEST_LIST]]
    return items if len(value) <= LONGEST_LIST else [*items, _CUT]
