"""Where a row's property is."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from mansard.domain.imports import cells, titles
from mansard.domain.imports.columns import known
from mansard.domain.imports.record import Defaults, FileHabits, Record
from mansard.language.places import country_of, find_cities

_END_OF_ADDRESS = 80
_country_of = lru_cache(maxsize=4096)(country_of)
_cities_in = lru_cache(maxsize=4096)(find_cities)
# A spreadsheet takes a postcode for a number: "20,095", "20095.0".
_POSTCODE_AS_NUMBER = re.compile(r"(\d{1,3})[,.'](\d{3})|(\d{4,6})[.,]0+")
_INDIAN_POSTCODE = re.compile(r"[1-9]\d{2} ?\d{3}")
_POSTCODE_AND_CITY = re.compile(r"(?:[A-Z]{1,2}-)?(\d{4,5}) +(\D+)")
_CITY_THEN_DISTRICT = re.compile(r" ?[/,(] ?| [-–] | OT ")
_DISTRICT = re.compile(r"(.+?)(?: ?[-–/] ?| \(| OT )([A-ZÄÖÜ][^\d)]{3,})\)?")
_ADDRESS_ENDS = (
    re.compile(r", ?(?P<postcode>\d{4,5}) (?P<city>[^\d,]+)$"),
    re.compile(r", ?(?P<city>[^\d,]+),? [A-Z]{2,3} (?P<postcode>\d{4,5})(?:-\d{4})?$"),
    re.compile(r"(?:, ?(?P<city>[^\d,]+))?,? (?P<postcode>[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2})$"),
)


def read_place(record: Record, defaults: Defaults, habits: FileHabits) -> dict[str, Any]:
    place = {name: record.take_text(name) for name in ("address", "locality", "city")}
    code = record.peek("postcode")
    place["postcode"] = record.take_text("postcode") if code and not code.column.is_pin else None
    # In Britain an "area" is as often a district as a size.
    if not place["locality"] and (area := record.peek("area")) and not re.search(r"\d", area.text):
        place["locality"] = record.take_text("area")
    if both := record.take_text("city_and_locality"):
        city, *district = _CITY_THEN_DISTRICT.split(both.rstrip(")"), maxsplit=1)
        place |= {"city": place["city"] or city, "locality": place["locality"] or "".join(district) or None}
    if not (place["city"] and place["locality"]) and (location := record.take_text("location")):
        parts = [part.strip() for part in re.split(",| / ", location)]
        city = place["city"] or next(filter(_cities_in, reversed(parts)), defaults.city or parts[-1])
        place["city"] = city
        place["locality"] = place["locality"] or ", ".join(part for part in parts if part != city) or None
    if place["address"] and not (place["city"] and place["postcode"]):
        place |= {name: place[name] or text for name, text in _end_of_address(place["address"]).items()}
    if found := _POSTCODE_AND_CITY.fullmatch(place["city"] or ""):
        place |= {"postcode": place["postcode"] or found[1], "city": found[2]}
    if not place["city"] and _country_of(place["locality"] or ""):  # In schema.org, the locality is the town.
        place["city"], place["locality"] = place["locality"], None
    elif place["city"] and not place["locality"]:
        place["city"], place["locality"] = _city_and_district(place["city"])
    place["city"] = place["city"] or _city_elsewhere(record, place["address"] or "") or defaults.city
    if not place["city"]:
        habits.assume("Some listings name no city, so a search by city misses them. Add a column, or pass --city")
    place["country"] = _country(record) or habits.country or _country_of(place["city"] or "")
    return place | {"postcode": place["postcode"] and _postcode(place["postcode"], place["country"])}


def read_pin(record: Record, fields: dict[str, Any], habits: FileHabits) -> dict[str, str]:
    """A PIN is the postcode only of a listing in India. Any other is left to be kept as private."""
    cell = record.peek("postcode")
    if not cell or not cell.column.is_pin:
        return {}
    is_in_india = fields["country"] == "IN" if fields["country"] else fields["currency"] == "INR"
    if is_in_india and not fields["postcode"] and is_indian_postcode(cell.text):
        record.take("postcode")
        return {"postcode": _postcode(cell.text, "IN")}
    heading = cell.column.heading
    habits.assume(f"{heading!r} may open a door, so it is private except as an Indian postcode. Pass --map if wrong")
    return {}


def is_indian_postcode(text: str) -> bool:
    return _INDIAN_POSTCODE.fullmatch(_postcode(text, "IN")) is not None


def shared_country(postcodes: Collection[str], states: Collection[str]) -> str | None:
    """The one country in which all of a file's postcodes, or else all of its states, can be."""
    by_postcode = [code for code, form in known()["postcodes"].items() if _all_match(form, postcodes)]
    by_state = [code for code, form in known()["states"].items() if _all_match(form, states)]
    found = by_postcode or by_state
    return str(found[0]) if len(found) == 1 else None


def _all_match(form: str, texts: Collection[str]) -> bool:
    return bool(texts) and all(re.fullmatch(form, text) for text in texts)


def _end_of_address(address: str) -> dict[str, str | None]:
    """A known city goes before the last name, which may be a county's."""
    found = next(filter(None, (form.search(address[-_END_OF_ADDRESS:]) for form in _ADDRESS_ENDS)), None)
    if not found:
        return {}
    return {"postcode": found["postcode"], "city": titles.city_in(address.partition(",")[2]) or found["city"]}


@lru_cache(maxsize=4096)
def _city_and_district(name: str) -> tuple[str, str | None]:
    """ "Hamburg-Altona" is both, and "Baden-Baden" one."""
    found = _DISTRICT.fullmatch(name) if len(name) < _END_OF_ADDRESS else None
    return (found[1], found[2]) if found and _country_of(found[1]) and not _country_of(name) else (name, None)


def _city_elsewhere(record: Record, address: str) -> str | None:
    title = record.peek("title")
    return titles.city_in(address.partition(",")[2]) or (titles.city_in(title.text) if title else None)


def _country(record: Record) -> str | None:
    cell = record.take("country")
    code = cells.country_code(cell.text) if cell else None
    if cell and not code:
        record.keep(cell)
    return code


def _postcode(written: str, country: str | None) -> str:
    if found := _POSTCODE_AS_NUMBER.fullmatch(written):
        written = "".join(filter(None, found.groups()))
    digits = known()["postcode_digits"].get(country, 0)
    return f"0{written}" if written.isdecimal() and len(written) == digits - 1 else written
