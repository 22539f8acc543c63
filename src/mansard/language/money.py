"""Amounts of money, with their currency, rent period and per-area rate."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from typing import Any, Literal

from babel.numbers import format_currency

from mansard.language.area import area_unit_after
from mansard.language.currencies import currency_signs, settle_currency
from mansard.language.data import VOCABULARY, load_yaml
from mansard.language.lexicon import Lexicon, Term, flatten
from mansard.language.locales import Conventions, babel_locale, conventions
from mansard.language.numbers import joins_range, lower_end, read_numerals, regrouped
from mansard.language.numerals import Numeral, scaled, tidy

Period = Literal["day", "week", "month", "quarter", "year"]

_PER_YEAR = {"day": 365, "week": 52, "month": 12, "quarter": 4, "year": 1}
_NO_CENTS = re.compile(r"(?:[,.:]| ?/) ?[-–—=]{1,2}(?![0-9]| [0-9]{3})")
_BEFORE_TERMS = re.compile(r"\.(?=[ \u00a0/])|[ \u00a0]\(")
_NEXT_FIGURE = re.compile(r"[ \u00a0]?[0-9]")
# Below this a figure with only a period is a time or a count: "5 pm", "2 per week".
_SMALLEST_BARE_RENT = 25
_SMALLEST_PRICE = 100


@dataclass(frozen=True, slots=True)
class Money:
    amount: Decimal
    currency: str | None
    period: Period | None
    per_area: str | None
    """The area unit, such as "m2" or "sqft", if this is a rate."""
    start: int
    end: int


def find_money(text: str, locale: str | None = None, currency: str | None = None, words: bool = True) -> list[Money]:
    """Amounts marked by a currency, a multiplier, a period or a rate. A range gives both its ends.

    `currency` is given to amounts that name none. It, and then the locale, settle "$", "kr", "Rs" and "¥".
    """
    reader = _Reader(flatten(text), conventions(locale), currency)
    numerals = read_numerals(reader.flat, reader.local, words)
    found: list[Money] = []
    for index, numeral in enumerate(numerals):
        floor = found[-1].end if found else 0
        if numeral.start < floor:
            continue
        money = reader.read(numeral, floor, numerals[index + 1] if index + 1 < len(numerals) else None)
        if found and joins_range(reader.flat[floor : money.start if money else numeral.start]):
            found[-1:] = reader.share_marks(found[-1], numerals[index - 1], money, numeral)
        elif money:
            high = replace(numeral, value=money.amount, scale=numeral.scale * int(money.amount // (numeral.value or 1)))
            if (
                index
                and numerals[index - 1].start >= floor
                and (low := lower_end(reader.flat, numerals[index - 1], high))
            ):
                found.append(replace(money, amount=low.value, start=low.start, end=low.end))
            found.append(money)
    return [replace(money, currency=currency) if currency and not money.currency else money for money in found]


def format_money(amount: Decimal | float, currency: str | None, locale: str | None = "en") -> str:
    """ "€1,250", "1.250,50 €" or "₹1,25,000": cents only where there are some."""
    value, babel = Decimal(str(amount)), babel_locale(locale)
    pattern = babel.currency_formats["standard"].pattern
    if value % 1 == 0:
        pattern = pattern.replace(".00", "")
    written = regrouped(format_currency(value, currency or "", pattern, locale=babel, currency_digits=False), locale)
    return re.sub(r"(?<=[A-Z]{3})(?=[0-9])", " ", written).replace("\u00a0", " ").strip()


def monthly(amount: Decimal | int, period: str | None) -> Decimal:
    """A rent per month, to the cent: a weekly rent times 52/12, a yearly one divided by 12."""
    return tidy(round(Decimal(amount) * _PER_YEAR[period or "month"] / 12, 2))


def period_in(text: str) -> Period | None:
    """The period that a label such as "/ month" or "pcm" starts with."""
    return _Reader(flatten(text), Conventions(), None).read_terms(0)[0]


@dataclass(frozen=True)
class _Reader:
    flat: str
    local: Conventions
    default: str | None

    def read(self, numeral: Numeral, floor: int, following: Numeral | None) -> Money | None:
        flat, start = self.flat, numeral.start
        if start == 0 and numeral.end == len(flat) and numeral.scale == 1:
            return None
        leading = currency_signs(leading=True).before(flat, start, floor)
        if leading and not self._settle(leading, numeral):
            leading = None
        if numeral.in_name and not leading:
            return None
        code = self._settle(leading, numeral) if leading else None
        numeral = self._with_short_multiplier(numeral, code)
        no_cents = _NO_CENTS.match(flat, numeral.end)
        end = no_cents.end() if no_cents else numeral.end
        if trailing := self._trailing_sign(numeral, end, leading, following):
            code, end = self._settle(trailing, numeral), trailing.end
        period, per_area, terms_end = self.read_terms(end)
        if not (code or no_cents):
            is_marked = numeral.scale >= 1000 or per_area or (period and numeral.value >= _SMALLEST_BARE_RENT)
            if not is_marked or area_unit_after(flat, end, self.local):
                return None
        start = leading.start if leading else start
        if period is None and (opening := _periods("leading").before(flat, start, floor)):
            period = opening.meaning
        # Prices have no thousandths, so "1.200 €" is grouped even in English.
        return Money(numeral.if_grouped or numeral.value, code, period, per_area, start, terms_end)

    def read_terms(self, end: int) -> tuple[Period | None, str | None, int]:
        """The period and area unit in "/m²/month", " kalt pro Monat" or " psf pa", and where they end."""
        period: Period | None = None
        per_area: str | None = None
        position = end
        for _ in range(4):
            if position >= len(self.flat):
                break
            if filling := _BEFORE_TERMS.match(self.flat, position):
                position = filling.end()
            per = _words("per").after(self.flat, position)
            unit = _rates().after(self.flat, position) or (per and area_unit_after(self.flat, per.end, self.local))
            stated = _periods("alone").after(self.flat, position)
            if per and not stated:
                stated = _periods("after_per").after(self.flat, per.end) or _periods("alone").after(self.flat, per.end)
            # The unit comes first, since "/m" is a month but "/m²" is not.
            if unit and not per_area:
                per_area, end = unit.meaning, unit.end
            elif stated and not period:
                period, end = stated.meaning, stated.end
            elif filler := _words("fillers").after(self.flat, position):
                position = filler.end
                continue
            else:
                break
            position = end
        return period, per_area, end

    def share_marks(self, low: Money, low_numeral: Numeral, high: Money | None, numeral: Numeral) -> list[Money]:
        """Complete "$1,200-1,500 pcm" and "₹1.2 - 1.5 cr", whose ends each carry only some of the marks."""
        if high is None:
            if numeral.in_name or area_unit_after(self.flat, numeral.end, self.local):
                return [low]
            high = Money(numeral.if_grouped or numeral.value, None, None, None, numeral.start, numeral.end)
            if low.period or low.per_area or not low.amount < high.amount <= low.amount * 5:
                return [low]
        amount = low.amount
        if low.amount == low_numeral.value and low_numeral.scale == 1 and amount * numeral.scale < high.amount:
            amount = tidy(amount * numeral.scale)
        if amount >= high.amount or self.flat[low.end : high.start].strip() in _data()["also_lists"]:
            return [low, high]
        return [
            Money(
                amount,
                low.currency or high.currency,
                low.period or high.period,
                low.per_area or high.per_area,
                low.start,
                low.end,
            ),
            replace(high, currency=high.currency or low.currency),
        ]

    def _settle(self, sign: Term[tuple[str, ...]], numeral: Numeral) -> str | None:
        return settle_currency(sign.meaning, self.local, self.default, numeral.value)

    def _with_short_multiplier(self, numeral: Numeral, code: str | None) -> Numeral:
        """Apply the "m" of "£1.2m" or "1.2m €", which without a currency is metres."""
        term = _short_multipliers().after(self.flat, numeral.end)
        if term and numeral.scale == 1 and numeral.value < 1000:
            is_unit = self.flat[term.end : term.end + 1] in ("2", "²")
            is_attached, is_small = term.start == numeral.end, numeral.value < _SMALLEST_PRICE
            is_budget = is_attached and is_small and _words("budget").before(self.flat, numeral.start)
            follows_price = is_budget or (code and (is_attached or is_small))
            if not is_unit and (follows_price or currency_signs(leading=False).after(self.flat, term.end)):
                return scaled(numeral, term)
        if code == "IDR" and numeral.scale == 10**6 and self.flat[numeral.end - 1] == "M":
            # In Indonesia M is miliar.
            return replace(numeral, value=numeral.value * 1000, scale=10**9)
        return numeral

    def _trailing_sign(
        self, numeral: Numeral, end: int, leading: Term[tuple[str, ...]] | None, following: Numeral | None
    ) -> Term[tuple[str, ...]] | None:
        """The currency after a figure, unless it belongs to the next one, as in "beds 2 $900"."""
        end += numeral.scale > 1 and self.flat[end : end + 1] == "."
        sign = currency_signs(leading=False).after(self.flat, end)
        if sign is None or not self._settle(sign, numeral):
            return None
        if leading and len(sign.meaning) > 1:
            return sign if sign.meaning == leading.meaning and not _NEXT_FIGURE.match(self.flat, sign.end) else None
        if following and _NEXT_FIGURE.match(self.flat, sign.end):
            if currency_signs(leading=True).before(self.flat, following.start) is None:
                return sign
            clings_to_next = following.start == sign.end and sign.start > end
            is_count = numeral.value < _SMALLEST_PRICE <= (following.if_grouped or following.value) and sign.start > end
            next_is_marked = area_unit_after(self.flat, following.end, self.local) or currency_signs(
                leading=False
            ).after(self.flat, following.end)
            if leading or clings_to_next or (is_count and not next_is_marked):
                return None
        return sign


@cache
def _data() -> dict[str, Any]:
    return dict(load_yaml(VOCABULARY / "periods.yaml"))


@cache
def _periods(position: str) -> Lexicon[Period]:
    return Lexicon.of(_data()[position])


@cache
def _words(name: str) -> Lexicon[str]:
    return Lexicon.of({name: _data()[name]})


@cache
def _rates() -> Lexicon[str]:
    return Lexicon.of(_data()["rates"])


@cache
def _short_multipliers() -> Lexicon[int]:
    return Lexicon.of(load_yaml(VOCABULARY / "multipliers.yaml")["beside_a_currency"])
