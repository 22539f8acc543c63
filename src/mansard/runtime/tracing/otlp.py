"""Runs as OpenTelemetry spans, for any collector.

No global tracer provider is set, so the spans of FastAPI, MCP and the providers' clients stay off, and with them
URLs and error texts that nobody has redacted. The SDK's own exporter is not used either: it would add the
collector's headers, and so its key, to what is sent to Langfuse.
"""

import gzip
import ssl
import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator

from opentelemetry.exporter.otlp.proto.common.trace_encoder import encode_spans
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import ReadableSpan, sampling
from opentelemetry.sdk.util.instrumentation import InstrumentationScope
from opentelemetry.trace import (
    Link,
    NonRecordingSpan,
    SpanContext,
    SpanKind,
    Status,
    StatusCode,
    TraceFlags,
    set_span_in_context,
)
from opentelemetry.trace.span import INVALID_SPAN

from mansard import __version__
from mansard.errors import BadInputError
from mansard.runtime.tracing import conventions
from mansard.runtime.tracing.conventions import Attributes
from mansard.runtime.tracing.delivery import Endpoint
from mansard.runtime.tracing.spans import Remote, Span, Trace
from mansard.runtime.usage import Usage
from mansard.settings import Settings
from mansard.tracing_settings import pairs

PROTOBUF = {"Content-Type": "application/x-protobuf"}
GZIP = {"Content-Encoding": "gzip"}
_SCOPE = InstrumentationScope("mansard", __version__)
_OPTED_IN = ("true", "span_only", "span_and_event")


class OpenTelemetryReceiver(ABC):
    takes_batches = True

    def __init__(self, settings: Settings) -> None:
        self.gets_content = settings.otel_capture in _OPTED_IN
        self._sampler = _sampler(settings)
        described = {"service.name": "mansard", "service.version": __version__}
        described |= {name: value for name, value in pairs(settings.otel_resource_attributes).items() if name}
        if settings.otel_service_name:
            described["service.name"] = settings.otel_service_name
        self._resource = Resource.create(described)

    @abstractmethod
    def send(self, traces: list[Trace]) -> None: ...

    def takes(self, trace: Trace) -> bool:
        parent = set_span_in_context(NonRecordingSpan(_remote(trace.parent)) if trace.parent else INVALID_SPAN)
        decision = self._sampler.should_sample(parent, int(trace.trace_id, 16), trace.agent).decision
        return decision is sampling.Decision.RECORD_AND_SAMPLE

    def particulars(self, trace: Trace, span: Span, total: Usage) -> Attributes:
        """A model call has its own usage, and the root that of the whole run."""
        usage = total if span is trace.root else span.usage
        return conventions.content_attributes(span) | (conventions.usage_attributes(usage) if usage else {})

    def encoded(self, traces: list[Trace]) -> bytes:
        return bytes(encode_spans([span for trace in traces for span in self.spans(trace)]).SerializeToString())

    def spans(self, trace: Trace) -> Iterator[ReadableSpan]:
        total, caller = trace.usage(), _remote(trace.parent) if trace.parent else None
        for span in trace.spans:
            attributes = conventions.attributes_of(trace, span, total) | self.particulars(trace, span, total)
            above = _local(trace, span.parent_id) if span.parent_id else caller
            yield ReadableSpan(
                conventions.name_of(span),
                context=_local(trace, span.id),
                parent=above,
                resource=self._resource,
                attributes={name: value for name, value in attributes.items() if value is not None},
                links=[Link(_remote(trace.link))] if trace.link and span is trace.root else (),
                kind=SpanKind.CLIENT if span.kind == "model" and span.name != "builtin" else SpanKind.INTERNAL,
                status=Status(StatusCode.ERROR, span.problem) if span.failed else Status(),
                start_time=span.started,
                end_time=span.ended,
                instrumentation_scope=_SCOPE,
            )


class Collector(OpenTelemetryReceiver):
    name = "The OpenTelemetry collector"

    def __init__(self, settings: Settings, url: str) -> None:
        super().__init__(settings)
        given = settings.otel_traces_headers or settings.otel_headers
        self._compresses = (settings.otel_traces_compression or settings.otel_compression) == "gzip"
        headers = pairs(given.get_secret_value() if given else "") | PROTOBUF | (GZIP if self._compresses else {})
        self._endpoint = Endpoint(url, headers, _trust(settings))

    def send(self, traces: list[Trace]) -> None:
        body = self.encoded(traces)
        self._endpoint.post(gzip.compress(body) if self._compresses else body)


class Console(OpenTelemetryReceiver):
    name = "The console"

    def send(self, traces: list[Trace]) -> None:
        # Not on stdout, which is a command's JSON or MCP's wire.
        for trace in traces:
            sys.stderr.write("".join(f"{span.to_json(indent=None)}\n" for span in self.spans(trace)))


def _sampler(settings: Settings) -> sampling.Sampler:
    own = settings.otel_sampler.removeprefix("parentbased_")
    ratio = {"always_on": 1.0, "always_off": 0.0}.get(own, settings.otel_sampler_ratio)
    sampler = sampling.TraceIdRatioBased(ratio)
    return sampler if own == settings.otel_sampler else sampling.ParentBased(sampler)


def _trust(settings: Settings) -> ssl.SSLContext | bool:
    if not (settings.otel_certificate or settings.otel_client_certificate):
        return True
    try:
        context = ssl.create_default_context(cafile=settings.otel_certificate)
        if settings.otel_client_certificate:
            context.load_cert_chain(settings.otel_client_certificate, settings.otel_client_key, password="")
    except OSError as error:
        raise BadInputError(
            "OTEL_EXPORTER_OTLP_CERTIFICATE, _CLIENT_CERTIFICATE and _CLIENT_KEY must be unencrypted PEM files"
        ) from error
    return context


def _local(trace: Trace, span_id: str) -> SpanContext:
    return SpanContext(int(trace.trace_id, 16), int(span_id, 16), False, TraceFlags(TraceFlags.SAMPLED))


def _remote(remote: Remote) -> SpanContext:
    return SpanContext(int(remote.trace_id, 16), int(remote.span_id, 16), True, TraceFlags(remote.sampled))
