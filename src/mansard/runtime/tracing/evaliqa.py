"""The JSON that eval_lib's tracer posts to its receiver, EvaliQA: one trace a request, its spans nested."""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from pydantic_core import to_json

from mansard.runtime.tracing.conventions import provider_and_model
from mansard.runtime.tracing.delivery import Endpoint
from mansard.runtime.tracing.spans import Span, Trace, milliseconds
from mansard.runtime.usage import Usage
from mansard.settings import Settings

_TYPES = {"agent": "agent_step", "model": "llm_call", "tool": "tool_call", "guard": "evaluation", "step": "custom"}
_OPTED_OUT = ("false", "no_content")


class EvaliQA:
    name = "EvaliQA"
    takes_batches = False

    def __init__(self, settings: Settings, url: str) -> None:
        # It exists to grade answers, which it cannot do without them.
        self.gets_content = settings.otel_capture not in _OPTED_OUT
        self._project = settings.evaliqa_project
        headers = {"Content-Type": "application/json"}
        if settings.evaliqa_api_key:
            headers["Authorization"] = f"Bearer {settings.evaliqa_api_key.get_secret_value()}"
        self._endpoint = Endpoint(url, headers)

    def takes(self, trace: Trace) -> bool:
        return True

    def send(self, traces: list[Trace]) -> None:
        for trace in traces:
            self._endpoint.post(to_json({"project": self._project, "trace": _trace(trace)}, inf_nan_mode="null"))


def _trace(trace: Trace) -> dict[str, Any]:
    root, usage = trace.root, trace.usage()
    # The receiver replaces a trace whose id it has seen, and several runs may share their caller's.
    trace_id = str(UUID(trace.run_id.removeprefix("run_") + trace.trace_id[-8:]))
    spans = {span.id: _span(span, trace_id) for span in trace.spans}
    for span in trace.spans:
        if span.parent_id:
            spans[span.parent_id].setdefault("children", []).append(spans[span.id])
    facts = {
        "model": provider_and_model(usage.model)[1],
        "input": trace.leading.input,
        "output": trace.leading.output,
        "session_id": trace.conversation_id or None,
        "user_id": trace.user_id,
    }
    own = {"agent": trace.agent, "outcome": trace.leading.outcome, "run_id": trace.run_id, "otel_id": trace.trace_id}
    counts = _counts(usage)
    described = {
        "trace_id": trace_id,
        **_times(root),
        "response_time": round((root.ended - root.started) / 1e9, 3),
        "tools_called": [span.name for span in trace.spans if span.kind == "tool"] or None,
        "spans": [spans[root.id]],
        "span_count": len(spans),
        "root_span_count": 1,
        "usage": counts | {"cost_usd": usage.cost_usd or 0.0, "llm_calls": usage.model_calls, "source": "accumulated"},
        "metadata": _present(facts | own),
    }
    # At the top, a figure that is left out is unknown or zero.
    described |= {name: count for name, count in counts.items() if count}
    if usage.cost_usd:
        described |= {"cost_usd": usage.cost_usd, "cost_source": "estimated"}
    return described | _present(facts)


def _span(span: Span, trace_id: str) -> dict[str, Any]:
    metadata: dict[str, Any] = {"outcome": span.outcome}
    if span.usage:
        metadata |= {"model": provider_and_model(span.name)[1], "cost_usd": span.usage.cost_usd, **_counts(span.usage)}
    described = {
        "span_id": span.id,
        "trace_id": trace_id,
        "parent_span_id": span.parent_id,
        "span_type": _TYPES[span.kind],
        "name": span.name,
        **_times(span),
        "duration_ms": milliseconds(span.ended - span.started),
        "input": span.input,
        "output": span.output,
        "metadata": _present(metadata),
        "status": "error" if span.failed else "success",
    }
    if span.failed:
        described |= {"error": span.problem, "error_type": span.outcome}
    return _present(described)


def _counts(usage: Usage) -> dict[str, int]:
    return {
        "input_tokens": usage.input_tokens,
        "output_tokens": usage.output_tokens,
        "total_tokens": usage.input_tokens + usage.output_tokens,
        "cached_tokens": usage.cache_read_tokens,
        "reasoning_tokens": 0,
    }


def _times(span: Span) -> dict[str, Any]:
    start, end = span.started / 1e9, span.ended / 1e9
    return {
        "start_time": start,
        "end_time": end,
        "started_at": datetime.fromtimestamp(start, UTC).isoformat(),
        "ended_at": datetime.fromtimestamp(end, UTC).isoformat(),
    }


def _present(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if value is not None}
