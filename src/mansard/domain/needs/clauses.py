"""Cuts a message into clauses, each with the word classes that it affirms."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from mansard.domain.buildings.moving.items import rules as moving
from mansard.domain.inquiries.intents.splitting import split_sentences
from mansard.domain.needs.spelling import mended
from mansard.domain.needs.vocabulary import NEED_WORDS, data, lexicon, marked

_PAUSE = re.compile(r"[,;:(…]|\)\s|\s[-–/&+]\s|—|\.\.")
_LOOSE_ENDS = " ,;:.&+-–—/()!"
_DENIAL_REACH = 5
_SHORTEST_WORD = 3
_FEWEST_WORDS = 2
_LONGEST_LIST_ENTRY = 3

Marks = list[set[str]]


@dataclass(frozen=True)
class Clause:
    text: str
    classes: frozenset[str]
    """Without those that are denied ("no wheelchair") or not meant ("flooded with light")."""
    asks: bool
    dismissed: bool
    """The person waves it aside, or says only what they do not have."""

    @property
    def says_enough(self) -> bool:
        """To guess from. "Yes" and "90 cm wide" do not."""
        words = [token.word for token, classes in marked(self.text, "grammar") if "bare" not in classes]
        return sum(word.isalpha() and len(word) >= _SHORTEST_WORD for word in words) >= _FEWEST_WORDS


@dataclass(frozen=True)
class _Piece:
    text: str
    marks: Marks
    listed: bool
    """It only adds an entry to a list, as "or damp" does, and shares the verb of its neighbour."""

    def first(self, name: str, unless: str = "") -> int | None:
        return next((at for at, classes in enumerate(self.marks) if name in classes and unless not in classes), None)


def read_clauses(text: str) -> list[Clause]:
    return [clause for sentence in split_sentences(text) for clause in _clauses_of(sentence)]


def _clauses_of(sentence: str) -> Iterator[Clause]:
    pieces = list(_pieces(sentence))
    is_question = sentence.rstrip().endswith("?")
    waved = [_waves_aside(piece, is_question and piece is pieces[-1]) for piece in pieces]
    for at in reversed(range(len(pieces) - 1)):
        # "Noise and parking don't matter"
        if waved[at + 1] == "before" and _is_short(pieces[at]) and pieces[at + 1].first("new_subject") != 0:
            waved[at] = "before"
    denying = asking = False
    for at, piece in enumerate(pieces):
        if piece.listed and at and waved[at - 1] == "after":
            waved[at] = "after"
        affirmed = _affirmed(piece, denied_from_start=denying and piece.listed)
        denying = affirmed != set[str]().union(*piece.marks)
        goes_on = piece.first("new_subject") != 0 or piece.first("supposes") == 0
        asking = "asks" in affirmed or (is_question and at == len(pieces) - 1) or (asking and goes_on)
        dismissed = waved[at] is not None or (denying and not asking and affirmed.isdisjoint(_telling()))
        yield Clause(piece.text, frozenset(() if waved[at] else affirmed), asking, dismissed)


def _pieces(sentence: str) -> Iterator[_Piece]:
    tokens = [token for token, _ in marked(sentence, "grammar")]
    marks = _as_meant(lexicon(*NEED_WORDS).at_each([mended(token.word) for token in tokens]))
    cuts = [
        at
        for at in range(1, len(tokens))
        if _PAUSE.search(sentence, tokens[at - 1].end, tokens[at].start) or _joins(marks[at])
    ]
    for start, end in pairwise([0, *cuts, len(tokens)]):
        first = next((at for at in range(start, end) if not _joins(marks[at])), None)
        if first is None:
            continue
        stop = tokens[end].start if end < len(tokens) else len(sentence)
        piece = _Piece(sentence[tokens[first].start : stop].strip(_LOOSE_ENDS), marks[first:end], listed=False)
        yield replace(piece, listed=start > 0 and "turn" not in marks[start] and _is_short(piece))


def _joins(classes: set[str]) -> bool:
    return "turn" in classes or ("joiner" in classes and "bound_joiner" not in classes)


def _is_short(piece: _Piece) -> bool:
    return len(piece.marks) <= _LONGEST_LIST_ENTRY and piece.first("new_subject") is None


def _as_meant(marks: Marks) -> Marks:
    kept = {*data("words/topics"), *data("words/grammar"), "fitting"}
    return [
        classes & kept
        if classes & {"figurative", "figurative_pair"} or (at and "figurative_pair" in marks[at - 1])
        else classes
        for at, classes in enumerate(marks)
    ]


def _waves_aside(piece: _Piece, is_question: bool) -> str | None:
    """Whether the words `after` or `before` a phrase such as "I don't care" are waved aside."""
    if piece.first("dismisses_not") is not None:
        return None
    if piece.first("dismisses_before") is not None and not is_question and piece.first("asks") != 0:
        return "before"
    return "after" if piece.first("dismisses") is not None and not (is_question and piece.first("asks") == 0) else None


def _affirmed(piece: _Piece, denied_from_start: bool) -> set[str]:
    deniable = {*data("rules")["deniable"], *moving()["items"], "other_item"}
    denials = [at for at, classes in enumerate(piece.marks) if "lacks" in classes and "lacks_not" not in classes]
    denied_until = piece.first("lacks_before") or 0
    affirmed: set[str] = set()
    for at, classes in enumerate(piece.marks):
        denied = denied_from_start or at < denied_until or any(0 < at - start <= _DENIAL_REACH for start in denials)
        affirmed |= classes - deniable if denied else classes
    return affirmed


def _telling() -> Sequence[str]:
    """Classes that leave a clause something to say when one thing in it is denied."""
    return [*data("words/topics"), *data("rules")["deniable"], "steps", "door", "fire", "flood", "storm"]
