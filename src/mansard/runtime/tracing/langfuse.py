"""Langfuse takes OTLP, with attributes of its own for an observation's type, usage and cost."""

import gzip
from base64 import b64encode

from mansard import __version__
from mansard.runtime.tracing.conventions import Attributes, as_text, provider_and_model
from mansard.runtime.tracing.delivery import Endpoint
from mansard.runtime.tracing.otlp import GZIP, PROTOBUF, OpenTelemetryReceiver
from mansard.runtime.tracing.spans import Span, Trace
from mansard.runtime.usage import Usage
from mansard.settings import Settings

_TYPES = {"agent": "agent", "model": "generation", "tool": "tool", "guard": "guardrail", "step": "span"}


class Langfuse(OpenTelemetryReceiver):
    name = "Langfuse"

    def __init__(self, settings: Settings, url: str) -> None:
        super().__init__(settings)
        self._environment = settings.langfuse_environment
        headers = {
            "Authorization": f"Basic {b64encode(settings.langfuse_login.encode()).decode()}",
            "x-langfuse-ingestion-version": "4",
        }
        self._endpoint = Endpoint(url, headers | PROTOBUF | GZIP)

    def send(self, traces: list[Trace]) -> None:
        self._endpoint.post(gzip.compress(self.encoded(traces)))

    def particulars(self, trace: Trace, span: Span, total: Usage) -> Attributes:
        """Langfuse adds up a trace's usage itself, so only the model calls have any."""
        attributes: Attributes = {
            "langfuse.trace.name": trace.agent,
            "langfuse.release": __version__,
            "langfuse.environment": self._environment,
            "langfuse.observation.type": _TYPES[span.kind],
            "langfuse.observation.input": as_text(span.input),
            "langfuse.observation.output": as_text(span.output),
        }
        if span is trace.root:
            # Even below a caller's span, which Langfuse may never see.
            attributes["langfuse.internal.is_app_root"] = True
        if span.failed:
            attributes["langfuse.observation.level"] = "WARNING" if span.kind == "guard" else "ERROR"
            attributes["langfuse.observation.status_message"] = span.problem
        if usage := span.usage:
            cost = None if usage.cost_usd is None else {"total": usage.cost_usd}
            attributes |= {
                "langfuse.observation.model.name": provider_and_model(usage.model)[1],
                "langfuse.observation.usage_details": as_text(_tokens(usage)),
                "langfuse.observation.cost_details": as_text(cost),
            }
        return attributes


def _tokens(usage: Usage) -> dict[str, int]:
    """Each token in one count only."""
    return {
        "input": usage.input_tokens - usage.cache_read_tokens - usage.cache_write_tokens,
        "input_cache_read": usage.cache_read_tokens,
        "input_cache_creation": usage.cache_write_tokens,
        "output": usage.output_tokens,
    }
