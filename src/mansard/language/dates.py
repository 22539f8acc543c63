"""Calendar dates in English and German."""

import calendar
import re
from dataclasses import dataclass
from datetime import date
from functools import cache

from babel.dates import format_date as babel_format_date

from mansard.language.data import VOCABULARY, load_yaml
from mansard.language.lexicon import flatten
from mansard.language.locales import babel_locale, conventions

_LOOK_BEHIND = 24


@dataclass(frozen=True, slots=True)
class DateMention:
    value: date
    """Without a day, the first of the month (the 15th for "mid", the last for "end of"). Without a year, the next
    such date."""
    has_day: bool
    has_year: bool
    start: int
    end: int


def find_dates(text: str, locale: str | None = None, today: date | None = None) -> list[DateMention]:
    """Dates such as "2027-03-01", "1.3.27", "March 1st" and "ab Mitte März". Only "en_US" reads 3/1 month first."""
    flat = flatten(text)
    month_first = (locale or "").replace("-", "_").upper().endswith("_US")
    found: list[DateMention] = []
    taken = bytearray(len(flat))
    for pattern in _patterns():
        for match in pattern.finditer(flat):
            if not any(taken[match.start() : match.end()]) and (
                mention := _read(match, month_first, today or date.today())
            ):
                found.append(mention)
                taken[match.start() : match.end()] = b"\1" * len(match.group())
    return sorted(found, key=lambda mention: mention.start)


def format_date(value: date, locale: str | None = "en") -> str:
    """ "1 March 2027" or "1. März 2027". Only "en_US" puts the month first."""
    name = "en_GB" if locale in (None, "en") or conventions(locale).language == "hi" else locale
    return babel_format_date(value, "long", locale=babel_locale(name))


def _read(match: re.Match[str], month_first: bool, today: date) -> DateMention | None:
    parts = {name: value for name, value in match.groupdict().items() if value}
    data = load_yaml(VOCABULARY / "dates.yaml")
    if "name" in parts:
        name = parts["name"].lower()
        month = next(number for number, names in data["months"].items() if name in names.split())
        if name in data["also_words"].split() and not _is_month_here(match, parts):
            return None
    else:
        month = int(parts["month"])
    day = int(parts["day"]) if "day" in parts else None
    if day and "slash" in parts and ((month_first and day <= 12) or month > 12):
        day, month = month, day
    year = int(parts["year"]) if "year" in parts else None
    if year is not None and year < 100:
        year += 2000
    usual_day = next((day for day, names in data["parts"].items() if parts.get("part", "").lower() in names), 1)
    # Eight years always hold a 29 February.
    for candidate in [year] if year else range(today.year, today.year + 9):
        try:
            value = date(
                candidate, month, min(usual_day, calendar.monthrange(candidate, month)[1]) if day is None else day
            )
        except ValueError:
            continue
        if year or value >= (today if day else today.replace(day=1)):
            return DateMention(value, day is not None, year is not None, match.start(), match.end())
    return None


def _is_month_here(match: re.Match[str], parts: dict[str, str]) -> bool:
    """Whether "may" or "Jan" is a month rather than a verb or a person."""
    if "year" in parts or "part" in parts or ("day" in parts and (parts["name"].istitle() or "ordinal" in parts)):
        return True
    before = match.string[max(0, match.start() - _LOOK_BEHIND) : match.start()].lower().split()
    return bool(before) and before[-1] in load_yaml(VOCABULARY / "dates.yaml")["prepositions"].split()


@cache
def _patterns() -> list[re.Pattern[str]]:
    data = load_yaml(VOCABULARY / "dates.yaml")
    names = "|".join(name for names in data["months"].values() for name in names.split())
    parts = "|".join(sorted((name for names in data["parts"].values() for name in names), key=len, reverse=True))
    pieces = {"<name>": rf"(?P<name>{names})\b", "<part>": f"(?P<part>{parts})", **data["pieces"]}
    return [
        re.compile(re.sub(r"(?<!P)<\w+>", lambda piece: pieces[piece.group()], form), re.IGNORECASE)
        for form in data["forms"]
    ]
