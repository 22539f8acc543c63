from math import dist

import pytest
from pydantic import ValidationError
from shapely import LineString

from mansard.domain.buildings.check import find_check
from mansard.domain.buildings.editing.changes import apply_edit
from mansard.domain.buildings.editing.edit import Edit
from mansard.domain.buildings.editing.naming import find_doors
from mansard.domain.buildings.plan import RoomKind, shape_of
from mansard.domain.buildings.sheet import Sheet
from mansard.errors import BadInputError
from tests.support.flat import FLAT, door, flat

PLAN = flat()


def edited(building=PLAN, as_built=False, **inputs):
    sheet = Sheet("plan_edit", building)
    plan = apply_edit(building, Edit(**inputs), sheet, as_built=as_built)
    return building.model_copy(update={"plan": plan}), sheet.findings


@pytest.mark.parametrize(
    ("said", "ids"),
    [
        ("bed", "bed"),
        ("the bathroom door", "bath"),
        ("door to the bathroom", "bath"),
        ("the door of the living room", "living"),
        ("between the hall and the bedroom", "bed"),
        ("door from bedroom to hall", "bed"),
        ("the front door", "front"),
        ("main entrance", "front"),
        ("the entrance step", "front"),
        ("hall to outside", "front"),
        ("die Badezimmertür", "bath"),
        ("Badtuer", "bath"),
        ("Haustür", "front"),
        ("Eingangstür", "front"),
        ("Tür zum Schlafzimmer", "bed"),
        ("Tür zwischen Flur und Wohnzimmer", "living"),
        ("all interior doors", "living bed bath"),
        ("alle Innentüren", "living bed bath"),
        ("all doors", "front living bed bath"),
    ],
)
def test_a_door_is_found_as_people_name_it(said, ids):
    assert [gap.id for gap in find_doors(PLAN.plan, said).gaps] == ids.split()


@pytest.mark.parametrize("said", ["the garage door", "between bedroom and bathroom", "door 99", "the back door"])
def test_a_door_that_is_not_there_gets_the_list(said):
    with pytest.raises(BadInputError, match=r"no door .* bath \(Hall – Bathroom\)"):
        find_doors(PLAN.plan, said)


def test_a_second_way_out_and_a_toilet_go_by_their_usual_names():
    rooms = [*FLAT["rooms"][:4], FLAT["rooms"][4] | {"name": "WC", "id": "Bathroom"}]
    plan = flat(
        rooms=rooms, doors=[*FLAT["doors"], {"id": "back", "room": "Kitchen", "wall": "north", "width": 1}]
    ).plan
    found = [find_doors(plan, said).gaps for said in ("the back door", "Terrassentür", "the bathroom door")]
    assert [gap.id for (gap,) in found] == ["back", "back", "bath"]


def test_a_room_without_a_door_is_reached_by_its_opening():
    assert find_doors(PLAN.plan, "Küchentür").gaps == PLAN.plan.passages


def test_a_door_near_a_corner_grows_along_its_wall():
    building, (finding,) = edited(action="widen_door", door="bathroom", width_m=0.9)
    wider, bathroom = door(building, "bath"), next(room for room in PLAN.plan.rooms if room.name == "Bathroom")
    assert (wider.clear_width_m, wider.width_m, dist(*wider.line)) == pytest.approx((0.9, 1.05, 1.05))
    _, south, _, north = bathroom.shape.bounds
    assert all(south - 1e-6 <= y <= north for _, y in wider.line)
    assert LineString(wider.line).buffer(1e-3).covers(LineString(door(PLAN, "bath").line))
    assert finding.text == "Door between Hall and Bathroom: clear width 90 cm instead of an estimated 61 cm to 66 cm."


