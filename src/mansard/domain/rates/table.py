"""Conversion through the euro."""

import datetime
from collections.abc import Iterable
from decimal import Decimal

from pydantic import BaseModel, Field

from mansard.domain.values import Amount, Currency


class Rate(BaseModel):
    currency: Currency
    per_eur: Amount = Field(gt=0)
    date: datetime.date
    source: str


class RateTable:
    """Of two rates for one currency, the later in `rates` holds."""

    def __init__(self, rates: Iterable[Rate]) -> None:
        self._rates = {rate.currency: rate for rate in rates if rate.currency != "EUR"}

    def __contains__(self, currency: str) -> bool:
        return currency == "EUR" or currency in self._rates

    def convert(self, amount: Decimal, source: str, target: str) -> Decimal | None:
        """None where a rate is missing."""
        if source == target:
            return amount
        if source not in self or target not in self:
            return None
        return amount * self._per_eur(target) / self._per_eur(source)

    def behind(self, currencies: Iterable[str]) -> list[Rate]:
        """The rates that a conversion between these currencies rests on."""
        return [self._rates[currency] for currency in sorted(set(currencies)) if currency in self._rates]

    def _per_eur(self, currency: str) -> Decimal:
        return Decimal(1) if currency == "EUR" else self._rates[currency].per_eur
