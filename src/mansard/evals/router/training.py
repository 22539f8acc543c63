"""Fits the router's model by ridge regression. The same examples give the same weights."""

from hashlib import sha256
from pathlib import Path

import numpy as np

from mansard.domain.inquiries.intents import Embedder
from mansard.domain.inquiries.intents.probe import Probe
from mansard.domain.needs.meaning import Model, describe
from mansard.evals.intents.training import fit_likeness
from mansard.language.data import load_yaml

_RIDGE = 0.3


def load_examples() -> list[tuple[str, str]]:
    """Each text with its label."""
    return [
        (text.strip(), label)
        for path in sorted(Path(__file__).with_name("examples").glob("*.yaml"))
        for label, texts in load_yaml(path).items()
        for text in texts.split("|")
    ]


def digest() -> str:
    return sha256(repr(load_examples()).encode()).hexdigest()


def train(embedder: Embedder) -> Model:
    examples = load_examples()
    texts = [text for text, _ in examples]
    labels = list(dict.fromkeys(label for _, label in examples))
    targets = np.eye(len(labels), dtype=np.float32)[[labels.index(label) for _, label in examples]]
    described = np.array([describe(text) for text in texts])
    kernel = described @ described.T + _RIDGE * np.eye(len(texts), dtype=np.float32)
    wording = described.T @ np.linalg.solve(kernel, targets)
    return Model(labels, wording, fit_likeness(embedder.embed(texts), targets), Probe.of(embedder), digest())
