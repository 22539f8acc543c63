"""Staff change a listing field by field, and give a field back to its feed."""

import json
from collections.abc import Mapping
from typing import Any

from babel.numbers import is_currency
from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import Connection, select

from mansard.domain import audit
from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.catalogue import merging
from mansard.domain.catalogue.listing import Document, Listing, Status
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.catalogue.tables import origins
from mansard.domain.drafts.advertising import blockers
from mansard.domain.outbox import Event, Outbox
from mansard.domain.submissions.locking import locked_listing, require_writable
from mansard.errors import BadInputError, ConflictError, NotFoundError, describe_invalid

MAX_TEXT = 100_000
_FIXED = ("id", "source", "owner_id", "photos", "details", "private")
_MODERATED = (Status.PENDING, Status.REJECTED)


class FieldEdit(BaseModel):
    field: str
    value: Any = None
    feed_value: Any = Field(None, description="What the field becomes when it is given back")


class CatalogueEntry(BaseModel):
    listing: Listing
    feed_id: str | None = Field(None, description="Its id in the feed that it follows, if it follows one")
    is_in_feed: bool = Field(False, description="False once the feed has removed or omitted it")
    edits: list[FieldEdit] = Field(default_factory=list, description="What a re-import leaves alone")


class Editor:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._catalogue = agency.service(Catalogue)

    def entry(self, caller: Caller, listing_id: str) -> CatalogueEntry:
        caller.require(Role.STAFF)
        listing = self._catalogue.get(listing_id)
        if listing is None:
            raise NotFoundError("No such listing")
        with self._agency.db.read() as connection:
            return _entry(connection, listing)

    def edit(self, caller: Caller, listing_id: str, changes: Mapping[str, Any]) -> CatalogueEntry:
        """`changes` names fields, or `details.NAME` and `private.NAME`. None empties one."""
        caller.require(Role.STAFF)
        require_writable(self._agency.settings)
        for name, value in changes.items():
            _check_change(name, value)
        with self._agency.db.write() as connection:
            stored = locked_listing(connection, listing_id)
            values = merging.values_of(stored.document())
            changed = {name: value for name, value in changes.items() if value != values.get(name)}
            listing = _valid(merging.document_of(values | _outdated_by(changed) | dict(changes)))
            _check_status(stored, listing)
            if listing.status == Status.PUBLISHED and stored.status != Status.PUBLISHED:
                audit.log(connection, caller, "listing_published", listing.id, f"It was {stored.status}")
                self._agency.service(Outbox).announce_listing(connection, Event.LISTING_PUBLISHED, listing)
            self._catalogue.save([listing], connection)
            return _entry(connection, listing)

    def give_back(self, caller: Caller, listing_id: str, name: str) -> CatalogueEntry:
        """The field takes the feed's value now, and follows the feed again."""
        caller.require(Role.STAFF)
        require_writable(self._agency.settings)
        with self._agency.db.write() as connection:
            stored = locked_listing(connection, listing_id)
            version = connection.scalar(select(origins.c.feed_version).where(origins.c.listing_id == stored.id))
            if version is None:
                raise ConflictError(f"{stored.id} does not come from a feed")
            fed = json.loads(version)
            if name not in merging.edited_fields(stored.document(), fed):
                raise ConflictError(f"{name} of {stored.id} is as the feed has it")
            listing = _valid(merging.given_back(stored.document(), fed, [name]))
            self._catalogue.save([listing], connection)
            return _entry(connection, listing)


def _entry(connection: Connection, listing: Listing) -> CatalogueEntry:
    origin = connection.execute(select(origins).where(origins.c.listing_id == listing.id)).first()
    if origin is None:
        return CatalogueEntry(listing=listing)
    stored, fed = listing.document(), json.loads(origin.feed_version)
    ours, theirs = merging.values_of(stored), merging.values_of(fed)
    edits = [
        FieldEdit(field=name, value=ours.get(name), feed_value=theirs.get(name))
        for name in merging.edited_fields(stored, fed)
    ]
    return CatalogueEntry(listing=listing, feed_id=origin.feed_id, is_in_feed=origin.is_in_feed, edits=edits)


def _check_change(name: str, value: Any) -> None:
    group, _, key = name.partition(".")
    if group in ("details", "private") and key.strip():
        # A detail is cited by its name, as a field is.
        if group == "details" and key in Listing.model_fields:
            raise BadInputError(f"{key} is a field of its own, so a detail cannot have that name")
    elif name in _FIXED or name not in Listing.model_fields:
        raise BadInputError(f"{name!r} is not a field that can be edited")
    if name in ("title", "status") and not str(value or "").strip():
        raise BadInputError(f"A listing needs a {name}")
    if name == "currency" and not is_currency(str(value).upper()):
        raise BadInputError(f"Unknown currency {value!r}. Use a code such as EUR")
    if len(str(value)) > MAX_TEXT:
        raise BadInputError(f"{name} is longer than {MAX_TEXT:,} characters")


def _outdated_by(changed: Mapping[str, Any]) -> dict[str, None]:
    """Replies quote the advertised amount and the stated total, which must not outlive the figures under them."""
    outdated = []
    if changed.keys() & {"price", "offer_type"}:
        outdated += ["advertised", "total_rent"]
    if changed.keys() & {"service_charge", "heating_cost"}:
        outdated.append("total_rent")
    if changed.get("available_from"):
        outdated.append("availability")
    if changed.get("availability"):
        outdated.append("available_from")
    return dict.fromkeys(outdated)


def _valid(document: Document) -> Listing:
    try:
        return Listing.model_validate(document)
    except ValidationError as error:
        raise BadInputError(describe_invalid(error)) from error


def _check_status(stored: Listing, listing: Listing) -> None:
    """An edit is no way around moderation for a broker's listing."""
    if not stored.owner_id or listing.status != Status.PUBLISHED or stored.status == Status.PUBLISHED:
        return
    if stored.status in _MODERATED:
        raise ConflictError(f"{stored.id} is {stored.status}: a broker's listing is published in Moderation")
    if faults := blockers(listing):
        raise ConflictError(f"{stored.id} cannot be published yet. {' '.join(faults)}")
