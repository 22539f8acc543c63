"""Rows put together as a building, with what its listing supplies."""

from sqlalchemy import Connection, func, select

from mansard.domain.access import Caller
from mansard.domain.buildings.building import MAX_CLAIM_LENGTH, MAX_CLAIMS, Panorama, Record
from mansard.domain.buildings.plan import Plan
from mansard.domain.buildings.record.claims import claims_in
from mansard.domain.buildings.store.documents import unpack
from mansard.domain.buildings.store.records import BuildingSummary, Details, StoredBuilding
from mansard.domain.buildings.store.tables import buildings, panoramas, plan_revisions
from mansard.domain.buildings.store.visibility import BuildingRow, branch_row, may_change
from mansard.domain.catalogue.listing import Listing
from mansard.errors import NotFoundError
from mansard.language.places import country_of


def summary_of(caller: Caller, row: BuildingRow) -> BuildingSummary:
    details, listing = unpack(Details, row.details), row.listing or {}
    city = row.city or listing.get("city")
    return BuildingSummary(
        id=row.id,
        property_id=row.property_id,
        property_name=row.property_name,
        name=row.name,
        city=city,
        country=details.country or listing.get("country") or (country_of(city) if city else None),
        position=details.position,
        listing_id=row.listing_id,
        revision=row.revision,
        source=details.source,
        storeys=details.storeys,
        rooms=details.rooms,
        area_m2=details.area_m2,
        shared=row.shared,
        may_change=may_change(caller, row),
    )


def building_at(
    connection: Connection, caller: Caller, row: BuildingRow, branch: str | None = None, revision: int | None = None
) -> StoredBuilding:
    """At that revision, or else at the one in force in the what-if or the as-built plan."""
    in_force = branch_row(connection, caller, row.id, branch).revision if branch else row.revision
    number = revision or in_force
    stored = connection.execute(
        select(plan_revisions).where(plan_revisions.c.building_id == row.id, plan_revisions.c.number == number)
    ).first()
    if stored is None or (branch and stored.branch_id not in (None, branch)):
        raise NotFoundError(f"This {'what-if' if branch else 'building'} has no revision {number}")
    if stored.branch_id and not branch:
        branch = branch_row(connection, caller, row.id, stored.branch_id).id
    pictures = connection.execute(
        select(panoramas.c.file_id, panoramas.c.room_id)
        .where(panoramas.c.building_id == row.id)
        .order_by(panoramas.c.created_at, panoramas.c.file_id)
    ).all()
    own_record = unpack(Details, row.details).record
    return StoredBuilding(
        **summary_of(caller, row).model_dump(include=StoredBuilding.model_fields.keys() - {"revision"}),
        revision=number,
        branch=branch,
        record=_completed(connection, row, own_record),
        own_record=own_record,
        panoramas=[Panorama(file_id=file_id, room_id=room_id) for file_id, room_id in pictures],
        plan=unpack(Plan, stored.plan),
    )


def _completed(connection: Connection, row: BuildingRow, own: Record) -> Record:
    if not row.listing:
        return own
    listing = Listing.model_validate(row.listing)
    advertised: dict[str, object] = {
        # A sea view is nothing that a plan could bear out, and would leave every verdict unknown.
        "claims": [feature[:MAX_CLAIM_LENGTH] for feature in listing.features if claims_in(feature)][:MAX_CLAIMS],
        "use": "residential" if listing.family == "home" else "business",
    }
    # The sizes of a listing with several buildings are those of none of them.
    if connection.scalar(select(func.count()).where(buildings.c.listing_id == listing.id)) == 1:
        advertised |= {
            "area_m2": None if listing.family == "land" else listing.area_m2,
            "rooms": listing.rooms or None,
            "bedrooms": None if listing.bedrooms is None else int(listing.bedrooms),
            # For anything on a floor, the total is that of the block around it.
            "storeys": listing.total_floors if _is_whole_house(listing) and (listing.total_floors or 0) > 0 else None,
        }
    return Record.model_validate(advertised | own.model_dump(exclude_defaults=True))


def _is_whole_house(listing: Listing) -> bool:
    return listing.floor is None and "house" in (listing.property_type or "").split("_")
