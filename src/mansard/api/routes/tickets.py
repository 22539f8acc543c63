"""The queue of tickets that the desk handed to people."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import TypeAdapter
from sse_starlette import EventSourceResponse, ServerSentEvent

from mansard.api.auth import Staff, TheAgency
from mansard.domain.tickets import Ticket, Tickets

router = APIRouter(tags=["tickets"])

_SNAPSHOT_SIZE = 200
_POLL_SECONDS = 0.5


@router.get("/handoffs", response_class=EventSourceResponse)
async def follow_handoffs(agency: TheAgency, caller: Staff) -> EventSourceResponse:
    """`snapshot` with a list of the latest 200 tickets, then a `ticket` for each new or changed one."""
    tickets = agency.service(Tickets)

    async def events() -> AsyncIterator[ServerSentEvent]:
        sent = await asyncio.to_thread(tickets.latest, _SNAPSHOT_SIZE)
        yield ServerSentEvent(TypeAdapter(list[Ticket]).dump_json(sent).decode(), event="snapshot")
        while True:
            # Polling also finds what another worker or the command line filed.
            await asyncio.sleep(_POLL_SECONDS)
            seen = {(ticket.ticket_id, ticket.updated_at) for ticket in sent}
            sent = await asyncio.to_thread(tickets.latest, _SNAPSHOT_SIZE)
            for ticket in reversed(sent):
                if (ticket.ticket_id, ticket.updated_at) not in seen:
                    yield ServerSentEvent(ticket.model_dump_json(), event="ticket")

    return EventSourceResponse(events())


@router.get("/api/tickets")
def list_tickets(
    agency: TheAgency,
    caller: Staff,
    limit: Annotated[int, Query(ge=1, le=1000)] = _SNAPSHOT_SIZE,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> list[Ticket]:
    """Most recently changed first."""
    return agency.service(Tickets).latest(limit, offset)


@router.get("/api/tickets/{ticket_id}")
def get_ticket(agency: TheAgency, caller: Staff, ticket_id: str) -> Ticket:
    return agency.service(Tickets).get(ticket_id)


@router.post("/api/tickets/{ticket_id}/close")
def close_ticket(agency: TheAgency, caller: Staff, ticket_id: str) -> Ticket:
    return agency.service(Tickets).close_ticket(ticket_id)
