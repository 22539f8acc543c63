import pytest

from mansard.domain.buildings.access.swing import longest_round_corner
from mansard.domain.buildings.plan import OUTSIDE, Ramp, Stair
from tests.domain.buildings.access.plans import LEVEL, build, codes, finding, flat, house, run


def route(building, language="en", **inputs):
    return run("step_free_route", building, language, **inputs)


def with_parts(building, **parts):
    return building.model_copy(update={"plan": building.plan.model_copy(update=parts)})


def test_a_measured_level_flat_passes():
    result = route(flat({"to-bedroom": {"clear_width": 0.85}}))
    assert (result.verdict, result.to_measure) == ("pass", [])
    assert result.metrics["rooms_without_barrier"].value == 4
    assert result.metrics["narrowest_m"].value == 0.85
    assert "between Hall and Bedroom" in result.summary


@pytest.mark.parametrize(
    ("changes", "code", "verdict", "barred"),
    [
        ({"to-bedroom": {"threshold": None}}, "threshold_unknown", "unknown", 0),
        ({"front": {"step": None}}, "step_unknown", "unknown", 0),
        ({"to-bedroom": {"width": 0.94, "clear_width": None}}, "door_doubtful", "warn", 0),
        ({"to-bedroom": {"threshold": 0.014}}, "threshold", "fail", 1),
        ({"front": {"step": 0.15}}, "step", "fail", 4),
        ({"Bedroom": {"floor": 0.1}}, "step", "fail", 1),
        ({"to-bedroom": {"clear_width": 0.7}}, "door_narrow", "fail", 1),
        ({"Hall": {"size": [0.9, 6]}, "front": {"width": 0.9, "clear_width": 0.82}}, "corridor_narrow", "fail", 3),
    ],
)
def test_each_hurdle_is_named_and_placed(changes, code, verdict, barred):
    result = route(flat(changes))
    assert (result.verdict, finding(result, code).verdict) == (verdict, verdict)
    assert finding(result, code).shapes[0].kind == "pin"
    assert result.metrics["rooms_barred"].value == barred
    assert bool(result.to_measure) == (verdict != "fail")
    assert route(flat(changes), "de").summary != result.summary


@pytest.mark.parametrize(
    ("changes", "opening"),
    [
        ({}, "Yes, all 4 rooms"),
        ({"front": {"step": 0.15}}, "No, it is not step-free."),
        ({"Bedroom": {"floor": 0.1}}, "No, not every room"),
        ({"to-bedroom": {"clear_width": 0.7}}, "Not wide enough everywhere. The plan shows no steps"),
        ({"to-bedroom": {"width": 0.94, "clear_width": None}}, "Mostly."),
        ({"to-bedroom": {"width": 0.94, "clear_width": None, "threshold": None}}, "The plan cannot tell"),
    ],
)
def test_the_summary_opens_with_the_answer(changes, opening):
    assert route(flat(changes)).summary.startswith(opening)


def test_a_corridor_of_exactly_the_limit_passes():
    assert route(flat({"Hall": {"size": [1.2, 6]}}), standard="din").verdict == "pass"
    assert route(flat({"Hall": {"size": [1.19, 6]}}), standard="din").verdict == "fail"


def test_a_pillar_is_passed_on_its_wider_side():
    pillar = [[0.3, 3.3], [0.75, 3.3], [0.75, 3.7], [0.3, 3.7]]
    building = flat({"Hall": {"holes": [pillar]}, "to-living": {"offset": 0.5}})
    result = route(building, to_room="bedroom")
    found = finding(result, "corridor_narrow")
    assert found.values["width_m"] == result.metrics["narrowest_m"].value == 0.85
    assert found.shapes[0].points[0] == pytest.approx((1.175, 3.5), abs=0.21)
    assert route(building, to_room="living room").verdict == "pass"


def test_the_wider_way_wins_over_the_shorter():
    building = flat({"to-bathroom": {"clear_width": 0.83}}, doors=[{"between": ["Bedroom", "Bathroom"], **LEVEL}])
    result = route(building, to_room="Bathroom")
    assert result.metrics["narrowest_m"].value == 0.92
    assert result.metrics["length_m"].value > 7


def test_of_several_bathrooms_the_easiest_is_meant():
    second = {"name": "Shower room", "size": [2, 2], "east_of": "Living room"}
    door = {"between": ["Living room", "Shower room"], **LEVEL}
    result = route(flat({"to-bathroom": {"clear_width": 0.6}}, rooms=[second], doors=[door]), to_room="Badezimmer")
    assert (result.verdict, result.summary.startswith("Yes, Shower room")) == ("pass", True)


def test_a_route_can_start_in_a_room():
    assert route(flat({"front": {"step": 0.3}}), from_room="bedroom", to_room="bathroom").verdict == "pass"


