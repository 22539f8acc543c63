import gzip
import json

import pytest

from mansard.demo.buildings import demo_buildings
from mansard.demo.ifc import Habits, write_ifc
from mansard.errors import BadInputError
from mansard.evals.buildings.scoring import score
from mansard.evals.buildings.variants import reference_of
from mansard.evals.harness import Options, run_suite


def test_a_folder_is_scored_and_its_faults_are_named(settings, tmp_path):
    reference = reference_of(Habits()).model_dump() | {"file": "flats.ifc.gz"}
    reference["totals"]["windows"] += 1
    reference["rooms"][0]["area_m2"] *= 1.02
    for door in reference["doors"][:2]:
        door["joins"][1] = "outside"
    (tmp_path / "flats.ifc.gz").write_bytes(gzip.compress(write_ifc(Habits())))
    (tmp_path / "expected.json").write_text(json.dumps({"flats": reference, "gone": reference | {"file": "gone.ifc"}}))

    report = run_suite("buildings", settings, Options(data=tmp_path))

    missed = {metric.name: metric.value for metric in report.metrics if not metric.met}
    assert missed == {"files read": 1 / 2, "counts exact": 5 / 6, "areas within 1%": 34 / 35, "door joins": 20 / 22}
    assert "It has 18 windows, not 17" in report.cases[0].failures


def test_a_generated_export_passes(settings):
    report = run_suite("buildings", settings, Options(case="outlines-only"))
    assert report.passed
    assert [metric.value for metric in report.metrics] == [1] * 7


def test_lost_stairs_and_passages_are_faults():
    (plan,) = [building.plan for building in demo_buildings() if building.plan.source == "ifc"]
    result = score([plan.model_copy(update={"stairs": [], "passages": []})], reference_of(Habits()))
    assert [result.right[measure] for measure in ("stairs", "open", "reach")] == [0, 0, 0]


@pytest.mark.parametrize(("text", "cause"), [("{", "not JSON"), ('{"a": {"file": "a.ifc"}}', "totals")])
def test_a_bad_reference_is_refused(settings, tmp_path, text, cause):
    (tmp_path / "expected.json").write_text(text)
    with pytest.raises(BadInputError, match=cause):
        run_suite("buildings", settings, Options(data=tmp_path))
