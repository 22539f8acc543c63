"""A listing from a row, whatever its columns are called."""

import hashlib
import re
from typing import Any

from mansard.domain.catalogue import vocabulary
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.imports import cells, prices
from mansard.domain.imports.cells import Cell
from mansard.domain.imports.columns import known
from mansard.domain.imports.record import Defaults, FileHabits, Record
from mansard.errors import BadInputError
from mansard.language.places import country_of, find_cities
from mansard.language.text import words

MAX_DESCRIPTION = 100_000
AREA_FIELDS = ("living_area", "carpet_area", "area", "built_up_area", "super_built_up_area")
_TEXT_FIELDS = ("commission", "heating", "energy_class", "tenure", "council_tax_band")
_MOST_ROOMS = 1000

Fields = dict[str, Any]


def to_listing(record: Record, defaults: Defaults, habits: FileHabits) -> Listing:
    """Raises BadInputError or ValidationError with the reason why the row is no listing."""
    listing_id = record.take_text("id")
    if not listing_id and habits.has_ids:
        raise BadInputError("It has no id")
    fields = _place(record, defaults)
    fields["offer_type"] = prices.read_offer_type(record, defaults)
    fields["currency"] = prices.read_currency(record, fields["country"], defaults, habits)
    fields |= _availability(record, fields["country"], habits) | _status(record) | _wording(record)
    # A JSON null says "there is none", where an empty cell may be an oversight.
    needs_price = fields["status"] == Status.PUBLISHED and not record.nulls & {"price", "rent", "sale_price"}
    fields |= prices.read_price(record, fields["offer_type"], needs_price) | prices.read_costs(record)
    fields |= _kind(record, fields["title"] or "") | _counts(record) | _terms(record) | _features(record)
    fields |= _areas(record, fields, defaults, habits)
    fields["title"] = fields["title"] or _title(fields)
    record.keep_the_rest()
    listing_id = listing_id or _made_up_id(fields)
    return Listing.model_validate(fields | {"id": listing_id, "details": record.details, "private": record.private})


def _place(record: Record, defaults: Defaults) -> Fields:
    place = {name: record.take_text(name) for name in ("address", "locality", "city", "postcode")}
    # In Britain an "area" is as often a district as a size.
    if not place["locality"] and (area := record.peek("area")) and not re.search(r"\d", area.text):
        place["locality"] = record.take_text("area")
    if not (place["city"] and place["locality"]) and (location := record.take_text("location")):
        parts = [part.strip() for part in location.split(",")]
        city = place["city"] or next(filter(find_cities, reversed(parts)), defaults.city or parts[-1])
        place["city"] = city
        place["locality"] = place["locality"] or ", ".join(part for part in parts if part != city) or None
    last_line = (place["address"] or "").partition(",")[2].rpartition(",")[2]
    place["city"] = place["city"] or defaults.city or next(iter(find_cities(last_line)), None)
    if cell := record.take("country"):
        if country := cells.country_code(cell.text):
            return place | {"country": country}
        record.keep(cell)
    return place | {"country": country_of(place["city"] or "")}


def _status(record: Record) -> Fields:
    fields: Fields = {"status": Status.PUBLISHED}
    if cell := record.take("status"):
        status = cells.choice("status", cell.text)
        if status is None:
            raise cell.fault(f"is not a known status. Use one of: {', '.join(Status)}")
        fields |= {"availability": cell.text, "available_from": None} if status == "spoken_for" else {"status": status}
    if flag := record.take("published"):
        is_published = cells.yes_or_no(flag.value)
        if is_published is None:
            raise flag.fault("is neither yes nor no")
        if not is_published and fields["status"] == Status.PUBLISHED:
            fields["status"] = Status.WITHDRAWN
    return fields


def _availability(record: Record, country: str | None, habits: FileHabits) -> Fields:
    fields: Fields = {}
    for cell in record.take_all("available"):
        month_first = country == "US" if habits.month_first is None else habits.month_first
        if habits.month_first is None and cells.is_ambiguous_date(cell.text):
            order = "month" if month_first else "day"
            habits.assume(f"Dates such as 01/02/2027 were read {order} first. Write 2027-02-01 to be sure")
        if day := cells.date_of(cell, month_first):
            fields.setdefault("available_from", day)
        elif (is_free := cells.yes_or_no(cell.value)) is not None:
            record.details["available"] = is_free
        else:
            fields.setdefault("availability", cell.text)
    return fields


