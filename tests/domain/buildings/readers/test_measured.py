import json
import re
from math import cos, dist, radians, sin
from pathlib import Path

import pytest
import shapely
from pytest import approx

from mansard.domain.buildings.layout import Layout, middle
from mansard.domain.buildings.plan import shape_of
from mansard.domain.buildings.readers.measured import read_measured
from mansard.errors import BadInputError

HALL = {"name": "Hall", "size": [2, 5]}
KITCHEN = {"name": "Kitchen", "size": [3, 4], "east_of": "Hall"}


def plan_of(**content):
    return read_measured(content)[0].plan


def corners(x, y, width, depth):
    return [[x, y], [x + width, y], [x + width, y + depth], [x, y + depth]]


def test_the_documented_example():
    page = (Path(__file__).parents[4] / "docs/plans.md").read_text(encoding="utf-8")
    [building] = read_measured(json.loads(re.search(r"```json\n(.*?)```", page, re.S)[1]))
    layout = Layout(building.plan)
    assert (building.name, building.country, building.record.claims) == ("Lindenweg 4", "DE", ["step-free"])
    assert sum(shape.area for shape in layout.shapes.values()) == approx(53.912)
    assert layout.shapes["bedroom"].bounds == approx((-3.72, 2, -0.12, 5.2))
    assert layout.reachable(["outside"]) == {"outside", "hall", "living-room", "kitchen", "bedroom", "bathroom"}
    front, living, _, bathroom = building.plan.doors
    assert (front.joins, front.threshold_m, front.step_m, front.clear_width_m) == (("hall", "outside"), 0.02, 0, 0.9)
    assert (living.line, living.depth_m, living.threshold_m) == (((1.46, 3), (1.46, 3.885)), 0.12, None)
    assert bathroom.width_m == 0.762


@pytest.mark.parametrize(
    ("unit", "written", "metres"),
    [
        ("mm", 3500, 3.5),
        ("Feet", 10, 3.048),
        ("cm", "350", 3.5),
        ("in", "100", 2.54),
        ("m", "1,250 mm", 1.25),
        ("ft", "3,5 m", 3.5),
        ("m", "3.125", 3.125),
        ("m", "3 m 50 cm", 3.5),
        ("m", "10' 6\"", 3.2004),
        ("m", "10′-6½″", 3.2131),
        ("m", "10ft 6", 3.2004),
        ("m", "30 1/2 in.", 0.7747),
    ],
)
def test_lengths_in_any_unit(unit, written, metres):
    [room] = plan_of(unit=unit, rooms=[{"size": [written, "2 m"]}]).rooms
    assert room.shape.bounds == approx((0, 0, metres, 2))


def test_a_property_hands_its_place_to_its_buildings():
    buildings = [{"rooms": [HALL]}, {"name": "Barn", "city": "Leeds", "rooms": [HALL]}]
    house, barn = read_measured({"city": "Cologne", "source": "traced", "buildings": buildings}, "farm")
    assert (house.name, house.city, house.country, house.plan.source) == ("farm 1", "Köln", "DE", "traced")
    assert (barn.name, barn.city, barn.country) == ("Barn", "Leeds", "GB")


def test_bare_rooms_may_be_placed_by_later_ones():
    store = {"name": "Store", "size": [1, 1], "south_of": "kitchen", "align": "east", "offset": 0.5, "wall": 0.2}
    [building] = read_measured([store, KITCHEN, HALL])
    assert building.plan.rooms[0].shape.bounds == approx((3.62, -1.2, 4.62, -0.2))


def test_a_pasted_name_is_one_plain_line():
    plan = plan_of(rooms=[HALL | {"name": " Back\xa0hall\n"}, KITCHEN | {"east_of": "back hall"}])
    assert (plan.rooms[0].name, plan.rooms[0].id) == ("Back hall", "back-hall")


def test_a_door_in_a_named_wall_finds_what_is_behind_it():
    doors = [{"room": "Hall", "wall": "east", "offset": offset, "width": 0.8} for offset in (1, 4.15)]
    doors.append({"between": ["outside", "Hall"], "wall": "east", "width": 0.8})
    inner, outer, centred = plan_of(rooms=[HALL, KITCHEN | {"floor": -0.15}], doors=doors).doors
    assert (inner.joins, inner.step_m) == (("hall", "kitchen"), 0.15)
    assert (outer.joins, outer.step_m) == (("hall", "outside"), None)
    assert middle(centred) == approx((2.15, 4.5))


def test_measured_rooms_that_touch_keep_their_size_and_a_wall():
    plan = plan_of(rooms=[HALL, {"name": "Kitchen", "at": [2, 0], "size": [3, 5]}])
    hall, kitchen = (room.shape for room in plan.rooms)
    assert (hall.area, kitchen.area) == approx((10, 15), abs=0.01)
    assert hall.disjoint(kitchen)
    assert not plan.passages


