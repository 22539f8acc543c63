"""Each request to an agent is one run: a tree of spans, stored with one write and sent to whoever is configured."""

from mansard.runtime.tracing.recording import agent_run, called_from, current_run_id, tool_run
from mansard.runtime.tracing.spans import Span, current_span, model_call, span, tool_call

__all__ = [
    "Span",
    "agent_run",
    "called_from",
    "current_run_id",
    "current_span",
    "model_call",
    "span",
    "tool_call",
    "tool_run",
]
