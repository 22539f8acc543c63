"""Keeping what people changed in a listing while its feed changes the rest.

An edit is any difference from the feed's last version, so it is kept whichever feature made it. It ends when it is
given back, or when the feed comes to say the same.
"""

from collections.abc import Iterable
from typing import Any

from mansard.domain.catalogue.listing import Document, Status

ON_OFFER = (Status.PUBLISHED, Status.PENDING)
_KEYED = ("details", "private")
_NEVER_FED = ("id", "source")
_UPLOADED_PHOTO = "file_"
# What would contradict an edited field if the feed went on changing it.
FOLLOWERS = {
    "price": ("advertised", "total_rent", "currency"),
    "available_from": ("availability",),
    "availability": ("available_from",),
}

Values = dict[str, Any]
"""By field, with each detail and private fact as a field of its own: `details.facing`."""


def values_of(document: Document) -> Values:
    values = {name: value for name, value in document.items() if name not in _KEYED}
    for group in _KEYED:
        values |= {f"{group}.{name}": value for name, value in document.get(group, {}).items()}
    return {"status": Status.PUBLISHED.value} | values


def document_of(values: Values) -> Document:
    document: Document = {}
    for name, value in values.items():
        if value is None:
            continue
        group, _, key = name.partition(".")
        if group in _KEYED and key:
            document.setdefault(group, {})[key] = value
        else:
            document[name] = value
    return document


def edited_fields(stored: Document, fed: Document) -> list[str]:
    """Without the fields that only follow another."""
    ours, theirs = _comparable(stored), _comparable(fed)
    edited = [name for name in ours | theirs if ours.get(name) != theirs.get(name)]
    if "price" in edited:
        return [name for name in edited if name not in FOLLOWERS["price"]]
    return edited


def merged(stored: Document, fed: Document, arriving: Document) -> tuple[Document, list[str]]:
    """The arriving version with the edits laid over it, and the edited fields that it would have changed."""
    ours, before, after = values_of(stored), values_of(fed), values_of(arriving)
    edited = edited_fields(stored, fed)
    has_left_the_market = after["status"] != before["status"] and after["status"] not in ON_OFFER
    if "status" in edited and has_left_the_market and ours["status"] in ON_OFFER:
        edited.remove("status")
    values = after | {name: ours.get(name) for name in (*_NEVER_FED, *_with_followers(edited))}
    overruled = [name for name in edited if after.get(name) not in (before.get(name), ours.get(name))]
    return _with_uploads(document_of(values), stored), overruled


def given_back(stored: Document, fed: Document, names: Iterable[str]) -> Document:
    theirs = values_of(fed)
    values = values_of(stored) | {name: theirs.get(name) for name in _with_followers(names)}
    return _with_uploads(document_of(values), stored)


def _with_followers(names: Iterable[str]) -> list[str]:
    return [each for name in names for each in (name, *FOLLOWERS.get(name, ()))]


def _comparable(document: Document) -> Values:
    values = {name: value for name, value in values_of(document).items() if name not in _NEVER_FED}
    return values | {"photos": _linked_photos(document)}


def _linked_photos(document: Document) -> list[str]:
    return [photo for photo in document.get("photos", ()) if not photo.startswith(_UPLOADED_PHOTO)]


def _with_uploads(document: Document, stored: Document) -> Document:
    """Uploaded photos stand beside the feed's, which go on changing."""
    uploaded = [photo for photo in stored.get("photos", ()) if photo.startswith(_UPLOADED_PHOTO)]
    return document | {"photos": [*_linked_photos(document), *uploaded]} if uploaded else document
