"""Sentences, figures and quotes in the inquirer's language."""

from collections.abc import Iterable
from decimal import Decimal
from pathlib import Path
from typing import Literal

from mansard.domain.answers.records import answer_id_in
from mansard.domain.catalogue.listing import PublicListing
from mansard.domain.catalogue.search import ListingSummary
from mansard.domain.inquiries import cues
from mansard.domain.inquiries.excerpts import excerpt
from mansard.domain.knowledge.passages import Passage
from mansard.language.area import format_area
from mansard.language.detect import detect_language
from mansard.language.money import format_money
from mansard.language.numbers import format_number
from mansard.language.wording import Wording

WORDING = Wording(Path(__file__).parents[1] / "wording")
# Markets that advertise in square feet, by their currency.
_SQUARE_FEET = ("GBP", "INR", "USD", "CAD", "AED", "SGD", "HKD", "PKR")
_LOCALES = {("en", "INR"): "en_IN", ("en", "USD"): "en_US"}


class Voice:
    def __init__(self, language: str) -> None:
        self.language = language

    def say(self, key: str, /, **values: object) -> str:
        return WORDING.say(self.language, key, **values)

    def has(self, key: str) -> bool:
        return WORDING.has(self.language, key)

    def join(self, items: Iterable[str], word: Literal["and", "or"] = "and") -> str:
        return WORDING.join(self.language, items, word)

    def fact(self, key: str, listing_id: str, field: str, /, **values: object) -> str:
        return cited(self.say(key, id=listing_id, **values), f"{listing_id}#{field}")

    def count(self, key: str, value: float) -> str:
        return self.say(f"counts.{key}.{'one' if value == 1 else 'many'}", count=self.number(value))

    def number(self, value: float) -> str:
        return format_number(value, self.language)

    def money(self, amount: Decimal | float, currency: str | None) -> str:
        return format_money(amount, currency, _LOCALES.get((self.language, currency or ""), self.language))

    def area(self, m2: float, currency: str | None) -> str:
        metric = format_area(m2, self.language)
        if currency in _SQUARE_FEET:
            return f"{format_area(m2, self.language, 'sqft')} ({format_area(round(m2, 1), self.language)})"
        return metric

    def price(self, listing: PublicListing | ListingSummary) -> str:
        """As advertised, with its period and qualifier."""
        shown = listing.advertised
        amount = shown.amount if shown else listing.price
        if amount is None:
            return self.say("price_on_request")
        parts = [self.money(amount, listing.currency)]
        if shown and shown.per_person:
            parts.append(self.say("per_person"))
        if listing.offer_type == "rent":
            parts.append(self.say(f"periods.{(shown and shown.period) or 'month'}"))
        if shown and shown.qualifier:
            leads = cues.cue_before(shown.qualifier, len(shown.qualifier), "before_the_amount")
            parts = [shown.qualifier, *parts] if leads else [*parts, f"({shown.qualifier})"]
        return " ".join(parts)

    def quote(self, lead: str, passages: list[Passage], question: str = "", **values: object) -> str:
        """The record's own words, each passage with its citation."""
        # Feeds repeat a sentence under a heading.
        passages = [p for at, p in enumerate(passages) if not any(p.text.endswith(q.text) for q in passages[:at])]
        texts = [
            excerpt(p.text, question) if p.is_policy and not answer_id_in(p.chunk_id) else " ".join(p.text.split())
            for p in passages
        ]
        written_in = detect_language(" ".join(texts), default=self.language)
        note = self.say(f"written_in.{written_in}") if written_in != self.language else ""
        quotes = [
            f"{self.say('quoted', text=text)} [{passage.chunk_id}]"
            for text, passage in zip(texts, passages, strict=True)
        ]
        return f"{self.say(f'quotes.{lead}', **values)}{note}: {' '.join(quotes)}"


def cited(sentence: str, *chunk_ids: str) -> str:
    """The citations go before the full stop."""
    return f"{sentence.removesuffix('.')} {' '.join(f'[{chunk_id}]' for chunk_id in chunk_ids)}."
