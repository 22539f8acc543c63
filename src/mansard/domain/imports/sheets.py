"""Rows from CSV, XLSX and JSON files as people save them. The format is told from the content."""

import csv
import io
import json
import re
import warnings
import zipfile
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from mansard.domain.imports.files import MEGABYTE, read_file
from mansard.domain.spreadsheets import unguarded
from mansard.errors import BadInputError, TooLargeError
from mansard.language.text import decode

MAX_FILE_BYTES = 200 * MEGABYTE
MAX_UNPACKED_BYTES = 500 * MEGABYTE
MAX_ROWS = 200_000
MAX_COLUMNS = 1000
_HEADER_WITHIN = 30
_DELIMITERS = ",;\t|"
_JSON_START = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"\d]|$))')
_SPACE = re.compile(r"\s*")

IsHeading = Callable[[str], bool]
_Line = tuple[int, Sequence[Any]]


@dataclass(frozen=True)
class Row:
    number: int
    """Among the records, from 1."""
    cells: dict[str, Any]
    line: int | None = None
    """As a spreadsheet numbers it."""
    fault: str | None = None
    """Why the row could not be read."""


def read_rows(path: Path, is_heading: IsHeading | None = None) -> list[Row]:
    """`is_heading` knows the expected column names, which helps to find the header and the right sheet."""
    return parse_rows(read_file(path, MAX_FILE_BYTES), is_heading)


def parse_rows(content: bytes, is_heading: IsHeading | None = None) -> list[Row]:
    known = is_heading or (lambda _: False)
    if content.startswith(b"PK\x03\x04"):
        return limited(_xlsx_rows(content, known))
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInputError("This is an old or password-protected Excel file. Save it as plain XLSX or CSV")
    text = decode(content).rstrip("\0\x1a").lstrip("\ufeff")
    if not text.strip():
        raise BadInputError("The file is empty")
    if text.count("\0", 0, 200) > 2 or text.lstrip().startswith(("<", "%PDF")):
        raise BadInputError("This is not a CSV, XLSX or JSON file")
    return limited(_json_rows(text, known) if _JSON_START.match(text) else _csv_rows(text, known))


