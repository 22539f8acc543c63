"""The day that a cell names."""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from typing import Any

from babel import Locale

from mansard.domain.imports.cells import Cell
from mansard.language.dates import find_dates
from mansard.language.text import fold

_ISO_DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ].*)?")
_SLASH_DATE = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)[/-](\d{4}|\d\d)(?!\d)")
_DASHED_DATE = re.compile(r"^(\d\d?)[-/ ]([^\W\d]{3,9})[-/ ](\d\d)?(\d\d)\b")
_MONTH_NAME = re.compile(r"(?<=\d)(?:er|º)? (?:de )?([^\W\d]{3,12})\.? (?:de )?(?=\d{4})")
_EXCEL_SERIAL = re.compile(r"(\d{5})(?:[.,]\d+)?")
_UNIX_TIME = re.compile(r"([12]\d{9})(?:\d{3})?")
_EXCEL_EPOCH = date(1899, 12, 30)
_EXCEL_DAYS = range(30_000, 70_000)


def month_comes_first(values: Iterable[Any]) -> bool | None:
    """Whether a column's 01/02/2027 is in January, where some value shows it."""
    dates = filter(None, (_SLASH_DATE.search(str(value)) for value in values))
    shown = {int(found[2]) > 12 for found in dates if max(int(found[1]), int(found[2])) > 12}
    return shown.pop() if len(shown) == 1 else None


def is_ambiguous_date(text: str) -> bool:
    found = _SLASH_DATE.search(text)
    return bool(found and int(found[1]) != int(found[2]) and max(int(found[1]), int(found[2])) <= 12)


def date_of(cell: Cell, month_first: bool = False) -> date | None:
    """None for wording that names no single day, such as "by agreement" or "spring 2027"."""
    text = cell.text
    try:
        if found := _ISO_DATE.fullmatch(text):
            return date(*map(int, found.groups()))
        if found := _SLASH_DATE.search(text):
            first, second, year = map(int, found.groups())
            day, month = (second, first) if month_first else (first, second)
            return date(year + 2000 if year < 100 else year, month, day)
        if text.isdecimal() and len(text) == 8:
            return date.fromisoformat(text)
    except ValueError as error:
        raise cell.fault("is not a date") from error
    if (found := _EXCEL_SERIAL.fullmatch(text)) and int(found[1]) in _EXCEL_DAYS:
        return _EXCEL_EPOCH + timedelta(int(found[1]))
    if found := _UNIX_TIME.fullmatch(text):
        return datetime.fromtimestamp(int(found[1]), UTC).date()
    return _day_in(text)


@lru_cache(maxsize=4096)
def _day_in(text: str) -> date | None:
    text = _MONTH_NAME.sub(lambda found: _months().get(fold(found[1]), found[0]), text)
    spaced = _DASHED_DATE.sub(lambda found: f"{found[1]} {found[2]} {found[3] or '20'}{found[4]}", text)
    days = [found for found in find_dates(spaced) if found.has_day and found.has_year]
    return days[0].value if len(days) == 1 else None


@cache
def _months() -> dict[str, str]:
    """In English, between spaces, by their names in the importer's other languages."""
    english = Locale("en").months["format"]["wide"]
    return {
        fold(name).rstrip("."): f" {english[number]} "
        for language in ("es", "fr", "it", "nl", "pt", "pl")
        for width in ("wide", "abbreviated")
        for number, name in Locale(language).months["format"][width].items()
    }
