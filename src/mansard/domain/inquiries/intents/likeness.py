"""Scores a clause by how close its embedding lies to those of the examples (kernel ridge regression)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from mansard.domain.inquiries.intents.clause import Floats

_SHARPNESS = 2.0
_STEPS = 127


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

    def packed(self) -> dict[str, Any]:
        """Its arrays as a file of weights holds them, in fewer bits."""
        return {
            "centre": self.centre,
            "axes": self.axes.astype(np.float16),
            "examples": in_steps(self.examples)[0],
            "votes": self.votes.astype(np.float16),
        }

    @classmethod
    def unpacked(cls, stored: Mapping[str, Any]) -> Self:
        axes, examples, votes = (stored[name].astype(np.float32) for name in ("axes", "examples", "votes"))
        return cls(stored["centre"], axes, unit(examples), votes)


def in_steps(values: Floats) -> tuple[NDArray[np.int8], np.float32]:
    """The values as whole steps, and the size of a step."""
    step = np.float32(np.abs(values).max() / _STEPS)
    return np.round(values / step).astype(np.int8), step


def closeness(points: Floats, others: Floats) -> Floats:
    close: Floats = np.exp(_SHARPNESS * (points @ others.T - 1))
    return close


def unit(vectors: Floats) -> Floats:
    scaled: Floats = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    return scaled
