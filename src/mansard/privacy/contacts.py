"""Finding an e-mail address or a phone number, however it was written, in stored text and JSON."""

import re
from collections.abc import Iterator
from typing import Any

from sqlalchemy import JSON, Column, Connection, Row, String, Table, select

from mansard.errors import BadInputError

ERASED = "[erased]"
# Of a number that does not show where its national part begins, so many last digits are compared.
_SIGNIFICANT_DIGITS = 9
# No calling code is the start of another, and those that are not listed here have three digits.
_COUNTRY_CODE = r"[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|\d{3}"
_FEWEST_DIGITS = 7
_SEPARATOR = r"[\s()./\u2010-\u2015-]"
_GAP = _SEPARATOR + "{0,3}"
_ROWS_AT_ONCE = 500


def contact_pattern(contact: str) -> re.Pattern[str]:
    contact = contact.strip()
    if re.fullmatch(r"[^@\s]+@[^@\s]+\.\w+", contact):
        return re.compile(rf"(?<![\w.+-]){re.escape(contact)}(?![\w-]|\.\w)", re.IGNORECASE)
    return _phone_pattern(re.sub(_SEPARATOR, "", contact))


def _phone_pattern(number: str) -> re.Pattern[str]:
    """The same number with or without its country code, and never one that only ends alike."""
    if not re.fullmatch(r"\+?\d+", number) or len(number.lstrip("+0")) < _FEWEST_DIGITS:
        raise BadInputError("Give a whole e-mail address or phone number")
    if parts := re.fullmatch(rf"(?:\+|00)({_COUNTRY_CODE})0?(\d+)", number):
        country, national = parts.groups()
    elif number.startswith("0"):
        country, national = _COUNTRY_CODE, number[1:]
    else:
        return re.compile(rf"(?<!\w)\+?(?:\d{_GAP}){{0,7}}{_GAP.join(number[-_SIGNIFICANT_DIGITS:])}(?!\w)")
    # Within a country, a number is dialled with 0, or with 8 in Russia.
    return re.compile(rf"(?<![\d+])(?:(?:\+|00)?(?:{country}){_GAP})?(?:[08]{_GAP})?{_GAP.join(national)}(?!\d)")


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
