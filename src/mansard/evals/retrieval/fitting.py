"""Ridge logistic regression by Newton's method, which has one answer and needs no seed."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mansard.domain.knowledge.ranking import Candidate
from mansard.domain.knowledge.scoring import Probe, Scorer

Floats = NDArray[np.float64]

_NEWTON_STEPS, _SETTLED = 12, 1e-3
_BIAS_RIDGE, _SIGNAL_RIDGE = 0.01, 2.0
# In units of the states' variance. There are hundreds of these weights, so each is held down harder.
_PROBE_RIDGE = 150.0


class Example(NamedTuple):
    found: Candidate
    answers: bool
    share: float


def fit_scorer(examples: list[Example], reranker: str, threshold: float) -> Scorer:
    names = list(examples[0].found.signals)
    signals = np.array([[1, *(each.found.signals[name] for name in names)] for each in examples], dtype=float)
    states = np.array([() if each.found.state is None else each.found.state for each in examples], dtype=float)
    usual_state = states.mean(axis=0)
    probe_ridge = _PROBE_RIDGE * states.var(axis=0).mean() if states.size else 0
    weights = _regress(
        inputs=np.hstack([signals, states - usual_state]),
        labels=np.array([each.answers for each in examples], dtype=float),
        shares=np.array([each.share for each in examples], dtype=float),
        ridge=np.array([_BIAS_RIDGE, *[_SIGNAL_RIDGE] * len(names), *[probe_ridge] * len(usual_state)]),
    ).round(3)
    (bias, *of_signals), of_state = weights[: len(names) + 1].tolist(), weights[len(names) + 1 :]
    probe = Probe(reranker, round(float(-of_state @ usual_state), 3), of_state.tolist()) if states.size else None
    return Scorer(threshold, bias, dict(zip(names, of_signals, strict=True)), probe)


def _regress(inputs: Floats, labels: Floats, shares: Floats, ridge: Floats) -> Floats:
    weights = np.zeros(len(ridge))
    for _ in range(_NEWTON_STEPS):
        chance = (1 + np.tanh(inputs @ weights / 2)) / 2
        scaled = inputs * np.sqrt(shares * chance * (1 - chance))[:, None]
        slope = inputs.T @ (shares * (chance - labels)) + ridge * weights
        step = np.linalg.solve(scaled.T @ scaled + np.diag(ridge), slope)
        weights -= step
        if np.abs(step).max() < _SETTLED:
            break
    return weights
