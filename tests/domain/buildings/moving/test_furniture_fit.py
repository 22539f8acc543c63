from math import cos, sin

import pytest
import shapely

from mansard.domain.buildings.checks.furniture_fit import furniture_fit
from mansard.domain.buildings.moving.items import rules
from mansard.domain.buildings.sheet import wording_of
from mansard.errors import BadInputError
from tests.domain.buildings.moving.plans import box, build, corner, door, fit, two_rooms, two_storeys

STRAIGHT = {"path": [[3, 3], [3, 7]], "width": 1.0}
HALF_TURN = {"path": [[3, 4], [3, 7], [4, 7], [4, 4]], "width": 1.0}
SPIRAL = {"path": [[3 + 0.5 * cos(n / 2), 5 + 0.5 * sin(n / 2)] for n in range(12)], "width": 0.8, "form": "spiral"}
CAR = {"car_width": 1.1, "car_depth": 2.1, "car_height": 2.2, "door_width": 0.9}


def finding(result, code):
    [found] = [found for found in result.findings if found.code == code]
    return found


def test_a_route_has_outlines_of_the_item_and_its_tightest_door():
    result = fit(build(two_rooms(clear_width=0.8)), 1.5, 0.6)
    assert (result.verdict, result.metrics["spare_m"].value) == ("pass", 0.2)
    assert finding(result, "tightest").subject_id == "inner"
    outlines = [shapely.Polygon(shape.points).area for shape in result.shapes if shape.kind == "area"]
    assert len(outlines) > 3
    assert outlines == pytest.approx([0.9] * len(outlines))
    assert [line.split()[0] for line in result.sections[0].lines] == ["Start", "Take", "Take", "Set"]


@pytest.mark.parametrize(("width", "verdict"), [(0.73, "pass"), (0.77, "warn"), (0.81, "fail")])
def test_a_result_that_hangs_on_an_estimated_width_is_a_warning(width, verdict):
    result = fit(build(two_rooms(width=0.9)), 1.2, width, keep_upright=True)
    assert result.verdict == verdict
    assert any("clear width of the door between" in line for line in result.to_measure) == (verdict == "warn")
    if verdict == "warn":
        assert "75 cm to 80 cm" in result.summary


def test_an_item_is_laid_on_its_side_unless_it_must_stay_upright():
    building = build(two_rooms(clear_width=0.8))
    assert fit(building, 2.0, 0.95, 0.7).metrics["carried"].value == "on its side"
    result = fit(building, 2.0, 0.95, 0.7, keep_upright=True)
    assert result.summary.endswith("is 80 cm wide, and it needs 95 cm.")
    assert finding(result, "jams").subject_id == "inner"


def test_a_sofa_is_stood_on_end_for_a_corner_if_the_ceiling_allows():
    result = fit(build(corner(1, 1) | {"height": 2.6}), 2.2, 0.8, 0.7)
    assert result.verdict == "pass"
    assert "Tip it, so that it is on end." in result.sections[0].lines
    assert [found.code for found in result.findings].count("tip") == 2
    assert fit(build(corner(1, 1) | {"height": 2.25}), 2.2, 0.8, 0.7).verdict == "fail"


@pytest.mark.parametrize(("door_height", "verdict"), [(2.0, "fail"), (2.12, "warn"), (2.3, "pass"), (None, "unknown")])
def test_the_height_of_a_door_counts(door_height, verdict):
    result = fit(build(two_rooms(clear_width=0.9, height=door_height)), 1, 0.6, 2.1, keep_upright=True)
    assert result.verdict == verdict
    assert verdict == "pass" or result.findings[0].subject_id == "inner"


def test_a_wardrobe_that_cannot_be_stood_up_again_is_a_warning():
    result = fit(build(two_rooms(clear_width=0.9)), 1.0, 0.7, 2.45)
    assert result.verdict == "warn"
    assert finding(result, "stays_down").values["needed_m"] == pytest.approx(2.548)


