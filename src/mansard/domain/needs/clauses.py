"""Cuts a message into clauses."""

from dataclasses import dataclass

from mansard.domain.inquiries.intents.splitting import split_sentences
from mansard.domain.needs.vocabulary import marked


@dataclass(frozen=True)
class Clause:
    text: str
    classes: frozenset[str]
    dismissed: bool = False


def read_clauses(text: str) -> list[Clause]:
    return [
        Clause(part, frozenset(name for _, classes in marked(part, "things") for name in classes))
        for part in split_sentences(text)
    ]
