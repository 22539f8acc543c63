import json

from mansard.evals.harness import Options, run_suite
from mansard.settings import Settings


def test_the_invented_files_are_read_as_labelled(tmp_path):
    report = run_suite("feeds", Settings(home=tmp_path), Options())
    assert [case.failures for case in report.cases] == [[]] * 10


def test_a_wrong_value_fails_and_options_wait_to_be_asked_for(tmp_path):
    (tmp_path / "stock.csv").write_text("id,price,city\nA,900,Pune\n")
    first = {"offer_type": "rent", "price": 901, "currency": "INR"}
    labels = {"format": "csv", "records": 1, "first": [first], "not_in_file": ["offer_type", "currency"]}
    (tmp_path / "expected.json").write_text(json.dumps({"files": {"stock.csv": labels}}))
    report = run_suite("feeds", Settings(home=tmp_path), Options(data=tmp_path))
    assert (report.passed, report.cases[0].failures) == (False, ["listing 1, price is 900, not 901"])
    assert report.cases[0].trace["asked_for"] == ["--offer-type rent"]
