import re
from functools import cache
from math import dist

import pytest
from shapely import LineString, Point

from mansard.demo.buildings import demo_buildings
from mansard.demo.ifc import Habits, design, write_ifc
from mansard.domain.buildings.plan import OUTSIDE, UNENCLOSED, RoomKind, shape_of
from mansard.domain.buildings.readers import read_plan_file
from mansard.domain.buildings.readers.ifc import read_ifc
from mansard.domain.buildings.readers.ifc.stairwells import with_shared_stairwells
from mansard.errors import BadInputError
from mansard.evals.buildings.scoring import score
from mansard.evals.buildings.variants import VARIANTS, reference_of

every_variant = pytest.mark.parametrize("variant", VARIANTS)


@cache
def buildings(variant):
    return read_plan_file(write_ifc(VARIANTS[variant]), "plan.ifc")


def plan_of(variant):
    return buildings(variant)[-1].plan


def room(plan, number):
    return next(each for each in plan.rooms if each.number == number)


def without(content, *classes):
    return re.sub(rf"#\d+=IFC({'|'.join(classes)})\(.*\n".encode(), b"", content)


@every_variant
def test_every_export_gives_the_designed_rooms_and_joins(variant):
    assert score([each.plan for each in buildings(variant)], reference_of(VARIANTS[variant])).faults == []


@every_variant
def test_storeys_count_from_the_ground_and_reach_to_the_outer_walls(variant):
    storeys = plan_of(variant).storeys
    assert [(each.elevation_m, each.below_ground) for each in storeys] == [
        (-3, True),
        (0, False),
        (3, False),
        (6, False),
    ]
    assert [shape_of(each.footprint).area for each in storeys] == pytest.approx([12.6 * 10.6] * 4, rel=0.01)


@every_variant
def test_the_plan_is_square_to_the_page_and_near_the_origin(variant):
    shape = room(plan_of(variant), "0.07").shape
    assert shape.envelope.area == pytest.approx(shape.area, rel=0.001)
    assert shape.distance(Point(0, 0)) < 50


@every_variant
def test_the_front_door(variant):
    plan = plan_of(variant)
    (door,) = [each for each in plan.doors if each.entrance]
    assert door.joins == (room(plan, "0.01").id, OUTSIDE)
    sizes = (door.width_m, dist(*door.line), door.clear_width_m, door.height_m, door.threshold_m, door.step_m)
    assert sizes == pytest.approx((1.135, 1.135, 1.045, 2.1, 0.015, 0.24), abs=0.002)
    assert room(plan, "0.01").shape.distance(LineString(door.line)) == pytest.approx(door.depth_m / 2, abs=0.002)


@every_variant
def test_screed_is_no_step(variant):
    plan = plan_of(variant)
    assert {each.floor_m for each in plan.rooms} == {-3, 0, 3, 6}
    assert not any(gap.step_m for gap in (*plan.doors, *plan.passages) if not gap.exterior)


@every_variant
def test_only_bare_openings_and_open_edges_are_passages(variant):
    widths = sorted(dist(*gap.line) for gap in plan_of(variant).passages)
    assert widths == pytest.approx([1.4] * 3 + [4.08] * 3, abs=0.015)


@every_variant
def test_stairs_are_walked_from_floor_to_floor(variant):
    plan = plan_of(variant)
    rooms = {each.id: each for each in plan.rooms}
    assert len(plan.stairs) == 3
    for stair in plan.stairs:
        assert (stair.form, stair.risers, stair.rise_m, stair.width_m) == ("turning", 16, 3, 1.2)
        assert LineString(stair.path).length == pytest.approx(2 * (7.5 * 0.28 + 0.6) + 1.48, abs=0.15)
        head = rooms[stair.joins[1]]
        assert head.floor.contains(Point(stair.path[-1]))
        assert shape_of(head.voids).area == pytest.approx(2.68 * 3.34, rel=0.01)


@every_variant
def test_the_ramp_leads_to_the_front_door(variant):
    plan = plan_of(variant)
    (ramp,) = plan.ramps
    assert ramp.joins == (OUTSIDE, room(plan, "0.01").id)
    assert (ramp.rise_m, ramp.width_m, LineString(ramp.path).length) == pytest.approx((0.24, 1.3, 4.2), abs=0.002)


@every_variant
def test_the_lift_stops_at_every_landing(variant):
    plan = plan_of(variant)
    (lift,) = plan.lifts
    assert [stop.room_id for stop in lift.stops] == [room(plan, f"{floor}.01").id for floor in "U012"]
    stated = (None,) * 3 if VARIANTS[variant].lift == "spaces" else design.CAR
    assert (lift.car_width_m, lift.car_depth_m, lift.car_height_m, lift.door_width_m) == (*stated, 0.92)


@every_variant
def test_windows_have_their_room_and_sill(variant):
    plan = plan_of(variant)
    assert {(each.sill_m, each.height_m, each.exterior, each.skylight) for each in plan.windows} == {
        (0.9, 1.3, True, False)
    }
    assert [each.width_m for each in plan.windows if each.room_id == room(plan, "1.07").id] == [1.76]


