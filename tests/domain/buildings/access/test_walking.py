from math import dist, hypot

import pytest

from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import OUTSIDE, Door, Lift, Stair
from mansard.domain.buildings.walking import Spot, Walkways
from tests.domain.buildings.access.plans import build, flat, house


def walkways(building, margin_m=0):
    return Walkways(Layout(building.plan), margin_m)


def test_a_route_bends_at_the_corners_of_a_pillar():
    ways = walkways(build([{"name": "Hall", "size": [10, 6], "holes": [[[4, 1], [6, 1], [6, 4], [4, 4]]]}]))
    route = ways.between(Spot("hall", (0, 3)), Spot("hall", (10, 3)))
    assert route.legs[0].points == [(0, 3), (4, 4), (6, 4), (10, 3)]
    assert route.length_m == pytest.approx(2 + 2 * hypot(4, 1))


def test_a_margin_keeps_routes_off_the_walls_but_closes_no_narrow_way():
    def middle_of_route(width):
        polygon = [[0, 0], [6, 0], [6, width], [width, width], [width, 6], [0, 6]]
        ways = walkways(build([{"name": "Hall", "polygon": polygon}]), 0.3)
        return ways.between(Spot("hall", (5, width / 2)), Spot("hall", (width / 2, 5))).legs[0].points[1]

    assert middle_of_route(1) == pytest.approx((0.7, 0.7))
    assert middle_of_route(0.5) == pytest.approx((0.35, 0.35))


def test_an_open_edge_is_crossed_where_the_way_is_shortest():
    rooms = [{"name": "A", "size": [4, 6]}, {"name": "B", "size": [4, 6], "east_of": "A", "open_to": "A"}]
    route = walkways(build(rooms)).between(Spot("a", (1, 0.5)), Spot("b", (7, 1.5)))
    assert route.length_m == pytest.approx(hypot(6, 1), abs=0.03)


def test_the_farthest_point_lies_between_two_exits():
    doors = [{"room": "Hall", "wall": wall, "width": 0.9} for wall in ("west", "east")]
    building = build({"outer_wall": 0.2, "rooms": [{"name": "Hall", "size": [13, 2]}], "doors": doors})
    route = walkways(building).towards([OUTSIDE]).farthest("hall")
    assert route.start[0] == pytest.approx(6.5, abs=0.02)
    assert route.length_m == pytest.approx(hypot(6.5, 1) + building.plan.doors[0].depth_m / 2, abs=0.02)


def test_the_farthest_point_may_hide_behind_a_pillar():
    room = {"name": "Hall", "size": [6, 6], "holes": [[[0.5, 1], [5.5, 1], [5.5, 5], [0.5, 5]]]}
    route = walkways(build([room])).towards([Spot("hall", (3, 0))]).farthest("hall")
    assert route.start == pytest.approx((3, 6), abs=0.02)


def test_a_filter_chooses_between_stair_and_lift():
    ways = walkways(house(car_width=1.1))
    for shunned, taken in ((Lift, Stair), (Stair, Lift)):
        route = ways.towards([OUTSIDE], lambda link, shunned=shunned: not isinstance(link.by, shunned)).farthest(
            "bedroom"
        )
        assert [type(link.by) for link in route.links] == [Door, taken, Door]
        assert [shape.storey_id for shape in route.shapes()] == ["storey-2", "storey-1"]
    assert ways.towards([OUTSIDE], lambda link: isinstance(link.by, Door)).farthest("bedroom") is None


def test_a_stair_counts_along_its_slope():
    route = walkways(house()).between(Spot("hall", (0.5, 1.5)), Spot("landing", (0.5, 5.5)))
    assert route.length_m == pytest.approx(5)


def test_a_filter_may_allow_one_direction_only():
    ways = walkways(flat())
    inside, hall = Spot("living-room", (4, 3)), Spot("hall", (1, 1))
    assert ways.between(inside, hall, lambda link: link.end == "hall")
    assert ways.between(hall, inside, lambda link: link.end == "hall") is None


def test_a_door_can_be_the_goal():
    building = flat()
    door = next(door for door in building.plan.doors if door.id == "to-living")
    assert walkways(building).towards([door]).distance("living-room", (5, 3)) == pytest.approx(dist((5, 3), (1.72, 3)))


def test_a_stairwell_through_two_storeys_is_climbed_even_without_its_flights():
    plan = house().plan
    rooms = [room.model_copy(update={"also_on": ["storey-2"]}) if room.id == "hall" else room for room in plan.rooms]
    doors = [
        door.model_copy(update={"joins": ("hall", "bedroom")}) if "landing" in door.joins else door
        for door in plan.doors
    ]
    plan = plan.model_copy(
        update={"rooms": [room for room in rooms if room.id != "landing"], "doors": doors, "stairs": []}
    )
    route = Walkways(Layout(plan)).towards([OUTSIDE]).farthest("bedroom")
    assert [type(link.by) for link in route.links] == [Door, Stair, Door]
