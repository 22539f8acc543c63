"""Reads a message clause by clause."""

from dataclasses import replace

from mansard.domain.inquiries.intents.clause import INTENTS, NEEDS_PERSON, Clause, Embedder, Floats
from mansard.domain.inquiries.intents.model import load_model
from mansard.domain.inquiries.intents.splitting import possible_halves, refers_back, split_clauses, split_sentences
from mansard.domain.inquiries.intents.thresholds import thresholds

_ASKS = (*NEEDS_PERSON, "listing_question", "policy_question")


def read_clauses(message: str, embedder: Embedder | None = None) -> list[Clause]:
    """The clauses of a message in order, each with its intent. A message without words has none."""
    texts = [
        text
        for sentence in split_sentences(message)
        for clause in split_clauses(sentence)
        for text in _separate_requests(clause)
    ]
    return _without_echoes(_with_antecedents(classify(texts, embedder), embedder))


def classify(texts: list[str], embedder: Embedder | None = None) -> list[Clause]:
    """The intent of each text, taken as one clause."""
    return [_decide(text, odds) for text, odds in zip(texts, load_model().predict(texts, embedder), strict=True)]


def _decide(text: str, odds: Floats) -> Clause:
    person = float(odds[: len(NEEDS_PERSON)].sum())
    among = range(len(NEEDS_PERSON)) if person >= thresholds().hand_off else range(len(NEEDS_PERSON), len(INTENTS))
    best = max(among, key=lambda column: odds[column])
    return Clause(text, INTENTS[best], round(float(odds[best]), 3))


def _separate_requests(clause: str) -> list[str]:
    """Grammar alone leaves "view it and negotiate the rent" whole, and one of its requests would be lost."""
    for halves in possible_halves(clause):
        left, right = both = classify(list(halves))
        sure = all(half.intent in _ASKS and half.confidence >= thresholds().separate_request for half in both)
        if sure and left.intent != right.intent and right.needs_person:
            return [left.text, *_separate_requests(right.text)]
    return [clause]


def _with_antecedents(clauses: list[Clause], embedder: Embedder | None) -> list[Clause]:
    """Whether "is that allowed?" is a legal question depends on the statement before it."""
    joined: list[Clause] = []
    for clause in clauses:
        if joined and joined[-1].intent == "context" and not clause.needs_person and refers_back(clause.text):
            [whole] = classify([f"{joined[-1].text} {clause.text}"], embedder)
            if whole.needs_person and whole.confidence >= thresholds().second_matter:
                joined[-1] = whole
                continue
        joined.append(clause)
    return joined


def _without_echoes(clauses: list[Clause]) -> list[Clause]:
    """Beside a clear request for a person, a doubtful one is its background and "call me" is how to answer it."""
    matters = [clause for clause in clauses if clause.needs_person and clause.intent != "human_requested"]
    clear = {clause.intent for clause in matters if clause.confidence >= thresholds().second_matter}
    kept = clear or {clause.intent for clause in matters} or {"human_requested"}
    return [
        replace(clause, intent="context") if clause.needs_person and clause.intent not in kept else clause
        for clause in clauses
    ]
