"""Reading a file of listings, in any format, into a Feed. Nothing is saved here."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from babel.numbers import is_currency
from pydantic import ValidationError

from mansard.domain.catalogue.listing import Listing
from mansard.domain.imports import blm, cells, exports, sheets
from mansard.domain.imports.columns import flattened, is_heading, known
from mansard.domain.imports.feed import IGNORED, PRIVATE, PUBLIC, ColumnMapping, Feed, FeedColumn, Progress, Rejection
from mansard.domain.imports.mapping import AREA_FIELDS, to_listing
from mansard.domain.imports.record import Defaults, FileHabits, Record
from mansard.domain.imports.sheets import Row
from mansard.domain.values import storable
from mansard.errors import BadInputError, describe_invalid

# A feed format is a test of the content and a reader that gives rows under the names in columns.yaml.
FEEDS: dict[str, tuple[Callable[[bytes], bool], Callable[[bytes], list[Row]]]] = {"blm": (blm.is_blm, blm.blm_rows)}
_ROWS_SAMPLED = 50
_SAMPLES = 3


def read_feed(
    content: bytes, defaults: Defaults | None = None, mapping: ColumnMapping | None = None, progress: Progress = iter
) -> Feed:
    """Raises BadInputError if the file as a whole cannot be read; a bad row is only reported."""
    defaults = _checked(defaults or Defaults())
    mapping = mapping or {}
    if unknown := set(mapping.values()) - set(mapping_targets()):
        raise BadInputError(f"No field is called {min(unknown)!r}. Use one of: {', '.join(mapping_targets())}")
    feed, rows = _read(content)
    feed.columns = _columns(rows, mapping)
    feed.is_export = any(row.cells.get(exports.VERSION_COLUMN) for row in rows[:1])
    if mapping:
        rows = [_mapped(row, mapping) for row in rows]
    habits = _habits(rows)
    first_rows: dict[str, int] = {}
    for row in progress(rows):
        try:
            listing = _listing(row, defaults, habits)
            if first_rows.setdefault(listing.id, row.number) != row.number:
                raise BadInputError(f"It has the same id as row {first_rows[listing.id]}")
            feed.listings.append(listing)
        except (BadInputError, ValidationError) as error:
            reason = describe_invalid(error) if isinstance(error, ValidationError) else str(error)
            feed.rejected.append(Rejection(row=row.number, reason=reason, id=_id_in(row), line=row.line))
    feed.notes += habits.assumptions
    return feed


def mapping_targets() -> list[str]:
    """All that a column can be mapped to."""
    return [*known()["fields"], PUBLIC, PRIVATE, IGNORED]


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


def _read(content: bytes) -> tuple[Feed, list[Row]]:
    for name, (recognises, read) in FEEDS.items():
        if recognises(content):
            return Feed(name, source=name), read(content)
    rows = sheets.parse_rows(content, is_heading)
    if not rows and not content.rstrip().endswith((b"]", b"}")):
        raise BadInputError("The file has no rows under a header")
    return Feed("table"), rows


def _mapped(row: Row, mapping: ColumnMapping) -> Row:
    renamed = {}
    for heading, value in row.cells.items():
        target = mapping.get(heading)
        if target == PRIVATE:
            renamed[f"private.{heading}"] = value
        elif target == PUBLIC:
            renamed[f"details.{heading}"] = value
        elif target != IGNORED:
            renamed[known()["fields"][target][0] if target else heading] = value
    return replace(row, cells=renamed)


def _columns(rows: list[Row], mapping: ColumnMapping) -> list[FeedColumn]:
    columns: dict[str, FeedColumn] = {}
    for row in rows[:_ROWS_SAMPLED]:
        with suppress(BadInputError):
            for column, value in flattened(row.cells):
                target = mapping.get(column.heading) or column.field or (PRIVATE if column.is_private else PUBLIC)
                seen = columns.setdefault(column.heading, FeedColumn(heading=column.heading, samples=[], target=target))
                sample = "" if cells.is_blank(value) else storable(cells.text_of(value)[:80])
                if sample and sample not in seen.samples and len(seen.samples) < _SAMPLES:
                    seen.samples.append(sample)
    return list(columns.values())


def _listing(row: Row, defaults: Defaults, habits: FileHabits) -> Listing:
    if row.fault:
        raise BadInputError(row.fault)
    if row.cells.get(exports.VERSION_COLUMN):
        return exports.restored(row.cells)
    return to_listing(Record(row.cells), defaults, habits)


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
