"""Resuming a turn's stream."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Header
from sse_starlette import EventSourceResponse

from mansard.api.admission import STREAM
from mansard.api.auth import TheAgency, Visitor
from mansard.api.streams import stream_turn
from mansard.domain.agency import Agency
from mansard.runtime.turns import Turns
from mansard.storage.jobs import Periodic
from mansard.storage.schema import now

router = APIRouter(tags=["turns"])


@router.get("/api/turns/{turn_id}/events", dependencies=[STREAM], response_class=EventSourceResponse)
def turn_events(
    turn_id: str, agency: TheAgency, caller: Visitor, last_event_id: Annotated[int, Header(ge=0, lt=2**31)] = 0
) -> EventSourceResponse:
    """A turn's events after `Last-Event-ID`, for the key that started it. Its id came in `X-Turn-Id`."""
    # An unknown turn has to be refused before the stream's 200 is sent.
    agency.service(Turns).read(caller, turn_id, last_event_id)
    return stream_turn(agency, caller, turn_id, last_event_id)


def _expire(agency: Agency) -> None:
    agency.service(Turns).expire(now())


JOBS = [Periodic("expire_turns", timedelta(hours=1), _expire)]
