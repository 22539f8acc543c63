"""The names by which published listings can be called. It tells which listing is meant, never what is true of it.

Nothing is read ahead: the words of a message are looked up in the catalogue's index.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property, lru_cache
from typing import Any

from pyroaring import BitMap
from sqlalchemy import Select, select

from mansard.domain.agency import Agency
from mansard.domain.catalogue import terms
from mansard.domain.catalogue.changes import last_change
from mansard.domain.catalogue.index import Index, Sets, union
from mansard.domain.catalogue.listing import Status
from mansard.domain.catalogue.tables import listings
from mansard.domain.inquiries import cues
from mansard.domain.inquiries.remembering import Remembered
from mansard.language.phrases import Mention, Phrases, possible_openings
from mansard.language.places import city_key
from mansard.storage.bulk import batches
from mansard.storage.database import Database

_REMEMBERED_KEYS = 20_000
_REMEMBERED_LISTINGS = 2000
_REMEMBERED_TEXTS = 64

_column = listings.c
_ENTRIES: Select[*tuple[Any, ...]] = select(
    _column.position,
    _column.id,
    *(_column.data[name].as_string() for name in ("title", "address", "postcode")),
    *_column["city", "locality", "property_type", "bedrooms", "rooms", "currency", "offer_type"],
    _column.id_key,
    _column.status,
)


@dataclass(frozen=True, slots=True)
class Entry:
    position: int
    id: str
    title: str
    address: str | None
    postcode: str | None
    city: str | None
    locality: str | None
    property_type: str | None
    bedrooms: float | None
    rooms: float | None
    currency: str
    offer_type: str
    id_key: str
    status: str

    def described(self) -> str:
        said = (self.id, self.title, self.address, self.postcode, self.city, self.locality, self.property_type)
        return " | ".join(filter(None, said))


@dataclass(frozen=True)
class Place:
    mention: Mention
    members: BitMap


class Names:
    """What is looked up is remembered, within bounds, until the catalogue changes."""

    def __init__(self, db: Database, changed_at: datetime) -> None:
        self.changed_at = changed_at
        self._db = db
        self._sets = Remembered(self._read_sets, _REMEMBERED_KEYS)
        self._at = Remembered(self._read_at, _REMEMBERED_LISTINGS)
        self._keyed = Remembered(self._read_keyed, _REMEMBERED_LISTINGS)
        self._places = lru_cache(_REMEMBERED_TEXTS)(self._find_places)

    @cached_property
    def cities(self) -> tuple[str, ...]:
        with self._db.read() as connection:
            return tuple(Index(connection).names("city"))

    @cached_property
    def currencies(self) -> list[str]:
        """The most usual first."""
        priced = {code: members & self._published for code, members in self._sets.one("currency").items()}
        return sorted(filter(priced.get, priced), key=lambda code: (-len(priced[code]), priced[code].min()))

    def could_be_id(self, typed_key: str) -> bool:
        return terms.id_outline(typed_key) in self._id_outlines

    def ids_by_key(self, typed_keys: Iterable[str]) -> dict[str, str]:
        """Where two ids are typed alike, the older."""
        found = self._keyed.many(filter(self.could_be_id, typed_keys))
        return {typed: entries[0].id for typed, entries in found.items() if entries}

    def id_of(self, listing_id: str) -> str | None:
        """However it was typed."""
        return next(iter(self.ids_by_key([terms.id_key(listing_id)]).values()), None)

    def entries(self, ids: Sequence[str]) -> list[Entry]:
        found = self._keyed.many(map(terms.id_key, ids))
        return [entry for id_ in ids for entry in found[terms.id_key(id_)] if entry.id == id_]

    def at(self, positions: Sequence[int]) -> list[Entry]:
        found = self._at.many(positions)
        return [found[position] for position in positions]

    def ids_ending_in(self, number: str) -> tuple[str, ...]:
        if terms.id_tail(number) != number:
            return ()
        alike = self.having(terms.key("id_tail", number[-terms.TAIL_DIGITS :]))
        return tuple(entry.id for entry in self.at(list(alike)) if terms.id_tail(entry.id) == number)

    def is_id_prefix(self, letters: str) -> bool:
        return bool(self._sets.one(terms.key("id_prefix", letters.casefold())))

    def is_shaped_like_an_id(self, typed: str) -> bool:
        return bool(self._sets.one(terms.key("id_shape", terms.id_shape(typed))))

    def having(self, *keys: str) -> BitMap:
        """The published listings under any of these keys."""
        return union(self.each_having(keys)) & self._published

    def each_having(self, keys: Sequence[str]) -> list[BitMap]:
        found = self._sets.many(keys)
        return [found[key].get("", BitMap()) for key in keys]

    def in_city(self, name: str) -> BitMap:
        return self.having(terms.key("city_key", city_key(name)))

    def localities(self, text: str) -> list[Place]:
        return self._places(text)["locality"]

    def streets(self, text: str) -> list[Place]:
        return self._places(text)["street"]

    def place_mentions(self, text: str) -> list[Mention]:
        return [place.mention for place in (*self.localities(text), *self.streets(text))]

    @cached_property
    def _published(self) -> BitMap:
        return self._sets.one("status").get(Status.PUBLISHED, BitMap())

    @cached_property
    def _id_outlines(self) -> frozenset[str]:
        with self._db.read() as connection:
            return frozenset(Index(connection).names("id_outline"))

    def _find_places(self, text: str) -> dict[str, list[Place]]:
        openings = possible_openings(text)
        keys = {kind: [terms.key(kind, opening) for opening in openings] for kind in terms.PLACE_FORMS}
        found = self._sets.many(key for of_kind in keys.values() for key in of_kind)
        return {
            kind: list(
                _places_in(text, kind, {name: members for key in of_kind for name, members in found[key].items()})
            )
            for kind, of_kind in keys.items()
        }

    def _read_sets(self, keys: list[str]) -> dict[str, Sets]:
        with self._db.read() as connection:
            return Index(connection).under(keys)

    def _read_at(self, positions: list[int]) -> dict[int, Entry]:
        return {entry.position: entry for entry in self._read_entries("position", positions)}

    def _read_keyed(self, typed_keys: list[str]) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = {typed: [] for typed in typed_keys}
        for entry in sorted(self._read_entries("id_key", typed_keys), key=lambda entry: entry.position):
            if entry.status == Status.PUBLISHED:
                found[entry.id_key].append(entry)
        return found

    def _read_entries(self, column: str, values: Sequence[Any]) -> list[Entry]:
        with self._db.read() as connection:
            queries = (_ENTRIES.where(_column[column].in_(some)) for some in batches(values))
            return [Entry(*row) for query in queries for row in connection.execute(query)]


class Directory:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._names: Names | None = None

    def names(self, *, check: bool = True) -> Names:
        """Those of the catalogue as it stands. Without `check`, those last given."""
        names = self._names
        if names is None or check:
            with self._db.read() as connection:
                changed_at = last_change(connection)
            if names is None or names.changed_at != changed_at:
                names = self._names = Names(self._db, changed_at)
        return names


def _places_in(text: str, kind: str, named: Sets) -> Iterator[Place]:
    # Of two names that are written alike, that of the older listing is taken.
    names = sorted(named, key=lambda name: named[name].min())
    names = [name for name in names if kind != "street" or cues.content_words(name)]
    for mention in Phrases({name: terms.PLACE_FORMS[kind](name) for name in names}).find(text) if names else []:
        yield Place(mention, named[mention.name])
