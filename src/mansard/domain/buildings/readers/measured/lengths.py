"""Lengths as a person writes them: a number in the file's unit, or text with its own, such as "85 cm" or 10' 6"."""

import re
import unicodedata
from fractions import Fraction
from pathlib import Path
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from mansard.language.data import load_yaml

_TERM = re.compile(r"(\d+ \d+/[1-9]\d*|\d+/[1-9]\d*|\d*[.,]?\d+) *([a-zß]+|''|['\"])?[ .-]*")
_THOUSANDS_OR_DECIMALS = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
_VULGAR_FRACTION = re.compile(r" *([¼-¾⅛-⅞])")
_PLAIN_MARKS = str.maketrans({"’": "'", "′": "'", "”": '"', "“": '"', "⁄": "/"})
_LONGEST_TEXT = 40
_FOOT_M = 0.3048
_EXAMPLES = 'Write a length as a number, or as text such as "85 cm" or "10 ft 6 in"'


def metres_in(unit: object) -> float:
    units = load_yaml(Path(__file__).with_name("units.yaml"))
    for entry in units.values():
        if str(unit).strip().lower() in entry["names"]:
            return float(entry["metres"])
    raise ValueError(f'"{str(unit)[:_LONGEST_TEXT]}" is not a unit of length. Use one of {", ".join(units)}')


def _to_metres(value: Any, info: ValidationInfo) -> float:
    unit_m = (info.context or {}).get("unit_m", 1.0)
    if isinstance(value, str) and len(value) <= _LONGEST_TEXT:
        return round(_read(value, unit_m), 6)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 10**12:
        raise ValueError(_EXAMPLES)
    return round(float(value * unit_m), 6)


def _read(written: str, unit_m: float) -> float:
    text = unicodedata.normalize("NFKC", _VULGAR_FRACTION.sub(r" \1", written))
    text = text.translate(_PLAIN_MARKS).lower().strip()
    sign, text = (-1, text[1:]) if text.startswith("-") else (1, text)
    terms = _TERM.findall(text)
    if not terms or _TERM.sub("", text):
        raise ValueError(f'"{written}" is not a length. {_EXAMPLES}')
    total, previous_m = 0.0, None
    for number, unit in terms:
        if unit:
            size_m = metres_in(unit)
        elif len(terms) == 1:
            size_m = unit_m
        elif previous_m == _FOOT_M:
            size_m = metres_in("in")
        else:
            raise ValueError(f'"{written}" is not a length. {_EXAMPLES}')
        # 1,250 mm is over a metre to one writer and a hair to another; in metres only the decimal makes sense.
        if size_m < _FOOT_M and _THOUSANDS_OR_DECIMALS.fullmatch(number):
            raise ValueError(f'"{written}" can be read in two ways. Write it with no thousands separator')
        total += float(sum(map(Fraction, number.replace(",", ".").split()))) * size_m
        previous_m = size_m
    return sign * total


def _between(least_m: float, most_m: float) -> AfterValidator:
    def check(metres: float) -> float:
        if not least_m <= metres <= most_m:
            raise ValueError(f'{metres:g} m is not between {least_m:g} and {most_m:g} m. Is the file\'s "unit" right?')
        return metres

    return AfterValidator(check)


_Metres = Annotated[float, BeforeValidator(_to_metres)]
Coordinate = Annotated[_Metres, _between(-10_000, 10_000)]
Level = Annotated[_Metres, _between(-100, 1000)]
Extent = Annotated[_Metres, _between(0.1, 200)]
Distance = Annotated[_Metres, _between(0, 200)]
Width = Annotated[_Metres, _between(0.1, 20)]
Height = Annotated[_Metres, _between(0, 20)]
Thickness = Annotated[_Metres, _between(0, 0.7)]
OuterThickness = Annotated[_Metres, _between(0, 2)]
Threshold = Annotated[_Metres, _between(0, 0.5)]
Step = Annotated[_Metres, _between(0, 3)]
