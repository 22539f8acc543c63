from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import func, select, update

from mansard.domain.access import OPERATOR
from mansard.domain.buildings.building import Record
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.editing.service import Edits
from mansard.domain.buildings.store import Buildings, tables
from mansard.domain.buildings.store.panoramas import Panoramas
from mansard.domain.buildings.store.records import Changes, Target
from mansard.domain.buildings.store.reports import Reports
from mansard.errors import ConflictError, ForbiddenError, NotFoundError, UnavailableError
from mansard.storage.files import files
from tests.support.flat import door, flat, listed, person, picture

WIDEN = Edit(action="widen_door", door="the bathroom door", width_m=0.9)
MEASURE = Edit(action="measure", door="bath", threshold_m=0.02)
UNDO = Edit(action="undo")


def test_each_role_sees_and_changes_what_is_meant_for_it(any_agency):
    store = any_agency.service(Buildings)
    guest, stranger, broker, staff = (person(any_agency, role) for role in ("guest", "guest", "broker", "staff"))
    pending = listed(any_agency, "L-2", status="pending", owner_id=broker.key_id)
    ids = {
        "published": store.add(staff, [flat()], name="published", listing_id=listed(any_agency)),
        "shared": store.add(staff, [flat()], name="shared", shared=True),
        "internal": store.add(staff, [flat()], name="internal"),
        "pending": store.add(broker, [flat()], name="pending", listing_id=pending),
        "upload": store.add(guest, [flat()], name="upload"),
    }

    def seen(caller):
        return {found.name: found.may_change for found in store.list(caller)}

    public = {"published": False, "shared": False}
    assert seen(stranger) == public
    assert seen(guest) == public | {"upload": True}
    assert seen(broker) == public | {"pending": True}
    assert seen(staff) == dict.fromkeys(ids, True)
    for name in ("internal", "pending", "upload"):
        with pytest.raises(NotFoundError):
            store.get(stranger, *ids[name])
    for refused in (
        lambda: store.list(person(any_agency, "visitor")),
        lambda: store.delete(guest, *ids["shared"]),
        lambda: store.change(broker, *ids["published"], Changes(name="Mine")),
        lambda: store.change(guest, *ids["upload"], Changes(shared=True)),
        lambda: store.change(guest, *ids["upload"], Changes(listing_id="L-1")),
        lambda: store.add(guest, [flat(listing_id="L-1")]),
        lambda: store.add(guest, [flat()], shared=True),
        lambda: any_agency.service(Panoramas).add(guest, *ids["shared"], picture()),
        lambda: any_agency.service(Edits).apply(guest, Target(*ids["shared"], as_built=True), WIDEN),
    ):
        with pytest.raises(ForbiddenError):
            refused()
    with pytest.raises(NotFoundError, match="of yours"):
        store.add(broker, [flat()], listing_id="L-1")

    listed(any_agency, "L-1", status="withdrawn")
    listed(any_agency, "L-2", owner_id=broker.key_id)
    assert seen(stranger) == seen(broker) == {"pending": False, "shared": False}
    with pytest.raises(ForbiddenError, match="published listing"):
        store.add(broker, [flat()], listing_id="L-2")


def test_a_what_if_is_private_and_leaves_the_plan_as_built(any_agency):
    store, edits = any_agency.service(Buildings), any_agency.service(Edits)
    guest, stranger = person(any_agency, "guest"), person(any_agency, "guest")
    (building_id,) = store.add(OPERATOR, [flat()], shared=True)
    branch = edits.apply(guest, Target(building_id), WIDEN).branch
    assert edits.apply(guest, Target(building_id, branch), MEASURE).revision == 3

    tried = door(store.get(guest, building_id, branch=branch), "bath")
    assert (tried.clear_width_m, tried.threshold_m) == (0.9, 0.02)
    assert store.get(guest, building_id).plan == flat().plan
    assert store.get(guest, building_id, revision=2).branch == branch
    assert [revision.number for revision in store.history(stranger, building_id).revisions] == [1]
    for where in ({"branch": branch}, {"revision": 2}):
        with pytest.raises(NotFoundError):
            store.get(stranger, building_id, **where)
    with pytest.raises(ForbiddenError, match="its owner"):
        edits.apply(OPERATOR, Target(building_id, branch), UNDO)

    assert [edits.apply(guest, Target(building_id, branch), UNDO).revision for _ in range(2)] == [2, 1]
    with pytest.raises(ConflictError, match="no edit to undo"):
        edits.apply(guest, Target(building_id, branch), UNDO)
    store.discard(guest, building_id, branch)
    assert store.history(guest, building_id).branches == []
    assert edits.apply(OPERATOR, Target(building_id, as_built=True), WIDEN).revision == 4


