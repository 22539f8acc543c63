"""The columns that search filters on, derived from a listing whenever it is saved."""

from datetime import date

from mansard.domain.catalogue import vocabulary
from mansard.domain.catalogue.listing import PublicListing
from mansard.language.phrases import phrase_key
from mansard.language.places import city_key


def search_columns(listing: PublicListing) -> dict[str, object]:
    types = [listing.property_type] if listing.property_type else vocabulary.find_property_types(listing.title)
    is_free_now = vocabulary.means_available_now(listing.availability or "")
    place = filter(None, (listing.locality, listing.city, listing.postcode, listing.address))
    return {
        "city": listing.city,
        "city_key": city_key(listing.city) if listing.city else None,
        "locality": listing.locality,
        "locality_key": phrase_key(listing.locality) if listing.locality else None,
        "place_words": f" {' | '.join(map(phrase_key, place))} ",
        "title_words": phrase_key(listing.title),
        "offer_type": listing.offer_type,
        "family": listing.family,
        "property_type": vocabulary.canonical_type(types[0]) if types else None,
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
    listed = vocabulary.find_features("\n".join(listing.features)) or vocabulary.find_features(listing.description)
    lacking = set(vocabulary.find_features("\n".join(listing.lacks)))
    tags = [feature_tag(name) for name in (*listed, *vocabulary.find_features(listing.title)) if name not in lacking]
    return [*tags, *map(phrase_key, listing.features)]
