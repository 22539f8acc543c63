import json
from pathlib import Path

import pytest

from mansard.evals import inquiry
from mansard.evals.harness import Options, load_cases, run_suite
from mansard.evals.inquiry.cases import InquiryCase, says

AGENCIES = Path(inquiry.__file__).parents[1] / "agencies"
SECOND_AGENCY = Path(__file__).with_name("second_agency")


def metrics(report):
    return {metric.name: metric for metric in report.metrics}


def test_the_demo_replies_meet_their_thresholds_without_models(settings):
    report = run_suite("inquiry", settings, Options())
    of_replies = [m for m in report.metrics if m.unit == "share" and not m.name.startswith("retrieval")]
    missed = [metric.name for metric in of_replies if not metric.met]
    assert not missed, [(case.id, case.failures) for case in report.cases if case.failures]


def test_a_second_agency_gets_grounded_answers(settings):
    found = metrics(run_suite("inquiry", settings, Options(data=SECOND_AGENCY)))
    assert found["cases passed"].met
    assert found["figures grounded, first draft"].value == 1


@pytest.mark.parametrize("folder", sorted(path.parent for path in AGENCIES.glob("*/cases.yaml")), ids=lambda f: f.name)
def test_other_agencies_lose_no_request_and_get_grounded_answers(settings, folder):
    report = run_suite("inquiry", settings, Options(data=folder))
    failures = [failure for case in report.cases for failure in case.failures]
    assert not [failure for failure in failures if failure.startswith("No ") and "not_answerable" not in failure]
    assert metrics(report)["figures grounded, first draft"].value == 1


def test_a_third_of_the_cases_are_german():
    cases = load_cases(Path(inquiry.__file__).with_name("cases.yaml"), InquiryCase)
    assert len({case.id for case in cases}) == len(cases) >= 140
    assert sum(case.language == "de" for case in cases) >= len(cases) / 3


def test_every_kind_of_expectation_can_fail(cli, tmp_path):
    listing = {"id": "A-100", "title": "Flat", "offerType": "rent", "price": 900, "currency": "EUR"}
    wrong = {"handoffs": ["complaint"], "says": [["950"]], "not_says": ["900"], "cites": ["policy:x"]}
    wrong |= {"listings": ["A-200"], "not_listings": ["A-100"]}
    case = {"id": "x", "language": "de", "inquiry": "What is the rent for A-100? Can I view it?", "expect": wrong}
    (tmp_path / "listings.json").write_text(json.dumps([listing | {"description": "The roof was renewed in 2016."}]))
    (tmp_path / "cases.yaml").write_text(json.dumps([case]))
    golden = [{"question": "When was the roof renewed?", "listing_id": "A-100", "answer": a} for a in ("2016", None)]
    (tmp_path / "retrieval.yaml").write_text(json.dumps(golden))
    code, out, _ = cli("eval", "inquiry", "--data", tmp_path, "--json")
    report = json.loads(out)
    assert code == 1
    assert len(report["cases"][0]["failures"]) == 8
    assert [metric["value"] for metric in report["metrics"][-2:]] == [1, 1]


@pytest.mark.parametrize(
    ("phrase", "expected"), [("1650", True), ("1,650 €", True), ("650", False), ("KALTMIETE", True), ("3.57", True)]
)
def test_numbers_are_compared_by_value(phrase, expected):
    assert says("Die Kaltmiete beträgt 1.650 €, die Provision 3,57 %.", phrase) is expected
