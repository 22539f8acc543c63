"""Recall@5 on questions that the record answers, and false finds on those that it does not."""

from mansard.domain.knowledge import Knowledge
from mansard.evals.agencies import agency_folders, open_agencies
from mansard.evals.harness import Options, run_cases
from mansard.evals.report import CaseResult, Metric, Report, share
from mansard.evals.retrieval.golden import GoldenQuestion, golden_questions
from mansard.settings import Settings

RECALL, FALSE_FINDS = 0.85, 0.05


def run(settings: Settings, options: Options) -> Report:
    folders = agency_folders(options.data)
    questions = golden_questions(folders)
    with open_agencies(settings, folders) as agencies:
        cases = run_cases(
            questions, options, lambda golden: attempt(agencies[golden.agency].service(Knowledge), golden)
        )
    model = f"{settings.retrieval} retrieval"
    return Report(suite="retrieval", model=model, metrics=metrics(questions, cases), cases=cases)


def attempt(knowledge: Knowledge, golden: GoldenQuestion) -> CaseResult:
    results = knowledge.search(golden.question, golden.listing_id, k=5).results
    right = any(golden.is_answered_by(result.text) for result in results) if golden.answer else not results
    failure = f"{'Missed' if golden.answer else 'False find for'}: {golden.question}"
    return CaseResult(id=golden.id, failures=[] if right else [failure], trace=[golden, *results])


def metrics(questions: list[GoldenQuestion], cases: list[CaseResult]) -> list[Metric]:
    answerable = {question.id for question in questions if question.answer}
    found = [case.passed for case in cases if case.id in answerable]
    false = [not case.passed for case in cases if case.id not in answerable]
    return [
        Metric(name="retrieval found (recall@5)", value=share(sum(found), len(found)), at_least=RECALL),
        Metric(name="retrieval false finds", value=share(sum(false), len(false)), at_most=FALSE_FINDS),
    ]
