"""The queue of tickets that the desk handed to people."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import TypeAdapter
from sse_starlette import EventSourceResponse, ServerSentEvent

from mansard.api.admission import STREAM
from mansard.api.auth import Staff, TheAgency
from mansard.api.endings import ENDLESS
from mansard.api.idempotency import RESUMABLE
from mansard.concurrency.shared import Shared
from mansard.domain.agency import Agency
from mansard.domain.tickets import Ticket, Tickets
from mansard.domain.tickets.queue import TicketQueue
from mansard.domain.tickets.records import Colleague, NewNote, NewReply, TicketChange, TicketDetail, TicketFilter

router = APIRouter(tags=["tickets"])

_SNAPSHOT_SIZE = 200
_POLL_SECONDS = 0.5


def _next_poll(agency: Agency) -> Shared[list[Ticket]]:
    """One for all open queues. Polling also finds what another worker or the command line filed."""

    async def poll() -> list[Ticket]:
        await asyncio.sleep(_POLL_SECONDS)
        return await asyncio.to_thread(agency.service(Tickets).latest, _SNAPSHOT_SIZE)

    return Shared(poll)


@router.get("/handoffs", dependencies=[STREAM, ENDLESS], response_class=EventSourceResponse)
async def follow_handoffs(agency: TheAgency, caller: Staff) -> EventSourceResponse:
    """`snapshot` with a list of the latest 200 tickets, then a `ticket` for each new or changed one."""
    tickets = agency.service(Tickets)

    async def events() -> AsyncIterator[ServerSentEvent]:
        sent = await asyncio.to_thread(tickets.latest, _SNAPSHOT_SIZE)
        yield ServerSentEvent(TypeAdapter(list[Ticket]).dump_json(sent).decode(), event="snapshot")
        while True:
            seen = {(ticket.ticket_id, ticket.updated_at) for ticket in sent}
            sent = await agency.service(_next_poll).result()
            for ticket in reversed(sent):
                if (ticket.ticket_id, ticket.updated_at) not in seen:
                    yield ServerSentEvent(ticket.model_dump_json(), event="ticket")

    return EventSourceResponse(events())


@router.get("/api/tickets")
def list_tickets(agency: TheAgency, caller: Staff, wanted: Annotated[TicketFilter, Query()]) -> list[Ticket]:
    """Most recently changed first."""
    return agency.service(TicketQueue).find(caller, wanted)


@router.get("/api/colleagues")
def list_colleagues(agency: TheAgency, caller: Staff) -> list[Colleague]:
    """Who can be given a ticket."""
    return agency.service(TicketQueue).colleagues(caller)


@router.get("/api/tickets/{ticket_id}")
def get_ticket(agency: TheAgency, caller: Staff, ticket_id: str) -> TicketDetail:
    return agency.service(TicketQueue).detail(ticket_id)


@router.patch("/api/tickets/{ticket_id}", dependencies=[RESUMABLE])
def change_ticket(agency: TheAgency, caller: Staff, ticket_id: str, change: TicketChange) -> Ticket:
    return agency.service(TicketQueue).change(caller, ticket_id, change)


@router.post("/api/tickets/{ticket_id}/close", dependencies=[RESUMABLE])
def close_ticket(agency: TheAgency, caller: Staff, ticket_id: str) -> Ticket:
    return agency.service(TicketQueue).change(caller, ticket_id, TicketChange(status="closed"))


@router.post("/api/tickets/{ticket_id}/notes", dependencies=[RESUMABLE], status_code=201)
def add_note(agency: TheAgency, caller: Staff, ticket_id: str, note: NewNote) -> TicketDetail:
    """Only staff see it."""
    queue = agency.service(TicketQueue)
    queue.note(caller, ticket_id, note.text)
    return queue.detail(ticket_id)


@router.post("/api/tickets/{ticket_id}/replies", dependencies=[RESUMABLE], status_code=201)
def reply_to_ticket(agency: TheAgency, caller: Staff, ticket_id: str, reply: NewReply) -> TicketDetail:
    """It appears in the inquirer's conversation under your name, and goes to their e-mail address if they gave one."""
    queue = agency.service(TicketQueue)
    queue.reply(caller, ticket_id, reply)
    return queue.detail(ticket_id)
