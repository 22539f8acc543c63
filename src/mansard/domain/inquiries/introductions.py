"""A name hints at origin, sex and faith, so no model reads the one that an inquirer gives."""

import re
from functools import cache
from pathlib import Path

from mansard.domain.inquiries.contacts import names_a_time
from mansard.language.data import load_yaml

# Stands for the name, as on a German form.
PLACEHOLDER = "NN"
_PLACEHOLDER = re.compile(rf"\b{PLACEHOLDER}\b")
_ADDRESSED = re.compile(rf",? ?\b{PLACEHOLDER}\b")
_WORD = re.compile(r" ?([^\W\d_](?:['’-]?[^\W\d_])*)(?![\w@]|[.-]\w)(\.(?= ))?")
_AFTER_A_NAME = re.compile(r"\s*(?:$|[\n.,;!(+\d–—-]|\S+@|(?:and|und|from|aus|here|hier)\b)")
_MOST_WORDS = 6


def without_name(message: str) -> tuple[str, str | None]:
    """The message with a placeholder where the writer introduces themselves or signs, and the name."""
    name = None
    for kind in ("naming", "presenting", "signing"):
        for cue in reversed(list(_cue(kind).finditer(message))):
            start = cue.end()
            if end := _end_of_name(message, start, kind):
                name = name or message[start:end]
                message = f"{message[:start]}{PLACEHOLDER}{message[end:]}"
    return message, name


def with_name(text: str, name: str | None) -> str:
    """For a ticket, since a colleague does need it."""
    return _PLACEHOLDER.sub(lambda _: name, text) if name else text


def without_placeholder(reply: str) -> str:
    return _ADDRESSED.sub("", reply)


def _end_of_name(text: str, start: int, kind: str) -> int | None:
    """A name is a run of words that are not in lower case, with particles such as "van" or "bin" between them."""
    words = _words()
    taken: list[str] = []
    position = end = start
    while len(taken) < _MOST_WORDS and (found := _WORD.match(text, position)):
        word = found[1]
        is_particle = word.islower() and word in words["particles"]
        is_lower = word.islower() and not is_particle and (kind != "naming" or text[start].isupper())
        if word.lower() in words["never"] or is_lower:
            break
        is_abbreviation = found[2] and (word.lower() in words["titles"] or (len(word) == 1 and word.isupper()))
        position = found.end() if is_abbreviation else found.end(1)
        if not is_particle:
            taken.append(word)
            end = found.end(1)
    if not taken or taken == [PLACEHOLDER] or not _AFTER_A_NAME.match(text, end):
        return None
    if kind != "naming" and len(taken) == 1:
        # "Ich bin Rentner", "This is URGENT" and "Thanks, Saturday" have capitals too.
        is_noun = _cue("describing").search(text, 0, start) is not None
        if is_noun or taken[0].isupper() or names_a_time(taken[0]):
            return None
    return end


@cache
def _words() -> dict[str, list[str]]:
    return dict(load_yaml(Path(__file__).with_suffix(".yaml")))


@cache
def _cue(kind: str) -> re.Pattern[str]:
    ending = {"signing": r"[,.!]?\s+", "describing": " +$"}.get(kind, ":? +")
    return re.compile(rf"(?<!\w)(?:{'|'.join(_words()[kind])}){ending}", re.IGNORECASE)
