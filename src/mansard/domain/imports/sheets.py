"""Rows from CSV, XLSX and JSON files as people save them. The format is told from the content."""

import csv
import io
import json
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, pairwise
from typing import TYPE_CHECKING, Any

from mansard.domain.imports.captions import of_wrapper
from mansard.domain.imports.files import MEGABYTE
from mansard.domain.imports.rows import IsHeading, Row, limited, lines_of
from mansard.domain.imports.tables import Line, best_fit, table_rows
from mansard.domain.spreadsheets import unguarded
from mansard.errors import BadInputError, MansardError, TooLargeError
from mansard.language.text import decode

if TYPE_CHECKING:
    from mansard.domain.imports.workbooks import Workbook

MAX_FILE_BYTES = 200 * MEGABYTE
MAX_UNPACKED_BYTES = 500 * MEGABYTE
# Unlike the sheets, a workbook's other parts are held in memory whole, at many times their size.
_MAX_STYLE_BYTES = 20 * MEGABYTE
_DELIMITERS = ",;\t|^~"
_SNIFFED = 100_000
_LAST_LINE = "end of file"
_NAMES_OF_A_TABLE = 3
_JSON_START = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"\d]|$))')
# A code fence or a comment that was copied along.
_PASTED_START = re.compile(r"(?:\s*(?:```\w*|// [^\r\n]*)[\r\n]+)+")
_SPACE = re.compile(r"\s*")
_TEXT_FORMULA = re.compile(r'="([^"]*)"')


def parse_rows(content: bytes, is_heading: IsHeading, notes: list[str]) -> list[Row]:
    """The rows of a CSV or JSON file."""
    text = text_in(content)
    if text.lstrip().startswith("<"):
        raise BadInputError("This is not a CSV, XLSX or JSON file")
    return limited(json_rows(json_documents(text), is_heading) if is_json(text) else csv_rows(text, is_heading, notes))


def text_in(content: bytes, declared: str | None = None) -> str:
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadInputError("This is an old or password-protected Excel file. Save it as plain XLSX or CSV")
    text = decode(content, [declared]).rstrip("\0\x1a").lstrip("\ufeff")
    if pasted := _PASTED_START.match(text):
        text = text[pasted.end() :].rstrip().removesuffix("```")
    if not text or text.isspace():
        raise BadInputError("The file is empty")
    if text.count("\0", 0, 200) > 2 or text.startswith(("%PDF", "{\\rtf")):
        raise BadInputError("This is a document or a picture, not a table or a feed")
    return text


def csv_rows(text: str, is_heading: IsHeading, notes: list[str]) -> Iterator[Row]:
    csv.field_size_limit(MAX_FILE_BYTES)
    delimiter = max(_DELIMITERS, key=lambda mark: best_fit(_csv_lines(lines_of(text[:_SNIFFED]), mark), is_heading))
    return table_rows(_closed_lines(text, delimiter), is_heading, notes)


def _csv_lines(lines: Iterator[str], delimiter: str) -> Iterator[Line]:
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True)
    return enumerate(([_plain(cell) if cell.startswith(("'", "=")) else cell for cell in cells] for cells in reader), 1)


def _plain(cell: str) -> str:
    """Without what kept a spreadsheet from taking it for a formula or a number."""
    return found[1] if (found := _TEXT_FORMULA.fullmatch(cell)) else unguarded(cell)


def _closed_lines(text: str, delimiter: str) -> Iterator[Line]:
    """A quote left open swallows the rest of the file, and with it a last line that is added to tell."""
    lines = _csv_lines(chain(lines_of(text), [_LAST_LINE]), delimiter)
    for (number, cells), following in pairwise(chain(lines, [(0, ())])):
        if following[0]:
            yield number, cells
        elif cells != [_LAST_LINE]:
            raise BadInputError(f"A quote opened in row {number} of the sheet is never closed")


def is_workbook(content: bytes) -> bool:
    return content.startswith(b"PK\x03\x04")


def read_sheets(content: bytes, is_heading: IsHeading, notes: list[str]) -> dict[str, list[Row]]:
    """The rows of every visible sheet of a workbook, by the sheet's name."""
    with _opened(content) as book:
        return {sheet.title: limited(table_rows(book.lines(sheet), is_heading, notes)) for sheet in book.visible_sheets}


