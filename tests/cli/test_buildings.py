import json

import pytest

from mansard.cli.console import out
from mansard.domain.access import OPERATOR
from mansard.domain.buildings.forms import tool_names
from mansard.domain.buildings.readers import read_plan_file
from mansard.domain.buildings.store import Buildings
from mansard.domain.buildings.typed_inputs import typed_inputs
from tests.support.flat import FLAT, listed

NEEDS = {
    "furniture_fit": ["size=150x60x120cm", "to_room=living room"],
    "flood_exposure": ["water_level=50cm"],
    "smoke_simulation": ["duration=1min"],
    "plan_edit": ["action=widen_door", "door=the bathroom door", "width_m=36in"],
    "city_rollup": ["check=door_widths", "chair_width=70cm"],
}


@pytest.fixture
def plan(tmp_path, monkeypatch):
    # The parser's own process has its tests; starting one for each command here would take seconds.
    monkeypatch.setattr(
        "mansard.cli.checking.read_plan_file_apart", lambda content, name, _: read_plan_file(content, name)
    )
    (path := tmp_path / "flat.json").write_text(json.dumps(FLAT | {"city": "Hamburg"}))
    return path


def setting(values):
    return [part for value in values for part in ("--set", value)]


@pytest.mark.parametrize("tool", tool_names())
def test_every_tool_runs_on_a_file(cli, plan, tool):
    report = plan.with_name("report.html")
    code, printed, _ = cli("check", tool, plan, *setting(NEEDS.get(tool, [])), "--json", "--report", report)
    result = json.loads(printed)
    assert (code, result["tool"]) == (0, tool)
    assert all(metric.keys() >= {"value", "unit", "method", "reliability"} for metric in result["metrics"].values())
    assert report.read_text().count("<svg") == (tool != "city_rollup")


def test_a_listed_id_is_on_one_line_so_that_it_can_be_copied(cli, agency, monkeypatch):
    monkeypatch.setattr(out, "_width", 60)
    (building,) = read_plan_file(json.dumps(FLAT | {"name": "The old harbour master's house"}).encode(), "flat.json")
    building_id = "demo-the-old-harbour-masters-house"
    agency.service(Buildings).seed(OPERATOR, [building.model_copy(update={"id": building_id})])
    assert building_id in cli("buildings")[1]


def test_an_imported_plan_is_checked_and_edited_by_its_id(cli, plan, agency):
    (building_id,) = json.loads(cli("import", "plan", plan, "--listing", listed(agency), "--json")[1])["building_ids"]
    assert building_id in cli("buildings")[1]
    assert "Door widths: Lindenweg 4  revision 1\nFail" in cli("check", "door_widths", building_id)[1]
    branch = cli("check", "plan_edit", building_id, *setting(NEEDS["plan_edit"]))[1].split()[-1]
    assert "what-if, not as built (revision 2)\nPass" in cli("check", "door_widths", building_id, "--branch", branch)[1]
    cli("check", "plan_edit", building_id, *setting(NEEDS["plan_edit"]), "--as-built")
    assert "Stand 3\nBestanden" in cli("check", "door_widths", building_id, "--language", "de")[1]
    rollup = json.loads(cli("check", "city_rollup", plan, "--set", "check=door_widths", "--json")[1])
    assert [found["verdict"] for found in rollup["findings"]] == ["pass", "fail"]


def test_a_file_with_several_buildings_says_which_was_checked(cli, plan):
    plan.write_text(json.dumps({"buildings": [FLAT, FLAT | {"name": "Annex"}]}))
    assert "2 (Annex)" in cli("check", "room_census", plan)[2]
    assert "Annex" in cli("check", "room_census", plan, "--building", "annex")[1]


def test_the_checks_and_their_inputs_are_listed(cli):
    assert all(name in cli("checks")[1] for name in ("room_census", "plan_edit"))
    assert "Required." in cli("checks", "flood_exposure")[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check doors PLAN", "The checks are"),
        ("check room_census nowhere.ifc", "no file and no stored building nowhere.ifc"),
        ("check flood_exposure PLAN", "water_level_m: Field required"),
        ("check flood_exposure PLAN --set depth=1", "no input depth. It takes water_level_m"),
        ("check flood_exposure PLAN --set water_level_m=deep", "a length such as"),
        ("check flood_exposure PLAN --set water_level_m", "name=value"),
        ("check furniture_fit PLAN --set size=2m", "length, width and height"),
        ("check room_census PLAN --branch x", "need a stored building"),
        ("check room_census PLAN --report PLAN", "must end in .html"),
        ("import plan nowhere.ifc", "Cannot read nowhere.ifc"),
        ("import plan PLAN --listing L-9", "no listing L-9"),
    ],
)
def test_bad_input_exits_with_one_line(cli, plan, arguments, cause):
    code, printed, said = cli(*(plan if word == "PLAN" else word for word in arguments.split()))
    assert (code, printed, len(said.splitlines())) == (2, "", 1) and cause in said


@pytest.mark.parametrize(
    ("typed", "metres"), [("0.9", 0.9), ("0,9", 0.9), ("90cm", 0.9), ("36in", 0.9144), ("2'6\"", 0.762)]
)
def test_a_length_is_typed_in_any_unit(typed, metres):
    assert typed_inputs("door_widths", {"chair-width": typed}) == {"chair_width_m": metres}
