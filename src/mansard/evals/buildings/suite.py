"""Counts, areas and joins of plan files: those of a folder with an `expected.json`, or generated ones."""

from mansard.domain.buildings.readers import read_plan_file
from mansard.errors import MansardError, import_extra
from mansard.evals.buildings.reference import PlanCase, load_folder
from mansard.evals.buildings.scoring import Score, score
from mansard.evals.buildings.variants import generated_cases
from mansard.evals.harness import Options, run_cases
from mansard.evals.report import CaseResult, Metric, Report, share
from mansard.settings import Settings

_MEASURES = {
    "counts": ("counts exact", 1),
    "areas": ("areas within 1%", 1),
    "doors": ("door joins", 0.95),
    "stairs": ("stair joins", None),
    "open": ("open connections", None),
    "reach": ("files whose rooms with no way in are right", None),
}


def run(settings: Settings, options: Options) -> Report:
    cases = load_folder(options.data) if options.data else generated_cases()
    if any(".ifc" in case.reference.file.lower() for case in cases):
        import_extra("ifcopenshell", "ifc")
    scores: list[Score] = []

    def attempt(case: PlanCase) -> CaseResult:
        try:
            plans = [building.plan for building in read_plan_file(case.content(), case.reference.file)]
        except (MansardError, OSError) as error:
            return CaseResult(id=case.id, failures=[str(error)])
        scores.append(result := score(plans, case.reference))
        trace = {"right": result.right, "of": result.asked, "notes": [note for plan in plans for note in plan.notes]}
        return CaseResult(id=case.id, failures=result.faults, trace=trace)

    results = run_cases(cases, options, attempt)
    metrics = [Metric(name="files read", value=share(len(scores), len(results)), at_least=1)]
    for measure, (name, target) in _MEASURES.items():
        right, asked = sum(each.right[measure] for each in scores), sum(each.asked[measure] for each in scores)
        metrics.append(Metric(name=name, value=share(right, asked), at_least=target))
    return Report(suite="buildings", model="no model", metrics=metrics, cases=results)
