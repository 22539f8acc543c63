"""Finds the clauses of a message, with or without the help of punctuation."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from mansard.domain.inquiries.intents.lexicon import Lexicon
from mansard.domain.inquiries.intents.tokens import tokenise
from mansard.language.data import load_yaml
from mansard.language.text import sentences

# People who type in lower case still end their sentences; initials and short abbreviations are left alone.
_STOP = re.compile(r"(?<=[?!;])\s+|(?<=\?)(?=[^\W\d_]+\s)|(?<=[^\W\d_]{6}\.)\s+")
_PAUSE = re.compile(r"[,:&+…]|\s[-–—/]\s|—|\.\.")
_LOOSE_ENDS = " ,:&-–—/"
_MOST_HALVES = 4


@cache
def _lexicon() -> Lexicon:
    return Lexicon(load_yaml(Path(__file__).with_name("splitting.yaml")))


def split_sentences(message: str) -> list[str]:
    parts = (part.strip() for sentence in sentences(message) for part in _STOP.split(sentence))
    return [part for part in parts if tokenise(part)]


def split_clauses(sentence: str) -> list[str]:
    """A sentence is cut only where a new question or statement begins, so "dogs and cats" stays whole."""
    edges = [0, *_cuts(sentence), len(sentence)]
    return [sentence[start:end].strip(_LOOSE_ENDS) for start, end in pairwise(edges)]


def refers_back(clause: str) -> bool:
    return any("refers_back" in kind for kind in _lexicon().at_each([token.word for token in tokenise(clause)]))


def only_waives(clause: str) -> bool:
    """True of "you don't have to call me", which has all the words of a request."""
    return any("waiver" in kind for kind in _lexicon().at_each([token.word for token in tokenise(clause)]))


def possible_halves(clause: str) -> list[tuple[str, str]]:
    """The last few ways to cut a clause at a joiner or a comma. A condition or a denial covers both sides."""
    tokens = tokenise(clause)
    kinds = _lexicon().at_each([token.word for token in tokens])
    cuts = []
    for here in range(1, len(tokens)):
        if kinds[here - 1] & {"condition", "denial"} or "condition" in kinds[here]:
            break
        if "joiner" in kinds[here] or "," in clause[tokens[here - 1].end : tokens[here].start]:
            cuts.append(tokens[here].start)
    return [(clause[:cut].strip(_LOOSE_ENDS), clause[cut:]) for cut in cuts[-_MOST_HALVES:]]


def _cuts(sentence: str) -> Iterator[int]:
    tokens = tokenise(sentence)
    kinds = _lexicon().at_each([token.word for token in tokens])
    start = 0
    awaits_request = bool(tokens) and _holds_back(kinds[0])
    for here in range(1, len(tokens)):
        first = here
        while first > start and "joiner" in kinds[first - 1]:
            first -= 1
        so_far = kinds[start:first]
        if all(kind & {"courtesy", "joiner"} for kind in so_far):
            awaits_request = awaits_request or _holds_back(kinds[here])
            continue
        paused = bool(_PAUSE.search(sentence, tokens[first - 1].end, tokens[here].start))
        if not _begins_clause(kinds[here], so_far, joined=first < here, paused=paused):
            continue
        if awaits_request:
            awaits_request = False
            continue
        start, awaits_request = here, _holds_back(kinds[here])
        yield tokens[first].start


def _holds_back(kind: set[str]) -> bool:
    """Whether a clause that starts so is incomplete until the next one."""
    return bool(kind & {"condition", "fronted"}) and kind.isdisjoint({"question_word", "disclaimer"})


def _begins_clause(kind: set[str], so_far: list[set[str]], *, joined: bool, paused: bool) -> bool:
    if kind & {"tag", "carries_on"}:
        return False
    if "condition" in kind:
        return joined
    if joined:
        return "companion" not in so_far[-1] and bool(kind & {"question_word", "inversion", "opener"})
    leads_on = bool(so_far[-1] & {"leads_on", "question_word", "condition"})
    if paused:
        return bool(kind & {"inversion", "opener"}) or ("question_word" in kind and not leads_on)
    # "Which floor is it on" has its verb a few words after the question word.
    just_asked = any("question_word" in earlier for earlier in so_far[-3:])
    return "inversion" in kind and len(so_far) > 1 and not leads_on and not just_asked
