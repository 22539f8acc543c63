import json
import re
from contextlib import suppress
from importlib.resources import files
from math import cos, radians, sin

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from mansard.demo.ifc import Habits, write_ifc
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.readers import read_plan_file
from mansard.errors import MansardError
from tests.support.damage import damaged, with_odd_values
from tests.support.properties import costly
from tests.support.scans import ring, section, surface

DEMO = files("mansard.demo.buildings")
MEASURED = [
    yaml.safe_load((DEMO / name).read_text(encoding="utf-8"))
    for name in ("hamburg/blankenese.yaml", "hamburg/hafencity.yaml", "hamburg/st_georg.yaml", "london/ruislip.yaml")
]
CENTIMETRES = st.integers(150, 900)
LENGTHS = [
    ("m", lambda cm: cm / 100),
    ("cm", lambda cm: cm),
    ("mm", lambda cm: cm * 10),
    ("ft", lambda cm: cm / 30.48),
    ("m", lambda cm: f"{cm} cm"),
    ("cm", lambda cm: f"{cm / 100:.2f} m".replace(".", ",")),
]
PLACINGS = st.tuples(st.integers(0, 359), st.integers(-500, 500), st.integers(-500, 500))
_IFC_VALUE = re.compile(rb"(?<=[(,])(?:#\d+|-?\d+\.\d*|\$)(?=[,)])")


def plan_of(document):
    (building,) = read_plan_file(json.dumps(document).encode())
    return building.plan


def placed(degrees, east, north):
    c, s = cos(radians(degrees)), sin(radians(degrees))
    return lambda x, y: (east + x * c - y * s, north + x * s + y * c)


def scan(left, right, depth, at):
    outline = ring(at(0, 0), at(left + right, 0), at(left + right, depth), at(0, depth))
    return {
        "version": 2,
        "walls": [*outline, surface(at(left, 0), at(left, depth))],
        "doors": [surface(at(left, 0.3), at(left, 1.1), 2, kind="door")],
        "windows": [surface(at(0.2, 0), at(1.2, 0), 1.1, bottom=0.9)],
        "sections": [section("bedroom", *at(left / 2, 1)), section("kitchen", *at(left + right / 2, 1))],
    }


def reads_or_is_refused(content):
    """Whatever is read can be stored, and all that it names is there."""
    with suppress(MansardError):
        for building in read_plan_file(content):
            plan = Building.model_validate_json(building.model_dump_json()).plan
            places = {room.id for room in plan.rooms} | {"outside", "unenclosed"}
            assert {side for door in plan.doors for side in door.joins} <= places
            assert {room.storey_id for room in plan.rooms} <= {storey.id for storey in plan.storeys}
            assert all(room.shape.is_valid and room.shape.area > 0 for room in plan.rooms if room.outlines)


@costly(4)
@given(st.lists(st.tuples(CENTIMETRES, CENTIMETRES), min_size=2, max_size=5), st.sampled_from(LENGTHS), st.randoms())
def test_measured_rooms_keep_their_sizes_in_any_unit_and_order(sizes, way, random):
    unit, written = way
    rooms = [{"name": f"Room {index}", "size": [*map(written, size)]} for index, size in enumerate(sizes)]
    doors = [
        {"between": [f"Room {index}", f"Room {index + 1}"], "width": written(80)} for index in range(len(sizes) - 1)
    ]
    for room, door in zip(rooms[1:], doors, strict=True):
        room["east_of"] = door["between"][0]
    random.shuffle(rooms)
    plan = plan_of({"unit": unit, "rooms": rooms, "doors": doors})
    expected = {f"Room {index}": width * depth / 10_000 for index, (width, depth) in enumerate(sizes)}
    assert {room.name: room.shape.area for room in plan.rooms} == approx(expected, rel=0.002)
    names = {room.id: room.name for room in plan.rooms}
    assert [sorted(map(names.get, door.joins)) for door in plan.doors] == [door["between"] for door in doors]


@costly(4)
@given(CENTIMETRES, CENTIMETRES, CENTIMETRES, PLACINGS, st.randoms())
def test_a_scan_reads_the_same_wherever_it_began(left, right, depth, placing, random):
    left, right, depth = left / 100, right / 100, depth / 100
    document = scan(left, right, depth, placed(*placing))
    random.shuffle(document["walls"])
    plan = plan_of(document)
    areas = {room.kind: room.shape.area for room in plan.rooms}
    assert areas == approx({"bedroom": left * depth, "kitchen": right * depth}, rel=0.01)
    assert [set(door.joins) for door in plan.doors] == [{room.id for room in plan.rooms}]
    assert [window.room_id for window in plan.windows] == ["bedroom-1"]


@costly(2)
@given(st.sampled_from(MEASURED).flatmap(with_odd_values))
def test_a_measured_plan_with_odd_values_reads_or_is_refused(document):
    reads_or_is_refused(json.dumps(document).encode())


@costly(2)
@given(with_odd_values(scan(4, 2, 3, placed(0, 0, 0))))
def test_a_scan_with_odd_values_reads_or_is_refused(document):
    reads_or_is_refused(json.dumps(document).encode())


@costly(2)
@given(damaged(json.dumps(MEASURED[2]).encode()))
def test_a_damaged_file_reads_or_is_refused(content):
    reads_or_is_refused(content)


@costly(100)
@given(st.randoms(use_true_random=True))
def test_a_model_with_wrong_numbers_and_references_reads_or_is_refused(random):
    pytest.importorskip("ifcopenshell")
    content = write_ifc(Habits())
    for value in sorted(random.sample([*_IFC_VALUE.finditer(content)], 20), key=re.Match.start, reverse=True):
        wrong = random.choice([b"$", b"0.", b"-1.", b"1.E9", b"()", b"'x'", b"#%d" % random.randint(1, 2000)])
        content = content[: value.start()] + wrong + content[value.end() :]
    reads_or_is_refused(content)
