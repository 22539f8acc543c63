"""A listing from a row, whatever its columns are called."""

import hashlib
import re
from functools import lru_cache
from typing import Any

from mansard.domain.catalogue import vocabulary
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.imports import areas, cells, content, counts, days, kinds, offers, places, prices, titles
from mansard.domain.imports.columns import known
from mansard.domain.imports.record import Defaults, FileHabits, Record
from mansard.errors import BadInputError
from mansard.language.text import words

_TEXT_FIELDS = ("commission", "heating", "energy_class", "tenure", "council_tax_band")
_COUNT = re.compile(r"[1-9]\d*(?:[.,]\d+)?")
_DAMAGED_ID = "was damaged by a spreadsheet. Format the column as text, and enter it again"
# Read as empty, one of these could publish what is gone, or give a figure another meaning.
_NEVER_GUESSED = {
    *("action", "status", "published", "is_sold", "is_let", "available"),
    *("offer_type", "kind", "is_for_rent", "is_for_sale"),
    *("price", "rent", "sale_price", "price_on_request", "price_unit", "currency", "country"),
    *("service_charge_period", "area_unit", "plot_unit"),
}
_ROUNDED_ID = re.compile(r"\d[.,]\d+[eE]\+\d+")

Fields = dict[str, Any]

# A column has few different values.
_label = lru_cache(maxsize=4096)(vocabulary.label)


def to_listing(record: Record, defaults: Defaults, habits: FileHabits) -> Listing:
    """Raises BadInputError or ValidationError with the reason why the row is no listing."""
    _report_broken_cells(record, habits)
    listing_id = take_id(record)
    if not listing_id and habits.has_ids:
        raise BadInputError("It has no id. Enter one, or pass --map if another column holds it")
    has_country = bool(record.peek("country"))
    fields = places.read_place(record, defaults, habits)
    fields["offer_type"] = offers.read_offer_type(record, defaults, habits)
    fields["currency"] = prices.read_currency(record, fields["country"], defaults, habits)
    if not has_country and not habits.country and _may_be_namesake(fields):
        fields["country"] = None
    fields |= places.read_pin(record, fields, habits)
    fields["status"] = Status.PUBLISHED
    fields |= _availability(record, fields["country"], habits) | content.read_wording(record)
    fields |= _status(record, fields["status"])
    fields["photos"] = content.read_photos(record, habits)
    # A JSON null says "there is none", where an empty cell may be an oversight.
    needs_price = fields["status"] == Status.PUBLISHED and not record.nulls & {"price", "rent", "sale_price"}
    fields |= prices.read_price(record, fields["offer_type"], fields["currency"], needs_price, habits)
    fields |= prices.read_costs(record, habits)
    layout = _layout(record)
    fields |= kinds.read_kind(record, fields["title"] or "") | counts.read_counts(record)
    fields |= counts.read_building(record) | _terms(record) | _features(record)
    fields |= areas.read_areas(record, fields, defaults, habits)
    if fields["family"] == "home":
        for wording in filter(None, (layout, fields["title"])):
            fields = titles.counts_in(wording, fields) | fields
    fields["title"] = fields["title"] or _title(fields)
    record.keep_the_rest()
    listing_id = listing_id or _made_up_id(fields, record)
    return Listing.model_validate(fields | {"id": listing_id, "details": record.details, "private": record.private})


def _report_broken_cells(record: Record, habits: FileHabits) -> None:
    for cell in record.broken:
        if cell.column.field == "id":
            raise cell.fault(_DAMAGED_ID)
        if cell.column.field in _NEVER_GUESSED:
            raise cell.fault("is a spreadsheet error. Mend its formula, or enter the value")
        habits.assume(f"Spreadsheet errors in the column {cell.column.heading} were read as empty")


def take_id(record: Record) -> str | None:
    cell = record.take("id")
    if cell and _ROUNDED_ID.fullmatch(cell.text):
        raise cell.fault(_DAMAGED_ID)
    return cell.text if cell else None


def _may_be_namesake(fields: Fields) -> bool:
    """St. Petersburg with a price in dollars is not known to be in Russia, nor its area to be in square metres."""
    currency = fields["currency"]
    return currency in known()["namesake_currencies"] and currency != prices.currency_of(fields["country"])


def _layout(record: Record) -> str:
    """The cells that may say "2 BHK" or "3 bed semi"."""
    said = [cell for cell in record.unknown if cell.column.name in known()["layout_headings"]]
    return "; ".join(cell.text for cell in (*said, record.peek("property_type"), record.peek("kind")) if cell)


