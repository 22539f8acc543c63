"""Fits both heads of the intent model with numpy alone. The same examples give the same weights."""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mansard.domain.inquiries.intents import INTENTS, Embedder
from mansard.domain.inquiries.intents.clause import Floats
from mansard.domain.inquiries.intents.features import describe
from mansard.domain.inquiries.intents.model import PROBE, Model, encode, softmax
from mansard.evals.intents.corpus import Example, digest
from mansard.language.data import load_yaml

_EPOCHS = 14
_BATCH = 32
_RATE = 0.3
# Hiding features at random makes the model lean on all the evidence, not on the one word that settles an example.
_DROPOUT = 0.35
_DAMPING = 0.05
_EMBEDDING_SCALE = 2.5
_FEWEST_USES = 3

Encoded = tuple[NDArray[np.intp], Floats]


def train(examples: list[Example], embedder: Embedder) -> Model:
    varied = examples + _as_typed(examples)
    described = [describe(example.text) for example in varied]
    uses = Counter(name for features in described for name in features.values)
    names = sorted(name for name, count in uses.items() if count >= _FEWEST_USES or name.startswith("word:"))
    rows = {name: row for row, name in enumerate(names)}
    encoded = [encode(features, rows) for features in described]
    targets = np.eye(len(INTENTS), dtype=np.float32)[[INTENTS.index(example.intent) for example in varied]]
    vectors = embedder.embed([example.text for example in examples]) * np.float32(_EMBEDDING_SCALE)
    lexical = _fit(encoded, np.zeros((len(varied), 0), dtype=np.float32), targets, len(rows))
    # A variant means what its example means, so the two share a vector.
    semantic, dense = np.split(_fit(encoded, np.vstack([vectors, vectors]), targets, len(rows)), [len(rows)])
    probe = embedder.embed([PROBE])[0]
    return Model(rows, lexical, semantic, dense * np.float32(_EMBEDDING_SCALE), probe, digest(examples))


def _as_typed(examples: list[Example]) -> list[Example]:
    """Each example as it may stand in a message: after a greeting or joiner, about a listing, without its mark."""
    padding = load_yaml(Path(__file__).with_name("padding.yaml"))
    chance = random.Random(0)
    variants = []
    for example in examples:
        before, after = (padding[example.language][side] for side in ("before", "after"))
        lead = before[int(chance.random() * len(before))] if chance.random() < 0.6 else ""
        tail = after[int(chance.random() * len(after))] if chance.random() < 0.3 else ""
        mark = "?" if "?" in example.text and chance.random() < 0.4 else ""
        if example.intent in ("greeting", "thanks"):
            lead = tail = ""
        variants.append(replace(example, text=f"{lead} {example.text.rstrip('?.!')} {tail}{mark}"))
    return variants


def _fit(encoded: list[Encoded], vectors: Floats, targets: Floats, features: int) -> Floats:
    """Softmax regression by AdaGrad. The rows after the named features are those of the vectors."""
    chance = np.random.RandomState(0)
    weights = np.zeros((features + vectors.shape[1], len(INTENTS)), dtype=np.float32)
    travelled = np.full_like(weights, _DAMPING)
    for _ in range(_EPOCHS):
        for batch in np.array_split(chance.permutation(len(encoded)), max(len(encoded) // _BATCH, 1)):
            used, columns = np.unique(np.concatenate([encoded[i][0] for i in batch]), return_inverse=True)
            values = np.concatenate([encoded[i][1] for i in batch])
            kept = chance.random_sample(len(values)) >= _DROPOUT
            inputs = np.zeros((len(batch), len(used)), dtype=np.float32)
            lines = np.repeat(np.arange(len(batch)), [len(encoded[i][0]) for i in batch])
            inputs[lines, columns] = values * kept / (1 - _DROPOUT)
            inputs = np.hstack([inputs, vectors[batch]])
            rows = np.concatenate([used, np.arange(features, len(weights))])
            gradient = inputs.T @ (softmax(inputs @ weights[rows]) - targets[batch])
            travelled[rows] += gradient**2
            weights[rows] -= _RATE * gradient / np.sqrt(travelled[rows])
    return weights
