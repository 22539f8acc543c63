"""What an offer must meet, and how a follow-up changes that."""

from collections.abc import Collection
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from mansard.domain.offers.exchange import Exchange
from mansard.domain.offers.offer import OfferType
from mansard.domain.values import Currency, Price, Size, Text, require_ordered
from mansard.language.money import Period

Topic = Literal[
    "price", "min_price", "max_price", "price_per_m2", "area", "rooms", "text", "locality", "type", "outliers"
]
TOPICS: dict[Topic, tuple[str, ...]] = {
    "price": ("min_price", "max_price", "period", "priced_only"),
    "min_price": ("min_price",),
    "max_price": ("max_price",),
    "price_per_m2": ("min_price_per_m2", "max_price_per_m2"),
    "area": ("min_area", "max_area"),
    "rooms": (
        *("rooms", "min_rooms", "max_rooms", "exclude_rooms"),
        *("bedrooms", "min_bedrooms", "max_bedrooms", "exclude_bedrooms"),
    ),
    "text": ("text_contains", "keywords", "exclude"),
    "locality": ("locality", "page"),
    "type": ("offer_type", "property_type"),
    "outliers": ("exclude_outliers",),
}
MONEY_FIELDS = ("min_price", "max_price", "min_price_per_m2", "max_price_per_m2")
_RANGES = ("price", "price_per_m2", "area", "rooms", "bedrooms")
_ADDED_UP = ("keywords", "exclude", "exclude_rooms", "exclude_bedrooms")
MAX_TERMS = 20

Sizes = Annotated[list[Size], Field(max_length=MAX_TERMS)]
Terms = Annotated[list[Annotated[Text, Field(min_length=1, max_length=100)]], Field(max_length=MAX_TERMS)]


class Conditions(BaseModel):
    """All bounds are inclusive."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    min_price: Price | None = None
    max_price: Price | None = None
    currency: Currency | None = Field(default=None, description="Of the bounds. Default: the offers' currency now")
    period: Period | None = Field(default=None, description="Of the price bounds. Default: as each offer shows it")
    min_price_per_m2: Price | None = None
    max_price_per_m2: Price | None = None
    priced_only: bool | None = Field(default=None, description="True drops prices on request; false keeps only them")
    text_contains: Text | None = Field(default=None, max_length=200, description="In title or location, in any case")
    keywords: Terms = Field(default=[], description="Each must be mentioned, in any form or language. 'a|b' is either")
    exclude: Terms = Field(default=[], description="Words or places, none of which may be mentioned")
    locality: Terms = Field(default=[], description="Districts, streets or cities, any of which will do")
    page: Text | None = Field(default=None, description="The URL of the one page to keep")
    min_area: Size | None = Field(default=None, description="m²")
    max_area: Size | None = Field(default=None, description="m²")
    rooms: Sizes = Field(default=[], description="Any of these numbers of rooms")
    min_rooms: Size | None = None
    max_rooms: Size | None = None
    exclude_rooms: Sizes = []
    bedrooms: Sizes = Field(default=[], description="Any of these numbers of bedrooms; 0 is a studio")
    min_bedrooms: Size | None = None
    max_bedrooms: Size | None = None
    exclude_bedrooms: Sizes = []
    offer_type: OfferType | None = None
    property_type: Terms = Field(default=[], description="Such as apartment or house; drops offers of other types")
    exclude_outliers: bool | None = None

    @model_validator(mode="after")
    def _ranges_are_in_order(self) -> Self:
        require_ordered(self, _RANGES)
        return self

    def stated(self) -> dict[str, Any]:
        return {name: value for name in Conditions.model_fields if (value := getattr(self, name)) not in (None, [], "")}

    def without(self, topics: Collection[Topic]) -> "Conditions":
        dropped = {name for topic in topics for name in TOPICS[topic]}
        return _tidied({name: value for name, value in self.stated().items() if name not in dropped})

    def then(self, change: "Conditions", exchange: Exchange) -> "Conditions":
        """A new condition replaces its like and whatever contradicts it; the rest stay."""
        new = change.stated()
        resized = any(name in new for name in TOPICS["rooms"] if not name.startswith("exclude"))
        old = self.without(["rooms"] if resized else []).stated()
        if any(name in new for name in MONEY_FIELDS):
            new.setdefault("currency", None)
            for name in set(MONEY_FIELDS) & set(old):
                converted = exchange.convert(old.pop(name), self.currency, change.currency)
                if converted is not None:
                    old[name] = round(converted, 2)
        else:
            new.pop("currency", None)
        for name in _RANGES:
            low, high = f"min_{name}", f"max_{name}"
            both = old | new
            if both.get(low, 0) >= both.get(high, Decimal("Infinity")):
                old = {key: value for key, value in old.items() if key not in (low, high)}
        old["exclude"] = [term for term in self.exclude if term not in (*change.keywords, *change.locality)]
        for name in ("keywords", "locality"):
            old[name] = [term for term in old.get(name, []) if term not in change.exclude]
        for name in _ADDED_UP:
            new[name] = list(dict.fromkeys([*old.get(name, []), *new.get(name, [])]))[-MAX_TERMS:]
        return _tidied(old | new)


def _tidied(values: dict[str, Any]) -> Conditions:
    has_money = any(name in values for name in MONEY_FIELDS)
    return Conditions(**(values if has_money else values | {"currency": None}))
