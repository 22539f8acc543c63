"""A file's sheets or nested JSON as flat rows whose cells are named by field."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from mansard.domain.imports.cells import is_blank
from mansard.domain.imports.files import read_file
from mansard.domain.imports.rows import Row
from mansard.domain.imports.sheets import MAX_FILE_BYTES, is_workbook, parse_rows, read_sheets, text_in
from mansard.language.data import load_yaml
from mansard.language.lexicon import listed
from mansard.language.phrases import phrase_key

_MAX_DEPTH = 8
_SIGNS = str.maketrans({"₹": " inr ", "€": " eur ", "£": " gbp ", "$": " usd ", "²": "2"})
_ORDER = ("list", "city", "sub_region", "locality", "project", "", "tower", "unit")


@dataclass(frozen=True)
class Heading:
    written: str
    field: str
    marks: dict[str, Any]
    """The area unit, length unit, scale or currency that it names."""


@dataclass(frozen=True)
class MasterRow:
    number: int
    table: str
    cells: dict[str, tuple[Heading, Any]]
    unknown: tuple[str, ...] = ()
    line: int | None = None
    fault: str | None = None


def read_master_rows(path: Path, notes: list[str]) -> list[MasterRow]:
    content = read_file(path, MAX_FILE_BYTES)
    if is_workbook(content):
        tables = _sheets_of_records(read_sheets(content, _is_heading, notes), notes).items()
    elif (document := _json(content)) is not None:
        return rows_of_document(document)
    else:
        tables = {path.stem: parse_rows(content, _is_heading, notes)}.items()
    rows = [_named(row, _table_of(name)) for name, table in tables for row in table]
    return sorted(rows, key=lambda row: _ORDER.index(row.table))


def _sheets_of_records(sheets: dict[str, list[Row]], notes: list[str]) -> dict[str, list[Row]]:
    kept = {name: rows for name, rows in sheets.items() if not rows or any(map(_is_heading, rows[0].cells))}
    notes += [f"The sheet {name!r} has no known columns and was left out" for name in sheets if name not in kept]
    return kept


def rows_of_document(document: Any) -> list[MasterRow]:
    flat = enumerate(_walk(document, "", {}, 0), 1)
    rows = [_named(Row(number, cells), table) for number, (table, cells) in flat]
    return sorted(rows, key=lambda row: _ORDER.index(row.table))


def _json(content: bytes) -> Any:
    """None leaves other formats, and the wording of a fault, to the reader of sheets."""
    try:
        document = json.loads(text_in(content), strict=False)
    except (ValueError, RecursionError):
        return None
    return document if isinstance(document, dict | list) else None


def _walk(node: Any, table: str, above: dict[str, Any], depth: int) -> Iterator[tuple[str, dict[str, Any]]]:
    if depth > _MAX_DEPTH:
        return
    if isinstance(node, list):
        for item in node:
            yield from _walk(item, table, above, depth + 1)
    elif not isinstance(node, dict):
        yield table, above | {"name": node}
    elif table == "list" and all(isinstance(values, list) for values in node.values()):
        yield from ((table, {"list": name, "value": values}) for name, values in node.items())
    else:
        inner = {key: value for key, value in node.items() if _holds_records(key, value)}
        cells = above | {key: value for key, value in node.items() if key not in inner}
        if cells and (table or not inner or "name" in cells or "project" in cells):
            yield table, cells
        for key, value in inner.items():
            yield from _walk(value, _table_of(key), _handed_down(cells, table), depth + 1)


def _holds_records(key: str, value: Any) -> bool:
    return isinstance(value, dict) or (
        isinstance(value, list) and (bool(_table_of(key)) or any(isinstance(item, dict) for item in value))
    )


def _handed_down(cells: dict[str, Any], table: str) -> dict[str, Any]:
    fields = {field: value for field, (_, value) in _named(Row(0, cells), table).cells.items()}
    return {
        name: fields[name]
        for name in ("country", "city", "sub_region", "locality", "project", "tower")
        if name in fields
    }


def _named(row: Row, table: str) -> MasterRow:
    cells, unknown = {}, []
    for written, value in row.cells.items():
        if (heading := heading_of(written)) is None:
            unknown.append(written)
        elif not is_blank(value):
            cells[heading.field] = (heading, value)
    if "name" in cells:
        cells.setdefault(table or "project", cells.pop("name"))
    if "id" in cells and table in ("project", "tower", ""):
        cells.setdefault(f"{table or 'project'}_ref", cells.pop("id"))
    return MasterRow(row.number, table, cells, tuple(unknown), row.line, row.fault)


def _is_heading(written: str) -> bool:
    return heading_of(written) is not None


@lru_cache(maxsize=4096)
def heading_of(written: str) -> Heading | None:
    words = phrase_key(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", written).translate(_SIGNS)).split()
    marks: dict[str, Any] = {}
    while words:
        units = ((size, _units().get("".join(words[-size:]))) for size in (2, 1) if len(words) > size)
        size, mark = next(((size, mark) for size, mark in units if mark), (0, None))
        if mark:
            marks[mark[0]] = mark[1]
        if field := _spellings("columns").get("".join(words)):
            return Heading(written, field, marks)
        if not mark and words[-1] != "in":
            return None
        words = words[: -(size or 1)]
    return None


def _table_of(name: str) -> str:
    return _spellings("tables").get(_squeezed(name).removesuffix("master").removeprefix("master"), "")


def _squeezed(text: str) -> str:
    return phrase_key(text).replace(" ", "")


@cache
def _spellings(part: str) -> dict[str, str]:
    return {_squeezed(term): name for name, terms in column_data()[part].items() for term in (name, *listed(terms))}


@cache
def _units() -> dict[str, tuple[str, Any]]:
    kinds = column_data()["units"].items()
    return {term: (kind, unit) for kind, units in kinds for unit, terms in units.items() for term in listed(terms)}


@cache
def column_data() -> Any:
    return load_yaml(Path(__file__).with_name("columns.yaml"))
