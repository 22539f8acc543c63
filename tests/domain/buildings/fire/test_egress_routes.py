from math import hypot

import pytest

from tests.domain.buildings.fire.plans import corridor, flat, found, house, run


def egress(data, language="en", **inputs):
    return run("egress_routes", data, language, **inputs)


def test_the_way_is_measured_from_the_farthest_corner_through_the_doors():
    result = egress(flat())
    to_the_door, to_the_exit = hypot(4.5, 2.5) + 0.12, hypot(0.7, 2.5)
    assert result.metrics["longest_route_m"].value == pytest.approx(to_the_door + to_the_exit, abs=0.2)
    assert result.verdict == "pass"
    assert found(result, "farthest")[0].shapes[0].kind == "route"


@pytest.mark.parametrize(
    ("inputs", "limit", "verdict"),
    [
        ({}, 61, "fail"),
        ({"sprinklers": True}, 91, "warn"),
        ({"sprinklers": True, "use": "residential"}, 76, "fail"),
        ({"standard": "mbo", "sprinklers": True}, 35, "fail"),
        ({"max_travel_m": 100}, 100, "warn"),
    ],
)
def test_the_limit_follows_standard_use_and_sprinklers(inputs, limit, verdict):
    result = egress(corridor(80, [1]), **inputs)
    assert (result.metrics["limit_m"].value, result.verdict) == (limit, verdict)


def test_the_country_picks_the_standard():
    assert egress(flat(country="DE"), "de").metrics["limit_m"].value == 35


def test_a_stairwell_with_doors_may_be_where_the_way_ends():
    data = house()
    data["storeys"][0]["rooms"][0]["kind"] = data["storeys"][1]["rooms"][0]["kind"] = "stair"
    assert egress(data, max_travel_m=7).verdict == "warn"
    assert egress(house(), max_travel_m=7).verdict == "fail"


def test_the_german_rule_stops_at_a_shared_stairwell():
    data = house()
    for storey in data["storeys"]:
        storey["rooms"][0] |= {"kind": "stair", "shared": True}
    german, american = (egress(data, standard=standard, max_travel_m=7) for standard in ("mbo", "ibc"))
    assert (german.verdict, american.verdict) == ("pass", "warn")
    assert german.metrics["longest_route_m"].value < 7 < american.metrics["longest_route_m"].value
    assert "shared stairwell" in german.summary
    assert any("fire-resisting" in line for line in german.to_measure)


@pytest.mark.parametrize(("exits", "depth"), [([1, 29], 1.5), ([1, 20], 10), ([15], 15)])
def test_a_dead_end_is_what_lies_beyond_the_last_choice(exits, depth):
    result = egress(corridor(30, exits))
    assert result.metrics["longest_dead_end_m"].value == pytest.approx(depth if depth > 5 else 0, abs=0.3)
    assert len(found(result, "dead_end")) == (depth > 6.1)


def test_a_dead_end_runs_on_through_a_second_corridor():
    data = corridor(30, [1, 20])
    data["rooms"][1] = {"name": "Office", "kind": "hall", "size": [8, 2], "east_of": "Corridor"}
    [end] = found(egress(data), "dead_end")
    assert (end.subject_id, end.values["length_m"]) == ("office", pytest.approx(18, abs=0.5))


@pytest.mark.parametrize(("exits", "separate", "one_way"), [([1, 29], 2, 0), ([1], 1, 2), ([1, 2.2], 1, 2)])
def test_a_second_way_out_is_a_separate_one(exits, separate, one_way):
    metrics = egress(corridor(30, exits)).metrics
    assert (metrics["exits"].value, metrics["rooms_with_one_way_out"].value) == (separate, one_way)


def test_a_lift_is_never_a_way_out():
    with_both, by_stair = egress(house(lift=True)), egress(house())
    assert with_both.metrics["longest_route_m"] == by_stair.metrics["longest_route_m"]
    result = egress(house(stairs=False, lift=True))
    assert result.verdict == "fail"
    assert "Bedroom" in found(result, "lift_only")[0].text


def test_an_upstairs_outer_door_is_no_exit():
    result = egress(house(upper_doors=[{"room": "Bedroom", "wall": "east", "width": 0.9}]))
    assert result.metrics["exits"].value == 1
    assert result.metrics["longest_route_m"] == egress(house()).metrics["longest_route_m"]


@pytest.mark.parametrize("data", [house(stairs=False), corridor(10, [])])
def test_a_room_with_no_way_on_the_plan_is_unknown(data):
    result = egress(data)
    assert result.verdict == "unknown"
    assert any("The way out from" in line for line in result.to_measure)
