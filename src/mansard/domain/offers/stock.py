"""The agency's own listings against a market's price per m²."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal

from pydantic import BaseModel, Field

from mansard.domain.agency import Agency
from mansard.domain.catalogue.search import Criteria, ListingSummary, search_listings
from mansard.domain.offers.exchange import Exchange
from mansard.domain.offers.offer import MarketOffer, OfferType
from mansard.domain.offers.statistics import by_kind, spread
from mansard.domain.offers.terms import cities_in
from mansard.domain.values import Amount
from mansard.errors import BadInputError
from mansard.language.money import monthly

MOST_COMPARED = 100


class OwnListing(BaseModel):
    id: str
    title: str
    city: str | None
    currency: str
    price_per_m2: Amount = Field(description="In the market's currency; a rent is per month")
    difference_percent: Amount = Field(description="From the market's median; positive is dearer")


class Stock(BaseModel):
    currency: str
    median: Amount = Field(description="The market's price per m²; a rent is per month")
    offers_with_area: int
    city: str | None = Field(description="The market's city. Null: listings of other cities had to stand in")
    listings: list[OwnListing] = Field(description="The dearest first")
    not_compared: int = Field(description=f"Without a price, an area or a rate, or beyond the first {MOST_COMPARED}")


def compare_stock(
    agency: Agency, offers: Sequence[MarketOffer], titles: Sequence[str], exchange: Exchange, property_type: str | None
) -> Stock:
    """Against the commonest kind of offer. `titles` are the pages', which often name the city that cards leave out."""
    market = next(iter(by_kind([offer for offer in offers if offer.price_per_m2 and offer.currency])), [])
    if not market:
        raise BadInputError("No offer states both a price and an area, so there is no price per m² to compare with")
    currency, period = market[0].currency or "", market[0].period
    median = spread(monthly(offer.price_per_m2 or Decimal(), period) for offer in market).median or Decimal(1)
    offer_type: OfferType = market[0].offer_type or ("rent" if period else "sale")
    places = Counter(
        city for text in [*titles, *(offer.location or "" for offer in market)] for city in cities_in(text)
    )
    city = places.most_common(1)[0][0] if places else None

    alike = Criteria(offer_type=offer_type, property_type=property_type, limit=MOST_COMPARED)
    alike.family = None if property_type else "home"
    own = search_listings(agency, alike.model_copy(update={"city": city})) if city else None
    if not own or not own.total:
        own, city = search_listings(agency, alike.model_copy(update={"currency": currency})), None
    compared = [found for listing in own.listings if (found := _against(listing, median, currency, exchange))]
    return Stock(
        currency=currency,
        median=median,
        offers_with_area=len(market),
        city=city,
        listings=sorted(compared, key=lambda listing: -listing.price_per_m2),
        not_compared=own.total - len(compared),
    )


def _against(listing: ListingSummary, median: Decimal, currency: str, exchange: Exchange) -> OwnListing | None:
    price = exchange.convert(listing.price, listing.currency, currency) if listing.price else None
    if price is None or not listing.area_m2:
        return None
    per_m2 = price / Decimal(str(listing.area_m2))
    return OwnListing(
        id=listing.id,
        title=listing.title,
        city=listing.city,
        currency=currency,
        price_per_m2=round(per_m2, 2),
        difference_percent=round(100 * (per_m2 - median) / median, 1),
    )
