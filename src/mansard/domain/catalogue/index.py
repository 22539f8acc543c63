"""The catalogue's index: for each term of `terms.py`, the positions of its listings as a compressed bitmap.

It is written in the transaction that changes a listing, so every worker finds it current and none has to build it.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from pyroaring import BitMap
from sqlalchemy import ColumnElement, Connection, Row, bindparam, delete, select

from mansard.domain.catalogue.scales import digit_names
from mansard.domain.catalogue.tables import listing_terms, listings
from mansard.domain.catalogue.terms import Term
from mansard.storage.bulk import Upsert, batches

Sets = dict[str, BitMap]
"""The sets under one key, by name."""

_term = listing_terms.c
_UNDER_KEYS = select(listing_terms).where(_term.key.in_(bindparam("keys", expanding=True)))
_DELETE = delete(listing_terms).where(_term.key == bindparam("old_key"), _term.name == bindparam("old_name"))


class Index:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection

    def under(self, keys: Iterable[str]) -> dict[str, Sets]:
        found: dict[str, Sets] = {key: {} for key in keys}
        for key, name, members in _stored(self._connection, found):
            found[key][name] = BitMap.deserialize(members)
        return found

    def sets(self, key: str) -> Sets:
        return self.under([key])[key]

    def named(self, key: str, name: str) -> BitMap:
        return self.sets(key).get(name, BitMap())

    def names(self, key: str) -> list[str]:
        return sorted(self._connection.scalars(select(_term.name).where(_term.key == key)))

    def any_of(self, keys: Iterable[str]) -> BitMap:
        return union(members for sets in self.under(keys).values() for members in sets.values())

    def rows(self, positions: Iterable[int], *columns: ColumnElement[Any]) -> Iterator[Row[*tuple[Any, ...]]]:
        """Columns of the listings at these positions, in that order."""
        for some in batches(positions):
            query = select(listings.c.position, *columns).where(listings.c.position.in_(some))
            found = {row.position: row for row in self._connection.execute(query)}
            yield from (found[position] for position in some)


class IndexChanges:
    """Which listings enter and leave which sets."""

    def __init__(self) -> None:
        self._entering: dict[Term, BitMap] = defaultdict(BitMap)
        self._leaving: dict[Term, BitMap] = defaultdict(BitMap)
        self._written: list[tuple[str, str, bytes]] = []
        self._emptied: list[dict[str, str]] = []

    def note(self, position: int, before: set[Term], after: set[Term]) -> None:
        for term in before - after:
            self._leaving[term].add(position)
            self._entering[term].discard(position)
        for term in after - before:
            self._entering[term].add(position)

    def shift(self, beyond: int, by: int) -> None:
        """Move the positions above `beyond`, which no stored set holds."""
        for members in (*self._entering.values(), *self._leaving.values()):
            if members and members.max() > beyond:
                moved = members[members.rank(beyond) :]
                members -= moved
                members |= moved.shift(by)

    def merge(self, connection: Connection) -> None:
        """Work out the sets to write, from those that are stored now."""
        self._written, self._emptied = [], []
        entering, leaving = _as_stored(self._entering), _as_stored(self._leaving)
        for terms in batches(sorted(entering)):
            stored = {(key, name): members for key, name, members in _stored(connection, {key for key, _ in terms})}
            for term in terms:
                members = entering[term]
                if term in stored:
                    members = members | (BitMap.deserialize(stored[term]) - leaving.get(term, BitMap()))
                if members:
                    self._written.append((*term, members.serialize()))
                else:
                    self._emptied.append({"old_key": term[0], "old_name": term[1]})

    def write(self, connection: Connection) -> None:
        Upsert(listing_terms, connection.dialect).run(connection, self._written)
        if self._emptied:
            connection.execute(_DELETE, self._emptied)


def union(sets: Iterable[BitMap]) -> BitMap:
    return BitMap().union(*sets)


def _as_stored(sets: Mapping[Term, BitMap]) -> dict[tuple[str, str], BitMap]:
    """Numbers are split into digits only now, once for all the listings that share one."""
    stored: dict[tuple[str, str], BitMap] = defaultdict(BitMap)
    for (key, name), members in sets.items():
        if isinstance(name, str):
            stored[key, name] = members
        else:
            for digit in digit_names(name):
                stored[key, digit] |= members
    return stored


def _stored(connection: Connection, keys: Iterable[str]) -> Iterator[Row[*tuple[Any, ...]]]:
    for some in batches(keys):
        yield from connection.execute(_UNDER_KEYS, {"keys": some}).all()
