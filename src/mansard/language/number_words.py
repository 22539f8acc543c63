"""Figures written or spoken as words: "two and a half lakh", "zweitausendfünfhundert", "paune do crore"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import cache, lru_cache

from mansard.language.data import VOCABULARY, load_yaml
from mansard.language.locales import Conventions
from mansard.language.numerals import Numeral, tidy
from mansard.language.text import fold

_TOKEN = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963])+|[0-9]+(?:[.,][0-9]+)*")
_MAX_WORDS = 24


@dataclass(frozen=True)
class _Word:
    kind: str
    value: Decimal
    needs: str | None = None
    """The language in which it is a number by itself. Elsewhere "do" and "a" count only before a scale."""


def scan_words(flat: str, local: Conventions) -> Iterator[Numeral]:
    for run in _runs(flat):
        index = 0
        while index < len(run):
            words = [word for word, _, _ in run[index : index + _MAX_WORDS]]
            value, scale, used = _read(words)
            stands_alone = words[0].needs in (None, local.language or "") or words[0].kind == "offset"
            if used and (scale > 1 or stands_alone or value % 1):
                yield Numeral(tidy(value), run[index][1], run[index + used - 1][2], scale)
            index += used or (2 if words[0].kind == "digits" and words[1:] and words[1].kind == "scale" else 1)


def _runs(flat: str) -> Iterator[list[tuple[_Word, int, int]]]:
    """Unbroken sequences of number words, each with the span of the written word it is part of."""
    run: list[tuple[_Word, int, int]] = []
    for token in _TOKEN.finditer(flat):
        words = _words_in(token.group()[:80])
        if run and (not words or flat[run[-1][2] : token.start()] not in (" ", "-", "\u00a0")):
            yield run
            run = []
        run.extend((word, token.start(), token.end()) for word in words)
    yield run


def _read(words: list[_Word]) -> tuple[Decimal, int, int]:
    """The value that the words start with, its largest scale, and how many words it takes."""
    parts: list[tuple[Decimal, int]] = []
    index = used = 0
    while index < len(words):
        small, after = _read_small(words, index)
        if (after == index and (parts or words[index].kind != "scale")) or (parts and small >= parts[-1][1]):
            break
        scale = 1
        while after < len(words) and words[after].kind == "scale" and words[after].value > scale:
            scale = int(words[after].value)
            while parts and parts[-1][1] < scale:
                small += parts.pop()[0]
            small, after = (small or Decimal(1)) * scale, after + 1
        if parts and scale == 1 and words[index].needs == "never":
            break
        if parts and scale >= parts[-1][1]:
            break
        parts.append((small, scale))
        index = used = after
        if scale == 1:
            break
        index += index < len(words) and words[index].kind == "and"
    if used == 1 and words[0].kind == "scale" and words[0].needs:
        return Decimal(), 1, 0
    return sum((value for value, _ in parts), Decimal()), max((scale for _, scale in parts), default=1), used


def _read_small(words: list[_Word], start: int) -> tuple[Decimal, int]:
    """A number without a scale word, and the index after it."""

    def kind(index: int) -> str:
        return words[index].kind if index < len(words) else ""

    if kind(start) == "offset":
        counted = kind(start + 1) in ("value", "digits")
        if counted or kind(start + 1) == "scale":
            return (words[start + 1].value if counted else 1) + words[start].value, start + 1 + counted
    index = start + (kind(start) == "article" and kind(start + 1) == "fraction")
    if kind(index) == "fraction":
        return words[index].value, index + 1 + (kind(index + 1) == "article")
    if kind(start) not in ("value", "article"):
        return Decimal(), start
    value, index = words[start].value, start + 1
    while (
        kind(index) == "value" and value >= 20 and value % 10 == 0 and words[index].value < (10 if value % 100 else 100)
    ):
        if words[index].needs != words[start].needs:
            break
        value, index = value + words[index].value, index + 1
    if kind(index) == "reversing_and" and kind(index + 1) == "value" and value < 10 and words[index + 1].value >= 20:
        return value + words[index + 1].value, index + 2
    half = index + (kind(index) == "and")
    half += kind(half) == "article"
    if half > index and kind(half) == "fraction":
        return value + words[half].value, half + 1
    if kind(index) == "point" and kind(index + 1) == "value":
        decimals, index = "", index + 1
        while kind(index) == "value":
            figure = int(words[index].value)
            decimals = decimals[: -1 if figure < 10 and words[index - 1].value >= 20 else None] + str(figure)
            index += 1
        value += Decimal(f"0.{decimals}")
    return value, index


@lru_cache(maxsize=8192)
def _words_in(token: str) -> tuple[_Word, ...]:
    if token[0] in "0123456789":
        return (_Word("digits", Decimal(token if token.isdecimal() else 0)),)
    known, piece = _vocabulary()
    folded = fold(token)
    if folded in known:
        return (known[folded],)
    pieces = piece.findall(folded)
    if "".join(pieces) != folded:
        return ()
    # Inside a compound "ein" is a number and "und" joins units to tens: "einundzwanzig".
    kinds = {"and": "reversing_and"}
    return tuple(_Word(kinds.get(known[name].kind, known[name].kind), known[name].value) for name in pieces)


@cache
def _vocabulary() -> tuple[dict[str, _Word], re.Pattern[str]]:
    known: dict[str, _Word] = {}
    pieces: list[str] = []
    for section in load_yaml(VOCABULARY / "number_words.yaml").values():
        for kind, entries in section["words"].items():
            for value, names in entries.items():
                for name in fold(names).split():
                    bound = kind in ("article", "fraction") or name in section.get("never_alone", "").split()
                    needs = "never" if bound else section.get("alone_only_in")
                    known.setdefault(name, _Word(kind, Decimal(str(value)), needs))
                    if section.get("compounds"):
                        pieces.append(name)
    return known, re.compile("|".join(sorted(pieces, key=len, reverse=True)))