def limited(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice(rows, MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise TooLargeError(f"The file has more than {MAX_ROWS:,} rows. Split it")
    return kept


def _csv_rows(text: str, known: IsHeading) -> Iterator[Row]:
    def lines(source: str, delimiter: str) -> Iterator[_Line]:
        reader = csv.reader(io.StringIO(source, newline=""), delimiter=delimiter, skipinitialspace=True)
        return enumerate(([unguarded(cell) for cell in cells] for cells in reader), 1)

    csv.field_size_limit(MAX_FILE_BYTES)
    delimiter = max(_DELIMITERS, key=lambda mark: _header(lines(text[:100_000], mark), known)[0])
    # A quote left open swallows the rest of the file, this last line included.
    *table, (last, cells) = lines(f"{text}\nend", delimiter)
    if cells != ["end"]:
        raise BadInputError(f"A quote opened in row {last} of the sheet is never closed")
    return _table(table, known)


def read_sheets(content: bytes, known: IsHeading) -> dict[str, list[Row]]:
    """The rows of every visible sheet of a workbook, by the sheet's name."""
    return {name: limited(_table(lines, known)) for name, lines in _workbook(content, known, every=True).items()}


def _xlsx_rows(content: bytes, known: IsHeading) -> Iterator[Row]:
    [lines] = _workbook(content, known, every=False).values()
    return _table(lines, known)


def _workbook(content: bytes, known: IsHeading, every: bool) -> dict[str, list[_Line]]:
    from openpyxl import load_workbook

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise TooLargeError(f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB")
        with warnings.catch_warnings(action="ignore"):
            book = load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            chosen = visible if every else [max(visible, key=lambda sheet: _header(_sheet_lines(sheet), known)[0])]
            return {sheet.title: list(islice(_sheet_lines(sheet), MAX_ROWS + _HEADER_WITHIN + 1)) for sheet in chosen}
    except TooLargeError:
        raise
    except Exception as error:  # openpyxl lets through whatever its ZIP and XML parsers raise.
        raise BadInputError("This is not a readable XLSX workbook") from error


def _sheet_lines(sheet: Any) -> Iterator[_Line]:
    sheet.reset_dimensions()  # Many programs declare a wrong size.
    return (line for line in enumerate(sheet.iter_rows(values_only=True), 1) if _filled(line[1]))


def _filled(cells: Sequence[Any]) -> list[str]:
    return [text for cell in cells if cell is not None and (text := str(cell).strip())]


def _header(lines: Iterable[_Line], known: IsHeading) -> tuple[tuple[int, int], int]:
    """The fit and line number of the likeliest header: the most known names, else the first of the widest."""
    top = list(islice(((number, names) for number, cells in lines if (names := _filled(cells))), _HEADER_WITHIN))
    fits = [((len(set(filter(known, names))), len(names)), number) for number, names in top]
    return max(fits, key=lambda fit: fit[0], default=((0, 0), 0))


def _table(lines: list[_Line], known: IsHeading) -> Iterator[Row]:
    header_line = _header(lines, known)[1]
    header = next((cells for number, cells in lines if number == header_line), ())
    if len(header) > MAX_COLUMNS:
        raise TooLargeError(f"The file has more than {MAX_COLUMNS:,} columns")
    names, titles = _column_names(header), _filled(header)
    body = ((line, cells) for line, cells in lines if line > header_line and _filled(cells) not in ([], titles))
    for number, (line, cells) in enumerate(body, 1):
        fault = None
        if _filled(cells[len(names) :]):
            fault = "It has more cells than the header. Put quotes around values that hold the separator"
        named = {name: "" if cell is None else cell for name, cell in zip(names, cells, strict=False) if name}
        yield Row(number, named, line, fault)


def _column_names(header: Sequence[Any]) -> list[str]:
    seen: Counter[str] = Counter()
    names = []
    for cell in header:
        name = " ".join(str("" if cell is None else cell).split())
        seen[name] += 1
        names.append(f"{name} {seen[name]}" if name and seen[name] > 1 else name)
    return names


def _json_rows(text: str, known: IsHeading) -> Iterator[Row]:
    try:
        documents = list(_json_documents(text))
        records = _records(documents[0], known) if len(documents) == 1 else documents
    except json.JSONDecodeError as error:
        raise BadInputError(f"The JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise BadInputError("The JSON is nested too deeply or holds an endless number") from error
    for number, record in enumerate(records, 1):
        yield Row(number, record) if isinstance(record, dict) else Row(number, {}, fault="It is not a JSON object")


def _json_documents(text: str) -> Iterator[Any]:
    """One document, or one to a line."""
    decoder = json.JSONDecoder(strict=False)
    at = 0
    while (space := _SPACE.match(text, at)) and space.end() < len(text):
        document, at = decoder.raw_decode(text, space.end())
        yield document


def _records(document: Any, known: IsHeading) -> list[Any]:
    """The records in a bare list, under a wrapper such as {"listings": [...]}, or keyed by their ids."""
    if not isinstance(document, dict):
        return list(document)

    def fit(records: list[Any]) -> int:
        return max((sum(map(known, record)) for record in records[:20] if isinstance(record, dict)), default=-1)

    inner = [value for value in document.values() if isinstance(value, list | dict)]
    if len(inner) == 1 and not inner[0] and fit([document]) < 2:
        return []
    choices = [_records(value, known) for value in inner]
    if inner and len(inner) == len(document) and all(isinstance(value, dict) and fit([value]) > 1 for value in inner):
        has_id = any(name.lower() == "id" for name in inner[0])
        choices.append([value if has_id else {"id": key, **value} for key, value in document.items()])
    return max([*choices, [document]], key=lambda records: (fit(records), len(records)))
