"""Values at the edges of what Python, SQLite and PostgreSQL hold, put one at a time into an accepted request."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from proof.input.calls import BEYOND_FLOATS, Call, Json
from proof.input.operations import Operation, Place

_INTEGERS = [0, -1, 2**31, -(2**31) - 1, 10**15, 2**63, 10**400]
_NUMBERS = [*_INTEGERS, 1e308, 1e-9, 5e-324, BEYOND_FLOATS, "1e999999", "1e-999999", "NaN"]
_DATES = ["0001-01-01", "9999-12-31", "2027-02-30", "0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59"]
_TEXTS = [
    "",
    " ",
    "a\0b",
    "\ud83d",
    "%_\\",
    '"a" OR (*:',
    "{0} {name} %s",
    "a\r\nb\x1b\u2028",
    "²③٤ İß",
    "../..",
    "http://[",
    "1e999999 € from 31.12.9999",
]
# Past the size of a row in a PostgreSQL index, and the digits that Python turns into an integer.
_LONG = 5000
_LONG_FILE_NAME = 900
_ODD_FIGURES = ["0", "²③٤", "9" * 17, "9" * 400, "0.00000000001", "1/0"]
_FIGURE = re.compile(r"\d+")
_BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum")


def awkward_calls(operation: Operation, good: Call) -> list[Call]:
    fields = dict(_fields_of(good.body, ("body",))) | operation.fields
    calls = [_with(good, place, value) for place, schema in fields.items() for value in _values(schema)]
    calls += [_with(good, ("body", name), text) for name, said in _sentences(good) for text in _refigured(said)]
    if good.file:
        name, content = good.file
        suffix = name[name.rindex(".") :]
        stems = [text.encode(errors="replace").decode() for text in _texts(_LONG_FILE_NAME)]
        calls += [replace(good, file=(stem + suffix, content)) for stem in stems]
        calls += [replace(good, file=(name, damaged)) for damaged in _damaged(content)]
    return calls


def _values(schema: Json) -> list[Any]:
    if "enum" in schema:
        return list(schema["enum"])
    if schema.get("type") in ("integer", "number"):
        bounds = [schema[bound] for bound in _BOUNDS if bound in schema]
        return [*_NUMBERS, *(int(bound) if bound % 1 == 0 else bound for bound in bounds)]
    if schema.get("type") == "boolean":
        return [True, False]
    if schema.get("format") in ("date", "date-time"):
        return list(_DATES)
    return _texts(min(schema.get("maxLength", _LONG), _LONG))


@cache
def _texts(longest: int) -> list[str]:
    random = Random(longest)
    incompressible = "".join(chr(random.randrange(0x20000, 0x2A6D0)) for _ in range(longest))
    return [*_TEXTS, incompressible, "9" * longest]


def _sentences(call: Call) -> list[tuple[str, str]]:
    fields = call.body.items() if isinstance(call.body, dict) else ()
    return [(name, value) for name, value in fields if isinstance(value, str) and " " in value]


def _refigured(sentence: str) -> list[str]:
    """Random text never gets far in an agent. A real sentence with an odd figure in it does."""
    figures = _FIGURE.finditer(sentence)
    return [sentence[: figure.start()] + odd + sentence[figure.end() :] for figure in figures for odd in _ODD_FIGURES]


def _damaged(content: bytes) -> list[bytes]:
    half = len(content) // 2
    return [b"", content[:half], content[half:], content[:half] + b"\0\xff" + content[half:], content * 2]


def _fields_of(value: Any, place: Place) -> Iterator[tuple[Place, Json]]:
    """For the objects that the schema leaves open, the example shows what they may hold."""
    if isinstance(value, dict):
        for name, part in value.items():
            yield from _fields_of(part, (*place, name))
    elif isinstance(value, list):
        yield from _fields_of(value[0], (*place, 0))
    elif value is not None:
        is_date = isinstance(value, str) and value.count("-") == 2 and value[0].isdecimal()
        kind = {bool: "boolean", str: "string"}.get(type(value), "number")
        yield place, {"type": kind, "format": "date" if is_date else None}


def _with(call: Call, place: Place, value: Any) -> Call:
    part = str(place[0])
    return replace(call, **{part: _put(getattr(call, part), place[1:], value)})


def _put(whole: Any, place: Place, value: Any) -> Any:
    if not place:
        return value
    step, rest = place[0], place[1:]
    if isinstance(step, int):
        first, *others = whole or [None]
        return [_put(first, rest, value), *others]
    return (whole or {}) | {step: _put((whole or {}).get(step), rest, value)}
