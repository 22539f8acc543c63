"""Fields and values in a person's language, and in the units of the listing's market."""

from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any

from mansard.domain.catalogue.vocabulary import label as catalogue_label
from mansard.domain.drafts.schema import kinds
from mansard.domain.drafts.values import Resolved
from mansard.language.area import format_area
from mansard.language.dates import format_date
from mansard.language.money import format_money
from mansard.language.numbers import format_number
from mansard.language.wording import Wording

WORDING = Wording(Path(__file__).with_name("wording"))
_M2_PER_ACRE = 4046.8564224
_M_PER_FOOT = 0.3048


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


@dataclass(frozen=True)
class Phrasing:
    draft: Resolved
    language: str

    def say(self, key: str, /, **values: object) -> str:
        return WORDING.say(self.language, key, **values)

    def first(self, *keys: str, **values: object) -> str | None:
        """The first of the keys that the language, or else English, has."""
        known = (key for key in keys if WORDING.has(self.language, key) or WORDING.has("en", key))
        return self.say(key, **values) if (key := next(known, None)) else None

    def label(self, name: str) -> str:
        specific = f"labels.{name}_{self.draft.get('offer_type')}"
        return self.first(specific, f"labels.{name}") or capital(name.replace("_", " "))

    def text(self, name: str) -> str:
        return self.value(name, self.draft.get(name))

    def pair(self, name: str) -> str:
        """ "Deposit ₹3 L", or the value alone where it explains itself."""
        template = self.first(f"brief.{name}", value=self.text(name))
        if name == "bedrooms" and (self.draft.market.says_bhk or not self.draft.get(name)):
            return self.text(name)
        if kinds()[name] == "flag" and self.draft.get(name):
            return self.label(name)
        return template or f"{self.label(name)} {self.text(name)}"

    def value(self, name: str, value: Any) -> str:
        kind = kinds().get(name, "text")
        if kind == "money":
            return self._amount(name, value)
        if kind == "area":
            basis = self.draft.get("area_basis") if name == "area_m2" else None
            return f"{self.area(value)} {self.value('area_basis', basis)}" if basis else self.area(value)
        if kind == "length":
            in_feet = self.draft.market.area_unit == "sqft"
            return f"{self.number(round(value / _M_PER_FOOT, 1))} ft" if in_feet else f"{self.number(value)} m"
        if kind == "list":
            return ", ".join(map(self.feature, value))
        if kind == "date":
            return format_date(date.fromisoformat(value), self.locale)
        if kind == "flag":
            return self.say("values.is_so" if value else "values.is_not")
        if name == "bedrooms" and self.draft.market.says_bhk:
            return f"{value:g} BHK" if value else "1 RK"
        if kind in ("number", "count"):
            plain = str(value) if name == "year_built" else self.number(value)
            return self.first(f"values.{name}_{plain}") or plain
        if kind == "choice" or name in ("availability", "onboarding_type", "heating") or value == "none":
            return self.first(f"values.{value}".replace(" ", "_").rstrip(".")) or str(value).replace("_", " ")
        return str(value)

    def feature(self, name: str) -> str:
        is_canonical = name.isascii() and name.islower() and " " not in name
        return (self.first(f"features.{name}") or catalogue_label(name, self.language)) if is_canonical else name

    def money(self, amount: float) -> str:
        """Lakh and crore where they are exact."""
        value, currency = Decimal(str(amount)), self.draft.get("currency")
        if currency in (None, self.draft.market.currency):
            for word, size in self.draft.market.short_money.items():
                if value >= size and value * 100 % size == 0:
                    sign = format_money(1, currency, self.locale).removesuffix("1")
                    return f"{sign}{self.number(float(value / size))} {word}"
        return format_money(value, currency, self.locale)

    def area(self, m2: float) -> str:
        unit = self.draft.market.area_unit
        if unit == "sqft" and self.draft.get("family") == "land" and round(m2 / _M2_PER_ACRE, 2) >= 1:
            return f"{self.number(m2 / _M2_PER_ACRE)} acre"
        return format_area(m2, self.locale, unit)

    def number(self, value: float) -> str:
        return format_number(value, self.locale)

    @property
    def locale(self) -> str:
        return "de" if self.language == "de" else self.draft.market.locale

    def _amount(self, name: str, value: float) -> str:
        if name == "rate":
            rate = f"{self.money(value)}/{(self.draft.get('rate_unit') or 'm2').replace('m2', 'm²')}"
            return self.say(f"per.{period}", amount=rate) if (period := self.draft.get("rate_period")) else rate
        if name == "advertised_amount":
            return self.say(f"per.{self.draft.get('advertised_period') or 'month'}", amount=self.money(value))
        is_monthly = name != "deposit" and (name != "price" or self.draft.get("offer_type") == "rent")
        return self.say("per.month", amount=self.money(value)) if is_monthly else self.money(value)
