"""From card to listing: a preview, the broker's approval of its hash, and one write."""

from dataclasses import dataclass

from sqlalchemy import Connection, insert, select, update

from mansard.domain import audit
from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.buildings.store.tables import buildings
from mansard.domain.catalogue.changes import hold
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.store import Catalogue, id_key
from mansard.domain.catalogue.tables import listings
from mansard.domain.chats.store import Chats, OpenChat
from mansard.domain.drafts.advertising import blockers
from mansard.domain.drafts.draft import Bench, Draft
from mansard.domain.drafts.payload import Payload, changed, hash_of, payload_of
from mansard.domain.drafts.phrasing import WORDING
from mansard.domain.drafts.showing import rows_of
from mansard.domain.drafts.values import resolve
from mansard.domain.drafts.views import Action, Card
from mansard.domain.masters import Masters
from mansard.domain.outbox import Event, Outbox
from mansard.domain.submissions.duplicates import likely_duplicates
from mansard.domain.submissions.locking import REJECTION_REASON, locked_listing, require_writable
from mansard.domain.submissions.tables import submissions
from mansard.errors import ConflictError
from mansard.storage.schema import now

_FIRST_NUMBER = 1000
_STALE = "There is no such current preview. Any edit voids a card, so show the new one and have that approved"


@dataclass(frozen=True)
class Receipt:
    action: Action
    listing: Listing
    is_repeat: bool


class Submissions:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._chats = agency.service(Chats)
        self._catalogue = agency.service(Catalogue)

    def preview(self, caller: Caller, bench: Bench) -> Card:
        """A dry run of the real payload. From now on this card, and no other, can be approved."""
        draft = bench.draft
        if draft is None:
            raise ConflictError("There is no draft to preview")
        if missing := resolve(draft).missing:
            raise ConflictError(f"The draft is not complete. Missing: {', '.join(missing)}")
        payload = payload_of(draft, caller)
        stored = self._catalogue.get(draft.listing_id) if draft.listing_id else None
        listing = changed(stored, payload.changes) if stored else payload.listing
        warnings = [] if draft.action == "withdraw" else blockers(listing, bench.language)
        if draft.action == "create":
            warnings += [_duplicate(other, bench) for other in likely_duplicates(self._agency, caller, listing)[:2]]
        bench.previewed = hash_of(bench, draft, payload)
        return Card(
            action=draft.action,
            title=listing.title,
            rows=rows_of(draft, bench.language),
            description=listing.description if draft.action == "create" or "description" in payload.changes else "",
            warnings=warnings,
            preview_hash=bench.previewed,
        )

    def approve(self, caller: Caller, chat_id: str, preview_hash: str) -> None:
        """Only for code that has just seen the broker's own tap, word or answer to an elicitation."""
        require_writable(self._agency.settings)
        with self._chats.editing(caller, chat_id) as chat:
            if not self._earlier(chat, preview_hash):
                _current(chat.bench, caller, preview_hash)
                chat.bench.approved = preview_hash

    def submit(self, caller: Caller, chat_id: str, preview_hash: str) -> Receipt:
        """The listing, its receipt and the chat's state commit together, so a repeat finds the first result."""
        require_writable(self._agency.settings)
        with self._chats.editing(caller, chat_id) as chat:
            if receipt := self._earlier(chat, preview_hash):
                return receipt
            bench, connection = chat.bench, chat.connection
            draft, payload = _current(bench, caller, preview_hash)
            if bench.approved != preview_hash:
                raise ConflictError("The broker has not approved this card, so nothing was saved")
            added = insert(submissions).values(
                preview_hash=preview_hash, chat_id=chat_id, action=draft.action, created_at=now()
            )
            number = connection.execute(added.returning(submissions.c.number)).scalar_one()
            listing = self._written(connection, caller, draft, payload, number)
            self._catalogue.save([listing], connection)
            if draft.building_id:
                attached = (buildings.c.id == draft.building_id, buildings.c.owner_id == caller.key_id)
                connection.execute(update(buildings).where(*attached).values(listing_id=listing.id))
            audit.log(connection, caller, "listing_approved", listing.id, draft.action)
            if listing.status == Status.PENDING:
                self._agency.service(Outbox).announce_listing(connection, Event.LISTING_SUBMITTED, listing)
            connection.execute(update(submissions).where(submissions.c.number == number).values(listing_id=listing.id))
            bench.drafts, bench.earlier, bench.last_listing_id = bench.drafts[1:], [], listing.id
            bench.void_preview()
        return Receipt(draft.action, listing, is_repeat=False)

    def _written(self, connection: Connection, caller: Caller, draft: Draft, payload: Payload, number: int) -> Listing:
        if draft.listing_id is None:
            listing = payload.listing.model_copy(update={"id": _free_id(connection, number)})
            if (project := listing.details.get("project")) and not draft.project_id:
                self._agency.service(Masters).remember_project(str(project), listing.city, listing.locality, connection)
            return listing
        listing = changed(locked_listing(connection, draft.listing_id, caller.key_id), payload.changes)
        listing.status = Status.WITHDRAWN if draft.action == "withdraw" else Status.PENDING
        listing.private.pop(REJECTION_REASON, None)
        return listing

    def _earlier(self, chat: OpenChat, preview_hash: str) -> Receipt | None:
        query = select(submissions).where(submissions.c.chat_id == chat.id, submissions.c.preview_hash == preview_hash)
        row = chat.connection.execute(query).first()
        return Receipt(row.action, locked_listing(chat.connection, row.listing_id), is_repeat=True) if row else None


def _current(bench: Bench, caller: Caller, preview_hash: str) -> tuple[Draft, Payload]:
    draft = bench.draft
    if draft is None or bench.previewed != preview_hash:
        raise ConflictError(_STALE)
    payload = payload_of(draft, caller)
    if hash_of(bench, draft, payload) != preview_hash:
        raise ConflictError(_STALE)
    return draft, payload


def _free_id(connection: Connection, number: int) -> str:
    """A feed may have used the id already, or be about to."""
    hold(connection)
    wanted = listing_id = f"ML-{_FIRST_NUMBER + number}"
    attempt = 1
    while connection.scalar(select(listings.c.id).where(listings.c.id_key == id_key(listing_id))):
        attempt += 1
        listing_id = f"{wanted}-{attempt}"
    return listing_id


def _duplicate(other: Listing, bench: Bench) -> str:
    status = WORDING.say(bench.language, f"status.{other.status}")
    return WORDING.say(bench.language, "notes.duplicate", id=other.id, title=other.title, status=status)
