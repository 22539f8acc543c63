import pytest

from mansard.errors import BadInputError
from tests.domain.buildings.fire.plans import corridor, flat, found, house, run


def smoke(data, language="en", **inputs):
    return run("smoke_simulation", data, language, **{"duration_s": 150} | inputs)


def lost_at(result, room_id):
    return next((frame.time_s for frame in result.timeline if not frame.rooms[room_id].tenable), None)


def test_a_closed_door_saves_the_way_out():
    opened, closed = (smoke(flat(), doors=doors, reaction_s=75) for doors in ("open", "closed"))
    assert "bedroom" in [finding.subject_id for finding in found(opened, "cut_off")]
    assert opened.verdict == "fail"
    assert opened.metrics["least_spare_s"].shown.startswith("-")
    assert lost_at(opened, "living-room") <= lost_at(opened, "hall") < lost_at(opened, "bedroom")
    assert not found(closed, "cut_off")
    assert lost_at(closed, "bedroom") is None
    # A closed door still leaks.
    assert closed.timeline[-1].rooms["hall"].visibility_m is not None


def test_only_the_fire_rooms_door_may_be_open():
    result = smoke(flat(), doors="fire_room_open")
    assert lost_at(result, "hall")
    assert lost_at(result, "bedroom") is None


def test_a_faster_fire_leaves_less_time():
    slow, fast = (smoke(flat(), growth=growth).metrics["fire_room_untenable_s"].value for growth in ("slow", "fast"))
    assert fast < slow


def test_the_time_to_get_out_is_alarm_reaction_and_walk():
    result = smoke(flat(), alarm_s=10, reaction_s=20, walking_speed_m_s=0.5, fire_room="living room")
    walk = run("egress_routes", flat()).sections[0].lines[1]
    assert walk.startswith("Bedroom")
    assert result.metrics["everyone_out_s"].value == pytest.approx(30 + float(walk.split()[1]) / 0.5, abs=0.1)


def test_people_who_see_the_fire_set_off_at_the_alarm():
    data = flat()
    data["rooms"].append({"name": "Kitchen", "size": [3, 3], "north_of": "Living room", "open_to": "Living room"})
    out = {finding.subject_id: finding.values.get("out_s") for finding in smoke(data, alarm_s=10).findings}
    assert out["kitchen"] < 10 + 30 < out["bedroom"]


def test_smoke_goes_up_a_stair_and_hardly_down():
    from_below, from_above = (smoke(house(), fire_room=room) for room in ("Living room", "Bedroom"))
    assert lost_at(from_below, "landing")
    assert from_above.timeline[-1].rooms["hall"].temperature_c < from_below.timeline[-1].rooms["landing"].temperature_c
    assert lost_at(from_above, "living-room") is None


def test_people_take_another_exit_than_the_one_past_the_fire():
    data = flat()
    data["rooms"].append({"name": "Study", "size": [9, 5], "west_of": "Bedroom"})
    data["windows"] = []
    data["doors"] += [{"between": ["Bedroom", "Study"], "width": 0.9}, {"room": "Study", "wall": "west", "width": 1}]
    result = smoke(data, fire_room="Hall", doors="closed", reaction_s=60)
    assert [finding.subject_id for finding in found(result, "cut_off")] == ["living-room"]


def test_it_says_what_it_is_and_gives_a_timeline():
    result = smoke(flat(), duration_s=62)
    assert "screening estimate" in result.summary
    assert "Steckler" in result.assumptions[1]
    assert "not been validated" in result.assumptions[2]
    assert [frame.time_s for frame in result.timeline] == [*range(0, 61, 5), 62]
    assert all(state.tenable and state.visibility_m is None for state in result.timeline[0].rooms.values())
    assert len(result.sections[0].lines) == 3


@pytest.mark.parametrize(
    ("data", "inputs", "code"),
    [
        (flat(height=None), {"doors": "closed", "alarm_s": 0}, "no_heights"),
        (corridor(10, []), {}, "rooms_no_route"),
        (flat(), {"doors": "closed", "growth": "slow", "duration_s": 30}, "rooms_run_too_short"),
    ],
)
def test_what_is_not_known_is_never_a_pass(data, inputs, code):
    result = smoke(data, "de", **inputs)
    assert result.verdict == "unknown"
    assert found(result, code)


def test_a_fire_on_a_balcony_is_refused():
    data = flat()
    data["rooms"].append({"name": "Balcony", "size": [2, 3], "east_of": "Living room"})
    with pytest.raises(BadInputError, match="Balcony is not an enclosed room"):
        smoke(data, fire_room="balcony")
