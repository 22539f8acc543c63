"""A row's rooms, floor and year of building."""

import re
from typing import Any

from mansard.domain.imports import cells, kinds, storeys
from mansard.domain.imports.cells import Cell
from mansard.domain.imports.columns import known
from mansard.domain.imports.record import Record
from mansard.language.numbers import parse_number

BEDS_AND_BATHS = re.compile(r"(\d\d?)\D{0,10}[/|,x] ?(\d\d?(?:\.\d\d?)?)\D{0,10}")
_MOST_ROOMS = 1000
_AND_A_HALF = re.compile(r"(\d\d?)(?: 1/2| ?½)")
_TWO_COUNTS = re.compile(r"\d\D{0,12}[+/&] ?\d")
_TYPOLOGY = re.compile(r"[TF](\d)")
_GROUPED_YEAR = re.compile(r"^([12])[,.' ](?=\d{3}\b)")
_WHOLE = re.compile(r"(\d{1,4})(?:[.,]0+)?")
# "ca. 1905", or "1998 (saniert 2015)", but not the decade "1930s".
_YEAR_WITH_REMARK = re.compile(r"(?:(?:ca?|circa|um|approx)\.? ?)?([12]\d{3})(?: ?[(/,].*)?", re.I)


def read_counts(record: Record) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if cell := record.take("beds_and_baths"):
        if both := BEDS_AND_BATHS.fullmatch(cell.text):
            fields = {"bedrooms": float(both[1]), "bathrooms": float(both[2])}
        else:
            record.keep(cell)
    for name in ("rooms", "bedrooms", "bathrooms"):
        if cell := record.take(name):
            count = 0 if name == "bedrooms" and _says_studio(cell.text) else _count(cells.without_aside(cell))
            if count is None:
                record.keep(cell)
            elif count > _MOST_ROOMS:
                raise cell.fault("is too large")
            else:
                fields[name] = count
    return fields


def read_building(record: Record) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    if cell := record.take("floor"):
        fields["floor"], fields["total_floors"] = storeys.floor_in(cells.without_aside(cell).text)
        if fields["floor"] is None:
            record.keep(cell)
    for name in ("total_floors", "year_built"):
        if cell := record.take(name):
            found = _WHOLE.fullmatch(_GROUPED_YEAR.sub(r"\1", cell.text))
            if not found:
                record.keep(cell)
                found = _YEAR_WITH_REMARK.fullmatch(cell.text) if name == "year_built" else None
            if found and int(found[1]):
                fields[name] = int(found[1])
    return fields


def _says_studio(text: str) -> bool:
    return kinds.type_in(text) == "studio" or text.lower() in known()["values"]["studio"]


def _count(cell: Cell) -> float | None:
    """No home has a thousand rooms, so 2.500 is two and a half. "2+1" is two in one market and three in the next."""
    text = cell.text
    if text.isdecimal() and len(text) == 1:
        return float(text)
    if text.isalpha() and (spelt := parse_number(text)) is not None:
        return float(spelt)
    if half := _AND_A_HALF.fullmatch(text):
        return int(half[1]) + 0.5
    if typology := _TYPOLOGY.fullmatch(text):
        return float(typology[1])
    return None if _TWO_COUNTS.search(text) else float(cells.number_of(cell, cells.decimal_in(cell)))
