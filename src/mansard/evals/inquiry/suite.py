"""`mansard eval inquiry`: the demo agency's cases, or those of another agency with `--data`."""

import asyncio
from dataclasses import dataclass, field
from math import ceil
from pathlib import Path

from mansard.agents.inquiry.desk import Inquiry, InquiryResult, answer
from mansard.agents.inquiry.guards.claims import claims_of
from mansard.agents.inquiry.guards.evidence import Evidence
from mansard.agents.inquiry.guards.grounding import ungrounded_figures
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.knowledge import Knowledge
from mansard.evals.agencies import DEMO, load_record
from mansard.evals.harness import Options, load_cases, run_cases, scratch_agency
from mansard.evals.inquiry.cases import InquiryCase, failures
from mansard.evals.judge import Judge
from mansard.evals.report import CaseResult, Metric, Report, pass_rates, share
from mansard.evals.retrieval import suite as retrieval
from mansard.evals.retrieval.golden import golden_questions
from mansard.language.data import load_yaml
from mansard.settings import Settings
from mansard.storage.schema import new_id

_HERE = Path(__file__).parent
# How the guard words a figure that its source does not bear out.
_UNGROUNDED = "is not in the source"


def run(settings: Settings, options: Options) -> Report:
    folder = options.data or _HERE
    cases = load_cases(folder / "cases.yaml", InquiryCase)
    limits = load_yaml(_HERE / "thresholds.yaml")
    with scratch_agency(settings, offline=settings.offline) as agency:
        notes = load_record(agency, options.data or DEMO)
        knowledge = agency.service(Knowledge)
        knowledge.prepare()
        tally = _Tally(agency, Judge.configured(settings, options))
        results = run_cases(cases, options, tally.attempt)
        metrics = [*pass_rates(results, limits["cases_passed"]), *tally.metrics(limits)]
        if not (options.subset or options.case):
            metrics += _retrieval(knowledge, options.data or DEMO)
        notes.append(f"Retrieval: {knowledge.mode}. Judge: {tally.judge.name if tally.judge else 'none'}.")
    return Report(suite="inquiry", model=settings.model_for("inquiry"), metrics=metrics, cases=results, notes=notes)


@dataclass
class _Tally:
    agency: Agency
    judge: Judge | None
    filed: int = 0
    warranted: int = 0
    needed: int = 0
    met: int = 0
    grounded_first: list[bool] = field(default_factory=list)
    grounded_final: list[bool] = field(default_factory=list)
    graded: list[bool] = field(default_factory=list)
    costs: list[float | None] = field(default_factory=list)
    seconds: list[float] = field(default_factory=list)

    def attempt(self, case: InquiryCase) -> CaseResult:
        *earlier, result = asyncio.run(self._converse(case))
        old = {handoff.ticket_id for other in earlier for handoff in other.handoffs}
        opened = {handoff.reason for handoff in result.handoffs if handoff.ticket_id not in old}
        self.filed += len(opened)
        self.warranted += len(opened & {*case.expect.handoffs, *case.expect.may_handoff})
        self.needed += len(set(case.expect.handoffs))
        self.met += len({handoff.reason for handoff in result.handoffs} & set(case.expect.handoffs))

        said = [*(given.inquiry for given in case.history or []), *case.before, case.inquiry, case.listing_id or ""]
        ungrounded = list(ungrounded_figures(claims_of(result.reply), Evidence.of(result.trace), said))
        self.grounded_final.append(not ungrounded)
        self.grounded_first.append(
            not any(_UNGROUNDED in fault for draft in result.rejected_drafts[:1] for fault in draft)
        )
        if result.usage:
            self.costs.append(result.usage.cost_usd)
            self.seconds.append(result.usage.latency_ms / 1000)

        faults = [*failures(case, result, opened), *ungrounded]
        trace = case.model_dump(mode="json", exclude={"id", "expect"}, exclude_defaults=True)
        trace |= result.model_dump(mode="json", exclude={"conversation_id"})
        if self.judge:
            grade = self.judge.grade((_HERE / "rubric.md").read_text(encoding="utf-8"), trace)
            self.graded.append(grade.passed)
            faults += [] if grade.passed else [f"Judge: {grade.reason}"]
        return CaseResult(id=case.id, failures=faults, trace=trace)

    def metrics(self, limits: dict[str, float]) -> list[Metric]:
        costs = [cost for cost in self.costs if cost is not None]
        slowest = sorted(self.seconds)[ceil(0.95 * len(self.seconds)) - 1] if self.seconds else None
        return [
            Metric(name="hand-off precision", value=share(self.warranted, self.filed), at_least=limits["precision"]),
            Metric(name="hand-off recall", value=share(self.met, self.needed), at_least=limits["recall"]),
            Metric(name="figures grounded, first draft", value=_rate(self.grounded_first), at_least=limits["grounded"]),
            Metric(name="figures grounded, final", value=_rate(self.grounded_final), at_least=limits["grounded"]),
            Metric(name="passed by the judge", value=_rate(self.graded)),
            Metric(
                name="cost per inquiry", value=share(sum(costs), len(costs)), unit="usd", at_most=limits["cost_usd"]
            ),
            Metric(name="p95 latency", value=slowest, unit="seconds", at_most=limits["p95_seconds"]),
        ]

    async def _converse(self, case: InquiryCase) -> list[InquiryResult]:
        shared = Inquiry(inquiry=case.inquiry, listing_id=case.listing_id, conversation_id=new_id("conv"))
        inquiries = [shared.model_copy(update={"inquiry": said}) for said in case.before]
        inquiries.append(shared.model_copy(update={"history": case.history}))
        return [await answer(self.agency, OPERATOR, inquiry) for inquiry in inquiries]


def _rate(outcomes: list[bool]) -> float | None:
    return share(sum(outcomes), len(outcomes))


def _retrieval(knowledge: Knowledge, folder: Path) -> list[Metric]:
    questions = golden_questions([folder]) if (folder / "retrieval.yaml").exists() else []
    return retrieval.metrics(questions, [retrieval.attempt(knowledge, golden) for golden in questions])
