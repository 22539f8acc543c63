"""What a clause resembles among the examples: by its wording, and by its meaning when there is an embedder."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path
from zlib import crc32

import numpy as np

from mansard.domain.inquiries.intents.clause import Embedder, Floats
from mansard.domain.inquiries.intents.likeness import Likeness, in_steps
from mansard.domain.inquiries.intents.probe import Probe
from mansard.domain.needs.vocabulary import DATA, NEED_WORDS, data, marked
from mansard.language.glossary import concepts

WEIGHTS = DATA / "weights.npz"
CONTEXT = "context"
SLOTS = 2**14
_RUN = 4


@dataclass(frozen=True)
class Guess:
    label: str
    """A need, a topic that no tool covers, `other`, or `context` for words that ask for nothing."""
    score: float


@dataclass(frozen=True)
class Model:
    labels: list[str]
    wording: Floats
    """For each slot of `describe`, what it adds to each label."""
    likeness: Likeness
    probe: Probe
    trained_on: str

    def guess(self, texts: list[str], embedder: Embedder | None = None, besides: str | None = None) -> list[Guess]:
        """The likeliest label of each text."""
        if not texts:
            return []
        rules = data("rules")["scores"]
        scores = np.array([describe(text) for text in texts]) @ self.wording
        if embedder is not None and self.probe.recognises(embedder, rules["same_embedder"]):
            share = rules["meaning_share"]
            scores = (1 - share) * scores + share * self.likeness.scores(embedder.embed(texts))
        else:
            scores -= rules["without_meaning"]
        if besides:
            scores[:, self.labels.index(besides)] = -np.inf
        return [Guess(self.labels[int(row.argmax())], float(row.max())) for row in scores]

    def save(self, path: Path) -> None:
        wording, step = in_steps(self.wording)
        np.savez_compressed(
            path,
            labels=self.labels,
            wording=wording,
            step=step,
            **self.likeness.packed(),
            probe=self.probe.vector,
            trained_on=self.trained_on,
        )


@cache
def load_model() -> Model:
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        wording, likeness = stored["wording"].astype(np.float32), Likeness.unpacked(stored)
        labels = [str(label) for label in stored["labels"]]
        return Model(labels, wording * stored["step"], likeness, Probe(stored["probe"]), str(stored["trained_on"]))


def describe(text: str) -> Floats:
    """Its words, pairs, letter runs, word classes and glossary concepts, hashed into one vector."""
    marks = marked(text, *NEED_WORDS)
    words = [token.word for token, _ in marks]
    groups = {
        "word": words,
        "pair": [" ".join(pair) for pair in pairwise(words)],
        "run": list(_letter_runs(words)),
        "class": [name for _, classes in marks for name in classes],
        "concept": list(concepts(text)),
    }
    vector = np.zeros(SLOTS, dtype=np.float32)
    for kind, members in groups.items():
        distinct = sorted(set(members))
        for member in distinct:
            # Each group weighs the same, so that a long clause does not shout down a short one.
            vector[crc32(f"{kind}:{member}".encode()) % SLOTS] += (len(groups) * max(len(distinct), 2)) ** -0.5
    return vector


def _letter_runs(words: Sequence[str]) -> Iterable[str]:
    for word in words:
        edged = f"<{word}>"
        yield from (edged[start : start + _RUN] for start in range(len(edged) - _RUN + 1))
