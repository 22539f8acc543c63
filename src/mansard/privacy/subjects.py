"""All that is held about one person: found by a contact, a conversation or their key."""

import re
from base64 import b64encode
from collections.abc import Iterator
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator
from sqlalchemy import Connection, MetaData, Row, Table, and_, delete, select, update

from mansard.domain import audit
from mansard.domain.access import Caller, Role, keys
from mansard.domain.agency import Agency
from mansard.domain.answers.tables import saved_answers
from mansard.domain.buildings.store import tables as plans
from mansard.domain.catalogue.changes import hold
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.catalogue.tables import listings
from mansard.domain.chats.tables import chat_messages, chats
from mansard.domain.conversations import exchanges
from mansard.domain.fetching.saved import saved_pages
from mansard.domain.idempotency.store import forget_answers
from mansard.domain.offers.sessions import offer_sessions
from mansard.domain.outbox.tables import deliveries, destinations
from mansard.domain.people import People
from mansard.domain.submissions.locking import require_writable
from mansard.domain.tickets.tables import ticket_entries, tickets
from mansard.domain.values import Text
from mansard.domain.watches.tables import watches
from mansard.domain.workspaces.tables import workspace_events, workspaces
from mansard.errors import BadInputError, ConflictError
from mansard.privacy.contacts import ERASED, contact_pattern, rows_with, text_columns, texts_in, without
from mansard.privacy.holdings import ANONYMOUS_RUN, Holdings, Selection
from mansard.runtime.turns import turn_events, turns
from mansard.runtime.usage import runs
from mansard.storage.files import files
from mansard.storage.schema import now

Given = Annotated[Text, StringConstraints(min_length=1, max_length=300)]
# How the names begin of tables that hold only geometry, vectors or bytes. Checkpoints go with their workspace.
_UNSEARCHED = ("plan_revisions", "embeddings", "files", "checkpoint", "writes", "huey")
_KEPT_PER_KEY = (offer_sessions, saved_pages, watches, turns)
_SECRET_COLUMNS = ("digest", "secret", "earlier_secret", "lease", "claim")


class DataSubject(BaseModel):
    """Exactly one way of naming the person."""

    model_config = ConfigDict(extra="forbid")

    contact: Given | None = Field(None, description="An e-mail address or a phone number")
    conversation_id: Given | None = Field(None, description="Of the desk, an intake chat or a workspace")
    key_id: Given | None = Field(None, description="A broker's or a colleague's own key")

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        if len(self.model_dump(exclude_none=True)) != 1:
            raise ValueError("give one of contact, conversation_id and key_id")
        return self


class Held(BaseModel):
    records: dict[str, list[dict[str, Any]]] = Field(description="The person's own, by table. Files are in base64")
    mentions: dict[str, list[str]] = Field(description="The contact as it is written in other people's records")


class Erased(BaseModel):
    records: dict[str, int]
    mentions: dict[str, int]


def export_data(agency: Agency, admin: Caller, subject: DataSubject) -> Held:
    with agency.db.read() as connection:
        held = _Search(agency, connection, subject).held()
    with agency.db.write() as connection:
        audit.log(connection, admin, "data_exported", _as_logged(subject), _tally(_counts(held)))
    return held


def erase_data(agency: Agency, admin: Caller, subject: DataSubject, *, dry_run: bool = False) -> Erased:
    """Their own records are deleted. In other people's, such as a broker's listing, only the contact is."""
    if subject.key_id == admin.key_id:
        raise ConflictError("You would lock yourself out. Ask another admin to erase your data")
    with agency.db.read() as connection:
        search = _Search(agency, connection, subject)
        erased = _counts(search.held())
    if dry_run:
        return erased
    require_writable(agency.settings)
    search.holdings.remove_checkpoints(agency)
    with agency.db.write() as connection:
        search = _Search(agency, connection, subject)
        search.erase()
        audit.log(connection, admin, "data_erased", _as_logged(subject), _tally(erased))
    return erased


