"""A draft as the listing that it becomes, and a listing as the values that an edit starts from."""

import hashlib
import json
from dataclasses import dataclass
from typing import Any

from mansard.domain.access import Caller
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.drafts.draft import Bench, Draft, Value, plain
from mansard.domain.drafts.phrasing import WORDING, Phrasing, capital
from mansard.domain.drafts.schema import kinds, rules
from mansard.domain.drafts.values import Resolved, resolve

SOURCE = "intake"
# Stands for the id until the listing is stored.
UNSAVED = "new"
_NESTED = ("details", "private")


@dataclass(frozen=True)
class Payload:
    listing: Listing
    changes: dict[str, Any]
    """In an edit, the only fields that are written. "details.seats" is a nested one, and None removes a field."""


def payload_of(draft: Draft, caller: Caller) -> Payload:
    listing = listing_of(draft, caller)
    if draft.action != "edit":
        return Payload(listing, {})
    untouched = Draft(action="edit", listing_id=draft.listing_id, language=draft.language, before=draft.before)
    old, new = _flat(listing_of(untouched, caller)), _flat(listing)
    changes = {name: new.get(name) for name in sorted({*old, *new}) if old.get(name) != new.get(name)}
    return Payload(listing, ({"advertised": None} if "price" in changes else {}) | changes)


def hash_of(bench: Bench, draft: Draft, payload: Payload) -> str:
    signed = [draft.id, bench.edits, draft.action, payload.listing.model_dump(mode="json"), payload.changes]
    return hashlib.sha256(json.dumps(signed, sort_keys=True).encode()).hexdigest()


def changed(listing: Listing, changes: dict[str, Any]) -> Listing:
    document = listing.model_dump(mode="json")
    for path, value in changes.items():
        section, _, name = path.rpartition(".")
        holder = document[section] if section else document
        holder.pop(name, None)
        if value is not None:
            holder[name] = value
    return Listing.model_validate(document)


def draft_from(listing: Listing) -> Draft:
    stored = {**listing.details, **listing.private, **listing.model_dump(mode="json", exclude_defaults=True)}
    stored["family"] = listing.family
    if "key_features" in listing.private:
        stored["features"] = listing.private["key_features"]
    before = {
        name: Value(value=value, source="master", record=listing.id)
        for name, value in stored.items()
        if name in kinds() and value not in (None, [])
    }
    language = str(listing.private.get("language", "en"))
    return Draft(action="edit", listing_id=listing.id, language=language, before=before)


def listing_of(draft: Draft, caller: Caller) -> Listing:
    now = resolve(draft)
    words = Phrasing(now, draft.language)
    facts: dict[str, Any] = plain(now.values)
    stamps = {"broker": caller.name, "firm": caller.firm, "language": draft.language}
    stamps |= {"project_id": draft.project_id, "unit_id": draft.unit_id, "key_features": facts.get("features", [])}
    document: dict[str, Any] = {"details": {}, "private": {name: v for name, v in stamps.items() if v is not None}}
    for name, value in facts.items():
        if name in rules("private"):
            document["private"][name] = value
        elif name in Listing.model_fields:
            document[name] = value
        elif name not in rules("unstored"):
            document["details"][name] = value
    had = [words.feature(name) for name in (*facts.get("features", ()), *facts.get("amenities", ()))]
    document["lacks"] = [words.feature(name) for name in facts.get("lacks", ())]
    document["features"] = [name for name in dict.fromkeys(had) if name not in document["lacks"]]
    if "advertised_amount" in facts:
        document["advertised"] = {"amount": facts["advertised_amount"], "period": facts.get("advertised_period")}
    document["country"] = now.country
    return Listing(
        id=draft.listing_id or UNSAVED,
        status=Status.PENDING,
        title=title_of(now, draft.language),
        description=_description(words),
        source=SOURCE,
        owner_id=caller.key_id,
        **document,
    )


def title_of(now: Resolved, language: str) -> str:
    words = Phrasing(now, language)
    kind = next((words.text(name) for name in ("subtype", "family") if now.get(name)), words.say("title.property"))
    rooms, bedrooms = now.get("rooms"), now.get("bedrooms")
    if now.get("family") == "home" and (rooms or bedrooms is not None):
        kind = words.value("subtype", now.get("subtype") or "apartment")
        if bedrooms is not None and now.market.says_bhk:
            kind = f"{words.text('bedrooms')} {kind}"
        elif rooms or bedrooms:
            count = words.number(rooms or bedrooms)
            kind = words.say("title.rooms" if rooms else "title.bedrooms", count=count, kind=kind)
    elif now.get("area_m2"):
        kind = words.say("title.sized", area=words.area(now.get("area_m2")), kind=kind)
    places = dict.fromkeys(filter(None, map(now.get, ("project", "locality", "city"))))
    offer = words.text("offer_type") if now.get("offer_type") else ""
    place = words.say("title.place", place=", ".join(list(places)[:2])) if places else ""
    return capital(" ".join(filter(None, (kind, offer, place))))


def _description(words: Phrasing) -> str:
    """One sentence a fact, so that the desk can cite each. Amounts stay in their fields."""
    now = words.draft
    lines = [f"{title_of(now, words.language)}."]
    for name, held in now.values.items():
        key = f"describe.{name}"
        if WORDING.has(words.language, key) and held.value not in (False, []):
            listed = held.value if isinstance(held.value, list) else None
            text = WORDING.join(words.language, (words.feature(str(v)) for v in listed)) if listed else words.text(name)
            lines.append(capital(words.say(key, value=text.rstrip("."))))
    return " ".join(lines)


def _flat(listing: Listing) -> dict[str, Any]:
    document = listing.model_dump(mode="json")
    nested = {f"{section}.{name}": value for section in _NESTED for name, value in document.pop(section).items()}
    return document | nested
