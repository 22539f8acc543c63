"""Fits the scorer on the golden set, and chooses its threshold on catalogues that the fit has not seen."""

from dataclasses import asdict
from pathlib import Path

import numpy as np
import yaml
from pydantic import BaseModel

from mansard.domain.knowledge import Knowledge
from mansard.domain.knowledge.ranking import Candidate
from mansard.domain.knowledge.scoring import WEIGHTS_FILE, Scorer
from mansard.errors import BadInputError
from mansard.evals.agencies import agency_folders, open_agencies
from mansard.evals.retrieval.golden import GoldenQuestion, golden_questions
from mansard.language.data import load_yaml
from mansard.settings import RetrievalMode, Settings

_FALSE_FINDS = 0.035
_NEWTON_STEPS = 25
# The weight that a signal is pulled towards, and how hard; (0, 1) for the others. The golden set holds too few words
# that the glossary lacks to teach their cost, and the reranker's logit is wide and unsteady across languages.
_PRIORS = {
    "missing_words": (-0.7, 20),
    "missing_light": (0, 20),
    "unanchored": (-2, 20),
    "cosine": (2, 2),
    "cosine_behind": (-3, 0.2),
    "logit": (0.2, 300),
}

Observed = list[tuple[GoldenQuestion, list[Candidate]]]


class Verdict(BaseModel):
    """A question's likeliest passage, scored by a fit that left its catalogue out."""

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


def calibrate(settings: Settings, folder: Path | None = None) -> Proposal:
    folds: list[Observed] = []
    folders = agency_folders(folder)
    with open_agencies(settings, folders) as agencies:
        for path in folders:
            knowledge = agencies[path.name].service(Knowledge)
            folds.append([(q, knowledge.candidates(q.question, q.listing_id)) for q in golden_questions([path])])
    held_out: Observed = []
    for fold in folds:
        scorer = _fit([pair for other in folds if other is not fold for pair in other])
        for golden, candidates in fold:
            held_out.append((golden, [Candidate(c.entry, c.signals, scorer.score(c.signals)) for c in candidates]))
    false = [max((c.score for c in found), default=0) for golden, found in held_out if not golden.answer]
    if not false:
        raise BadInputError("Calibrating needs unanswered questions too")
    # Never below even odds: a fresh catalogue has more near misses than one the glossary was written beside.
    threshold = max(0.5, round(sorted(false, reverse=True)[int(len(false) * _FALSE_FINDS)] + 0.001, 3))
    verdicts = [_verdict(golden, candidates, threshold) for golden, candidates in held_out]
    return Proposal(
        mode=settings.retrieval,
        scorer=_fit(held_out, threshold),
        found=float(np.mean([each.correct for each in verdicts if each.answerable])),
        false_finds=float(np.mean([not each.correct for each in verdicts if not each.answerable])),
        questions=verdicts,
    )


def store(proposal: Proposal) -> None:
    weights = load_yaml(WEIGHTS_FILE) | {proposal.mode: asdict(proposal.scorer)}
    text = yaml.safe_dump(weights, sort_keys=False)
    WEIGHTS_FILE.write_text(f"# Written by `mansard calibrate --write`, one mode at a time.\n{text}", encoding="utf-8")


def _fit(observed: Observed, threshold: float = 0.5) -> Scorer:
    """Ridge logistic regression by Newton's method, which has one answer and needs no seed."""
    rows = [
        (found.signals, golden.is_answered_by(found.passage.text))
        for golden, candidates in observed
        for found in candidates
    ]
    if not rows:
        raise BadInputError("Calibrating needs at least two catalogues with questions")
    names = list(rows[0][0])
    inputs = np.array([[1, *(signals[name] for name in names)] for signals, _ in rows], dtype=float)
    labels = np.array([label for _, label in rows], dtype=float)
    prior, strength = np.array([(0, 0.01), *(_PRIORS.get(name, (0, 1)) for name in names)]).T
    ridge = np.diag(strength)
    weights = np.zeros(len(names) + 1)
    for _ in range(_NEWTON_STEPS):
        chance = (1 + np.tanh(inputs @ weights / 2)) / 2
        curvature = (inputs.T * chance * (1 - chance)) @ inputs + ridge
        weights -= np.linalg.solve(curvature, inputs.T @ (chance - labels) + ridge @ (weights - prior))
    bias, *rest = (round(float(weight), 3) for weight in weights)
    return Scorer(threshold, bias, dict(zip(names, rest, strict=True)))


def _verdict(golden: GoldenQuestion, candidates: list[Candidate], threshold: float) -> Verdict:
    passed = [found for found in candidates if found.score >= threshold]
    best = max(candidates, key=lambda found: found.score, default=None)
    return Verdict(
        question=golden.question,
        answerable=bool(golden.answer),
        correct=any(golden.is_answered_by(found.passage.text) for found in passed) if golden.answer else not passed,
        chunk_id=best.passage.chunk_id if best else None,
        score=best.score if best else 0,
        signals={name: round(value, 2) for name, value in best.signals.items()} if best else {},
    )
