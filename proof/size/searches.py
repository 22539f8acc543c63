"""Searches with every filter and order of `search_listings`, and their answers worked out from the listings alone."""

from collections.abc import Callable, Iterable, Mapping
from datetime import timedelta
from random import Random
from typing import Any, get_args

from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.search import Sort
from mansard.domain.catalogue.vocabulary import label, with_kinds
from proof.size.stock import FEATURES, FIRST_DAY

Search = dict[str, Any]

# None at all is the broadest search, and six together mostly match nothing.
_FILTERS_AT_ONCE = (0, 1, 1, 1, 2, 2, 3, 4, 6)
_LIMITS = (5, 8, 8, 50, 100)
_NUMBERS: dict[str, Callable[[Listing], Any]] = {
    "price": lambda listing: listing.price,
    "area_m2": lambda listing: listing.area_m2 or listing.plot_m2,
    "bedrooms": lambda listing: listing.bedrooms,
    "rooms": lambda listing: listing.rooms or (listing.bedrooms and listing.bedrooms + 1),
}


def search_like(listing: Listing, chance: Random) -> Search:
    """The filters are about true of the listing, so that large cities come up as often as they have listings."""
    price, area, bedrooms = int(listing.price or 1000), listing.area_m2 or 50, listing.bedrooms or 2
    filters: list[Search] = [
        {"city": listing.city},
        {"locality": chance.choice([listing.locality, listing.postcode, (listing.address or "").rpartition(" ")[0]])},
        {"offer_type": listing.offer_type},
        {"family": listing.family},
        {"property_type": listing.property_type},
        {"max_price": price, "currency": listing.currency},
        {"min_price": price // 2, "max_price": price * 2, "currency": listing.currency},
        chance.choice([{"min_rooms": bedrooms + 1}, {"max_rooms": bedrooms + 1}]),
        {"min_bedrooms": bedrooms, "max_bedrooms": bedrooms + chance.randint(0, 1)},
        chance.choice([{"min_area_m2": area}, {"min_area_m2": area / 2, "max_area_m2": area}]),
        {"features": chance.sample(FEATURES, chance.randint(1, 3))},
        {"furnishing": listing.furnishing or "furnished"},
        {"pet": chance.choice([True, "dog"])},
        {"available_by": str(FIRST_DAY + timedelta(chance.randint(0, 365)))},
        chance.choice([{"city": "Atlantis"}, {"locality": "Nowhere Road"}, {"features": ["helipad"]}]),
    ]
    search: Search = {"sort": chance.choice(get_args(Sort)), "limit": chance.choice(_LIMITS)}
    for chosen in chance.sample(filters, chance.choice(_FILTERS_AT_ONCE)):
        search = {name: value for name, value in search.items() if not ("price" in name and "currency" in chosen)}
        search |= chosen
    return search


def expected(search: Mapping[str, Any], stock: Iterable[Listing]) -> tuple[int, list[str]]:
    """The number of matches, and the ids of the first."""
    found = [listing for listing in stock if listing.status == Status.PUBLISHED]
    for name, wanted in search.items():
        if name not in ("sort", "limit"):
            found = list(filter(_test(name, wanted), found))
    sort = search["sort"]
    if sort == "newest":
        found.reverse()
    elif sort != "listed":
        number, sign = _NUMBERS["price" if "price" in sort else "area_m2"], -1 if "desc" in sort else 1
        found.sort(key=lambda listing: (number(listing) is None, sign * (number(listing) or 0)))
        if "price" in sort:
            found.sort(key=lambda listing: (listing.currency, listing.offer_type))
    if "pet" in search:
        found.sort(key=lambda listing: listing.pets != "yes")
    return len(found), [listing.id for listing in found[: search["limit"]]]


def _test(name: str, wanted: Any) -> Callable[[Listing], bool]:
    if name.startswith(("min_", "max_")):
        number, sign = _NUMBERS[name[4:]], 1 if name.startswith("min_") else -1
        return lambda listing: number(listing) is not None and sign * number(listing) >= sign * wanted
    match name:
        case "city":
            return lambda listing: wanted in (listing.city, listing.locality)
        case "locality":
            return lambda one: f" {wanted} " in f" {one.locality} | {one.city} | {one.postcode} | {one.address} "
        case "property_type":
            kinds = with_kinds(wanted)
            return lambda listing: listing.property_type in kinds
        case "features":
            each = [{label(kind, "en") for kind in with_kinds(feature)} for feature in wanted]
            return lambda listing: not any(labels.isdisjoint(listing.features) for labels in each)
        case "pet":
            return lambda listing: listing.pets in ("yes", "on_request")
        case "available_by":
            return lambda listing: listing.available_from is not None and str(listing.available_from) <= wanted
    return lambda listing: getattr(listing, name) == wanted
