"""The price, the deposit and the charges. What leaves the size of a price open becomes a doubt."""

import re
from dataclasses import replace
from decimal import Decimal

from mansard.domain.broker_messages.reading import Option
from mansard.domain.broker_messages.sheet import Sheet
from mansard.domain.broker_messages.splitting import PRICE_LABELS
from mansard.domain.broker_messages.tokens import Token
from mansard.domain.broker_messages.vocabulary import data
from mansard.language.area import square_metres
from mansard.language.money import Money, format_money, monthly
from mansard.language.numbers import joins_range
from mansard.language.numerals import tidy

_CHARGES = ("service_charge", "heating_cost", "total_rent", "rental_income")
_FORMULAS = {"day": "× 365 / 12", "week": "× 52 / 12", "quarter": "/ 3", "year": "/ 12"}
_LEADING_PERIODS = {"annual": "year", "yearly": "year", "jahres": "year", "weekly": "week"}
_SHORT_FOR_LAKHS = re.compile(r"(?i)(?<![\d.])(?:\d\.\d\d|[12](?:\.\d)?) ?k\b")
_MOST_MONTHS = 24
_LUMP_SUM_FROM = 500_000


def read_prices(sheet: Sheet) -> None:
    for token in sheet.figures(None, "deposit", *PRICE_LABELS, *_CHARGES):
        _complete(sheet, token)
    offers = _candidates(sheet)
    if offers:
        _read_price(sheet, offers)
    for name in _CHARGES:
        for token in sheet.figures(name):
            if not (token.money and token.money.per_area):
                _put_monthly(sheet, name, _amount(token), _period(token), token)
            elif total := _times_area(sheet, _amount(token), token.money.per_area):
                _put_monthly(sheet, name, total[0], _period(token), token, total[1])
    if not offers and {"total_rent", "service_charge"} <= sheet.values.keys() and not sheet.known.get("price"):
        parts = [sheet.get(name) for name in ("total_rent", "service_charge", "heating_cost") if name in sheet.values]
        if (base := parts[0] - sum(parts[1:])) > 0:
            sheet.values["price"] = replace(sheet.values["total_rent"], value=base, formula=" − ".join(map(str, parts)))
    _read_deposit(sheet)


def _complete(sheet: Sheet, token: Token) -> None:
    """A correction keeps the period and unit of what it replaces, and "annual rent" lends its period."""
    earlier = getattr(token.tags.get("replaces"), "money", None)
    lead = " ".join(sheet.written(word) for word in ([token.partner] if token.partner else [])).lower()
    period = _period(token) or next((p for word, p in _LEADING_PERIODS.items() if lead.startswith(word)), None)
    if earlier or period:
        money = token.money or Money(_amount(token), None, None, None, token.start, token.end)
        per_area = money.per_area or (earlier.per_area if earlier and money.amount < earlier.amount * 3 else None)
        token.money = replace(money, period=period or (earlier and earlier.period), per_area=per_area)  # type: ignore[arg-type]


def _candidates(sheet: Sheet) -> list[Token]:
    """The figures that may be the price, the likeliest first."""
    figures = [token for token in sheet.figures(None, *PRICE_LABELS) if token.form in ("money", "bare")]
    if sheet.get("offer_type") == "sale":
        for token in figures:
            if token.label == "rent" or _period(token):
                token.label = "rental_income" if sheet.get("pre_leased") or token.label == "rent" else "other_cost"
    elif sheet.get("offer_type") == "rent" and len(figures) > 1:
        figures = [t for t in figures if not (t.partner and t.partner.tags.get("offer_type") == "sale")]
    figures = [
        t
        for t in figures
        if t.label in (None, *PRICE_LABELS)
        and (t.money or t.label not in (None, "offered") or _may_be_a_price(sheet, t))
    ]

    def rank(token: Token) -> tuple[bool, ...]:
        is_rate = bool(token.money and token.money.per_area)
        # In "rent 1202 Birch 60k" the odd figure is a unit's number.
        is_named = token.label not in (None, "offered") and (
            bool(token.money) or _amount(token) % 5 == 0 or _amount(token) < 100 or len(figures) == 1
        )
        is_small = _amount(token) < _smallest(sheet, token) and not is_rate and token.label != "rate"
        is_last_word = bool(token.partner and sheet.written(token.partner).lower() in ("final", "all in"))
        return (
            not token.money and not is_named,
            is_small and not is_named,
            is_rate,
            is_last_word,
            not (is_named or _period(token)),
        )

    return sorted(figures, key=rank)


