from contextlib import closing

import pytest
from pydantic import SecretStr

from mansard.domain.agency import Agency
from mansard.errors import BadInputError
from mansard.evals.harness import Case, Options, load_cases, run_cases, scratch_agency, scratch_copy
from mansard.evals.report import CaseResult, Metric, Report, pass_rates
from mansard.settings import Settings
from tests.support.feeds import feed, flat, stored

CASES = [Case(id=f"case-{number}") for number in range(40)]


def passing(case):
    return CaseResult(id=case.id)


def test_a_subset_is_twelve_cases_from_all_over():
    ids = [result.id for result in run_cases(CASES, Options(subset=True), passing)]
    assert (len(set(ids)), ids[0], ids[-1]) == (12, "case-0", "case-36")


def test_an_unknown_case_is_an_error():
    with pytest.raises(BadInputError, match="nope"):
        run_cases(CASES, Options(case="nope"), passing)


def test_pass_k_counts_cases_that_pass_every_time():
    crashes = iter([False, True, False, False])

    def attempt(case):
        if next(crashes):
            raise RuntimeError("flaky")
        return passing(case)

    results = run_cases(CASES[:2], Options(trials=2), attempt)
    metrics = pass_rates(results, at_least=0.9)
    assert [(metric.name, metric.value) for metric in metrics] == [("cases passed", 0.75), ("pass^2", 0.5)]
    report = Report(suite="s", model="m", metrics=metrics, cases=results)
    assert not report.passed
    assert "| cases passed | 75.0% | ≥ 90.0% | MISSED |" in report.markdown()


def test_a_ceiling_is_missed_from_above():
    assert not Metric(name="cost", value=0.03, unit="usd", at_most=0.02).met


def test_a_misspelt_expectation_is_refused(tmp_path):
    (tmp_path / "cases.yaml").write_text("- {id: a, expekt: 1}")
    with pytest.raises(BadInputError, match="expekt"):
        load_cases(tmp_path / "cases.yaml", Case)


def test_an_eval_on_postgres_works_on_copies_and_leaves_the_named_database_alone(settings, postgres_url):
    settings.eval_database_url = SecretStr(postgres_url)
    with scratch_agency(settings) as scratch:
        feed(scratch, flat("A"))
        scratch.close()
        with scratch_copy(scratch.settings) as copied, closing(Agency(copied)) as copy:
            feed(copy, flat("B"))
            assert (copy.db.is_postgres, set(stored(copy, "id"))) == (True, {"A", "B"})
        assert set(stored(scratch, "id")) == {"A"}
    with closing(Agency(Settings(database_url=postgres_url))) as named:
        assert stored(named, "id") == {}
