"""Reads a message clause by clause."""

from dataclasses import replace

import numpy as np

from mansard.domain.inquiries.intents.clause import INTENTS, NEEDS_PERSON, Clause, Embedder, Floats
from mansard.domain.inquiries.intents.cues import find_classes, off_topic
from mansard.domain.inquiries.intents.model import load_model
from mansard.domain.inquiries.intents.splitting import (
    only_waives,
    possible_halves,
    refers_back,
    split_clauses,
    split_sentences,
)
from mansard.domain.inquiries.intents.thresholds import thresholds
from mansard.domain.inquiries.intents.tokens import tokenise
from mansard.language.glossary import concepts

_ASKS = (*NEEDS_PERSON, "listing_question", "policy_question")
_BARGAINING = ("self", "owner", "amount", "haggle", "flexible", "lower", "offer", "too_dear", "sweetener")
_TOLD_IN_STEPS = ("price_negotiation", "contract_or_legal", "complaint", "personal_data_request")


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
    reasons, others = np.split(odds, [len(NEEDS_PERSON)])
    reason = NEEDS_PERSON[reasons.argmax()]
    classes = find_classes([token.word for token in tokenise(text)])
    cued = reason not in off_topic(classes)
    if reasons.sum() >= (thresholds().hand_off if cued else thresholds().without_cue):
        if only_waives(text):
            return Clause(text, "context", 1.0)
        if reason == "price_negotiation" and reasons.max() < thresholds().settled and _asks_how_to_pay(text, classes):
            return Clause(text, "policy_question", round(float(1 - reasons.max()), 3))
        return Clause(text, reason, round(float(reasons.max()), 3))
    return Clause(text, INTENTS[len(reasons) + others.argmax()], round(float(others.max()), 3))


def _asks_how_to_pay(text: str, classes: set[str]) -> bool:
    """Whether deposits can be paid in parts is a rule of the agency, in any of the glossary's words for it."""
    return "?" in text and classes.isdisjoint(_BARGAINING) and {"deposit", "instalment"} <= concepts(text)


def _separate_requests(clause: str) -> list[str]:
    """Grammar alone leaves "view it and negotiate the rent" whole, and one of its requests would be lost."""
    for halves in possible_halves(clause):
        left, right = both = classify(list(halves))
        sure = all(half.intent in _ASKS and half.confidence >= thresholds().separate_request for half in both)
        if sure and left.intent != right.intent and right.needs_person:
            return [left.text, *_separate_requests(right.text)]
    return [clause]


def _with_antecedents(clauses: list[Clause], embedder: Embedder | None) -> list[Clause]:
    """Some requests show only in two clauses: "My lease bans guests. Is that allowed?" is one."""
    joined: list[Clause] = []
    for clause in clauses:
        if joined and _may_continue(joined[-1], clause):
            [whole] = classify([f"{joined[-1].text} {clause.text}"], embedder)
            if whole.intent in _TOLD_IN_STEPS and _is_clear(whole) and not only_waives(joined[-1].text):
                joined[-1] = whole
                continue
        joined.append(clause)
    return joined


def _may_continue(before: Clause, clause: Clause) -> bool:
    if _is_clear(before) or "?" in before.text or before.intent in ("greeting", "thanks"):
        return False
    if refers_back(clause.text):
        return True
    return _is_open(before) and _is_open(clause)


def _is_open(clause: Clause) -> bool:
    """Whether its neighbour could change what it means."""
    return not _is_clear(clause) and (clause.intent == "context" or clause.confidence < thresholds().settled)


def _is_clear(clause: Clause) -> bool:
    return clause.needs_person and clause.confidence >= thresholds().second_matter


def _without_echoes(clauses: list[Clause]) -> list[Clause]:
    """Beside a clear request for a person, a doubtful statement is its background and "call me" is how to answer."""
    clear = {clause.intent for clause in clauses if _is_clear(clause)} - {"human_requested"}

    def echoes(clause: Clause) -> bool:
        another = bool(clear) and clause.needs_person and clause.intent not in clear
        return another and (clause.intent == "human_requested" or "?" not in clause.text)

    return [replace(clause, intent="context") if echoes(clause) else clause for clause in clauses]
