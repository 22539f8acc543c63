"""The values in an XLSX workbook's cells.

openpyxl reads the workbook's parts and styles. Its own reading of cells builds several objects for each, and took as
long as all the rest of an import.
"""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from string import digits
from typing import Any
from xml.etree.ElementTree import Element, iterparse

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.utils.cell import column_index_from_string
from openpyxl.utils.datetime import from_excel, from_ISO8601
from openpyxl.xml.constants import SHARED_STRINGS, SHEET_MAIN_NS

from mansard.domain.imports.tables import Line

_ROW, _VALUE, _INLINE, _SHARED, _TEXT, _RUN = (
    f"{{{SHEET_MAIN_NS}}}{name}" for name in ("row", "v", "is", "si", "t", "r")
)


@dataclass(frozen=True)
class Sheet:
    title: str
    part: str


class Workbook:
    def __init__(self, content: bytes) -> None:
        reader: Any = ExcelReader(io.BytesIO(content), read_only=True, keep_links=False)
        reader.read_manifest()
        reader.read_workbook()
        apply_stylesheet(reader.archive, reader.wb)
        self._archive = reader.archive
        self._epoch: datetime = reader.wb.epoch
        self._date_styles: set[int] = reader.wb._date_formats
        self._duration_styles: set[int] = reader.wb._timedelta_formats
        shared = reader.package.find(SHARED_STRINGS)
        entries = self._elements(shared.PartName[1:], _SHARED) if shared else ()
        self._strings = [_text(entry).replace("x005F_", "") for entry in entries]
        self.visible_sheets = [
            Sheet(sheet.name, link.target)
            for sheet, link in reader.parser.find_sheets()
            if sheet.state == "visible" and link.target in reader.valid_files and "chartsheet" not in link.Type
        ]

    def lines(self, sheet: Sheet) -> Iterator[Line]:
        """The rows that are there, whatever size the sheet declares. A formula gives its last result."""
        number = 0
        for row in self._elements(sheet.part, _ROW):
            number = int(float(row.get("r", number + 1)))
            yield number, self._values(row)

    def _elements(self, part: str, tag: str) -> Iterator[Element]:
        with self._archive.open(part) as source:
            for _, element in iterparse(source):
                if element.tag == tag:
                    yield element
                    element.clear()

    def _values(self, row: Element) -> list[Any]:
        values: list[Any] = []
        column = 0
        for cell in row:
            address = cell.get("r")
            column = column_index_from_string(address.rstrip(digits)) if address else column + 1
            values += [None] * (column - len(values))
            values[column - 1] = self._value(cell)
        return values

    def _value(self, cell: Element) -> Any:
        kind = cell.get("t", "n")
        if kind == "inlineStr":
            inline = cell.find(_INLINE)
            return None if inline is None else _text(inline)
        if not (written := cell.findtext(_VALUE)):
            return None
        match kind:
            case "s":
                return self._strings[int(written)]
            case "n":
                return self._number(written, int(cell.get("s") or 0))
            case "b":
                return bool(int(written))
            case "d":
                return from_ISO8601(written)
        return written

    def _number(self, written: str, style: int) -> Any:
        number = float(written) if "." in written or "e" in written.lower() else int(written)
        if style not in self._date_styles:
            return number
        try:
            return from_excel(number, self._epoch, timedelta=style in self._duration_styles)
        except (OverflowError, ValueError):
            return "#VALUE!"


def _text(string: Element) -> str:
    """Plain, or in runs of different formats. A guide to pronunciation is left out."""
    return string.findtext(_TEXT, "") + "".join([run.findtext(_TEXT, "") for run in string.findall(_RUN)])
