"""Staff publish or reject what brokers have submitted."""

import hashlib

from pydantic import BaseModel, Field

from mansard.domain import audit
from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.buildings.check import find_check
from mansard.domain.buildings.results import CheckResult
from mansard.domain.buildings.store import Buildings
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.drafts.advertising import blockers
from mansard.domain.offers.comparables import Comparison, compare_price, property_of
from mansard.domain.outbox import Event, Outbox
from mansard.domain.submissions.duplicates import likely_duplicates
from mansard.domain.submissions.locking import REJECTION_REASON, locked_listing, require_writable
from mansard.errors import BadInputError, ConflictError
from mansard.storage.attempts import Effect


class Pending(BaseModel):
    listing: Listing
    broker: str | None
    firm: str | None
    blockers: list[str] = Field(description="The advertising rules that stop it from being published")
    duplicates: list[str] = Field(description="The ids of listings that are probably the same property")
    comparison: Comparison | None = Field(description="Its price against comparables; null with too few of them")
    record_check: CheckResult | None = Field(description="What it states against its floor plan; null without one")
    revision: str = Field(description="Send it when publishing, so that an edit made meanwhile is not published unseen")


class Moderation:
    def __init__(self, agency: Agency) -> None:
        self._agency = agency
        self._catalogue = agency.service(Catalogue)

    def queue(self, caller: Caller) -> list[Pending]:
        """Oldest first."""
        caller.require(Role.STAFF)
        return [
            Pending(
                listing=listing,
                broker=str(listing.private.get("broker", "")) or None,
                firm=str(listing.private.get("firm", "")) or None,
                blockers=blockers(listing),
                duplicates=[other.id for other in likely_duplicates(self._agency, caller, listing)],
                comparison=self._comparison(caller, listing),
                record_check=self._record_check(caller, listing),
                revision=_revision(listing),
            )
            for listing in list(self._catalogue.all(status=Status.PENDING))
        ]

    def publish(self, caller: Caller, listing_id: str, revision: str | None = None) -> Listing:
        caller.require(Role.STAFF)
        require_writable(self._agency.settings)
        if (publishing := Effect("publication")).earlier:
            return Listing.model_validate(publishing.earlier)
        with self._agency.db.write() as connection:
            listing = locked_listing(connection, listing_id)
            if listing.status == Status.PUBLISHED:
                return listing
            if listing.status != Status.PENDING:
                raise ConflictError(f"{listing.id} is {listing.status}, not waiting for moderation")
            if revision and revision != _revision(listing):
                raise ConflictError(f"{listing.id} has changed since you opened it. Read it again")
            if faults := blockers(listing):
                raise ConflictError(f"{listing.id} cannot be published yet. {' '.join(faults)}")
            listing.status = Status.PUBLISHED
            self._catalogue.save([listing], connection)
            audit.log(connection, caller, "listing_published", listing.id)
            self._agency.service(Outbox).announce_listing(connection, Event.LISTING_PUBLISHED, listing)
            publishing.record(connection, listing)
        return listing

    def reject(self, caller: Caller, listing_id: str, reason: str) -> Listing:
        caller.require(Role.STAFF)
        require_writable(self._agency.settings)
        if not reason.strip():
            raise BadInputError("Give a reason: the broker will read it")
        if (rejecting := Effect("rejection")).earlier:
            return Listing.model_validate(rejecting.earlier)
        with self._agency.db.write() as connection:
            listing = locked_listing(connection, listing_id)
            if listing.status not in (Status.PENDING, Status.REJECTED):
                raise ConflictError(f"{listing.id} is {listing.status}, not waiting for moderation")
            listing.status = Status.REJECTED
            listing.private[REJECTION_REASON] = reason.strip()
            self._catalogue.save([listing], connection)
            audit.log(connection, caller, "listing_rejected", listing.id, reason.strip())
            rejecting.record(connection, listing)
        return listing

    def _comparison(self, caller: Caller, listing: Listing) -> Comparison | None:
        own = property_of(listing.model_dump())
        return compare_price(self._agency, caller.key_id, own) if own else None

    def _record_check(self, caller: Caller, listing: Listing) -> CheckResult | None:
        buildings = self._agency.service(Buildings)
        linked = buildings.list(caller, listing_id=listing.id)
        stated = {"area_m2": listing.area_m2, "rooms": listing.rooms}
        inputs = {name: value for name, value in stated.items() if value}
        return find_check("record_check").run(buildings.get(caller, linked[0].id), inputs) if linked else None


def _revision(listing: Listing) -> str:
    return hashlib.sha256(listing.model_dump_json().encode()).hexdigest()[:16]