@pytest.mark.parametrize("degrees", [0, 30, 135])
@pytest.mark.parametrize("gap", [-0.03, 0, 0.12, 0.4])
def test_a_traced_plan_at_any_angle_and_wall_thickness(degrees, gap):
    def turned(*points):
        c, s = cos(radians(degrees)), sin(radians(degrees))
        return [[x * c - y * s, x * s + y * c] for x, y in points]

    rooms = [
        {"name": "Hall", "polygon": turned(*corners(0, 0, 2, 6))},
        {"name": "Kitchen", "polygon": turned(*corners(2 + gap, 0, 3, 3))},
        {"name": "Bedroom", "polygon": turned(*corners(2 + gap, 3 + gap, 3, 3 - gap))},
    ]
    plan = plan_of(
        source="traced",
        rooms=rooms,
        doors=[{"at": turned((1.8, 2.7))[0], "width": 0.9}, {"line": turned((0.5, -0.1), (1.5, -0.05))}],
        windows=[{"at": turned((5.2 + gap, 4.5))[0], "width": 1.2}],
    )
    inner, front = plan.doors
    shapes = Layout(plan).shapes
    assert set(inner.joins) == {"hall", "kitchen"}
    assert inner.depth_m == approx(max(gap, 0.12), abs=0.001)
    # Dropped by the corner, it slides along until all of it opens into the kitchen.
    assert all(shapes["kitchen"].distance(shapely.Point(jamb)) <= inner.depth_m / 2 + 0.001 for jamb in inner.line)
    assert (front.joins, front.width_m) == (("hall", "outside"), approx(1, abs=0.01))
    assert (plan.windows[0].room_id, plan.windows[0].exterior) == ("bedroom", True)


def test_a_room_traced_inside_another_is_cut_out_of_it():
    rooms = [{"name": "Bedroom", "polygon": corners(0, 0, 5, 4)}, {"name": "En-suite", "polygon": corners(0, 0, 2, 2)}]
    plan = plan_of(source="traced", rooms=rooms)
    assert [room.shape.area for room in plan.rooms] == approx([20 - 2.06**2, 1.94**2])
    assert "En-suite was traced over Bedroom" in plan.notes[0]


def test_open_plan_rooms_join_along_every_shared_edge():
    living = {"name": "Living", "polygon": [[0, 0], [6, 0], [6, 3], [3, 3], [3, 5], [0, 5]], "open_to": "Kitchen"}
    plan = plan_of(rooms=[living, {"name": "Kitchen", "at": [3, 3], "size": [3, 2], "open_to": "Living"}])
    assert sorted(dist(*gap.line) for gap in plan.passages) == approx([2, 3])


def test_a_window_onto_a_balcony_belongs_to_the_room():
    rooms = [{"name": "Balcony", "size": [1, 5], "west_of": "Hall"}, HALL]
    [window] = plan_of(rooms=rooms, windows=[{"at": [-0.1, 2], "width": 1}]).windows
    assert (window.room_id, window.exterior, middle(window)) == ("hall", True, approx((-0.06, 2)))


def test_sloping_ceilings_give_the_floor_under_each_height():
    slopes = [{"wall": side, "height": 0.5, "run": 2} for side in ("west", "east")]
    [room] = plan_of(rooms=[{"size": [6, 1], "height": 2.1, "slopes": slopes}]).rooms
    areas = {band.at_least_m: shape_of(band.outlines).area for band in room.headroom}
    assert areas == approx({1: 4.75, 1.52: 3.45, 2: 2.25, 2.13: 0})


def test_storeys_stack_and_a_dropped_stair_finds_its_rooms():
    storey = {"rooms": [HALL, KITCHEN], "stairs": [{"line": [[1, 1], [1, 4]], "width": 0.9}]}
    plan = plan_of(height=2.5, storeys=[{"name": name, **storey} for name in ("Keller", "EG", "OG")])
    assert [(s.elevation_m, s.below_ground) for s in plan.storeys] == [(-2.8, True), (0, False), (2.8, False)]
    # The stair dropped on the top storey is the head of the one below.
    assert [(s.joins, s.rise_m) for s in plan.stairs] == [(("hall", "hall-2"), 2.8), (("hall-2", "hall-3"), 2.8)]


def test_a_stair_written_downwards_is_turned_and_a_guessed_rise_stays_unknown():
    storeys = [{"rooms": [HALL]}, {"rooms": [HALL | {"name": "Landing"}]}]
    [stair] = plan_of(storeys=storeys, stairs=[{"from": "Landing", "to": "Hall", "line": [[1, 4], [1, 1]]}]).stairs
    assert (stair.joins, stair.path, stair.rise_m) == (("hall", "landing"), [(1, 1), (1, 4)], None)


def test_a_stair_out_of_the_plan_is_kept_and_noted():
    plan = plan_of(rooms=[HALL], stairs=[{"at": [1, 2]}])
    assert plan.stairs[0].joins == ("hall", "unenclosed")
    assert "does not hold" in plan.notes[0]


