"""The numbers that turn scores into decisions; thresholds.yaml explains each."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from mansard.language.data import load_yaml


@dataclass(frozen=True)
class Thresholds:
    hand_off: float
    without_cue: float
    likeness_weight: float
    wording_weight: float
    settled: float
    rule_bonus: float
    separate_request: float
    second_matter: float
    same_embedder: float


@cache
def thresholds() -> Thresholds:
    return Thresholds(**load_yaml(Path(__file__).with_suffix(".yaml")))
