"""Properties and their buildings."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Building, Record
from mansard.domain.buildings.store.assembly import building_at, summary_of
from mansard.domain.buildings.store.documents import pack, unpack
from mansard.domain.buildings.store.records import (
    LONGEST_NAME,
    BuildingSummary,
    Changes,
    Details,
    History,
    Moved,
    Once,
    StoredBuilding,
    Target,
)
from mansard.domain.buildings.store.revisions import Line, Revise, history_of
from mansard.domain.buildings.store.tables import buildings, panoramas, plan_branches, plan_revisions, properties
from mansard.domain.buildings.store.visibility import (
    branch_row,
    building_row,
    linkable_listing,
    require_change,
    visible_to,
)
from mansard.domain.catalogue.tables import listings
from mansard.domain.submissions.locking import require_writable
from mansard.domain.values import storable
from mansard.errors import ConflictError
from mansard.language.places import city_key
from mansard.storage.files import files
from mansard.storage.locks import take_turns
from mansard.storage.schema import new_id, now

MAX_BUILDINGS_PER_GUEST = 100


class Buildings:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._settings = agency.settings

    def admit(self, caller: Caller, listing_id: str | None = None, shared: bool = False) -> str | None:
        """Refuse now what `add` would, before a large file is read. Gives the listing's exact id."""
        caller.require(Role.STAFF if shared else Role.GUEST)
        require_writable(self._settings)
        with self._db.read() as connection:
            uploads = connection.execute(select(func.count()).where(buildings.c.owner_id == caller.key_id)).scalar_one()
            if uploads >= MAX_BUILDINGS_PER_GUEST and not caller.may(Role.BROKER):
                raise ConflictError(f"A guest keeps {MAX_BUILDINGS_PER_GUEST} buildings at most. Delete one first")
            return linkable_listing(connection, caller, listing_id) if listing_id else None

    def add(
        self,
        caller: Caller,
        found: Sequence[Building],
        *,
        name: str | None = None,
        city: str | None = None,
        listing_id: str | None = None,
        shared: bool = False,
    ) -> list[str]:
        """Store buildings as one property, and give their ids. What is given here replaces what they hold."""
        own_name = name if len(found) == 1 else None
        admitted = [
            building.model_copy(
                update={
                    "id": new_id("building"),
                    "name": own_name or building.name,
                    "city": city or building.city,
                    "listing_id": self.admit(caller, listing_id or building.listing_id, shared),
                }
            )
            for building in found
        ]
        with self._db.write() as connection:
            _insert(connection, caller, name or found[0].name, admitted, shared)
        return [building.id for building in admitted]

    def seed(self, caller: Caller, found: Sequence[Building]) -> None:
        """Share a property under its buildings' own ids, unless one is taken. For the demo, read-only or not."""
        with self._db.write() as connection:
            take_turns(connection, "seeded buildings")
            if not connection.scalar(select(exists().where(buildings.c.id.in_([one.id for one in found])))):
                _insert(connection, caller, found[0].name, found, shared=True)

    def list(
        self, caller: Caller, *, city: str | None = None, listing_id: str | None = None, property_id: str | None = None
    ) -> Sequence[BuildingSummary]:
        """By name. A city is found under any of its names."""
        query = visible_to(caller)
        if city:
            query = query.where(func.coalesce(buildings.c.city_key, listings.c.city_key) == city_key(storable(city)))
        if listing_id:
            query = query.where(buildings.c.listing_id == storable(listing_id))
        if property_id:
            query = query.where(buildings.c.property_id == storable(property_id))
        with self._db.read() as connection:
            found = [summary_of(caller, row) for row in connection.execute(query)]
        return sorted(found, key=lambda summary: (summary.name.casefold(), summary.id))

    def get(
        self, caller: Caller, building_id: str, *, branch: str | None = None, revision: int | None = None
    ) -> StoredBuilding:
        with self._db.read() as connection:
            return building_at(connection, caller, building_row(connection, caller, building_id), branch, revision)

    def change(self, caller: Caller, building_id: str, changes: Changes) -> StoredBuilding:
        given = {name: getattr(changes, name) for name in changes.model_fields_set}
        with self._writing() as connection:
            row = building_row(connection, caller, building_id, lock=True)
            require_change(caller, row)
            details = unpack(Details, row.details).model_copy(
                update={name: given[name] for name in given.keys() & Details.model_fields.keys()}
            )
            details.record = details.record or Record()
            values: dict[str, Any] = {"name": changes.name or row.name, "details": pack(details)}
            if "city" in given:
                values |= _city_columns(changes.city)
            if "listing_id" in given and changes.listing_id != row.listing_id:
                values["listing_id"] = changes.listing_id and linkable_listing(connection, caller, changes.listing_id)
            if changes.shared not in (None, row.shared):
                caller.require(Role.STAFF)
                values["shared"] = changes.shared
            connection.execute(update(buildings).where(buildings.c.id == row.id).values(values))
        return self.get(caller, building_id)

    def delete(self, caller: Caller, building_id: str) -> None:
        """With its revisions, what-ifs, panoramas and reports."""
        with self._writing() as connection:
            row = building_row(connection, caller, building_id, lock=True)
            require_change(caller, row)
            # Of two who delete a property's last buildings, the second must see that it is empty.
            connection.execute(select(properties.c.id).filter_by(id=row.property_id).with_for_update())
            pictures = select(panoramas.c.file_id).where(panoramas.c.building_id == row.id)
            connection.execute(delete(files).where(files.c.id.in_(pictures)))
            connection.execute(delete(buildings).where(buildings.c.id == row.id))
            in_use = exists().where(buildings.c.property_id == row.property_id)
            connection.execute(delete(properties).where(properties.c.id == row.property_id, ~in_use))

    def head(self, caller: Caller, target: Target, *, to_undo: bool = False) -> Building:
        """What an edit or undo would start from. It raises where that would be refused."""
        require_writable(self._settings)
        with self._db.read() as connection:
            line = Line(connection, caller, target, lock=False)
            building = line.head()
            if to_undo:
                line.parent_of(building)
            return building

    def edit(self, caller: Caller, target: Target, revise: Revise, once: Once | None = None) -> Moved:
        """A new revision. A repeat with the same key gives the first outcome and writes nothing."""
        with self._writing() as connection:
            return Line(connection, caller, target, lock=True).move(revise, once)

    def undo(self, caller: Caller, target: Target, once: Once | None = None) -> Moved:
        """Go back one revision. The undone one stays readable, since results name it."""
        with self._writing() as connection:
            return Line(connection, caller, target, lock=True).move(None, once)

    def history(self, caller: Caller, building_id: str) -> History:
        with self._db.read() as connection:
            return history_of(connection, caller, building_row(connection, caller, building_id))

    def discard(self, caller: Caller, building_id: str, branch: str) -> None:
        with self._writing() as connection:
            row = building_row(connection, caller, building_id, lock=True)
            found = branch_row(connection, caller, row.id, branch)
            connection.execute(delete(plan_branches).where(plan_branches.c.id == found.id))

    @contextmanager
    def _writing(self) -> Iterator[Connection]:
        require_writable(self._settings)
        with self._db.write() as connection:
            yield connection


