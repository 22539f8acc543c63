from math import sqrt

import pytest
from shapely import Polygon, box
from shapely.affinity import rotate

from mansard.domain.buildings.access.space import largest_circle, largest_square
from mansard.errors import BadInputError
from tests.domain.buildings.access.plans import LEVEL, build, codes, finding, flat, house, run


@pytest.mark.parametrize(
    ("nominal", "clear", "inputs", "verdict"),
    [
        (0.885, 0.78, {"standard": "ADA"}, "fail"),
        (0.885, 0.78, {"standard": "Part M"}, "pass"),
        (0.885, None, {"standard": "ada"}, "fail"),
        (0.885, None, {"standard": "part_m"}, "warn"),
        (0.94, None, {"standard": "ada"}, "warn"),
        (0.97, None, {"standard": "ada"}, "pass"),
        (0.9, "32 in", {"standard": "ada"}, "pass"),
        (0.9, 0.81, {"standard": "ada"}, "fail"),
        (0.9, 0.81, {"standard": "DIN 18040-2"}, "pass"),
        (0.9, 0.81, {"standard": "DIN 18040-2 R"}, "fail"),
        (0.885, 0.78, {"chair_width_m": 0.7}, "pass"),
        (0.885, 0.78, {"chair_width_m": 0.76}, "warn"),
        (0.885, 0.78, {"chair_width_m": 0.8, "standard": "part_m"}, "fail"),
    ],
)
def test_a_door_is_judged_by_its_clear_width(nominal, clear, inputs, verdict):
    result = run("door_widths", flat({"to-bathroom": {"width": nominal, "clear_width": clear}}), **inputs)
    assert result.verdict == verdict
    assert result.metrics["narrowest_nominal_m"].value == nominal
    assert result.metrics["narrowest_clear_m"].reliability == ("high" if clear else "medium")
    assert bool(result.to_measure) == (verdict == "warn" and not clear)


@pytest.mark.parametrize(("country", "verdict"), [("DE", "fail"), ("GB", "pass"), ("US", "pass")])
def test_the_country_picks_the_standard_and_din_asks_more_of_an_entrance(country, verdict):
    assert run("door_widths", flat({"front": {"clear_width": 0.85}}, country=country)).verdict == verdict


def test_like_doors_make_one_finding():
    narrow = {"clear_width": 0.7}
    result = run("door_widths", flat(dict.fromkeys(("front", "to-living", "to-bedroom", "to-bathroom"), narrow)))
    [found] = result.findings
    assert (found.values["count"], len(found.shapes)) == (4, 4)


def test_a_cupboard_s_door_is_left_out_and_a_room_s_doors_can_be_asked_for():
    cupboard = {"name": "Cupboard", "size": [1, 0.8], "north_of": "Hall"}
    building = flat(rooms=[cupboard], doors=[{"between": ["Hall", "Cupboard"], "width": 0.6}])
    assert run("door_widths", building).verdict == "pass"
    assert run("door_widths", building, room="Cupboard").verdict == "fail"


def test_no_door_is_no_pass():
    result = run("door_widths", build([{"name": "Hall", "size": [2, 2]}]))
    assert (result.verdict, len(result.to_measure)) == ("unknown", 1)


def test_an_unknown_standard_names_the_known_ones():
    with pytest.raises(BadInputError, match="ada, din_18040_2, din_18040_2_r, part_m"):
        run("door_widths", flat(), standard="ISO")


@pytest.mark.parametrize("degrees", [0, 17, 45])
@pytest.mark.parametrize(
    ("floor", "circle", "square"),
    [
        (box(0, 0, 2, 5), 2, 2),
        (Polygon([(0, 0), (4, 0), (0, 3)]), 2, 12 / 7),
        (box(0, 0, 5, 1) | box(0, 0, 1, 5), 4 - 2 * sqrt(2), 1),
        (box(0, 0, 5, 2) - box(2.9, 0.9, 3.1, 1.1), 2, 2),
    ],
)
def test_the_largest_circle_and_square_agree_with_geometry(floor, circle, square, degrees):
    floor = rotate(floor, degrees)
    for fit, size in ((largest_circle(floor, floor), circle), (largest_square(floor, floor), square)):
        assert fit.size_m == pytest.approx(size, abs=0.003)
        assert floor.buffer(0.003).covers(Polygon(fit.outline))


@pytest.mark.parametrize(
    ("side", "inputs", "code"),
    [
        (1.5, {"standard": "ada"}, "too_small"),
        (1.5, {"standard": "din_18040_2_r"}, "only_if_bare"),
        (1.9, {"standard": "din_18040_2"}, "fits"),
        (1.3, {"chair_width_m": 0.6, "chair_length_m": 1.1}, "tight"),
        (1.3, {"chair_width_m": 0.7, "chair_length_m": 1.2}, "too_small"),
    ],
)
def test_turning_in_a_bathroom(side, inputs, code):
    result = run("turning_space", flat({"Bathroom": {"size": [side, 2.4]}}), room="Bad", **inputs)
    assert codes(result) == [code]
    assert result.metrics["best_bathroom_space_m"].value == pytest.approx(side, abs=0.002)
    assert any("fixtures" in line for line in result.assumptions)
    assert bool(result.to_measure) == (code != "too_small")


def test_a_narrow_hall_only_warns():
    assert codes(run("turning_space", flat({"Hall": {"size": [1.2, 6]}})), "warn") == ["small_minor_room"]


def test_one_turns_across_an_open_edge_but_not_under_a_low_ceiling():
    kitchen = {"name": "Dining", "size": [4, 1], "north_of": "Living room"}
    assert run("turning_space", flat(rooms=[kitchen]), room="Dining").verdict == "fail"
    assert run("turning_space", flat(rooms=[kitchen | {"open_to": "Living room"}]), room="Dining").verdict == "pass"
    sloped = flat({"Bedroom": {"slopes": [{"wall": "north", "height": 0, "run": 3.4}]}})
    assert run("turning_space", sloped, room="Bedroom").verdict == "fail"


@pytest.mark.parametrize(
    ("lift", "code", "verdict"),
    [
        ({"car_width": 0.9, "car_depth": 1.2}, "car_narrow", "fail"),
        ({"car_width": 1.1, "car_depth": 1.4}, "car_no_turn", "warn"),
        ({"car_width": 2, "car_depth": 1.6}, "car_turns", "pass"),
        ({"door_width": 0.9}, "car_unknown", "unknown"),
    ],
)
def test_turning_in_a_lift(lift, code, verdict):
    result = run("turning_space", house(**lift))
    assert (finding(result, code).verdict, result.verdict) == (verdict, verdict)


def test_a_car_is_estimated_from_its_shaft():
    def verdict(side):
        storeys = [
            {
                "rooms": [
                    {"name": f"Hall {n}", "size": [4, 4]},
                    {"name": f"Lift {n}", "size": [side, 2.2], "east_of": f"Hall {n}"},
                ],
                "doors": [{"between": [f"Hall {n}", f"Lift {n}"], **LEVEL}],
            }
            for n in (1, 2)
        ]
        return run("turning_space", build({"storeys": storeys}), room="lift").findings[0].code

    assert [verdict(side) for side in (1.3, 1.6, 1.9)] == ["car_narrow_estimated", "car_doubtful", "car_no_turn"]
