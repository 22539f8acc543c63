"""Scores a clause by how close its embedding lies to those of the examples (kernel ridge regression)."""

from dataclasses import dataclass

import numpy as np

from mansard.domain.inquiries.intents.clause import Floats

_SHARPNESS = 2.0


@dataclass(frozen=True)
class Likeness:
    centre: Floats
    axes: Floats
    """The main directions in which the examples differ. Keeping only these keeps the weights small."""
    examples: Floats
    votes: Floats
    """What closeness to each example adds to each intent."""

    def scores(self, vectors: Floats) -> Floats:
        return closeness(unit((vectors - self.centre) @ self.axes), self.examples) @ self.votes


def closeness(points: Floats, others: Floats) -> Floats:
    close: Floats = np.exp(_SHARPNESS * (points @ others.T - 1))
    return close


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return scaled
