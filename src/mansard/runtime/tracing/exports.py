"""Hands each finished run to the receivers that the settings name. With none, nothing is loaded and nothing sent."""

from time import monotonic
from typing import TYPE_CHECKING

from mansard.domain.agency import Agency
from mansard.redaction import Redactor
from mansard.runtime.tracing.content import outgoing
from mansard.runtime.tracing.spans import Trace
from mansard.settings import Settings

if TYPE_CHECKING:
    from mansard.runtime.tracing.delivery import Delivery, Receiver

# How long the end of a command or a server waits for all receivers together.
CLOSING_SECONDS = 1.5


class Exports:
    def __init__(self, agency: Agency) -> None:
        self._redact = Redactor(agency.settings)
        self.deliveries = _deliveries(agency.settings)

    def send(self, trace: Trace) -> None:
        """It never waits for a receiver."""
        takers = [delivery for delivery in self.deliveries if delivery.receiver.takes(trace)]
        for with_content in {delivery.receiver.gets_content for delivery in takers}:
            prepared, size = outgoing(trace, self._redact, with_content=with_content)
            for delivery in takers:
                if delivery.receiver.gets_content == with_content:
                    delivery.put(prepared, size)

    def close(self) -> None:
        deadline = monotonic() + CLOSING_SECONDS
        for delivery in self.deliveries:
            delivery.finish()
        for delivery in self.deliveries:
            delivery.wait(deadline - monotonic())


def receivers_of(settings: Settings) -> "list[Receiver]":
    prints = "console" in settings.otel_exporters
    if not (prints or settings.collector_url or settings.langfuse_url or settings.evaliqa_url):
        return []
    from mansard.runtime.tracing.evaliqa import EvaliQA
    from mansard.runtime.tracing.langfuse import Langfuse
    from mansard.runtime.tracing.otlp import Collector, Console

    receivers: list[Receiver] = [Console(settings)] if prints else []
    if settings.collector_url:
        receivers.append(Collector(settings, settings.collector_url))
    if settings.langfuse_url:
        receivers.append(Langfuse(settings, settings.langfuse_url))
    if settings.evaliqa_url:
        receivers.append(EvaliQA(settings, settings.evaliqa_url))
    return receivers


def _deliveries(settings: Settings) -> "list[Delivery]":
    if not (receivers := receivers_of(settings)):
        return []
    from mansard.runtime.tracing.delivery import Delivery

    return [Delivery(receiver) for receiver in receivers]
