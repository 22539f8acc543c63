"""Conversion that remembers which rates it used and which it lacked, so that a report can name both."""

from collections.abc import Callable
from decimal import Decimal
from functools import cache

from mansard.domain.offers.offer import MarketOffer
from mansard.domain.rates import Rate, RateTable


class Exchange:
    def __init__(self, table: Callable[[], RateTable]) -> None:
        # Loaded on first use: a question in the page's own currency never waits for a bank.
        self._table = cache(table)
        self._used: set[str] = set()
        self.missing: set[str] = set()

    def convert(self, amount: Decimal, source: str | None, target: str | None) -> Decimal | None:
        """An amount of unknown currency is taken as it stands."""
        if source is None or target is None or source == target:
            return amount
        converted = self._table().convert(amount, source, target)
        if converted is None:
            self.missing |= {currency for currency in (source, target) if currency not in self._table()}
        else:
            self._used |= {source, target}
        return converted

    def offer(self, offer: MarketOffer, target: str | None) -> MarketOffer:
        """The offer in another currency, or as advertised where there is no rate."""
        if offer.price is None or offer.currency is None or target in (None, offer.currency):
            return offer
        price = self.convert(offer.price, offer.currency, target)
        if price is None:
            return offer
        original = {"original_price": offer.price, "original_currency": offer.currency}
        return offer.model_copy(update=original | {"price": round(price, 2), "currency": target})

    def rates(self) -> list[Rate]:
        return self._table().behind(self._used) if self._used else []
