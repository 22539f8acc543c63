"""The Property resource of the RESO Web API, in the names of its Data Dictionary."""

from collections.abc import Iterator
from typing import Any

from mansard.domain.imports.columns import squeezed
from mansard.domain.imports.feed import Feed
from mansard.domain.imports.formats.spec import Cells, add_address, flag, spec_of, translated
from mansard.domain.imports.rows import Row

_KEYS = ("ListingKey", "ListingKeyNumeric", "ListingId")
_STREET = ("StreetNumber", "StreetDirPrefix", "StreetName", "StreetSuffix", "StreetDirSuffix", "UnitNumber")

Values = dict[str, Any]


def is_reso(documents: list[Any]) -> bool:
    first = next((record for document in documents[:1] for record in _records(document)), None)
    if first is None:
        return isinstance(documents[0], dict) and "@odata.context" in documents[0]
    if not isinstance(first, dict):
        return False
    return "ListingKey" in first or len({*_KEYS, "ListPrice", "StandardStatus"} & set(first)) > 1


def rows(documents: list[Any], feed: Feed) -> Iterator[Row]:
    feed.format, feed.source, feed.usual_currency, feed.usual_area_unit = "reso_json", "reso", "USD", "sqft"
    feed.is_page = isinstance(documents[-1], dict) and bool(documents[-1].get("@odata.nextLink"))
    records = [record for document in documents for record in _records(document)]
    documents.clear()
    records.reverse()
    for number in range(1, len(records) + 1):
        # A record has hundreds of fields, so each is let go once it is read.
        record = records.pop()
        if not isinstance(record, dict):
            yield Row(number, {}, fault="It is not a JSON object")
            continue
        if number == 1 and record.get("OriginatingSystemName"):
            feed.source = f"reso {record['OriginatingSystemName']}"
        yield Row(number, _cells({name: value for name, value in record.items() if value not in (None, "", [])}))


def _records(document: Any) -> list[Any]:
    if isinstance(document, dict):
        return next((document[key] for key in ("value", "bundle") if isinstance(document.get(key), list)), [document])
    return document if isinstance(document, list) else [document]


def _cells(values: Values) -> Cells:
    identity = {"id": next((values[key] for key in _KEYS if key in values), "")}
    status = squeezed(str(values.get("StandardStatus") or values.get("MlsStatus") or ""))
    if flag(values.get("MlgCanView")) is False or status == "delete":
        return identity | {"action": "delete"}
    cells: Cells = identity | translated(values, _spec()) | _offer(values) | _sizes(values)
    cells["features"] += [item for name in _spec()["feature_lists"] for item in _items(values.get(name))]
    cells["photos"] = _photos(values.get("Media"))
    if country := next((code for code, states in _spec()["states"].items() if cells.get("state") in states), None):
        cells.setdefault("country", country)
    if status:
        closed = "let" if cells.get("offer_type") == "rent" else "sold"
        cells["status"] = closed if status == "closed" else _spec()["statuses"].get(status, status)
    if flag(values.get("InternetEntireListingDisplayYN")) is False or not _may_be_shown(values):
        cells["published"] = False
    street = values.get("UnparsedAddress") or " ".join(str(values[name]) for name in _STREET if name in values)
    add_address(cells, str(street), is_public=flag(values.get("InternetAddressDisplayYN")) is not False)
    if pets := _items(values.get("PetsAllowed"), keep_denials=True):
        cells["pets"] = ", ".join(pets)
    return cells


def _may_be_shown(values: Values) -> bool:
    """MLS Grid names the licences that cover a record, and only IDX allows showing it to the public."""
    return "MlgCanUse" not in values or "IDX" in _items(values["MlgCanUse"])


def _offer(values: Values) -> Cells:
    kind = squeezed(str(values.get("PropertyType", "")))
    is_lease = "lease" in kind or "rental" in kind
    cells: Cells = {"offer_type": "rent" if is_lease else "sale", "price": values.get("ListPrice", "")}
    if family := _spec()["families"].get(kind):
        cells["family"] = family
    subtype = str(values.get("PropertySubType", ""))
    if name := _spec()["subtypes"].get(squeezed(subtype), subtype) or ("plot" if family == "land" else ""):
        cells["property_type"] = name
    if is_lease:
        cells["price"] = cells["price"] or values.get("LeaseAmount", "")
        # Of a sale, these describe the lease that the property's tenant holds.
        cells["price_period"] = values.get("LeaseAmountFrequency") or values.get("RentPaymentFrequency") or ""
    if fee := values.get("AssociationFee"):
        frequency = str(values.get("AssociationFeeFrequency", ""))
        cells |= {"service_charge": fee} if frequency == "Monthly" else {"association_fee": f"{fee} {frequency}"}
    return cells


def _sizes(values: Values) -> Cells:
    cells: Cells = {}
    for name, (heading, unit) in _spec()["areas"].items():
        if values.get(name) and heading not in (taken.partition(" ")[0] for taken in cells):
            named = str(values.get(unit, "") if unit.endswith("Units") else unit)
            cells[f"{heading} {_spec()['units'].get(squeezed(named), named)}".strip()] = values[name]
    if (full := _number(values.get("BathroomsFull"))) is not None:
        cells["bathrooms"] = full + (_number(values.get("BathroomsHalf")) or 0) / 2
    return cells


def _number(value: Any) -> float | None:
    """OData may send a number as text."""
    try:
        return float(value)
    except (TypeError, ValueError, OverflowError):
        return None


def _items(value: Any, keep_denials: bool = False) -> list[str]:
    """A multiple choice, which older servers join by commas."""
    parts = value if isinstance(value, list) else str(value or "").split(",")
    items = [text for part in parts if (text := str(part).strip())]
    return items if keep_denials else [item for item in items if item not in _spec()["not_features"]]


def _photos(media: Any) -> list[str]:
    photos = [
        item
        for item in (media if isinstance(media, list) else ())
        if isinstance(item, dict)
        and item.get("MediaURL")
        and squeezed(str(item.get("MediaCategory") or "photo")) in _spec()["photo_categories"]
        and "Private" not in _items(item.get("Permission"))
    ]
    photos.sort(key=lambda item: _number(item.get("Order")) or 0)
    return [str(item["MediaURL"]) for item in photos]


def _spec() -> Any:
    return spec_of("reso")
