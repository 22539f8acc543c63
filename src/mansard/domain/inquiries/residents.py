"""The desk does not steer: it neither describes who lives somewhere nor searches by it."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from mansard.language.data import load_yaml
from mansard.language.text import fold, sentences

_TERM = re.compile(r"<(\w+)>")
_GROUPS = ("identity", "trait", "outgroup", "household")
_NEVER = "(?!)"
_SPELLINGS = str.maketrans({"ä": "ae?", "ö": "oe?", "ü": "ue?", "ß": "ss?"})
_CLAUSE_BREAK = re.compile(r"(?:,? (?:and|but|also|plus|und|aber)|[,;:]| [–—-])(?= )")
_LOOSE_START = re.compile(r"^(?:[\s,;:–—-]|(?:and|but|und|aber)\b)+", re.IGNORECASE)


@dataclass(frozen=True)
class Screened:
    rest: str
    declined: tuple[str, ...] = ()


def screen(message: str) -> Screened:
    """A message without its questions and wishes about residents. One that has none is left exactly as it is."""
    kept: list[str] = []
    declined: list[str] = []
    for sentence in sentences(message):
        rest = " ".join(sentence.split())
        asked = rest
        while rest and (found := _about_residents(rest)):
            rest = _without(rest, found)
        if rest != asked:
            declined.append(sentence)
        if rest == asked or _pattern("<preamble>").sub("", _folded(rest)).strip(" ,.;:!?–—-"):
            kept.append(rest)
    return Screened(" ".join(kept), tuple(declined)) if declined else Screened(message)


@lru_cache(maxsize=4096)
def describes_residents(text: str) -> bool:
    clauses = re.split(r"(?<=[.;!?]) ", _folded(" ".join(text.split())))
    found = filter(None, (_find(clause, "describing") for clause in clauses))
    return any(not _pattern(_data()["supposing"]).search(_clause_before(match)) for match in found)


def _clause_before(found: re.Match[str]) -> str:
    return found.string[: found.start()].rpartition(",")[2]


def _about_residents(sentence: str) -> re.Match[str] | None:
    folded = _folded(sentence)
    if _pattern(_data()["reporting"]).search(folded):
        return None
    return _find(folded, "asking", "describing")


def _find(folded: str, *kinds: str) -> re.Match[str] | None:
    # Most sentences name no group, and without those long lists the patterns compile in under half the time.
    absent = () if _pattern("|".join(f"<{name}>" for name in _GROUPS)).search(folded) else _GROUPS
    found = [
        match
        for kind in kinds
        for expression in _data()[kind]
        for match in _pattern(expression, absent).finditer(folded)
        if not _is_about_the_inquirer(match)
    ]
    return min(found, key=lambda match: (match.start(), -match.end()), default=None)


def _is_about_the_inquirer(found: re.Match[str]) -> bool:
    """ "Can my children live there?" begins with the people, after a word of permission or possession."""
    before = found.string[: found.start()]
    return bool(_pattern("<group>").match(found[0]) and _pattern(_data()["eligible"]).search(before))


def _without(sentence: str, found: re.Match[str]) -> str:
    """A search loses only the wish, and anything else the whole clause."""
    folded = found.string
    breaks = [mark.span() for mark in _CLAUSE_BREAK.finditer(folded)]
    start, opening = max((span for span in breaks if span[1] <= found.start()), default=(0, 0))
    end = min((at for at, _ in breaks if at >= found.end()), default=len(sentence.rstrip(".!?")))
    if _is_search(folded[opening : found.start()].strip(), folded[found.end() : end]):
        lead_in = _compiled("(?:(?:^| )<glue>)* ?$").search(folded, 0, found.start())
        start, end = lead_in.start() if lead_in else found.start(), found.end()
    return _LOOSE_START.sub("", sentence[:start] + sentence[max(end, found.end()) :])


def _is_search(before: str, after: str) -> bool:
    if not _pattern("<dwelling>").search(f"{before} {after}"):
        return False
    if _pattern(_data()["searching"]).search(before):
        return True
    return bool(_pattern("<dwelling>").search(before)) and not _pattern(_data()["question"]).match(before)


def _folded(text: str) -> str:
    """Letter for letter, so that a position in it is one in the text."""
    return "".join(fold(letter)[:1] or letter for letter in text).replace("’", "'")


@cache
def _data() -> dict[str, Any]:
    return dict(load_yaml(Path(__file__).with_suffix(".yaml")))


def _pattern(expression: str, absent: tuple[str, ...] = ()) -> re.Pattern[str]:
    return _compiled(rf"(?<!\w)(?:{expression})(?!\w)", absent)


@cache
def _compiled(expression: str, absent: tuple[str, ...] = ()) -> re.Pattern[str]:
    terms = _data()["terms"] | dict.fromkeys(absent, _NEVER)
    while _TERM.search(expression):
        expression = _TERM.sub(lambda term: f"(?:{terms[term[1]]})", expression)
    return re.compile(expression.replace("\n", "").translate(_SPELLINGS))
