"""Single values, as a feed or a person writes them."""

import math
import re
import unicodedata
from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal
from functools import cache, lru_cache
from typing import Any

from babel import Locale
from babel.core import get_global

from mansard.domain.imports.columns import Column, known, marks, squeezed
from mansard.errors import BadInputError
from mansard.language.dates import find_dates
from mansard.language.numbers import find_numbers
from mansard.language.phrases import Phrases
from mansard.language.text import html_to_text

_MOST_DIGITS = 15
_LONGEST_REMEMBERED = 20
_LARGEST = Decimal(10) ** _MOST_DIGITS
_PLAIN_NUMBER = re.compile(r"-?\d{1,15}(?:\.\d{1,2}|\.\d{4,20})?(?:[eE][+-]?\d{1,2})?")
_COMMA_NUMBER = re.compile(r"\d{1,15},\d\d?(?:\d*[eE][+-]?\d{1,2})?")
# The usual price, which is worth a shortcut past the full parser.
_GROUPED_PRICE = re.compile(r"[€£$₹]? ?([1-9]\d{0,2}(?:(?:,\d{3}){1,4}|(?:\.\d{3}){1,4}|\d{0,9})) ?€?")
_NEGATIVE = re.compile(r"^\D{0,4}[-−–]\s?\D{0,4}\d|^\(.*\d.*\)$|\d-$")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_CONTROL = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff]|_x000D_")
# Windows punctuation that an earlier program mistook for Latin-1.
_WINDOWS_MARK = re.compile("[\x80-\x9f]")
SPREADSHEET_ERROR = re.compile(r"#(?:[A-ZÜ][A-Z/0]+[!?]|#{2,})")
# Such as 1.234, which is a decimal in one country and over a thousand in the next.
_TWO_WAYS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}([.,])\d{3}(?![.,]?\d)")
_DECIMAL_MARK = re.compile(
    r"(?<![\d.,])(?:\d+(?:(?:,\d\d){0,3}(?:[.,]\d{3}){1,4})?([.,])(?:\d\d?|\d{4,})|(?:\d{4,}|0)([.,])\d{3})(?![.,]?\d)"
)
_TWICE_GROUPED = re.compile(r"\d([.,])\d{2,3}\1\d{3}(?!\d)")
_TURNED_DATE = re.compile(r"\d\d?(?:\. ?|-)[^\W\d]{3}|[^\W\d]{3}-\d\d")
_REMARK = re.compile(r" (?:[(–-] ?|(?:am|ab|bis|seit|on|from|until|since) )?\d.*", re.I)
_ENERGY_CLASS = re.compile(
    r"(?:[^\W\d]{3,10}[ _]|\d{2,3}(?:[.,]\d+)? ?[(/,-]? ?)?"
    r"([A-H](?:[1-4](?!\d))?\+{0,5})(?:\)| ?[(/,-]? ?\d\d.{0,20})?",
    re.I,
)
_ASIDE = re.compile(r"(?<=\S) ?\([^()]*\)$")
_LOCALES = {".": "en", ",": "de"}


class Cell:
    __slots__ = ("_text", "column", "value")

    def __init__(self, column: Column, value: Any) -> None:
        self.column, self.value = column, value
        self._text: str | None = None

    @property
    def text(self) -> str:
        if self._text is None:
            self._text = text_of(self.value)
        return self._text

    def fault(self, problem: str) -> BadInputError:
        shown = self.text if len(self.text) <= 60 else f"{self.text[:60]}…"
        return BadInputError(f"{self.column.heading} {shown!r} {problem}")


def is_blank(value: Any) -> bool:
    if isinstance(value, str):
        return value.strip().lower() in _blanks() if len(value) < 20 else value.isspace()
    return value is None or value == [] or (isinstance(value, float) and math.isnan(value))


def text_of(value: Any) -> str:
    """On one line."""
    if isinstance(value, str):
        if value.isalnum():
            return value
        return _short_line(value) if len(value) <= _LONGEST_REMEMBERED else " ".join(prose(value).split())
    if isinstance(value, list):
        return ", ".join(text_of(item) for item in value if item is not None)
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime):
        return value.date().isoformat()
    return str(value)


@lru_cache(maxsize=4096)
def _short_line(text: str) -> str:
    return " ".join(prose(text).split())


def prose(text: str) -> str:
    """Without markup or control characters, and with a line for each paragraph."""
    if text.isprintable() and "<" not in text and "&" not in text and "_x000D_" not in text:
        return unicodedata.normalize("NFC", " ".join(text.split()))
    return unicodedata.normalize("NFC", html_to_text(without_controls(text)))


def without_controls(text: str) -> str:
    return _CONTROL.sub("", _WINDOWS_MARK.sub(_as_meant, text))


def _as_meant(mark: re.Match[str]) -> str:
    return mark[0].encode("latin-1").decode("cp1252", "ignore")


def items_of(value: Any) -> list[str]:
    if isinstance(value, list):
        return [text_of(item) for item in value if not is_blank(item)]
    text = prose(str(value))
    if text.startswith("[") and text.endswith("]"):
        text = re.sub(r"""["']\s*,\s*["']""", "|", text[1:-1]).strip("\"'")
    parts = re.split(r"[;|\n•]" if re.search(r"[;|\n•]", text) else r"(?<!\d),|,(?!\d)", text)
    return [part.strip() for part in parts if not is_blank(part)]


