"""Holds each scripted conversation on a database of its own, with the agency's model and skills."""

import asyncio
from pathlib import Path

from mansard.agents.intake import turns
from mansard.demo.masters import load_masters
from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.chats.records import TurnResult
from mansard.domain.chats.store import Chats
from mansard.evals.harness import Options, load_cases, run_cases, scratch_agency, scratch_copy
from mansard.evals.intake.case import Conversation, Turn
from mansard.evals.report import CaseResult, Metric, Report, pass_rates
from mansard.settings import Settings
from mansard.storage.files import StoredFile

BROKER = Caller(key_id="key_eval", role=Role.BROKER, name="Asha Rao", firm="Rao Realty")
MOST_TURNS = 4


def run(settings: Settings, options: Options) -> Report:
    folder = options.data or Path(__file__).with_name("conversations")
    cases = [case for path in sorted(folder.glob("*.yaml")) for case in load_cases(path, Conversation)]
    with scratch_agency(settings) as bare, scratch_agency(settings) as stocked:
        load_masters(stocked)
        for template in (bare, stocked):
            template.close()
        results = run_cases(cases, options, lambda case: _attempt(case, (stocked if case.masters else bare).settings))
    passed = {result.id for result in results if result.passed}
    longest = max((len(case.turns) for case in cases if case.from_master and case.id in passed), default=None)
    turns_taken = Metric(name="most turns for a unit in the master", value=longest, unit="count", at_most=MOST_TURNS)
    metrics = [*pass_rates(results, at_least=1), turns_taken]
    return Report(suite="intake", model=settings.model_for("intake"), metrics=metrics, cases=results)


def _attempt(case: Conversation, template: Settings) -> CaseResult:
    failures, trace = [], []
    with scratch_copy(template) as settings:
        agency, last = Agency(settings), None
        try:
            chat_id = agency.service(Chats).start(BROKER)
            for number, turn in enumerate(case.turns, start=1):
                if turn.restart:
                    agency.close()
                    agency = Agency(settings)
                chat_id = agency.service(Chats).start(BROKER) if turn.new_chat else chat_id
                last = _take(agency, chat_id, turn, last)
                trace.append({"broker": turn.say or turn.voice or turn.tap or "(confirms)", **last.model_dump()})
                faults = turn.faults(last, with_wording=settings.model_for("intake") == "builtin")
                failures += [f"turn {number}: {fault}" for fault in faults]
            failures += case.faults(list(agency.service(Catalogue).all()))
        except LookupError as absent:
            failures.append(f"turn {len(trace) + 1}: {absent}")
        finally:
            agency.close()
    return CaseResult(id=case.id, failures=failures, trace=trace)


def _take(agency: Agency, chat_id: str, turn: Turn, last: TurnResult | None) -> TurnResult:
    if turn.confirm:
        if last is None or last.preview_hash is None:
            raise LookupError("there is no card to confirm")
        return turns.confirm(agency, BROKER, chat_id, last.preview_hash)
    if turn.voice:
        return asyncio.run(turns.answer_transcript(agency, BROKER, chat_id, turn.voice, StoredFile("audio/ogg", b"")))
    blocks = last.blocks if last else []
    offered = {o.label: o.text for block in blocks if block.type in ("chips", "multi_select") for o in block.options}
    if absent := [label for label in turn.tap if label not in offered]:
        raise LookupError(f"there is no option {absent[0]!r}")
    text = "\n".join(filter(None, [*(offered[label] for label in turn.tap), turn.say]))
    return asyncio.run(turns.answer(agency, BROKER, chat_id, text))
