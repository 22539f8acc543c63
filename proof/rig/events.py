"""Reading Mansard's server-sent events."""

import json
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Event:
    kind: str
    data: Any
    id: str | None


def events_in(stream: str) -> list[Event]:
    """The whole events of a stream's text. One that was cut off is left out."""
    events = []
    for block in stream.replace("\r\n", "\n").split("\n\n")[:-1]:
        fields = dict(line.split(": ", 1) for line in block.split("\n") if ": " in line)
        if "event" in fields:
            events.append(Event(fields["event"], json.loads(fields["data"]), fields.get("id")))
    return events
