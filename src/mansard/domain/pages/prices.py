"""The amounts on a page, and which of several is the price."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from mansard.domain.pages.layout import Layout
from mansard.domain.pages.vocabulary import pattern, phrases, section, weights
from mansard.language.area import area_unit_after
from mansard.language.currencies import find_currencies
from mansard.language.lexicon import flatten
from mansard.language.locales import conventions
from mansard.language.money import Money, find_money, period_in
from mansard.language.numbers import find_numbers, parse_number

_DIGIT = re.compile(r"\d")
_LONGEST_LINE = 240
_LONGEST_LABEL = 32
_PROSE = 60
_LARGEST_PRICE = 10**13
_SMALLEST_BARE_PRICE = 100
_USUAL_DISCOUNT = Decimal("0.75")


@dataclass(frozen=True, slots=True)
class Price:
    money: Money | None
    """None where the page says "price on request"."""
    line: int
    score: float
    """About zero for an amount standing alone; far below for a fee, a rate or an old price."""

    @property
    def is_plausible(self) -> bool:
        return self.score > weights("price")["implausible"]


class PriceReader:
    def __init__(self, layout: Layout, locale: str | None, currency: str | None) -> None:
        self._layout, self._locale, self._currency = layout, locale, currency
        self._shorthand = section("shorthand").get(conventions(locale).language)
        self._amounts: dict[str, list[Money]] = {}

    def marked(self) -> dict[int, list[Price]]:
        """By line: amounts with a currency, multiplier or period, and "on request"."""
        found: dict[int, list[Price]] = {}
        for index, line in enumerate(self._layout.lines):
            if not 2 < len(line.text) <= _LONGEST_LINE:
                continue
            if amounts := _DIGIT.search(line.text) and self._amounts_in(index):
                found[index] = [self._judge(index, amounts, position) for position in range(len(amounts))]
            elif len(line.text) < 45 and phrases("on_request").search(line.text.lower()):
                found[index] = [Price(None, index, weights("price")["on_request"])]
        return found

    def bare(self) -> dict[int, list[Price]]:
        """By line: plain figures that a label, a column heading or their size makes a price."""
        found: dict[int, list[Price]] = {}
        for index, line in enumerate(self._layout.lines):
            match = pattern("bare_figure").fullmatch(line.text)
            value = parse_number(match["figure"]) if match else None
            if match is None or not value:
                continue
            label = (match["label"] or self._label_beside(index)).lower()
            is_named = line.box.named_price or _kind(label) == "price"
            if not is_named and (_DIGIT.sub("", match["figure"]) == "" or value < 1000 or match["label"]):
                continue
            # A heading such as "Price, thousand roubles" gives the column its unit.
            unit = flatten(re.split(r"[,(（]", label)[-1].strip(" )）:"))
            scale = next(iter(find_numbers(f"1 {unit}", self._locale))).value
            if _SMALLEST_BARE_PRICE <= value * scale < _LARGEST_PRICE and not pattern("area_label").search(label):
                currency = next(iter(find_currencies(label, self._locale)), None)
                money = Money(value * scale, currency, None, None, *match.span("figure"))
                found[index] = [self._judge(index, [money], 0)]
        return found

    def _amounts_in(self, index: int) -> list[Money]:
        text = self._layout.lines[index].text
        if self._shorthand and (money := self._read_shorthand(index)):
            return [money]
        if text not in self._amounts:
            amounts = find_money(text, self._locale, words=False)
            if self._currency and any(money.currency not in (None, self._currency) for money in amounts):
                settled = find_money(text, self._locale, self._currency, words=False)
                if len(settled) == len(amounts):
                    amounts = [new if old.currency else old for old, new in zip(amounts, settled, strict=True)]
            self._amounts[text] = [money for money in amounts if 1 <= money.amount < _LARGEST_PRICE]
        return self._amounts[text]

    def _read_shorthand(self, index: int) -> Money | None:
        """Markets that leave out the unit: Korean "월세 1,000/65" is a deposit and a rent, in ten thousands."""
        lines = self._layout.lines
        text = lines[index].text
        context = (
            f"{lines[index - 1].text} {text}"
            if index and text[0].isdigit() and len(lines[index - 1].text) < 6
            else text
        )
        match = re.search(self._shorthand["pattern"], context, re.VERBOSE)
        value = parse_number(match["rent"] or match["price"], self._locale) if match else None
        if match is None or not value:
            return None
        amount = value * self._shorthand["unit"] if value < self._shorthand["written_out_from"] else value
        return Money(amount, self._shorthand["currency"], "month" if match["rent"] else None, None, 0, len(text))

    def _judge(self, index: int, amounts: list[Money], position: int) -> Price:
        line, money = self._layout.lines[index], amounts[position]
        is_last = position == len(amounts) - 1
        before = line.text[amounts[position - 1].end if position else 0 : money.start].lower()
        after = line.text[money.end : None if is_last else amounts[position + 1].start].lower()
        own_label = _kind(pattern("label_start").split(before[-_LONGEST_LABEL:])[-1])
        outer_label = _kind(self._label_beside(index).lower()) if position == 0 and not own_label else None
        next_text = self._layout.lines[index + 1].text if is_last and index + 1 < len(self._layout.lines) else ""
        if not after and len(next_text) < 16 and not _DIGIT.match(next_text):
            is_rate = next_text[:1] == "/" and area_unit_after(next_text, 1, conventions(self._locale))
            money = replace(
                money, period=money.period or period_in(next_text), per_area="m2" if is_rate else money.per_area
            )
        # Words after an amount label it only if they do not introduce the next one, or extras in general.
        trailing_label = (
            _kind(after[:_LONGEST_LABEL]) if is_last and not own_label and after.lstrip()[:1].isalpha() else None
        )
        facts = {
            "rate": money.per_area,
            "struck": line.box.struck,
            "hidden": line.box.hidden,
            "named": line.box.named_price,
            "change": before.rstrip()[-1:] in ("+", "@", "↓", "▼", "↑", "▲")
            or (before.strip() in ("-", "−") and not position),
            "prose": len(line.text) - sum(other.end - other.start for other in amounts) > _PROSE,
            "amid_words": len(before) > 20 and not own_label,
            "in_a_slogan": line.box.heading and len(before) > 3 and len(after) > 8 and not own_label,
            "no_currency": money.currency is None,
            "tiny": money.amount < 20,
            f"{own_label}_before": own_label,
            f"{outer_label}_beside": outer_label,
            f"{trailing_label}_after": trailing_label,
        }
        return Price(money, index, sum(weights("price")[name] for name, holds in facts.items() if holds))

    def _label_beside(self, index: int) -> str:
        """The column heading, or the short line before or after, whichever shares the smaller box with this one."""
        lines = self._layout.lines
        if lines[index].box.cell and (heading := self._layout.column_heading(lines[index])):
            return heading if len(heading) <= _LONGEST_LABEL else ""
        follows = index + 1 < len(lines) and lines[index + 1].shared_depth > lines[index].shared_depth
        if not (follows or index):
            return ""
        label = lines[index + 1 if follows else index - 1]
        is_control = label.box.tag in ("a", "button") or label.box.heading in (1, 2, 3)
        is_label = len(label.text) <= _LONGEST_LABEL and not pattern("label_start").search(label.text)
        return label.text if is_label and not is_control else ""


def choose_price(prices: Sequence[Price]) -> Price | None:
    """The asking price among a card's amounts."""
    weight = weights("price")
    candidates = [price for price in prices if price.is_plausible]
    if len(candidates) < 2:
        return candidates[0] if candidates else None
    clear = [price.money for price in candidates[:12] if price.money and price.score >= weight["no_currency"]]

    def merit(position: int) -> float:
        price = candidates[position]
        score = price.score + weight["each_earlier_amount"] * min(position, 5)
        if money := price.money:
            others = [other for other in clear if other.currency == money.currency]
            score += weight["dwarfed"] * any(other.amount > money.amount * 30 for other in others)
            score += weight["beside_monthly"] * (
                money.period != "month" and any(_same_rent(money, other) for other in others)
            )
        return score

    position = max(range(len(candidates)), key=merit)
    best, following = candidates[position], candidates[position + 1 : position + 2]
    return following[0] if following and _is_reduction(best, following[0]) else best


def _same_rent(money: Money, other: Money) -> bool:
    return other.period == "month" and money.period in ("week", "year")


def _is_reduction(old: Price, new: Price) -> bool:
    """Two like amounts side by side, the second a little lower: a style sheet strikes out the first."""
    if not (old.money and new.money) or new.line - old.line > 1 or new.score < old.score:
        return False
    alike = old.money.currency == new.money.currency and old.money.period in (None, new.money.period)
    return alike and old.money.amount * _USUAL_DISCOUNT <= new.money.amount < old.money.amount


def _kind(label: str) -> str | None:
    """Whether a label names the "price", an "other" amount, or a "second" way of stating the price."""
    if len(label.strip()) < 1:
        return None
    other = phrases("other_amount").search(label)
    price = phrases("price").search(label)
    # A heading such as "Rent / charges" lists the price first.
    price_leads = price and other and re.search("[/／(+・]", label[price.end() : other.start()])
    if other and not price_leads and not phrases("included").search(label):
        return "other"
    if phrases("second_price").search(label):
        return "second"
    return "price" if price else None
