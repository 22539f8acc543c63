"""Stored listings."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from sqlalchemy import Connection, select

from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.catalogue.changes import Changes, hold
from mansard.domain.catalogue.index import Index
from mansard.domain.catalogue.listing import Document, Listing, PublicListing, Status
from mansard.domain.catalogue.search_columns import search_columns
from mansard.domain.catalogue.tables import listings
from mansard.domain.catalogue.terms import id_key
from mansard.storage.bulk import batches

__all__ = ["Catalogue", "id_key", "listing_row"]


class Catalogue:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db

    def get(self, listing_id: str) -> Listing | None:
        """A listing of any status, private fields included."""
        if "\0" in listing_id:  # PostgreSQL refuses even to compare it.
            return None
        with self._db.read() as connection:
            data = connection.scalar(select(listings.c.data).where(listings.c.id == listing_id))
        return Listing.model_validate(data) if data else None

    def published(self, listing_id: str) -> PublicListing | None:
        """What an inquirer may see under this id, however it was typed."""
        query = (
            select(listings.c.data)
            .where(listings.c.id_key == id_key(listing_id), listings.c.status == Status.PUBLISHED)
            .order_by(listings.c.id != listing_id.replace("\0", ""), listings.c.position)
        )
        with self._db.read() as connection:
            data = connection.scalar(query)
        return Listing.model_validate(data).public() if data else None

    def seen_by(self, caller: Caller, listing_id: str) -> PublicListing | Listing | None:
        """The whole listing for its broker and staff; for anyone else, only what is published."""
        public = self.published(listing_id)
        if not caller.may(Role.BROKER):
            return public
        whole = self.get(listing_id) or (self.get(public.id) if public else None)
        return whole if whole and (caller.may(Role.STAFF) or whole.owner_id == caller.key_id) else public

    def all(self, *, status: Status | None = None, owner_id: str | None = None) -> Iterator[Listing]:
        """In order of creation."""
        with self._db.read() as connection:
            index = Index(connection)
            chosen = select(listings.c.position).order_by(listings.c.position)
            if owner_id:
                chosen = chosen.where(listings.c.owner_id == owner_id)
            positions = index.named("status", status) if status and not owner_id else connection.scalars(chosen).all()
            found = (Listing.model_validate(row.data) for row in index.rows(positions, listings.c.data))
            yield from (listing for listing in found if status in (None, listing.status))

    def among(self, ids: Sequence[str]) -> Iterator[Listing]:
        """The stored listings, of any status, that have one of these exact ids."""
        with self._db.read() as connection:
            for some in batches(ids):
                query = select(listings.c.data).where(listings.c.id.in_(some))
                yield from map(Listing.model_validate, connection.scalars(query))

    def cities(self) -> list[str]:
        """Where there are published listings, spelled as recorded: the `also` of `find_cities`."""
        with self._db.read() as connection:
            return Index(connection).names("city")

    def save(self, batch: Iterable[Listing], within: Connection | None = None) -> None:
        """Create or replace, all in one transaction."""
        rows = [listing_row(listing.document(), search_columns(listing)) for listing in batch]
        if not rows:
            return
        with self._db.write(within) as connection:
            hold(connection)
            changes = Changes(connection)
            changes.add(connection, rows)
            changes.write(connection)


def listing_row(document: Document, searched: Mapping[str, object]) -> dict[str, object]:
    return {
        "id": document["id"],
        "id_key": id_key(document["id"]),
        "status": document.get("status", Status.PUBLISHED),
        "owner_id": document.get("owner_id"),
        "source": document.get("source"),
        **searched,
        "data": document,
    }