def _insert(connection: Connection, caller: Caller, name: str, found: Sequence[Building], shared: bool) -> None:
    property_id = new_id("property")
    connection.execute(insert(properties).values(id=property_id, name=_short(name)))
    for building in found:
        connection.execute(
            insert(buildings).values(
                id=building.id,
                property_id=property_id,
                name=_short(building.name),
                listing_id=building.listing_id,
                owner_id=caller.key_id,
                shared=shared,
                revision=1,
                last_revision=1,
                details=pack(_details_of(building)),
                created_at=now(),
                **_city_columns(building.city),
            )
        )
        first = {"number": 1, "note": "", "author_id": caller.key_id, "created_at": now()}
        connection.execute(insert(plan_revisions).values(building_id=building.id, plan=pack(building.plan), **first))


def _details_of(building: Building) -> Details:
    plan = building.plan
    return Details(
        country=building.country,
        position=building.position,
        record=building.record,
        source=plan.source,
        storeys=len(plan.storeys),
        rooms=len(plan.rooms),
        area_m2=round(sum(room.shape.area for room in plan.rooms), 2),
    )


def _city_columns(city: str | None) -> dict[str, str | None]:
    name = _short(city or "") or None
    return {"city": name, "city_key": name and city_key(name)}


def _short(text: str) -> str:
    return storable(text).strip()[:LONGEST_NAME]
