"""Finding names in text, whatever the typos, abbreviations and spelling of numbers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from mansard.language.data import load_yaml
from mansard.language.numbers import find_numbers
from mansard.language.phrases import phrase_key

_WORD = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963])+|\d+")
_SHORTEST_TYPO = 5
_SHORTEST_DOUBLE_TYPO = 9
_SHORTEST_PREFIX = 3
_TYPO_WEIGHT = 0.85
_ORDINARY_WEIGHT = 0.5
_ENOUGH_OF_A_NAME = 0.5


@dataclass(frozen=True, slots=True)
class Word:
    key: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Hit:
    id: str
    weight: float
    """How much of the text it explains."""
    share: float
    """How much of the name the text holds."""
    start: int
    end: int


def name_words(text: str) -> list[Word]:
    """Words in the form in which they are compared. "Three Sixty", "three hundred sixty" and "360" are one word."""
    spelt: list[Word] = []
    for number in find_numbers(text, "en", words=True):
        if text[number.start].isdigit():
            continue
        if spelt and text[spelt[-1].end : number.start] in (" ", "-"):
            spelt[-1] = Word(f"{spelt[-1].key}{number.value}", spelt[-1].start, number.end)
        else:
            spelt.append(Word(str(number.value), number.start, number.end))
    words = list(spelt)
    for match in _WORD.finditer(text):
        key = str(int(match[0][:18])) if match[0].isdecimal() else phrase_key(match[0])
        if key not in name_data()["ignored"] and not any(word.start <= match.start() < word.end for word in spelt):
            words.append(Word(name_data()["abbreviations"].get(key, key), *match.span()))
    return sorted(words, key=lambda word: word.start)


def lacks_its_side(written: str, name: str) -> bool:
    """Andheri need not be Andheri East, though the master has no other."""
    side = name_words(name)[-1:]
    is_sided = bool(side) and side[0].key in listed_words("directions")
    return is_sided and len(name_words(written)) < len(name_words(name))


class NameIndex:
    def __init__(self) -> None:
        self._holders: dict[str, set[tuple[str, tuple[str, ...]]]] = defaultdict(set)
        self._names: dict[str, set[tuple[str, ...]]] = {}
        self._vocabulary: list[str] = []

    def put(self, record_id: str, names: Iterable[str]) -> None:
        for name in self._names.get(record_id, ()):
            for key in name:
                self._holders[key].discard((record_id, name))
        spellings = {tuple(word.key for word in name_words(name)) for name in names} - {()}
        self._names[record_id] = spellings
        for name in spellings:
            for key in name:
                if key not in self._holders and not key.isdigit():
                    self._vocabulary.append(key)
                self._holders[key].add((record_id, name))

    def find(self, text: str) -> list[Hit]:
        """The names inside a longer text, best first."""
        words = self._respaced(name_words(text))
        readings = [self._readings(word.key, prefixes=False) for word in words]
        hits = [
            hit
            for record_id, name in self._candidates(readings, common_too=False)
            for start in range(len(words))
            if not readings[start].keys().isdisjoint(name)
            and (hit := _run(record_id, name, words[start:], readings[start:]))
        ]
        return _best_of_each(hits)

    def search(self, query: str) -> list[Hit]:
        """The names that hold most of a query's words, best first. A word may be only begun."""
        readings = [self._readings(word.key, prefixes=True) for word in self._respaced(name_words(query))]
        hits = []
        for record_id, name in self._candidates(readings, common_too=True):
            fits = [max((_weight(key) * found[key] for key in name if key in found), default=0) for found in readings]
            if sum(map(bool, fits)) * 2 >= len(fits):
                hits.append(Hit(record_id, sum(fits), sum(fits) / sum(map(_weight, name)), 0, len(query)))
        return _best_of_each(hits)

    def _candidates(self, readings: list[dict[str, float]], common_too: bool) -> set[tuple[str, tuple[str, ...]]]:
        keys = {key for found in readings for key in found}
        holders = {holder for key in keys for holder in self._holders[key]}
        if common_too:
            return holders
        return {(record_id, name) for record_id, name in holders if _may_name(name, keys)}

    def _readings(self, key: str, prefixes: bool) -> dict[str, float]:
        """The known words that a written one may be, each with how well it fits."""
        found: dict[str, float] = {}
        if prefixes and len(key) >= _SHORTEST_PREFIX:
            found = {known: _TYPO_WEIGHT for known in self._vocabulary if known.startswith(key)}
        if key in self._holders:
            return found | {key: 1}
        if len(key) >= _SHORTEST_TYPO - 1 and not _is_ordinary(key):
            slips = 2 if len(key) >= _SHORTEST_DOUBLE_TYPO else 1
            close = process.extract(key, self._vocabulary, scorer=OSA.distance, score_cutoff=slips, limit=8)
            found |= {known: _TYPO_WEIGHT for known, _, _ in close if len(known) >= _SHORTEST_TYPO}
        return found

    def _respaced(self, words: list[Word]) -> list[Word]:
        """Join "sea breeze" and split "palmgrove" where that is how a known name has it."""
        result: list[Word] = []
        for word in words:
            if result and (joined := result[-1].key + word.key).isalpha() and joined in self._holders:
                result[-1] = Word(joined, result[-1].start, word.end)
                continue
            cuts = () if word.key in self._holders else range(_SHORTEST_PREFIX, min(len(word.key), 30) - 2)
            halves = ((word.key[:cut], word.key[cut:]) for cut in cuts)
            parts = next((pair for pair in halves if all(half in self._holders for half in pair)), (word.key,))
            result.extend(Word(part, word.start, word.end) for part in parts)
        return result


