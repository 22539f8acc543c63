"""Small models, each with something that real files have and the demo's building does not."""

from math import dist

import pytest

from mansard.demo.ifc import Habits
from mansard.demo.ifc.design import Rectangle
from mansard.demo.ifc.step import Step, Token, enum
from mansard.domain.buildings.layout import Layout
from mansard.domain.buildings.plan import OUTSIDE, RoomKind
from mansard.domain.buildings.readers import read_plan_file

WEST, EAST, BETWEEN = Rectangle(0, 0, 4, 4), Rectangle(4.2, 0, 8, 4), Rectangle(4, 0, 4.2, 4)
DOORWAY = Rectangle(4.08, 1, 4.12, 1.9)


class Sketch:
    def __init__(self, **levels):
        self.step = step = Step(Habits())
        step.rooted("Project", "Sketch", None, None, None, [step.context], step.units())
        for name, level in (levels or {"Ground": 0}).items():
            placement = step.placement(None, (0, 0, level))
            step.rooted("BuildingStorey", name, None, placement, None, None, enum("ELEMENT"), step.length(level))

    def room(self, name, plan, low=0, high=2.5):
        step = self.step
        body = step.body(step.box(plan, low, high)) if plan else None
        step.rooted("Space", name, None, step.placement(None), body, None, enum("ELEMENT"), None, None)

    def add(self, ifc_class, solids, *values, placement=None):
        body = self.step.body(*solids) if solids else None
        return self.step.rooted(ifc_class, ifc_class, None, placement or self.step.placement(None), body, None, *values)

    def block(self, ifc_class, plan, low=0, high=2.5, kind=None):
        rest = [None] * 5 if ifc_class in ("Door", "Window") else [kind and enum(kind)]
        return self.add(ifc_class, [self.step.box(plan, low, high)], *rest)

    def read(self):
        (building,) = read_plan_file(self.step.text().encode(), "sketch.ifc")
        self.plan = building.plan
        self.rooms = {room.name: room for room in self.plan.rooms}
        return self.plan

    def joins(self, way):
        names = {room.id: room.name for room in self.plan.rooms}
        return [names.get(place, place) for place in way.joins]


def two_rooms(east_floor=0):
    sketch = Sketch()
    sketch.room("West", WEST)
    sketch.room("East", EAST, east_floor)
    sketch.block("Wall", BETWEEN)
    return sketch


def test_a_raised_floor_is_a_step():
    sketch = two_rooms(east_floor=0.15)
    sketch.block("Slab", WEST, -0.2, 0)
    sketch.block("Slab", EAST, -0.2, 0.15)
    sketch.block("Door", DOORWAY, 0.15, 2.15)
    assert sketch.read().doors[0].step_m == 0.15


def test_a_door_drawn_open_is_still_in_its_wall():
    sketch = two_rooms()
    solids = [sketch.step.box(plan, 0, 2) for plan in (DOORWAY, Rectangle(4.12, 1, 5.05, 1.04))]
    sketch.add("Door", solids, *[None] * 5)
    (door,) = sketch.read().doors
    assert sorted(sketch.joins(door)) == ["East", "West"]
    assert sorted(door.line) == [(4.1, 1), (4.1, 1.9)]


def test_a_door_with_no_body_is_where_it_is_placed():
    sketch = two_rooms()
    sketch.add("Door", [], 2000.0, 900.0, None, None, None, placement=sketch.step.placement(None, (4.1, 1, 0), 90))
    (door,) = sketch.read().doors
    assert (sorted(sketch.joins(door)), sorted(door.line)) == (["East", "West"], [(4.1, 1), (4.1, 1.9)])


@pytest.mark.parametrize(
    ("stated", "clear"), [("IFCLABEL('0,78x1,96')", 0.78), ("IFCREAL(78.)", 0.78), ("IFCREAL(1500.)", None)]
)
def test_a_stated_clear_width_counts_if_it_fits_the_door(stated, clear):
    sketch = two_rooms()
    step, door = sketch.step, sketch.block("Door", DOORWAY, 0, 2)
    value = step.add("PropertySingleValue", "Größe Ausgang", None, Token(stated), None)
    step.rooted("RelDefinesByProperties", None, [door], step.rooted("PropertySet", "Tool", [value]))
    assert sketch.read().doors[0].clear_width_m == clear


def test_a_space_for_the_whole_flat_takes_no_doors():
    sketch = two_rooms()
    sketch.room("Flat", Rectangle(0, 0, 8, 4))
    sketch.block("Door", DOORWAY, 0, 2)
    sketch.block("Door", Rectangle(-0.2, 1, -0.1, 2), 0, 2)
    plan = sketch.read()
    assert [sorted(sketch.joins(door)) for door in plan.doors] == [["East", "West"], ["West", OUTSIDE]]
    assert plan.passages == []
    assert plan.notes == ["These spaces contain other rooms, so their area is in the total twice: Flat."]


