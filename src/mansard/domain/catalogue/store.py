"""Stored listings."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from sqlalchemy import Connection, select

from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Document, Listing, PublicListing, Status
from mansard.domain.catalogue.search_columns import search_columns
from mansard.domain.catalogue.tables import listings
from mansard.storage.schema import now

_IDS_PER_QUERY = 500


def id_key(listing_id: str) -> str:
    """An id as people retype it: "hh 1001" is HH-1001."""
    return re.sub(r"[\W_]+", "", listing_id).casefold()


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
        query = select(listings.c.data).order_by(listings.c.position)
        if status:
            query = query.where(listings.c.status == status)
        if owner_id:
            query = query.where(listings.c.owner_id == owner_id)
        with self._db.read() as connection:
            yield from map(Listing.model_validate, connection.scalars(query))

    def among(self, ids: Sequence[str]) -> Iterator[Listing]:
        """The stored listings, of any status, that have one of these exact ids."""
        with self._db.read() as connection:
            for start in range(0, len(ids), _IDS_PER_QUERY):
                query = select(listings.c.data).where(listings.c.id.in_(ids[start : start + _IDS_PER_QUERY]))
                yield from map(Listing.model_validate, connection.scalars(query))

    def cities(self) -> list[str]:
        """Where there are published listings, spelled as recorded: the `also` of `find_cities`."""
        return self._published_values("city")

    def localities(self) -> list[str]:
        return self._published_values("locality")

    def _published_values(self, name: str) -> list[str]:
        query = select(listings.c[name]).where(listings.c.status == Status.PUBLISHED).distinct()
        with self._db.read() as connection:
            return sorted(filter(None, connection.scalars(query)))

    def save(self, batch: Iterable[Listing], within: Connection | None = None) -> None:
        """Create or replace, all in one transaction."""
        rows = [listing_row(listing.document(), search_columns(listing)) for listing in batch]
        self.save_rows(rows, within)

    def save_rows(self, rows: Sequence[Mapping[str, object]], within: Connection | None = None) -> None:
        """For an import, which works out its rows before it takes the database's write lock."""
        if not rows:
            return
        insert = self._db.insert(listings)
        upsert = insert.on_conflict_do_update(
            index_elements=["id"], set_={name: insert.excluded[name] for name in rows[0]}
        )
        with self._db.write(within) as connection:
            connection.execute(upsert, rows)


def listing_row(document: Document, searched: Mapping[str, object]) -> dict[str, object]:
    return {
        "id": document["id"],
        "id_key": id_key(document["id"]),
        "status": document.get("status", Status.PUBLISHED),
        "owner_id": document.get("owner_id"),
        "source": document.get("source"),
        **searched,
        "data": document,
        "updated_at": now(),
    }
