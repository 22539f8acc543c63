"""A watch, its checks, and what changed between two of them."""

from collections.abc import Sequence
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from mansard.domain.offers.conditions import Conditions
from mansard.domain.offers.offer import MarketOffer, Outcome
from mansard.domain.offers.pool import link_key
from mansard.domain.offers.reading import MAX_PAGES
from mansard.domain.offers.statistics import PriceStats
from mansard.domain.values import Amount, Text


class NewWatch(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        json_schema_extra={
            "examples": [{"url": "https://kiezmiete.example/", "filter": {"max_price": 1500}, "interval_minutes": 1440}]
        },
    )

    url: Text = Field(max_length=2000)
    name: Text | None = Field(default=None, max_length=200)
    filter: Conditions = Field(default_factory=Conditions)
    interval_minutes: int = Field(default=24 * 60, ge=15, le=31 * 24 * 60)
    pages: int = Field(default=1, ge=1, le=MAX_PAGES, description="How many result pages to read")


class Change(BaseModel):
    kind: Literal["new", "removed", "repriced"]
    offer: MarketOffer
    old_price: Amount | None = None
    old_currency: str | None = None


class Check(BaseModel):
    checked_at: datetime
    ok: bool = Field(description="False when the page could not be read; such a check changes nothing")
    outcome: Outcome
    detail: str | None = None
    count: int | None = Field(default=None, description="Matching offers")
    stats: list[PriceStats] = Field(default_factory=list)
    changes: list[Change] = Field(default_factory=list, description="Empty for the first reading")


class Watch(NewWatch):
    id: str
    created_at: datetime
    next_check_at: datetime
    last_check: Check | None = None


class PricePoint(BaseModel):
    at: datetime
    price: Amount | None
    currency: str | None


class WatchedOffer(BaseModel):
    offer: MarketOffer
    prices: list[PricePoint] = Field(description="The first price seen, then each change")
    listed: bool = Field(default=True, description="False once it has left the page")
    matches: bool = Field(default=True, description="False once a new price has taken it out of the filter")


class WatchHistory(Watch):
    checks: list[Check] = Field(description="Newest first")
    offers: list[WatchedOffer]


def compare(
    known: Sequence[WatchedOffer], page: Sequence[MarketOffer], matching: Sequence[MarketOffer], at: datetime
) -> tuple[list[WatchedOffer], list[Change]]:
    """What is known after a reading, and what changed. An offer priced out of the filter is repriced, not removed."""
    shown = {link_key(offer.url): offer for offer in page}
    wanted = {link_key(offer.url) for offer in matching}
    before = {link_key(entry.offer.url): entry for entry in known}
    after, changes = [], []
    for key in dict.fromkeys([*before, *(key for key in shown if key in wanted)]):
        old, offer = before.get(key), shown.get(key)
        if offer is None:
            if before[key].listed and before[key].matches:
                changes.append(Change(kind="removed", offer=before[key].offer))
            after.append(before[key].model_copy(update={"listed": False}))
            continue
        prices = list(old.prices) if old else []
        repriced = old is not None and (old.offer.price, old.offer.currency) != (offer.price, offer.currency)
        if old is None or repriced:
            prices.append(PricePoint(at=at, price=offer.price, currency=offer.currency))
        if key in wanted and (old is None or not old.listed):
            changes.append(Change(kind="new", offer=offer))
        elif old and repriced and (old.matches or key in wanted):
            changes.append(
                Change(kind="repriced", offer=offer, old_price=old.offer.price, old_currency=old.offer.currency)
            )
        after.append(WatchedOffer(offer=offer, prices=prices, matches=key in wanted))
    return after, changes