def _may_be_a_price(sheet: Sheet, token: Token) -> bool:
    """A figure with no label and no unit, such as the last word of "2bhk Worli 1.8"."""
    amount, written = _amount(token), sheet.written(token)
    if not written[0].isdigit() and amount < 1000:
        return False
    if sheet.market.code == "IN" and amount >= 5000:
        return (
            amount % 100 == 0
            and sheet.get("family") != "land"
            and (amount > 20_000 or sheet.get("family") == "home" or "area_m2" in sheet.values)
        )
    if sheet.market.code != "IN" and amount >= 300 and (amount % 25 == 0 or amount > 2100):
        return bool(sheet.get("offer_type")) and (amount % 5 == 0)
    is_last = all(later.tags and later.number is None for later in sheet.tokens if later.start > token.start)
    follows_a_name = any(earlier.is_unknown and earlier.end + 1 == token.start for earlier in sheet.before(token)[:1])
    return amount < 1000 and (
        amount % 1 != 0
        or (token.label == "offered" and (amount < 100 or amount % 5 == 0))
        or (is_last and not follows_a_name and bool(sheet.values))
    )


def _read_price(sheet: Sheet, offers: list[Token]) -> None:
    token, is_rent = offers[0], sheet.get("offer_type") == "rent"
    amount, period = _amount(token), _period(token)
    unit = token.money.per_area if token.money else None
    ahead = [later for later in sheet.tokens if later.start >= token.end][:1]
    if token.money and token.money.currency:
        sheet.put("currency", token.money.currency, token)
    if unit is None and _is_a_rate(sheet, token):
        unit = next(area.area.unit for area in sheet.areas.values() if area.area)
    if other := _other_end(sheet, token):
        ends = sorted((token, other), key=lambda end: end.start)
        sheet.doubt(
            "price", "range", [] if unit else [_option(sheet, monthly(_amount(end), period)) for end in ends], *ends
        )
    elif _is_a_lump_sum(sheet, token):
        sheet.doubt("price", "lump_sum", [], token)
    elif token.tags.get("per_person") or any(later.cue == "per_person" for later in ahead):
        heads = sheet.get("seats") or sheet.get("bedrooms") or 1
        if sheet.get("seats"):
            _put_monthly(sheet, "price", amount * heads, period, token, f"{amount} × {heads} seats")
        else:
            totals = {monthly(amount * Decimal(str(count)), period) for count in (1, heads)}
            sheet.doubt("price", "meaning", [_option(sheet, total) for total in sorted(totals)], token)
    elif unit:
        _read_rate(sheet, token, unit, is_rent)
    elif readings := _unclear_readings(sheet, token, ahead):
        sheet.doubt("price", "magnitude", [_option(sheet, reading) for reading in readings], token)
    elif amount > 0:
        _put_monthly(sheet, "price", amount, period, token)
        if period in _FORMULAS:
            sheet.put("advertised_amount", amount, token)
            sheet.put("advertised_period", period, token)


def _other_end(sheet: Sheet, token: Token) -> Token | None:
    for other in sheet.tokens:
        low, high = sorted((token, other), key=lambda end: end.start)
        between = sheet.flat[low.end : high.start]
        if (
            (
                other is not token
                and other.form in ("money", "bare")
                and other.label in (None, *PRICE_LABELS)
                and not other.denied
            )
            and len(between) < 6
            and joins_range(between)
            and _amount(low) < _amount(high) <= 2 * _amount(low)
        ):
            return other
    return None


def _is_a_rate(sheet: Sheet, token: Token) -> bool:
    """ "@ 90" after an area. On a home, "@ 85" may as well be thousands."""
    if token.label != "rate" or not any(area.area for area in sheet.areas.values()) or sheet.market.code != "IN":
        return False
    if sheet.get("offer_type") == "sale":
        return 1000 <= _amount(token) < 100_000
    return sheet.get("offer_type") == "rent" and sheet.get("family") != "home" and 8 <= _amount(token) < 1000


def _is_a_lump_sum(sheet: Sheet, token: Token) -> bool:
    if _period(token) or token.label == "rent":
        return False
    is_lease = any("lease" in sheet.written(word).lower() for word in sheet.tagged("offer_type"))
    is_custom = sheet.get("city") in data("places")["lump_sum_leases"] and sheet.get("family") == "home"
    return bool(sheet.cued("lump_sum")) or (is_lease and is_custom and _amount(token) >= _LUMP_SUM_FROM)


def _read_rate(sheet: Sheet, token: Token, unit: str, is_rent: bool) -> None:
    rate, period = _amount(token), _period(token) or (sheet.market.rate_period if is_rent else None)
    sheet.put("rate", rate, token)
    sheet.put("rate_unit", unit, token)
    if (total := _times_area(sheet, rate, unit)) is None:
        return
    if is_rent and period is None:
        readings = [Option(monthly(total[0], each), f"{rate} a {each}") for each in ("year", "month")]
        sheet.doubt("price", "rate_period", readings, token)
    elif total[0] < _smallest(sheet, token) or (
        sheet.get("family") == "land" and rate < 100 and unit not in ("sqft", "m2")
    ):
        sheet.doubt("price", "magnitude", [_option(sheet, total[0] * scale) for scale in sheet.market.scales], token)
    else:
        _put_monthly(sheet, "price", total[0], period, token, total[1])