def test_a_stair_between_storeys_that_are_not_lined_up_goes_to_the_hall():
    upper = [HALL | {"name": "Landing", "at": [20, 0]}, {"name": "Bedroom", "size": [3, 3], "west_of": "Landing"}]
    plan = plan_of(storeys=[{"rooms": [HALL], "stairs": [{"line": [[1, 1], [1, 4]]}]}, {"rooms": upper}])
    assert plan.stairs[0].joins == ("hall", "landing")
    assert any("taken to lead to Landing" in note for note in plan.notes)


def test_a_ramp_of_known_length_leads_to_the_door():
    door = {"room": "Hall", "wall": "south", "width": 1}
    [ramp] = plan_of(
        rooms=[HALL], doors=[door], ramps=[{"from": "outside", "to": "Hall", "length": 3, "rise": 0.2}]
    ).ramps
    assert (ramp.joins, ramp.path, ramp.rise_m) == (("outside", "hall"), [(1, -3.3), (1, -0.3)], 0.2)


@pytest.mark.parametrize("lifts", [[], [{"at": [1, 6]}], [{"stops": ["Hall"]}]])
def test_a_lift_serves_the_landings_beside_its_shaft(lifts):
    rooms = [HALL, KITCHEN, {"name": "Lift", "size": [2, 2], "north_of": "Hall"}]
    [lift] = plan_of(storeys=[{"rooms": rooms}] * 2, lifts=lifts).lifts
    assert [stop.room_id for stop in lift.stops] == ["hall", "hall-2"]
    assert (lift.room_ids, lift.car_width_m) == (["lift", "lift-2"], None)


def test_a_lift_dropped_on_every_storey_is_one_lift():
    [lift] = plan_of(storeys=[{"rooms": [HALL], "lifts": [{"at": [1, 5.5], "car_width": 1.1}]}] * 3).lifts
    assert (len(lift.stops), lift.car_width_m) == (3, 1.1)


def with_door(**door):
    return {"rooms": [HALL, KITCHEN], "doors": [{"width": 0.9} | door]}


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"rooms": []}, "The plan has no rooms"),
        ({"unit": "cubits", "rooms": [HALL]}, '"cubits" is not a unit of length'),
        ({"rooms": [{"name": "Hall", "size": [420, 350]}]}, 'Room 1 "Hall": size: item 1: 420 m is not between'),
        ({"rooms": [{"size": ["wide", 2]}]}, '"wide" is not a length'),
        ({"rooms": [{"size": [float("nan"), 2]}]}, "Write a length as a number"),
        ({"rooms": [HALL | {"hieght": 2}]}, '"hieght" is not a key here. Did you mean "height"?'),
        ({"rooms": [{"name": "Hall"}]}, 'Give either "size"'),
        ({"rooms": [HALL, HALL | {"name": "Den"}]}, 'Neither "Hall" nor "Den" has a position'),
        ({"rooms": [HALL | {"west_of": "Kitchen"}, KITCHEN]}, "placed only by each other"),
        ({"rooms": [HALL, {"name": "Den", "at": [1, 0], "size": [3, 3]}]}, '"Den" and "Hall" overlap by 3.00 m²'),
        ({"rooms": [{"polygon": [[0, 0], [3, 3], [3, 0], [0, 3]]}]}, "crosses itself"),
        ({"rooms": [HALL | {"id": "a"}, KITCHEN | {"id": "a"}]}, 'The id "a" is already taken'),
        ({"rooms": [HALL, {"size": [1, 1], "at": [9, 9], "open_to": "Hall"}]}, "do not lie side by side"),
        ({"rooms": [HALL | {"slopes": [{"wall": "west", "height": 1, "run": 1}]}]}, 'give the "height"'),
        ({"rooms": [HALL], "ramps": [{"from": "outside", "to": "Hall"}]}, 'Ramp 1: Give its "length"'),
        (with_door(between=["Hall", "Kitchn"]), 'Door 1: There is no room "Kitchn" here. Did you mean "Kitchen"?'),
        (with_door(between=["Hall", "Kitchen"], wall="west"), 'no west wall that it shares with "Kitchen"'),
        (with_door(between=["Hall", "Kitchen"], offset=3.5), "from 3.50 to 4.40 m, but that wall"),
        (with_door(room="Hall", wall="south", width=2.5), "its wall is only 2.00 m long"),
        (with_door(room="Hall", clear_width=1), '"clear_width" is more than its "width"'),
        (with_door(room="Hall", threshold=2), 'threshold: 2 m is not between 0 and 0.5 m. Is the file\'s "unit"'),
        (with_door(at=[20, 20]), "no wall for it within 1 m"),
        ({"storeys": [{"rooms": [HALL]}, {"name": "Top"} | with_door(room="Den")]}, 'Storey 2 "Top": Door 1:'),
    ],
)
def test_a_fault_is_named_with_its_place(content, message):
    with pytest.raises(BadInputError, match=re.escape(message)):
        read_measured(content)
