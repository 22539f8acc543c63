"""Which source a file belongs to when nobody has said.

A file's name changes from one export to the next, and a plain table does not say who wrote it. So a file goes to its
format's source unless its ids stand for other properties there, or it would withdraw them all.
"""

import json
from collections import Counter
from pathlib import PurePath

from sqlalchemy import Connection, or_, select

from mansard.domain.catalogue.listing import Document
from mansard.domain.catalogue.tables import origins
from mansard.domain.imports.feed import TABLE_SOURCE, Feed
from mansard.domain.syncing.records import MAX_SOURCE_LENGTH, made_source_name

_IDS_COMPARED = 400
_PLACE = ("address", "postcode", "city", "locality")
_SUBSTANCE = ("offer_type", "currency", "property_type", "area_m2", "rooms", "bedrooms", "price")
_ROOM_FOR_A_NUMBER = 4


def choose_source(connection: Connection, feed: Feed, file_name: str, *, is_full: bool) -> tuple[str, str | None]:
    """The source's name, with a note if it is not the usual one."""
    usual = made_source_name(feed.source)
    if feed.is_export:
        return usual, None
    is_related = or_(origins.c.source == usual, origins.c.source.startswith(f"{usual}-"))
    related = set(connection.scalars(select(origins.c.source).where(is_related).distinct()))
    # A table's sources are told apart here; those of a sender who names itself never take another sender's file.
    candidates = {name for name in related if name == usual or name.startswith(f"{usual}-file-")}
    agreement = _agreement(connection, feed, candidates)
    best = max(agreement, key=lambda name: (agreement[name], name == usual), default=usual)
    if agreement[best] > 0 and best != usual:
        return best, f"The file matches the source {best!r}, and was read as that. Pass --source to name another"
    is_anonymous = feed.source in (TABLE_SOURCE, feed.format)
    if agreement[usual] < 0:
        why = "The file's ids stand for other properties in"
    elif is_full and is_anonymous and feed.listings and usual in related and usual not in agreement:
        why = "The file is a full feed that names no sender and shares no id with"
    else:
        return usual, None
    stem = made_source_name(f"{usual} file {PurePath(file_name).stem}")[: MAX_SOURCE_LENGTH - _ROOM_FOR_A_NUMBER]
    name = next(name for name in (stem, *(f"{stem}-{n}" for n in range(2, len(related) + 3))) if name not in related)
    return name, (
        f"{why} the source {usual!r}, so it became the source {name!r}. "
        f"Pass --source {usual} if it is meant to replace those listings"
    )


def _agreement(connection: Connection, feed: Feed, sources: set[str]) -> Counter[str]:
    """By source, how many more of the ids that it shares with the file mean the same property than another."""
    packed = feed.listings
    step = len(packed) // _IDS_COMPARED + 1
    arriving = dict(zip(packed.ids[::step], packed.documents[::step], strict=True))
    query = select(origins).where(origins.c.source.in_(sources), origins.c.feed_id.in_(arriving))
    agreement: Counter[str] = Counter()
    for origin in connection.execute(query):
        differs = _is_another_property(json.loads(origin.feed_version), json.loads(arriving[origin.feed_id]))
        agreement[origin.source] += -1 if differs else 1
    return agreement


def _is_another_property(one: Document, other: Document) -> bool:
    def conflicts(*names: str) -> int:
        return sum(name in one and name in other and one[name] != other[name] for name in names)

    if one.get("address") and one.get("address") == other.get("address") and not conflicts("city"):
        return False
    signs = conflicts("title") + min(conflicts(*_PLACE), 2) + conflicts(*_SUBSTANCE) // 2
    return signs >= 2
