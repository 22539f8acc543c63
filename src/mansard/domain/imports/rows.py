"""The row that every reader gives, and how many of them a file may have."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from mansard.errors import TooLargeError

MAX_ROWS = 200_000
_LINE = re.compile(r"[^\r\n]*(?:\r{0,2}\n|\r)|[^\r\n]+")

IsHeading = Callable[[str], bool]
"""Knows the expected column names, which helps to find the header, the right sheet and the list of records."""


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """Among the records, from 1."""
    cells: dict[str, Any]
    line: int | None = None
    """As a spreadsheet numbers it."""
    fault: str | None = None
    """Why the row could not be read."""
    captions: tuple[str, ...] = ()
    """The subheading, the titles and the sheet's name that it stands under, the nearest first."""


def limited(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice(rows, MAX_ROWS + 1))
    if len(kept) > MAX_ROWS:
        raise TooLargeError(f"The file has more than {MAX_ROWS:,} rows. Split it")
    return kept


def lines_of(text: str, start: int = 0) -> Iterator[str]:
    """With their ends, whichever system wrote them, and without a second copy of the text."""
    return (line[0] for line in _LINE.finditer(text, start))
