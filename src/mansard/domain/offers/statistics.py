"""Price statistics that never mix currencies, rents with sales, or periods."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from decimal import Decimal
from statistics import mean, quantiles
from typing import Literal, TypeVar

from pydantic import BaseModel, Field

from mansard.domain.offers.offer import MarketOffer, OfferType
from mansard.domain.offers.pool import is_studio
from mansard.domain.offers.terms import city_of
from mansard.domain.values import Amount
from mansard.language.money import Period

GroupBy = Literal["page", "bedrooms", "rooms", "locality"]
SortBy = Literal["price", "price_per_m2", "area"]
Key = TypeVar("Key", bound=Hashable)

_FEWEST_FOR_OUTLIERS = 5
_FENCE = Decimal("1.5")


class Spread(BaseModel):
    count: int = 0
    min: Amount | None = None
    max: Amount | None = None
    avg: Amount | None = None
    median: Amount | None = None
    q1: Amount | None = None
    q3: Amount | None = None


class AdvertisedSpread(Spread):
    currency: str


class PriceStats(Spread):
    currency: str | None = None
    offer_type: OfferType | None = None
    period: Period | None = None
    price_per_m2: Spread | None = Field(default=None, description="Of the offers that state an area")
    area_m2: Spread | None = None
    as_advertised: AdvertisedSpread | None = Field(default=None, description="Before conversion, if from one currency")


class Group(PriceStats):
    label: str | None = Field(description='A page\'s URL, a locality, a number of rooms or "studio"; null if unstated')
    above_cheapest: Amount | None = Field(default=None, description="Its median less the lowest group's of its kind")
    above_cheapest_percent: Amount | None = None


def spread(values: Iterable[Decimal]) -> Spread:
    """Quartiles interpolate linearly, as a spreadsheet's QUARTILE does."""
    ordered = sorted(values)
    if not ordered:
        return Spread()
    q1, middle, q3 = quantiles(ordered, method="inclusive") if len(ordered) > 1 else ordered * 3
    figures = {"min": ordered[0], "max": ordered[-1], "avg": mean(ordered), "median": middle, "q1": q1, "q3": q3}
    return Spread(count=len(ordered), **{name: round(value, 2) for name, value in figures.items()})


def stats_by_kind(offers: Sequence[MarketOffer]) -> list[PriceStats]:
    """The largest kind first."""
    return [_stats(same) for same in by_kind(offers)]


def by_kind(offers: Sequence[MarketOffer]) -> list[list[MarketOffer]]:
    priced = [offer for offer in offers if offer.price is not None]
    return sorted(_split(priced, lambda offer: offer.kind).values(), key=len, reverse=True)


def grouped(offers: Sequence[MarketOffer], by: GroupBy) -> list[Group]:
    labels = _labeller(offers, by)
    groups = []
    for same in by_kind(offers):
        alike = [Group(label=label, **dict(_stats(part))) for label, part in _split(same, labels).items()]
        lowest = min(group.median or Decimal(0) for group in alike)
        for group in alike:
            if lowest and group.median and group.median > lowest:
                group.above_cheapest = group.median - lowest
                group.above_cheapest_percent = round(100 * (group.median - lowest) / lowest, 1)
        if by != "page":
            alike.sort(key=lambda group: (group.label is None, _place_in_order(group, by)))
        groups += alike
    return groups


def usable_grouping(offers: Sequence[MarketOffer], by: GroupBy) -> GroupBy:
    """Some markets count bedrooms and others rooms: group by what these pages state."""
    rooms, bedrooms = sum(bool(offer.rooms) for offer in offers), sum(bool(offer.bedrooms) for offer in offers)
    if by == "bedrooms" and rooms and not bedrooms:
        return "rooms"
    return "bedrooms" if by == "rooms" and bedrooms > rooms else by


def find_outliers(offers: Sequence[MarketOffer]) -> list[MarketOffer]:
    """Beyond Tukey's fences, and far enough from the median to matter when most prices are alike."""
    outliers = []
    for same in by_kind(offers):
        prices = [offer.price or Decimal(0) for offer in same]
        if len(prices) >= _FEWEST_FOR_OUTLIERS:
            q1, middle, q3 = quantiles(prices, method="inclusive")
            low = max(min(q1 - _FENCE * (q3 - q1), middle / _FENCE), middle / 10)
            high = max(q3 + _FENCE * (q3 - q1), middle * _FENCE)
            outliers += [offer for offer, price in zip(same, prices, strict=True) if not low <= price <= high]
    return outliers


def ranked(offers: Sequence[MarketOffer], by: SortBy, descending: bool = False) -> list[MarketOffer]:
    """Prices are ranked within their kind, the largest kind first. Offers without the measure are left out."""
    if by == "area":
        return sorted((o for o in offers if o.area_m2), key=lambda offer: offer.area_m2 or 0, reverse=descending)
    return [
        offer
        for same in by_kind(offers)
        for offer in sorted((o for o in same if getattr(o, by)), key=lambda o: getattr(o, by), reverse=descending)
    ]


def _stats(offers: Sequence[MarketOffer]) -> PriceStats:
    per_m2 = spread(value for offer in offers if (value := offer.price_per_m2))
    areas = spread(Decimal(str(offer.area_m2)) for offer in offers if offer.area_m2)
    stats = PriceStats(
        **dict(spread(offer.price for offer in offers if offer.price is not None)),
        **offers[0].kind._asdict(),
        price_per_m2=per_m2 if per_m2.count else None,
        area_m2=areas if areas.count else None,
    )
    if (original := offers[0].original_currency) and all(offer.original_currency == original for offer in offers):
        advertised = spread(offer.original_price or Decimal(0) for offer in offers)
        stats.as_advertised = AdvertisedSpread(currency=original, **dict(advertised))
    return stats


def _split(offers: Iterable[MarketOffer], key: Callable[[MarketOffer], Key]) -> dict[Key, list[MarketOffer]]:
    parts = defaultdict(list)
    for offer in offers:
        parts[key(offer)].append(offer)
    return parts


def _place_in_order(group: Group, by: GroupBy) -> float:
    if by == "locality":
        return float(group.median or 0)
    return 0 if group.label in (None, "studio") else float(group.label or 0)


def _labeller(offers: Sequence[MarketOffer], by: GroupBy) -> Callable[[MarketOffer], str | None]:
    if by == "page":
        return lambda offer: offer.page
    if by != "locality":
        return lambda offer: "studio" if is_studio(offer) else f"{size:g}" if (size := getattr(offer, by)) else None
    shared = Counter(part for offer in offers for part in set(_address_parts(offer)))
    located = sum(bool(offer.location) for offer in offers)

    def locality(offer: MarketOffer) -> str | None:
        """The part of an address that most others share, short of the city: a district rather than a street."""
        parts = _address_parts(offer)
        telling = [part for part in parts if shared[part] < located and not city_of(part)] or parts
        return max(reversed(telling), key=shared.__getitem__, default=None)

    return locality


def _address_parts(offer: MarketOffer) -> list[str]:
    parts = (offer.location or "").replace("·", ",").replace("(", ",").replace(")", ",").split(",")
    named = (" ".join(word for word in part.split() if not any(map(str.isdigit, word))) for part in parts)
    return [part for part in named if part]
