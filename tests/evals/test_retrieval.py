import json
import shutil

import numpy as np
import pytest
import yaml

from mansard.domain.knowledge import Knowledge
from mansard.domain.knowledge.ranking import Candidate
from mansard.evals.agencies import AGENCIES, agency_folders, open_agencies
from mansard.evals.retrieval import calibration
from mansard.evals.retrieval.fitting import Example, fit_scorer
from mansard.evals.retrieval.golden import golden_questions


@pytest.fixture
def two_agencies(tmp_path):
    for name in ("particulars", "exposes"):
        shutil.copytree(AGENCIES / name, tmp_path / "agencies" / name)
    return tmp_path / "agencies"


def test_every_golden_answer_is_in_a_passage_that_is_searched(settings):
    folders = agency_folders()
    with open_agencies(settings, folders) as agencies:
        for golden in filter(lambda golden: golden.answer, golden_questions(folders)):
            _, entries = agencies[golden.agency].service(Knowledge).read("", golden.listing_id)
            assert any(golden.is_answered_by(entry.passage.text) for entry in entries), golden


def test_eval_retrieval_names_a_miss_and_a_false_find(cli, tmp_path):
    listing = {"id": "A-1", "title": "Flat", "offerType": "rent", "price": 900, "currency": "EUR"}
    (tmp_path / "listings.json").write_text(json.dumps([listing | {"description": "There is a sauna."}]))
    asked = [("Is there a sauna?", "sauna"), ("Is there a lift?", "lift"), ("Gibt es eine Sauna?", None)]
    golden = [{"listing_id": "A-1", "question": question, "answer": answer} for question, answer in asked]
    (tmp_path / "retrieval.yaml").write_text(json.dumps(golden))
    code, printed, _ = cli("eval", "retrieval", "--data", tmp_path, "--json")
    report = json.loads(printed)
    assert code == 1
    assert [metric["value"] for metric in report["metrics"]] == [0.5, 1]
    assert [case["failures"] for case in report["cases"]] == [
        [],
        ["Missed: Is there a lift?"],
        ["False find for: Gibt es eine Sauna?"],
    ]


def test_calibrate_writes_the_weights_of_its_mode_alone(cli, two_agencies, tmp_path, monkeypatch):
    weights = shutil.copy(calibration.WEIGHTS_FILE, tmp_path / "weights.yaml")
    before = yaml.safe_load(weights.read_text())
    monkeypatch.setattr(calibration, "WEIGHTS_FILE", weights)
    code, printed, _ = cli("calibrate", "--data", two_agencies, "--write", "--json")
    proposal = json.loads(printed)
    assert code == 0
    assert yaml.safe_load(weights.read_text()) == before | {"lexical": proposal["scorer"]}
    assert proposal["scorer"]["weights"].keys() == before["lexical"]["weights"].keys()
    assert proposal["scorer"]["weights"]["complete"] > 0 > proposal["scorer"]["weights"]["missing_kind"]
    assert proposal["found"] > 0.5 > proposal["false_finds"]


def test_the_fit_finds_the_part_of_the_state_that_tells():
    states = np.random.default_rng(1).normal(5, 1, (400, 3))
    examples = [Example(Candidate(None, {"idle": 0}, state, 0), state[1] > 5, 1) for state in states]
    scorer = fit_scorer(examples, "model", 0.5)
    high, usual, low = (scorer.score({"idle": 0}, np.array([5, middle, 5])) for middle in (8, 5, 2))
    assert high > 0.8 > 0.2 > low
    assert usual == pytest.approx(scorer.score({"idle": 0}), abs=0.05)


def test_calibrate_prints_each_questions_signals(cli, two_agencies):
    printed = cli("calibrate", "--data", two_agencies)[1]
    assert "How much is the ground rent? -> UK-1#s" in printed
    assert "coverage=" in printed


def test_calibrate_needs_an_agency_to_hold_out(cli, tmp_path):
    code, _, error = cli("calibrate", "--data", AGENCIES / "particulars")
    assert (code, "two agencies" in error) == (2, True)
    code, _, error = cli("calibrate", "--data", tmp_path)
    assert (code, "holds no retrieval.yaml" in error) == (2, True)
