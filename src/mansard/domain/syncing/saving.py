"""Storing a feed that has been read: what is new, what changed and what has gone, in one transaction."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, Row, select

from mansard.domain.catalogue import merging
from mansard.domain.catalogue.changes import Changes, last_change
from mansard.domain.catalogue.listing import Document, Listing, Status
from mansard.domain.catalogue.search_columns import search_columns
from mansard.domain.catalogue.store import listing_row
from mansard.domain.catalogue.tables import listings, origins
from mansard.domain.imports.feed import Feed
from mansard.domain.syncing.records import ImportReport, KeptEdit, Renamed
from mansard.domain.syncing.tables import sources
from mansard.inference.progress import Progress, silent
from mansard.storage.bulk import Packed, Upsert

_COMPARING = "Comparing with the catalogue"
_BATCH = 500
_ANNOUNCED = 50
_LONGEST_STEM = 130
"""Of an id that is given a source's name, so that the whole stays a valid id."""


@dataclass
class _Writes:
    listings: list[dict[str, object]] = field(default_factory=list)
    origins: list[dict[str, object]] = field(default_factory=list)


class Saving:
    """One import. `plan` does the slow work without the database's write lock, which `write` then needs briefly."""

    def __init__(self, connection: Connection, feed: Feed, source: str, *, dry_run: bool) -> None:
        self._feed = feed
        self._source = source
        self._dry_run = dry_run
        self._feed_ids = set(feed.listings.ids)
        self._given_ids: set[str] = set()
        self._begun_at = last_change(connection)
        self._earlier_run = self._last_run(connection)
        self._consulted: set[str] = set()
        self._changes = Changes(connection)
        self._origin_upsert = Upsert(origins, connection.dialect)
        self._origin_rows: list[Packed] = []
        self.new_count = 0
        self.first_new: list[Document] = []
        """The first few of the new listings that are on offer, to announce."""
        self.report = ImportReport(source=source, format=feed.format, rejected=feed.rejected, warnings=[*feed.notes])

    def plan(self, connection: Connection, *, is_full: bool, progress: Progress = silent) -> None:
        for number, batch in enumerate(self._batches()):
            progress(_COMPARING, number * _BATCH / len(self._feed.listings))
            self._add(connection, (self._restore if self._feed.is_export else self._take)(connection, batch))
        gone = [*self._feed.removed_ids, *(self._omitted(connection) if is_full else ())]
        gone = [feed_id for feed_id in dict.fromkeys(gone) if feed_id not in self._feed_ids]
        for start in range(0, len(gone), _BATCH):
            self._add(connection, self._withdraw(connection, gone[start : start + _BATCH]))
        progress(_COMPARING, 1)
        self._changes.merge(connection)

    def still_holds(self, connection: Connection) -> bool:
        """Whether nobody has changed what the plan rests on: its listings, or by another import its source."""
        changed = connection.scalars(select(listings.c.id).where(listings.c.updated_at > self._begun_at)).all()
        return self._consulted.isdisjoint(changed) and self._last_run(connection) == self._earlier_run

    def write(self, connection: Connection) -> None:
        self._changes.write(connection)
        self._origin_upsert.run(connection, self._origin_rows)

    def _last_run(self, connection: Connection) -> object:
        return connection.scalar(select(sources.c.last_run).where(sources.c.name == self._source))

    def _batches(self) -> Iterator[dict[str, str]]:
        """Each listing's JSON, by its id in the feed."""
        packed = self._feed.listings
        for start in range(0, len(packed), _BATCH):
            versions = map(bytes.decode, packed.documents[start : start + _BATCH])
            yield dict(zip(packed.ids[start : start + _BATCH], versions, strict=True))

    def _take(self, connection: Connection, batch: dict[str, str]) -> _Writes:
        known = self._origins(connection, list(batch))
        changed = {
            feed_id: known.get(feed_id) for feed_id in batch if not _is_current(known.get(feed_id), batch[feed_id])
        }
        self.report.unchanged += len(batch) - len(changed)
        held = self._stored(
            connection, [origin.listing_id if origin else feed_id for feed_id, origin in changed.items()]
        )
        writes = _Writes()
        for feed_id, origin in changed.items():
            if origin:
                listing_id, stored = origin.listing_id, held[origin.listing_id].data
                fed = from_json(origin.feed_version)
            else:
                listing_id, stored = self._place(connection, feed_id, held.get(feed_id), self._source)
                fed = stored
            ours = {"id": listing_id, "source": self._source}
            arriving = from_json(batch[feed_id]) | ours
            if stored is None or stored == fed | ours:
                self._put(writes, stored, arriving)
            else:
                document, overruled = merging.merged(stored, fed, arriving)
                self._put(writes, stored, Listing.model_validate(document).document())
                if overruled:
                    self.report.kept_edits.append(KeptEdit(id=listing_id, fields=overruled))
            writes.origins.append(self._origin(listing_id, feed_id, batch[feed_id], is_in_feed=True))
        return writes

    def _restore(self, connection: Connection, batch: dict[str, str]) -> _Writes:
        """An export's rows are taken as written, so what was changed in them counts as a staff edit."""
        held = self._stored(connection, list(batch))
        writes = _Writes()
        for exported_id, version in batch.items():
            document, holder = from_json(version), held.get(exported_id)
            if holder and document.get("source") in (None, holder.data.get("source")):
                listing_id, stored = exported_id, holder.data
            else:
                listing_id, stored = self._place(connection, exported_id, holder, document.get("source", self._source))
            kept = {name: stored[name] for name in ("source", "owner_id") if stored and name in stored}
            self._put(writes, stored, kept | document | {"id": listing_id})
        return writes

    def _place(self, connection: Connection, wanted: str, holder: Row[Any] | None, source: str) -> tuple[str, Any]:
        """The id for a listing that no feed has brought yet, and what is stored there if that is an earlier copy."""
        listing_id = wanted
        for attempt in count(1):
            # Such as one that came back in an export, which does not say which feed it follows.
            is_copy = holder and holder.data.get("source") == source and not holder.feed_id
            if is_copy or (holder is None and (listing_id == wanted or self._is_unclaimed(listing_id))):
                break
            listing_id = f"{wanted[:_LONGEST_STEM]}-{source}" + (f"-{attempt}" if attempt > 1 else "")
            holder = self._stored(connection, [listing_id]).get(listing_id)
        if listing_id != wanted and holder is None:
            self._given_ids.add(listing_id)
            self.report.renamed.append(Renamed(feed_id=wanted, id=listing_id))
        return listing_id, holder.data if holder else None

    def _is_unclaimed(self, listing_id: str) -> bool:
        return listing_id not in self._feed_ids and listing_id not in self._given_ids

    def _put(self, writes: _Writes, stored: Document | None, document: Document) -> None:
        if document == stored:
            self.report.unchanged += 1
            return
        if stored is None:
            self.report.imported += 1
            self._note_new(document)
        else:
            self.report.updated += 1
        if not self._dry_run:
            writes.listings.append(listing_row(document, search_columns(Listing.model_validate(document))))

    def _note_new(self, document: Document) -> None:
        if document.get("status", Status.PUBLISHED) == Status.PUBLISHED:
            self.new_count += 1
            if len(self.first_new) < _ANNOUNCED:
                self.first_new.append(document)

    def _omitted(self, connection: Connection) -> list[str]:
        """A listing whose row was rejected is not omitted, so none is while a rejected row could be any of them."""
        query = select(origins.c.feed_id).where(origins.c.source == self._source, origins.c.is_in_feed)
        named = self._feed_ids | {row.id for row in self._feed.rejected}
        omitted = [feed_id for feed_id in connection.scalars(query) if feed_id not in named]
        nameless = next((row for row in self._feed.rejected if not row.id), None)
        if omitted and (nameless or not self._feed_ids):
            why = f"the id of rejected row {nameless.row} is unknown" if nameless else "it has no listing at all"
            self.report.warnings.append(
                f"The file omits {len(omitted):,} of the source's listings. None was withdrawn, because {why}"
            )
            return []
        return omitted

    def _withdraw(self, connection: Connection, feed_ids: Sequence[str]) -> _Writes:
        """What is sold or let already stays so."""
        known = [origin for origin in self._origins(connection, feed_ids).values() if origin.is_in_feed]
        held = self._stored(connection, [origin.listing_id for origin in known])
        writes = _Writes()
        for origin in known:
            listing, fed = Listing.model_validate(held[origin.listing_id].data), from_json(origin.feed_version)
            if listing.status in merging.ON_OFFER:
                listing.status = fed["status"] = Status.WITHDRAWN
                writes.listings.append(listing_row(listing.document(), search_columns(listing)))
                self.report.withdrawn += 1
            writes.origins.append(self._origin(listing.id, origin.feed_id, json.dumps(fed), is_in_feed=False))
        return writes

    def _origins(self, connection: Connection, feed_ids: Sequence[str]) -> dict[str, Row[Any]]:
        query = select(origins).where(origins.c.source == self._source, origins.c.feed_id.in_(feed_ids))
        return {row.feed_id: row for row in connection.execute(query)}

    def _origin(self, listing_id: str, feed_id: str, version: str, *, is_in_feed: bool) -> dict[str, object]:
        key = {"listing_id": listing_id, "source": self._source, "feed_id": feed_id}
        return key | {"is_in_feed": is_in_feed, "feed_version": version}

    def _stored(self, connection: Connection, ids: Sequence[str]) -> dict[str, Row[Any]]:
        self._consulted.update(ids)
        query = select(listings.c.id, listings.c.data, origins.c.feed_id).where(listings.c.id.in_(ids))
        rows = connection.execute(query.outerjoin(origins, origins.c.listing_id == listings.c.id))
        return {row.id: row for row in rows}

    def _add(self, connection: Connection, writes: _Writes) -> None:
        if not self._dry_run:
            self._changes.add(connection, writes.listings)
            self._origin_rows += map(self._origin_upsert.pack, writes.origins)


def _is_current(origin: Row[Any] | None, version: str) -> bool:
    return origin is not None and origin.is_in_feed and origin.feed_version == version
