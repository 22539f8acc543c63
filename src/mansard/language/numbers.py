"""Numbers as the world writes them."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache

from babel.numbers import format_decimal, get_group_symbol

from mansard.language.data import VOCABULARY, load_yaml
from mansard.language.lexicon import Lexicon, flatten
from mansard.language.locales import Conventions, babel_locale, conventions
from mansard.language.number_words import scan_words
from mansard.language.numerals import Numeral, scan, tidy

_WIDEST_RANGE = 20
_BEFORE_THOUSANDS = re.compile(r"(?<=[0-9])(?=(?:[0-9]{3})+(?![0-9]))")


@dataclass(frozen=True, slots=True)
class Number:
    value: Decimal
    start: int
    end: int


def parse_number(text: str, locale: str | None = None) -> Decimal | None:
    """The one number in a text such as "1.250,50 €", "-1" or "2.5M". None if it has none, or several.

    The locale only decides whether "1.200" and "1,200" are decimals. Without one they are not.
    """
    flat = flatten(text).strip()
    flat = re.sub(r"^(-?)\.(?=[0-9])", r"\g<1>0.", flat)
    numerals = read_numerals(flat, conventions(locale), words=not re.search("[0-9]", flat))
    found = [numeral for numeral in numerals if not numeral.in_name] or numerals
    if len(found) != 1:
        return None
    return -found[0].value if flat[: found[0].start] == "-" else found[0].value


def find_numbers(text: str, locale: str | None = None, words: bool = False) -> list[Number]:
    """Every number with its multiplier applied ("85k" is 85000), but not the digits of "m2" or "HH-1001".

    With `words`, also those spelt out in English, German, Russian or Hindi.
    """
    numerals = read_numerals(flatten(text), conventions(locale), words)
    return [Number(numeral.value, numeral.start, numeral.end) for numeral in numerals if not numeral.in_name]


def format_number(value: Decimal | float, locale: str | None = "en") -> str:
    """Grouped as the locale does, with at most two decimals."""
    return regrouped(format_decimal(round(Decimal(str(value)), 2), locale=babel_locale(locale)), locale)


def regrouped(written: str, locale: str | None) -> str:
    """Babel takes each pair of Swiss apostrophes for quoting and drops it, which gives "1000000'000"."""
    if get_group_symbol(babel_locale(locale)) != "'":
        return written
    return _BEFORE_THOUSANDS.sub("'", written.replace("'", ""))


def read_numerals(flat: str, local: Conventions, words: bool) -> list[Numeral]:
    numerals = list(scan(flat, local))
    if not words:
        return numerals
    merged: list[Numeral] = []
    for numeral in sorted([*numerals, *scan_words(flat, local)], key=lambda numeral: numeral.start):
        if not merged or numeral.start >= merged[-1].end:
            merged.append(numeral)
    return merged


def lower_end(flat: str, low: Numeral, high: Numeral) -> Numeral | None:
    """If the two form a range, its lower end, with the multiplier that "1.2-1.5 cr" writes only once."""
    if low.in_name or not joins_range(flat[low.end : high.start]):
        return None
    for value in (low.value, low.if_grouped, low.value * high.scale if low.scale == 1 else None):
        if value and value < high.value <= value * _WIDEST_RANGE:
            return replace(low, value=tidy(value), if_grouped=None)
    return None


def joins_range(between: str) -> bool:
    joint = _range_joints().after(between, 0)
    return joint is not None and not between[joint.end :].strip()


@cache
def _range_joints() -> Lexicon[str]:
    return Lexicon.of({"range": load_yaml(VOCABULARY / "multipliers.yaml")["range"]})
