"""Lengths as people write them: "90 cm", "1,20 m", 5'6", "150 x 60 x 120 cm"."""

import re
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cache
from typing import Any

from mansard.language.data import VOCABULARY, load_yaml
from mansard.language.lexicon import Lexicon, Term, flatten, listed
from mansard.language.locales import Conventions, conventions
from mansard.language.numbers import joins_range, read_numerals
from mansard.language.numerals import Numeral

# A capital M would be read as a million.
_PLAIN = str.maketrans({"′": "'", "‘": "'", "″": '"', "”": '"', "“": '"', "M": "m"})
# The letters of "L150 x B60" and "150 (W) x 60 (D)".
_SIDE_LABEL = re.compile(r"(?i)\([lwhdbt]\)|(?<![^\Wx])[lwhdbt](?=[ :]{0,2}\d):?|(?<=\d) ?[lwhdbt](?![^\Wx])")
_FRACTION = re.compile(r"[ -]([1-9]\d?)/(2|4|8|16|32)(?!\d)| ([¼½¾])")
_VULGAR = {"¼": (1, 4), "½": (1, 2), "¾": (3, 4)}
_BARE_FRACTION = re.compile(r"(?<![\d/])([1-9]\d?)/(2|4|8|16|32)(?![\d/])")
_THREE_DECIMALS = re.compile(r"[1-9]\d?[.,]\d{3}")
_UNIT_THEN_TIMES = re.compile(r"(?i) ?([a-z]{1,2})x(?=\d)")
# What makes "m" part of "m²", "m3" or "m/s".
_POWER_OR_RATE = re.compile(r"[²³]|\^?[23](?!\d|in)|/[a-z]")
_OPEN_QUOTE = r"(?<!\S){0}[^{0}]*$"
_WORD_AHEAD = re.compile(r" *[^\W\d]")


@dataclass(frozen=True, slots=True)
class Length:
    metres: Decimal
    unit: str
    """The largest one that it was written in."""
    start: int
    end: int
    side: int = 0
    """Its place in "150 x 60 x 120 cm", from 0."""


def find_lengths(text: str, locale: str | None = None) -> list[Length]:
    """Every figure with a unit of length, and those that share one: all sides of a size, both ends of a range."""
    flat, local = flatten(text).translate(_PLAIN), conventions(locale)
    flat = _SIDE_LABEL.sub(lambda label: " " * len(label.group()), flat)
    lengths: list[Length] = []
    waiting: list[Numeral] = []
    numerals = _numerals(flat, local)
    for numeral, following in zip(numerals, [*numerals[1:], None], strict=False):
        if lengths and numeral.start < lengths[-1].end:
            continue
        if waiting and not _shares_unit(flat[waiting[-1].end : numeral.start], waiting[-1], numeral):
            waiting = []
        unit = _unit_after(flat, numeral.end)
        if unit is None:
            waiting.append(numeral)
            continue
        last = replace(_length(flat, numeral, unit.meaning, local), end=unit.end)
        found = [_length(flat, earlier, unit.meaning, local) for earlier in waiting]
        for length in (*found, _with_part(flat, last, following)):
            is_side = lengths and _is_times(flat[lengths[-1].end : length.start])
            lengths.append(replace(length, side=lengths[-1].side + 1) if is_side else length)
        waiting = []
    return sorted([*lengths, *_single_units(flat, lengths)], key=lambda length: length.start)


def parse_length(text: str, locale: str | None = None) -> Decimal | None:
    """The metres of a text that is one length and nothing else."""
    written = text.strip()
    sign, written = (-1, written[1:]) if written.startswith("-") else (1, written)
    found = find_lengths(written, locale)
    is_whole = len(found) == 1 and found[0].start == 0 and not written[found[0].end :].strip(". ")
    return sign * found[0].metres if is_whole else None


