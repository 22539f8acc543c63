"""Fits both heads of the intent model with numpy alone. The same examples give the same weights."""

import random
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from mansard.domain.inquiries.intents import INTENTS, Embedder
from mansard.domain.inquiries.intents.clause import Floats
from mansard.domain.inquiries.intents.features import describe
from mansard.domain.inquiries.intents.model import PROBE, Model, encode, softmax
from mansard.evals.intents.corpus import Example, composed_examples, digest, load_examples
from mansard.language.data import load_yaml

_EPOCHS = 7
_BATCH = 32
_RATE = 0.2
# Hiding features at random makes the model lean on all the evidence, not on the one word that settles an example.
_DROPOUT = 0.25
_DAMPING = 0.5
_EMBEDDING_SCALE = 3.0
_FEWEST_USES = 4

Choice = TypeVar("Choice")
Encoded = tuple[NDArray[np.intp], Floats]


def train(embedder: Embedder) -> Model:
    examples = load_examples() + composed_examples()
    pairs = _run_on_pairs(examples)
    run_ons = [replace(examples[main], text=_run_on(examples[lead], examples[main])) for lead, main in pairs]
    varied = examples + _as_typed(examples) + run_ons
    described = [describe(example.text) for example in varied]
    uses = Counter(name for features in described for name in features.values)
    names = sorted(name for name, count in uses.items() if count >= _FEWEST_USES or name.startswith("word:"))
    rows = {name: row for row, name in enumerate(names)}
    encoded = [encode(features, rows) for features in described]
    targets = np.eye(len(INTENTS), dtype=np.float32)[[INTENTS.index(example.intent) for example in varied]]
    vectors = embedder.embed([example.text for example in examples]) * np.float32(_EMBEDDING_SCALE)
    lexical = _fit(encoded, np.zeros((len(varied), 0), dtype=np.float32), targets, len(rows))
    # A padded variant shares its example's vector; a run-on's is close to the mean of its parts.
    mixed = vectors[pairs].sum(axis=1)
    mixed *= _EMBEDDING_SCALE / np.linalg.norm(mixed, axis=1, keepdims=True)
    semantic, dense = np.split(_fit(encoded, np.vstack([vectors, vectors, mixed]), targets, len(rows)), [len(rows)])
    probe = embedder.embed([PROBE])[0]
    return Model(rows, lexical, semantic, dense * np.float32(_EMBEDDING_SCALE), probe, digest(examples))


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


def _run_on_pairs(examples: list[Example]) -> NDArray[np.intp]:
    """For most examples, a bit of background to put before it, as when a message has no punctuation to cut at."""
    chance = random.Random(1)
    background: dict[str, list[int]] = defaultdict(list)
    for position, example in enumerate(examples):
        if example.intent == "context":
            background[example.language].append(position)
    return np.array(
        [
            (_pick(background[example.language], chance), position)
            for position, example in enumerate(examples)
            if example.intent not in ("greeting", "thanks")
        ]
    )


def _run_on(lead: Example, main: Example) -> str:
    return f"{lead.text.rstrip('.')} {main.text}"


def _pick(choices: Sequence[Choice], chance: random.Random) -> Choice:
    """Unlike `choice`, `random` gives the same numbers on every version of Python."""
    return choices[int(chance.random() * len(choices))]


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
