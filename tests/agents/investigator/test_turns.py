"""Whole turns with the built-in planner, as a person takes them."""

import pytest

from mansard.agents.investigator.asking import worded
from mansard.domain.access import OPERATOR
from mansard.domain.buildings.room_kinds import kind_of
from mansard.domain.needs.vocabulary import data
from mansard.domain.workspaces.store import Workspaces
from tests.support.investigator import WIDEN, answering, flats, hosted, turn

DOORS = {"door_widths": True}


def test_a_wheelchair_and_a_piano_in_ten_buildings_fit_one_turn(agency):
    hosted(agency)
    need = "I use a wheelchair and own a 90 cm piano. Which of these ten buildings works for me?"
    asked = turn(agency, message=need, building_ids=flats(agency, 10))
    done = turn(agency, asked, message="yes")
    assert (len(done.results), done.unchecked, done.messages[-1].written_by) == (40, [], "model")


@pytest.mark.parametrize(
    ("message", "why"),
    [
        ("How fast does smoke spread from a fire in the garage?", 'The plan has no room "garage". Name another room.'),
        ("Wie schnell breitet sich der Rauch bei einem Brand in der Garage aus?", "Im Plan gibt es keinen Raum"),
        ("What if we widen the garage door to 90 cm?", "The plan has no door"),
        ("Undo that.", "there is nothing to undo"),
    ],
)
def test_nobody_is_asked_to_approve_what_the_plan_rules_out(agency, message, why):
    done = turn(agency, message=message, building_ids=flats(agency, 2))
    assert (done.status, done.approvals) == ("done", [])
    (line,) = (line for line in done.messages[-1].text.splitlines() if why in line)
    assert "Flat A" in line and "Flat B" in line and "Kitchen" not in line


def test_a_building_that_needed_no_change_is_not_credited_to_it(agency):
    first = turn(agency, tools=DOORS, building_ids=flats(agency, 2, narrow=1))
    paused = turn(agency, first, message="What if we widen the bathroom door in Flat A to 75 cm?")
    done = turn(agency, paused, answers=answering(paused, True))
    assert [subject.name for subject in done.buildings if subject.branch] == ["Flat A"]
    assert "All buildings compared, changed or not: Flat B works for you" in done.messages[-1].text


def test_a_result_that_was_not_stored_is_not_cited(agency, monkeypatch):
    append, failures = Workspaces.append, [OSError("database is locked")]

    def fail_once(store, lease, operations, *rest):
        if failures and operations[0].field == "results":
            raise failures.pop()
        append(store, lease, operations, *rest)

    monkeypatch.setattr(Workspaces, "append", fail_once)
    stopped = turn(agency, tools=DOORS, building_ids=flats(agency, 2))
    assert agency.service(Workspaces).get(OPERATOR, stopped.id) == stopped
    assert (len(stopped.results), stopped.can_continue) == (1, True)
    assert len(turn(agency, stopped).results) == 2


def test_asking_for_the_answer_does_not_reopen_a_refusal(agency):
    paused = turn(agency, message=WIDEN, building_ids=flats(agency, 2))
    refused = turn(agency, paused, answers=answering(paused, False))
    done = turn(agency, refused, message="which one is best?")
    assert (done.status, done.approvals) == ("done", refused.approvals)
    assert turn(agency, done, message=WIDEN).status == "questions"


@pytest.mark.parametrize("follow_up", ["what about 1 m", "und bei 100 cm?", "1m"])
def test_a_size_alone_changes_the_current_need(agency, follow_up):
    flood = {"tools": {"flood_exposure": True}, "answers": {"water_level_m": 0.4}}
    done = turn(agency, turn(agency, **flood, building_ids=flats(agency, 1)), message=follow_up)
    assert [(result.tool, result.inputs["water_level_m"]) for result in done.results] == [
        ("flood_exposure", 0.4),
        ("flood_exposure", 1),
    ]


def test_a_room_given_by_kind_is_shown_in_the_readers_language(agency):
    message = "Wie schnell breitet sich der Rauch bei einem Brand in der Küche aus?"
    asked = turn(agency, message=message, building_ids=flats(agency, 1))
    assert "Brandraum: Küche" in asked.model_dump_json()


@pytest.mark.parametrize("name", data("inputs")["room_names"].values())
def test_every_kind_of_room_has_a_german_name_of_that_kind(name):
    assert worded(name, "de") != name
    assert kind_of(worded(name, "de")) is kind_of(name)