def yes_or_no(value: Any) -> bool | None:
    return _yes_or_no(text_of(value))


@lru_cache(maxsize=4096)
def _yes_or_no(text: str) -> bool | None:
    key = _key(re.sub(r"(?<=^[01])[.,]0+$", "", text))
    return True if key in _words_for("yes") else False if key in _words_for("no") else None


def choice(kind: str, text: str) -> Any:
    """The canonical value of a kind in columns.yaml, such as "status", that a whole cell spells."""
    return _choices(kind).get(_key(text))


@lru_cache(maxsize=4096)
def status_in(text: str) -> str | None:
    """Whatever date or remark follows it. Of two, as in "For sale - under offer", the one that offers less."""
    whole: str | None = choice("status", text) or choice("status", _REMARK.sub("", text))
    parts = {choice("status", part) for part in re.split("[-–/,:(]", text)}
    if whole or None in parts:
        return whole
    narrower = parts - {"published"} or parts
    return str(narrower.pop()) if len(narrower) == 1 else None


@lru_cache(maxsize=4096)
def energy_class_in(text: str) -> str | None:
    """The letter in "B (44)", "62 / C", "Classe C" or "A_PLUS"."""
    found = _ENERGY_CLASS.fullmatch(re.sub("[ _]?plus", "+", text, flags=re.I))
    return found[1].upper() if found else None


@lru_cache(maxsize=4096)
def marked(kind: str, text: str) -> str | None:
    """The unit, currency or period named somewhere in a text."""
    for sign, code in known()["currency_signs"].items():
        text = text.replace(sign, f" {code} ")
    found = marks(kind).find(re.sub(r"(?<=\d)(?=[^\W\d²])", " ", text))
    return found[0].name if found else None


@lru_cache(maxsize=4096)
def phrases_in(kind: str, text: str) -> list[str]:
    """The phrases of a list in columns.yaml, such as "qualifiers", as the text spells them."""
    text = text.replace("+", " plus ")
    return [" ".join(text[found.start : found.end].split()) for found in _listed(kind).find(text)]


@lru_cache(maxsize=4096)
def offer_type_in(text: str) -> str | None:
    named = {found.name for found in _offer_types().find(_CAMEL_HUMP.sub(" ", text))}
    return named.pop() if len(named) == 1 else choice("offer_alone", text)


def without_aside(cell: Cell) -> Cell:
    """Without what follows in brackets, as in "£900 (5 weeks)" or "850 sq ft (79 m²)"."""
    return Cell(cell.column, _ASIDE.sub("", cell.text)) if cell.text.endswith(")") else cell


def number_of(cell: Cell, locale: str | None = None) -> Decimal:
    """The one number in a cell, which may not be negative."""
    text = cell.text
    if text.isdecimal() and len(text) <= _MOST_DIGITS:
        return Decimal(text)
    if not locale and isinstance(cell.value, str) and (price := _GROUPED_PRICE.fullmatch(text)):
        return Decimal(price[1].replace(",", "").replace(".", ""))
    if isinstance(cell.value, bool):
        raise cell.fault("is not a number")
    if isinstance(cell.value, date) or (
        _TURNED_DATE.fullmatch(text) and find_dates(f"1 {text.strip('0123456789.- ')} 2000")
    ):
        raise cell.fault("is a date, which a spreadsheet may have made of a number. Format the column as text")
    if _NEGATIVE.search(text):
        raise cell.fault("is negative")
    if isinstance(cell.value, int | float | Decimal) or _PLAIN_NUMBER.fullmatch(text):
        number = Decimal(text)
    elif _COMMA_NUMBER.fullmatch(text):
        number = Decimal(text.replace(",", "."))
    else:
        found = find_numbers(re.sub(r"^(?=[.,]\d)", "0", re.sub(r"(?<=m|t)[2²]\b", "", text)), locale)
        if len(found) != 1:
            raise cell.fault("is not a single number" if found else "is not a number")
        number = found[0].value
    if not number.is_finite() or number >= _LARGEST:
        raise cell.fault("is too large")
    return number


def decimal_locale(values: Iterable[Any]) -> str | None:
    """How a column writes decimals, where some value shows it. That settles whether 1.234 is over a thousand."""
    used = set()
    for text in (value for value in values if isinstance(value, str)):
        if found := _TWICE_GROUPED.search(text):
            used.add("," if found[1] == "." else ".")
        elif found := _DECIMAL_MARK.search(text):
            used.add(found[1] or found[2])
    return _LOCALES[used.pop()] if len(used) == 1 else None


def decimal_in(cell: Cell) -> str | None:
    """For a figure such as 1.234, which can be read two ways: the locale in which it is a decimal."""
    found = _TWO_WAYS.search(cell.value) if isinstance(cell.value, str) else None
    return _LOCALES[found[1]] if found else None


def country_code(text: str) -> str | None:
    return _countries().get(_key(text))


_key = lru_cache(maxsize=4096)(squeezed)


@cache
def _blanks() -> frozenset[str]:
    return frozenset(("", *known()["values"]["blank"]))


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
    named = [
        (name, code) for language in ("en", "de", "es", "fr") for code, name in Locale(language).territories.items()
    ]
    named = [*known()["values"]["countries"].items(), *named, *((code, code) for _, code in named)]
    named += [(alias, codes[0]) for alias, codes in get_global("territory_aliases").items() if len(codes) == 1]
    return {squeezed(name): code for name, code in reversed(named) if code.isalpha() and not name.isdecimal()}