class _Search:
    def __init__(self, agency: Agency, connection: Connection, subject: DataSubject) -> None:
        self._connection, self._subject = connection, subject
        self._catalogue = agency.service(Catalogue)
        self._contact = contact_pattern(subject.contact) if subject.contact else None
        if subject.key_id and not agency.service(People).get(subject.key_id).may(Role.BROKER):
            raise BadInputError("Many people share a visitor or guest key. Name a contact or a conversation instead")
        self.holdings = self._by_contact(self._contact) if self._contact else self._by_id()

    def held(self) -> Held:
        records: dict[str, list[dict[str, Any]]] = {}
        own_key: list[Selection] = [(keys, keys.c.id == self._subject.key_id)] if self._subject.key_id else []
        for table, condition in (*self.holdings.selections(), *self._loose(), *self._runs(), *own_key):
            for record in self._connection.execute(select(table).where(condition)).mappings():
                shown = {name: _exportable(value) for name, value in record.items() if name not in _SECRET_COLUMNS}
                if shown not in records.setdefault(table.name, []):
                    records[table.name].append(shown)
        mentions: dict[str, list[str]] = {}
        for table, row, contact in self._mentions():
            ids = {column.name: row._mapping[column] for column in table.primary_key}
            if not any(ids.items() <= own.items() for own in records.get(table.name, ())):
                written = next(filter(None, map(contact.search, texts_in(list(row)))))
                mentions.setdefault(table.name, []).append(written[0])
        return Held(records=records, mentions=mentions)

    def erase(self) -> None:
        for table, condition in list(self._loose()):
            self._connection.execute(delete(table).where(condition))
        for table, condition in self._runs():
            self._connection.execute(update(table).where(condition).values(ANONYMOUS_RUN))
        self.holdings.remove(self._connection)
        forget_answers(self._connection)
        for table, row, contact in list(self._mentions()):
            if table.name == listings.name:
                self._blank_listing(row.id, contact)
            else:
                self._blank(table, row, contact)
        if key_id := self._subject.key_id:
            self._forget_name(key_id)

    def _by_contact(self, contact: re.Pattern[str]) -> Holdings:
        """Where the person gave it themselves. A reply that quotes the agency's own number is not theirs."""
        connection, found = self._connection, Holdings()
        for table, said in ((tickets, ("contact", "summary", "details")), (exchanges, ("inquiry",))):
            for row in rows_with(connection, table, contact):
                if any(map(contact.search, texts_in([getattr(row, name) for name in said]))):
                    found.conversations.add((row.key_id, row.conversation_id))
        found.workspaces = {row.workspace_id for row in rows_with(connection, workspace_events, contact)}
        return found

    def _by_id(self) -> Holdings:
        connection, key_id, given = self._connection, self._subject.key_id, self._subject.conversation_id
        found = Holdings()
        for table in (tickets, exchanges):
            theirs = table.c.key_id == key_id if key_id else table.c.conversation_id == given
            rows = connection.execute(select(table.c.key_id, table.c.conversation_id).where(theirs))
            found.conversations |= {(row.key_id, row.conversation_id) for row in rows}
        for ids, table, owner in ((found.chats, chats, "key_id"), (found.workspaces, workspaces, "owner_id")):
            ids.update(
                connection.scalars(select(table.c.id).where(table.c[owner if key_id else "id"] == (key_id or given)))
            )
        return found

    def _loose(self) -> Iterator[Selection]:
        """What is theirs apart from their conversations."""
        if ids := self.holdings.ids:
            # A turn's stored events name its conversation only inside their JSON.
            named = re.compile(rf"\A(?:{'|'.join(map(re.escape, ids))})\Z")
            yield turns, turns.c.id.in_({row.turn_id for row in rows_with(self._connection, turn_events, named)})
        if self._contact:
            for table in (deliveries, destinations):
                rows = rows_with(self._connection, table, self._contact)
                yield table, table.c.id.in_([row.id for row in rows if self._contact.fullmatch(row.address)])
        if key_id := self._subject.key_id:
            for table in _KEPT_PER_KEY:
                yield table, table.c.key_id == key_id
            for table in (plans.check_reports, plans.plan_approvals, plans.plan_branches):
                yield table, table.c.owner_id == key_id
            unshown = and_(~plans.buildings.c.shared, plans.buildings.c.listing_id.is_(None))
            private = and_(plans.buildings.c.owner_id == key_id, unshown)
            panoramas = select(plans.panoramas.c.file_id).join(plans.buildings).where(private)
            yield files, files.c.id.in_(panoramas)
            yield plans.buildings, private

    def _runs(self) -> Iterator[Selection]:
        """A market session has runs, and is none of the holdings."""
        yield from self.holdings.runs()
        if self._subject.key_id:
            yield runs, runs.c.key_id == self._subject.key_id
        if self._subject.conversation_id:
            yield runs, runs.c.conversation_id == self._subject.conversation_id

    def _mentions(self) -> Iterator[tuple[Table, Row[Any], re.Pattern[str]]]:
        """The database is asked for its tables, so that a feature added later is covered too."""
        if self._contact is None:
            return
        stored = MetaData()
        stored.reflect(self._connection, only=lambda name, _: not name.startswith(_UNSEARCHED), resolve_fks=False)
        for table in stored.tables.values():
            yield from ((table, row, self._contact) for row in rows_with(self._connection, table, self._contact))

    def _blank(self, table: Table, row: Row[Any], contact: re.Pattern[str]) -> None:
        same = [column == row._mapping[column] for column in table.primary_key]
        # Read again under its lock, or an edit made since the search would be undone.
        held = self._connection.execute(select(*text_columns(table)).where(*same).with_for_update()).first()
        values = held._asdict() if held else {}
        changed = {name: blank for name, value in values.items() if (blank := without(value, contact)) != value}
        if table.name == chat_messages.name and row.audio_id:
            self._connection.execute(delete(files).where(files.c.id == row.audio_id))
        if changed:
            self._connection.execute(update(table).where(*same).values(changed))

    def _blank_listing(self, listing_id: str, contact: re.Pattern[str]) -> None:
        """Saved like any edit, so that the index and the workers' memory of it lose the contact too."""
        hold(self._connection)
        data = self._connection.execute(select(listings.c.data).where(listings.c.id == listing_id)).scalar_one()
        self._catalogue.save([Listing.model_validate(without(data, contact) | {"id": listing_id})], self._connection)

    def _forget_name(self, key_id: str) -> None:
        """Their listings and their replies to tickets are the agency's, and stay without the name."""
        execute = self._connection.execute
        # These two hold a name and no key.
        name = execute(select(keys.c.name).where(keys.c.id == key_id)).scalar_one()
        execute(update(saved_answers).where(saved_answers.c.author == name).values(author=ERASED))
        signed = re.compile(rf"\A{re.escape(name)}\Z")
        for sent in rows_with(self._connection, deliveries, signed):
            execute(update(deliveries).where(deliveries.c.id == sent.id).values(data=without(sent.data, signed)))
        execute(update(keys).where(keys.c.id == key_id).values(name=ERASED, firm=None, revoked_at=now()))
        execute(update(tickets).where(tickets.c.assignee_id == key_id).values(assignee_id=None, assignee=None))
        execute(update(ticket_entries).where(ticket_entries.c.author_id == key_id).values(author=ERASED))
        hold(self._connection)
        documents = execute(select(listings.c.data).where(listings.c.owner_id == key_id)).scalars()
        theirs = list(map(Listing.model_validate, documents))
        for listing in theirs:
            listing.private.pop("broker", None)
        self._catalogue.save(theirs, self._connection)


def _exportable(value: Any) -> Any:
    return b64encode(value).decode() if isinstance(value, bytes) else value


def _counts(held: Held) -> Erased:
    return Erased(
        records={name: len(rows) for name, rows in held.records.items()},
        mentions={name: len(texts) for name, texts in held.mentions.items()},
    )


def _tally(erased: Erased) -> str:
    return f"{sum(erased.records.values())} records, {sum(erased.mentions.values())} mentions"


def _as_logged(subject: DataSubject) -> str:
    """The log must not keep what was erased."""
    return subject.key_id or ("a contact" if subject.contact else "a conversation")
