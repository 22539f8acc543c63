"""What similar properties cost: the agency's published listings, and the offers that a key has collected."""

from collections.abc import Iterator, Mapping
from decimal import Decimal

from pydantic import BaseModel, Field, ValidationError
from sqlalchemy import select

from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Family, OfferType
from mansard.domain.catalogue.search import Criteria, search_listings
from mansard.domain.offers.offer import MarketOffer
from mansard.domain.offers.pool import without_repeats
from mansard.domain.offers.sessions import Session, offer_sessions
from mansard.domain.offers.statistics import spread
from mansard.domain.offers.terms import cities_in, matching
from mansard.domain.values import Amount
from mansard.domain.watches.tables import watches
from mansard.language.money import monthly
from mansard.language.places import city_key

FEWEST = 3
_MOST_LISTINGS = 100
_LATEST_SESSIONS = 20
# A comparable has between half and twice the area.
_SIZE_FACTOR = 2
_FENCE = Decimal("1.5")
# However alike the comparables are, a price within this share of their median is not unusual.
_LEEWAY = Decimal("0.25")


class Property(BaseModel):
    id: str | None = None
    family: Family
    offer_type: OfferType
    price: Amount = Field(gt=0)
    currency: str
    city: str = Field(max_length=200)
    locality: str | None = None
    area_m2: float | None = None
    bedrooms: float | None = None


class Comparison(BaseModel):
    """Prices are scaled to the property's area where it has one."""

    listings: int
    offers: int
    place: str
    low: Amount = Field(description="The lower quartile")
    median: Amount
    high: Amount = Field(description="The upper quartile")
    is_unusual: bool


def property_of(facts: Mapping[str, object]) -> Property | None:
    """None while a listing or a draft lacks what a comparison needs."""
    try:
        return Property.model_validate(facts)
    except ValidationError:
        return None


def compare_price(agency: Agency, key_id: str, own: Property) -> Comparison | None:
    """None with too few comparables. The locality is preferred to the city. Nothing is converted."""
    if not own.area_m2 and own.bedrooms is None:
        return None
    listed = [offer for offer in _listed(agency, own) if _is_alike(offer, own)]
    collected = without_repeats([offer for offer in _collected(agency, key_id, own) if _is_alike(offer, own)])
    place = own.city
    if own.locality:
        near = [_within(own.locality, offers) for offers in (listed, collected)]
        if sum(map(len, near)) >= FEWEST:
            (listed, collected), place = near, own.locality
    prices = spread(_scaled(offer, own) for offer in (*listed, *collected))
    if prices.count < FEWEST or not (prices.q1 and prices.median and prices.q3):
        return None
    reach = _FENCE * (prices.q3 - prices.q1)
    least = min(max(prices.q1 - reach, prices.median / 2), prices.median * (1 - _LEEWAY))
    most = max(prices.q3 + reach, prices.median * (1 + _LEEWAY))
    return Comparison(
        listings=len(listed),
        offers=len(collected),
        place=place,
        low=_rounded(prices.q1),
        median=_rounded(prices.median),
        high=_rounded(prices.q3),
        is_unusual=not least <= own.price <= most,
    )


def _listed(agency: Agency, own: Property) -> Iterator[MarketOffer]:
    alike = own.model_dump(include={"family", "offer_type", "currency", "city"})
    if own.area_m2:
        alike |= {"min_area_m2": own.area_m2 / _SIZE_FACTOR, "max_area_m2": own.area_m2 * _SIZE_FACTOR}
    for listing in search_listings(agency, Criteria(**alike, sort="newest", limit=_MOST_LISTINGS)).listings:
        if listing.id != own.id:
            facts = listing.model_dump(include={"price", "currency", "offer_type", "area_m2", "bedrooms"})
            yield MarketOffer(**facts, location=listing.locality)


def _collected(agency: Agency, key_id: str, own: Property) -> Iterator[MarketOffer]:
    """Only this key's: what one analyst has read is never shown to another. Cards do not say their family."""
    if own.family != "home":
        return
    latest = select(offer_sessions.c.data).where(offer_sessions.c.key_id == key_id)
    with agency.db.read() as connection:
        sessions = connection.scalars(latest.order_by(offer_sessions.c.updated_at.desc()).limit(_LATEST_SESSIONS)).all()
        watched = connection.scalars(select(watches.c.data).where(watches.c.key_id == key_id)).all()
    pages = [(page.title, page.offers) for data in sessions for page in Session.model_validate(data).pages]
    for data in watched:
        listed = [entry["offer"] for entry in data.get("offers") or [] if entry.get("listed", True)]
        pages.append((data["watch"].get("name"), [MarketOffer.model_validate(offer) for offer in listed]))
    for title, offers in pages:
        for offer in offers:
            cities = cities_in(offer.location or "") or cities_in(title or "")
            if city_key(own.city) in map(city_key, cities):
                yield offer


def _is_alike(offer: MarketOffer, own: Property) -> bool:
    offer_type = offer.offer_type or ("rent" if offer.period else "sale")
    if not offer.price or offer.period == "day" or (offer.currency, offer_type) != (own.currency, own.offer_type):
        return False
    if own.area_m2:
        return own.area_m2 / _SIZE_FACTOR <= (offer.area_m2 or 0) <= own.area_m2 * _SIZE_FACTOR
    return offer.bedrooms == own.bedrooms


def _within(locality: str, offers: list[MarketOffer]) -> list[MarketOffer]:
    return [offers[at] for at in sorted(matching(locality, [offer.location or "" for offer in offers]))]


def _scaled(offer: MarketOffer, own: Property) -> Decimal:
    price = monthly(offer.price or Decimal(), offer.period)
    return price * Decimal(str(own.area_m2 / offer.area_m2)) if own.area_m2 and offer.area_m2 else price


def _rounded(amount: Decimal) -> Decimal:
    """To three digits: an estimate is no more exact than that."""
    return Decimal(int(round(amount, min(0, 2 - amount.adjusted()))))
