"""What must hold for any plan, tried on seeded random ones."""

from random import Random
from string import Formatter

import pytest
import yaml
from shapely import LineString, union_all

from mansard.domain.buildings.layout import Layout, floor_of
from mansard.domain.buildings.plan import OUTSIDE
from mansard.domain.buildings.sheet import wording_of
from mansard.domain.buildings.walking import Walkways
from tests.domain.buildings.access.plans import moved, random_building, run

SEEDS = range(12)
TOOLS = ("room_census", "door_widths", "turning_space", "step_free_route", "record_check")


def walkable(plan):
    gaps = [floor_of(gap) for gap in (*plan.doors, *plan.passages)]
    return union_all([*(room.floor for room in plan.rooms), *gaps]).buffer(0.001)


@pytest.mark.parametrize("seed", SEEDS)
def test_no_route_crosses_a_wall(seed):
    building = random_building(seed)
    layout, floor = Layout(building.plan), walkable(building.plan)
    lines = [shape.points for shape in run("step_free_route", building).shapes if shape.kind == "route"]
    for margin_m in (0, 0.3):
        ways_out = Walkways(layout, margin_m).towards([OUTSIDE])
        for room_id in layout.reachable([OUTSIDE]) - {OUTSIDE}:
            route = ways_out.farthest(room_id)
            lines.append(route.legs[0].points)
            assert LineString(lines[-1]).length == pytest.approx(route.length_m)
            assert route.length_m >= ways_out.distance(room_id, layout.inside(room_id))
    assert lines
    assert [points for points in lines if not floor.covers(LineString(points))] == []


@pytest.mark.parametrize("seed", SEEDS)
def test_moving_and_turning_a_plan_changes_no_verdict(seed):
    building, dice = random_building(seed), Random(seed)
    elsewhere = moved(building, dice.uniform(0, 6.3), dice.uniform(-5e4, 5e4), dice.uniform(-5e4, 5e4))
    access = dice.choice([{"standard": "ada"}, {"standard": "din"}, {"standard": "part_m"}, {"chair_width_m": 0.66}])
    asked = {"room_census": {}, "record_check": {"area_m2": 50, "rooms": 4, "claims": ["step-free"]}}
    for tool in TOOLS:
        here, there = (run(tool, one, **asked.get(tool, access)) for one in (building, elsewhere))
        assert here.verdict == there.verdict
        for name, metric in here.metrics.items():
            if isinstance(metric.value, float | int):
                assert there.metrics[name].value == pytest.approx(metric.value, abs=0.011), (tool, name)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_narrower_chair_gets_wherever_a_wider_one_does(seed):
    building = random_building(seed)
    results = [run("step_free_route", building, chair_width_m=width) for width in (0.55, 0.7, 0.82)]
    reached = [result.metrics["rooms_without_barrier"].value for result in results]
    assert reached == sorted(reached, reverse=True)


def placeholders(section, path=()):
    if not isinstance(section, dict):
        return {path: {name for _, name, _, _ in Formatter().parse(section) if name}}
    return {key: names for name, inner in section.items() for key, names in placeholders(inner, (*path, name)).items()}


@pytest.mark.parametrize("tool", [*TOOLS, "shared"])
def test_german_says_all_that_english_does(tool):
    english, german = (yaml.safe_load((wording_of(tool).folder / f"{name}.yaml").read_bytes()) for name in ("en", "de"))
    assert placeholders(german) == placeholders(english)
