from math import cos, pi, radians, sin

import pytest
from pytest import approx

from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import shape_of
from mansard.domain.buildings.readers.roomplan import is_roomplan, read_roomplan
from mansard.errors import BadInputError
from tests.support.scans import HAND_M, box, ring, section, surface


def areas(plan):
    return {room.id: room.shape.area for room in plan.rooms}


@pytest.mark.parametrize("degrees", [0, 37])
@pytest.mark.parametrize("slip", [0, 0.06])
def test_rooms_are_the_loops_of_the_walls(degrees, slip):
    def at(x, y):
        c, s = cos(radians(degrees)), sin(radians(degrees))
        return x * c - y * s, x * s + y * c

    scan = {
        "version": 2,
        "walls": [*ring(at(0, 0), at(6, 0), at(6, 3), at(0, 3)), surface(at(4, slip), at(4, 3 - slip))],
        "doors": [surface(at(4, 1), at(4, 1.8), 2, kind="door"), surface(at(1, 0), at(2, 0), 2, identifier="A")],
        "windows": [surface(at(1, 3), at(2.2, 3), 1.1, bottom=0.9)],
        "sections": [section("bedroom", *at(2, 1)), section("bathroom", *at(5, 1)), section("kitchen", *at(9, 9))],
    }
    plan = read_roomplan(scan).plan
    assert areas(plan) == approx({"bedroom-1": 12, "bathroom-1": 6}, rel=0.005)
    assert [(room.kind, room.height_m, room.floor_m) for room in plan.rooms] == [
        ("bedroom", 2.5, 0),
        ("bathroom", 2.5, 0),
    ]
    inner, edge = plan.doors
    assert (set(inner.joins), inner.width_m, inner.threshold_m) == ({"bedroom-1", "bathroom-1"}, 0.8, None)
    assert (edge.id, edge.joins) == ("A", ("bedroom-1", "unenclosed"))
    assert [(window.room_id, window.sill_m, window.exterior) for window in plan.windows] == [("bedroom-1", 0.9, True)]
    assert "not counted as rooms: 1" in plan.notes[0]


def test_the_first_version_names_a_room_by_its_furniture():
    bed = surface((1, 1), (3, 1), 0.5, kind="bed")
    assert areas(read_roomplan({"walls": box(0, 0, 4, 3), "objects": [bed]}).plan) == approx(
        {"bedroom-1": 12}, rel=0.005
    )


@pytest.mark.parametrize("wrap", [lambda rooms: {"rooms": rooms, "walls": []}, list])
def test_rooms_scanned_one_by_one_share_their_wall_and_door(wrap):
    rooms = [
        {"walls": box(0, 0, 4, 3), "doors": [surface((4, 1), (4, 1.8), 2)]},
        {"walls": box(4.2, 0, 2, 3), "doors": [surface((4.2, 1.02), (4.2, 1.8), 2)]},
    ]
    assert is_roomplan(wrap(rooms))
    plan = read_roomplan(wrap(rooms)).plan
    [door] = plan.doors
    assert areas(plan) == approx({"room-1": 12, "room-2": 6}, rel=0.005)
    assert (set(door.joins), door.depth_m, door.line[0][0]) == ({"room-1", "room-2"}, approx(0.202), approx(4.1))


@pytest.mark.parametrize("numbered", [True, False])
def test_a_stair_joins_two_storeys(numbered):
    lower, upper = ({"story": 0}, {"story": 1}) if numbered else ({}, {})
    stair = surface((1, 1), (4, 1), 2.8, kind="stairs", **upper) | {"dimensions": [3, 2.8, 0.9]}
    walls = box(0, 0, 6, 3, **lower) + box(3.5, 0, 2.5, 3, bottom=2.8, **upper)
    plan = read_roomplan({"walls": walls, "objects": [stair]}).plan
    assert [storey.elevation_m for storey in plan.storeys] == [0, 2.8]
    [flight] = plan.stairs
    assert (flight.joins, flight.path, flight.rise_m) == (("stair-hall-1", "room-1"), [(1, 1), (4, 1)], 2.8)


def test_an_opening_joins_rooms_and_a_partition_stays_in_the_way():
    walls = [*box(0, 0, 8, 3), surface((5, 0), (5, 1)), surface((5, 2), (5, 3)), surface((2, 0), (2, 2))]
    plan = read_roomplan({"walls": walls, "openings": [surface((5, 1), (5, 2), 2, kind="opening")]}).plan
    assert Layout(plan).reachable(["room-1"]) == {"room-1", "room-2"}
    west = plan.rooms[0].shape
    assert west.area == approx(15, rel=0.005)
    assert west.length == approx(16 + 2 * 2, rel=0.005)


@pytest.mark.parametrize("centre", [{"center": [0, 0]}, {}])
@pytest.mark.parametrize("angle", [float, lambda value: {"value": value * 180 / pi, "unit": {"symbol": "°"}}])
def test_a_curved_wall_bulges(centre, angle):
    curve = {"radius": 2, "startAngle": angle(pi), "endAngle": angle(2 * pi)} | centre
    walls = [surface((0, 3), (0, 0)), surface((0, 0), (4, 0)), surface((4, 0), (4, 3))]
    [room] = read_roomplan({"walls": [*walls, surface((0, 3), (4, 3), curve=curve)]}).plan.rooms
    assert room.shape.area == approx(12 + 2 * pi, rel=0.005)


def test_a_gable_wall_gives_the_sloping_ceiling():
    walls = box(0, 0, 4, 3)
    walls[0]["polygonCorners"] = [[-2, -1.25, 0], [2, -1.25, 0], [2, 1.25, 0], [0, 1.25, 0], [-2, -0.75, 0]]
    [room] = read_roomplan({"walls": walls}).plan.rooms
    clear = {band.at_least_m: shape_of(band.outlines).area for band in room.headroom}
    assert clear == approx({1: 10.5, 1.52: 8.94, 2: 7.5, 2.13: 7.11}, rel=0.005)


def test_a_room_left_open_is_closed_by_its_floor_or_its_loose_ends():
    walls = box(0, 0, 4, 3)[:3]
    floor = {
        "category": {"floor": {}},
        "dimensions": [5, 3, 0],
        "transform": [1, 0, 0, 0, 0, 0, -1, 0, 0, 1, 0, 0, 0, -HAND_M, 0, 1],
        "polygonCorners": [[-1, 0, 0], [4, 0, 0], [4, 3, 0], [-1, 3, 0]],
    }
    for floors, area in (([floor], 15), ([], 12)):
        plan = read_roomplan({"walls": walls, "floors": floors}).plan
        assert areas(plan) == approx({"room-1": area}, rel=0.005)
        assert "an estimate" in plan.notes[0]


@pytest.mark.parametrize(
    ("walls", "message"),
    [
        ([], "no rooms"),
        ([surface((0, 0), (4, 0))], "no rooms"),
        ([surface((0, 0), (4, 0), transform=[1, 0, 0])], "damaged. walls.0.transform"),
    ],
)
def test_a_scan_with_nothing_to_read(walls, message):
    with pytest.raises(BadInputError, match=message):
        read_roomplan({"walls": walls})
