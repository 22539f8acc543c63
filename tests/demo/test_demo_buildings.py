from itertools import combinations

import pytest
from shapely import LineString

from mansard.demo.agency import demo_listings
from mansard.demo.buildings import demo_buildings, demo_properties
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import OUTSIDE, RoomKind

BUILDINGS = demo_buildings()
LISTED = [building for building in BUILDINGS if building.listing_id]
COUNTED = {RoomKind.BALCONY: 0.25, RoomKind.GARAGE: 0, RoomKind.ATTIC: 0}


def name_of(building):
    return building.name


def test_the_demo_is_varied():
    assert len(BUILDINGS) >= 11
    assert {(building.city, building.country) for building in BUILDINGS} == {("Hamburg", "DE"), ("London", "GB")}
    assert max(map(len, demo_properties())) == 2
    assert {bool(building.plan.lifts) for building in LISTED} == {True, False}


@pytest.mark.parametrize("building", BUILDINGS, ids=name_of)
def test_each_could_be_built_and_walked_through(building):
    plan, layout = building.plan, Layout(building.plan)
    assert {room.id for room in layout.occupied} <= layout.reachable([OUTSIDE])
    assert all(window.exterior for window in plan.windows)
    for one, other in combinations([*plan.doors, *plan.passages, *plan.windows], 2):
        if one.storey_id == other.storey_id:
            assert LineString(one.line).distance(LineString(other.line)) > 0.05, (one.id, other.id)
    for stair in plan.stairs:
        assert layout.shapes[stair.joins[0]].covers(LineString(stair.path))


@pytest.mark.parametrize("building", LISTED, ids=name_of)
def test_a_linked_building_agrees_with_its_listing(building):
    [listing] = [listing for listing in demo_listings() if listing.id == building.listing_id]
    storeys = Layout(building.plan).storeys
    own = [room for room in building.plan.rooms if not room.shared]
    if building.record.use == "residential":
        own = [room for room in own if not storeys[room.storey_id].below_ground]
    area = sum(room.shape.area * COUNTED.get(room.kind, 1) for room in own)
    assert building.city == listing.city
    assert building.record.area_m2 == listing.area_m2 == pytest.approx(area, rel=0.01)
    if listing.bedrooms:
        assert sum(room.kind is RoomKind.BEDROOM for room in own) == listing.bedrooms
    assert bool(building.plan.lifts) == bool({"lift", "Aufzug"} & set(listing.features))