def test_a_room_that_is_too_small_is_named():
    result = fit(build(two_rooms(living=(1.2, 1.2), clear_width=0.9)), 2, 0.6, keep_upright=True)
    assert result.summary.endswith("Living room is too small to hold it.")


def test_a_sloping_ceiling_narrows_the_way():
    plan = two_rooms(clear_width=0.9)
    plan["rooms"][0]["slopes"] = [{"wall": "east", "height": 0.8, "run": 2.0}]
    assert fit(build(plan), 1, 0.6, 1.8, keep_upright=True).verdict == "fail"
    assert fit(build(plan), 1, 0.6, 0.5, keep_upright=True).verdict != "fail"


def test_backing_into_the_room_opposite_gets_a_long_item_through():
    plan = two_rooms(hall=1.2, clear_width=0.9)
    assert fit(build(plan), 1.9, 0.6, keep_upright=True).verdict == "fail"
    plan["rooms"].append({"name": "Study", "size": [4, 4], "west_of": "Hall", "align": "north"})
    plan["doors"].append({"between": ["Hall", "Study"], "clear_width": 2.4, "height": 2})
    assert fit(build(plan), 1.9, 0.6, keep_upright=True).verdict == "pass"


def test_the_terrace_door_is_used_only_if_the_front_door_will_not_do():
    plan = two_rooms(clear_width=0.8)
    plan["doors"].append({"room": "Living room", "wall": "east", "clear_width": 1.5, "height": 2.2})
    for width, first_door in ((0.6, "into Hall"), (1.1, "into Living room")):
        assert first_door in fit(build(plan), 1.4, width, keep_upright=True).sections[0].lines[1]


def test_an_item_too_wide_for_the_front_door_jams_there():
    result = fit(build(two_rooms(clear_width=0.8)), 2, 1.7, 1.7)
    assert result.metrics["jams_at"].value == "the door into Hall"


@pytest.mark.parametrize(
    ("stair", "length", "width", "verdict"),
    [
        (STRAIGHT, 2.5, 0.9, "pass"),
        (STRAIGHT, 1.2, 1.05, "fail"),
        (HALF_TURN, 1.4, 0.6, "pass"),
        (HALF_TURN, 1.7, 0.6, "fail"),
        (SPIRAL, 0.8, 0.5, "pass"),
        (SPIRAL, 1.5, 0.5, "fail"),
        ({"path": STRAIGHT["path"]}, 1.5, 0.9, "unknown"),
        ({"width": 1.0}, 1.2, 0.6, "pass"),
        ({"width": 1.0}, 2.0, 0.6, "unknown"),
    ],
)
def test_a_stair_is_judged_by_its_width_and_turns(stair, length, width, verdict):
    result = fit(build(two_storeys(stair)), length, width, keep_upright=True)
    assert result.verdict == verdict
    assert verdict == "pass" or result.findings[0].subject_id == "stair"
    assert verdict == "fail" or any("headroom" in line for line in result.to_measure)


def test_a_stair_that_is_only_passed_narrows_the_hall():
    plan = two_storeys({"path": [[0.5, 3], [0.5, 7]], "width": 1.0})
    ground = plan["storeys"][0]
    ground["rooms"] = [{"name": "Hall", "size": [1.7, 10]}, {"name": "Kitchen", "size": [4, 4], "north_of": "Hall"}]
    ground["doors"].append({"between": ["Hall", "Kitchen"], "clear_width": 1.0, "height": 2})
    verdicts = [fit(build(plan), 1, width, keep_upright=True, to_room="kitchen").verdict for width in (0.6, 0.8)]
    assert verdicts == ["pass", "warn"]


def test_what_needs_more_headroom_than_a_person_is_unknown_on_a_stair():
    result = fit(build(two_storeys(STRAIGHT)), 0.7, 0.6, 1.9, keep_upright=True)
    assert result.verdict == "unknown"
    assert "The headroom over the stair from Hall, which must be more than 2.32 m" in result.to_measure


