"""A listing's structured fields as sentences."""

from collections.abc import Sequence
from typing import Any

from mansard.agents.inquiry.replies.voice import Voice, cited
from mansard.domain.catalogue import vocabulary
from mansard.domain.catalogue.listing import Detail, PublicListing
from mansard.domain.catalogue.search import ListingSummary
from mansard.language.dates import format_date

_AMOUNTS = ("deposit", "service_charge", "heating_cost", "total_rent")
_PLACE = ("address", "locality", "postcode", "city")
_COMPARED = {"price": min, "area_m2": max, "deposit": min}


def field_sentence(voice: Voice, listing: PublicListing, name: str) -> str | None:
    """None where the record leaves the field open."""
    key: str
    match name:
        case "price":
            key = "on_request" if listing.price is None and not listing.advertised else listing.offer_type
            key = "base_rent" if key == "rent" and listing.service_charge and listing.currency == "EUR" else key
            return voice.fact(f"fields.price.{key}", listing.id, name, value=voice.price(listing))
        case "address":
            return _address(voice, listing)
        case "available_from" if listing.available_from is None and listing.availability:
            key = "now" if vocabulary.means_available_now(listing.availability) else "worded"
            return voice.fact(f"fields.availability.{key}", listing.id, "availability", value=listing.availability)
        case "floor" if listing.floor is not None:
            key = "ground" if listing.floor == 0 else "below" if listing.floor < 0 else "upper"
            ordinal = f"ordinals.{listing.floor % 10 if not 10 < listing.floor % 100 < 14 else 0}"
            value = voice.say(ordinal if voice.has(ordinal) else "ordinals.0", count=listing.floor)
            return voice.fact(f"fields.floor.{key}", listing.id, name, value=value)
    value = getattr(listing, name)
    if value is None or value == []:
        return None
    if name in ("pets", "furnishing", "offer_type"):
        return voice.fact(f"fields.{name}.{value}", listing.id, name)
    basis = f"fields.area_by_basis.{listing.area_basis}"
    key = basis if name == "area_m2" and voice.has(basis) else f"fields.{name}"
    return voice.fact(key, listing.id, name, value=_value(voice, listing, name))


def on_top_of_rent(voice: Voice, listing: PublicListing) -> list[str]:
    """So that a base rent is never taken for the whole."""
    names = [
        name for name in ("service_charge", "total_rent") if getattr(listing, name) and listing.offer_type == "rent"
    ]
    return [voice.fact(f"on_top.{name}", listing.id, name, value=_value(voice, listing, name)) for name in names]


def feature_sentence(voice: Voice, listing: PublicListing, name: str) -> str | None:
    """Yes or no from the lists of what the property has and lacks."""
    kinds = vocabulary.with_kinds(name)
    for field, entries in (("features", listing.features), ("lacks", listing.lacks)):
        for entry in entries if field == "features" else [e for e in entries if name in vocabulary.find_features(e)]:
            if not any(found.name in kinds for found in vocabulary.feature_mentions(entry)):
                continue
            # Only a bare name is a yes: "parking by permit" is quoted as it stands.
            exact = vocabulary.canonical_feature(entry)
            key = f"{field}.{exact}"
            if voice.has(key):
                return voice.fact("has" if field == "features" else "has_not", listing.id, field, what=voice.say(key))
            return voice.fact(f"{field}.other", listing.id, field, what=entry)
    return None


def detail_sentence(voice: Voice, listing: PublicListing, key: str) -> str:
    name, _, unit = key.rpartition("_")
    has_unit = voice.has(f"units.{unit}")
    name = name if has_unit else key
    value = _detail(voice, listing.details[key]) + (f" {voice.say(f'units.{unit}')}" if has_unit else "")
    label = voice.say(f"details.{name}") if voice.has(f"details.{name}") else name.replace("_", " ")
    return voice.fact("detail", listing.id, key, label=label, value=value)


def summary_line(voice: Voice, listing: PublicListing | ListingSummary, also: Sequence[str] = ()) -> str:
    """One listing in a list: "HH-1001, its title, Hamburg: €1,650 a month, 3 rooms, 78 m²"."""
    facts = [("price", voice.price(listing))]
    counted = "bedrooms" if listing.bedrooms and not (listing.rooms and listing.currency == "EUR") else "rooms"
    counted = "bedrooms" if "bedrooms" in also and listing.bedrooms else counted
    if count := getattr(listing, counted):
        facts.append((counted, voice.count(counted, count)))
    for name in ("area_m2", "plot_m2"):
        if area := getattr(listing, name):
            facts.append((name, voice.area(area, listing.currency)))
            break
    if "pets" in also and listing.pets:
        facts.append(("pets", voice.say(f"summary.pets.{listing.pets}")))
    if "available_from" in also and listing.available_from:
        day = format_date(listing.available_from, voice.language)
        facts.append(("available_from", voice.say("summary.available_from", value=day)))
    place = f", {listing.city}" if listing.city and listing.city not in listing.title else ""
    stated = ", ".join(f"{text} [{listing.id}#{name}]" for name, text in facts)
    return f"{listing.id} – {listing.title}{place}: {stated}"


def verdict(voice: Voice, listings: Sequence[PublicListing], name: str) -> str | None:
    """Which is cheaper or larger, where they can be compared without converting anything."""
    values: list[Any] = [getattr(listing, name) for listing in listings] if name in _COMPARED else [None]
    terms = {(listing.currency, listing.offer_type) for listing in listings}
    if None in values or len(values) < 2 or (name != "area_m2" and len(terms) > 1):
        return None
    if values.count(best := _COMPARED[name](values)) > 1:
        return None
    return voice.say(f"verdicts.{name}", id=listings[values.index(best)].id)


def _value(voice: Voice, listing: PublicListing, name: str) -> str:
    value = getattr(listing, name)
    if name in _AMOUNTS:
        return voice.money(value, listing.currency)
    if name.endswith("_m2"):
        return voice.area(value, listing.currency)
    if name in ("rooms", "bedrooms", "bathrooms", "total_floors"):
        return voice.count(name, value)
    if name == "available_from":
        return format_date(value, voice.language)
    return voice.join(value) if name == "features" else str(value)


def _address(voice: Voice, listing: PublicListing) -> str | None:
    parts: dict[str, str] = {}
    for name in _PLACE:
        if (value := getattr(listing, name)) and value not in ", ".join(parts.values()):
            parts[name] = value
    if not parts:
        return None
    key = "fields.address.street" if listing.address else "fields.address.area"
    sentence = voice.say(key, id=listing.id, value=", ".join(parts.values()))
    return cited(sentence, *(f"{listing.id}#{name}" for name in parts))


def _detail(voice: Voice, value: Detail) -> str:
    if isinstance(value, bool):
        return voice.say("affirmed" if value else "denied")
    if isinstance(value, list):
        return voice.join(value)
    return value if isinstance(value, str) else str(value) if 1800 < value < 2100 else voice.number(value)
