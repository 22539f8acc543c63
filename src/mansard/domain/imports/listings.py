"""Importing a file of listings."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from babel.numbers import is_currency
from pydantic import BaseModel, Field, ValidationError

from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Listing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.imports import blm, cells, exports, sheets
from mansard.domain.imports.columns import flattened, is_heading, known
from mansard.domain.imports.files import read_file
from mansard.domain.imports.mapping import AREA_FIELDS, to_listing
from mansard.domain.imports.record import Defaults, FileHabits, Record
from mansard.domain.imports.sheets import Row
from mansard.errors import BadInputError, describe_invalid

# A feed format is a test of the content and a reader that gives rows under the names in columns.yaml.
FEEDS: list[tuple[Callable[[bytes], bool], Callable[[bytes], list[Row]]]] = [(blm.is_blm, blm.blm_rows)]

Progress = Callable[[Sequence[Row]], Iterable[Row]]


class Rejection(BaseModel):
    row: int = Field(description="Among the file's records, from 1")
    reason: str
    id: str | None = None
    line: int | None = Field(None, description="The row as a spreadsheet numbers it")


class ImportReport(BaseModel):
    imported: int
    updated: int
    unchanged: int
    rejected: list[Rejection]
    warnings: list[str] = Field(description="What the file left open and how it was read")


def import_listings(
    agency: Agency, path: Path, defaults: Defaults | None = None, *, dry_run: bool = False, progress: Progress = iter
) -> ImportReport:
    """Save the good rows in one transaction and report the others."""
    defaults = _checked(defaults or Defaults())
    rows = _read(read_file(path, sheets.MAX_FILE_BYTES))
    habits = _habits(rows)
    listings: dict[str, Listing] = {}
    first_rows: dict[str, int] = {}
    rejected = []
    for row in progress(rows):
        try:
            listing = _listing(row, defaults, habits)
            if first_rows.setdefault(listing.id, row.number) != row.number:
                raise BadInputError(f"It has the same id as row {first_rows[listing.id]}")
            listings[listing.id] = listing
        except (BadInputError, ValidationError) as error:
            reason = describe_invalid(error) if isinstance(error, ValidationError) else str(error)
            rejected.append(Rejection(row=row.number, reason=reason, id=_id_in(row), line=row.line))

    catalogue = agency.service(Catalogue)
    updated = unchanged = 0
    for stored in catalogue.among(list(listings)):
        listing = listings[stored.id]
        listing.source, listing.owner_id = stored.source, listing.owner_id or stored.owner_id
        if listing.model_dump(mode="json") == stored.model_dump(mode="json"):
            unchanged += 1
            del listings[stored.id]
        else:
            updated += 1
    if not dry_run:
        catalogue.save(listings.values())
    return ImportReport(
        imported=len(listings) - updated,
        updated=updated,
        unchanged=unchanged,
        rejected=rejected,
        warnings=list(habits.assumptions),
    )


def _checked(defaults: Defaults) -> Defaults:
    currency = defaults.currency and defaults.currency.upper()
    if currency and not is_currency(currency):
        raise BadInputError(f"Unknown currency {defaults.currency!r}. Use a code such as EUR")
    if defaults.offer_type not in (None, "sale", "rent"):
        raise BadInputError(f"Unknown offer type {defaults.offer_type!r}. Use sale or rent")
    unit = defaults.area_unit and cells.marked("units", defaults.area_unit)
    if defaults.area_unit and not unit:
        raise BadInputError(f"Unknown area unit {defaults.area_unit!r}. Use one of: {', '.join(known()['units'])}")
    return replace(defaults, currency=currency, area_unit=unit)


def _read(content: bytes) -> list[Row]:
    for recognises, read in FEEDS:
        if recognises(content):
            return read(content)
    rows = sheets.parse_rows(content, is_heading)
    if not rows and not content.rstrip().endswith((b"]", b"}")):
        raise BadInputError("The file has no rows under a header")
    return rows


def _listing(row: Row, defaults: Defaults, habits: FileHabits) -> Listing:
    if row.fault:
        raise BadInputError(row.fault)
    if row.cells.get(exports.VERSION_COLUMN):
        return exports.restored(row.cells)
    listing = to_listing(Record(row.cells), defaults, habits)
    listing.source = "import"
    return listing


def _fields(row: Row) -> list[tuple[str, Any]]:
    try:
        return [(column.field, value) for column, value in flattened(row.cells) if column.field]
    except BadInputError:
        return []  # The row is reported when its turn comes.


def _id_in(row: Row) -> str | None:
    ids = (value for name, value in _fields(row) if name == "id" and not cells.is_blank(value))
    return next((cells.text_of(value)[:200].encode(errors="replace").decode() for value in ids), None)


def _habits(rows: list[Row]) -> FileHabits:
    values: dict[str, list[Any]] = {}
    for row in rows:
        for name, value in _fields(row):
            values.setdefault(name, []).append(value)
    if len(values) < 2 and any(row.cells for row in rows):
        raise BadInputError(
            "No listing columns were found. The file needs a header with names such as id, title and price"
        )
    habits = FileHabits(
        has_ids="id" in values,
        area_locale=cells.decimal_locale(value for name in (*AREA_FIELDS, "plot") for value in values.get(name, ())),
        month_first=cells.month_comes_first(values.get("available", ())),
    )
    if values and not habits.has_ids:
        habits.assume("The file has no id column, so ids were made from each listing's title, address and size")
    return habits
