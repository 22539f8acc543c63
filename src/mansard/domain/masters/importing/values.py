"""The cells of a row as typed values."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from typing import Any

from mansard.domain.broker_messages import read_message
from mansard.domain.imports.cells import SPREADSHEET_ERROR, country_code, items_of, text_of
from mansard.domain.masters.importing.rows import MasterRow, column_data
from mansard.errors import BadInputError
from mansard.language.area import find_areas, square_metres
from mansard.language.money import find_money
from mansard.language.numbers import parse_number
from mansard.language.places import canonical_city

_COUNTS = ("lifts", "year_built", "total_floors", "balconies", "floor")
_NUMBERS = ("bedrooms", "rooms", "bathrooms")
_PRICES = ("sale_min", "sale_max", "rent_min", "rent_max")
_GROUPED = re.compile(r"\d{1,3}(?:[ ,.]\d\d)?[ ,.]\d{3}")
_THOUSANDTHS = re.compile(r"\d{1,3}\.\d{3}")
_FOOT = Decimal("0.3048")
_FEET = re.compile(r"""(\d+(?:\.\d+)?) ?(?:ft|feet|')\.?(?: ?(\d+) ?(?:in|"|'')?)?""", re.I)


@dataclass(frozen=True)
class Cells:
    row: MasterRow
    locale: str | None
    """Of the file's figures."""
    country: str | None = None
    area_unit: str | None = None

    def text(self, field: str) -> str | None:
        if field not in self.row.cells:
            return None
        text = text_of(self.row.cells[field][1])
        if SPREADSHEET_ERROR.fullmatch(text):
            raise BadInputError(f"{self.row.cells[field][0].written} holds the spreadsheet error {text}")
        # A spreadsheet turns a code into a number: "101.0", "411,045".
        if field in ("postcode", "unit") and _GROUPED.fullmatch(text):
            return re.sub(r"\D", "", text)
        return text.removesuffix(".0") if text.removesuffix(".0").isdigit() else text

    def values(self, *fields: str) -> dict[str, Any]:
        return {field: self._value(field) for field in fields if field in self.row.cells}

    def prices(self) -> dict[str, Any]:
        """The ends of the sale and rent ranges, and the currency if a cell or heading shows it."""
        found = self.values(*_PRICES)
        for field in (*_PRICES, "sale_range", "rent_range"):
            if field not in self.row.cells:
                continue
            written = self.text(field) or ""
            currencies = (money.currency for money in find_money(written, self.locale) if money.currency)
            if currency := next(currencies, self.row.cells[field][0].marks.get("currency")):
                found["currency"] = currency
            if field.endswith("range"):
                ends = [money.amount for money in find_money(written, self.locale)]
                if len(ends) != 2:
                    ends = [self._number(field, part) for part in re.split(r"[-–]|\bto\b|\bbis\b", written)]
                for end, amount in (("min", ends[0]), ("max", ends[-1])):
                    found[field.replace("range", end)] = self._price(field, amount)
        return found

    def family_of_subtype(self) -> Any:
        return _read(self.text("subtype") or "", "family")

    def _value(self, field: str) -> Any:
        text = self.text(field) or ""
        if field in ("aliases", "amenities", "towers"):
            return items_of(self.row.cells[field][1])
        if field in ("family", "subtype"):
            return _read(text, field) or (text.lower() if field == "subtype" else None)
        if field in _COUNTS or field in _NUMBERS:
            return self._count(field, text)
        if field in _PRICES:
            return self._price(field, self._number(field, text))
        if field.endswith("_m2"):
            return self._area(field, text)
        if field == "height_m":
            return self._length(field, text)
        if field == "country":
            return country_code(text) or text
        return canonical_city(text) if field == "city" else text

    def _count(self, field: str, text: str) -> Any:
        text = re.sub(r"^(\d+)-$", r"-\1", text)
        number = _read(text, field) if re.search(r"[^\W\d]", text) else None
        if number is None:
            number = self._number(field, text)
        if field in _COUNTS and number % 1:
            raise self._fault(field, "is not a whole number")
        return int(number) if field in _COUNTS else float(number)

    def _price(self, field: str, amount: Decimal) -> Decimal:
        scale: int = self.row.cells[field][0].marks.get("scale", 1)
        amount *= scale if amount < 10_000 else 1
        if amount < column_data()["smallest_price"][field[:4]]:
            raise self._fault(field, "is too small for a price. Write it in full or with its unit, such as Cr")
        return amount

    def _area(self, field: str, text: str) -> float:
        if re.search(r"[^\W\d]", text) and (areas := find_areas(text, self.locale)):
            if areas[0].m2 is None:
                raise self._fault(field, "is in a unit whose size varies by region. Give it in sq ft or m²")
            return float(areas[0].m2)
        unit = self.row.cells[field][0].marks.get("area") or self.area_unit or self._local_unit(field, 0)
        return float(square_metres(self._number(field, text), unit) or 0)

    def _length(self, field: str, text: str) -> float:
        if feet := _FEET.fullmatch(text):
            return round(float((Decimal(feet[1]) + Decimal(feet[2] or 0) / 12) * _FOOT), 2)
        unit = "m" if text.endswith("m") else self.row.cells[field][0].marks.get("length") or self._local_unit(field, 1)
        return round(float(self._number(field, text) * (_FOOT if unit == "ft" else 1)), 2)

    def _local_unit(self, field: str, position: int) -> str:
        if self.country not in column_data()["local_units"]:
            option = ", or pass --area-unit" if field.endswith("_m2") else ""
            raise self._fault(field, f"names no unit. Add one to the heading, such as (sq ft) or (m²){option}")
        return str(column_data()["local_units"][self.country][position])

    def _number(self, field: str, text: str) -> Decimal:
        is_typed = isinstance(self.row.cells[field][1], int | float)
        # Heights, counts and prices in crores never run to thousands, so 2.750 is a decimal.
        is_small = field in ("height_m", *_NUMBERS) or self.row.cells[field][0].marks.get("scale", 1) > 1
        usual = "en" if is_small and _THOUSANDTHS.fullmatch(text) else self.locale
        number = parse_number(text, "en" if is_typed else usual)
        if number is None:
            raise self._fault(field, "is not a single number")
        return number

    def _fault(self, field: str, problem: str) -> BadInputError:
        return BadInputError(f"{self.row.cells[field][0].written} {(self.text(field) or '')[:60]!r} {problem}")


@lru_cache(maxsize=4096)
def _read(text: str, field: str) -> Any:
    """ "Ground", "1 RK" and "Row House" are read as a broker's answer would be."""
    said = read_message(text[:100], expecting=[field]).listings[0].values.get(field)
    return said.value if said else None
