"""One row of a feed, with its cells sorted by the field they fill."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date, time, timedelta
from typing import Any, Literal

from mansard.domain.catalogue.listing import Detail, OfferType, PublicListing
from mansard.domain.imports.cells import SPREADSHEET_ERROR, Cell, is_blank, text_of
from mansard.domain.imports.columns import Values

DateOrder = Literal["dmy", "mdy"]
DecimalMark = Literal["point", "comma"]

_CONTACT = re.compile(
    r"\w@[\w-]+\.\w|(?<![\w.,/-])(?:\+\d|0\d)(?:[ ()/-]{0,2}\d){8,}|^[6-9]\d{9}$|\d{3}\)?[ .-]\d{3}[.-]\d{4}\b"
)
_FIELD_NAMES = frozenset(PublicListing.model_fields)


@dataclass(frozen=True)
class Defaults:
    """What the agency says of rows that do not say it themselves."""

    currency: str | None = None
    offer_type: OfferType | None = None
    area_unit: str | None = None
    city: str | None = None
    date_order: DateOrder | None = None
    decimal_mark: DecimalMark | None = None


@dataclass
class FileHabits:
    """What all rows of a file together show, and what had to be assumed of them."""

    has_ids: bool = True
    area_locale: str | None = None
    money_locale: str | None = None
    """Here and above, "en" for decimal points and "de" for decimal commas."""
    is_mark_given: bool = False
    month_first: bool | None = None
    currency: str | None = None
    area_unit: str | None = None
    """Here and above, by the format's convention."""
    country: str | None = None
    """Where its postcodes or states show it."""
    offer_type: str | None = None
    """Where its statuses show it."""
    assumptions: dict[str, None] = field(default_factory=dict)

    def assume(self, what: str) -> None:
        self.assumptions[what] = None


class Record:
    def __init__(self, values: Values, captions: tuple[str, ...] = ()) -> None:
        self.captions = captions
        self.unknown: list[Cell] = []
        self.broken: list[Cell] = []
        self.nulls: set[str | None] = set()
        self.blanks: set[str | None] = set()
        self.details: dict[str, Detail] = {}
        self.private: dict[str, Detail] = {}
        self._fields: defaultdict[str, list[Cell]] = defaultdict(list)
        for column, value in values:
            if value is None:
                self.nulls.add(column.field)
            if isinstance(value, str) and value.startswith("#") and SPREADSHEET_ERROR.fullmatch(value):
                self.broken.append(Cell(column, value))
            elif not is_blank(value):
                (self._fields[column.field] if column.field else self.unknown).append(Cell(column, value))
            else:
                self.blanks.add(column.field)
        for rivals in self._fields.values():
            if len(rivals) > 1:
                rivals.sort(key=lambda cell: cell.column.rank)

    def peek(self, name: str) -> Cell | None:
        cells = self._fields.get(name)
        return cells[0] if cells else None

    def take(self, *names: str) -> Cell | None:
        """The best cell of the first of these fields that is filled. What is never taken is kept as a detail."""
        for name in names:
            if cells := self._fields.get(name):
                return cells.pop(0)
        return None

    def take_text(self, *names: str) -> str | None:
        cell = self.take(*names)
        return (cell.text or None) if cell else None

    def take_all(self, name: str) -> list[Cell]:
        return self._fields.pop(name, [])

    def keep(self, cell: Cell) -> None:
        """Keep a cell that fills no field: in public unless its name or its content looks private."""
        name = cell.column.name
        if cell.column.is_private or cell.column.is_pin or (not cell.column.is_public and _holds_contact(cell)):
            self.private[name] = _detail(cell.value)
        else:
            # A detail is cited by its name, which therefore cannot be a field's.
            self.details[f"{name}_note" if name in _FIELD_NAMES else name] = _detail(cell.value)

    def keep_the_rest(self) -> None:
        for cell in [*self.unknown, *(cell for cells in self._fields.values() for cell in cells)]:
            self.keep(cell)


def _holds_contact(cell: Cell) -> bool:
    """A second id may look like a phone number, and is none."""
    return cell.column.field != "id" and _CONTACT.search(cell.text) is not None


def _detail(value: Any) -> Detail:
    if isinstance(value, list):
        return [text_of(item) for item in value if not is_blank(item)]
    if isinstance(value, str | date | time | timedelta):
        return text_of(value)
    return value if isinstance(value, int | float) else str(value)