def test_steps_from_outside_that_are_the_only_way_in_are_climbed():
    stair = {"from": "outside", "to": "Living room", "path": [[2, -3], [2, 0]], "width": 0.9}
    building = build({"rooms": [{"name": "Living room", "size": [4, 4]}], "stairs": [stair]})
    assert [fit(building, 1.5, width, keep_upright=True).verdict for width in (0.7, 1.0)] == ["pass", "fail"]


@pytest.mark.parametrize(
    ("lift", "length", "verdict"), [(CAR, 2.0, "pass"), (CAR, 2.3, "fail"), ({}, 2.0, "unknown"), ({}, 0.6, "pass")]
)
def test_a_lift_takes_what_the_stair_does_not(lift, length, verdict):
    stair = HALF_TURN | {"width": 0.5}
    result = fit(build(two_storeys(stair, lift)), length, 0.58, keep_upright=True)
    assert result.verdict == verdict
    assert verdict == "fail" or "Take the lift, with it upright." in result.sections[0].lines


def test_it_can_start_in_a_room_and_go_downstairs():
    building = build(two_storeys(STRAIGHT))
    result = fit(building, 1.5, 0.6, from_room="living room", to_room="hall")
    assert result.verdict == "pass"
    assert result.shapes[0].storey_id == building.plan.storeys[1].id


def test_a_room_with_no_way_to_it_is_unknown():
    result = fit(build(two_storeys()), 1, 0.5)
    assert (result.verdict, result.findings[0].code) == ("unknown", "no_way")


def test_a_plan_without_its_front_door_never_passes():
    rooms = [{"name": "Living room", "polygon": box(0, 0, 4, 4)}]
    building = build({"rooms": rooms, "doors": [door([[1, 0], [2, 0]], 0.9, between=["Living room", "unenclosed"])]})
    assert [fit(building, 1.5, width).verdict for width in (0.6, 1.2)] == ["unknown", "fail"]


def test_a_preset_fills_in_only_what_is_not_given():
    inputs = furniture_fit.parse({"item": "Upright piano", "width_m": 0.7, "height_m": None})
    assert (inputs.length_m, inputs.width_m, inputs.height_m, inputs.keep_upright) == (1.5, 0.7, 1.25, False)
    assert furniture_fit.parse({"item": "stretcher"}).keep_upright
    assert not furniture_fit.parse({"item": "stretcher", "keep_upright": False}).keep_upright


@pytest.mark.parametrize("item", rules()["items"])
def test_every_preset_is_whole_and_has_a_name_in_both_languages(item):
    assert furniture_fit.parse({"item": item}).item == item
    assert all(wording_of("furniture_fit").has(language, f"items.{item}") for language in ("en", "de"))


def test_an_item_goes_to_its_usual_room():
    plan = two_rooms(clear_width=0.9)
    plan["rooms"].append({"name": "Bedroom", "size": [3, 4], "west_of": "Hall"})
    plan["doors"].append({"between": ["Hall", "Bedroom"], "width": 1.0})
    result = furniture_fit.run(build(plan), {"item": "single_bed"}, "de")
    assert result.summary.startswith("Ja, das Bett passt und lässt sich auf der Seite in das Schlafzimmer tragen.")


@pytest.mark.parametrize(
    ("inputs", "named"),
    [
        ({"length_m": 2, "width_m": 1}, "height_m"),
        ({"item": "harp"}, "upright_piano"),
        ({"item": "sofa", "length_m": 220}, "length_m"),
        ({"item": "sofa", "width_m": 0}, "width_m"),
        ({"item": "sofa", "to_room": "ballroom"}, "Its rooms are Hall, Living room"),
        ({"item": "sofa", "from_room": "living room"}, "two different rooms"),
    ],
)
def test_bad_inputs_name_their_cause(inputs, named):
    with pytest.raises(BadInputError, match=named):
        furniture_fit.run(build(two_rooms(width=0.9)), inputs)