def _may_name(name: tuple[str, ...], keys: set[str]) -> bool:
    return (
        keys.issuperset(name)
        or any(key in keys and not _is_ordinary(key) for key in name)
        or (sum(key in keys for key in name) > 1 and any(key in keys and key.isdigit() for key in name))
    )


def _run(record_id: str, name: tuple[str, ...], words: Sequence[Word], readings: list[dict[str, float]]) -> Hit | None:
    """The name's words, in any order, that the text has side by side from its first word on."""
    fits: dict[str, float] = {}
    for found in readings[: len(name)]:
        key = max((key for key in name if key in found and key not in fits), key=found.__getitem__, default=None)
        if key is None:
            break
        fits[key] = found[key]
    if _is_another_of_its_kind(name, fits, words):
        return None
    weight = sum(_weight(key) * fit for key, fit in fits.items())
    share = weight / sum(map(_weight, set(name)))
    own = [key for key in fits if not _is_ordinary(key)]
    if len(fits) == len(set(name)):
        is_named = bool(own) or (len(fits) > 1 and tuple(fits) == name)
    elif len(fits) == 1:
        is_named = bool(own) and len(own[0]) >= _SHORTEST_TYPO and fits[own[0]] == 1 and share > _ENOUGH_OF_A_NAME / 2
    else:
        has_number = any(key.isdigit() and len(key) > 1 for key in fits)
        is_named = (bool(own) or has_number) and share >= _ENOUGH_OF_A_NAME * _TYPO_WEIGHT
    return Hit(record_id, weight, share, words[0].start, words[len(fits) - 1].end) if is_named else None


def _is_another_of_its_kind(name: tuple[str, ...], fits: dict[str, float], words: Sequence[Word]) -> bool:
    """Andheri West is not Andheri East, Phase 3 is not Phase 2, and Kestrel Chambers is not Kestrel Lakeside."""
    if not 0 < len(fits) < len(words):
        return False
    written, last = words[len(fits)].key, list(fits)[-1]
    if len(fits) < len(set(name)) and written in listed_words("endings") and written not in name:
        return True
    following = name[name.index(last) + 1 :][:1]
    if not following or following[0] in fits:
        return False
    if written.isdigit() and following[0].isdigit():
        return last in listed_words("numbered")
    return {written, following[0]} <= listed_words("directions")


def _best_of_each(hits: list[Hit]) -> list[Hit]:
    best: dict[str, Hit] = {}
    for hit in sorted(hits, key=lambda hit: (-hit.weight, -hit.share, hit.start, hit.id)):
        best.setdefault(hit.id, hit)
    return list(best.values())


def _weight(key: str) -> float:
    return _ORDINARY_WEIGHT if key in listed_words("ordinary") else 1


def _is_ordinary(key: str) -> bool:
    return len(key) < _SHORTEST_PREFIX or key.isdigit() or key in listed_words("ordinary")


@cache
def listed_words(name: str) -> frozenset[str]:
    words = name_data()[name]
    return frozenset(map(phrase_key, words.split() if isinstance(words, str) else words))


@cache
def name_data() -> Any:
    return load_yaml(Path(__file__).with_name("names.yaml"))
