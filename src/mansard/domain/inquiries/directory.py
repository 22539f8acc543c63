"""The names by which published listings can be called. It tells which listing is meant, never what is true of it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from itertools import pairwise, starmap
from threading import Lock

from sqlalchemy import ColumnElement, Connection, func, select

from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Status
from mansard.domain.catalogue.store import id_key
from mansard.domain.catalogue.tables import listings
from mansard.domain.inquiries import cues
from mansard.language.phrases import Phrases, phrase_key
from mansard.language.places import canonical_city
from mansard.language.text import words

_HOUSE_NUMBER = re.compile(r"\b\d+\w?\b")
_DIGIT, _LETTER = re.compile(r"\d"), re.compile(r"[^\W\d_]")
_TAIL = re.compile(r"\d{3,}$")
_PREFIX = re.compile(r"[^\W\d_]+(?=[\W_]*\d)")
_IS_PUBLISHED = listings.c.status == Status.PUBLISHED
# Many listings share a street and a city.
_content_words = lru_cache(maxsize=20_000)(cues.content_words)
_canonical_city = lru_cache(maxsize=20_000)(canonical_city)


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    title: str
    address: str | None
    city: str | None
    locality: str | None
    postcode: str | None
    property_type: str | None
    bedrooms: float | None
    rooms: float | None
    currency: str
    offer_type: str


class Names:
    def __init__(self, entries: list[Entry]) -> None:
        self.entries = {entry.id: entry for entry in entries}
        self.by_key = {id_key(entry.id): entry.id for entry in reversed(entries)}
        self.title_keys = {entry.id: phrase_key(entry.title) for entry in entries}
        self.prefixes = {found[0].casefold() for entry in entries if (found := _PREFIX.match(entry.id))}
        self.shapes = {shape_of(entry.id) for entry in entries}
        self.cities = tuple(sorted({entry.city for entry in entries if entry.city}))
        self.currencies = [code for code, _ in Counter(entry.currency for entry in entries).most_common()]
        self.by_tail: dict[str, list[str]] = defaultdict(list)
        self.by_street: dict[str, list[str]] = defaultdict(list)
        self.by_locality: dict[str, list[str]] = defaultdict(list)
        self.by_city: dict[str, list[str]] = defaultdict(list)
        self.by_title_pair: dict[tuple[str, str], list[str]] = defaultdict(list)
        for entry in entries:
            self._add(entry)
        self.localities = Phrases({name: _locality_forms(name) for name in self.by_locality})
        self.streets = Phrases({name: _street_forms(name) for name in self.by_street})

    def _add(self, entry: Entry) -> None:
        if tail := _TAIL.search(entry.id):
            self.by_tail[tail[0]].append(entry.id)
        if entry.city:
            self.by_city[_canonical_city(entry.city)].append(entry.id)
        outward_code = (entry.postcode or "").partition(" ")[0]
        for name in filter(None, (entry.locality, outward_code if outward_code[:1].isalpha() else None)):
            self.by_locality[name].append(entry.id)
        for line in (entry.address or "").split(","):
            street = " ".join(_HOUSE_NUMBER.sub("", line).split())
            if _content_words(street) and street not in (entry.city, entry.locality):
                self.by_street[street].append(entry.id)
        for pair in set(pairwise(self.title_keys[entry.id].split())):
            self.by_title_pair[pair].append(entry.id)


class Directory:
    """The names of the catalogue as it stands, read again whenever one of them has changed."""

    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._reading = Lock()
        self._names: Names | None = None
        self._state: tuple[int, datetime | None] = (0, None)

    def names(self, *, check: bool = True) -> Names:
        """Without `check`, the names as last read."""
        if self._names and not check:
            return self._names
        with self._reading, self._db.read() as connection:
            published = connection.scalar(select(func.count()).where(_IS_PUBLISHED)) or 0
            state = (published, connection.scalar(select(func.max(listings.c.updated_at))))
            if self._names is None or (
                state != self._state and not self._still_hold(connection, self._names, published)
            ):
                self._names = Names(list(_entries(connection)))
            self._state = state
            return self._names

    def _still_hold(self, connection: Connection, names: Names, published: int) -> bool:
        """A new price renames nothing, and reading a large catalogue takes seconds."""
        was_published, last_change = self._state
        if published != was_published or last_change is None:
            return False
        changed = _entries(connection, listings.c.updated_at >= last_change)
        return all(names.entries.get(entry.id) == entry for entry in changed)


def _entries(connection: Connection, *conditions: ColumnElement[bool]) -> Iterator[Entry]:
    column = listings.c
    title, address, postcode = (column.data[name].as_string() for name in ("title", "address", "postcode"))
    place = (address, column.city, column.locality, postcode)
    kind = (column.property_type, column.bedrooms, column.rooms, column.currency, column.offer_type)
    query = select(column.id, title, *place, *kind).where(_IS_PUBLISHED, *conditions).order_by(column.position)
    return starmap(Entry, connection.execute(query).all())


def shape_of(listing_id: str) -> str:
    """ "HH-1001" and "MA-2040" are both "aa-9999"."""
    return _DIGIT.sub("9", _LETTER.sub("a", listing_id))


def _locality_forms(name: str) -> list[str]:
    """People say "Bandra" for Bandra West, and "im Belgischen Viertel"."""
    first, *others = name.split()
    forms = [name]
    if others and cues.has(others[-1], "compass"):
        forms.append(" ".join([first, *others[:-1]]))
    if others and first.endswith(("es", "er", "e")):
        forms.append(" ".join([re.sub("e[sr]?$", "en", first), *others]))
    return forms


def _street_forms(name: str) -> list[str]:
    key = " ".join(words(name))
    forms = [name]
    for short, long in cues.data("cues")["street_kinds"].items():
        for old, new in ((short, long), (long, short)):
            if old in key and re.search(rf"{old}\b" if short == "str" else rf"\b{old}\b", key):
                forms.append(re.sub(rf"{old}\b", new, name.casefold()))
    if len(parts := name.split()) > 2 and cues.has(parts[-1], "compass"):
        forms.append(" ".join(parts[:-1]))
    return forms
