from mansard.evals.harness import Options, run_suite


def test_every_scripted_conversation_passes(settings):
    report = run_suite("intake", settings, Options())
    assert {case.id: case.failures for case in report.cases if case.failures} == {}
    assert report.passed
    assert len(report.cases) >= 55


def test_a_wrong_expectation_fails_its_case(settings, tmp_path):
    case = "- {id: wrong, turns: [{say: 2bhk for rent 40k, fields: {price: 4}}], listings: [{}]}"
    (tmp_path / "cases.yaml").write_text(case)
    report = run_suite("intake", settings, Options(data=tmp_path))
    assert report.cases[0].failures == ["turn 1: price is 40000, not 4", "0 listings are stored, not 1"]
