"""A linear model over the text, joined by the likeness of its embedding to the examples when there is an embedder."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mansard.domain.inquiries.intents.clause import INTENTS, Embedder, Floats
from mansard.domain.inquiries.intents.features import Features, describe
from mansard.domain.inquiries.intents.likeness import Likeness, in_steps
from mansard.domain.inquiries.intents.probe import Probe
from mansard.domain.inquiries.intents.thresholds import thresholds

WEIGHTS = Path(__file__).with_name("weights.npz")
_FORMAT = 2


@dataclass(frozen=True)
class Model:
    rows: dict[str, int]
    """The row of each feature in `lexical`, whose columns are the intents."""
    lexical: Floats
    likeness: Likeness
    probe: Probe
    trained_on: str
    """A digest of the examples and cues."""

    def predict(self, texts: Sequence[str], embedder: Embedder | None = None) -> Floats:
        """For each text, the probability of each intent."""
        limits = thresholds()
        scores = np.zeros((len(texts), len(INTENTS)), dtype=np.float32)
        wording = 1.0
        if embedder is not None and texts and self.probe.recognises(embedder, limits.same_embedder):
            scores += limits.likeness_weight * self.likeness.scores(embedder.embed(list(texts)))
            wording = limits.wording_weight
        for score, text in zip(scores, texts, strict=True):
            features = describe(text, self.rows)
            rows, values = encode(features, self.rows)
            score += wording * values @ self.lexical[rows]
            for intent, weight in features.ruled.items():
                score[INTENTS.index(intent)] += weight * limits.rule_bonus
        return softmax(scores)

    def save(self, path: Path) -> None:
        lexical, step = in_steps(self.lexical)
        np.savez_compressed(
            path,
            format=_FORMAT,
            features=np.frombuffer("\n".join(self.rows).encode(), dtype=np.uint8),
            lexical=lexical,
            step=step,
            **self.likeness.packed(),
            probe=self.probe.vector,
            trained_on=self.trained_on,
        )


@cache
def load_model(path: Path = WEIGHTS) -> Model:
    with np.load(path, allow_pickle=False) as stored:
        names = stored["features"].tobytes().decode().split("\n")
        lexical, likeness = stored["lexical"].astype(np.float32), Likeness.unpacked(stored)
        rows = {name: row for row, name in enumerate(names)}
        return Model(rows, lexical * stored["step"], likeness, Probe(stored["probe"]), str(stored["trained_on"]))


def encode(features: Features, rows: dict[str, int]) -> tuple[NDArray[np.intp], Floats]:
    """The rows and values of those features that the model has."""
    kept = {rows[name]: value for name, value in features.values.items() if name in rows}
    return np.fromiter(kept, dtype=np.intp), np.fromiter(kept.values(), dtype=np.float32)


def softmax(scores: Floats) -> Floats:
    raised: Floats = np.exp(scores - scores.max(axis=1, keepdims=True))
    raised /= raised.sum(axis=1, keepdims=True)
    return raised