def _numerals(flat: str, local: Conventions) -> list[Numeral]:
    """With the fractions of "32 1/2" and "3/4", and the point of ".9"."""
    numerals: list[Numeral] = []
    for numeral in read_numerals(flat, local, words=True):
        # The 80 of "1m80" is no part of a name.
        goes_on = numerals and re.fullmatch("(?i) ?(m|ft|[cm]?mx)", flat[numerals[-1].end : numeral.start])
        if (numeral.in_name and not goes_on) or (numerals and numeral.start < numerals[-1].end):
            continue
        if bare := _BARE_FRACTION.match(flat, numeral.start):
            numeral = Numeral(Decimal(bare[1]) / Decimal(bare[2]), numeral.start, bare.end())
        elif mixed := _FRACTION.match(flat, numeral.end):
            above, below = _VULGAR[mixed[3]] if mixed[3] else (int(mixed[1]), int(mixed[2]))
            numeral = Numeral(numeral.value + Decimal(above) / below, numeral.start, mixed.end())
        elif flat[max(0, numeral.start - 2) : numeral.start].strip() == "." and flat[numeral.start - 1] == ".":
            numeral = Numeral(numeral.value.scaleb(numeral.start - numeral.end), numeral.start - 1, numeral.end)
        numerals.append(numeral)
    return numerals


def _unit_after(flat: str, position: int) -> Term[str] | None:
    unit = _units().after(flat, position + flat.startswith("-", position))
    if unit is None:
        # No word boundary follows the unit in "150cmx60cm".
        joined = _UNIT_THEN_TIMES.match(flat, position)
        return _units().after(flat[: joined.end(1)], position) if joined else None
    written, rest = flat[unit.start : unit.end].lower(), flat[unit.end :]
    if (written != "'" and _POWER_OR_RATE.match(rest)) or _terms("areas").after(flat, unit.end):
        return None
    if written in ("'", '"'):
        closes_quote = re.search(_OPEN_QUOTE.format(written), flat[: unit.start]) and written not in rest
        return None if closes_quote or re.match(r"(?i)[a-wyz]", rest) else unit
    is_preposition = written in ("in", "ins") and flat[position] == " " and _WORD_AHEAD.match(rest)
    return None if is_preposition and not _terms("after_inches").after(flat, unit.end) else unit


def _length(flat: str, numeral: Numeral, unit: str, local: Conventions) -> Length:
    value, written = numeral.value, flat[numeral.start : numeral.end]
    # "1.125 m" is a door, and "1.125 mm" is the same door.
    if _THREE_DECIMALS.fullmatch(written):
        if unit in ("mm", "cm"):
            value = numeral.if_grouped or value
        elif unit == "m" and local.decimal_mark is None:
            value = Decimal(written.replace(",", "."))
    return Length(value * _metres_in(unit), unit, numeral.start, numeral.end)


def _with_part(flat: str, length: Length, part: Numeral | None) -> Length:
    """Adds the inches of "5 ft 6" or the centimetres of "1 m 80"."""
    smaller = _data()["parts"].get(length.unit)
    if not smaller or not part or part.value >= smaller["per_unit"] or length.metres % _metres_in(length.unit):
        return length
    between = flat[length.end : part.start]
    if not re.fullmatch(r"\.? ?-? ?", between):
        return length
    if unit := _unit_after(flat, part.end):
        if unit.meaning != smaller["unit"]:
            return length
    elif between and _WORD_AHEAD.match(flat, part.end) and not _terms("after_a_part").after(flat, part.end):
        return length
    metres = length.metres + part.value * _metres_in(smaller["unit"])
    return replace(length, metres=metres, end=unit.end if unit else part.end)


def _single_units(flat: str, others: list[Length]) -> list[Length]:
    """ "a metre" and "half a metre", which hold no numeral."""
    found = []
    for word in re.finditer(r"[^\W\d]{4,}", flat):
        unit = _units().after(flat, word.start())
        count = unit and _counts().before(flat, word.start())
        if unit and count and not any(other.start < unit.end and count.start < other.end for other in others):
            found.append(Length(Decimal(count.meaning) * _metres_in(unit.meaning), unit.meaning, count.start, unit.end))
    return found


def _shares_unit(between: str, earlier: Numeral, later: Numeral) -> bool:
    # "Room 2 to 90 cm" is no range.
    return _is_times(between) or (joins_range(between) and earlier.value < later.value <= earlier.value * 3)


def _is_times(between: str) -> bool:
    return between.strip().lower() in listed(_data()["times"])


def _metres_in(unit: str) -> Decimal:
    return Decimal(_data()["units"][unit]["metres"])


@cache
def _data() -> Any:
    return load_yaml(VOCABULARY / "lengths.yaml")


@cache
def _units() -> Lexicon[str]:
    return Lexicon.of({name: unit["terms"] for name, unit in _data()["units"].items()})


@cache
def _terms(name: str) -> Lexicon[str]:
    return Lexicon.of({name: _data()[name]})


@cache
def _counts() -> Lexicon[str]:
    return Lexicon.of(_data()["one_unit"])
