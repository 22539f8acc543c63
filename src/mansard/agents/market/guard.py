"""Every figure and link in a report must come from a tool result or from the question."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cache
from typing import Any

from mansard.agents.market.voice import WORDING, page_name, quotable
from mansard.domain.offers.questions import URL
from mansard.domain.offers.summary import FEWEST_EXAMPLES, MOST_EXAMPLES
from mansard.language.dates import find_dates
from mansard.language.glossary.support import Sources, is_readable, plain_words
from mansard.language.money import find_money
from mansard.language.numbers import find_numbers
from mansard.runtime.run import Step

_PRICES = {"price", "min", "max", "avg", "median", "q1", "q3", "above_cheapest", "price_per_m2"}
_PRICES |= {f"{side}_price{unit}" for side in ("min", "max") for unit in ("", "_per_m2")}
_BETWEEN_QUARTILES = re.compile(r"\b(?:middle half|mittleren? hälfte)\b", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^\s*\d{1,2}[.)] ", re.MULTILINE)
_RATE = re.compile(r"\d+[.,]\d{3,}")
_BARE_LINK = re.compile(r"\bwww\.[^\s)]+|(?<=\]\()[^\s)]+")
# "85k" may stand for 85,300, but "2,000" not for 2,400.
_ROUNDING = Decimal("0.005")


@dataclass
class _Evidence:
    links: set[str] = field(default_factory=set)
    offer_links: set[str] = field(default_factory=set)
    prices: set[tuple[Decimal, str | None]] = field(default_factory=set)
    numbers: set[Decimal] = field(default_factory=set)
    rates: set[Decimal] = field(default_factory=set)
    quotes: set[str] = field(default_factory=set)
    dates: set[str] = field(default_factory=set)
    _texts: set[tuple[str, str]] = field(default_factory=set)

    def gather(self, value: Any, name: str = "", currency: str | None = None) -> None:
        if isinstance(value, dict):
            self._gather_record(value, name, value.get("currency", currency))
        elif isinstance(value, list):
            self.numbers.add(Decimal(len(value)))
            for item in value:
                self.gather(item, name, currency)
        elif isinstance(value, str):
            # Every step repeats much of the one before.
            if (value, name) not in self._texts:
                self._texts.add((value, name))
                self._gather_text(value, name)
        elif isinstance(value, int | float) and not isinstance(value, bool):
            self.numbers.add(number := abs(Decimal(str(value))))
            if name in _PRICES:
                self.prices.add((number, currency))
            elif name == "per_eur":
                self.rates.add(number)
                self.prices |= {(number, currency), (Decimal(1), "EUR")}

    def _gather_record(self, record: dict[str, Any], name: str, currency: str | None) -> None:
        for key, value in record.items():
            self.gather(value, key, currency)
        if name in ("offers", "examples", "outliers") and record.get("url"):
            self.offer_links.add(record["url"])
        if record.get("original_price") is not None:
            self.prices.add((Decimal(str(record["original_price"])), record["original_currency"]))
        if record.get("price") and isinstance(area := record.get("area_m2"), int | float) and area:
            self.numbers.add(per_m2 := Decimal(str(record["price"] / area)))
            self.prices.add((per_m2, currency))

    def _gather_text(self, text: str, name: str) -> None:
        if name == "date":
            self.dates.add(text)
        elif name == "id":
            self.quotes.add(text)
        elif name in ("url", "next_url", "page") or (name == "label" and "://" in text):
            self.links.add(text)
        elif shown := quotable(text):
            # A figure in a title may be quoted with its title, or as a plain number, but never as a price.
            if any(map(str.isalpha, shown)) and " " in shown:
                self.quotes.add(shown)
            self.numbers |= {n.value for n in find_numbers(shown, words=True) if n.value < 1000 or name != "title"}


def check_report(reply: str, steps: Sequence[Step], *, question: str, pages: Sequence[str]) -> list[str]:
    evidence = _Evidence(links=set(pages), numbers=set(map(Decimal, range(3))))
    for step in steps:
        evidence.gather(step.result)
    asked = {number.value for number in find_numbers(question, words=True)}
    evidence.numbers |= asked
    evidence.prices |= {(value, None) for value in asked}

    linked = {link for link in evidence.offer_links if re.search(rf"{re.escape(link)}(?![\w/-])", reply)}
    text = reply
    known = {name for link in evidence.links if len(link) > 3 for name in (link, page_name(link))}
    for literal in sorted(known, key=len, reverse=True):
        text = re.sub(rf"{re.escape(literal)}(?![\w/-])", "\n", text) if literal in text else text
    faults = [f"The link {link} is in no tool result." for link in URL.findall(text) + _BARE_LINK.findall(text)]
    text = URL.sub("\n", text)
    for quote in sorted(evidence.quotes, key=len, reverse=True):
        text = text.replace(quote, "\n")
    faults += [f"The figure {figure} is in no tool result." for figure in _unfounded(text, evidence)]

    last = next((step.result for step in reversed(steps) if step.result), {})
    available = {offer["url"] for offer in last.get("examples", last.get("offers", [])) if offer["url"]}
    if len(linked) > MOST_EXAMPLES or len(linked) < min(FEWEST_EXAMPLES, len(available)):
        faults.append(f"Give {FEWEST_EXAMPLES} to {MOST_EXAMPLES} links to offers, not {len(linked)}.")
    return faults


def check_subjects(reply: str, steps: Sequence[Step], *, question: str, urls: Sequence[str]) -> list[str]:
    """A hosted model can invent without a figure, most of all about pages that it has not read."""
    returned = [json.dumps(step.result, ensure_ascii=False) for step in steps if step.result]
    if urls and not returned:
        return ["You have not read the pages. Call extract_offers with each of `urls`."]
    if not (is_readable(question) or is_readable(URL.sub("", reply))):
        return []
    known = Sources([question, *returned], _vocabulary())
    return [f"No tool result says “{sentence}”." for sentence in known.unfounded(URL.sub("", reply))]


@cache
def _vocabulary() -> frozenset[str]:
    return plain_words(WORDING.texts())


def _unfounded(text: str, evidence: _Evidence) -> list[str]:
    text = _LIST_NUMBER.sub("", text)
    for mention in reversed(find_dates(text)):
        if mention.value.isoformat() in evidence.dates:
            text = f"{text[: mention.start]}\n{text[mention.end :]}"

    def unless_a_rate(found: re.Match[str]) -> str:
        value = Decimal(found[0].replace(",", "."))
        return "\n" if any(abs(value - rate) < Decimal("0.001") for rate in evidence.rates) else found[0]

    text = _RATE.sub(unless_a_rate, text)
    unfounded = []
    currencies = {code for _, code in evidence.prices if code}
    for money in reversed(find_money(text)):
        # A sign such as "$" is shared, so it may mean any currency that the results have.
        written = text[money.start : money.end]
        meant = {read.currency for code in currencies for read in find_money(written, currency=code)}
        fitting = [
            value for value, code in evidence.prices if not money.currency or code in (None, money.currency, *meant)
        ]
        if not _among(money.amount, fitting):
            unfounded.append(written)
        text = f"{text[: money.start]}\n{text[money.end :]}"
    numbers = list(evidence.numbers)
    text = _BETWEEN_QUARTILES.sub("\n", text)
    return unfounded[::-1] + [
        text[n.start : n.end] for n in find_numbers(text, words=True) if not _among(n.value, numbers)
    ]


def _among(stated: Decimal, values: Sequence[Decimal]) -> bool:
    """Equal after rounding to the digits that are stated."""
    step = Decimal(10) ** int(stated.normalize().as_tuple().exponent) / 2
    unit = min(step, Decimal("0.51"))
    return any(abs(stated - value) <= max(unit + Decimal("0.001"), min(step, value * _ROUNDING)) for value in values)
