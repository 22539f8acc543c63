"""Writing listings together with their index. Writers take turns, and each change is later than the one before."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from typing import Any

from pydantic_core import from_json
from sqlalchemy import Connection, delete, func, select, update
from sqlalchemy.dialects import postgresql, sqlite

from mansard.domain.catalogue import terms
from mansard.domain.catalogue.index import IndexChanges
from mansard.domain.catalogue.tables import catalogue_state, listing_terms, listings
from mansard.storage.bulk import Packed, Upsert, batches
from mansard.storage.database import Database
from mansard.storage.schema import now

_NEVER = datetime.fromisoformat("2000-01-01T00:00Z")
_TICK = timedelta(microseconds=1)
_LAST_CHANGE = select(catalogue_state.c.changed_at)
_LAST_POSITION = select(func.coalesce(func.max(listings.c.position), 0))


def last_change(connection: Connection) -> datetime:
    return connection.scalar(_LAST_CHANGE) or _NEVER


def hold(connection: Connection) -> datetime:
    """Keep other writers of listings out until the transaction ends. Gives the time of the last change."""
    if changed_at := connection.scalar(_LAST_CHANGE.with_for_update()):
        return changed_at  # type: ignore[no-any-return]
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    first = insert(catalogue_state).values(id=1, changed_at=_NEVER, index_version=terms.version())
    connection.execute(first.on_conflict_do_nothing())
    return hold(connection)


def begin_change(connection: Connection) -> datetime:
    """The `updated_at` of what this transaction writes: after all that is stored, whatever this worker's clock says."""
    moment = max(hold(connection) + _TICK, now())
    connection.execute(update(catalogue_state).values(changed_at=moment))
    return moment


class Changes:
    """Listings to create or replace. All but `write` may run without the lock, if none of them changes meanwhile."""

    def __init__(self, connection: Connection) -> None:
        self._upsert = Upsert(listings, connection.dialect)
        self._index = IndexChanges()
        self._rows: dict[str, Packed] = {}
        self._last_stored = self._last_given = connection.execute(_LAST_POSITION).scalar_one()
        self._shifted_by = 0
        self._merged_at: datetime | None = None

    def add(self, connection: Connection, rows: Sequence[terms.Row]) -> None:
        """Rows as `listing_row` makes them."""
        for some in batches(rows):
            query = select(listings).where(listings.c.id.in_([row["id"] for row in some]))
            stored = {row["id"]: dict(row) for row in connection.execute(query).mappings()}
            for row in some:
                before = self._added(row["id"]) or stored.get(row["id"])
                if before is None:
                    self._last_given += 1
                position = before["position"] if before else self._last_given
                self._index.note(position, terms.terms_of(before) if before else set(), terms.terms_of(row))
                self._rows[row["id"]] = self._upsert.pack({**row, "position": position})

    def merge(self, connection: Connection) -> None:
        """After the last `add`. It spares `write` most of its work, unless the catalogue changes in between."""
        self._merged_at = last_change(connection)
        # New listings take their places after those that others have created meanwhile.
        created = connection.execute(_LAST_POSITION).scalar_one() - self._last_stored
        if created > self._shifted_by:
            self._index.shift(self._last_stored, created - self._shifted_by)
            self._shifted_by = created
        self._index.merge(connection)

    def write(self, connection: Connection) -> None:
        if not self._rows:
            return
        if hold(connection) != self._merged_at:
            self.merge(connection)
        self._upsert.run(connection, self._stamped(begin_change(connection)))
        self._index.write(connection)

    def _added(self, listing_id: str) -> terms.Row | None:
        if listing_id not in self._rows:
            return None
        row = dict(zip(self._upsert.names, self._upsert.unpack(self._rows[listing_id]), strict=True))
        return row | {"data": from_json(row["data"])}

    def _stamped(self, moment: datetime) -> Iterator[list[Any]]:
        position, updated_at = map(self._upsert.names.index, ("position", "updated_at"))
        stamp = self._upsert.pack({"updated_at": moment})[updated_at]
        for row in map(list, self._rows.values()):
            row[updated_at] = stamp
            if row[position] > self._last_stored:
                row[position] += self._shifted_by
            yield row


def renew_outdated_index(db: Database) -> None:
    """Build the index anew if another version of `terms.py` made it, or none did."""
    with db.read() as connection:
        if _is_current(connection):
            return
    with db.write_in_bulk(catalogue_state) as connection:
        if _is_current(connection):
            return
        begin_change(connection)
        connection.execute(delete(listing_terms))
        index = IndexChanges()
        for positions in batches(connection.scalars(select(listings.c.position)).all()):
            for row in connection.execute(select(listings).where(listings.c.position.in_(positions))).mappings():
                index.note(row["position"], set(), terms.terms_of(dict(row)))
        index.merge(connection)
        index.write(connection)
        connection.execute(update(catalogue_state).values(index_version=terms.version()))


def _is_current(connection: Connection) -> bool:
    if made_by := connection.scalar(select(catalogue_state.c.index_version)):
        return bool(made_by == terms.version())
    return not connection.scalar(_LAST_POSITION)
