"""The search against the corner formula, and what must hold on any plan."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest
import shapely

from mansard.domain.buildings.doors import clear_width
from mansard.domain.buildings.layout import Layout, floor_of
from mansard.domain.buildings.moving.fit import Move
from mansard.domain.buildings.moving.items import Item
from mansard.domain.buildings.moving.scope import scope_of
from mansard.domain.buildings.moving.space import swing_between
from tests.domain.buildings.moving.plans import LEG, build, corner, fit, moved, random_flat

BAND = 0.03


def move(plan, *sizes, keep_upright=False):
    layout = Layout(build(plan).plan)
    return Move(scope_of(layout, layout.rooms["living-room"], None), Item(*sizes, keep_upright))


def longest_round(a, b, width):
    angles = np.linspace(0.001, np.pi / 2 - 0.001, 5000)
    return min(a / np.sin(angles) + b / np.cos(angles) - width / (np.sin(angles) * np.cos(angles)))


def random_sizes(random):
    return random.uniform(0.8, 2.3), random.uniform(0.3, 0.8), random.uniform(0.5, 1.9)


@pytest.mark.parametrize("open_rooms", [False, True])
@pytest.mark.parametrize(
    ("a", "b", "width", "longest", "degrees"),
    [
        (1, 1, 0.005, 2.818, 0),
        (1, 1, 0.6, 1.628, 17),
        (0.9, 0.9, 0.6, 1.346, 133.3),
        (0.9, 1.2, 0.6, 1.747, 45),
        (1.2, 1.2, 0.9, 1.594, 272.5),
        (0.8, 2.0, 0.75, 2.133, 61),
    ],
)
def test_it_agrees_with_the_corner_formula(a, b, width, longest, degrees, open_rooms):
    assert longest_round(a, b, width) == pytest.approx(longest, abs=0.001)
    plan = moved(corner(a, b, open_rooms), degrees, (310, -47))
    assert move(plan, longest - BAND, width, 1, keep_upright=True).verdict == "pass"
    assert move(plan, longest + BAND, width, 1, keep_upright=True).verdict == "fail"


def test_a_box_that_cannot_turn_slides_round_unturned():
    assert longest_round(1, 1, 0.95) < 0.97
    assert move(corner(1, 1), 0.97, 0.95, 1, keep_upright=True).verdict == "pass"


def test_the_room_to_spare_in_a_corner_is_what_the_formula_leaves():
    # Growing by s in length and width uses up 3 s of the formula's length.
    result = fit(build(corner(1, 1)), 1.628 - 3 * 0.055, 0.6, keep_upright=True)
    assert result.metrics["spare_m"].value == 0.05
    [tightest] = result.findings
    assert tightest.subject_id == "hall"
    assert shapely.Point(tightest.shapes[0].points[0]).distance(shapely.Point(0.5, 0.5)) < 0.8


def test_a_jam_in_a_corner_is_shown_in_that_corner():
    result = fit(build(corner(1, 1)), 1.9, 0.6, keep_upright=True)
    [jam] = result.findings
    assert (result.verdict, jam.code, jam.subject_id) == ("fail", "jams", "hall")
    assert shapely.Polygon(jam.shapes[1].points).distance(shapely.Point(1, 1)) < 0.1
    [way_there] = [shape for shape in result.shapes if shape.kind == "route"]
    assert way_there.points[0][0] > LEG


def moments(one, other):
    """The item's corners, 2 mm inside, every 5 mm of the way from one place to the next."""
    swing, start, end = swing_between(one.angle, other.angle), complex(*one.centre), complex(*other.centre)
    shares = np.linspace(0, 1, 2 + int((abs(end - start) + abs(swing)) / 0.005))[:, np.newaxis]
    x, y = one.pose.length_m / 2 - 0.002, one.pose.width_m / 2 - 0.002
    corners = np.array([x + y * 1j, -x + y * 1j, -x - y * 1j, x - y * 1j])
    points = start + shares * (end - start) + corners * np.exp(1j * (one.angle + shares * swing))
    return np.dstack([points.real, points.imag])


def crossed_walls(found):
    """Every moment of the route, against walls that are worked out apart from the search."""
    plan = found.scope.layout.plan
    rooms = shapely.union_all([room.shape for room in plan.rooms])
    doorways = shapely.union_all([floor_of(door, clear_width(door).most_m) for door in plan.doors])
    walls = shapely.union_all([room.shape.boundary for room in plan.rooms]).difference(doorways)
    places = found.passage.route.places
    assert not places[0].outline.intersects(rooms)
    assert found.scope.target.shape.buffer(0.001).contains(places[-1].outline)
    steps = [(one, other) for one, other in pairwise(places) if one.pose == other.pose]
    assert all(one.centre == other.centre for one, other in pairwise(places) if one.pose != other.pose)
    shapely.prepare(walls)
    return shapely.intersects(walls, shapely.polygons(np.concatenate([moments(*step) for step in steps]))).sum()


def test_a_route_never_crosses_a_wall():
    random = Random(1)
    moves = [move(moved(random_flat(random), random.uniform(0, 360)), *random_sizes(random)) for _ in range(8)]
    routed = [found for found in moves if found.passage]
    assert len(routed) >= 4
    assert [crossed_walls(found) for found in routed] == [0] * len(routed)


def test_rounding_hides_no_free_space_where_walls_are_in_line():
    # Without the jitter in `Space`, GEOS loses the corner's free space at one angle on this very plan.
    random = Random(11)
    random.getrandbits(32 * 1541)
    plan, sizes = random_flat(random), random_sizes(random)
    assert move(moved(plan, random.uniform(0, 360)), *sizes, keep_upright=True).verdict == "pass"


def test_a_smaller_item_fits_wherever_a_larger_one_does():
    random, seen = Random(2), set()
    for _ in range(4):
        plan, sizes, verdicts = random_flat(random), (2.3, 0.8, 2.0), []
        for _ in range(4):
            verdicts.append(move(plan, *sizes).verdict)
            sizes = [size * random.uniform(0.75, 1) for size in sizes]
        assert verdicts == sorted(verdicts, key=["fail", "unknown", "warn", "pass"].index)
        seen.update(verdicts)
    assert seen >= {"fail", "pass"}


def test_moving_or_rotating_a_plan_changes_no_verdict():
    random, seen = Random(3), set()
    for _ in range(8):
        plan, (length, width, height) = random_flat(random), random_sizes(random)
        elsewhere = moved(plan, random.uniform(0, 360), (random.uniform(-900, 900), random.uniform(-900, 900)))
        verdict = move(plan, length, width, height, keep_upright=True).verdict
        # Some spots limit only the width, so the band holds for both sizes.
        change = -BAND if verdict == "pass" else BAND
        assert move(elsewhere, length + change, width + change / 3, height, keep_upright=True).verdict == verdict
        seen.add(verdict)
    assert seen == {"fail", "pass"}
