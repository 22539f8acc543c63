"""Collects candidates by BM25 and by embedding, and weighs the most promising."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, product
from operator import attrgetter
from typing import Protocol

from mansard.domain.knowledge.embeddings import EmbeddingCache
from mansard.domain.knowledge.entries import PROCEDURE, Entry, Statement, statement_texts
from mansard.domain.knowledge.meaning import Meaning
from mansard.domain.knowledge.passages import Passage
from mansard.domain.knowledge.questions import Question, Reading
from mansard.domain.knowledge.scoring import load_scorer
from mansard.domain.knowledge.sectors import is_for_another_sector
from mansard.domain.knowledge.signals import Signals, coverage, missing_terms, rarity, word_signals
from mansard.domain.knowledge.stores import PassageStore
from mansard.domain.knowledge.subjects import (
    adds_nothing,
    lacks_every_subject,
    names_only_siblings,
    names_the_things,
    prices_something_else,
)
from mansard.inference.encoders import Judgement, Vectors
from mansard.language.glossary import load_glossary
from mansard.settings import RetrievalMode

_BY_WORDS, _BY_MEANING, _SHORTLIST = 12, 6, 5
# A passage's promise is its coverage of the question, with these added or taken off.
_COSINE_SHARE, _HINT_SHARE, _HEADING_SHARE, _POLICY_HANDICAP = 1.5, 0.3, 0.1, 0.35
_OPENING_BONUS = 0.25
# One that promises this much less than the best is not worth the reranker's time.
_HOPELESS = 0.7
# The reranker scores some questions high against anything, which a passage that says nothing shows.
_BLANK = "."
# A listing's sentence with none of the question's subjects is a paraphrase only if it scores this well.
_SURE = 0.8
_K1, _B = 1.2, 0.5


class Reranks(Protocol):
    def judge(self, question: str, passages: Sequence[str]) -> list[Judgement]: ...


@dataclass(frozen=True)
class Models:
    embeddings: EmbeddingCache | None = None
    reranker: Reranks | None = None
    reranker_name: str | None = None

    @property
    def mode(self) -> RetrievalMode:
        return "lexical" if not self.embeddings else "full" if self.reranker else "no-rerank"


@dataclass(frozen=True)
class Candidate:
    passage: Passage
    signals: Signals
    state: Vectors | None
    score: float
    is_exact: bool = False
    """It names the very things asked about."""
    least_score: float = 0
    """What it must score whatever the threshold."""

    def passes(self, threshold: float) -> bool:
        return self.score >= max(threshold, self.least_score)


@dataclass(frozen=True)
class _Pairing:
    """An entry's statement and the question's reading that fit each other best."""

    entry: Entry
    statement: Statement
    reading: Reading
    promise: float


def rank(question: Question, entries: Sequence[Entry], store: PassageStore, models: Models) -> list[Candidate]:
    """Candidates, the likeliest first."""
    if not entries or not any(question.readings):
        return []
    meaning = Meaning(question, statement_texts(entries), models.embeddings) if models.embeddings else None
    shortlist = _shortlist(question, entries, store, meaning)
    # Signals are scaled to like ranges, since the fit holds all weights down alike.
    weighed: list[Signals] = []
    for pairing in shortlist:
        signals = word_signals(question, pairing.reading, pairing.entry, pairing.statement)
        signals["behind_the_best"] = 3 * (shortlist[0].promise - pairing.promise)
        signals["ahead_of_the_rest"] = 3 * _lead(pairing, shortlist)
        signals["rarity"] = rarity(pairing.reading, pairing.statement, entries)
        weighed.append(signals)
    texts = [pairing.statement.text for pairing in shortlist]
    if meaning:
        lacking = [missing_terms(pairing.reading, pairing.statement) for pairing in shortlist]
        for signals, weight in zip(weighed, meaning.missing(texts, lacking), strict=True):
            signals["missing_meaning"] = 3 * weight
    states: list[Vectors | None] = [None] * len(shortlist)
    if models.reranker and shortlist:
        blank, *judged = models.reranker.judge(question.text, [_BLANK, *texts])
        best = max(each.logit for each in judged)
        for signals, (logit, _) in zip(weighed, judged, strict=True):
            signals |= {"logit": logit / 3, "logit_of_blank": blank.logit / 3, "logit_behind": (best - logit) / 3}
        states = [each.state for each in judged]
    scorer = load_scorer(models.mode, models.reranker_name)
    candidates = [
        Candidate(
            pairing.entry.passage,
            signals,
            state,
            scorer.score(signals, state),
            is_exact=names_the_things(pairing.reading, pairing.statement),
            least_score=_least_score(question, pairing, signals),
        )
        for pairing, signals, state in zip(shortlist, weighed, states, strict=True)
    ]
    return sorted(candidates, key=lambda candidate: -candidate.score)


def _least_score(question: Question, pairing: _Pairing, signals: Signals) -> float:
    """No score is enough for a passage about something else, or without the kind of answer asked for."""
    pair, is_policy = (pairing.reading, pairing.statement), pairing.entry.passage.is_policy
    strays = names_only_siblings(*pair) or prices_something_else(*pair) or (not is_policy and adds_nothing(*pair))
    is_for_others = is_policy and is_for_another_sector(pairing.statement.text, question.sectors)
    if strays or is_for_others or signals["missing_kind"]:
        return math.inf
    return _SURE if not is_policy and lacks_every_subject(*pair) else 0


def _shortlist(
    question: Question, entries: Sequence[Entry], store: PassageStore, meaning: Meaning | None
) -> list[_Pairing]:
    def pair(entry: Entry, statement: Statement, reading: Reading) -> _Pairing:
        promise = coverage(reading, statement.whole, statement.around)
        promise += _HINT_SHARE * coverage(question.hints, statement.whole)
        promise += _HEADING_SHARE * entry.passage.is_policy * coverage(reading, entry.heading)
        # "What is your policy on dogs?" is best begun where the page begins.
        promise += _OPENING_BONUS * (entry.opens_page and any(term.keys & PROCEDURE for term in reading))
        promise += _COSINE_SHARE * meaning.cosines[statement.text] if meaning else 0
        promise -= _POLICY_HANDICAP * (entry.passage.is_policy and question.about_listing)
        return _Pairing(entry, statement, reading, promise)

    bm25 = _bm25(question, entries, store)
    collected = [position for position in _best(bm25, _BY_WORDS) if bm25[position] > 0]
    if meaning:
        nearest = [max(meaning.cosines[statement.text] for statement in entry.statements) for entry in entries]
        collected += _best(nearest, _BY_MEANING)
    promise = attrgetter("promise")

    def best_pair(entry: Entry) -> _Pairing:
        best = max((pair(entry, *both) for both in product(entry.statements, question.readings)), key=promise)
        # A rule often names its case in one sentence and gives the figure in the next.
        following = entry.statements[entry.statements.index(best.statement) + 1 :][:1]
        if following and _lacks_kind(question, best) and not missing_terms(best.reading, best.statement):
            sequel = pair(entry, following[0], best.reading)
            return best if _lacks_kind(question, sequel) else sequel
        return best

    pairings = [best_pair(entries[position]) for position in dict.fromkeys(collected)]
    pairings.sort(key=promise, reverse=True)
    return [pairing for pairing in pairings[:_SHORTLIST] if pairing.promise >= pairings[0].promise - _HOPELESS]


def _lacks_kind(question: Question, pairing: _Pairing) -> bool:
    return bool(word_signals(question, pairing.reading, pairing.entry, pairing.statement)["missing_kind"])


def _lead(pairing: _Pairing, shortlist: Sequence[_Pairing]) -> float:
    rivals = [other.promise for other in shortlist if other is not pairing]
    return max(0, pairing.promise - max(rivals)) if rivals else _HOPELESS


def _bm25(question: Question, entries: Sequence[Entry], store: PassageStore) -> list[float]:
    """Over concepts instead of words, so that it crosses languages. A term counts as whatever settles it."""
    glossary = load_glossary()
    lengths = [entry.counts.total() for entry in entries]
    usual_length = sum(lengths) / len(entries) or 1
    scores = [0.0] * len(entries)
    terms = dict.fromkeys(term for term in chain(*question.readings, question.hints) if term.role != "light")
    sought = [term.keys | glossary.evidence_for(term.keys) for term in terms]
    frequencies = store.frequencies(entries, frozenset(chain(*sought)))
    for keys in sought:
        counts = [max((count for key, count in held.items() if key in keys), default=0) for held in frequencies]
        holders = sum(map(bool, counts))
        rarity = math.log(1 + (len(entries) - holders + 0.5) / (holders + 0.5))
        for at, count in enumerate(counts):
            scores[at] += rarity * count * (_K1 + 1) / (count + _K1 * (1 - _B + _B * lengths[at] / usual_length))
    return scores


def _best(scores: list[float], how_many: int) -> list[int]:
    return sorted(range(len(scores)), key=lambda position: -scores[position])[:how_many]