@pytest.mark.parametrize(
    ("inputs", "reason"),
    [
        ({"action": "widen_door", "door": "bath", "width_m": 2}, "room for a clear width of 1.73 m"),
        ({"action": "widen_door", "door": "front", "width_m": 0.9}, "clear already"),
        ({"action": "widen_door", "door": "hall door", "width_m": 1, "as_built": True}, "several doors"),
        ({"action": "measure", "door": "hall door", "threshold_m": 0}, "several doors"),
        ({"action": "add_ramp", "door": "front", "length_m": 1}, "at least 1.8 m long"),
        ({"action": "add_ramp", "door": "bed"}, "no step"),
        ({"action": "add_ramp", "door": "bed", "step_m": 0.4}, "too short for a ramp"),
        ({"action": "relabel_room", "room": "Hall", "kind": "hall"}, "Nothing would change"),
    ],
)
def test_an_edit_that_cannot_be_made_says_why(inputs, reason):
    with pytest.raises(BadInputError, match=reason):
        edited(**inputs)


@pytest.mark.parametrize(
    ("inputs", "fault"),
    [
        ({"action": "widen_door", "door": "bath"}, "needs width_m"),
        ({"action": "measure", "door": "bath"}, "needs threshold_m or step_m or width_m"),
        ({"action": "undo", "room": "Hall"}, "does not take room"),
        ({"action": "widen_door", "door": "bath", "width_m": 90}, "less than or equal to 6"),
    ],
)
def test_an_edit_takes_the_inputs_of_its_action(inputs, fault):
    with pytest.raises(ValidationError, match=fault):
        Edit(**inputs)


def test_a_what_if_widens_every_matching_door_that_needs_it():
    _, findings = edited(action="widen_door", door="the hall door", width_m=0.9)
    assert [found.subject_id for found in findings if found.code.startswith("widened")] == ["bath"]


def test_a_ramp_lies_outside_the_entrance_and_removes_its_step():
    building, (finding,) = edited(action="add_ramp", door="entrance")
    (ramp,) = building.plan.ramps
    assert (LineString(ramp.path).length, ramp.rise_m, finding.verdict) == (pytest.approx(2.5), 0.15, "pass")
    assert not any(room.shape.intersects(shape_of(ramp.outlines)) for room in building.plan.rooms)
    assert ramp.joins == ("outside", "hall")
    assert edited(action="add_ramp", door="entrance", length_m=2)[1][0].verdict == "warn"


def test_the_checks_see_what_an_edit_changed():
    def route(building, standard="ada"):
        return find_check("step_free_route").run(building, {"to_room": "bathroom", "standard": standard})

    def barriers(building, standard="ada"):
        return {found.code for found in route(building, standard).findings if found.verdict == "fail"}

    assert barriers(PLAN) == {"step", "door_narrow_estimated"}
    wider, _ = edited(action="widen_door", door="bathroom", width_m=0.9)
    assert barriers(wider) == {"step"}
    ramped, _ = edited(wider, action="add_ramp", door="front door", length_m=2)
    assert (route(ramped).verdict, barriers(ramped, "din_18040_2")) == ("unknown", {"ramp_steep"})
    assert route(edited(ramped, action="measure", door="all doors", threshold_m=0)[0]).verdict == "pass"
    wardrobe = {"length_m": 1.1, "width_m": 1.05, "height_m": 1.8, "to_room": "hall"}
    assert find_check("furniture_fit").run(ramped, wardrobe).verdict == "fail"  # The ramp is no way round its door.


def test_measurements_and_labels_are_entered():
    building, _ = edited(action="measure", door="all interior doors", threshold_m=0)
    assert [found.threshold_m for found in building.plan.doors] == [None, 0, 0, 0]
    measured = door(edited(action="measure", door="bath", width_m=0.68)[0], "bath")
    assert (measured.clear_width_m, measured.width_m) == (0.68, 0.76)
    assert door(edited(action="measure", door="bath", width_m=0.8)[0], "bath").width_m == 0.8
    for name, kind in (("Arbeitszimmer", RoomKind.OFFICE), ("Anna", RoomKind.BEDROOM)):
        building, _ = edited(action="relabel_room", room="bedroom", name=name)
        assert [room.kind for room in building.plan.rooms if room.name == name] == [kind]
