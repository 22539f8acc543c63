"""Lengths as a person writes them: a number in the file's unit, or text with its own, such as "85 cm" or 10' 6"."""

import re
from functools import lru_cache
from typing import Annotated, Any

from pydantic import AfterValidator, BeforeValidator, ValidationInfo

from mansard.language.length import parse_length

_BARE_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?")
_LONGEST_TEXT = 40
_EXAMPLES = 'Write a length as a number, or as text such as "85 cm" or "10 ft 6 in"'


@lru_cache(maxsize=32)
def metres_in(unit: str) -> float:
    name = unit[:_LONGEST_TEXT]
    metres = None if any(map(str.isdigit, name)) else parse_length(f"1 {name}")
    if not metres:
        raise ValueError(f'"{name}" is not a unit of length. Use m, cm, mm, ft or in')
    return float(metres)


def _to_metres(value: Any, info: ValidationInfo) -> float:
    unit = (info.context or {}).get("unit", "m")
    if isinstance(value, str) and len(value) <= _LONGEST_TEXT:
        metres = parse_length(f"{value} {unit}" if _BARE_NUMBER.fullmatch(value.strip()) else value)
        if metres is None:
            raise ValueError(f'"{value}" is not a length. {_EXAMPLES}')
        return round(float(metres), 6)
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 10**12:
        raise ValueError(_EXAMPLES)
    return round(value * metres_in(unit), 6)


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