def workbook_rows(content: bytes, is_heading: IsHeading, notes: list[str]) -> Iterator[Row]:
    """The rows of the visible sheet with the most known columns."""
    with _opened(content) as book:
        sheets = book.visible_sheets
        fits = {sheet: best_fit(book.lines(sheet), is_heading) for sheet in sheets}
        chosen = max(sheets, key=fits.__getitem__)
        for other in sheets:
            if other is not chosen and fits[other].known_names >= _NAMES_OF_A_TABLE:
                notes.append(f"Only the sheet {chosen.title!r} was read. Save {other.title!r} as a file of its own")
        yield from table_rows(book.lines(chosen), is_heading, notes, chosen.title)


@contextmanager
def _opened(content: bytes) -> Iterator["Workbook"]:
    from mansard.domain.imports.workbooks import Workbook

    try:
        _check_parts(content)
        with warnings.catch_warnings(action="ignore"):
            yield Workbook(content)
    except MansardError:
        raise
    except Exception as error:  # openpyxl lets through whatever its ZIP and XML parsers raise.
        raise BadInputError("This is not a readable XLSX workbook. Save it as XLSX or CSV") from error


def _check_parts(content: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        parts = [part for part in archive.infolist() if "/media/" not in part.filename]
        if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED_BYTES:
            raise TooLargeError(f"The workbook unpacks to more than {MAX_UNPACKED_BYTES // MEGABYTE} MB")
        for part in parts:
            if part.file_size > _MAX_STYLE_BYTES and not re.search("sheet|strings|chain|cache", part.filename, re.I):
                raise TooLargeError(f"The workbook's part {part.filename} is too large. Save the sheet as CSV")
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise BadInputError("The workbook is packed by an unusual method. Save it again as XLSX or CSV")
            with archive.open(part) as stream:
                if b"<!ENTITY" in stream.read(_SNIFFED).replace(b"\0", b""):
                    raise BadInputError("The workbook declares XML entities, which are refused")


def is_json(text: str) -> bool:
    return _JSON_START.match(text) is not None


def json_documents(text: str) -> list[Any]:
    """One document, or one to a line."""
    decoder = json.JSONDecoder(strict=False)
    documents, at = [], 0
    try:
        while (space := _SPACE.match(text, at)) and space.end() < len(text):
            document, at = decoder.raw_decode(text, space.end())
            documents.append(document)
    except json.JSONDecodeError as error:
        raise BadInputError(f"The JSON is broken at line {error.lineno}, column {error.colno}: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise BadInputError("The JSON is nested too deeply or holds an endless number") from error
    return documents


def json_rows(documents: list[Any], is_heading: IsHeading) -> Iterator[Row]:
    try:
        records = _records(documents[0], is_heading) if len(documents) == 1 else documents
    except RecursionError as error:
        raise BadInputError("The JSON is nested too deeply") from error
    if records and all(isinstance(record, list) for record in records):
        yield from table_rows(enumerate(records, 1), is_heading, [])
        return
    captions = of_wrapper(documents[0]) if len(documents) == 1 else ()
    for number, record in enumerate(records, 1):
        if isinstance(record, dict):
            yield Row(number, record, captions=captions)
        else:
            yield Row(number, {}, fault="It is not a JSON object")


def _keys(record: dict[str, Any]) -> set[str]:
    """With those of its groups, such as "address"."""
    return {*record, *(key for group in record.values() if isinstance(group, dict) for key in group)}


def _records(document: Any, is_heading: IsHeading) -> list[Any]:
    """The records in a bare list, under a wrapper such as {"listings": [...]}, or keyed by their ids."""
    if not isinstance(document, dict):
        return list(document)

    def fit(records: list[Any]) -> int:
        keys = (_keys(one) if records[1:] else one for one in records[:20] if isinstance(one, dict))
        return max((sum(map(is_heading, names)) for names in keys), default=-1)

    inner = [value for value in document.values() if isinstance(value, list | dict)]
    if len(inner) == 1 and not inner[0] and fit([document]) < 2:
        return []
    choices = [_records(value, is_heading) for value in inner]
    if inner and len(inner) == len(document) and all(isinstance(value, dict) and fit([value]) > 1 for value in inner):
        has_id = any(name.lower() == "id" for name in inner[0])
        choices.append([value if has_id else {"id": key, **value} for key, value in document.items()])
    return max([*choices, [document]], key=lambda records: (fit(records), len(records)))
