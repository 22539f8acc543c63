import pytest

from tests.domain.buildings.fire.plans import WINDOW, corridor, flat, house, run

OPENS = WINDOW | {"clear_width": 0.9, "clear_height": 1.2}


def windows(data, language="en", **inputs):
    return run("escape_windows", data, language, **inputs)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    ("window", "verdict", "code"),
    [
        (WINDOW | {"width": 3, "height": 1.5}, "unknown", "may_do"),
        ({"width": 1.2}, "unknown", "size_unknown"),
        (WINDOW | {"width": 0.5}, "fail", "too_narrow"),
        (WINDOW | {"height": 0.6}, "fail", "too_low"),
        (WINDOW | {"width": 0.6, "height": 0.7}, "fail", "too_small"),
        (WINDOW | {"sill": 1.15, "height": 1}, "fail", "sill_too_high"),
        (WINDOW | {"clear_width": 0.45}, "fail", "too_narrow"),
        (OPENS | {"sill": None}, "unknown", "sill_unknown"),
        (OPENS, "pass", "large_enough"),
        (None, "fail", "no_window"),
    ],
)
def test_an_overall_size_proves_a_fail_but_never_a_pass(window, verdict, code, language):
    result = windows(flat(window), language)
    assert (result.verdict, [finding.code for finding in result.findings]) == (verdict, [code])
    assert bool(result.to_measure) == (verdict == "unknown")


def test_the_best_window_counts():
    data = flat(WINDOW | {"width": 0.4})
    data["windows"].append({"room": "Bedroom", "wall": "north", **OPENS})
    assert windows(data).verdict == "pass"


def test_a_smaller_opening_does_only_on_the_ground_floor():
    window = WINDOW | {"clear_width": 0.7, "clear_height": 0.7}
    upstairs = house()
    upstairs["storeys"][1]["windows"] = [{"room": "Bedroom", "wall": "east", **window}]
    assert (windows(flat(window)).verdict, windows(upstairs).verdict) == ("pass", "fail")


def test_a_door_to_the_open_air_serves():
    assert windows(house(upper_doors=[{"room": "Bedroom", "wall": "east", "width": 0.9}])).verdict == "pass"


def test_a_basement_window_also_needs_its_well():
    data = house()
    data["storeys"][0] |= {"below_ground": True, "windows": [{"room": "Living room", "wall": "east", **OPENS}]}
    data["storeys"][0]["doors"].pop()
    assert windows(data).findings[-1].code == "needs_well"


def test_the_german_rule_asks_one_larger_window_of_each_flat():
    data = flat(WINDOW | {"clear_width": 0.8, "clear_height": 1.2}, country="DE")
    data["windows"].pop(0)
    assert (windows(data).verdict, windows(data, standard="irc").verdict) == ("fail", "pass")
    data["windows"].append({"room": "Living room", "wall": "south", **OPENS})
    assert windows(data).verdict == "pass"


@pytest.mark.parametrize("data", [flat(windows=[]), corridor(10, [1])])
def test_a_plan_without_windows_or_bedrooms_is_unknown(data):
    assert windows(data).verdict == "unknown"


def test_any_room_can_be_named():
    assert windows(flat(), room="living room").findings[0].subject_id == "living-room"
