from pathlib import Path
from string import Formatter

import pytest

from mansard.domain import buildings
from mansard.language.data import load_yaml
from tests.domain.buildings.fire.plans import flat, found, house, run


def lines(result):
    return {section.title: section.lines for section in result.sections}


def test_the_fire_flow_matches_the_worked_example():
    shed = {"name": "Shed", "unit": "ft", "height": 10, "outer_wall": 0.01, "rooms": [{"name": "A", "size": [30, 50]}]}
    metrics = run("fire_preplan", shed, involved_percent=25).metrics
    assert (metrics["fire_flow_gpm"].value, metrics["fire_flow_iowa_gpm"].value) == (125, 150)
    assert run("fire_preplan", shed, involved_percent=25, exposures=2).metrics["fire_flow_gpm"].value == 188


def test_the_sections_name_what_a_crew_looks_for():
    result = run("fire_preplan", house(lift=True))
    sections = lines(result)
    assert sections["Entrances"] == ["E1: into Hall (Ground), facing the bottom of the plan, about 85 cm clear"]
    assert "from Hall (Ground) up to Landing" in sections["Stairs and lifts"][0]
    assert "Ground and Upper" in sections["Stairs and lifts"][1]
    assert sections["Sleeping rooms"][0].startswith("Bedroom (Upper)")
    assert sections["Still to be surveyed"] == result.to_measure
    assert {"E1", "S1", "Lift", "Sleeping"} <= {shape.label for shape in result.shapes}
    assert result.verdict == "unknown"


def test_a_bedroom_with_no_window_is_pointed_out():
    assert found(run("fire_preplan", flat(None), "de"), "sleeping_blind")
    assert not found(run("fire_preplan", flat()), "sleeping_blind")


def test_no_volume_is_guessed():
    assert run("fire_preplan", flat(height=None)).metrics["fire_flow_iowa_gpm"].value is None


def blanks(wording):
    if isinstance(wording, dict):
        return {key: blanks(value) for key, value in wording.items()}
    return {name for _, name, _, _ in Formatter().parse(wording) if name}


@pytest.mark.parametrize("tool", ["egress_routes", "escape_windows", "fire_preplan", "smoke_simulation"])
def test_both_languages_have_the_same_sentences_and_blanks(tool):
    folder = Path(buildings.__file__).parent / "wording" / tool
    assert blanks(load_yaml(folder / "en.yaml")) == blanks(load_yaml(folder / "de.yaml"))
