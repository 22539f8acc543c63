"""Reads a message clause by clause."""

from mansard.domain.inquiries.intents.clause import Clause, Embedder
from mansard.domain.inquiries.intents.cues import find_classes, rules
from mansard.domain.inquiries.intents.splitting import split_clauses, split_sentences
from mansard.domain.inquiries.intents.tokens import tokenise


def read_clauses(message: str, embedder: Embedder | None = None) -> list[Clause]:
    """The clauses of a message in order, each with its intent."""
    return [_read(text) for sentence in split_sentences(message) for text in split_clauses(sentence)]


def _read(text: str) -> Clause:
    classes = find_classes([token.word for token in tokenise(text)])
    for rule in rules():
        if rule.holds(classes):
            return Clause(text, rule.intent, 0.8)
    return Clause(text, "context" if "self" in classes and "?" not in text else "listing_question", 0.5)
