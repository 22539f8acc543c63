"""Looking up the word or symbol that stands right before or after a figure."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import Generic, TypeVar

Meaning = TypeVar("Meaning")

NO_BREAK_SPACE = "\u00a0"
_PLAIN: dict[int, str] = {
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},
    **{zero + digit: str(digit) for zero in (0x660, 0x6F0, 0x966, 0x9E6, 0xE50) for digit in range(10)},
    **dict.fromkeys(map(ord, "\u2007\u2008\u2009\u200a\u202f\u200b\u200e\u200f\u2060"), NO_BREAK_SPACE),
    **dict(zip(map(ord, "\t\u3000\u2002\u2003’ʼ٬٫￥￦−‑"), "    '',.¥₩--", strict=True)),
}
# Letters of scripts that put spaces between words. Only these need a word boundary.
_SPACED_LETTER = "A-Za-zÀ-ÖØ-öø-\u024f\u0370-\u06ff\u0900-\u0963\u1e00-\u1eff"
_IS_SPACED_LETTER = re.compile(f"[{_SPACED_LETTER}]").match
_AT_WORD_END = "(?![^\\W\\d_²³\u0e00-\u0e7f\u2e80-\ud7ff]|[\u0900-\u0963])"
_LONGEST_TERM = 32


def flatten(text: str) -> str:
    """Text with ASCII digits and punctuation for their variants. Every character keeps its position."""
    return text if text.isascii() and "\t" not in text else text.translate(_PLAIN)


def is_word_letter(character: str) -> bool:
    return _IS_SPACED_LETTER(character) is not None


def listed(terms: str) -> list[str]:
    """The vocabulary files separate terms by commas."""
    return [term.strip() for term in terms.split(",") if term.strip()]


@dataclass(frozen=True, slots=True)
class Term(Generic[Meaning]):
    meaning: Meaning
    start: int
    end: int


class Lexicon(Generic[Meaning]):
    """Terms with their meanings; the longest that fits wins.

    A term with a capital letter matches only as written, any other in any case. A space in a term also matches
    a full stop or nothing, so "sq ft" covers "sq. ft" and "sqft". A closing * stands for any ending.
    """

    def __init__(self, entries: Iterable[tuple[str, Meaning]]) -> None:
        self._entries: dict[tuple[str, bool], list[tuple[str, Meaning]]] = defaultdict(list)
        self._patterns: dict[tuple[str, bool], re.Pattern[str]] = {}
        for term, meaning in sorted(entries, key=lambda entry: -len(entry[0])):
            for spelling in dict.fromkeys((term, unicodedata.normalize("NFC", term))):
                self._entries[spelling[0].lower(), False].append((spelling, meaning))
                if not spelling.endswith("*"):
                    self._entries[spelling[-1].lower(), True].append((spelling[::-1], meaning))

    @classmethod
    def of(cls, terms_by_meaning: Mapping[Meaning, str]) -> "Lexicon[Meaning]":
        return cls((term, meaning) for meaning, terms in terms_by_meaning.items() for term in listed(terms))

    def after(self, text: str, position: int) -> Term[Meaning] | None:
        """The term that starts at `position`, or after spaces there."""
        while position < len(text) and text[position] in " \u00a0":
            position += 1
        found = self._match(text, position, backwards=False)
        return Term(found[0], position, found[1]) if found else None

    def before(self, text: str, position: int, floor: int = 0) -> Term[Meaning] | None:
        """The term that ends at `position`, or before spaces there, and starts no earlier than `floor`."""
        while position > floor and text[position - 1] in " \u00a0":
            position -= 1
        found = self._match(text[max(0, position - _LONGEST_TERM) : position][::-1], 0, backwards=True)
        return Term(found[0], position - found[1], position) if found and position - found[1] >= floor else None

    def _match(self, text: str, position: int, backwards: bool) -> tuple[Meaning, int] | None:
        key = (text[position : position + 1].lower(), backwards)
        if key not in self._entries:
            return None
        # One small pattern per first character, compiled on demand, keeps start-up and look-ups fast.
        if key not in self._patterns:
            self._patterns[key] = _any_of([term for term, _ in self._entries[key]])
        match = self._patterns[key].match(text, position)
        if match is None or match.lastindex is None:
            return None
        return self._entries[key][match.lastindex - 1][1], _word_end(text, match)


def _any_of(terms: list[str]) -> re.Pattern[str]:
    """A group per term, in their order. Neighbours share the test for a word's end, which is slow to compile."""
    runs = (
        f"(?:{'|'.join(map(_pattern, run))}){_AT_WORD_END if is_whole else ''}"
        for is_whole, run in groupby(terms, key=lambda term: is_word_letter(term[-1]))
    )
    return re.compile("|".join(runs))


def _pattern(term: str) -> str:
    stem = term.removesuffix("*")
    body = "[ .\u00a0]{0,2}".join(map(re.escape, stem.split(" ")))
    return f"((?i:{body}))" if stem == stem.lower() else f"({body})"


def _word_end(text: str, match: re.Match[str]) -> int:
    end = match.end()
    while is_word_letter(text[end - 1]) and is_word_letter(text[end : end + 1]):
        end += 1
    return end
