"""The simple JSON format, written from a tape measure or by the tracer. docs/plans.md describes it."""

from contextlib import nullcontext
from typing import Any

from pydantic import ValidationError

from mansard.domain.buildings.building import Building, Record
from mansard.domain.buildings.readers.measured.assembly import Assembly
from mansard.domain.buildings.readers.measured.faults import about, describe
from mansard.domain.buildings.readers.measured.lengths import metres_in
from mansard.domain.buildings.readers.measured.schema import BuildingEntry, PropertyEntry, Site
from mansard.domain.buildings.readers.size import require_checkable
from mansard.errors import BadInputError
from mansard.language.places import canonical_city, country_of

_ABOUT_THE_FILE = ("unit", "$schema")


def read_measured(data: dict[str, Any] | list[Any], name: str = "Building") -> list[Building]:
    """Reads a property, one building or a bare list of rooms. `name` is for a building that has none."""
    entries = _entries({"rooms": data} if isinstance(data, list) else data)
    buildings = []
    for number, entry in enumerate(entries, 1):
        several = len(entries) > 1
        with about("building", number, entry.name) if several else nullcontext():
            buildings.append(_building(entry, f"{name} {number}" if several else name))
    return buildings


def _entries(data: dict[str, Any]) -> list[BuildingEntry]:
    context = {"unit": str(data.get("unit") or "m")}
    try:
        metres_in(context["unit"])
    except ValueError as error:
        raise BadInputError(f"unit: {error}") from None
    content = {key: value for key, value in data.items() if key not in _ABOUT_THE_FILE}
    try:
        if "buildings" not in content:
            return [BuildingEntry.model_validate(content, context=context)]
        whole = PropertyEntry.model_validate(content, context=context)
    except ValidationError as error:
        raise BadInputError(describe(error, content)) from None
    for building in whole.buildings:
        for key in Site.model_fields.keys() - building.model_fields_set:
            setattr(building, key, getattr(whole, key))
    if len(whole.buildings) == 1:
        whole.buildings[0].name = whole.buildings[0].name or whole.name
    return whole.buildings


def _building(entry: BuildingEntry, default_name: str) -> Building:
    rooms = [room for part in (entry, *entry.storeys) for room in part.rooms]
    require_checkable(len(rooms), sum(len(ring) for room in rooms for ring in (room.polygon or (), *room.holes)))
    return Building(
        name=entry.name or default_name,
        city=canonical_city(entry.city) if entry.city else None,
        country=entry.country or (country_of(entry.city) if entry.city else None),
        position=entry.position,
        record=Record(**entry.record.model_dump()),
        listing_id=entry.listing_id,
        plan=Assembly(entry).plan(),
    )
