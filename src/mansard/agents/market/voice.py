"""Figures, offers and conditions as one language writes them."""

from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from babel import Locale

from mansard.domain.catalogue.vocabulary import label
from mansard.domain.fetching.saved import UPLOAD_HOST
from mansard.domain.knowledge.instructions import addresses_assistant
from mansard.domain.offers.offer import MarketOffer
from mansard.domain.offers.questions import URL
from mansard.language.money import format_money
from mansard.language.numbers import format_number
from mansard.language.wording import Wording

WORDING = Wording(Path(__file__).with_name("wording"))
_LONGEST_QUOTE = 80
_CENTS_BELOW = 100
_MARKUP = str.maketrans("", "", "[]<>`*")


def quotable(text: str) -> str:
    """Someone else's text on one short line, with no link, markup or instruction in it."""
    if any(addresses_assistant([text])):
        return ""
    plain = " ".join(word for word in URL.sub("", text).translate(_MARKUP).split() if "www." not in word.lower())
    return plain if len(plain) <= _LONGEST_QUOTE else plain[:_LONGEST_QUOTE].rpartition(" ")[0] + "…"


def page_name(url: str) -> str:
    return unquote(url.rpartition("/")[2]) if url.startswith(f"https://{UPLOAD_HOST}/") else " ".join(url.split())[:300]


class Voice:
    def __init__(self, language: str) -> None:
        self.language = language

    def say(self, key: str, **values: object) -> str:
        return WORDING.say(self.language, key, **values)

    def offers(self, count: int) -> str:
        form = f"offers.{Locale(self.language).plural_form(count)}"
        return self.say(form if WORDING.has(self.language, form) else "offers.other", count=count)

    def number(self, value: Decimal | float) -> str:
        return format_number(value, self.language)

    def money(self, amount: Decimal | float | None, currency: str | None) -> str:
        value = Decimal(str(amount or 0))
        step = Decimal(1 if value >= _CENTS_BELOW else "0.01")
        return format_money(value.quantize(step, ROUND_HALF_UP), currency, self.language)

    def offer(self, offer: MarketOffer, per_m2: bool = False, link: bool = True) -> str:
        price = self.say("on_request") if offer.price is None else self.money(offer.price, offer.currency)
        if offer.period and offer.price is not None:
            price += f" {self.say(f'per.{offer.period}')}"
        if offer.original_currency:
            price += f" ({self.money(offer.original_price, offer.original_currency)})"
        facts = [price]
        if offer.area_m2:
            facts.append(f"{self.number(offer.area_m2)} {self.say('m2')}")
        if per_m2 and offer.price_per_m2:
            facts.append(f"{self.money(offer.price_per_m2, offer.currency)}/{self.say('m2')}")
        line = f"- {quotable(offer.title) or self.say('untitled')}: {', '.join(facts)}"
        return f"{line} — {offer.url}" if link and offer.url else line

    def conditions(self, stated: dict[str, Any]) -> str:
        parts = [self._condition(name, value, stated) for name, value in stated.items() if name != "currency"]
        return "; ".join(parts)

    def _condition(self, name: str, value: Any, stated: dict[str, Any]) -> str:
        if name in ("offer_type", "period", "priced_only"):
            return self.say(f"filter.{name}_{str(value).lower()}")
        if name.endswith(("price", "price_per_m2")):
            return self.say(f"filter.{name}", value=self.money(value, stated.get("currency")))
        if name in ("bedrooms", "exclude_bedrooms") and value == [0]:
            return self.say(f"filter.{name}_0")
        if name == "property_type":
            key = "types.{}".format
            value = [self.say(key(t)) if WORDING.has(self.language, key(t)) else label(t, self.language) for t in value]
        items = [
            page_name(str(item)) if name == "page" else quotable(item) if isinstance(item, str) else self.number(item)
            for item in (value if isinstance(value, list) else [int(value) if isinstance(value, bool) else value])
        ]
        joined = WORDING.join(self.language, items, "and" if name == "keywords" else "or")
        return self.say(f"filter.{name}", value=joined.replace("|", " / "))
