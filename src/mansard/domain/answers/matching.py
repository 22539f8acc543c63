"""Whether a question asks what an earlier one asked, in other words or the other language."""

from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from itertools import product

from mansard.domain.knowledge.entries import Mentions
from mansard.domain.knowledge.phrasing import Asked
from mansard.domain.knowledge.questions import Question, Reading, read_question
from mansard.domain.knowledge.signals import Match, coverage
from mansard.language.glossary import Term, load_glossary, read_terms
from mansard.language.text import fold

# Cosines between the two questions. They decide only where the glossary leaves a doubt.
_SAME_COSINE, _SHORTER_COSINE, _RELATED_COSINE = 0.9, 0.8, 0.75
_KNOWN_SUBJECTS = ("thing", "term", "place")
_WHERE = "where"
_BACKGROUND = ("setting", "circumstance")


class Likeness(IntEnum):
    OTHER = 0
    RELATED = 1
    """Worth showing, but a colleague is asked all the same."""
    SAME = 2


@dataclass(frozen=True)
class _Comparison:
    asked: list[Asked]
    shared: list[Asked]
    """The subjects of the new question that the earlier one has too."""
    unanswered: list[Asked]
    """What the new question asks, and neither the earlier one nor its answer speaks of."""
    unasked: list[Asked]
    """The subjects of the earlier question that the new one leaves out."""


@lru_cache(maxsize=4096)
def read_earlier(question: str) -> Question:
    return read_question(question)


def likeness(new: Question, earlier: Question, answer: str = "", cosine: float = 0) -> Likeness:
    pairs = product(new.readings, earlier.readings)
    return max((_judge(_compare(*pair, _mentions_in(answer)), cosine) for pair in pairs), default=Likeness.OTHER)


def _compare(new: Reading, earlier: Reading, answer: Mentions) -> _Comparison:
    asked = [term for term in new if term.role != "light"]
    subjects = [term for term in earlier if term.role not in ("light", "kind")]
    in_new, in_earlier = _mentions(new), _mentions(earlier)
    shared = [term for term in asked if term.role != "kind" and (_has(in_earlier, term) or _is_kind_of(term, subjects))]
    unanswered = [term for term in asked if not _has(in_earlier | answer, term)]
    unasked = [term for term in subjects if not _has(in_new, term)]
    if any(term.role == "kind" for term in earlier):
        # "Where" is usually idle, but where the boiler is has nothing to do with how old it is.
        unanswered += [term for term in new if _WHERE in term.keys and not _has(in_earlier, term)]
    if any(term.part not in _BACKGROUND and term not in unasked for term in subjects):
        # "A dishwasher in the kitchen" may be asked for without the kitchen.
        unasked = [term for term in unasked if term.part not in _BACKGROUND]
    if not unasked and any(term.part == "sought" for term in shared):
        # "Does the kitchen have a dishwasher?" asks nothing about the kitchen.
        unanswered = [term for term in unanswered if (term.role, term.part) != ("thing", "topic")]
    return _Comparison(asked, shared, unanswered, unasked)


def _judge(found: _Comparison, cosine: float) -> Likeness:
    gaps = [*found.unanswered, *found.unasked]
    if found.shared and not gaps:
        return Likeness.SAME
    # A washing machine is no dishwasher, and a size no direction, however alike an embedder finds the questions.
    is_swapped = all(any(term.role in _KNOWN_SUBJECTS for term in side) for side in (found.unanswered, found.unasked))
    if is_swapped or any(term.role == "kind" for term in found.unanswered):
        return Likeness.OTHER
    # "How old is the roof?" is answered by when it was renewed, but "is there a roof?" is not.
    is_pointed = len(found.asked) > 1
    if found.shared and is_pointed and not found.unanswered and all(term.part == "action" for term in found.unasked):
        return Likeness.SAME
    if cosine >= _SAME_COSINE and all(term.role == "word" for term in found.unanswered):
        return Likeness.SAME
    # "Why are they selling?" leaves out the owner, and asks the same.
    is_shorter = found.shared and not found.unanswered and all(term.role != "kind" for term in found.asked)
    if is_shorter and cosine >= _SHORTER_COSINE:
        return Likeness.SAME
    only_unknown_words = all(term.role == "word" for term in gaps)
    is_narrower = not found.unasked and any(term.part != "setting" for term in found.shared)
    if found.shared and (is_narrower or (is_pointed and not found.unanswered)):
        return Likeness.RELATED
    return Likeness.RELATED if cosine >= _RELATED_COSINE and (found.shared or only_unknown_words) else Likeness.OTHER


def _has(mentions: Mentions, term: Term) -> bool:
    return coverage([term], mentions) > Match.AROUND.value


def _is_kind_of(term: Term, subjects: list[Asked]) -> bool:
    broader = load_glossary().with_broader(term.keys)
    return any(subject.keys & broader for subject in subjects)


def _mentions(terms: tuple[Term, ...], shown: frozenset[str] = frozenset()) -> Mentions:
    named = shown.union(*(term.keys for term in terms))
    written = frozenset(word for term in terms for word in term.word.split())
    return Mentions(named, load_glossary().with_broader(named), written)


@lru_cache(maxsize=4096)
def _mentions_in(answer: str) -> Mentions:
    return _mentions(tuple(read_terms(answer)), load_glossary().shown_by_pattern(fold(answer)))
