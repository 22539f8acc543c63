"""Rightmove's BLM feed, read into rows with Mansard's column names."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mansard.domain.imports.cells import phrases_in
from mansard.domain.imports.sheets import Row, limited
from mansard.errors import BadInputError
from mansard.language.data import load_yaml
from mansard.language.text import decode, words

_SECTIONS = re.compile(r"#HEADER#(.*?)#DEFINITION#(.*?)#DATA#(.*)", re.S | re.I)
_LETTING = "2"


def is_blm(content: bytes) -> bool:
    return decode(content[:200]).lstrip().upper().startswith("#HEADER#")


def blm_rows(content: bytes) -> list[Row]:
    sections = _SECTIONS.search(decode(content))
    if not sections:
        raise BadInputError("The BLM file lacks its #DEFINITION# or #DATA# section")
    header, definition, data = sections.groups()
    field_end, record_end = _separator(header, "EOF", "^"), _separator(header, "EOR", "~")
    names = [
        name.strip().upper() for name in definition.split(record_end)[0].strip().rstrip(field_end).split(field_end)
    ]
    # A record ends with both marks. The second alone may be part of a description: "~5 minutes".
    boundary = rf"(?<={re.escape(field_end)})\s*{re.escape(record_end)}|{re.escape(record_end)}[ \t]*(?:[\r\n]|\Z)"
    records = [record for record in re.split(boundary, data.split("#END#")[0]) if record.strip()]
    return limited(_rows(records, names, field_end))


def _separator(header: str, name: str, usual: str) -> str:
    declared = re.search(rf"{name}\s*:\s*['\"‘’]?([^\s'\"‘’])", header, re.I)
    return declared[1] if declared else usual


def _rows(records: list[str], names: list[str], field_end: str) -> Iterator[Row]:
    for number, record in enumerate(records, 1):
        values = [value.strip() for value in record.split(field_end)]
        if len(values) < len(names) or any(values[len(names) :]):
            yield Row(number, {}, fault=f"Its fields do not match the {len(names)} that the feed defines")
        else:
            yield Row(number, _cells({name: value for name, value in zip(names, values, strict=False) if value}))


def _cells(fields: dict[str, str]) -> dict[str, Any]:
    spec = _spec()
    for name in spec["lettings_only"] if fields.get("TRANS_TYPE_ID") != _LETTING else ():
        fields.pop(name, None)
    cells: dict[str, Any] = {"currency": "GBP", "country": "GB"}
    for name, heading in spec["columns"].items():
        if name in fields and not (name in spec["zero_is_absent"] and not fields[name].strip("0.")):
            cells[heading] = fields[name]
    for name, meanings in spec["codes"].items():
        code = fields.get(name, "")
        for heading, values in meanings.items():
            unlisted = f"code {code}" if code and name in spec["strict"] else None
            if value := values.get(int(code) if code.isdecimal() else code.upper(), unlisted):
                cells[heading] = value
    cells["photos"] = [value for name, value in fields.items() if re.fullmatch(r"MEDIA_IMAGE_\d+", name)]
    return _features(fields) | cells | _place(fields)


def _features(fields: dict[str, str]) -> dict[str, Any]:
    cells: dict[str, Any] = {"features": []}
    for feature in (value for name, value in fields.items() if re.fullmatch(r"FEATURE\d+", name)):
        label, _, value = feature.partition(":")
        if value and (heading := _spec()["labelled_features"].get(label.strip().lower())):
            cells[heading] = value
        elif phrases_in("qualifiers", feature) == [feature]:
            cells["price_qualifier"] = feature.lower()
        else:
            cells["features"].append(feature)
    return cells


def _place(fields: dict[str, str]) -> dict[str, Any]:
    """The first address line holds the house's number or name, which Rightmove does not show either."""
    lines = [fields[name] for name in ("ADDRESS_2", "ADDRESS_3", "ADDRESS_4") if name in fields]
    city = fields.get("TOWN") or (lines[-1] if lines else None)
    districts = [line for line in lines if line != city and not set(words(line)[-1:]) & set(_spec()["street_words"])]
    # With a town given, the second line is the street whatever it is called.
    districts = [line for line in districts if "TOWN" not in fields or line != fields.get("ADDRESS_2")]
    return {
        "city": city,
        "locality": districts[-1] if districts else None,
        "postcode": f"{fields.get('POSTCODE1', '')} {fields.get('POSTCODE2', '')}",
        "private": {"first_address_line": fields.get("ADDRESS_1")},
    }


def _spec() -> Any:
    return load_yaml(Path(__file__).with_name("blm.yaml"))
