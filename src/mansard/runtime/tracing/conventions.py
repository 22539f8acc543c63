"""A span's name and attributes in OpenTelemetry's GenAI conventions."""

from typing import Any

from pydantic_core import to_json

from mansard.runtime.tracing.spans import Span, Trace
from mansard.runtime.usage import Usage

Attributes = dict[str, Any]

# The conventions have no name for a cost. This one is in US dollars.
COST = "gen_ai.usage.cost"
_OPERATIONS = {"agent": "invoke_agent", "model": "chat", "tool": "execute_tool"}
_PROVIDERS = {"bedrock": "aws.bedrock", "builtin": "mansard"}


def provider_and_model(name: str) -> tuple[str, str]:
    provider, _, model = name.partition(":")
    return _PROVIDERS.get(provider, provider), model or provider


def name_of(span: Span) -> str:
    subject = provider_and_model(span.name)[1] if span.kind == "model" else span.name
    return f"{_OPERATIONS[span.kind]} {subject}" if span.kind in _OPERATIONS else subject


def attributes_of(trace: Trace, span: Span, total: Usage) -> Attributes:
    """Without usage and content, which receivers want in different forms. None stands for no attribute."""
    attributes: Attributes = {
        "gen_ai.operation.name": _OPERATIONS.get(span.kind),
        "gen_ai.agent.name": span.name if span.kind == "agent" else trace.agent,
        "gen_ai.conversation.id": trace.conversation_id or None,
        "session.id": trace.conversation_id or None,
        "user.id": trace.user_id,
        "error.type": span.outcome if span.failed else None,
        "mansard.run.id": trace.run_id,
        "mansard.key.id": trace.key_id,
        "mansard.outcome": span.outcome,
    }
    if span.kind in ("agent", "model"):
        provider, model = provider_and_model(span.name if span.kind == "model" else total.model)
        attributes |= {"gen_ai.provider.name": provider, "gen_ai.request.model": model}
    if span.kind == "tool":
        attributes |= {
            "gen_ai.tool.name": span.name,
            "gen_ai.tool.type": "function",
            "gen_ai.tool.call.id": span.call_id,
        }
    return attributes


def usage_attributes(usage: Usage) -> Attributes:
    return {
        "gen_ai.usage.input_tokens": usage.input_tokens,
        "gen_ai.usage.output_tokens": usage.output_tokens,
        "gen_ai.usage.cache_read.input_tokens": usage.cache_read_tokens,
        "gen_ai.usage.cache_creation.input_tokens": usage.cache_write_tokens,
        COST: usage.cost_usd,
    }


def content_attributes(span: Span) -> Attributes:
    given, returned = span.input, span.output
    if span.kind == "agent":
        given = given and [{"role": "user", "parts": [_text(given)]}]
        returned = returned and [{"role": "assistant", "parts": [_text(returned)], "finish_reason": "stop"}]
    if span.kind == "tool":
        names = ("gen_ai.tool.call.arguments", "gen_ai.tool.call.result")
    elif span.kind in _OPERATIONS:
        names = ("gen_ai.input.messages", "gen_ai.output.messages")
    else:
        names = ("mansard.input", "mansard.output")
    return {names[0]: as_text(given), names[1]: as_text(returned)}


def as_text(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else to_json(value, inf_nan_mode="null").decode()


def _text(content: Any) -> dict[str, Any]:
    return {"type": "text", "content": as_text(content)}
