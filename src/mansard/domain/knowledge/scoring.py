"""Turns a passage's signals into the probability that it answers, with weights fitted by `mansard calibrate`."""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mansard.domain.knowledge.signals import Signals
from mansard.language.data import load_yaml
from mansard.settings import RetrievalMode

WEIGHTS_FILE = Path(__file__).with_name("weights.yaml")


@dataclass(frozen=True)
class Scorer:
    threshold: float
    bias: float
    weights: dict[str, float]

    def score(self, signals: Signals) -> float:
        logit = self.bias + sum(weight * signals[name] for name, weight in self.weights.items())
        return (1 + math.tanh(logit / 2)) / 2


@cache
def load_scorer(mode: RetrievalMode) -> Scorer:
    return Scorer(**load_yaml(WEIGHTS_FILE)[mode])
