"""Collects candidates by BM25 and by embedding, weighs them, and reranks the best."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from mansard.domain.knowledge.embeddings import EmbeddingCache
from mansard.domain.knowledge.entries import Entry
from mansard.domain.knowledge.passages import Passage
from mansard.domain.knowledge.questions import Question
from mansard.domain.knowledge.scoring import load_scorer
from mansard.domain.knowledge.signals import Signals, word_signals
from mansard.language.glossary import load_glossary
from mansard.settings import RetrievalMode

_BY_WORDS, _BY_MEANING, _RERANKED = 12, 6, 5
# The reranker never lifts a passage this unlikely over the threshold, so it is not asked.
_WORTH_RERANKING = 0.01
_K1, _B = 1.2, 0.5


class Reranks(Protocol):
    def score(self, question: str, passages: Sequence[str]) -> list[float]: ...


@dataclass(frozen=True)
class Models:
    embeddings: EmbeddingCache | None = None
    reranker: Reranks | None = None

    @property
    def mode(self) -> RetrievalMode:
        return "lexical" if not self.embeddings else "full" if self.reranker else "no-rerank"


@dataclass(frozen=True)
class Candidate:
    entry: Entry
    signals: Signals
    score: float

    @property
    def passage(self) -> Passage:
        return self.entry.passage


def rank(question: Question, entries: Sequence[Entry], models: Models) -> list[Candidate]:
    """Candidates, the likeliest first."""
    if not entries or not any(question.readings):
        return []
    bm25 = _bm25(question, entries)
    collected = [position for position in _best(bm25, _BY_WORDS) if bm25[position] > 0]
    if not models.embeddings:
        return _scored("lexical", [(entries[at], word_signals(question, entries[at])) for at in collected])

    vectors = models.embeddings.vectors([entry.model_text for entry in entries])
    cosines: list[float] = (vectors @ models.embeddings.embedder.embed([question.text])[0]).tolist()
    weighed = []
    for at in dict.fromkeys([*collected, *_best(cosines, _BY_MEANING)]):
        meaning = {"cosine": cosines[at], "cosine_behind": max(cosines) - cosines[at]}
        weighed.append((entries[at], word_signals(question, entries[at]) | meaning))
    candidates = _scored("no-rerank", weighed)
    return _reranked(question, candidates, models.reranker) if models.reranker else candidates


def _reranked(question: Question, candidates: list[Candidate], reranker: Reranks) -> list[Candidate]:
    best = [found for found in candidates[:_RERANKED] if found.score >= _WORTH_RERANKING]
    logits = reranker.score(question.text, [found.entry.model_text for found in best])
    return _scored(
        "full", [(found.entry, found.signals | {"logit": logit}) for found, logit in zip(best, logits, strict=True)]
    )


def _scored(mode: RetrievalMode, weighed: list[tuple[Entry, Signals]]) -> list[Candidate]:
    scorer = load_scorer(mode)
    candidates = [Candidate(entry, signals, scorer.score(signals)) for entry, signals in weighed]
    return sorted(candidates, key=lambda candidate: -candidate.score)


def _bm25(question: Question, entries: Sequence[Entry]) -> list[float]:
    """Over concepts instead of words, so that it crosses languages. A term counts as whatever settles it."""
    glossary = load_glossary()
    lengths = [entry.counts.total() for entry in entries]
    usual_length = sum(lengths) / len(entries) or 1
    scores = [0.0] * len(entries)
    for term in dict.fromkeys(term for reading in question.readings for term in reading if term.role != "light"):
        keys = term.keys | glossary.evidence_for(term.keys)
        counts = [max(entry.counts[key] for key in keys) for entry in entries]
        holders = sum(map(bool, counts))
        rarity = math.log(1 + (len(entries) - holders + 0.5) / (holders + 0.5))
        for at, count in enumerate(counts):
            scores[at] += rarity * count * (_K1 + 1) / (count + _K1 * (1 - _B + _B * lengths[at] / usual_length))
    return scores


def _best(scores: list[float], how_many: int) -> list[int]:
    return sorted(range(len(scores)), key=lambda position: -scores[position])[:how_many]
