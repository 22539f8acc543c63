"""What a message asks for: approval, a command, an answer to a question, or that its facts be taken."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from mansard.domain.catalogue.vocabulary import find_features
from mansard.domain.drafts.schema import data
from mansard.domain.offers.questions import URL
from mansard.language.money import find_money
from mansard.language.phrases import Mention, Phrases, phrase_key

STATEMENT = "statement"
LISTING_ID = re.compile(r"\bML[- ]?(\d{4,9}(?:-\d+)?)\b", re.IGNORECASE)
_SENTENCE = re.compile(r"(?:[^.?!\n]|\.(?=\S))+[.?!]*")
_CLAUSE_START = re.compile(r"^|[,;] ")
_POLITE = "polite"


@dataclass(frozen=True)
class Act:
    kind: str
    """A kind of `whole` or `asides` in cues.yaml, or mine, hurry, withdraw, edit, show, question or statement."""
    listing_id: str | None = None
    questions: list[str] = field(default_factory=list)


def read_act(text: str) -> Act:
    if kind := _whole(text):
        return Act(kind)
    text = URL.sub(" ", text)
    named = LISTING_ID.search(text)
    listing_id = f"ML-{named[1]}" if named else None
    spans = list(question_spans(text))
    questions = [text[start:end] for start, end in spans]
    only_asks = bool(spans) and sum(len(phrase_key(asked)) + 1 for asked in questions) > len(phrase_key(text))
    is_about_own = has_cue(text, "own") and has_cue(text, "listing")
    names_a_part = bool(topics(text) or find_features(text) or extra_features(text))
    removes = has_cue(text, "withdraw") or ((named or is_about_own) and mentions(text, "remove") and not names_a_part)
    # "Rented out to a bank, for sale at 2 cr" offers a property.
    if removes and not only_asks and (named or not find_money(text)):
        return Act("withdraw", listing_id)
    if is_about_own and not named and not only_asks and mentions(text, "change"):
        return Act("edit")
    if named:
        wants_change = has_cue(text, "correct") or re.search(r"\d", LISTING_ID.sub("", text)) or names_a_part
        is_status = "status" in phrase_key(text).split()
        return Act("edit" if wants_change and not only_asks and not is_status else "show", listing_id)
    for kind in ("mine", "edit", "hurry"):
        if has_cue(text, kind):
            return Act(kind)
    if kind := _aside(text):
        return Act(kind)
    return Act("question" if only_asks else STATEMENT, None, questions)


def is_small_talk(text: str) -> bool:
    """True of "hang on, let me check", and of no text with a figure, a fact or a name in it."""
    return set(phrase_key(text).split()) <= _small_talk()


def is_plain_yes(text: str) -> bool:
    """ "Yes please" is one; "yes, but make it 22L" and "yes?" are not."""
    return _whole(text) == "approve" and "?" not in text


def question_spans(text: str) -> Iterator[tuple[int, int]]:
    """From the clause where a question begins to the end of its sentence."""
    for sentence in _SENTENCE.finditer(text):
        starts = [found.end() for found in _CLAUSE_START.finditer(sentence[0])]
        for start, end in zip(starts, [*starts[1:], None], strict=True):
            clause = sentence[0][start:end].strip()
            cues = _phrases("question").find(clause)
            asks = any(cue.name == "asks" or (cue.name == "opens" and cue.start == 0) for cue in cues)
            has_figure = any(character.isdigit() for character in clause)
            is_request = any(cue.name == "requests" for cue in cues) and (has_figure or not asks)
            if not is_request and (asks or (clause.endswith("?") and not has_figure)):
                yield sentence.start() + start, sentence.end()
                break


def has_cue(text: str, kind: str) -> bool:
    return bool(_cue(("within", kind)).find(text))


def mentions(text: str, *path: str) -> list[Mention]:
    """Where a text has the phrases of one list of cues.yaml."""
    return _cue(path).find(text)


def topics(text: str) -> list[Mention]:
    return _phrases("topics").find(text)


def extra_features(text: str) -> list[Mention]:
    return _phrases("features").find(text)


def _aside(text: str) -> str | None:
    """What a message wants that is about the chat itself, however it is worded."""
    if not is_small_talk(text):
        return None
    kind = next((kind for kind in data("cues")["asides"] if mentions(text, "asides", kind)), None)
    return "repeat" if kind in ("undo", "cancel") and mentions(text, "hedging") else kind


def _whole(text: str) -> str | None:
    found = _whole_phrases().find(text)
    if " ".join(phrase_key(text[m.start : m.end]) for m in found) != phrase_key(text):
        return None
    kinds = {mention.name for mention in found} - {_POLITE}
    if any(sign in text for sign in data("cues")["approving_signs"]):
        kinds.add("approve")
    if kinds & {"undo", "cancel"} and mentions(text, "forbidding"):
        return "repeat"
    for aside in ("greeting", "thanks", "decline" if "approve" not in kinds else ""):
        kinds = kinds - {aside} or kinds
    # "ok, skip" is a skip, but "yes no" is nothing.
    kinds = kinds if "decline" in kinds else kinds - {"approve"} or kinds
    return kinds.pop() if len(kinds) == 1 else None


@cache
def _small_talk() -> frozenset[str]:
    return frozenset(phrase_key(" ".join(data("small_talk").values())).split())


@cache
def _whole_phrases() -> Phrases:
    return Phrases(data("cues")["whole"] | {_POLITE: data("cues")[_POLITE]})


@cache
def _phrases(section: str) -> Phrases:
    return Phrases(data("cues")[section])


@cache
def _cue(path: tuple[str, ...]) -> Phrases:
    phrases = data("cues")
    for name in path:
        phrases = phrases[name]
    return Phrases({path[-1]: phrases})
