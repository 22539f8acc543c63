"""ImmoScout24's CSV import format: no header, and a meaning for each position."""

import csv
import re
from collections.abc import Iterator
from typing import Any

from mansard.domain.imports.feed import Feed
from mansard.domain.imports.formats.spec import add_address, flag, spec_of, translated
from mansard.domain.imports.rows import Row, lines_of
from mansard.domain.imports.sheets import MAX_FILE_BYTES
from mansard.domain.imports.tables import filled

_RECORD = re.compile(r'(?<![^\r\n])"?[IUDL]"? ?([|;,\t])[^|;,\t\r\n]{0,12}\1 ?"?\d{1,2}(?:\.0)?"? ?\1', re.I)
_QUOTED_FIELD = re.compile(r'\| ?"(?:[^"]|"")*+"(?=[|\r\n]|\Z)')
_RECORD_WITHIN = 2000
_MODE, _KIND, _SCOUT_ID, _ID, _SHOWS_ADDRESS, _STREET, _HOUSE_NUMBER, _PRICE = 0, 2, 3, 7, 35, 50, 51, 90
_REMOVALS = ("D", "L")
_TEXTS = (101, 100, 99, 102)
_ATTACHMENTS = range(107, 182, 5)
"""Each has a file name, a suffix, a kind, a length and a title."""
_PICTURES = ("B", "GB", "")
_FEWEST_SEPARATORS = 50


def is_immoscout(text: str) -> bool:
    found = _RECORD.search(text, 0, _RECORD_WITHIN)
    if not found:
        return False
    # A table may have such cells too, but it has a header above them.
    above = (line.split(found[1]) for line in text[: found.start()].splitlines())
    is_first = all(len(filled(cells)) <= 2 for cells in above)
    return is_first and (found[1] == "|" or text.count(found[1], 0, _RECORD_WITHIN) > _FEWEST_SEPARATORS)


def rows(text: str, feed: Feed) -> Iterator[Row]:
    feed.format, feed.source, feed.usual_currency, feed.usual_area_unit = "is24_csv", "immoscout24", "EUR", "m2"
    csv.field_size_limit(MAX_FILE_BYTES)
    first = _RECORD.search(text, 0, _RECORD_WITHIN)
    assert first
    # The format has no quoting, but a spreadsheet that saves it adds some.
    is_quoted = first[1] != "|" or len(_QUOTED_FIELD.findall(text)) >= text.count('|"')
    lines = csv.reader(
        lines_of(text, first.start()),
        delimiter=first[1],
        skipinitialspace=True,
        quoting=csv.QUOTE_MINIMAL if is_quoted else csv.QUOTE_NONE,
    )
    records = ({at: value.strip() for at, value in enumerate(line) if value and not value.isspace()} for line in lines)
    for number, values in enumerate(filter(None, records), 1):
        yield _row(number, values)


def _row(number: int, values: dict[int, str]) -> Row:
    identity = {"id": values.get(_ID) or values.get(_SCOUT_ID, "")}
    if values.get(_MODE, "").upper() in _REMOVALS:
        return Row(number, identity | {"action": "delete"})
    kind = values.get(_KIND, "").removesuffix(".0")
    if values.get(_MODE, "").upper() not in ("I", "U") or not kind.isdecimal():
        return Row(number, {}, fault="It is not an ImmoScout24 record. A text above may hold a line break")
    if kind not in _spec()["kinds"]:
        fault = f"Its property type is {kind}, and only flats and houses (0 to 3) are read. Export it as OpenImmo"
        return Row(number, identity, fault=fault)
    own = _spec()["kinds"][kind]
    cells, more = translated(values, _spec()), translated(values, own)
    cells |= more | {name: cells[name] + more[name] for name in ("features", "lacks")} | own["fixed"] | identity
    cells |= {"description": [values[at] for at in _TEXTS if at in values], "photos": _photos(values)}
    if _PRICE in values:
        cells.setdefault("price", "on request")
    street = f"{values.get(_STREET, '')} {values.get(_HOUSE_NUMBER, '')}"
    add_address(cells, street, is_public=bool(flag(values.get(_SHOWS_ADDRESS))))
    return Row(number, cells)


def _photos(values: dict[int, str]) -> list[str]:
    return [values[at] for at in _ATTACHMENTS if at in values and values.get(at + 2, "").upper() in _PICTURES]


def _spec() -> Any:
    return spec_of("immoscout")
