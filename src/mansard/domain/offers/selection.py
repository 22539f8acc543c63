"""The offers that a conversation is looking at now, with everything a report must say about how they were chosen."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel, Field

from mansard.domain.offers.conditions import Conditions
from mansard.domain.offers.exchange import Exchange
from mansard.domain.offers.offer import MarketOffer, PageOffers, PageStatus
from mansard.domain.offers.pool import pooled, without_repeats
from mansard.domain.offers.sieve import Sieve
from mansard.domain.offers.statistics import find_outliers
from mansard.domain.rates import Rate


class Basis(BaseModel):
    pages: list[PageStatus]
    read: int = Field(description="Offers before filtering, each flat once")
    matched: int
    duplicates: int = Field(description="Offers that another page showed too, and that count once")
    on_request: int = Field(description="Matching offers without a price")
    filter: dict[str, object] = Field(description="All conditions in force")
    unknown: dict[str, int] = Field(description="Offers dropped because they do not state a measure, by measure")
    unapplied: list[str] = Field(description="Measures and places that no offer states, so they were not applied")
    rooms_estimated: bool = Field(description="Bedrooms were taken as rooms less one, or the reverse")
    currency: str | None = Field(description="The currency that prices are converted to")
    rates: list[Rate]
    missing_rates: list[str] = Field(description="Currencies without a rate; their prices stay as advertised")


class OfferList(BaseModel):
    offers: list[MarketOffer]
    count: int
    basis: Basis


@dataclass(frozen=True)
class Selection:
    offers: list[MarketOffer]
    # With a flat under every page that shows it, for comparing the pages.
    by_page: list[MarketOffer]
    basis: Basis


def select_offers(
    pages: Sequence[PageOffers], conditions: Conditions, currency: str | None, exchange: Exchange
) -> Selection:
    sieve = Sieve(pages, conditions, exchange)
    advertised = sieve.run()
    if conditions.exclude_outliers:
        outliers = find_outliers([exchange.offer(offer, currency) for offer in without_repeats(advertised)])
        advertised = [offer for offer in advertised if offer.url not in {outlier.url for outlier in outliers}]
    offers = [exchange.offer(offer, currency) for offer in without_repeats(advertised)]
    everything = pooled(pages)
    read = len(without_repeats(everything))
    stated = conditions.stated()
    basis = Basis(
        pages=[page.status() for page in pages],
        read=read,
        matched=len(offers),
        duplicates=len(everything) - read,
        on_request=sum(offer.price is None for offer in offers),
        filter=conditions.model_dump(mode="json", include=set(stated)),
        unknown=sieve.unknown,
        unapplied=sieve.unapplied,
        rooms_estimated=sieve.rooms_estimated,
        currency=currency,
        rates=exchange.rates(),
        missing_rates=sorted(exchange.missing),
    )
    return Selection(offers, [exchange.offer(offer, currency) for offer in advertised], basis)