@pytest.mark.parametrize("variant", ["millimetres", "ifc2x3-no-boundaries", "outlines-only"])
def test_headroom_follows_the_roof_whether_or_not_the_space_does(variant):
    plan = plan_of(variant)
    bands = {band.at_least_m: shape_of(band.outlines).area for band in room(plan, "2.09").headroom}
    widths = {height: 2.88 - (height - design.KNEE_WALL) / design.ROOF_PITCH for height in (1, 1.52, 2, 2.13)}
    assert bands == pytest.approx({height: width * 5.68 for height, width in widths.items()}, rel=0.005)
    assert room(plan, "1.09").headroom == room(plan, "2.07").headroom == []


def test_a_door_into_a_shaft_that_is_no_room_is_no_exit():
    doors = [door for door in plan_of("outlines-only").doors if door.name == "Aufzugstür"]
    assert [door.joins[1] for door in doors] == [UNENCLOSED] * 4


def test_each_building_has_its_name_and_place():
    first, second = buildings("two-buildings")
    assert (first.name, second.name) == (f"{design.NAME} 1", f"{design.NAME} 2")
    assert (second.city, second.country) == ("Hamburg", "DE")
    assert (second.position.latitude, second.position.longitude) == (53.5525, 9.9225)
    assert len(first.plan.doors) == len(second.plan.doors)


def test_kinds_and_declared_areas():
    kitchen = room(plan_of("feet-wrong-boundaries"), "0.06")
    assert (kitchen.name, kitchen.kind) == ("Küche", RoomKind.KITCHEN)
    assert kitchen.declared_area_m2 == pytest.approx(3.34 * 4.08, abs=0.01)


def test_the_demo_holds_what_the_reader_gives():
    """If this fails, run `python -m mansard.demo.ifc`."""
    (kept,) = [each for each in demo_buildings() if each.plan.source == "ifc"]
    (read,) = buildings("millimetres")
    corners = {"__all__": {"outlines", "voids", "headroom", "footprint", "path"}}
    exclude = {"plan": dict.fromkeys(("storeys", "rooms", "stairs", "ramps", "lifts"), corners)}
    assert kept.model_dump(exclude=exclude) == read.model_dump(exclude=exclude)
    assert score([kept.plan], reference_of(Habits())).faults == []


def test_rooms_and_doors_alone_make_a_plan():
    """No walls, slabs or storeys, names in plain UTF-8, and references to what is gone."""
    content = without(write_ifc(Habits()), "WALL", "SLAB", "BUILDINGSTOREY", "BUILDING", "SITE", "OPENINGELEMENT")
    (building,) = read_plan_file(content.replace(b"\\X2\\00FC\\X0\\", "ü".encode()), "bare.ifc")
    plan = building.plan
    assert (building.name, room(plan, "0.06").name) == ("bare", "Küche")
    assert score([plan], reference_of(Habits())).right["doors"] == len(plan.doors) == 22
    assert [each.elevation_m for each in plan.storeys] == [-3, 0, 3, 6]
    # A gap the width of a wall is not taken for a way through when the file has no walls.
    assert [gap.depth_m for gap in plan.passages] == [0, 0, 0]
    assert any("does not hold" in note for note in plan.notes)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content[: len(content) // 2], "truncated"),
        (lambda content: b"a shopping list", "not an IFC file"),
        (lambda content: without(content, "SPACE"), "no rooms"),
        (lambda content: without(content, "PROJECT"), "no project"),
        (lambda content: content.replace(b".MILLI.", b"$"), "length unit"),
        (lambda content: content.replace(b"'IFC4'", b"'IFC2X2_FINAL'"), "IFC2X2_FINAL"),
        (lambda content: without(content, "AXIS2PLACEMENT3D"), "damaged"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, spoil, cause):
    path = tmp_path / "bad.ifc"
    path.write_bytes(spoil(write_ifc(Habits())))
    with pytest.raises(BadInputError, match=cause):
        read_ifc(path)


@every_variant
def test_the_common_stairwell_is_shared_and_nothing_else(variant):
    rooms = plan_of(variant).rooms
    stairwell = {each.id for each in rooms if each.kind is RoomKind.STAIR}
    assert stairwell
    assert {each.id for each in rooms if each.shared} == stairwell


def test_the_stairs_of_a_house_with_one_kitchen_are_its_own():
    plan = plan_of(next(iter(VARIANTS)))
    spare = [each.id for each in plan.rooms if each.kind is RoomKind.KITCHEN][1:]
    bedroom = {"kind": RoomKind.BEDROOM, "name": "Zimmer"}
    rooms = [each.model_copy(update=bedroom if each.id in spare else {"shared": False}) for each in plan.rooms]
    assert not any(each.shared for each in with_shared_stairwells(plan.model_copy(update={"rooms": rooms})).rooms)
