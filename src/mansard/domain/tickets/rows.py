"""Reading and changing a ticket's row inside a transaction."""

from typing import Any

from sqlalchemy import Connection, Select, select, update
from sqlalchemy.exc import IntegrityError

from mansard.domain.outbox import Event, Outbox
from mansard.domain.tickets.records import Ticket
from mansard.domain.tickets.tables import tickets
from mansard.errors import ConflictError, NotFoundError
from mansard.storage.schema import now

Query = Select[*tuple[Any, ...]]

ALL: Query = select(tickets, tickets.c.id.label("ticket_id"))


def read(connection: Connection, query: Query) -> list[Ticket]:
    return [Ticket.model_validate(row, from_attributes=True) for row in connection.execute(query)]


def one(connection: Connection, ticket_id: str, *, lock: bool = False) -> Ticket:
    query = ALL.where(tickets.c.id == ticket_id.replace("\0", "?"))
    found = read(connection, query.with_for_update() if lock else query)
    if not found:
        raise NotFoundError("No such ticket")
    return found[0]


def changed(connection: Connection, ticket: Ticket, **changes: object) -> Ticket:
    changes["updated_at"] = now()
    try:
        connection.execute(update(tickets).where(tickets.c.id == ticket.ticket_id).values(changes))
    except IntegrityError as error:
        raise ConflictError("This ticket stays closed: its conversation has another on the same matter") from error
    return ticket.model_copy(update=changes)


def announce(outbox: Outbox, connection: Connection, event: Event, ticket: Ticket, **more: object) -> None:
    # The conversation's id is all that guards a visitor's conversation, so it stays here.
    data = ticket.model_dump(mode="json", exclude={"conversation_id"}) | more
    outbox.announce(connection, event, data, f"/tickets/{ticket.ticket_id}", ticket.ticket_id)
