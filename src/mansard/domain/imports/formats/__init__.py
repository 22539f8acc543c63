"""The formats that a file of listings may have, told apart by content.

A reader gives rows under the column names of columns.yaml, and tells the Feed what the file says of itself.
"""

from collections.abc import Iterator
from dataclasses import replace

from mansard.domain.archives import File, unpack
from mansard.domain.imports import sheets
from mansard.domain.imports.feed import Feed
from mansard.domain.imports.formats import blm, immoscout, kyero, markup, openimmo, reso
from mansard.domain.imports.headings import is_heading
from mansard.domain.imports.rows import Row, limited
from mansard.errors import BadInputError

_SUFFIXES = (".xml", ".blm", ".csv", ".tsv", ".xlsx", ".json", ".jsonl")


def read_rows(content: bytes) -> tuple[Feed, list[Row]]:
    """An archive may hold several files of one feed, such as the pages of a RESO answer."""
    first, *others = unpack(File("The file", content), "feed", _SUFFIXES)
    feed, rows = _read_file(first.content)
    for file in others:
        part, more = _read_file(file.content)
        if (part.format, part.source) != (feed.format, feed.source):
            raise BadInputError(f"The archive holds two feeds, {first.name} and {file.name}. Import them one by one")
        feed.is_full &= part.is_full
        feed.is_page &= part.is_page
        feed.notes += part.notes
        rows = limited([*rows, *(replace(row, number=len(rows) + row.number) for row in more)])
    return feed, rows


def _read_file(content: bytes) -> tuple[Feed, list[Row]]:
    feed = Feed("csv")
    rows = limited(_rows(content, feed))
    if not rows and feed.format in ("csv", "xlsx"):
        raise BadInputError("The file has no rows under a header")
    return feed, rows


def _rows(content: bytes, feed: Feed) -> Iterator[Row]:
    if sheets.is_workbook(content):
        feed.format = "xlsx"
        return sheets.workbook_rows(content, is_heading, feed.notes)
    text = sheets.text_in(content, markup.declared_encoding(content))
    if markup.is_xml(text):
        return _xml_rows(text, feed)
    if blm.is_blm(text):
        return blm.rows(text, feed)
    if immoscout.is_immoscout(text):
        return immoscout.rows(text, feed)
    if sheets.is_json(text):
        feed.format = "json"
        documents = sheets.json_documents(text)
        return reso.rows(documents, feed) if reso.is_reso(documents) else sheets.json_rows(documents, is_heading)
    return sheets.csv_rows(text, is_heading, feed.notes)


def _xml_rows(text: str, feed: Feed) -> Iterator[Row]:
    markup.refuse_entities(text)
    if openimmo.is_openimmo(text):
        return openimmo.rows(text, feed)
    if kyero.is_kyero(text):
        return kyero.rows(text, feed)
    raise BadInputError(
        "This is a web page, or XML that is neither OpenImmo nor Kyero. Export it as one of those, or CSV"
    )
