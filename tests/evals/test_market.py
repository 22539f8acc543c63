from shutil import copytree

import pytest

from mansard.evals.harness import Options, run_suite
from mansard.evals.market.suite import DATA


@pytest.mark.parametrize("folder", [DATA, *sorted(DATA.with_name("further").iterdir())], ids=lambda path: path.name)
def test_every_case_passes(settings, folder):
    report = run_suite("market", settings, Options(data=folder))
    assert len(report.cases) >= 60
    assert {case.id: case.failures for case in report.cases if case.failures} == {}


def test_each_expectation_can_fail(settings, tmp_path):
    folder = copytree(DATA, tmp_path / "data")
    (folder / "cases.yaml").write_text(
        "- {id: wrong, language: de, question: Average rent, urls: ['https://harbourlets.example/'], expect: {"
        "tools: [filter_offers], offers: [], figures: [31337], says: [[castle]], bad_urls: ['https://x.example/']}}"
    )
    (case,) = run_suite("market", settings, Options(data=folder)).cases
    failed = {failure.partition(":")[0] for failure in case.failures}
    assert failed == {"tools", "filter", "arithmetic", "wording", "bad URLs", "language"}
