"""The names by which published listings can be called. It tells which listing is meant, never what is true of it."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from sqlalchemy import func, select

from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Status
from mansard.domain.catalogue.store import id_key
from mansard.domain.catalogue.tables import listings
from mansard.domain.inquiries import cues
from mansard.language.phrases import Phrases, phrase_key
from mansard.language.places import canonical_city
from mansard.language.text import words

_HOUSE_NUMBER = re.compile(r"\b\d+\w?\b")
_TAIL = re.compile(r"\d{3,}$")
_PREFIX = re.compile(r"[^\W\d_]+(?=[\W_]*\d)")


@dataclass(frozen=True)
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
            self.by_city[canonical_city(entry.city)].append(entry.id)
        outward_code = (entry.postcode or "").partition(" ")[0]
        for name in filter(None, (entry.locality, outward_code if outward_code[:1].isalpha() else None)):
            self.by_locality[name].append(entry.id)
        for line in (entry.address or "").split(","):
            street = " ".join(_HOUSE_NUMBER.sub("", line).split())
            if cues.content_words(street) and street not in (entry.city, entry.locality):
                self.by_street[street].append(entry.id)
        for pair in set(pairwise(phrase_key(entry.title).split())):
            self.by_title_pair[pair].append(entry.id)


class Directory:
    """The names of the catalogue as it stands, read again whenever a listing has changed."""

    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._read: tuple[object, Names] | None = None

    def names(self, *, check: bool = True) -> Names:
        """Without `check`, the names as last read."""
        if self._read and not check:
            return self._read[1]
        column = listings.c
        with self._db.read() as connection:
            state = tuple(connection.execute(select(func.count(), func.max(column.updated_at))).one())
            if self._read is None or self._read[0] != state:
                title, address, postcode = (column.data[name].as_string() for name in ("title", "address", "postcode"))
                place = (address, column.city, column.locality, postcode)
                kind = (column.property_type, column.bedrooms, column.rooms, column.currency, column.offer_type)
                query = select(column.id, title, *place, *kind).where(column.status == Status.PUBLISHED)
                self._read = state, Names([Entry(*row) for row in connection.execute(query.order_by(column.position))])
        return self._read[1]


def shape_of(listing_id: str) -> str:
    """ "HH-1001" and "MA-2040" are both "aa-9999"."""
    return re.sub(r"\d", "9", re.sub(r"[^\W\d_]", "a", listing_id))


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
            if re.search(rf"{old}\b" if short == "str" else rf"\b{old}\b", key):
                forms.append(re.sub(rf"{old}\b", new, name.casefold()))
    if len(parts := name.split()) > 2 and cues.has(parts[-1], "compass"):
        forms.append(" ".join(parts[:-1]))
    return forms