def _wording(record: Record) -> Fields:
    summaries = record.take_all("summary")
    texts = [cell.value for cell in record.take_all("description") or summaries]
    paragraphs = [str(part) for text in texts for part in (text if isinstance(text, list) else [text])]
    if sum(map(len, paragraphs)) > MAX_DESCRIPTION:
        raise BadInputError(f"Its description is longer than {MAX_DESCRIPTION:,} characters")
    return {
        "title": record.take_text("title"),
        "description": "\n".join(dict.fromkeys(map(cells.prose, paragraphs))),
        "photos": [address for cell in record.take_all("photos") for address in cells.items_of(cell.value)],
    }


def _kind(record: Record, title: str) -> Fields:
    stated = record.take_text("property_type")
    family = cells.choice("family", record.take_text("family") or "")
    for cell in record.take_all("kind"):
        family = family or cells.choice("family", cell.text)
        if not stated and vocabulary.find_property_types(cell.text):
            stated = cell.text
        elif not cells.offer_type_in(cell.text):
            record.keep(cell)
    name = vocabulary.canonical_type(stated) if stated else next(iter(vocabulary.find_property_types(title)), None)
    family = family or vocabulary.family_of(name or "") or cells.choice("family", stated or "")
    return {"property_type": name, "family": family or "home"}


def _counts(record: Record) -> Fields:
    fields: Fields = {}
    for name in ("rooms", "bedrooms", "bathrooms"):
        if cell := record.take(name):
            is_studio = name == "bedrooms" and vocabulary.find_property_types(cell.text) == ["studio"]
            fields[name] = 0 if is_studio else float(cells.number_of(cell, cells.decimal_locale([cell.value])))
            if fields[name] > _MOST_ROOMS:
                raise cell.fault("is too large")
    for name in ("floor", "total_floors", "year_built"):
        if cell := record.take(name):
            number = _whole_number(cell)
            if number is None:
                record.keep(cell)
            elif number or name == "floor":
                fields[name] = number
    return fields


def _whole_number(cell: Cell) -> int | None:
    found = re.fullmatch(r"(-?\d{1,4})(?:[.,]0+)?(\D*)", cell.text)
    if found and set(words(found[2])) <= set(known()["values"]["floor_words"]):
        return int(found[1])
    named: int | None = cells.choice("floor", cell.text)
    return named


def _terms(record: Record) -> Fields:
    fields: Fields = {}
    for name in _TEXT_FIELDS:
        if cell := record.take(name):
            if isinstance(cell.value, bool):
                record.keep(cell)
            else:
                fields[name] = cell.text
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
        name = vocabulary.label(cell.column.feature or "", "en")
        answer = cells.yes_or_no(cell.value)
        if answer is not None:
            (has if answer else lacks).append(name)
            record.unknown.remove(cell)
        elif cell.text.isdecimal() and not cell.column.is_private:
            has.append(name)
    return {"features": list(dict.fromkeys(has)), "lacks": list(dict.fromkeys(lacks))}


def _areas(record: Record, fields: Fields, defaults: Defaults, habits: FileHabits) -> Fields:
    unit_column = record.take_text("area_unit") or ""

    def square_metres(cell: Cell) -> float | None:
        number = cells.number_of(cell, habits.area_locale)
        unit = cells.marked("units", f"{cell.text} {unit_column} {cell.column.hint}")
        if not unit and (unit_column or re.search(r"\d\s*[^\W\d]", cell.text)):
            record.keep(cell)  # Regional units, such as the bigha, have no one size.
            return None
        unit = unit or defaults.area_unit
        if number and not unit and fields["country"] in known()["square_feet_countries"]:
            raise cell.fault("has no unit. Name it in the heading, or pass --area-unit")
        return round(float(number) * float(known()["square_metres"][unit or "m2"]), 2) or None

    areas: Fields = {"area_basis": record.take_text("area_basis")}
    if cell := record.take(*AREA_FIELDS):
        areas["area_m2"] = square_metres(cell)
        if areas["area_m2"] and cell.column.field != "area":
            areas["area_basis"] = str(cell.column.field).removesuffix("_area")
    if cell := record.take("plot"):
        areas["plot_m2"] = square_metres(cell)
    return areas


def _title(fields: Fields) -> str:
    kind = vocabulary.label(fields["property_type"], "en") if fields["property_type"] else "property"
    size = next((f"{fields[name]:g}-{name[:-1]} " for name in ("bedrooms", "rooms") if fields.get(name)), "")
    place = ", ".join(filter(None, (fields["locality"], fields["city"])))
    title = f"{size}{kind} in {place}" if place else f"{size}{kind} {vocabulary.label(fields['offer_type'], 'en')}"
    return title[0].upper() + title[1:]


def _made_up_id(fields: Fields) -> str:
    """From what does not change with the price, so that importing the file again updates the listing."""
    identity = [fields.get(name) for name in ("title", "offer_type", "address", "city", "floor", "area_m2")]
    return f"L-{hashlib.sha256(repr(identity).encode()).hexdigest()[:8].upper()}"
