"""Finds the phrases of a vocabulary in text, however they are accented, hyphenated or compounded."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from mansard.language.text import fold

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963])+")
_ASCII_WORD = re.compile(r"[a-z0-9]+")
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_OPENING_WORDS = 3
_fold_word = lru_cache(maxsize=50_000)(fold)


class Mention(NamedTuple):
    name: str
    start: int
    end: int


def phrase_key(text: str) -> str:
    """One spelling for "Köln", "Koeln" and "KOLN". For comparing, never for showing."""
    key = " ".join(_words(text))
    return key.replace("ae", "a").replace("oe", "o").replace("ue", "u")


def _words(text: str) -> tuple[str, ...]:
    if text.isascii():  # Twice as fast, which counts when every listing of a feed passes through.
        return tuple(_ASCII_WORD.findall(text.lower()))
    return tuple(map(_fold_word, _WORD.findall(text)))


def _spellings(phrase: str) -> set[tuple[str, ...]]:
    return {_words(phrase), _words(unicodedata.normalize("NFC", phrase).lower().translate(_SPELLED_OUT))} - {()}


def openings(phrase: str) -> set[str]:
    """Keys for a vocabulary too large to hold. A text with the phrase has one among its `possible_openings`."""
    return {" ".join(words[:_OPENING_WORDS]) for words in _spellings(phrase)}


def possible_openings(text: str) -> set[str]:
    words = _words(text)
    return {" ".join(words[at : at + count]) for at in range(len(words)) for count in range(1, _OPENING_WORDS + 1)}


class Phrases:
    """Names and the phrases that mean them. "*balkon" also stands for every compound that ends so."""

    def __init__(self, phrases: Mapping[str, Iterable[str]]) -> None:
        self._names: dict[tuple[str, ...], str] = {}
        self._endings: dict[str, str] = {}
        self._longest: dict[str, int] = {}
        for name, wordings in phrases.items():
            for phrase in wordings:
                for words in _spellings(phrase):
                    self._names.setdefault(words, name)
                    self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))
                    if phrase.startswith("*"):
                        self._endings.setdefault(words[0], name)
        self._ending_order = tuple(sorted(self._endings, key=len, reverse=True))

    def name_of(self, phrase: str) -> str | None:
        return self._names.get(_words(phrase))

    def find(self, text: str) -> list[Mention]:
        """Left to right; where phrases overlap, the longest wins."""
        words = _words(text)
        if self._longest.keys().isdisjoint(words) and not any(word.endswith(self._ending_order) for word in words):
            return []
        tokens = list(_WORD.finditer(text))
        found = []
        at = 0
        while at < len(words):
            name, length = self._match(words, at)
            if name is not None:
                found.append(Mention(name, tokens[at].start(), tokens[at + length - 1].end()))
            at += length
        return found

    def _match(self, words: tuple[str, ...], at: int) -> tuple[str | None, int]:
        word = words[at]
        for length in range(min(self._longest.get(word, 0), len(words) - at), 0, -1):
            if (name := self._names.get(words[at : at + length])) is not None:
                return name, length
        if word.endswith(self._ending_order):
            return next(self._endings[ending] for ending in self._ending_order if word.endswith(ending)), 1
        return None, 1
