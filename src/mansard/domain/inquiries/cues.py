"""The words by which a message is read, from `cues.yaml`."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from mansard.language.data import load_yaml
from mansard.language.phrases import Mention, Phrases, phrase_key
from mansard.language.text import words


class Span(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


@cache
def data(name: str) -> Any:
    return load_yaml(Path(__file__).with_name(f"{name}.yaml"))


def listed(entry: Mapping[str, str] | None) -> list[str]:
    """The comma-separated phrases of every language."""
    return [phrase.strip() for phrases in (entry or {}).values() for phrase in phrases.split(",") if phrase.strip()]


def find(text: str, *names: str) -> list[Mention]:
    """Where cues of these names occur. Among them, the longest phrase wins."""
    return _phrases(names).find(text)


def has(text: str, name: str) -> bool:
    return bool(find(text, name))


def cue_before(text: str, position: int, *names: str, reach: int = 0) -> str | None:
    """The cue that ends at most `reach` words before a position."""
    before = text[max(0, position - 80) : position]
    found = find(before, *names)
    return found[-1].name if found and len(words(before[found[-1].end :])) <= reach else None


def cue_after(text: str, position: int, *names: str, reach: int = 0) -> str | None:
    after = text[position : position + 80]
    found = find(after, *names)
    return found[0].name if found and len(words(after[: found[0].start])) <= reach else None


def blank(text: str, spans: Iterable[Span]) -> str:
    """The text with spaces in place of the spans, so that positions stay valid."""
    letters = list(text)
    for span in spans:
        letters[span.start : span.end] = " " * (span.end - span.start)
    return "".join(letters)


def substitute(text: str, spans: Iterable[Span], word: str) -> str:
    for span in sorted(spans, key=lambda other: -other.start):
        text = f"{text[: span.start]} {word} {text[span.end :]}"
    return re.sub(r" (?=[,.:;?!])", "", " ".join(text.split()))


def overlaps(span: Span, others: Iterable[Span]) -> bool:
    return any(span.start < other.end and other.start < span.end for other in others)


def content_words(text: str) -> list[str]:
    """What is left of a text without its grammar, courtesies and figures."""
    left = words(blank(text, find(text, "courtesy")))
    return [word for word in left if len(word) > 1 and not word[0].isdigit() and phrase_key(word) not in _filler()]


@cache
def _filler() -> frozenset[str]:
    return frozenset(phrase_key(" ".join(data("cues")["filler"].values())).split())


@cache
def _phrases(names: tuple[str, ...]) -> Phrases:
    return Phrases({name: listed(data("cues")[name]) for name in names})
