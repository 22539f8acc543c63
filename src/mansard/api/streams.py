"""A turn's events as server-sent events."""

import json
from collections.abc import AsyncIterator

from sse_starlette import EventSourceResponse, ServerSentEvent

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.runtime.turns import Turns


def stream_turn(agency: Agency, caller: Caller, turn_id: str, after: int = 0) -> EventSourceResponse:
    async def events() -> AsyncIterator[ServerSentEvent]:
        async for event in agency.service(Turns).follow(caller, turn_id, after):
            yield ServerSentEvent(json.dumps(event.data, ensure_ascii=False), event=event.kind, id=str(event.number))

    return EventSourceResponse(events(), headers={"X-Turn-Id": turn_id})
