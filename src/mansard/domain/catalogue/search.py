"""Finding published listings by hard criteria."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import chain
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pyroaring import AbstractBitMap, BitMap

from mansard.domain.agency import Agency
from mansard.domain.catalogue import vocabulary
from mansard.domain.catalogue.index import Index, union
from mansard.domain.catalogue.listing import (
    Advertised,
    Family,
    Furnishing,
    OfferType,
    Permission,
    PublicListing,
    Status,
)
from mansard.domain.catalogue.scales import Scale, newest_page, page
from mansard.domain.catalogue.search_columns import feature_tag
from mansard.domain.catalogue.tables import listings
from mansard.domain.catalogue.terms import key
from mansard.domain.values import Amount, Currency, Price, Size, Text, require_ordered
from mansard.errors import BadInputError
from mansard.language.phrases import phrase_key
from mansard.language.places import city_key

Sort = Literal["listed", "newest", "price_asc", "price_desc", "area_asc", "area_desc"]
Name = Annotated[Text, Field(max_length=200)]

PETS_ON_REQUEST = "Pets are on request only: the landlord has not agreed to any."

_RANGES = ("price", "rooms", "bedrooms", "area_m2")
_SORTED_BY = {"price_asc": "price", "price_desc": "price", "area_asc": "area_m2", "area_desc": "area_m2"}


class Criteria(BaseModel):
    """Hard criteria: a listing must meet all that are given. Leave out whatever the person did not ask for."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    city: Name | None = Field(None, description="Any usual name: Cologne and Köln are the same")
    locality: Name | None = Field(None, description="A district, street or postcode")
    offer_type: OfferType | None = Field(None, description="Whether the person wants to buy (sale) or rent")
    family: Family | None = Field(None, description="The broad kind of property")
    property_type: Name | None = Field(
        None, description="Such as apartment, house, studio, bungalow, office, shop, plot or warehouse"
    )
    min_price: Price | None = Field(None, description="Sale total or monthly base rent")
    max_price: Price | None = Field(None, description="Sale total or monthly base rent")
    currency: Currency | None = Field(
        None, description="ISO code of the price limits. Only listings priced in it match; nothing is converted"
    )
    min_rooms: Size | None = Field(None, description="Living rooms plus bedrooms, as in German 'Zimmer'")
    max_rooms: Size | None = Field(None, description="Give both limits for an exact number of rooms")
    min_bedrooms: Size | None = Field(None, description="Bedrooms, as in '2 bed' or '2 BHK'")
    max_bedrooms: Size | None = Field(None, description="Give both limits for an exact number of bedrooms")
    min_area_m2: Size | None = Field(None, description="Floor area in square metres; for land, the plot")
    max_area_m2: Size | None = Field(None, description="Floor area in square metres; for land, the plot")
    features: list[Name] = Field(
        default_factory=list,
        max_length=20,
        description="All are required. Such as balcony, garden, parking, lift, step_free or fitted_kitchen",
    )
    furnishing: Furnishing | None = Field(None, description="Only listings recorded as furnished in this way")
    pet: bool | Name | None = Field(
        None,
        description="True, or the animal, if the person has a pet. Listings with pets on request come last "
        "and are not a yes",
    )
    available_by: date | None = Field(None, description="The latest day on which it must be free")
    sort: Sort = Field("listed", description="Prices are ordered within each currency and offer type")
    limit: int = Field(5, ge=1, le=100, description="How many listings to return; `total` counts them all")

    @model_validator(mode="after")
    def _limits_in_order(self) -> Self:
        require_ordered(self, _RANGES)
        return self


class ListingSummary(BaseModel):
    """A listing without its description. A field that is null is unknown; a null price is on request."""

    id: str
    title: str
    family: Family
    property_type: str | None = None
    offer_type: OfferType
    price: Amount | None = None
    currency: str
    advertised: Advertised | None = None
    city: str | None = None
    locality: str | None = None
    area_m2: float | None = None
    plot_m2: float | None = None
    rooms: float | None = None
    bedrooms: float | None = None
    furnishing: Furnishing | None = None
    pets: Permission | None = None
    available_from: date | None = None
    availability: str | None = None
    features: list[str] = Field(default_factory=list)
    note: str | None = Field(None, description="Where the match is not certain, what the person must be told")


class Matches(BaseModel):
    total: int
    listings: list[ListingSummary]


def search_listings(agency: Agency, criteria: Criteria, offset: int = 0) -> Matches:
    """A listing that does not record a value fails a criterion on it."""
    with agency.db.snapshot() as connection:
        search = _Search(Index(connection), criteria)
        matches = search.matches()
        rows = Index(connection).rows(search.page(matches, offset), listings.c.data)
        return Matches(total=len(matches), listings=[_summary(row.data, criteria) for row in rows])


