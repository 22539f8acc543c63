import json
from collections import Counter

from mansard.evals.openers.suite import load_openers, score


def test_every_shipped_opener_is_read_as_labelled():
    results = [score(opener, Counter()) for opener in load_openers()]
    assert len(results) >= 150
    assert {result.id: result.failures for result in results if result.failures} == {}


def test_wrong_fields_and_guessed_prices_fail_the_suite(cli, tmp_path):
    case = {"id": "x-amb", "text": "2bhk rent 40k", "expect": {"bedrooms": 3, "offer_type": "rent"}}
    (tmp_path / "mine.jsonl").write_text(json.dumps(case))
    code, out, _ = cli("eval", "openers", "--data", tmp_path / "mine.jsonl", "--json")
    assert (code, [metric["value"] for metric in json.loads(out)["metrics"]]) == (1, [0.5, 0.5, 1, 0])


def test_a_broken_line_is_named(cli, tmp_path):
    (tmp_path / "mine.jsonl").write_text("\n{")
    code, _, err = cli("eval", "openers", "--data", tmp_path)
    assert code == 2
    assert "line 2" in " ".join(err.split())
