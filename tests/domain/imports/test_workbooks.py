import io
import zipfile
from datetime import date, datetime, time, timedelta

import pytest
from openpyxl import Workbook as Written
from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH

from mansard.domain.imports.workbooks import Workbook

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
VALUES = [
    ["text", " spaced ", "Größe & <m²>", CellRichText("a ", TextBlock(InlineFont(b=True), "bold"), " word")],
    [0, -12, 72.5, 1e21, None, True, False],
    [],
    [None, date(2027, 3, 1), datetime(2027, 3, 1, 9, 30), time(9, 30), timedelta(hours=30), "=1+1", "#N/A"],
]


def saved(book):
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()


def with_rows(rows, strings=""):
    """A workbook as another program writes it."""
    content, changed = zipfile.ZipFile(io.BytesIO(saved(Written()))), io.BytesIO()
    kind = "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    parts = {name: content.read(name).decode() for name in content.namelist()}
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(
        "</Types>", f'<Override PartName="/xl/sharedStrings.xml" ContentType="{kind}"/></Types>'
    )
    parts["xl/sharedStrings.xml"] = f'<sst xmlns="{MAIN}">{strings}</sst>'
    parts["xl/worksheets/sheet1.xml"] = f'<worksheet xmlns="{MAIN}"><sheetData>{rows}</sheetData></worksheet>'
    with zipfile.ZipFile(changed, "w") as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return changed.getvalue()


def lines_of(content):
    book = Workbook(content)
    return [(number, cells) for number, cells in book.lines(book.visible_sheets[0]) if cells]


def as_openpyxl_reads(content):
    sheet = load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets[0]
    sheet.reset_dimensions()
    return [(number, list(cells)) for number, cells in enumerate(sheet.values, 1) if cells]


@pytest.mark.parametrize("epoch", [WINDOWS_EPOCH, MAC_EPOCH])
@pytest.mark.parametrize("iso_dates", [False, True])
def test_every_kind_of_cell_reads_as_in_openpyxl(epoch, iso_dates):
    book = Written(iso_dates=iso_dates)
    book.epoch = epoch
    for row in VALUES:
        book.active.append(row)
    assert repr(lines_of(saved(book))) == repr(as_openpyxl_reads(saved(book)))
    assert [number for number, _ in lines_of(saved(book))] == [1, 2, 4]


def test_shared_strings_formulas_and_cells_without_an_address():
    strings = '<si><t>東京</t><rPh sb="0" eb="2"><t>トウキョウ</t></rPh></si>'
    strings += "<si><r><t>two </t></r><r><t>runs</t></r></si>"
    first = '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c></row>'
    second = '<row r="7"><c r="C7"><f>1+1</f><v>2</v></c><c t="str"><f>A1</f><v>Tokyo</v></c></row>'
    content = with_rows(first + second, strings)
    assert lines_of(content) == as_openpyxl_reads(content) == [(1, ["東京", "two runs"]), (7, [None, None, 2, "Tokyo"])]


def test_rows_and_cells_out_of_order_are_kept_and_a_gap_costs_nothing():
    rows = '<row r="900000000"><c r="B1"><v>2</v></c><c r="A1"><v>1</v></c></row><row r="3"><c><v>3</v></c></row>'
    assert lines_of(with_rows(rows)) == [(900_000_000, [1, 2]), (3, [3])]
