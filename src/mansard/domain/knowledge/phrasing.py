"""The part that each term plays in a question, told from the small words before it."""

import re
from dataclasses import dataclass

from mansard.domain.knowledge.grammar import Part, load_grammar
from mansard.language.glossary import Term, read_terms
from mansard.language.text import words

_WRITTEN = re.compile(r"[^\W_]+")


@dataclass(frozen=True)
class Asked(Term):
    part: Part
    written: str
    """As typed, for the embedder."""


def read_asked(text: str, language: str) -> list[Asked]:
    tokens, written = words(text), written_words(text)
    if len(written) != len(tokens):
        written = tokens
    terms = read_terms(text, language, typos=True)
    parts = _parts(tokens, written, language)
    return [
        Asked(**vars(term), part=parts[term.start], written=" ".join(written[term.start : term.end]))
        for term in terms
        # "When" further on opens a condition, and asks for no date.
        if not (term.role == "kind" and term.end - term.start == 1 and _opens_condition(tokens, term.start))
    ]


def written_words(text: str) -> list[str]:
    return _WRITTEN.findall(text)


def _parts(tokens: list[str], written: list[str], language: str) -> list[Part]:
    grammar = load_grammar()
    marks = grammar.marks[language]
    nouns_show = language in grammar.capitalise_nouns and any(word[0].isupper() for word in written[1:])
    parts: list[Part] = []
    part: Part = "topic"
    conditional = False
    for at, token in enumerate(tokens):
        conditional = conditional or _opens_condition(tokens, at)
        if conditional:
            parts.append("circumstance")
        elif nouns_show and at and written[at][0].islower():
            ends_phrase = not (at + 1 < len(tokens) and written[at + 1][0].isupper())
            parts.append("action" if ends_phrase else part)
        elif nouns_show:
            parts.append("topic" if part == "action" else part)
        else:
            parts.append("action" if at and token.endswith(grammar.participles) and at == len(tokens) - 1 else part)
        mark = marks.get(token)
        # An article after a preposition begins no new phrase: "in the garage".
        if mark and not (mark in ("topic", "sought") and at and marks.get(tokens[at - 1]) == "setting"):
            part = mark
        elif not mark and part == "action" and at and marks.get(tokens[at - 1]) == "action":
            part = "topic"
    return parts


def _opens_condition(tokens: list[str], at: int) -> bool:
    grammar = load_grammar()
    asked_before = not grammar.question_openers.isdisjoint(tokens[:1]) and grammar.asking.isdisjoint(tokens[:at])
    return at > 1 and tokens[at] in grammar.conditions and asked_before