@pytest.mark.parametrize(
    ("lift", "barriers", "verdict"),
    [
        ({}, ["stairs"], "fail"),
        ({"car_width": 1.1, "car_depth": 1.4, "door_width": 0.9}, [], "pass"),
        ({"car_width": 0.9, "car_depth": 1, "door_width": 0.7}, ["lift_door_narrow", "car_narrow"], "fail"),
        ({"door_width": 0.9}, [], "unknown"),
    ],
)
def test_upstairs_takes_a_lift_that_is_large_enough(lift, barriers, verdict):
    result = route(house(**lift), to_room="Bedroom")
    assert (codes(result, "fail"), result.verdict) == (barriers, verdict)
    assert {shape.storey_id for shape in result.shapes if shape.kind == "route"} == {"storey-1", "storey-2"}


@pytest.mark.parametrize("joins", [(OUTSIDE, "hall"), (OUTSIDE, OUTSIDE)])
@pytest.mark.parametrize(
    ("length", "clear", "barriers"), [(3.6, 0.9, []), (3, 0.9, ["ramp_steep"]), (3.6, 0.7, ["door_narrow"])]
)
def test_a_ramp_takes_up_the_step_but_its_door_must_still_be_passed(joins, length, clear, barriers):
    path = [(0.8, -0.3 - length), (0.8, -0.3)]
    building = flat({"front": {"step": 0.3, "clear_width": clear}})
    storey_id = building.plan.storeys[0].id
    ramp = Ramp(id="ramp", storey_id=storey_id, joins=joins, path=path, width_m=1.2, rise_m=0.3)
    steps = Stair(id="steps", storey_id=storey_id, joins=joins, path=[(0.8, -1), (0.8, -0.3)], rise_m=0.3)
    result = route(with_parts(building, ramps=[ramp], stairs=[] if barriers else [steps]))
    assert (codes(result, "fail"), result.verdict) == (barriers, "fail" if barriers else "pass")


def test_steps_within_a_room_are_pointed_out():
    building = flat()
    storey_id = building.plan.storeys[0].id
    steps = Stair(id="pit", storey_id=storey_id, joins=("living-room",) * 2, path=[(5, 3), (5.6, 3)], rise_m=0.3)
    assert codes(route(with_parts(building, stairs=[steps])), "warn") == ["steps_within"]


def test_a_level_back_door_is_offered_but_does_not_make_the_entrance_pass():
    back = {"room": "Living room", "wall": "north", "step": 0, **LEVEL}
    result = route(flat({"front": {"step": 0.2}}, doors=[back]))
    assert result.verdict == "fail"
    assert "from outside to Living room" in finding(result, "other_way_in").text


def test_a_door_to_the_open_air_upstairs_is_no_way_in():
    building = house()
    doors = [door.model_copy(update={"entrance": False}) for door in building.plan.doors]
    upstairs = doors[0].model_copy(update={"id": "french", "storey_id": "storey-2", "joins": ("landing", OUTSIDE)})
    assert codes(route(with_parts(building, doors=[*doors, upstairs])), "fail") == ["stairs"]


def test_a_plan_without_a_way_in_is_unknown():
    rooms = [{"name": "Hall", "size": [3, 3]}, {"name": "Bedroom", "size": [3, 3], "east_of": "Hall"}]
    edge = {"between": ["Hall", "unenclosed"], "wall": "south", **LEVEL}
    assert codes(route(build(rooms))) == ["no_entrance", "no_way"]
    result = route(build({"rooms": rooms, "doors": [edge]}))
    assert (result.verdict, result.metrics["rooms_without_barrier"].value) == ("unknown", 1)


def test_a_long_chair_may_not_make_the_turn_into_a_door():
    building = flat({"Hall": {"size": [1.05, 6]}, "to-bedroom": {"clear_width": 0.8}})
    assert route(building, to_room="Bedroom", chair_width_m=0.7, chair_length_m=1).verdict == "pass"
    assert "turn_tight" in codes(route(building, to_room="Bedroom", chair_width_m=0.7, chair_length_m=1.4), "warn")
    assert longest_round_corner(0.9, 1.2, 0.6) == pytest.approx(1.747, abs=0.001)


def test_the_gap_beside_a_stair_is_no_corridor():
    lobby = {"name": "Snug", "size": [6, 1], "north_of": "Living room"}
    stair = {"from": "Snug", "to": "outside", "path": [[2.8, 6.6], [5.8, 6.6]], "width": 0.9, "rise": 1.9}
    door = {"between": ["Living room", "Snug"], "offset": 0, **LEVEL, "width": 0.95}
    building = flat(rooms=[lobby], doors=[door], stairs=[stair])
    assert route(building, to_room="Snug").verdict == "pass"


@pytest.mark.parametrize("name", ["step_free_route", "door_widths", "turning_space"])
@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("door_m", [0.55, 0.64, 0.9])
def test_an_own_size_is_not_called_a_chair(name, language, door_m):
    building = flat({"to-bedroom": {"clear_width": door_m}})
    result = run(name, building, language, chair_width_m=0.62, chair_length_m=1.0)
    said = " ".join([result.summary, *(found.text for found in result.findings)]).lower()
    assert "chair" not in said
    assert "stuhl" not in said
    assert ("a size of" if language == "en" else "ein maß von") in said
