"""Recall@5 on questions that the record answers, and false finds on those that it does not."""

from contextlib import ExitStack

from mansard.evals.harness import Options, run_cases
from mansard.evals.report import CaseResult, Metric, Report, share
from mansard.evals.retrieval.catalogues import GoldenQuestion, catalogue_files, golden_questions, open_catalogue
from mansard.settings import Settings

RECALL, FALSE_FINDS = 0.85, 0.05


def run(settings: Settings, options: Options) -> Report:
    files = {path.stem: path for path in catalogue_files(options.data)}
    questions = [question for path in files.values() for question in golden_questions(path)]
    with ExitStack() as stack:
        catalogues = {name: stack.enter_context(open_catalogue(settings, path)) for name, path in files.items()}

        def attempt(golden: GoldenQuestion) -> CaseResult:
            results = catalogues[golden.id.rpartition("-")[0]].search(golden.question, golden.listing_id, k=5).results
            right = any(golden.is_answered_by(result.text) for result in results) if golden.answer else not results
            failure = f"{'Missed' if golden.answer else 'False find for'}: {golden.question}"
            return CaseResult(id=golden.id, failures=[] if right else [failure], trace=[golden, *results])

        cases = run_cases(questions, options, attempt)
    answerable = {question.id for question in questions if question.answer}
    found = [case.passed for case in cases if case.id in answerable]
    false = [not case.passed for case in cases if case.id not in answerable]
    metrics = [
        Metric(name="golden recall@5", value=share(sum(found), len(found)), at_least=RECALL),
        Metric(name="golden false finds", value=share(sum(false), len(false)), at_most=FALSE_FINDS),
    ]
    return Report(suite="retrieval", model=f"{settings.retrieval} retrieval", metrics=metrics, cases=cases)


def golden_metrics(settings: Settings) -> list[Metric]:
    """Recall@5 and false finds, for other suites to report."""
    return run(settings, Options()).metrics
