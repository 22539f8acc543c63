"""A building's name, address and position."""

from mansard.domain.buildings.building import Building, Position, Record
from mansard.domain.buildings.plan import Plan
from mansard.domain.buildings.readers.ifc.declared import Declared
from mansard.domain.buildings.readers.ifc.file import Entity
from mansard.domain.buildings.readers.ifc.model import Model
from mansard.language.places import canonical_city, country_of, find_cities

# Degrees, minutes, seconds and millionths of a second.
_PARTS_OF_A_DEGREE = (1, 60, 3600, 3600e6)


def building_of(model: Model, plan: Plan, fallback_name: str) -> Building:
    file, building = model.file, model.building
    site = (building and file.ancestor(building, "IfcSite")) or next(iter(file.all("IfcSite")), None)
    city = _city(getattr(building, "BuildingAddress", None)) or _city(getattr(site, "SiteAddress", None))
    names = [building.Name, building.LongName] if building else []
    return Building(
        name=next((name.strip() for name in names if name and name.strip()), fallback_name),
        city=city,
        country=country_of(city) if city else None,
        position=_position(site) if site else None,
        record=Record(sprinklers=Declared(file, building).flag("sprinklers") if building else None),
        plan=plan,
    )


def _city(address: Entity | None) -> str | None:
    """Exports shift the fields of an address, so a city that we know counts in whichever it stands."""
    if address is None:
        return None
    town = (address.Town or "").strip()
    named = any(letter.isalpha() for letter in town) and not any(letter.isdigit() for letter in town)
    if named:
        return canonical_city(town)
    fields = (town, address.Region, address.PostalCode, *reversed(address.AddressLines or ()))
    return next((city for text in fields if text for city in find_cities(text)), None)


def _position(site: Entity) -> Position | None:
    latitude, longitude = (_degrees(angle or ()) for angle in (site.RefLatitude, site.RefLongitude))
    if (latitude or longitude) and abs(latitude) <= 90 and abs(longitude) <= 180:
        return Position(latitude=latitude, longitude=longitude)
    return None


def _degrees(angle: tuple[int, ...]) -> float:
    """Some tools put the sign on every part, and some on the first alone."""
    size = sum(abs(part) / parts for part, parts in zip(angle, _PARTS_OF_A_DEGREE, strict=False))
    return round(-size if any(part < 0 for part in angle) else size, 6)
