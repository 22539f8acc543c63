"""Runs each case through the real agent, on pages that are read in-process."""

import asyncio
from functools import partial
from pathlib import Path
from shutil import copyfile

from mansard.agents.market.analyst import Ask, answer
from mansard.domain.access import OPERATOR
from mansard.domain.agency import Agency
from mansard.domain.fetching.saved import SavedPages
from mansard.domain.offers.sessions import Sessions, handle_of
from mansard.evals.harness import Options, load_cases, run_cases, scratch_agency
from mansard.evals.market.cases import MarketCase
from mansard.evals.market.scoring import CHECKS, score
from mansard.evals.report import CaseResult, Metric, Report, pass_rates, share
from mansard.settings import Settings
from mansard.storage.schema import new_id

DATA = Path(__file__).with_name("data")
PASS_RATE = 0.95


def run(settings: Settings, options: Options) -> Report:
    folder = options.data or DATA
    cases = load_cases(folder / "cases.yaml", MarketCase)
    with scratch_agency(settings, fetch_allow="") as agency:
        if (folder / "rates.yaml").exists():
            copyfile(folder / "rates.yaml", agency.settings.home / "rates.yaml")
        for page in folder.glob("pages/*.html"):
            agency.service(SavedPages).publish(f"https://{page.stem}.example/", page.read_bytes())
        results = run_cases(cases, options, partial(_attempt, agency))
    metrics = pass_rates(results, PASS_RATE)
    for check in CHECKS:
        clean = sum(not any(failure.startswith(check) for failure in result.failures) for result in results)
        metrics.append(
            Metric(name=check, value=share(clean, len(results)), at_least=1 if check == "grounding" else None)
        )
    return Report(suite="market", model=settings.model_for("market"), metrics=metrics, cases=results)


def _attempt(agency: Agency, case: MarketCase) -> CaseResult:
    session_id = new_id("session")
    for turn in case.turns():
        ask = Ask(question=turn.question, urls=turn.urls, max_items=turn.max_items)
        answered = asyncio.run(answer(agency, OPERATOR, ask, session_id))
    sessions = agency.service(Sessions)
    selection = sessions.selection(sessions.get(handle_of(OPERATOR.key_id, session_id)))
    calls = [step.model_dump(include={"tool", "arguments", "error"}) for step in answered.steps]
    trace = {"question": case.question, "calls": calls, "report": answered.output}
    return CaseResult(id=case.id, failures=list(score(case, answered, selection)), trace=trace)