def _status(record: Record, so_far: Status) -> Fields:
    fields: Fields = {"status": so_far}
    if cell := record.take("status"):
        status = cells.status_in(cell.text)
        if status is None:
            raise cell.fault(f"is not a known status. Use one of: {', '.join(Status)}. Or pass --map for the column")
        if status == "spoken_for":
            fields |= {"availability": cell.text, "available_from": None}
        elif status == "building":
            record.details["construction"] = cell.text
        elif status != Status.PUBLISHED:
            fields["status"] = status
    for name in (Status.SOLD, Status.LET):
        if (cell := record.take(f"is_{name}")) and cells.yes_or_no(cell.value) is not False:
            fields["status"] = name
    if flag := record.take("published"):
        is_published = cells.yes_or_no(flag.value)
        if is_published is None and (state := cells.status_in(flag.text)):
            is_published = state in (Status.PUBLISHED, "spoken_for", "building")
        if is_published is None:
            raise flag.fault("is neither yes nor no")
        if not is_published and fields["status"] == Status.PUBLISHED:
            fields["status"] = Status.WITHDRAWN
    return fields


def _availability(record: Record, country: str | None, habits: FileHabits) -> Fields:
    fields: Fields = {}
    for cell in record.take_all("available"):
        month_first = country == "US" if habits.month_first is None else habits.month_first
        if habits.month_first is None and days.is_ambiguous_date(cell.text):
            order = "month" if month_first else "day"
            habits.assume(f"Dates such as 01/02/2027 were read {order} first. Pass --date-order dmy or mdy to be sure")
        if day := days.date_of(cell, month_first):
            fields.setdefault("available_from", day)
        elif (is_free := cells.yes_or_no(cell.value)) is not None:
            record.details["available"] = is_free
        elif (status := cells.choice("status", cell.text)) in (Status.SOLD, Status.LET, Status.WITHDRAWN):
            fields["status"] = status
        else:
            fields.setdefault("availability", cell.text)
    return fields


def _terms(record: Record) -> Fields:
    fields: Fields = {}
    for name in _TEXT_FIELDS:
        if cell := record.take(name):
            if isinstance(cell.value, bool):
                record.keep(cell)
            else:
                fields[name] = cell.text
    for name in ("energy_value", "energy_certificate"):
        if text := record.take_text(name):
            record.details[name] = text
    if (written := fields.get("energy_class")) and (letter := cells.energy_class_in(written)):
        fields["energy_class"] = letter
        if re.search(r"\d\d", written):
            record.details["energy_rating"] = written
    if cell := record.take("furnishing"):
        fields["furnishing"] = cells.choice("furnishing", cell.text)
        if not fields["furnishing"]:
            record.keep(cell)
    if cell := record.take("pets"):
        # Anything but a plain yes or no ("cats only") needs asking, and keeps its wording.
        fields["pets"] = {True: "yes", False: "no", None: "on_request"}[cells.yes_or_no(cell.value)]
        if fields["pets"] == "on_request" and words(cell.text) != words(
            " ".join(cells.phrases_in("on_request", cell.text))
        ):
            record.keep(cell)
    return fields


def _features(record: Record) -> Fields:
    has, lacks = (
        [item for cell in record.take_all(name) for item in cells.items_of(cell.value)]
        for name in ("features", "lacks")
    )
    for cell in [cell for cell in record.unknown if cell.column.feature]:
        name = _label(cell.column.feature or "", "en")
        answer = cells.yes_or_no(cell.value)
        if answer is not None:
            (has if answer else lacks).append(name)
            record.unknown.remove(cell)
        elif _COUNT.fullmatch(cell.text) and not cell.column.is_private:
            has.append(name)
    return {"features": list(dict.fromkeys(has)), "lacks": [name for name in dict.fromkeys(lacks) if name not in has]}


def _title(fields: Fields) -> str:
    kind = _label(fields["property_type"], "en") if fields["property_type"] else "property"
    size = next((f"{fields[name]:g}-{name[:-1]} " for name in ("bedrooms", "rooms") if fields.get(name)), "")
    place = ", ".join(filter(None, (fields["locality"], fields["city"])))
    title = f"{size}{kind} in {place}" if place else f"{size}{kind} {_label(fields['offer_type'], 'en')}"
    return title[0].upper() + title[1:]


def _made_up_id(fields: Fields, record: Record) -> str:
    """From what does not change with the price, so that importing the file again updates the listing."""
    identity = [fields.get(name) for name in ("title", "offer_type", "address", "city", "floor", "area_m2")]
    identity += [record.details[name] for name in known()["telling_details"] if name in record.details]
    return f"L-{hashlib.sha256(repr(identity).encode()).hexdigest()[:8].upper()}"
