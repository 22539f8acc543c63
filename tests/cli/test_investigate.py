import json

import pytest

from mansard.domain.access import OPERATOR
from mansard.domain.buildings.store import Buildings
from tests.support.flat import FLAT
from tests.support.investigator import WIDEN


@pytest.fixture
def plan(tmp_path):
    def write(name):
        (path := tmp_path / f"{name}.json").write_text(json.dumps(FLAT | {"name": name}))
        return path

    return write


def test_plans_are_investigated_and_stored_once(cli, agency, plan):
    arguments = ("investigate", "I use a wheelchair", "--plan", plan("North"), plan("South"))
    code, out, err = cli(*arguments)
    assert (code, "None of these buildings works for you" in out, "South: done" in err) == (0, True, True)
    again = json.loads(cli(*arguments, "--json")[1])
    assert (again["persona"], {result["remembered"] for result in again["results"]}) == ("wheelchair_user", {True})
    assert len(agency.service(Buildings).list(OPERATOR)) == 2


def test_without_a_terminal_a_size_is_taken_and_an_approval_waits(cli, plan):
    flooded = json.loads(cli("investigate", "A flood of 40 cm of water", "--plan", plan("North"), "--json")[1])
    assert flooded["status"] == "done"
    code, out, _ = cli("investigate", WIDEN, "--workspace", flooded["id"])
    assert (code, "=yes" in out) == (0, True)
    done = json.loads(cli("investigate", "--workspace", flooded["id"], "--answer", out.split()[-1], "--json")[1])
    assert [approval["status"] for approval in done["approvals"]] == ["done"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [((), "Say what"), (("Doors?", "--plan", "none.ifc"), "none.ifc"), (("Will", "it", "fit"), "in quotes")],
)
def test_bad_input_is_one_line(cli, arguments, cause):
    code, out, err = cli("investigate", *arguments)
    assert (code, out, err.count("\n"), cause in err) == (2, "", 1, True)
