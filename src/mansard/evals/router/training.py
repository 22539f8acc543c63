"""Fits the router's model: the examples by ridge regression, then the last weighing on messages held out from them.

The same examples and cases give the same weights.
"""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256

import numpy as np
from scipy import sparse
from scipy.special import expit

from mansard.domain.inquiries.intents import Embedder
from mansard.domain.inquiries.intents.clause import Floats
from mansard.domain.inquiries.intents.probe import Probe
from mansard.domain.needs.meaning import Model, describe
from mansard.domain.needs.reading import Reading
from mansard.domain.needs.router import proposed_tools, route_of
from mansard.domain.needs.weighing import TOOLS, evidence
from mansard.evals.intents.training import fit_likeness
from mansard.evals.router.examples import Example, load_clauses, load_messages
from mansard.evals.router.suite import CASES, Sentence, faults, load_sentences

_RIDGE = 0.3
_FOLDS = 6
_PAIRS_IN_A_FOLD = 80
_WEIGHING_RIDGE = 0.1
_NEWTON_STEPS = 12

Trial = tuple[Sentence, Reading]


def digest() -> str:
    cases = [(case.text, case.tools, case.may) for case in load_sentences(CASES)]
    return sha256(repr((load_clauses(), load_messages(), cases)).encode()).hexdigest()


class Training:
    def __init__(self, embedder: Embedder) -> None:
        self._embedder = embedder
        self._probe = Probe.of(embedder)
        clauses, self._messages = load_clauses(), load_messages()
        examples = [*self._messages, *clauses]
        self._labels = list(dict.fromkeys(label for example in clauses for label in example.labels))
        self._targets = np.array([[label in one.labels for label in self._labels] for one in examples], np.float32)
        self._described = sparse.vstack([sparse.csr_matrix(describe(one.text)) for one in examples], format="csr")
        self._vectors = embedder.embed([one.text for one in examples])
        self._folds = [self._fit_without(range(fold, len(self._messages), _FOLDS)) for fold in range(_FOLDS)]
        self._trials = [[list(self._read(fold, one)) for fold in range(_FOLDS)] for one in (None, embedder)]

    def model(self) -> Model:
        weighing = np.array([_fit_weighing([trial for fold in folds for trial in fold]) for folds in self._trials])
        return replace(self._fit_without(()), weighing=weighing, trained_on=digest())

    def held_out(self, with_embedder: bool) -> Iterator[tuple[Sentence, bool]]:
        """Whether each message is routed rightly by a model of which no part was fitted on its fold."""
        folds = self._trials[with_embedder]
        for fold, own in enumerate(folds):
            weights = _fit_weighing([trial for other in folds if other is not own for trial in other])
            for sentence, reading in own[: len(self._messages[fold::_FOLDS])]:
                reading.model = replace(reading.model, weighing=np.array([weights, weights]))
                yield sentence, not faults(sentence, route_of(reading, sentence.text))

    def _fit_without(self, left_out: Sequence[int]) -> Model:
        rows = np.setdiff1d(np.arange(len(self._targets)), left_out)
        described, targets = self._described[rows], self._targets[rows]
        kernel = (described @ described.T).toarray() + _RIDGE * np.eye(len(rows), dtype=np.float32)
        wording = described.T @ np.linalg.solve(kernel, targets)
        likeness = fit_likeness(self._vectors[rows], targets)
        return Model(self._labels, wording, likeness, self._probe, np.empty(0, np.float32), trained_on="")

    def _read(self, fold: int, embedder: Embedder | None) -> Iterator[Trial]:
        """The fold's messages come first. The rules were written on the cases, so those show them at their best."""
        messages = self._messages[fold::_FOLDS]
        sentences = [message.as_sentence() for message in [*messages, *_pairs(messages)]]
        for sentence in [*sentences, *load_sentences(CASES)[fold::_FOLDS]]:
            yield sentence, Reading(sentence.text, self._folds[fold], embedder)


def _pairs(messages: list[Example]) -> Iterator[Example]:
    """Two messages as one, to teach that a second need does not cancel the first."""
    chance = random.Random(0)
    for _ in range(_PAIRS_IN_A_FOLD):
        first, second = chance.sample(messages, 2)
        yield Example(f"{first.text} {second.text}", first.labels + second.labels)


def _fit_weighing(trials: list[Trial]) -> Floats:
    """Logistic regression by Newton's method. A tool that would do no harm teaches nothing."""
    rows, needed = [], []
    for sentence, reading in trials:
        if not reading.whole.says_enough:
            continue
        for tool, row in zip(TOOLS, evidence(reading, proposed_tools(reading)), strict=True):
            if tool in sentence.tools or tool not in sentence.may or not sentence.tools:
                rows.append(row)
                needed.append(tool in sentence.tools)
    signs = np.array(rows, dtype=np.float64)
    weights = np.zeros(signs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = expit(signs @ weights)
        slope = signs.T @ (chances - needed) + _WEIGHING_RIDGE * weights
        curvature = (signs.T * chances * (1 - chances)) @ signs + _WEIGHING_RIDGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, slope)
    return weights.astype(np.float32)
