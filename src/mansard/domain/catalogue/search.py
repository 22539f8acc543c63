"""Finding published listings by hard criteria."""

from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from sqlalchemy import ColumnElement, Connection, case, false, func, or_, select

from mansard.domain.agency import Agency
from mansard.domain.catalogue import vocabulary
from mansard.domain.catalogue.listing import (
    Advertised,
    Family,
    Furnishing,
    OfferType,
    Permission,
    PublicListing,
    Status,
)
from mansard.domain.catalogue.search_columns import feature_tag
from mansard.domain.catalogue.tables import listings
from mansard.domain.values import Amount, Currency, Text, require_ordered
from mansard.errors import BadInputError
from mansard.language.phrases import phrase_key
from mansard.language.places import city_key

Sort = Literal["listed", "newest", "price_asc", "price_desc", "area_asc", "area_desc"]
Name = Annotated[Text, Field(max_length=200)]
Condition = ColumnElement[bool]

PETS_ON_REQUEST = "Pets are on request only: the landlord has not agreed to any."

_column = listings.c
# Markets count either rooms or bedrooms. A home's living room is the difference.
_ROOMS = func.coalesce(_column.rooms, _column.bedrooms + 1)
_BEDROOMS = func.coalesce(_column.bedrooms, case((_column.family == "home", _column.rooms - 1)))
_RANGES: dict[str, ColumnElement[Any]] = {
    "price": _column.price,
    "rooms": _ROOMS,
    "bedrooms": _BEDROOMS,
    "area_m2": _column.area_m2,
}
_ORDERS: dict[Sort, list[ColumnElement[Any]]] = {
    "listed": [],
    "newest": [_column.position.desc()],
    "price_asc": [_column.currency, _column.offer_type, _column.price.asc().nulls_last()],
    "price_desc": [_column.currency, _column.offer_type, _column.price.desc().nulls_last()],
    "area_asc": [_column.area_m2.asc().nulls_last()],
    "area_desc": [_column.area_m2.desc().nulls_last()],
}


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
    min_price: Amount | None = Field(None, ge=0, description="Sale total or monthly base rent")
    max_price: Amount | None = Field(None, ge=0, description="Sale total or monthly base rent")
    currency: Currency | None = Field(
        None, description="ISO code of the price limits. Only listings priced in it match; nothing is converted"
    )
    min_rooms: float | None = Field(None, ge=0, description="Living rooms plus bedrooms, as in German 'Zimmer'")
    max_rooms: float | None = Field(None, ge=0, description="Give both limits for an exact number of rooms")
    min_bedrooms: float | None = Field(None, ge=0, description="Bedrooms, as in '2 bed' or '2 BHK'")
    max_bedrooms: float | None = Field(None, ge=0, description="Give both limits for an exact number of bedrooms")
    min_area_m2: float | None = Field(None, ge=0, description="Floor area in square metres; for land, the plot")
    max_area_m2: float | None = Field(None, ge=0, description="Floor area in square metres; for land, the plot")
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
    conditions = _conditions(criteria)
    certain_first = [_column.pets != "yes"] if criteria.pet else []
    order = [*certain_first, *_ORDERS[criteria.sort], _column.position]
    with agency.db.read() as connection:
        if criteria.currency is None and (criteria.min_price or criteria.max_price is not None):
            _require_one_currency(connection, conditions)
        conditions += _limits(criteria, "price")
        total = connection.scalar(select(func.count()).select_from(listings).where(*conditions)) or 0
        # Sorting positions alone spares the database from reading every matching document.
        page = select(_column.position).where(*conditions).order_by(*order).limit(criteria.limit).offset(offset)
        documents = connection.scalars(select(_column.data).where(_column.position.in_(page)).order_by(*order))
        return Matches(total=total, listings=[_summary(document, criteria) for document in documents])


def _summary(document: dict[str, Any], criteria: Criteria) -> ListingSummary:
    summary = ListingSummary.model_validate({"family": PublicListing.model_fields["family"].default} | document)
    if criteria.pet and summary.pets == "on_request":
        summary.note = PETS_ON_REQUEST
    return summary


def _conditions(criteria: Criteria) -> list[Condition]:
    """All but the price limits."""
    conditions = [_column.status == Status.PUBLISHED]
    for name in ("offer_type", "family", "currency", "furnishing"):
        if wanted := getattr(criteria, name):
            conditions.append(_column[name] == wanted)
    for name in ("rooms", "bedrooms", "area_m2"):
        conditions += _limits(criteria, name)
    if criteria.city:
        # People call a suburb or village a city too.
        is_locality = _column.locality_key == phrase_key(criteria.city)
        conditions.append(or_(_column.city_key == city_key(criteria.city), is_locality))
    if criteria.locality:
        conditions.append(_holds(_column.place_words, phrase_key(criteria.locality)))
    if criteria.property_type:
        kinds = vocabulary.with_kinds(vocabulary.canonical_type(criteria.property_type))
        conditions.append(_column.property_type.in_(kinds))
    if criteria.pet:
        conditions.append(_column.pets.in_(["yes", "on_request"]))
    if criteria.available_by:
        conditions.append(_column.available_from <= criteria.available_by)
    for feature in criteria.features:
        conditions += _has_feature(feature)
    return conditions


def _limits(criteria: Criteria, name: str) -> list[Condition]:
    low, high = getattr(criteria, f"min_{name}"), getattr(criteria, f"max_{name}")
    limits = [_RANGES[name] >= float(low)] if low else []
    return limits if high is None else [*limits, _RANGES[name] <= float(high)]


def _has_feature(feature: str) -> list[Condition]:
    known = [
        or_(*(_holds(_column.feature_words, feature_tag(kind)) for kind in vocabulary.with_kinds(name)))
        for name in vocabulary.find_features(feature)
    ]
    return known or [_holds(_column.feature_words, phrase_key(feature))]


def _holds(words: ColumnElement[str], phrase: str) -> Condition:
    return words.contains(f" {phrase} ", autoescape=True) if phrase else false()


def _require_one_currency(connection: Connection, conditions: list[Condition]) -> None:
    currencies = sorted(connection.scalars(select(_column.currency).where(*conditions).distinct()))
    if len(currencies) > 1:
        raise BadInputError(f"These listings are priced in {', '.join(currencies)}: give the currency or a city")