def _times_area(sheet: Sheet, rate: Decimal, unit: str) -> tuple[Decimal, str] | None:
    on_carpet = re.search(r"(?i)\bon (?:the )?carpet", sheet.flat)
    order = ["carpet_m2"] * bool(on_carpet) + ["plot_m2"] * (sheet.get("family") == "land")
    order += ["super_built_up_m2", "living", "size", "carpet_m2", "built_up_m2", "usable", "plot_m2"]
    area = next((sheet.areas[label].area for label in order if label in sheet.areas), None)
    million = square_metres(Decimal(10**8), unit)
    if area and area.unit == unit:
        size = area.value
    elif million and area and (exact := square_metres(area.value * 10**8, area.unit)):
        size = round(exact / million, 4)
    elif million and area is None and sheet.known.get("area_m2"):
        size = round(Decimal(str(sheet.known["area_m2"])) * 10**8 / million, 0 if unit == "sqft" else 2)
    else:
        return None
    return rate * size, f"{rate} × {tidy(size)} {unit}"


def _unclear_readings(sheet: Sheet, token: Token, ahead: list[Token]) -> list[Decimal]:
    amount, market = _amount(token), sheet.market
    if market.code == "IN" and _SHORT_FOR_LAKHS.search(sheet.written(token)):
        return [amount * 100, amount * 10, amount]
    # "1 cr 20" and "one lakh twenty" leave out the second unit.
    tail = next(
        (_amount(t) for t in ahead if t.form == "bare" and not t.label and sheet.flat[token.end : t.start] == " "),
        amount % 100,
    )
    if market.code == "IN" and amount >= 100_000 and 10 <= tail < 100 and (amount - amount % 100) % 100_000 == 0:
        whole = amount - amount % 100
        return [whole + tail * (100_000 if whole >= 10**7 else 1000), whole]
    smallest = _smallest(sheet, token)
    if amount >= smallest or amount <= 0:
        return []
    largest = {"rent": market.sale_from}.get(sheet.get("offer_type")) or 10**10
    readings = [amount * scale for scale in market.scales if smallest <= amount * scale <= largest]
    if sheet.get("offer_type") == "rent" and sheet.get("family") != "home" and market.area_unit:
        readings += (_times_area(sheet, amount, market.area_unit) or ())[:1]
    return readings or [amount]


def _smallest(sheet: Sheet, token: Token) -> int:
    market = sheet.market
    if sheet.get("offer_type") == "sale":
        return market.smallest_sale
    if (
        market.code != "IN"
        and token.money
        and (token.money.period or (token.money.currency and sheet.get("offer_type")))
    ):
        return 40
    return market.smallest_rent if sheet.get("offer_type") or market.code == "IN" else 1000


def _read_deposit(sheet: Sheet) -> None:
    for token in sheet.figures("deposit")[:1]:
        amount, rent = _amount(token), sheet.get("price")
        rent = Decimal(str(rent)) if rent and sheet.get("offer_type") != "sale" else None
        is_months = token.form in ("months", "m")
        if is_months:
            sheet.put("deposit_months", amount, token)
        if rent and is_months:
            sheet.put("deposit", amount * rent, token, formula=f"{amount} months × {rent}")
        elif rent and token.form == "weeks":
            weekly = sheet.get("advertised_amount") if sheet.get("advertised_period") == "week" else rent * 12 / 52
            sheet.put("deposit", amount * Decimal(str(weekly)), token, formula=f"{amount} weeks × {weekly:.2f}")
        elif is_months or token.form == "weeks":
            token.used = True
        elif amount == 0 or amount >= (1000 if sheet.market.code == "IN" else 100):
            sheet.put("deposit", amount, token)
        else:
            readings = [_option(sheet, amount * scale) for scale in sheet.market.scales[:2]]
            months = [Option(tidy(amount * rent), f"{amount} months")] if rent and amount <= _MOST_MONTHS else []
            sheet.doubt("deposit", "magnitude", [*months, *readings], token)


def _put_monthly(
    sheet: Sheet, name: str, amount: Decimal, period: str | None, token: Token, formula: str | None = None
) -> None:
    if period in _FORMULAS:
        formula = f"{formula or amount} {_FORMULAS[period]}"
    sheet.put(name, monthly(amount, period), token, formula=formula)


def _option(sheet: Sheet, amount: Decimal) -> Option:
    amount, currency = tidy(amount), sheet.get("currency") or sheet.market.currency
    for scale, name in ((10**7, "Cr"), (10**5, "L")) if currency == "INR" else ():
        if amount >= scale:
            return Option(amount, f"₹{float(amount / scale):g} {name}")
    return Option(amount, format_money(amount, currency, sheet.market.locale or "en"))


def _amount(token: Token) -> Decimal:
    return token.number or Decimal()


def _period(token: Token) -> str | None:
    return token.money.period if token.money else None
