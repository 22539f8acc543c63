"""A row's offer type, currency, price and other costs."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from babel.numbers import get_territory_currencies, is_currency

from mansard.domain.imports import captions
from mansard.domain.imports.cells import (
    Cell,
    decimal_in,
    marked,
    number_of,
    phrases_in,
    without_aside,
    yes_or_no,
)
from mansard.domain.imports.columns import known, marks
from mansard.domain.imports.record import Defaults, FileHabits, Record
from mansard.errors import BadInputError
from mansard.language.money import find_money, monthly
from mansard.language.numbers import find_numbers

_CENT = Decimal("0.01")
_MONTHLY_COSTS = ("service_charge", "heating_cost", "total_rent")
PRICE_FIELDS = ("price", "rent", "sale_price")
_FIGURE = re.compile(r"(?<![\dm])\d[\d.,]*")
_EXPONENT = re.compile(r"[\d.,]+[eE][+-]?\d+")
MONEY_FIELDS = (*PRICE_FIELDS, *_MONTHLY_COSTS, "deposit")
_SAID_TWICE = re.compile(r"(\D{0,20}\d[\d.,]*\D{2,20}?)[\s(|/]+([£€$]\d.{0,30})")
_ENDS_IN_FIGURE = re.compile(r"\D*\d[\d.,]*")
_PER = re.compile(r"\b(?:per|pro|par|al|a)\b", re.I)
_MONTHS_OF_RENT = re.compile(r"months|weeks|monate|mieten|meses|mois|mesi|maanden")
_LETTERS = re.compile(r"[^\W\d]")


def read_currency(record: Record, country: str | None, defaults: Defaults, habits: FileHabits) -> str:
    wording = price_wording(record)
    shown = marked("currencies", wording) or next(filter(is_currency_code, re.findall(r"\b[A-Z]{3}\b", wording)), None)
    shown = shown or _signed_currency(wording, country)
    if cell := record.take("currency"):
        code = cell.text.upper()
        stated = code if is_currency_code(code) else marked("currencies", cell.text)
        stated = stated or _signed_currency(f"100 {cell.text}", country)
        if stated and shown and stated != shown:
            raise cell.fault(f"contradicts the price, which is in {shown}")
        if stated:
            return stated
        if cell.text != "$":
            raise cell.fault("is not a currency code such as EUR")
        wording += " $"
    if stated := shown or defaults.currency or captions.mark_in("currencies", record.captions):
        return stated
    local = currency_of(country) or habits.currency
    if "$" in wording:
        local = local if local and local.endswith("D") else "USD"
    elif not local and marked("scales", wording) in ("lakh", "crore"):
        local = "INR"
    if not local:
        raise BadInputError("It names no currency. Add a column, or pass --currency")
    habits.assume(f"Prices with no currency code were read as {local}. Pass --currency if that is wrong")
    return local


def shared_currency(wordings: Iterable[str]) -> str | None:
    """The one currency that a file's amounts name, which a row that says only "POA" then has too."""
    shapes = set(map(_without_figures, wordings))
    named = set(map(_currency_shown, shapes)) - {None}
    if len(named) != 1:
        return None
    return "USD" if named == {"$"} else named.pop()


def _currency_shown(wording: str) -> str | None:
    return marked("currencies", wording) or ("$" if "$" in wording else _signed_currency(wording, None))


def read_price(record: Record, offer_type: str, currency: str, is_needed: bool, habits: FileHabits) -> dict[str, Any]:
    """The fields `price` and `advertised`, or neither for a price on request."""
    unit = record.take_text("price_unit") or ""
    qualifier = record.take_text("price_qualifier")
    flag = record.take("price_on_request")
    cell = _take_price(record, offer_type)
    if flag and yes_or_no(flag.value):
        if cell:
            record.private["price"] = cell.text
        return {}
    if cell and not re.search(r"\d", cell.text) and phrases_in("on_request", cell.text):
        return {}
    amount = amount_of(cell, habits) if cell else None
    if not cell or not amount:
        if is_needed and not record.peek("total_rent"):
            raise BadInputError('It has no price. Write "on request" if that is meant, or pass --map for its column')
        return {}
    wording = _without_figures(f"{cell.text} {unit} {cell.column.hint}")
    if marked("units", wording):
        raise cell.fault("is a price per area. Give the total")
    if offer_type == "rent" and unit and not any(marked(kind, unit) for kind in ("periods", "currencies")):
        raise BadInputError(f"Its rent period {unit[:60]!r} is none of: {', '.join(known()['periods'])}")
    if offer_type == "rent" and (odd := phrases_in("odd_periods", wording)):
        raise cell.fault(f"is due {odd[0]}. Give it by the week, month, quarter or year")
    period: Any = _rent_period(wording, record, currency, habits) if offer_type == "rent" else None
    if offer_type == "sale" and marked("periods", _without_figures(cell.text)):
        raise cell.fault("has a period, but the listing is for sale")
    qualifier = qualifier or ", ".join(phrases_in("qualifiers", wording)) or None
    per_person = bool(phrases_in("per_person", wording))
    if period in (None, "month") and not qualifier and not per_person:
        return {"price": amount}
    advertised = {"amount": amount, "period": period, "qualifier": qualifier, "per_person": per_person}
    return {"price": _monthly(amount, period), "advertised": advertised}


