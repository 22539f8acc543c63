"""Rightmove's BLM feed, version 3: sales, lettings, commercial and overseas."""

import re
from collections.abc import Iterator
from typing import Any

from mansard.domain.imports.cells import phrases_in
from mansard.domain.imports.feed import Feed
from mansard.domain.imports.formats.spec import Cells, spec_of, translated
from mansard.domain.imports.rows import Row
from mansard.errors import BadInputError
from mansard.language.text import words

_START = re.compile(r"^\s*#HEADER#", re.I | re.M)
_START_WITHIN = 1000
_SECTIONS = re.compile(r"#HEADER#(.*?)#DEFINITION#(.*?)#DATA#", re.S | re.I)
_END = re.compile("#END#", re.I)
_SALE, _LETTING = "1", "2"
# By the specification, these slots hold the graph of the energy certificate.
_FIRST_EPC_IMAGE = 60


def is_blm(text: str) -> bool:
    return _START.search(text, 0, _START_WITHIN) is not None


def rows(text: str, feed: Feed) -> Iterator[Row]:
    feed.format, feed.usual_area_unit = "blm", "sqft"
    sections = _SECTIONS.search(text)
    if not sections:
        raise BadInputError("The BLM file lacks its #DEFINITION# or #DATA# section")
    header, definition = sections.groups()
    field_end, record_end = _separator(header, "EOF", "^"), _separator(header, "EOR", "~")
    defined = definition.split(record_end)[0].strip().rstrip(field_end)
    names = [name.strip().upper() for name in defined.split(field_end)]
    end = _END.search(text, sections.end())
    if not end:
        feed.notes.append("The file lacks its #END# line, so it may have been cut short")
        feed.is_page = True
    branches: set[str | None] = set()
    records = _records(text[sections.end() : end.start() if end else None], field_end, record_end, len(names))
    for number, record in enumerate(filter(str.strip, records), 1):
        values = [value.strip() for value in record.split(field_end)]
        fields = {name: value for name, value in zip(names, values, strict=False) if value}
        if len(values) < len(names) or any(values[len(names) :]):
            fault = f"Its fields do not match the {len(names)} that the feed defines"
            yield Row(number, {"id": fields.get("AGENT_REF", "")}, fault=fault)
        else:
            branches.add(fields.get("BRANCH_ID"))
            yield Row(number, _cells(fields))
    feed.source = f"blm {branches.pop() or ''}".strip() if len(branches) == 1 else "blm"


def _separator(header: str, name: str, usual: str) -> str:
    declared = re.search(rf"{name}\s*:\s*['\"‘’]?([^\s'\"‘’])", header, re.I)
    return declared[1] if declared else usual


def _records(data: str, field_end: str, record_end: str, width: int) -> Iterator[str]:
    """A record's end closes a line or follows its last field. Elsewhere it is part of a text: "~5 minutes"."""
    start = 0
    for mark in re.finditer(rf"{re.escape(record_end)}([ \t]*[\r\n])?", data):
        if mark[1] or (data[mark.start() - 1] == field_end and data.count(field_end, start, mark.start()) >= width):
            yield data[start : mark.start()]
            start = mark.end()
    yield data[start:].rstrip().removesuffix(record_end)


def _cells(fields: dict[str, str]) -> Cells:
    if "TRANS_TYPE_ID" not in fields:
        fields["TRANS_TYPE_ID"] = _LETTING if "LET_RENT_FREQUENCY" in fields else _SALE
    for name in _spec()["lettings_only"] if fields["TRANS_TYPE_ID"] != _LETTING else ():
        fields.pop(name, None)
    cells: Cells = {"id": "", "currency": "GBP", "country": "GB"} | _place(fields) | translated(fields, _spec())
    if "area" not in cells:
        cells.pop("area_unit", None)
    cells["photos"] = [value for name, value in fields.items() if _is_photo(name)]
    for feature in (value for name, value in fields.items() if name.startswith("FEATURE")):
        label, _, value = feature.partition(":")
        if value and (heading := _spec()["labelled_features"].get(" ".join(words(label)))):
            cells.setdefault(heading, value)
        elif phrases_in("qualifiers", feature) == [feature]:
            cells.setdefault("price_qualifier", feature.lower())
        else:
            cells["features"].append(feature)
    return cells


def _is_photo(name: str) -> bool:
    slot = name.removeprefix("MEDIA_IMAGE_")
    return len(slot) <= 2 and slot.isdecimal() and int(slot) < _FIRST_EPC_IMAGE


def _place(fields: dict[str, str]) -> Cells:
    lines = [fields[name] for name in ("ADDRESS_2", "ADDRESS_3", "ADDRESS_4") if name in fields]
    city = fields.get("TOWN") or (lines[-1] if lines else None)
    districts = [line for line in lines if line != city and not set(words(line)[-1:]) & set(_spec()["street_words"])]
    # With a town given, the second line is the street whatever it is called.
    districts = [line for line in districts if "TOWN" not in fields or line != fields.get("ADDRESS_2")]
    return {
        "city": city,
        "locality": districts[-1] if districts else None,
        "postcode": f"{fields.get('POSTCODE1', '')} {fields.get('POSTCODE2', '')}",
    }


def _spec() -> Any:
    return spec_of("blm")