def test_an_undone_revision_stays_readable_and_a_stale_edit_is_refused(agency):
    store, edits = agency.service(Buildings), agency.service(Edits)
    (building_id,) = store.add(OPERATOR, [flat()])
    as_built = Target(building_id, as_built=True)
    for edit in (WIDEN, UNDO, MEASURE):
        edits.apply(OPERATOR, as_built, edit)
    history = store.history(OPERATOR, building_id)
    assert [(found.number, found.parent, found.undone) for found in history.revisions] == [
        (1, None, False),
        (2, 1, True),
        (3, 1, False),
    ]
    assert door(store.get(OPERATOR, building_id), "bath").clear_width_m is None
    assert door(store.get(OPERATOR, building_id, revision=2), "bath").clear_width_m == 0.9
    with pytest.raises(ConflictError, match="revision 3, not 1"):
        edits.apply(OPERATOR, Target(building_id, as_built=True, revision=1), WIDEN)
    branch = edits.apply(OPERATOR, Target(building_id), WIDEN).branch
    edits.apply(OPERATOR, Target(building_id, branch), UNDO)
    with pytest.raises(ConflictError):  # A what-if never undoes what it started from.
        edits.apply(OPERATOR, Target(building_id, branch), UNDO)


def test_an_edit_with_a_key_is_made_once_however_many_try_at_once(any_agency):
    store, edits = any_agency.service(Buildings), any_agency.service(Edits)
    (building_id,) = store.add(OPERATOR, [flat()])
    together = Barrier(4)

    def attempt(_):
        together.wait()
        return edits.apply(OPERATOR, Target(building_id), WIDEN, key="approved")

    with ThreadPoolExecutor(4) as pool:
        first, *others = pool.map(attempt, range(4))
    assert others == [first] * 3
    assert len(store.history(OPERATOR, building_id).revisions) == 2
    with pytest.raises(ConflictError, match="another edit"):
        edits.apply(OPERATOR, Target(building_id), MEASURE, key="approved")
    what_if = Target(building_id, first.branch)
    edits.apply(OPERATOR, what_if, MEASURE)
    assert [edits.apply(OPERATOR, what_if, UNDO, key="back").revision for _ in range(2)] == [2, 2]


def test_a_listing_supplies_what_the_plan_lacks(agency):
    store = agency.service(Buildings)
    listed(agency, city="München", area_m2=60, rooms=2, features=["lift"], floor=3, total_floors=6)
    (building_id,) = store.add(OPERATOR, [flat(record={"rooms": 3})], listing_id="l 1")
    building = store.get(OPERATOR, building_id)
    assert (building.city, building.country, building.listing_id) == ("München", "DE", "L-1")
    assert building.record == Record(area_m2=60, rooms=3, claims=["lift"], use="residential")
    assert [found.id for found in store.list(OPERATOR, city="Munich")] == [building_id]

    assert store.change(OPERATOR, building_id, Changes(city="Leeds", record=None)).record.rooms == 2
    assert not store.list(OPERATOR, city="Munich")
    store.add(OPERATOR, [flat(name="Garden house")], listing_id="L-1")
    assert store.get(OPERATOR, building_id).record.area_m2 is None
    assert store.change(OPERATOR, building_id, Changes(listing_id=None)).record == Record()


def test_deleting_leaves_nothing_behind(any_agency):
    store = any_agency.service(Buildings)
    front, back = store.add(
        OPERATOR, [flat().model_copy(update={"name": "Front\0"}), flat(name="Back")], name="The yard"
    )
    assert {found.property_name for found in store.list(OPERATOR)} == {"The yard"}
    result = any_agency.service(Edits).apply(OPERATOR, Target(front), WIDEN, key="once")
    any_agency.service(Reports).save(OPERATOR, result, store.get(OPERATOR, front), "en")
    any_agency.service(Panoramas).add(OPERATOR, front, picture(), "hall")
    store.delete(OPERATOR, front)
    assert store.get(OPERATOR, back).name == "Back"
    store.delete(OPERATOR, back)
    with any_agency.db.read() as connection:
        for table in (files, tables.properties, tables.plan_revisions, tables.plan_actions, tables.check_reports):
            assert connection.scalar(select(func.count()).select_from(table)) == 0


def test_read_only_and_a_newer_format_are_refused(agency):
    store = agency.service(Buildings)
    (building_id,) = store.add(OPERATOR, [flat()])
    agency.settings.read_only = True
    for write in (
        lambda: store.add(OPERATOR, [flat()]),
        lambda: store.change(OPERATOR, building_id, Changes(name="New")),
        lambda: store.delete(OPERATOR, building_id),
        lambda: agency.service(Edits).apply(OPERATOR, Target(building_id), WIDEN),
        lambda: agency.service(Panoramas).add(OPERATOR, building_id, picture()),
    ):
        with pytest.raises(ForbiddenError, match="read-only"):
            write()
    with agency.db.write() as connection:
        connection.execute(update(tables.plan_revisions).values(plan={"version": 99, "data": {}}))
    with pytest.raises(UnavailableError, match="newer Mansard"):
        store.get(OPERATOR, building_id)
