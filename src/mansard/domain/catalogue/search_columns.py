"""The columns that search filters on, derived from a listing whenever it is saved."""

from datetime import date
from functools import lru_cache

from mansard.domain.catalogue import vocabulary
from mansard.domain.catalogue.listing import PublicListing
from mansard.language.phrases import phrase_key
from mansard.language.places import city_key

# These few words come up in listing after listing.
_remembered = lru_cache(maxsize=8192)
_key, _city_key = _remembered(phrase_key), _remembered(city_key)
_features_in, _canonical_type = _remembered(vocabulary.find_features), _remembered(vocabulary.canonical_type)


def search_columns(listing: PublicListing) -> dict[str, object]:
    types = [listing.property_type] if listing.property_type else vocabulary.find_property_types(listing.title)
    is_free_now = listing.availability and vocabulary.means_available_now(listing.availability)
    place = filter(None, (listing.locality, listing.city, listing.postcode, listing.address))
    return {
        "city": listing.city,
        "city_key": _city_key(listing.city) if listing.city else None,
        "locality": listing.locality,
        "locality_key": _key(listing.locality) if listing.locality else None,
        "place_words": f" {' | '.join(map(_key, place))} ",
        "title_words": phrase_key(listing.title),
        "offer_type": listing.offer_type,
        "family": listing.family,
        "property_type": _canonical_type(types[0]) if types else None,
        "price": float(listing.price) if listing.price else None,
        "currency": listing.currency,
        "rooms": listing.rooms,
        "bedrooms": listing.bedrooms,
        "area_m2": listing.area_m2 or (listing.plot_m2 if listing.family == "land" else None),
        "furnishing": listing.furnishing,
        "pets": listing.pets,
        "available_from": listing.available_from or (date.min if is_free_now else None),
        "feature_words": f" {' | '.join(_feature_words(listing))} ",
    }


def feature_tag(name: str) -> str:
    """Marked, so that the word "garden" in "no garden" is never taken for the feature."""
    return f"#{name}"


def _feature_words(listing: PublicListing) -> list[str]:
    # Prose also names what is merely nearby, so it is read only where the record lists no known feature.
    listed = _features_among(listing.features) or vocabulary.find_features(listing.description)
    lacking = _features_among(listing.lacks)
    tags = [feature_tag(name) for name in (*listed, *vocabulary.find_features(listing.title)) if name not in lacking]
    return [*tags, *map(_key, listing.features)]


def _features_among(items: list[str]) -> list[str]:
    return list(dict.fromkeys(name for item in items for name in _features_in(item)))
