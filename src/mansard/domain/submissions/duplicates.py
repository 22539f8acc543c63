"""Listings that are probably the same property."""

from sqlalchemy import select

from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Listing, Status
from mansard.domain.catalogue.search_columns import search_columns
from mansard.domain.catalogue.tables import listings
from mansard.language.phrases import phrase_key

_AREA_TOLERANCE = 0.03
_MOST_COMPARED = 200


def likely_duplicates(agency: Agency, caller: Caller, listing: Listing) -> list[Listing]:
    """Among the live listings that the caller may see."""
    if not listing.area_m2:
        return []
    columns = search_columns(listing)
    query = select(listings.c.data).where(
        listings.c.id != listing.id,
        listings.c.status.in_([Status.PENDING, Status.PUBLISHED]),
        *(listings.c[name] == columns[name] for name in ("city_key", "locality_key", "offer_type", "family")),
        listings.c.area_m2.between(listing.area_m2 * (1 - _AREA_TOLERANCE), listing.area_m2 * (1 + _AREA_TOLERANCE)),
    )
    if not caller.may(Role.STAFF):
        query = query.where((listings.c.status == Status.PUBLISHED) | (listings.c.owner_id == caller.key_id))
    with agency.db.read() as connection:
        near = connection.scalars(query.order_by(listings.c.position.desc()).limit(_MOST_COMPARED)).all()
    return [other for other in map(Listing.model_validate, near) if _agree(listing, other)]


def _agree(one: Listing, other: Listing) -> bool:
    """Nothing that both state tells them apart."""
    pairs = zip(_marks(one), _marks(other), strict=True)
    return all(phrase_key(str(a)) == phrase_key(str(b)) for a, b in pairs if a is not None and b is not None)


def _marks(listing: Listing) -> tuple[object, ...]:
    building = (listing.details.get("project"), listing.details.get("tower"), listing.private.get("unit"))
    return (*building, listing.floor, listing.bedrooms, listing.rooms)