def test_a_hatch_is_no_passage_but_an_archway_to_the_garden_is():
    sketch = two_rooms()
    for wall, hole, low in [
        (Rectangle(0, -0.3, 8, 0), Rectangle(1, -0.4, 2.5, 0.1), 0),
        (Rectangle(0, 4, 8, 4.3), Rectangle(1, 3.9, 2.5, 4.4), 0.7),
    ]:
        opening = sketch.block("OpeningElement", hole, low, 2.3)
        sketch.step.rooted("RelVoidsElement", None, sketch.block("Wall", wall), opening)
    (arch,) = sketch.read().passages
    assert (sketch.joins(arch), dist(*arch.line), arch.height_m) == (["West", OUTSIDE], 1.5, 2.3)


def test_skylights_and_curtain_walls_are_glazing():
    sketch = two_rooms()
    sketch.block("Window", Rectangle(1, 1, 2.2, 2), 2.8, 2.95)
    pane = sketch.block("Plate", Rectangle(5, -0.1, 7, -0.07))
    sketch.step.rooted("RelAggregates", None, sketch.add("CurtainWall", [], None), [pane])
    skylight, glass = sketch.read().windows
    assert (skylight.skylight, skylight.room_id, skylight.sill_m) == (True, sketch.rooms["West"].id, 2.8)
    assert (glass.curtain_wall, glass.exterior, glass.clear_width_m) == (True, True, 0)
    assert glass.room_id == sketch.rooms["East"].id


def test_levels_above_the_sea_count_from_the_ground_floor():
    sketch = Sketch(Basement=516, Ground=519, Upper=522)
    for level in (516, 519, 522):
        sketch.room(f"Room {level}", WEST, level, level + 4.6)
    sketch.block("Door", Rectangle(-0.2, 1, -0.1, 2), 522, 524)
    plan = sketch.read()
    assert [(each.elevation_m, each.below_ground) for each in plan.storeys] == [(-3, True), (0, False), (3, False)]
    assert [(room.height_m, room.also_on) for room in plan.rooms] == [(3, []), (3, []), (4.6, [])]
    assert (sketch.joins(plan.doors[0]), plan.doors[0].step_m) == (["Room 522", OUTSIDE], 3)


def test_a_spiral_through_three_storeys_is_cut_at_each_floor():
    sketch = Sketch(Ground=0, First=3, Second=6)
    for level in (0, 3, 6):
        sketch.room(f"Hall {level}", Rectangle(-2, -2, 2, 2), level, level + 2.7)
    treads = []
    for number in range(1, 31):
        turned = sketch.step.placement(None, (0, 0, number * 0.2), number * 20)
        board = sketch.step.box(Rectangle(0.1, -0.12, 0.9, 0.12), -0.04, 0)
        treads.append(sketch.add("Member", [board], None, placement=turned))
    sketch.step.rooted("RelAggregates", None, sketch.add("Stair", [], None), treads)
    stairs = sketch.read().stairs
    assert [sketch.joins(stair) for stair in stairs] == [["Hall 0", "Hall 3"], ["Hall 3", "Hall 6"]]
    assert {(stair.form, stair.risers, stair.rise_m, stair.width_m) for stair in stairs} == {("spiral", 15, 3, 0.8)}
    assert dist(stairs[0].path[0], (0.5, 0)) < 0.1


def test_a_shaft_with_a_car_is_a_lift_even_with_no_name_or_doors():
    sketch = Sketch(Ground=0, First=3)
    sketch.room("17", Rectangle(4.2, 0, 6, 2), 0, 5.5)
    sketch.room("Hall", WEST)
    sketch.room("Landing", WEST, 3, 5.5)
    sketch.block("TransportElement", Rectangle(4.4, 0.2, 5.8, 1.8), kind="ELEVATOR")
    plan = sketch.read()
    assert (sketch.rooms["17"].kind, sketch.rooms["17"].also_on) == (RoomKind.LIFT, [plan.storeys[1].id])
    assert [stop.room_id for stop in plan.lifts[0].stops] == [sketch.rooms[name].id for name in ("Hall", "Landing")]
    assert any("no doors for this lift" in note for note in plan.notes)


def test_a_room_with_no_outline_is_counted_and_named():
    sketch = two_rooms()
    sketch.room("Store", None)
    plan = sketch.read()
    assert (len(plan.rooms), sketch.rooms["Store"].outlines) == (3, [])
    assert plan.notes == ["These rooms have no outline in the file: Store."]
    assert Layout(plan).inside(sketch.rooms["Store"].id) == pytest.approx((4, 2), abs=0.1)
