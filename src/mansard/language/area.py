"""Areas in any market's units."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any

from mansard.language.data import VOCABULARY, load_yaml
from mansard.language.lexicon import Lexicon, Term, flatten, listed
from mansard.language.locales import Conventions, conventions
from mansard.language.numbers import format_number, lower_end, read_numerals
from mansard.language.numerals import Numeral, tidy

_TIMES = re.compile(r"(?i) ?(?:ft|feet|m|')? ?(?:[x×х*]|by) ?")
_SYMBOLS = {"m2": "m²", "sqft": "sq ft"}


@dataclass(frozen=True, slots=True)
class Area:
    value: Decimal
    unit: str
    m2: Decimal | None
    """Rounded to two decimals. None for a unit such as the bigha, whose size varies by region."""
    start: int
    end: int


def find_areas(text: str, locale: str | None = None, words: bool = True) -> list[Area]:
    """Figures with an area unit, both ends of "60-80 m²", and the product of "15x30 ft"."""
    flat, local = flatten(text), conventions(locale)
    numerals = read_numerals(flat, local, words)
    areas: list[Area] = []
    for index, numeral in enumerate(numerals):
        previous = numerals[index - 1] if index else None
        if areas and numeral.start < areas[-1].end:
            continue
        if previous and areas and previous.start < areas[-1].end:
            previous = None
        if previous and (plot := _from_sides(flat, previous, numeral, local)):
            areas.append(plot)
            continue
        unit = area_unit_after(flat, numeral.end + (flat[numeral.end : numeral.end + 1] in ("-", "+")), local)
        if unit is None or not _fits(flat, numeral, unit):
            continue
        if previous and (low := lower_end(flat, previous, numeral)):
            areas.append(_area(low.value, unit.meaning, low.start, low.end))
        # Nobody measures a flat to a thousandth, so "1.200 m²" is grouped in any locale. "1.125 acres" is not.
        is_small = (square_metres(Decimal(1), unit.meaning) or 2) <= 1
        value = numeral.if_grouped if numeral.if_grouped and is_small else numeral.value
        areas.append(_area(value, unit.meaning, numeral.start, unit.end))
    return areas


def format_area(m2: Decimal | float, locale: str | None = "en", unit: str = "m2") -> str:
    """ "56,5 m²", or in whole square feet with `unit="sqft"`."""
    value = Decimal(str(m2)) / Decimal(_data()["units"][unit]["m2"])
    return f"{format_number(round(value) if unit == 'sqft' else value, locale)} {_SYMBOLS.get(unit, unit)}"


def square_metres(value: Decimal, unit: str) -> Decimal | None:
    size = _data()["units"][unit].get("m2")
    return tidy(round(value * Decimal(size) * 100) / Decimal(100)) if size else None


def area_unit_after(flat: str, position: int, local: Conventions) -> Term[str] | None:
    term = _units(local.territory).after(flat, position)
    return term if term and term.meaning else None


def _area(value: Decimal, unit: str, start: int, end: int) -> Area:
    return Area(value, unit, square_metres(value, unit), start, end)


def _fits(flat: str, numeral: Numeral, unit: Term[str]) -> bool:
    if numeral.in_name or (flat[unit.end : unit.end + 1].isdecimal() and flat[unit.end - 1].isascii()):
        return False
    return numeral.value % 1 != 0 or flat[unit.start : unit.end].lower() not in _data()["only_after_fractions"]


def _from_sides(flat: str, width: Numeral, depth: Numeral, local: Conventions) -> Area | None:
    if not _TIMES.fullmatch(flat, width.end, depth.start):
        return None
    if length := _lengths().after(flat, depth.end):
        return _area(tidy(width.value * depth.value), length.meaning, width.start, length.end)
    # Indian plots are given as "40x60", in feet.
    if local.territory == "IN" and min(width.value, depth.value) >= 10 and not area_unit_after(flat, depth.end, local):
        return _area(tidy(width.value * depth.value), "sqft", width.start, depth.end)
    return None


@cache
def _data() -> dict[str, Any]:
    return dict(load_yaml(VOCABULARY / "areas.yaml"))


@cache
def _lengths() -> Lexicon[str]:
    return Lexicon.of(_data()["sides"])


@cache
def _units(territory: str | None) -> Lexicon[str]:
    terms = dict.fromkeys(listed(_data()["not_units"]), "")
    for name, unit in _data()["units"].items():
        terms |= dict.fromkeys(listed(unit["terms"]), name)
        for place, local_terms in unit.get("local", {}).items():
            if territory in (place, None):
                terms |= dict.fromkeys(listed(local_terms), name)
    return Lexicon(terms.items())
