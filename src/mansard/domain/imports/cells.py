"""Single values, as a feed or a person writes them."""

import math
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from babel import Locale

from mansard.domain.imports.columns import Column, known, marks, squeezed
from mansard.errors import BadInputError
from mansard.language.dates import find_dates
from mansard.language.numbers import find_numbers
from mansard.language.phrases import Phrases
from mansard.language.text import html_to_text

_LARGEST = Decimal(10) ** 15
_PLAIN_NUMBER = re.compile(r"-?\d{1,15}(?:\.\d{1,2}|\.\d{4,20})?(?:[eE][+-]?\d{1,2})?")
_NEGATIVE = re.compile(r"^\D{0,4}[-−–]\s?\D{0,4}\d|^\(.*\d.*\)$|\d-$")
_ISO_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ].*)?")
_SLASH_DATE = re.compile(r"(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)(?: .*)?")
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f\u200b\ufeff]|_x000D_")
# Windows punctuation that an earlier program mistook for Latin-1.
_WINDOWS_MARKS = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}
_EXCEL_EPOCH = date(1899, 12, 30)
_EXCEL_DAYS = range(30_000, 70_000)


@dataclass(frozen=True)
class Cell:
    column: Column
    value: Any

    @property
    def text(self) -> str:
        return text_of(self.value)

    def fault(self, problem: str) -> BadInputError:
        shown = self.text if len(self.text) <= 60 else f"{self.text[:60]}…"
        return BadInputError(f"{self.column.heading} {shown!r} {problem}")


def is_blank(value: Any) -> bool:
    if isinstance(value, str):
        return not value.strip() or (len(value) < 20 and value.strip().lower() in known()["values"]["blank"])
    return value is None or value == [] or (isinstance(value, float) and math.isnan(value))


def text_of(value: Any) -> str:
    """On one line."""
    if isinstance(value, list):
        return ", ".join(text_of(item) for item in value if item is not None)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime):
        return value.date().isoformat()
    text = str(value)
    return text if text.isalnum() else " ".join(prose(text).split())


def prose(text: str) -> str:
    """Without markup or control characters, and with a line for each paragraph."""
    return unicodedata.normalize("NFC", _CONTROL.sub("", html_to_text(text.translate(_WINDOWS_MARKS))))


def items_of(value: Any) -> list[str]:
    if isinstance(value, list):
        return [text_of(item) for item in value if not is_blank(item)]
    text = prose(str(value))
    if text.startswith("[") and text.endswith("]"):
        text = re.sub(r"""["']\s*,\s*["']""", "|", text[1:-1]).strip("\"'")
    parts = re.split(r"[;|\n•]" if re.search(r"[;|\n•]", text) else r"(?<!\d),|,(?!\d)", text)
    return [part.strip() for part in parts if not is_blank(part)]


def yes_or_no(value: Any) -> bool | None:
    key = _key(text_of(value))
    return True if key in _words_for("yes") else False if key in _words_for("no") else None


def choice(kind: str, text: str) -> Any:
    """The canonical value of a kind in columns.yaml, such as "status", that a whole cell spells."""
    return _choices(kind).get(_key(text))


@lru_cache(maxsize=4096)
def marked(kind: str, text: str) -> str | None:
    """The unit, currency or period named somewhere in a text."""
    for sign, code in known()["currency_signs"].items():
        text = text.replace(sign, f" {code} ")
    found = marks(kind).find(re.sub(r"(?<=\d)(?=[^\W\d²])", " ", text))
    return found[0].name if found else None


def phrases_in(kind: str, text: str) -> list[str]:
    """The phrases of a list in columns.yaml, such as "qualifiers", as the text spells them."""
    text = text.replace("+", " plus ")
    return [" ".join(text[found.start : found.end].split()) for found in _listed(kind).find(text)]


def offer_type_in(text: str) -> str | None:
    named = {found.name for found in _offer_types().find(text)}
    return named.pop() if len(named) == 1 else None


def number_of(cell: Cell, locale: str | None = None) -> Decimal:
    """The one number in a cell, which may not be negative."""
    text = cell.text
    if isinstance(cell.value, bool):
        raise cell.fault("is not a number")
    if _NEGATIVE.search(text):
        raise cell.fault("is negative")
    if isinstance(cell.value, int | float | Decimal) or _PLAIN_NUMBER.fullmatch(text):
        number = Decimal(text)
    else:
        found = find_numbers(re.sub(r"(?<=m|t)[2²]\b", "", text), locale)
        if len(found) != 1:
            raise cell.fault("is not a single number" if found else "is not a number")
        number = found[0].value
    if not number.is_finite() or number >= _LARGEST:
        raise cell.fault("is too large")
    return number


def decimal_locale(values: Iterable[Any]) -> str | None:
    """How a column writes decimals, where some value shows it. That settles whether 1.234 is over a thousand."""
    used = {found[1] for value in values if (found := re.search(r"\d([.,])(?:\d\d?|\d{4,})(?![\d.,])", str(value)))}
    return {".": "en", ",": "de"}[used.pop()] if len(used) == 1 else None


def month_comes_first(values: Iterable[Any]) -> bool | None:
    """Whether a column's 01/02/2027 is in January, where some value shows it."""
    for value in values:
        if (found := _SLASH_DATE.fullmatch(str(value).strip())) and max(int(found[1]), int(found[2])) > 12:
            return int(found[2]) > 12
    return None


def is_ambiguous_date(text: str) -> bool:
    found = _SLASH_DATE.fullmatch(text)
    return bool(found and int(found[1]) != int(found[2]) and max(int(found[1]), int(found[2])) <= 12)


def date_of(cell: Cell, month_first: bool = False) -> date | None:
    """None for wording that names no single day, such as "by agreement" or "spring 2027"."""
    text = cell.text
    try:
        if found := _ISO_DATE.fullmatch(text):
            return date(*map(int, found.groups()))
        if found := _SLASH_DATE.fullmatch(text):
            first, second, year = map(int, found.groups())
            day, month = (second, first) if month_first else (first, second)
            return date(year + 2000 if year < 100 else year, month, day)
        if text.isdecimal() and len(text) == 8:
            return date.fromisoformat(text)
    except ValueError as error:
        raise cell.fault("is not a date") from error
    if text.isdecimal() and len(text) == 5 and int(text) in _EXCEL_DAYS:
        return _EXCEL_EPOCH + timedelta(int(text))
    days = [found for found in find_dates(text) if found.has_day and found.has_year]
    return days[0].value if len(days) == 1 else None


def country_code(text: str) -> str | None:
    return _countries().get(_key(text))


_key = lru_cache(maxsize=4096)(squeezed)


@cache
def _words_for(kind: str) -> frozenset[str]:
    return frozenset(map(squeezed, known()["values"][kind]))


@cache
def _choices(kind: str) -> dict[str, Any]:
    return {squeezed(word): name for name, spellings in known()["values"][kind].items() for word in spellings}


@cache
def _listed(kind: str) -> Phrases:
    return Phrases({kind: known()["values"][kind]})


@cache
def _offer_types() -> Phrases:
    return Phrases(known()["values"]["offer_type"])


@cache
def _countries() -> dict[str, str]:
    named = [(name, code) for language in ("en", "de") for code, name in Locale(language).territories.items()]
    named += [(code, code) for _, code in named] + list(known()["values"]["countries"].items())
    return {squeezed(name): code for name, code in named if code.isalpha()}
