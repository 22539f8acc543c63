"""The phrases of all languages under their tags, and the nearest known word to a misspelt one."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from rapidfuzz.distance import OSA

from mansard.domain.catalogue import vocabulary
from mansard.language.data import load_yaml
from mansard.language.text import fold

PIECE = re.compile(r"[mм][2²]|ft[2²]|[^\W\d_]+(?:['’][a-z]{1,2}\b)?|[<>]=|[^\w\s]", re.IGNORECASE)
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_HEADS = "compound_heads"
_PLURAL = "plural"
_SHORTEST_TYPO = 4
_LONG_WORD = 8


@dataclass(frozen=True)
class Phrase:
    words: tuple[str, ...]
    tag: str
    language: str

    def fits(self, words: Sequence[str]) -> bool:
        return len(words) >= len(self.words) and all(map(_fits, self.words, words))


def phrases_at(words: Sequence[str]) -> list[Phrase]:
    """The phrases that these words begin with: the longest first, and whole words before beginnings."""
    found = [phrase for phrase in _opening_with(words[0]) if phrase.fits(words)]
    return sorted(found, key=lambda phrase: (-len(phrase.words), -len("".join(phrase.words).replace("*", ""))))


@lru_cache(maxsize=4096)
def _opening_with(word: str) -> list[Phrase]:
    return [phrase for phrase in _by_initial().get(word[:1], []) if _fits(phrase.words[0], word)]


def is_known(word: str) -> bool:
    return any(_fits(known, word) for known in _words().get(word[:1], ()))


def asks_for_one(text: str) -> bool:
    return not any(re.search(entries[_PLURAL], fold(text)) for entries in _files().values())


@cache
def compound_heads() -> list[str]:
    return [head.strip() for entries in _files().values() for head in entries.get(_HEADS, "").split(",") if head]


@lru_cache(maxsize=4096)
def corrected(word: str) -> str | None:
    """One slip in a short word, or two in a long one. Among four letters a wrong one makes another word."""
    if len(word) < _SHORTEST_TYPO:
        return None
    candidates = []
    for known in (*_words().get(word[0], ()), *_catalogue_words()):
        stem = known.rstrip("*")
        if stem[0] != word[0] or len(stem) < _SHORTEST_TYPO + (stem != known):
            continue
        if len(word) == _SHORTEST_TYPO and len(stem) == len(word) and sorted(stem) != sorted(word):
            continue
        typed = [word] if stem == known else [word[: len(stem) + extra] for extra in (-1, 0, 1)]
        distance = min(OSA.distance(stem, attempt) for attempt in typed)
        if distance <= (2 if stem == known and len(stem) >= _LONG_WORD <= len(word) else 1):
            candidates.append((distance, _is_filler(stem), -len(stem), stem))
    return min(candidates)[-1] if candidates else None


def _is_filler(word: str) -> bool:
    return any(phrase.tag.startswith("filler") for phrase in phrases_at([word])[:1])


def _fits(pattern: str, word: str) -> bool:
    return word.startswith(pattern[:-1]) if pattern.endswith("*") else pattern == word


@cache
def _files() -> dict[str, dict[str, str]]:
    paths = sorted(Path(__file__).with_name("vocabulary").glob("*.yaml"), key=lambda path: (path.stem != "en", path))
    return {path.stem: load_yaml(path) for path in paths}


@cache
def _by_initial() -> dict[str, list[Phrase]]:
    index = defaultdict(list)
    for language, entries in _files().items():
        for tag, listed in entries.items():
            for written in listed.split(",") if tag not in (_HEADS, _PLURAL) else ():
                for spelling in dict.fromkeys((fold(written), fold(written.translate(_SPELLED_OUT)))):
                    words = tuple(spelling.split())
                    index[words[0][0]].append(Phrase(words, tag, language))
    return dict(index)


@cache
def _words() -> dict[str, list[str]]:
    index = defaultdict(list)
    for word in sorted({word for found in _by_initial().values() for phrase in found for word in phrase.words}):
        index[word[0]].append(word)
    return dict(index)


@cache
def _catalogue_words() -> list[str]:
    names = (*vocabulary.feature_names(), *vocabulary.property_type_names())
    labels = {fold(vocabulary.label(name, language)) for name in names for language in _files()}
    return sorted(
        label for label in labels | set(load_yaml(Path(__file__).with_name("spelling.yaml"))) if label.isalpha()
    )
