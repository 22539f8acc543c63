"""Where a row's property is."""

import re
from functools import lru_cache
from typing import Any

from mansard.domain.imports import cells, titles
from mansard.domain.imports.columns import known
from mansard.domain.imports.record import Defaults, FileHabits, Record
from mansard.language.places import country_of, find_cities

_country_of = lru_cache(maxsize=4096)(country_of)
_cities_in = lru_cache(maxsize=4096)(find_cities)
# A spreadsheet takes a postcode for a number: "20,095", "20095.0".
_POSTCODE_AS_NUMBER = re.compile(r"(\d{1,3})[,.'](\d{3})|(\d{4,6})[.,]0+")
_POSTCODE_AND_CITY = re.compile(r"(\d{4,5}) +(\D+)")


def read_place(record: Record, defaults: Defaults, habits: FileHabits) -> dict[str, Any]:
    place = {name: record.take_text(name) for name in ("address", "locality", "city", "postcode")}
    # In Britain an "area" is as often a district as a size.
    if not place["locality"] and (area := record.peek("area")) and not re.search(r"\d", area.text):
        place["locality"] = record.take_text("area")
    if not (place["city"] and place["locality"]) and (location := record.take_text("location")):
        parts = [part.strip() for part in location.split(",")]
        city = place["city"] or next(filter(_cities_in, reversed(parts)), defaults.city or parts[-1])
        place["city"] = city
        place["locality"] = place["locality"] or ", ".join(part for part in parts if part != city) or None
    if found := _POSTCODE_AND_CITY.fullmatch(place["city"] or ""):
        place |= {"postcode": place["postcode"] or found[1], "city": found[2]}
    place["city"] = place["city"] or _city_elsewhere(record, place["address"] or "") or defaults.city
    if not place["city"]:
        habits.assume("Some listings name no city, so a search by city misses them. Add a column, or pass --city")
    place["country"] = _country(record) or _country_of(place["city"] or "")
    return place | {"postcode": place["postcode"] and _postcode(place["postcode"], place["country"])}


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
