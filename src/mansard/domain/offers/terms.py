"""Finds what a person names in offers that word it otherwise: inflected, translated, misspelt or in another script."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import snowballstemmer
from rapidfuzz import fuzz

from mansard.domain.catalogue import vocabulary
from mansard.language.data import load_yaml
from mansard.language.phrases import phrase_key
from mansard.language.places import find_cities
from mansard.language.text import fold, words

_DENIAL = re.compile(r"\b(?:no|not|without|ohne|kein\w*|без|нет) $")
_SILENT = re.compile(r"[aeiouyjh]")
_TYPO_SIMILARITY = 82
_SHORTEST_STEM = 4


def matching(term: str, texts: Sequence[str]) -> set[int]:
    """The positions of the texts that mention a term. A guess at its spelling counts only when nothing else does."""
    wanted = words(term)
    if concept := concept_of(term):
        return {at for at, text in enumerate(texts) if concept in concepts_in(text) or _names_plainly(text, term)}
    for alike in (str.__eq__, _inflects, _resembles):
        found = {
            at
            for at, text in enumerate(texts)
            if wanted and all(any(alike(word, other) for other in words(text)) for word in wanted)
        }
        if found:
            return found
    return set()


@lru_cache(maxsize=4096)
def concept_of(term: str) -> str | None:
    """The feature or property type that the whole term stands for."""
    mentions = [found[:3] for found in vocabulary.feature_mentions(term)]
    whole = [
        name for name, start, end in (*mentions, *vocabulary.property_type_mentions(term)) if end - start == len(term)
    ]
    own = [name for name, pattern in _own_concepts().items() if pattern.fullmatch(fold(term))]
    return next(iter(whole + own), None)


@lru_cache(maxsize=8192)
def concepts_in(text: str) -> frozenset[str]:
    folded = fold(text)
    found = {*vocabulary.find_features(text), *vocabulary.find_property_types(text)}
    for name, pattern in _own_concepts().items():
        if any(not _DENIAL.search(folded[: match.start()]) for match in pattern.finditer(folded)):
            found.add(name)
    return frozenset(found | {parent for name in found if (parent := vocabulary.parent_of(name))})


@lru_cache(maxsize=8192)
def property_type_of(title: str) -> str | None:
    """The broad type that a title names first: a "flat in a period house" is a flat."""
    named = [(mention.start, mention.name) for mention in vocabulary.property_type_mentions(title)]
    for name, pattern in _own_concepts().items():
        if vocabulary.family_of(name) and (match := pattern.search(fold(title))):
            named.append((match.start(), name))
    types = [vocabulary.parent_of(name) or name for _, name in sorted(named)]
    return "apartment" if "apartment" in types else next(iter(types), None)


@lru_cache(maxsize=8192)
def cities_in(text: str) -> frozenset[str]:
    """Also those in a Russian case, such as "в Берлине"."""
    found = set(find_cities(text))
    for word in words(text):
        if not word.isascii() and len(word) > _SHORTEST_STEM:
            found.update(*(find_cities(word[:-1] + ending) for ending in ("", "а", "ь", "я")))
    return frozenset(found)


def city_of(term: str) -> str | None:
    """The city that a term names with nothing else: "Berlin", but not "Berlin Mitte"."""
    cities, parts = cities_in(f"in {term}"), words(term)
    narrower = (
        len(parts) > 1 and any(len(part) > 2 and not cities_in(part) for part in parts[1:]) and cities_in(parts[0])
    )
    return min(cities) if cities and not narrower else None


def _names_plainly(text: str, term: str) -> bool:
    before, found, _ = f" {fold(text)}".partition(f" {fold(term)}")
    return bool(found) and len(term) > _SHORTEST_STEM and not _DENIAL.search(f"{before} ")


def _is_cyrillic(word: str) -> bool:
    return "\u0400" <= word[:1] <= "\u04ff"


def _inflects(word: str, other: str) -> bool:
    stem, key = _stem(word), _latin(other)
    # Russian derives other words by endings: a парковка is no парк.
    if len(stem) < _SHORTEST_STEM or (_is_cyrillic(word) and _is_cyrillic(other) and len(stem) == _SHORTEST_STEM):
        return _latin(word) == key or stem == _stem(other)
    return key.startswith(stem) or (len(stem) > _SHORTEST_STEM and key.endswith(stem))


def _resembles(word: str, other: str) -> bool:
    if word.isascii() != other.isascii():
        sounds = {_consonants(_latin(word)), _consonants(_stem(word))}
        if sounds & {_consonants(_latin(other)), _consonants(_stem(other))}:
            return min(map(len, sounds)) > 3 or fuzz.ratio(_stem(word), _stem(other)) > 65
    swapped = sorted(word) == sorted(other) and word[0] == other[0]
    return len(word) > _SHORTEST_STEM and (swapped or fuzz.ratio(_stem(word), _stem(other)) >= _TYPO_SIMILARITY)


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one.
    return _latin(snowballstemmer.stemmer("english" if word.isascii() else "russian").stemWord(word))


@lru_cache(maxsize=20_000)
def _latin(word: str) -> str:
    letters = _data()["transliteration"]
    return phrase_key("".join(letters.get(letter, letter) for letter in word))


def _consonants(word: str) -> str:
    for spelling, sound in _data()["sounds"]:
        word = word.replace(spelling, sound)
    return re.sub(r"(.)\1+", r"\1", _SILENT.sub("", word))


@cache
def _own_concepts() -> dict[str, re.Pattern[str]]:
    def pattern(beginning: str) -> str:
        return re.escape(fold(beginning.rstrip("."))) + (r"\b" if beginning.endswith(".") else r"\w*")

    return {
        name: re.compile(rf"(?<![\w-])(?:{'|'.join(map(pattern, beginnings))})")
        for name, beginnings in _data()["concepts"].items()
    }


@cache
def _data() -> Any:
    return load_yaml(Path(__file__).with_name("terms.yaml"))
