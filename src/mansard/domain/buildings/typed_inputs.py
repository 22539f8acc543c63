"""A tool's inputs as a person types them: `width=90cm`, `size=150x60x120cm`, `length_m=1,5`."""

import json
import re
from collections.abc import Mapping
from typing import Any

from mansard.domain.buildings.forms import form_of
from mansard.domain.buildings.sheet import unit_of, without_unit
from mansard.errors import BadInputError
from mansard.language.area import find_areas
from mansard.language.length import find_lengths, parse_length

_SIZE, _SIDES = "size", ("length_m", "width_m", "height_m")
_NUMBER = re.compile(r"([-+]?\d*[.,]?\d+) *(.*)")
_SECONDS = {"s": 1, "sec": 1, "min": 60, "h": 3600}


def typed_inputs(tool: str, typed: Mapping[str, str]) -> dict[str, Any]:
    """A name may leave out its unit. A bare number is in that unit; a rollup also takes its check's inputs."""
    form = form_of(tool)
    fields: dict[str, Any] = form.input_schema["properties"]
    names = {spelling: name for name in fields for spelling in (without_unit(name), name)}
    inputs: dict[str, Any] = {}
    others: dict[str, str] = {}
    for written, text in typed.items():
        key = written.strip().lower().replace("-", "_")
        if key in names:
            inputs[names[key]] = _value(names[key], fields[names[key]], text.strip())
        elif key == _SIZE and fields.keys() >= set(_SIDES):
            inputs |= _sides(text)
        else:
            others[key] = text
    if others and form.kind == "rollup" and "check" in inputs:
        return inputs | {"inputs": typed_inputs(inputs["check"], others)}
    if others:
        takes = f"It takes {', '.join(fields)}" if fields else "It takes none"
        raise BadInputError(f"{tool} has no input {' or '.join(others)}. {takes}")
    return inputs


def _value(name: str, field: dict[str, Any], text: str) -> Any:
    types = {option.get("type") for option in (field, *field.get("anyOf", []))}
    if types & {"array", "object"} and text.startswith(("[", "{")):
        try:
            return json.loads(text)
        except (ValueError, RecursionError) as error:
            raise BadInputError(f"{name} is not valid JSON") from error
    if "array" in types:
        return [part.strip() for part in text.split(",") if part.strip()]
    return _number(name, text) if types & {"number", "integer"} else text


def _number(name: str, text: str) -> float:
    unit, written = unit_of(name), _NUMBER.fullmatch(text)
    if unit == "m" and (metres := parse_length(text)) is not None:
        return float(metres)
    if unit == "m2" and len(areas := find_areas(text)) == 1 and areas[0].m2:
        return float(areas[0].m2)
    if written:
        factors = {"": 1, unit.lower(): 1} | (_SECONDS if unit == "s" else {})
        if factor := factors.get(written[2].lower()):
            return float(written[1].replace(",", ".")) * factor
    example = {"m": "a length such as 0.9, 90cm or 36in", "m2": "an area such as 80 or 860sqft"}.get(unit, "a number")
    raise BadInputError(f'{name} must be {example}, not "{text}"')


def _sides(text: str) -> dict[str, float]:
    lengths = find_lengths(text)
    if len(lengths) != len(_SIDES):
        raise BadInputError(f'{_SIZE} must be length, width and height, such as 150x60x120cm, not "{text}"')
    return {name: float(length.metres) for name, length in zip(_SIDES, lengths, strict=True)}
