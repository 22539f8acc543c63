"""Fits the scorer on the golden set, and chooses its threshold on agencies that the fit has not seen."""

from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple
from zlib import crc32

import numpy as np
import yaml
from pydantic import BaseModel
from rich.console import Console
from rich.progress import track

from mansard.domain.knowledge import Knowledge
from mansard.domain.knowledge.phrasing import Asked
from mansard.domain.knowledge.questions import Question
from mansard.domain.knowledge.ranking import Candidate, rank
from mansard.domain.knowledge.scoring import WEIGHTS_FILE, Scorer
from mansard.errors import BadInputError
from mansard.evals.agencies import agency_folders, open_agencies
from mansard.evals.retrieval.fitting import Example, fit_scorer
from mansard.evals.retrieval.golden import GoldenQuestion, golden_questions
from mansard.language.data import load_yaml
from mansard.settings import RetrievalMode, Settings

_FALSE_FINDS = 0.05
_FORGOTTEN = 0.3
# What a passage weighs in the fit when it neither answers nor comes first: such passages rarely decide a search.
_BYSTANDER = 0.25


class _Seen(NamedTuple):
    golden: GoldenQuestion
    candidates: list[Candidate]
    forgetful: list[Candidate]
    """The candidates when the glossary lacks some of the question's words."""
    bereft: list[Candidate]
    """Those when the record lacks the answer. Without them, the fit would learn which questions sound answerable."""


class Verdict(BaseModel):
    """A question's likeliest passage, scored by a fit that left its agency out."""

    question: str
    answerable: bool
    correct: bool
    chunk_id: str | None
    score: float
    signals: dict[str, float]


class Proposal(BaseModel):
    mode: RetrievalMode
    scorer: Scorer
    found: float
    false_finds: float
    questions: list[Verdict]


def calibrate(settings: Settings, data: Path | None = None) -> Proposal:
    folders = agency_folders(data)
    folds: dict[str, list[_Seen]] = {folder.name: [] for folder in folders}
    console = Console(stderr=True)
    with open_agencies(settings, folders) as agencies:
        for golden in track(golden_questions(folders), "Questions", console=console, disable=not console.is_terminal):
            folds[golden.agency].append(_observe(agencies[golden.agency].service(Knowledge), golden))
    return _propose(settings.retrieval, settings.reranker_model, list(folds.values()))


def _observe(knowledge: Knowledge, golden: GoldenQuestion) -> _Seen:
    question, entries = knowledge.read(golden.question, golden.listing_id)
    ranked = partial(rank, store=knowledge.store, models=knowledge.models)
    found, forgetful = ranked(question, entries), _forgetful(question, golden)
    blurred = found if forgetful == question else ranked(forgetful, entries)
    others = [entry for entry in entries if not golden.is_answered_by(entry.passage.text)]
    return _Seen(golden, found, blurred, ranked(question, others) if golden.answer else [])


def _propose(mode: RetrievalMode, reranker: str, folds: list[list[_Seen]]) -> Proposal:
    held_out: list[tuple[GoldenQuestion, list[Candidate]]] = []
    thresholds = []
    for fold in folds:
        scorer = _fit([seen for other in folds if other is not fold for seen in other], reranker)
        scored = [(seen.golden, _rescored(seen.candidates, scorer)) for seen in fold]
        held_out += scored
        if false := [
            max((c.score for c in found if c.passes(0)), default=0) for golden, found in scored if not golden.answer
        ]:
            thresholds.append(sorted(false, reverse=True)[int(len(false) * _FALSE_FINDS)])
    if not thresholds or not any(golden.answer for golden, _ in held_out):
        raise BadInputError("Calibrating needs both answered and unanswered questions")
    # The middle agency's, but never below even odds: a fresh one has near misses that the glossary has not met.
    threshold = max(0.5, round(median(thresholds) + 0.001, 3))
    verdicts = [_verdict(golden, candidates, threshold) for golden, candidates in held_out]
    return Proposal(
        mode=mode,
        scorer=_fit([seen for fold in folds for seen in fold], reranker, threshold),
        found=float(np.mean([each.correct for each in verdicts if each.answerable])),
        false_finds=float(np.mean([not each.correct for each in verdicts if not each.answerable])),
        questions=verdicts,
    )


def _rescored(candidates: list[Candidate], scorer: Scorer) -> list[Candidate]:
    return [replace(found, score=scorer.score(found.signals, found.state)) for found in candidates]


def store(proposal: Proposal) -> None:
    weights = load_yaml(WEIGHTS_FILE) | {proposal.mode: asdict(proposal.scorer)}
    text = yaml.safe_dump(weights, sort_keys=False, default_flow_style=None, width=90)
    WEIGHTS_FILE.write_text(f"# Written by `mansard calibrate --write`, one mode at a time.\n{text}", encoding="utf-8")


def _forgetful(question: Question, golden: GoldenQuestion) -> Question:
    """The question as read by a glossary that lacks some of its words, the same ones at every run.

    The glossary has learnt from these very questions. Fitted on them alone, the scorer would trust it too far.
    """

    def forget(term: Asked) -> Asked:
        chance = crc32(f"{golden.question} {term.word}".encode()) % 100 / 100
        if term.role in ("kind", "light", "word") or chance >= _FORGOTTEN:
            return term
        # Either the word is unknown, or its bearing on the passage's word is.
        return replace(term, keys=frozenset([f"~{term.word}"]), role="word" if chance < _FORGOTTEN / 2 else term.role)

    return replace(question, readings=tuple(tuple(map(forget, reading)) for reading in question.readings))


def _fit(observed: list[_Seen], reranker: str, threshold: float = 0.5) -> Scorer:
    examples = []
    for golden, candidates in ((seen.golden, each) for seen in observed for each in _lessons(seen)):
        first = max(candidates, key=_prominence, default=None)
        for found in candidates:
            answers = golden.is_answered_by(found.passage.text)
            examples.append(Example(found, answers, 1 if answers or found is first else _BYSTANDER))
    if not examples:
        raise BadInputError("Calibrating needs at least two agencies with questions")
    return fit_scorer(examples, reranker, threshold)


def _lessons(seen: _Seen) -> list[list[Candidate]]:
    # A record often answers twice, so a passage that covers the whole question is not held to be wrong.
    answered_again = any(found.signals["complete_in_context"] for found in seen.bereft)
    return [seen.candidates, seen.forgetful, [] if answered_again else seen.bereft]


def _prominence(found: Candidate) -> float:
    """An order that does not depend on the weights being replaced."""
    return sum(found.signals.get(name, 0) for name in ("coverage", "logit")) - found.signals["behind_the_best"] / 2


def _verdict(golden: GoldenQuestion, candidates: list[Candidate], threshold: float) -> Verdict:
    passed = [found for found in candidates if found.passes(threshold)]
    best = max(candidates, key=lambda found: found.score, default=None)
    return Verdict(
        question=golden.question,
        answerable=bool(golden.answer),
        correct=any(golden.is_answered_by(found.passage.text) for found in passed) if golden.answer else not passed,
        chunk_id=best.passage.chunk_id if best else None,
        score=best.score if best else 0,
        signals={name: round(value, 2) for name, value in best.signals.items()} if best else {},
    )
