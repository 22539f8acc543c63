"""Who may see and change a building. Every query of the store starts here."""

from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, Select, or_, select, true

from mansard.domain.access import Caller, Role
from mansard.domain.buildings.store.tables import buildings, plan_branches, properties
from mansard.domain.catalogue.listing import Status
from mansard.domain.catalogue.store import id_key
from mansard.domain.catalogue.tables import listings
from mansard.domain.values import storable
from mansard.errors import ForbiddenError, NotFoundError

BuildingRow = Row[Any]


def visible_to(caller: Caller) -> Select[Any]:
    """Staff see all. Others see their uploads, what staff share, and the plans of published listings or their own."""
    caller.require(Role.GUEST)
    query = select(
        buildings,
        properties.c.name.label("property_name"),
        listings.c.status.label("listing_status"),
        listings.c.data.label("listing"),
    ).select_from(buildings.join(properties).outerjoin(listings, listings.c.id == buildings.c.listing_id))
    if caller.may(Role.STAFF):
        return query
    return query.where(
        or_(
            buildings.c.owner_id == caller.key_id,
            buildings.c.shared,
            listings.c.status == Status.PUBLISHED,
            listings.c.owner_id == caller.key_id,
        )
    )


def owned_by(caller: Caller, owner_id: ColumnElement[str]) -> ColumnElement[bool]:
    """What-ifs, reports and approvals are private to their owner and staff."""
    return true() if caller.may(Role.STAFF) else owner_id == caller.key_id


def may_change(caller: Caller, row: BuildingRow) -> bool:
    """Staff, and whoever uploaded it for as long as it is not shown to others."""
    is_public = row.shared or row.listing_status == Status.PUBLISHED
    return caller.may(Role.STAFF) or (row.owner_id == caller.key_id and not is_public)


def require_change(caller: Caller, row: BuildingRow) -> None:
    if not may_change(caller, row):
        raise ForbiddenError("Only staff change a building that other people see. A private what-if is open to you")


def building_row(connection: Connection, caller: Caller, building_id: str, *, lock: bool = False) -> BuildingRow:
    """With `lock`, held until the transaction ends."""
    query = visible_to(caller).where(buildings.c.id == storable(building_id))
    row = connection.execute(query.with_for_update(of=buildings) if lock else query).first()
    if row is None:
        raise NotFoundError("No such building")
    return row


def branch_row(connection: Connection, caller: Caller, building_id: str, branch: str) -> Row[Any]:
    row = connection.execute(
        select(plan_branches).where(
            plan_branches.c.id == storable(branch),
            plan_branches.c.building_id == building_id,
            owned_by(caller, plan_branches.c.owner_id),
        )
    ).first()
    if row is None:
        raise NotFoundError("This building has no such what-if")
    return row


def linkable_listing(connection: Connection, caller: Caller, listing_id: str) -> str:
    """The exact id of a listing that the caller may give a plan: any for staff, a broker's own while unpublished."""
    if not caller.may(Role.BROKER):
        raise ForbiddenError("Only its broker or staff link a plan to a listing. Leave the listing_id out")
    listing = connection.execute(
        select(listings.c.id, listings.c.status)
        .where(listings.c.id_key == id_key(listing_id), owned_by(caller, listings.c.owner_id))
        .order_by(listings.c.id != storable(listing_id), listings.c.position)
    ).first()
    if listing is None:
        raise NotFoundError(f"There is no listing {listing_id}" + ("" if caller.may(Role.STAFF) else " of yours"))
    if listing.status == Status.PUBLISHED and not caller.may(Role.STAFF):
        raise ForbiddenError("Only staff add a plan to a published listing")
    return str(listing.id)
