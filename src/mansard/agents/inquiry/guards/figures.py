"""The prices, areas, percentages, dates and other numbers in a text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from mansard.language.area import find_areas
from mansard.language.dates import find_dates
from mansard.language.detect import detect_language
from mansard.language.money import find_money
from mansard.language.numbers import find_numbers

Kind = Literal["price", "area", "percentage", "date", "number"]

_PERCENT = re.compile(r"\s*(%|per ?cent|prozent)", re.IGNORECASE)


@dataclass(frozen=True)
class Figure:
    kind: Kind
    value: Decimal | tuple[int | None, int, int | None]
    currency: str | None = None
    period: str | None = None
    # How far a rounded figure may lie from its source.
    slack: Decimal = Decimal(0)
    start: int = field(default=0, compare=False)
    end: int = field(default=0, compare=False)

    def agrees_with(self, source: "Figure") -> bool:
        if isinstance(self.value, tuple) or isinstance(source.value, tuple):
            return self._same_date(source)
        return (
            self.kind in ("number", source.kind)
            and abs(self.value - source.value) <= self.slack
            and _compatible(self.currency, source.currency)
            and _compatible(self.period, source.period)
        )

    def _same_date(self, source: "Figure") -> bool:
        """A date may be less exact than its source, never more."""
        if not isinstance(source.value, tuple):
            return False
        if not isinstance(self.value, tuple):
            return self.kind == "number" and self.value == source.value[0]
        return all(part in (None, known) for part, known in zip(self.value, source.value, strict=True))


def _compatible(stated: str | None, known: str | None) -> bool:
    return stated is None or known is None or stated == known


def figures_in(text: str, language: str | None = None, currency: str | None = None) -> list[Figure]:
    """`currency` settles a symbol such as $. Each stretch of text counts once, as its most specific kind."""
    kept: list[Figure] = []
    for figure in _candidates(text, language or detect_language(text), currency):
        if all(figure.end <= other.start or other.end <= figure.start for other in kept):
            kept.append(figure)
    return kept


def _candidates(text: str, language: str, currency: str | None) -> Iterator[Figure]:
    monies = find_money(text, language, currency)
    # "900 m" and "12 a year" carry a multiplier or a period, yet are no prices.
    for money in monies:
        if _names_a_currency(text[money.start : money.end], language):
            yield Figure("price", money.amount, money.currency, money.period, start=money.start, end=money.end)
    for area in find_areas(text, language):
        if area.m2 is not None and area.value:
            step = Decimal(1).scaleb(min(0, int(Decimal(str(area.value)).as_tuple().exponent)))
            slack = step / 2 * Decimal(str(area.m2)) / Decimal(str(area.value)) + Decimal("0.005")
            yield Figure("area", Decimal(str(area.m2)), slack=slack, start=area.start, end=area.end)
    for day in find_dates(text, language):
        if any(character.isdigit() for character in text[day.start : day.end]):
            parts = (day.value.year if day.has_year else None, day.value.month, day.value.day if day.has_day else None)
            yield Figure("date", parts, start=day.start, end=day.end)
    for money in monies:
        if not re.search(r"\d\s*m$", text[money.start : money.end]):
            yield Figure("number", money.amount, start=money.start, end=money.end)
    for number in find_numbers(text, language, words=True):
        if percent := _PERCENT.match(text, number.end):
            yield Figure("percentage", number.value, start=number.start, end=percent.end())
        elif text[number.start].isdigit() or number.value > 12:
            yield Figure("number", number.value, start=number.start, end=number.end)


def _names_a_currency(text: str, language: str) -> bool:
    return any(money.currency for money in find_money(text, language))
