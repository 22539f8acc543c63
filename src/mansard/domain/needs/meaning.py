"""What a message resembles among the examples: by its wording, and by its meaning when there is an embedder."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from operator import attrgetter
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
    weighing: Floats
    """What each piece of evidence counts for in `weighing.py`: a row without the embedder, and one with it."""
    trained_on: str

    @cached_property
    def topics(self) -> list[str]:
        return [label for label in self.labels if label != CONTEXT and label not in data("rules")["needs"]]

    def knows(self, embedder: Embedder | None) -> bool:
        return embedder is not None and self.probe.recognises(embedder, data("rules")["scores"]["same_embedder"])

    def scores(self, whole: str, parts: Sequence[str] = (), embedder: Embedder | None = None) -> dict[str, Floats]:
        """Each label's score, for a message and for each of its parts.

        Embedding takes most of the router's time, so only the whole is embedded, and its parts borrow from that.
        """
        rules = data("rules")["scores"]
        wording = {text: self._by_wording(text) for text in {whole, *parts}}
        if embedder is None or not self.knows(embedder):
            return {text: scores - rules["without_meaning"] for text, scores in wording.items()}
        [meaning] = self.likeness.scores(embedder.embed([whole]))
        shares = {text: rules["meaning_share" if text == whole else "borrowed_share"] for text in wording}
        return {text: (1 - share) * wording[text] + share * meaning for text, share in shares.items()}

    def likeliest(self, scores: Floats, among: Collection[str] | None = None) -> Guess:
        guesses = (Guess(label, float(score)) for label, score in zip(self.labels, scores, strict=True))
        return max((guess for guess in guesses if among is None or guess.label in among), key=attrgetter("score"))

    def _by_wording(self, text: str) -> Floats:
        described = describe(text)
        slots = np.flatnonzero(described)
        return described[slots] @ self.wording[slots]

    def save(self, path: Path) -> None:
        wording, step = in_steps(self.wording)
        np.savez_compressed(
            path,
            labels=self.labels,
            wording=wording,
            step=step,
            **self.likeness.packed(),
            probe=self.probe.vector,
            weighing=self.weighing,
            trained_on=self.trained_on,
        )


@cache
def load_model() -> Model:
    with np.load(WEIGHTS, allow_pickle=False) as stored:
        wording, likeness = stored["wording"].astype(np.float32), Likeness.unpacked(stored)
        labels = [str(label) for label in stored["labels"]]
        probe, trained_on = Probe(stored["probe"]), str(stored["trained_on"])
        return Model(labels, wording * stored["step"], likeness, probe, stored["weighing"], trained_on)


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
