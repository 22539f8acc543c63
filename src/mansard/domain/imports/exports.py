"""The whole catalogue as a file, and such a file's rows as listings again."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any

from mansard.domain.catalogue.listing import Listing
from mansard.domain.imports import cells, days
from mansard.domain.imports.columns import column
from mansard.domain.spreadsheets import Cell, to_csv, to_xlsx
from mansard.errors import BadInputError
from mansard.language.money import monthly

FORMATS = ("json", "csv", "xlsx")
# Marks a row as Mansard's own, in this version of the layout, so that nothing in it is guessed at on import.
VERSION_COLUMN = "mansard_export"
_VERSION = 1
_AS_JSON = ("advertised", "features", "lacks", "details", "photos", "private")
_NUMBERS = (
    "price",
    "deposit",
    "service_charge",
    "heating_cost",
    "total_rent",
    "area_m2",
    "plot_m2",
    "rooms",
    "bedrooms",
    "bathrooms",
)


def export_listings(listings: Iterable[Listing], file_format: str) -> bytes:
    if file_format not in FORMATS:
        raise BadInputError(f"Unknown format {file_format!r}. Use one of: {', '.join(FORMATS)}")
    documents = [listing.model_dump(mode="json") | {VERSION_COLUMN: _VERSION} for listing in listings]
    if file_format == "json":
        return json.dumps(documents, ensure_ascii=False, indent=2).encode() + b"\n"
    header = [*Listing.model_fields, VERSION_COLUMN]
    rows = ([_cell(document[name]) for name in header] for document in documents)
    return to_csv(header, rows) if file_format == "csv" else to_xlsx(header, rows, "Listings")


def restored(row: Mapping[str, Any]) -> Listing:
    """An exported row, which someone may have edited in a spreadsheet since."""
    if cells.text_of(row[VERSION_COLUMN]) != str(_VERSION):
        raise BadInputError(f"Its {VERSION_COLUMN} is not {_VERSION}: a newer Mansard may have written it")
    filled = {name: value for name, value in row.items() if value not in (None, "") and name != VERSION_COLUMN}
    listing = Listing.model_validate({name: _value(name, value) for name, value in filled.items()})
    advertised = listing.advertised
    if advertised and listing.price:
        implied = monthly(advertised.amount, advertised.period) if advertised.period else advertised.amount
        if abs(implied - listing.price) > 1:
            raise BadInputError("Its price and its advertised amount disagree. Change both, or empty advertised")
    return listing


def _cell(value: Any) -> Cell:
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False) if value else None
    if isinstance(value, float) and re.fullmatch(r"\d{1,3}\.\d{3}", str(value)):
        return f"{value}0"  # Or 65.032 would come back as thousands.
    cell: Cell = value
    return cell


def _value(name: str, value: Any) -> Any:
    cell = cells.Cell(column((name,)), value)
    if name in _NUMBERS:
        return cells.number_of(cell)
    if name == "available_from":
        return days.date_of(cell) or value
    if name in _AS_JSON and isinstance(value, str):
        try:
            return json.loads(value)
        except (ValueError, RecursionError) as error:
            raise cell.fault("is not valid JSON") from error
    return cell.text if name in ("id", "postcode") and not isinstance(value, str) else value
