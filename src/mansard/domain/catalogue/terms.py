"""The terms under which the index holds a listing: what search filters on, and the names that people call it by."""

import re
import zlib
from collections.abc import Iterator, Mapping
from datetime import date
from functools import lru_cache
from itertools import pairwise
from typing import Any

from mansard.domain.catalogue import place_forms
from mansard.domain.catalogue.listing import Status
from mansard.language.phrases import openings

Term = tuple[str, str | float]
"""A key, which is looked up, and a name, which tells apart the sets under one key. A number is stored by its digits."""
Row = Mapping[str, Any]

PLACE_FORMS = {"street": place_forms.street_forms, "locality": place_forms.locality_forms}
# Of an id's closing number. The whole number would be one more term for every listing.
TAIL_DIGITS = 4

# Raise it whenever this file gives a listing other terms than before.
_VERSION = 1
# PostgreSQL cannot index more than about 2,700 bytes.
_LONGEST = 250
# Each has few values, which are read together.
_FACETS = ("status", "source", "offer_type", "currency")
_EXACT = ("family", "property_type", "furnishing", "pets", "city_key", "locality_key")
_DIGIT, _LETTER = re.compile(r"\d"), re.compile(r"[^\W\d_]")
_NOT_IN_A_KEY = re.compile(r"[\W_]+")
_TAIL = re.compile(r"\d{3,}$")
_PREFIX = re.compile(r"[^\W\d_]+(?=[\W_]*\d)")


def version() -> str:
    return f"{_VERSION}-{zlib.crc32(repr(place_forms.data()).encode()):x}"


def key(kind: str, value: object) -> str:
    return f"{kind}:{value}"[:_LONGEST]


def terms_of(row: Row) -> set[Term]:
    """From a row of `listings`."""
    terms: set[Term] = {(name, row[name][:_LONGEST]) for name in _FACETS if row[name]}
    terms.update([(key(name, row[name]), "") for name in _EXACT if row[name]])
    for name in ("place_words", "feature_words"):
        terms.update([(key(name, word), "") for word in row[name].replace(" | ", " ").split()])
    terms.update([(name, value) for name, value in _numbers(row).items() if value is not None])
    if row["status"] == Status.PUBLISHED:
        terms.update(_id_terms(row), _title_terms(row), _place_terms(row))
    return terms


def id_key(listing_id: str) -> str:
    """An id as people retype it: "hh 1001" is HH-1001."""
    return _NOT_IN_A_KEY.sub("", listing_id).casefold()


def id_outline(typed_key: str) -> str:
    """Words that begin otherwise than every id, or have another length, need not be looked up."""
    return f"{typed_key[:1]}{len(typed_key)}"


def id_shape(listing_id: str) -> str:
    """ "HH-1001" and "MA-2040" are both "aa-9999"."""
    return _DIGIT.sub("9", _LETTER.sub("a", listing_id))


def id_tail(listing_id: str) -> str | None:
    return found[0] if (found := _TAIL.search(listing_id)) else None


def count_key(unit: str, count: float | None) -> str:
    """Rooms or bedrooms as the listing states them."""
    return key(f"stated_{unit}", None if count is None else float(count))


def _numbers(row: Row) -> dict[str, float | None]:
    rooms, bedrooms, day = row["rooms"], row["bedrooms"], row["available_from"]
    # Markets count either rooms or bedrooms. A home's living room is the difference.
    if rooms is None and bedrooms is not None:
        rooms = bedrooms + 1
    elif bedrooms is None and rooms is not None and row["family"] == "home":
        bedrooms = rooms - 1
    return {
        "price": row["price"],
        "area_m2": row["area_m2"],
        "rooms": rooms,
        "bedrooms": bedrooms,
        "available_from": date.fromisoformat(str(day)).toordinal() if day else None,
    }


def _id_terms(row: Row) -> Iterator[Term]:
    yield "id_outline", id_outline(row["id_key"])
    yield key("id_shape", id_shape(row["id"])), ""
    if prefix := _PREFIX.match(row["id"]):
        yield key("id_prefix", prefix[0].casefold()), ""
    if tail := id_tail(row["id"]):
        yield key("id_tail", tail[-TAIL_DIGITS:]), ""


def _title_terms(row: Row) -> Iterator[Term]:
    words = row["title_words"].split()
    yield key("title_length", len(words)), ""
    for left, right in pairwise(words):
        yield key("title_pair", f"{left} {right}"), ""
    for unit in ("rooms", "bedrooms"):
        yield count_key(unit, row[unit]), ""


def _place_terms(row: Row) -> Iterator[Term]:
    city, locality = row["city"], row["locality"]
    if city:
        yield "city", city[:_LONGEST]
    outward_code = row["data"].get("postcode", "").partition(" ")[0]
    for name in filter(None, (locality, outward_code if outward_code[:1].isalpha() else None)):
        yield from _name_terms("locality", name)
    for street in place_forms.streets_in(row["data"].get("address", "")):
        if street not in (city, locality):
            yield from _name_terms("street", street)


# Many listings share a street.
@lru_cache(maxsize=30_000)
def _name_terms(kind: str, name: str) -> tuple[Term, ...]:
    forms = PLACE_FORMS[kind](name) if len(name) <= _LONGEST else []
    return tuple({(key(kind, opening), name) for form in forms for opening in openings(form)})