def _summary(document: dict[str, Any], criteria: Criteria) -> ListingSummary:
    summary = ListingSummary.model_validate({"family": PublicListing.model_fields["family"].default} | document)
    if criteria.pet and summary.pets == "on_request":
        summary.note = PETS_ON_REQUEST
    return summary


class _Search:
    def __init__(self, index: Index, criteria: Criteria) -> None:
        self._index = index
        self._criteria = criteria
        self._alternatives = list(_alternatives(criteria))
        self._sorted_by = _SORTED_BY.get(criteria.sort)
        numbers = [name for name in _RANGES if name == self._sorted_by or self._limits(name) != (None, None)]
        if criteria.available_by:
            numbers.append("available_from")
        # In one query, since each is a trip to the database's server.
        self._sets = index.under(chain(("status", "offer_type", "currency"), numbers, *self._alternatives))

    def matches(self) -> BitMap:
        criteria = self._criteria
        found = self._named("status", Status.PUBLISHED)
        for name in ("offer_type", "currency"):
            if wanted := getattr(criteria, name):
                found = found & self._named(name, wanted)
        for keys in self._alternatives:
            found = found & union(self._named(one) for one in keys)
        for name in ("rooms", "bedrooms", "area_m2"):
            found = self._within_limits(found, name)
        if criteria.available_by and found:
            found = Scale(self._sets["available_from"]).between(found, None, criteria.available_by.toordinal())
        if criteria.locality:
            found = self._holding(found, "place_words", criteria.locality, whole_names=("locality_key", "city_key"))
        for feature in criteria.features:
            if not vocabulary.find_features(feature):
                found = self._holding(found, "feature_words", feature)
        if criteria.currency is None and (criteria.min_price or criteria.max_price is not None):
            self._require_one_currency(found)
        return self._within_limits(found, "price")

    def page(self, matches: BitMap, offset: int) -> list[int]:
        if offset >= len(matches):
            return []
        sort, limit = self._criteria.sort, self._criteria.limit
        certain = self._named(key("pets", "yes")) if self._criteria.pet else matches
        if sort == "newest":
            return newest_page(matches, certain, offset, limit)
        order: list[AbstractBitMap] = [certain]
        if self._sorted_by == "price":
            for name in ("currency", "offer_type"):
                order += (self._named(name, value) for value in sorted(self._sets[name]))
        if self._sorted_by:
            order += Scale(self._sets[self._sorted_by]).order(matches, descending=sort.endswith("desc"))
        return page(matches, order, offset, limit)

    def _named(self, under: str, name: str = "") -> BitMap:
        return self._sets[under].get(name, BitMap())

    def _limits(self, name: str) -> tuple[float | None, float | None]:
        low, high = getattr(self._criteria, f"min_{name}"), getattr(self._criteria, f"max_{name}")
        return float(low) if low else None, None if high is None else float(high)

    def _within_limits(self, found: BitMap, name: str) -> BitMap:
        limits = self._limits(name)
        return found if limits == (None, None) else Scale(self._sets[name]).between(found, *limits)

    def _holding(self, found: BitMap, column: str, text: str, whole_names: Sequence[str] = ()) -> BitMap:
        """The index knows who has each word. Whether several words stand together, only the listings tell."""
        phrase = phrase_key(text)
        if not phrase:
            return BitMap()
        for sets in self._index.under(key(column, word) for word in phrase.split()).values():
            found = found & sets.get("", BitMap())
        if " " not in phrase:
            return found
        # A district or a city may have thousands, which need no second look.
        certain = found & self._index.any_of(key(name, phrase) for name in whole_names)
        rows = self._index.rows(found - certain, listings.c[column])
        return certain | BitMap(position for position, words in rows if f" {phrase} " in words)

    def _require_one_currency(self, found: BitMap) -> None:
        currencies = sorted(code for code, priced in self._sets["currency"].items() if priced.intersect(found))
        if len(currencies) > 1:
            raise BadInputError(f"These listings are priced in {', '.join(currencies)}: give the currency or a city")


def _alternatives(criteria: Criteria) -> Iterator[list[str]]:
    """A match is under at least one key of each list."""
    for name in ("family", "furnishing"):
        if wanted := getattr(criteria, name):
            yield [key(name, wanted)]
    if criteria.city:
        # People call a suburb or village a city too.
        yield [key("city_key", city_key(criteria.city)), key("locality_key", phrase_key(criteria.city))]
    if criteria.property_type:
        kinds = vocabulary.with_kinds(vocabulary.canonical_type(criteria.property_type))
        yield [key("property_type", kind) for kind in kinds]
    if criteria.pet:
        yield [key("pets", "yes"), key("pets", "on_request")]
    for feature in criteria.features:
        for name in vocabulary.find_features(feature):
            yield [key("feature_words", feature_tag(kind)) for kind in vocabulary.with_kinds(name)]