def _rent_period(wording: str, record: Record, currency: str, habits: FileHabits) -> str:
    if stated := marked("periods", wording) or captions.rent_period_in(record.captions):
        return stated
    for usual, heading in (("yearly", "Annual rent"), ("weekly", "Weekly rent")):
        if currency in known()[f"{usual}_rent_currencies"]:
            habits.assume(f'Rents in {currency} with no period were read as monthly. If {usual}, head them "{heading}"')
    return "month"


def _take_price(record: Record, offer_type: str) -> Cell | None:
    own = "rent" if offer_type == "rent" else "sale_price"
    general = record.peek("price")
    is_asked = offer_type == "sale" and general and general.column.name.startswith(("asking", "list"))
    cell = record.take("price") if is_asked else record.take(own, "price")
    if cell and not cell.text.strip("0.,"):
        cell = record.take(own, "price") or cell
    # Beside the asking price, a "purchase price" may be what the owner paid.
    for other in record.take_all("sale_price") if is_asked else ():
        record.private[other.column.name] = other.text
    if cell and (twice := _SAID_TWICE.fullmatch(cell.text)) and _names_two_periods(*twice.groups()):
        return Cell(cell.column, twice[1])
    return cell


def _names_two_periods(first: str, second: str) -> bool:
    """As "£1,300 pcm (£300 pw)" does."""
    periods = {marked("periods", _without_figures(part)) for part in (first, second)}
    return len(periods - {None}) == 2


def read_costs(record: Record, habits: FileHabits) -> dict[str, Decimal]:
    """Wording such as "3 months' rent" or "£800 a year" is kept as written, since replies do no arithmetic."""
    costs = {}
    period = record.take_text("service_charge_period")
    for name in ("deposit", *_MONTHLY_COSTS):
        if cell := record.take(name):
            if name == "service_charge" and period and marked("periods", period) != "month":
                cell = Cell(cell.column, f"{cell.text} {period}")
            amount = without_aside(cell) if name == "deposit" else cell
            if _is_plain_amount(amount, is_monthly=name in _MONTHLY_COSTS):
                costs[name] = amount_of(amount, habits)
            if name not in costs or amount is not cell:
                record.keep(cell)
    return costs


def _is_plain_amount(cell: Cell, is_monthly: bool) -> bool:
    period = marked("periods", _without_figures(f"{cell.text} {cell.column.hint}"))
    if isinstance(cell.value, bool) or not re.search(r"\d", cell.text) or "%" in cell.text:
        return False
    if period and not (is_monthly and period == "month"):
        return False
    if not is_monthly and _MONTHS_OF_RENT.search(cell.column.name):
        return False
    if not _LETTERS.search(cell.text):
        return True
    found = find_money(cell.text) or find_numbers(cell.text)
    if len(found) != 1:
        return False
    rest = f"{cell.text[: found[0].start]} {cell.text[found[0].end :]}"
    return not _LETTERS.search(rest) or (is_monthly and bool(marks("periods").name_of(_PER.sub("", rest))))


def amount_of(cell: Cell, habits: FileHabits) -> Decimal:
    if not isinstance(cell.value, str) or not _LETTERS.search(cell.value) or _EXPONENT.fullmatch(cell.text):
        number = _bare_amount(cell, habits)
    else:
        number = number_of(cell)
        if len(found := find_money(cell.text)) == 1:
            number = found[0].amount
            if not (_ENDS_IN_FIGURE.fullmatch(cell.text) or is_currency_code(cell.text.lstrip("0123456789., "))):
                return number  # It may have a multiplier of its own, as "1.2 Cr" has.
    scale = marked("scales", cell.column.hint)
    return number * Decimal(str(known()["scale_sizes"][scale])) if scale else number


def _bare_amount(cell: Cell, habits: FileHabits) -> Decimal:
    """Prices have no thousandths, so 1.250 is over a thousand, unless the file's other prices say otherwise."""
    decimal_locale = decimal_in(cell)
    if decimal_locale and marked("scales", cell.column.hint):
        return number_of(cell, habits.money_locale or "en")
    if decimal_locale and decimal_locale == habits.money_locale:
        if not habits.is_mark_given:
            raise cell.fault("may be a decimal, as other prices are, or thousands. Pass --decimal-mark point or comma")
        return number_of(cell, decimal_locale)
    return number_of(cell)


@lru_cache(maxsize=4096)
def _without_figures(text: str) -> str:
    """Most prices are then worded alike, and what is found in them is remembered."""
    return _FIGURE.sub("0", text)


@lru_cache(maxsize=4096)
def _signed_currency(wording: str, country: str | None) -> str | None:
    """By a sign such as "zł" or "A$". A bare "$" shows none."""
    if re.search(r"(?<![A-Z])\$", wording):
        return None
    found = find_money(_FIGURE.sub("100", wording), f"en_{country}" if country else None)
    return found[0].currency if found else None


@cache
def currency_of(country: str | None) -> str | None:
    return next(iter(get_territory_currencies(country)), None) if country else None


def _monthly(amount: Decimal, period: Any) -> Decimal:
    return monthly(amount, period).quantize(_CENT) if period else amount


def price_wording(record: Record) -> str:
    cells = filter(None, map(record.peek, (*PRICE_FIELDS, "price_unit")))
    return _without_figures(" ".join(f"{cell.text} {cell.column.hint}" for cell in cells))


is_currency_code = cache(is_currency)
