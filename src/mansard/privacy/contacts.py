"""Finding an e-mail address or a phone number, however it was written, in stored text and JSON."""

import re
from collections.abc import Iterator
from typing import Any

from sqlalchemy import JSON, Column, Connection, Row, String, Table, select

from mansard.errors import BadInputError

ERASED = "[erased]"
# The national part of a number, which stays the same with or without a country code.
_SIGNIFICANT_DIGITS = 9
_FEWEST_DIGITS = 7
_GAP = r"[ ()./-]{0,3}"
_ROWS_AT_ONCE = 500


def contact_pattern(contact: str) -> re.Pattern[str]:
    contact = contact.strip()
    if re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", contact):
        return re.compile(rf"(?<![\w.+-]){re.escape(contact)}(?![\w-]|\.\w)", re.IGNORECASE)
    digits = re.sub(r"\D", "", contact).lstrip("0")
    if len(digits) < _FEWEST_DIGITS or not re.fullmatch(r"[\d +()./-]+", contact):
        raise BadInputError("Give a whole e-mail address or phone number")
    return re.compile(rf"(?<!\w)\+?(?:\d{_GAP}){{0,7}}{_GAP.join(digits[-_SIGNIFICANT_DIGITS:])}(?!\w)")


def text_columns(table: Table) -> list[Column[Any]]:
    return [
        column
        for column in table.columns
        if isinstance(column.type, String | JSON) and not (column.primary_key or column.foreign_keys)
    ]


def rows_with(connection: Connection, table: Table, pattern: re.Pattern[str]) -> list[Row[Any]]:
    """Reads the whole table, since a number may be spaced in any way."""
    columns = text_columns(table)
    query = select(*table.primary_key, *columns).execution_options(yield_per=_ROWS_AT_ONCE)
    rows = connection.execute(query) if columns else ()
    return [row for row in rows if any(map(pattern.search, texts_in([row._mapping[column] for column in columns])))]


def texts_in(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)


def without(value: Any, pattern: re.Pattern[str]) -> Any:
    if isinstance(value, dict):
        return {name: without(item, pattern) for name, item in value.items()}
    if isinstance(value, list):
        return [without(item, pattern) for item in value]
    return pattern.sub(ERASED, value) if isinstance(value, str) else value
