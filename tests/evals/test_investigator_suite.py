from mansard.evals.harness import Options, run_suite


def test_every_scenario_passes(settings):
    report = run_suite("investigator", settings, Options())
    assert {case.id: case.failures for case in report.cases if case.failures} == {}
    assert len(report.cases) >= 40


def test_a_wrong_expectation_fails_its_scenario(settings, tmp_path):
    wrong = "best: ruislip, verdicts: {islington: {door_widths: pass}}"
    turn = f"{{switch: {{door_widths: true}}, buildings: [islington], {wrong}}}"
    (tmp_path / "cases.yaml").write_text(f"- {{id: wrong, turns: [{turn}]}}")
    (case,) = run_suite("investigator", settings, Options(data=tmp_path / "cases.yaml")).cases
    assert case.failures == [
        "turn 1: best is demo-garden-flat-in-islington, not ruislip",
        "turn 1: door_widths of islington is fail, not pass",
    ]
