"""Turns a passage's signals into the probability that it answers, with weights fitted by `mansard calibrate`."""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from mansard.domain.knowledge.signals import Signals
from mansard.inference.encoders import Vectors
from mansard.language.data import load_yaml
from mansard.settings import RetrievalMode

WEIGHTS_FILE = Path(__file__).with_name("weights.yaml")


@dataclass(frozen=True)
class Probe:
    """Weights on the reranker's inner state. Its own logit says whether a passage is on topic, as a near miss is."""

    model: str
    offset: float
    """Makes the probe's share 0 on average, so that the scorer can do without it."""
    weights: list[float]


@dataclass(frozen=True)
class Scorer:
    threshold: float
    bias: float
    weights: dict[str, float]
    probe: Probe | None = None

    def score(self, signals: Signals, state: Vectors | None = None) -> float:
        logit = self.bias + sum(weight * signals[name] for name, weight in self.weights.items())
        if self.probe and state is not None:
            logit += self.probe.offset + float(np.dot(self.probe.weights, state))
        chance = (1 + math.tanh(logit / 2)) / 2
        # "What is your pet policy?" is answered by the page of that name. The golden sets have too few to teach it.
        return max(chance, self.threshold) if signals.get("policy_overview") else chance


@cache
def load_scorer(mode: RetrievalMode, reranker: str | None = None) -> Scorer:
    """With the probe only if it was fitted for this reranker: another's state means something else."""
    stored = load_yaml(WEIGHTS_FILE)[mode]
    probe = stored.get("probe")
    return Scorer(**stored | {"probe": Probe(**probe) if probe and probe["model"] == reranker else None})
