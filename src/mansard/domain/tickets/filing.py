"""The inquirer's side of a ticket: filing it, adding to it and hearing back."""

import secrets
from collections.abc import Collection, Sequence
from hashlib import sha256

from sqlalchemy import Connection, func, insert, select

from mansard.domain.agency import Agency
from mansard.domain.outbox import Event, Outbox
from mansard.domain.tickets import rows
from mansard.domain.tickets.records import OpenQuestion, Reason, StaffReply, Ticket
from mansard.domain.tickets.refiling import TICKET, Refiling, Topic, Wish
from mansard.domain.tickets.tables import UNCLOSED, ticket_entries, tickets, unanswered_questions
from mansard.errors import BadInputError, NotFoundError
from mansard.storage.attempts import Effect, one_per_attempt
from mansard.storage.locks import take_turns
from mansard.storage.schema import now

MAX_DETAILS = 100
# No vowels, so that an id spells no word; no digits, so that it is never taken for a figure.
_ID_LETTERS = "BCDFGHJKLMNPQRSTVWXZ"


def lettered_id(length: int = 8) -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(length))


class Tickets:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._outbox = agency.service(Outbox)

    def file(
        self,
        key_id: str,
        conversation_id: str,
        reason: Reason,
        summary: str,
        listing_id: str | None = None,
        contact: str | None = None,
        questions: Sequence[OpenQuestion] = (),
    ) -> tuple[Ticket, bool]:
        """The ticket, and whether it is new. A repeat adds to the conversation's open ticket."""
        # Without a conversation, one key may speak for many people, and only the contact tells them apart.
        # A digest, since PostgreSQL cannot index a long text.
        whose = "" if conversation_id else sha256((contact or summary).encode()).hexdigest()
        wish = Wish(Topic(reason, listing_id, whose), summary, contact, questions)
        settled = one_per_attempt(Refiling).settle(wish)
        ticket, is_new = self._file(key_id, conversation_id, settled)
        return (ticket if settled.topic == wish.topic else self._take_in(ticket, settled)), is_new

    def _take_in(self, ticket: Ticket, wish: Wish) -> Ticket:
        """A ticket that stands in for another wish must tell staff of that one too."""
        with self._db.write() as connection:
            [ticket] = rows.read(connection, rows.ALL.where(tickets.c.id == ticket.ticket_id).with_for_update())
            _keep_questions(connection, ticket, wish.questions)
            return self._amend(connection, ticket, wish.contact, wish.summary)

    def _file(self, key_id: str, conversation_id: str, wish: Wish) -> tuple[Ticket, bool]:
        subject = wish.topic.subject
        ticket_id = f"T-{lettered_id()}"
        mine = _open_in(key_id, conversation_id)
        same = mine.where(tickets.c.subject == subject).with_for_update()
        filing = Effect(TICKET, about=subject)
        if filing.earlier:
            return self.get(filing.earlier["ticket_id"]), filing.earlier["is_new"]
        with self._db.write() as connection:
            take_turns(connection, f"tickets {key_id} {conversation_id or subject}")
            # Held from here, or staff could close it between the two statements below.
            connection.execute(same)
            known = [ticket.contact for ticket in rows.read(connection, mine) if ticket.contact and conversation_id]
            row: dict[str, object] = {
                "id": ticket_id,
                "key_id": key_id,
                "conversation_id": conversation_id,
                "subject": subject,
                "status": "open",
                "reason": wish.topic.reason,
                "listing_id": wish.topic.listing_id,
                "summary": wish.summary,
                "contact": wish.contact or (known[-1] if known else None),
                "details": [],
                "created_at": now(),
                "updated_at": now(),
            }
            connection.execute(self._db.insert(tickets).values(row).on_conflict_do_nothing())
            [ticket] = rows.read(connection, same)
            _keep_questions(connection, ticket, wish.questions)
            is_new = ticket.ticket_id == ticket_id
            filing.record(connection, {"ticket_id": ticket.ticket_id, "is_new": is_new, "topic": wish.topic})
            if not is_new:
                return self._amend(connection, ticket, wish.contact, wish.summary), False
            rows.announce(self._outbox, connection, Event.TICKET_CREATED, ticket)
            return ticket, True

    def add(
        self, key_id: str, conversation_id: str, ticket_id: str | None, contact: str | None, detail: str | None
    ) -> list[Ticket]:
        """Add to one of a conversation's open tickets or, with no id, to all of them."""
        query = _open_in(key_id, conversation_id).with_for_update()
        if ticket_id:
            query = query.where(tickets.c.id == ticket_id)
        elif not conversation_id:
            raise BadInputError("Outside a conversation, ticket_id is needed")
        adding = Effect("addition", about=ticket_id or "")
        if adding.earlier:
            return [self.get(amended) for amended in adding.earlier]
        with self._db.write() as connection:
            found = rows.read(connection, query)
            if not found:
                raise NotFoundError(f"This conversation has no open ticket {ticket_id or ''}".strip())
            adding.record(connection, [ticket.ticket_id for ticket in found])
            return [self._amend(connection, ticket, contact, detail) for ticket in found]

    def open_in(self, key_id: str, conversation_id: str) -> Sequence[Ticket]:
        """Those that are not closed."""
        with self._db.read() as connection:
            return rows.read(connection, _open_in(key_id, conversation_id))

    def replies_in(self, key_id: str, conversation_id: str, after: int = 0) -> list[StaffReply]:
        """What staff wrote to one of this key's conversations, oldest first."""
        query = (
            select(ticket_entries)
            .join(tickets)
            .where(tickets.c.key_id == key_id, tickets.c.conversation_id == conversation_id)
            .where(ticket_entries.c.kind == "reply", ticket_entries.c.id > after)
            .order_by(ticket_entries.c.id)
        )
        with self._db.read() as connection:
            return [StaffReply.model_validate(row, from_attributes=True) for row in connection.execute(query)]

    def latest_replies(self, conversation_ids: Collection[str]) -> dict[tuple[str, str], int]:
        """The id of the last reply in each conversation that has one, by key and conversation."""
        whose = (tickets.c.key_id, tickets.c.conversation_id)
        query = (
            select(*whose, func.max(ticket_entries.c.id))
            .join_from(ticket_entries, tickets)
            .where(tickets.c.conversation_id.in_(conversation_ids), ticket_entries.c.kind == "reply")
            .group_by(*whose)
        )
        with self._db.read() as connection:
            return {(key_id, conversation): last for key_id, conversation, last in connection.execute(query)}

    def get(self, ticket_id: str) -> Ticket:
        with self._db.read() as connection:
            return rows.one(connection, ticket_id)

    def latest(self, limit: int) -> list[Ticket]:
        """Most recently changed first."""
        with self._db.read() as connection:
            return rows.read(connection, rows.ALL.order_by(tickets.c.updated_at.desc()).limit(limit))

    def _amend(self, connection: Connection, ticket: Ticket, contact: str | None, detail: str | None) -> Ticket:
        details = list(ticket.details)
        if contact and ticket.contact and ticket.contact not in contact:
            details.append(f"Earlier contact: {ticket.contact}")
        if detail and detail not in (ticket.summary, *details):
            details.append(detail)
        if len(details) > MAX_DETAILS:
            raise BadInputError(f"The ticket is full: it holds {MAX_DETAILS} details")
        amended = rows.changed(connection, ticket, contact=contact or ticket.contact, details=details, status="open")
        if (amended.contact, amended.details, amended.status) != (ticket.contact, ticket.details, ticket.status):
            rows.announce(self._outbox, connection, Event.TICKET_AMENDED, amended)
        return amended


def _open_in(key_id: str, conversation_id: str) -> rows.Query:
    own = (tickets.c.key_id == key_id, tickets.c.conversation_id == conversation_id)
    return rows.ALL.where(*own, UNCLOSED).order_by(tickets.c.created_at)


def _keep_questions(connection: Connection, ticket: Ticket, questions: Sequence[OpenQuestion]) -> None:
    table = unanswered_questions
    kept = connection.execute(select(table.c.listing_id, table.c.text).where(table.c.ticket_id == ticket.ticket_id))
    known = {(row.listing_id, row.text) for row in kept}
    for listing_id, text in dict.fromkeys((question.listing_id, question.text) for question in questions):
        if (listing_id, text) not in known:
            row = {"ticket_id": ticket.ticket_id, "listing_id": listing_id, "text": text, "created_at": now()}
            connection.execute(insert(table).values(row))
