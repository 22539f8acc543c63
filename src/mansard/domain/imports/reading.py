"""Reading a file of listings, in any format, into a Feed. Nothing is saved here."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from babel.numbers import is_currency
from pydantic import ValidationError

from mansard.domain.catalogue.listing import Listing
from mansard.domain.imports import cells, exports
from mansard.domain.imports.areas import AREA_FIELDS
from mansard.domain.imports.columns import Settled, Values, flattened, known
from mansard.domain.imports.feed import IGNORED, PRIVATE, PUBLIC, ColumnMapping, Feed, FeedColumn, Rejection, Tracker
from mansard.domain.imports.formats import read_rows
from mansard.domain.imports.habits import habits_of
from mansard.domain.imports.layout import settle_columns
from mansard.domain.imports.mapping import take_id, to_listing
from mansard.domain.imports.record import Defaults, FileHabits, Record
from mansard.domain.imports.rows import Row
from mansard.domain.values import storable
from mansard.errors import BadInputError, describe_invalid

_ROWS_SAMPLED = 200
_SAMPLES = 3
_HEADINGS_NAMED = 40
_FEWEST_COLUMNS_TO_MAP = 3
_TABLES = ("csv", "xlsx", "json")
_NO_COLUMNS = "No listing columns were found. The file needs a header with names such as id, title and price, or --map"


def read_feed(
    content: bytes, defaults: Defaults | None = None, mapping: ColumnMapping | None = None, progress: Tracker = iter
) -> Feed:
    """Raises BadInputError if the file as a whole cannot be read; a bad row is only reported."""
    defaults = _checked(defaults or Defaults())
    mapping = mapping or {}
    if unknown := set(mapping.values()) - set(mapping_targets()):
        raise BadInputError(f"No field is called {min(unknown)!r}. Use one of: {', '.join(mapping_targets())}")
    feed, rows = read_rows(content)
    feed.is_export = any(row.cells.get(exports.VERSION_COLUMN) for row in rows[:1])
    is_table = feed.format in _TABLES and not feed.is_export
    table = settle_columns(rows[:_ROWS_SAMPLED], mapping, feed.notes) if is_table else None
    settled = table.settle if table else None
    values_of = partial(_values, mapping=mapping, settled=settled)
    feed.columns = _columns(rows, mapping, settled)
    if _has_no_listing_columns(feed):
        # With its columns in hand, a person can still say what they hold.
        if len(feed.columns) < _FEWEST_COLUMNS_TO_MAP:
            raise BadInputError(_NO_COLUMNS)
        rows = [replace(row, fault=_NO_COLUMNS) for row in rows]
    habits = habits_of(rows, values_of, feed, defaults)
    first_rows: dict[str, int] = {}
    for row in progress(rows):
        try:
            read = _read_row(row, mapping, settled, defaults, habits)
            if isinstance(read, str):
                feed.removed_ids.append(read)
            elif first_rows.setdefault(read.id, row.number) == row.number:
                feed.listings.append(read)
            else:
                raise BadInputError(f"It has the same id as row {first_rows[read.id]}")
        except (BadInputError, ValidationError) as error:
            reason = describe_invalid(error) if isinstance(error, ValidationError) else str(error)
            feed.rejected.append(
                Rejection(row=row.number, reason=storable(reason), id=_id_in(values_of(row)), line=row.line)
            )
        row.cells.clear()  # Its listing takes the room that it had.
    # Some programs change a listing by removing it and sending it again.
    feed.removed_ids = [removed for removed in dict.fromkeys(feed.removed_ids) if removed not in first_rows]
    withheld = table.withheld if table else []
    feed.notes += _unread_areas(feed.columns, mapping, withheld) + _kept_for_staff(withheld)
    if feed.is_page:
        feed.notes.append("The file is only a part of its feed, so nothing that it omits is withdrawn")
    feed.notes = list(dict.fromkeys([*feed.notes, *habits.assumptions]))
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


def _columns(rows: list[Row], mapping: ColumnMapping, settled: Settled | None) -> list[FeedColumn]:
    columns: dict[str, FeedColumn] = {}
    for row in rows[:_ROWS_SAMPLED]:
        for column, value in _values(row, {}, settled):
            if column.heading not in columns:
                target = mapping.get(column.heading) or column.field or (PRIVATE if column.is_private else PUBLIC)
                columns[column.heading] = FeedColumn(heading=storable(column.heading), samples=[], target=target)
            samples = columns[column.heading].samples
            if len(samples) < _SAMPLES and not cells.is_blank(value):
                sample = storable(cells.text_of(value)[:80])
                samples += [sample] if sample and sample not in samples else []
    return list(columns.values())


def _kept_for_staff(headings: list[str]) -> list[str]:
    if not headings:
        return []
    named = ", ".join(repr(storable(heading[:80])) for heading in headings[:_HEADINGS_NAMED])
    more = " and more" if headings[_HEADINGS_NAMED:] else ""
    return [
        f"Kept for staff only, as not known to describe the property: {named}{more}. "
        'To publish one, pass --map "HEADING=detail", or choose "A further public fact" on the upload page'
    ]


def _unread_areas(columns: list[FeedColumn], mapping: ColumnMapping, withheld: list[str]) -> list[str]:
    """A listing needs no area, so no rejection would show that its column went unrecognised."""
    if any(column.target in AREA_FIELDS for column in columns):
        return []
    unread = [
        repr(column.heading)
        for column in columns
        if (column.target == PUBLIC or column.heading in withheld) and column.heading not in mapping
        if any(cells.marked("units", text) for text in (column.heading, *column.samples))
    ]
    return [f"No column was read as the floor area. If it is {' or '.join(unread)}, pass --map"] if unread else []


def _has_no_listing_columns(feed: Feed) -> bool:
    fields = {column.target for column in feed.columns} - {PUBLIC, PRIVATE, IGNORED}
    return feed.format in _TABLES and bool(feed.columns) and len(fields) < 2


def _read_row(
    row: Row, mapping: ColumnMapping, settled: Settled | None, defaults: Defaults, habits: FileHabits
) -> Listing | str:
    """Its listing, or the id of the listing that it removes."""
    if row.fault:
        raise BadInputError(row.fault)
    if row.cells.get(exports.VERSION_COLUMN):
        return exports.restored(row.cells)
    record = Record(flattened(row.cells, mapping, settled), row.captions)
    if (action := record.take_text("action")) and cells.choice("action", action) == "remove":
        if removed := take_id(record):
            return storable(removed)
        raise BadInputError("It removes a listing, but has no id")
    return to_listing(record, defaults, habits)


def _values(row: Row, mapping: ColumnMapping, settled: Settled | None) -> Values:
    with suppress(BadInputError):  # The row is reported when its turn comes.
        return flattened(row.cells, mapping, settled)
    return []


def _id_in(values: Values) -> str | None:
    with suppress(BadInputError):
        return storable(take_id(Record(values)) or "")[:200] or None
    return None
