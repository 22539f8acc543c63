"""The staff's side of a ticket: finding it, taking it, noting and replying."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, String, cast, exists, func, insert, or_, select

from mansard.domain.access import Caller, Keys, Role
from mansard.domain.agency import Agency
from mansard.domain.conversations import Conversations, exchanges
from mansard.domain.outbox import Event, Outbox
from mansard.domain.outbox.letters import mailbox_in
from mansard.domain.submissions.locking import require_writable
from mansard.domain.tickets import rows
from mansard.domain.tickets.records import (
    Colleague,
    Entry,
    EntryKind,
    NewReply,
    Ticket,
    TicketChange,
    TicketDetail,
    TicketFilter,
)
from mansard.domain.tickets.tables import ticket_entries, tickets
from mansard.errors import BadInputError, ConflictError
from mansard.language.detect import detect_language
from mansard.storage.attempts import Effect
from mansard.storage.locks import take_turns
from mansard.storage.schema import now

ME, NOBODY = "me", "nobody"
# Replies commit in the order of their ids, so a stream that resumes after one has missed none before it.
REPLYING = "staff replies"
_SHOWN_EXCHANGES = 200


class TicketQueue:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._db = agency.db
        self._outbox = agency.service(Outbox)

    def find(self, caller: Caller, wanted: TicketFilter) -> list[Ticket]:
        """Most recently changed first."""
        query = rows.ALL.where(*map(_mentions, (wanted.q or "").split()))
        for name in ("status", "reason", "listing_id"):
            if value := getattr(wanted, name):
                query = query.where(tickets.c[name] == value)
        if wanted.assignee:
            key_id = {ME: caller.key_id, NOBODY: None}.get(wanted.assignee, wanted.assignee)
            query = query.where(tickets.c.assignee_id == key_id)
        query = query.order_by(tickets.c.updated_at.desc(), tickets.c.id).limit(wanted.limit).offset(wanted.offset)
        with self._db.read() as connection:
            return rows.read(connection, query)

    def colleagues(self, caller: Caller) -> list[Colleague]:
        """Who can be given a ticket."""
        staff = [key for key in self._agency.service(Keys).all() if key.may(Role.STAFF) and not key.revoked_at]
        names = {holder.key_id: holder.name for holder in (caller, *staff)}
        return [Colleague(key_id=key_id, name=name) for key_id, name in names.items()]

    def detail(self, ticket_id: str) -> TicketDetail:
        written = select(ticket_entries).where(ticket_entries.c.ticket_id == ticket_id).order_by(ticket_entries.c.id)
        with self._db.read() as connection:
            ticket = rows.one(connection, ticket_id)
            key_id = connection.execute(select(tickets.c.key_id).where(tickets.c.id == ticket_id)).scalar_one()
            entries = [Entry.model_validate(row, from_attributes=True) for row in connection.execute(written)]
            others = rows.ALL.where(
                tickets.c.key_id == key_id,
                tickets.c.conversation_id == ticket.conversation_id,
                tickets.c.id != ticket_id,
            )
            related = rows.read(connection, others.order_by(tickets.c.created_at)) if ticket.conversation_id else []
            length = _conversation_length(connection, ticket)
        conversation = self._agency.service(Conversations).last(key_id, ticket.conversation_id, _SHOWN_EXCHANGES)
        return TicketDetail(
            **dict(ticket),
            entries=entries,
            conversation=conversation,
            earlier_exchanges=max(0, length - _SHOWN_EXCHANGES),
            email=self._email(ticket),
            deliveries=self._outbox.about(ticket_id),
            related=related,
        )

    def change(self, caller: Caller, ticket_id: str, change: TicketChange) -> Ticket:
        require_writable(self._agency.settings)
        assignee = self._colleague(caller, change.assignee) if change.assignee not in (None, NOBODY) else None
        key_id, name = (assignee.key_id, assignee.name) if assignee else (None, None)
        if (changing := Effect("ticket change")).earlier:
            return Ticket.model_validate(changing.earlier)
        with self._db.write() as connection:
            before = ticket = rows.one(connection, ticket_id, lock=True)
            if change.assignee is not None and key_id != ticket.assignee_id:
                ticket = rows.changed(connection, ticket, assignee_id=key_id, assignee=name)
                _write(connection, caller, ticket, "assignee", name or "")
            if change.status and change.status != ticket.status:
                ticket = rows.changed(connection, ticket, status=change.status)
                _write(connection, caller, ticket, "status", ticket.status)
            if ticket is not before:
                rows.announce(self._outbox, connection, Event.TICKET_UPDATED, ticket)
            changing.record(connection, ticket)
        return ticket

    def note(self, caller: Caller, ticket_id: str, text: str) -> None:
        require_writable(self._agency.settings)
        if (noting := Effect("note")).earlier:
            return
        with self._db.write() as connection:
            ticket = rows.changed(connection, rows.one(connection, ticket_id, lock=True))
            _write(connection, caller, ticket, "note", text)
            noting.record(connection)

    def can_reach(self, ticket: Ticket) -> bool:
        return bool(ticket.conversation_id or self._email(ticket))

    def reply(self, caller: Caller, ticket_id: str, reply: NewReply, within: Connection | None = None) -> None:
        """Write to the inquirer. A ticket that nobody has taken goes to whoever replies."""
        require_writable(self._agency.settings)
        if (replying := Effect("reply")).earlier:
            return
        with self._db.write(within) as connection:
            take_turns(connection, REPLYING)
            ticket = rows.one(connection, ticket_id, lock=True)
            email = self._email(ticket) if reply.by_email else None
            if not (ticket.conversation_id or email):
                raise ConflictError(
                    "Nobody would get this reply: the ticket has no conversation, and no e-mail would go out. "
                    "Use its contact, and add a note"
                )
            said = {"author": caller.name, "text": reply.text}
            delivery_id = None
            if email:
                letter = said | {"ticket_id": ticket_id, "listing_id": ticket.listing_id}
                delivery_id = self._outbox.mail_reply(connection, ticket_id, email, detect_language(reply.text), letter)
            taken = {} if ticket.assignee_id else {"assignee_id": caller.key_id, "assignee": caller.name}
            ticket = rows.changed(connection, ticket, status=reply.status, **taken)
            _write(connection, caller, ticket, "reply", reply.text, delivery_id)
            rows.announce(self._outbox, connection, Event.TICKET_REPLIED, ticket, reply=said)
            replying.record(connection)

    def _email(self, ticket: Ticket) -> str | None:
        return mailbox_in(ticket.contact) if self._outbox.can_send_email else None

    def _colleague(self, caller: Caller, wanted: str | None) -> Colleague:
        key_id = caller.key_id if wanted == ME else wanted
        for colleague in self.colleagues(caller):
            if colleague.key_id == key_id:
                return colleague
        raise BadInputError(f"The assignee must be `{ME}`, `{NOBODY}` or the id of a staff or admin key in use")


def _mentions(word: str) -> ColumnElement[bool]:
    def within(column: ColumnElement[Any]) -> ColumnElement[bool]:
        # SQLite ignores the case of ASCII letters only, so "übergabe" is also tried as "Übergabe".
        return or_(*(column.icontains(form, autoescape=True) for form in {word, word.lower(), word.capitalize()}))

    columns = (
        tickets.c.id,
        tickets.c.listing_id,
        tickets.c.summary,
        tickets.c.contact,
        cast(tickets.c.details, String),
    )
    written = ticket_entries.c.ticket_id == tickets.c.id, ticket_entries.c.kind.in_(("note", "reply"))
    return or_(*map(within, columns), exists().where(*written, within(ticket_entries.c.text)))


def _conversation_length(connection: Connection, ticket: Ticket) -> int:
    same = (exchanges.c.key_id == tickets.c.key_id) & (exchanges.c.conversation_id == tickets.c.conversation_id)
    query = select(func.count()).select_from(tickets.join(exchanges, same)).where(tickets.c.id == ticket.ticket_id)
    return connection.execute(query).scalar_one()


def _write(
    connection: Connection, caller: Caller, ticket: Ticket, kind: EntryKind, text: str, delivery_id: str | None = None
) -> None:
    connection.execute(
        insert(ticket_entries).values(
            ticket_id=ticket.ticket_id,
            kind=kind,
            author_id=caller.key_id,
            author=caller.name,
            text=text,
            after_exchanges=_conversation_length(connection, ticket),
            delivery_id=delivery_id,
            created_at=now(),
        )
    )
