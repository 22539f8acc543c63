"""Staff replies, for the conversation that they answer."""

import asyncio
from collections.abc import AsyncIterator
from time import monotonic
from typing import Annotated

from fastapi import APIRouter, Header, Path
from sse_starlette import EventSourceResponse, ServerSentEvent

from mansard.api.admission import STREAM
from mansard.api.auth import TheAgency, Visitor
from mansard.api.endings import ENDLESS
from mansard.api.reply_watch import ReplyWatch
from mansard.domain.tickets import Tickets
from mansard.domain.tickets.records import StaffReply
from mansard.domain.values import Text

router = APIRouter(tags=["inquiry"])

ConversationId = Annotated[Text, Path(max_length=200)]

# The stream ends after five minutes, so that the key is checked again and an abandoned page lets go.
_STREAM_SECONDS = 300


@router.get("/api/conversations/{conversation_id}/replies")
def list_replies(agency: TheAgency, caller: Visitor, conversation_id: ConversationId) -> list[StaffReply]:
    """What staff wrote to one of this key's conversations, oldest first."""
    return agency.service(Tickets).replies_in(caller.key_id, conversation_id)


@router.get(
    "/api/conversations/{conversation_id}/replies/live",
    dependencies=[STREAM, ENDLESS],
    response_class=EventSourceResponse,
)
async def follow_replies(
    agency: TheAgency,
    caller: Visitor,
    conversation_id: ConversationId,
    last_event_id: Annotated[int, Header(ge=0, lt=2**31)] = 0,
) -> EventSourceResponse:
    """A `reply` event for each one so far, or since `Last-Event-ID`, and then for each new one.

    The stream ends after about five minutes: connect again."""
    tickets = agency.service(Tickets)

    async def events() -> AsyncIterator[ServerSentEvent]:
        after, ends_at = last_event_id, monotonic() + _STREAM_SECONDS
        while True:
            for reply in await asyncio.to_thread(tickets.replies_in, caller.key_id, conversation_id, after):
                after = reply.id
                yield ServerSentEvent(reply.model_dump_json(), event="reply", id=str(reply.id))
            try:
                async with asyncio.timeout(ends_at - monotonic()):
                    await agency.service(ReplyWatch).wait(caller.key_id, conversation_id, after)
            except TimeoutError:
                return

    return EventSourceResponse(events())
