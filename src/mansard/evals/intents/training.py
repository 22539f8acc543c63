"""Fits the intent model with numpy alone. The same examples give the same weights."""

import random
from bisect import bisect
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from mansard.domain.inquiries.intents import INTENTS, Embedder
from mansard.domain.inquiries.intents.clause import Floats
from mansard.domain.inquiries.intents.features import describe
from mansard.domain.inquiries.intents.likeness import Likeness, closeness, unit
from mansard.domain.inquiries.intents.model import Model, encode, softmax
from mansard.domain.inquiries.intents.probe import Probe
from mansard.evals.intents.corpus import Example, composed_examples, digest, load_examples
from mansard.language.data import load_yaml

_EPOCHS = 7
_BATCH = 32
_RATE = 0.2
# Hiding features at random makes the model lean on all the evidence, not on the one word that settles an example.
_DROPOUT = 0.25
_DAMPING = 0.5
_FEWEST_USES = 4
_AXES = 128
_RIDGE = 0.3

Choice = TypeVar("Choice")
Encoded = tuple[NDArray[np.intp], Floats]


def train(embedder: Embedder) -> Model:
    examples = load_examples() + composed_examples()
    rows, lexical = fit_wording(examples)
    likeness = fit_likeness(embedder.embed([example.text for example in examples]), _targets(examples))
    return Model(rows, lexical, likeness, Probe.of(embedder), digest(examples))


def fit_wording(examples: list[Example]) -> tuple[dict[str, int], Floats]:
    """The row of each feature, and the weights of the linear model."""
    varied = examples + _as_typed(examples) + _run_ons(examples)
    described = [describe(example.text) for example in varied]
    uses = Counter(name for features in described for name in features.values)
    names = sorted(name for name, count in uses.items() if count >= _FEWEST_USES or name.startswith("word:"))
    rows = {name: row for row, name in enumerate(names)}
    return rows, _fit([encode(features, rows) for features in described], _targets(varied), len(rows))


def fit_likeness(vectors: Floats, targets: Floats) -> Likeness:
    centre = vectors.mean(axis=0)
    axes = np.linalg.svd(vectors - centre, full_matrices=False).Vh[:_AXES].T
    points = unit((vectors - centre) @ axes)
    kernel = closeness(points, points)
    kernel[np.diag_indices_from(kernel)] += _RIDGE
    return Likeness(centre, axes, points, np.linalg.solve(kernel, targets).astype(np.float32))


def _targets(examples: list[Example]) -> Floats:
    return np.eye(len(INTENTS), dtype=np.float32)[[INTENTS.index(example.intent) for example in examples]]


def _as_typed(examples: list[Example]) -> list[Example]:
    """Each example as it may stand in a message: after a greeting or joiner, about a listing, without its mark."""
    padding = load_yaml(Path(__file__).with_name("padding.yaml"))
    variants = []
    for example in examples:
        chance = random.Random(example.text)  # so that adding an example leaves the others' variants alone
        before, after = (padding[example.language][side] for side in ("before", "after"))
        lead = _pick(before, chance) if chance.random() < 0.6 else ""
        tail = _pick(after, chance) if chance.random() < 0.3 else ""
        mark = "?" if "?" in example.text and chance.random() < 0.4 else ""
        if example.intent in ("greeting", "thanks"):
            lead = tail = ""
        variants.append(replace(example, text=f"{lead} {example.text.rstrip('?.!')} {tail}{mark}"))
    return variants


def _run_ons(examples: list[Example]) -> list[Example]:
    """Most examples after a bit of background, as when a message has no punctuation to cut at."""
    background: dict[str, list[str]] = defaultdict(list)
    for example in sorted(examples, key=lambda example: _place(example.text)):
        if example.intent == "context":
            background[example.language].append(example.text)

    def run_on(example: Example) -> Example:
        # Paired by checksum, so that adding an example leaves nearly all other pairs alone.
        leads = background[example.language]
        lead = leads[bisect(leads, _place(example.text[::-1]), key=_place) - 1]
        return replace(example, text=f"{lead.rstrip('.')} {example.text}")

    return [run_on(example) for example in examples if example.intent not in ("greeting", "thanks")]


def _place(text: str) -> int:
    return crc32(text.encode())


def _pick(choices: Sequence[Choice], chance: random.Random) -> Choice:
    """Unlike `choice`, `random` gives the same numbers on every version of Python."""
    return choices[int(chance.random() * len(choices))]


def _fit(encoded: list[Encoded], targets: Floats, features: int) -> Floats:
    """Softmax regression by AdaGrad."""
    chance = np.random.RandomState(0)
    weights = np.zeros((features, len(INTENTS)), dtype=np.float32)
    travelled = np.full_like(weights, _DAMPING)
    for _ in range(_EPOCHS):
        for batch in np.array_split(chance.permutation(len(encoded)), max(len(encoded) // _BATCH, 1)):
            rows, columns = np.unique(np.concatenate([encoded[i][0] for i in batch]), return_inverse=True)
            values = np.concatenate([encoded[i][1] for i in batch])
            kept = chance.random_sample(len(values)) >= _DROPOUT
            inputs = np.zeros((len(batch), len(rows)), dtype=np.float32)
            lines = np.repeat(np.arange(len(batch)), [len(encoded[i][0]) for i in batch])
            inputs[lines, columns] = values * kept / (1 - _DROPOUT)
            gradient = inputs.T @ (softmax(inputs @ weights[rows]) - targets[batch])
            travelled[rows] += gradient**2
            weights[rows] -= _RATE * gradient / np.sqrt(travelled[rows])
    return weights
