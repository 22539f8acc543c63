"""Which language a message is in. Made for a few sloppy words, on which statistical detectors fail."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from mansard.language.data import VOCABULARY, load_yaml
from mansard.language.text import fold

_NOT_PROSE = re.compile(r"https?://\S+|www\.\S+|(?<!\S)[^\s@]+@\S+|\b[A-Za-z]{1,5}-\d+")
_TOKEN = re.compile(r"(?:[^\W\d_]|[\u0900-\u0963])+")
_READ_CHARACTERS = 4000
# Grammar gives a language away. A noun may be borrowed ("is the Kaution refundable?"), a spelling may be a name's.
_GRAMMAR, _VOCABULARY, _SPELLING = 3.0, 1.5, 0.5


@dataclass(frozen=True)
class _Profile:
    grammar: frozenset[str]
    vocabulary: frozenset[str]
    script: re.Pattern[str] | None
    stems: tuple[str, ...]
    spelling: re.Pattern[str] | None
    borrows_from: str | None

    def weigh(self, token: str, may_be_name: bool) -> float:
        folded = fold(token)
        if folded in self.grammar or (self.script and self.script.match(token)):
            return _GRAMMAR
        if folded in self.vocabulary or any(stem in folded for stem in self.stems):
            return _VOCABULARY
        return _SPELLING if self.spelling and not may_be_name and self.spelling.search(token.lower()) else 0


def detect_language(text: str, among: Sequence[str] = ("en", "de"), default: str = "en") -> str:
    """One of `among` (en, de, ru, or hi for Hindi and Hinglish), or `default` when nothing tells them apart."""
    tokens = _TOKEN.findall(_NOT_PROSE.sub(" ", text[:_READ_CHARACTERS]))
    profiles = {language: profile for language, profile in _profiles().items() if language in among}
    points = {
        language: sum(_weigh(language, token, _may_be_name(tokens, index)) for index, token in enumerate(tokens))
        for language in profiles
    }
    for language, profile in profiles.items():
        # Hinglish is full of English nouns, so with Hindi grammar around they count for both.
        if profile.borrows_from in profiles and points[language] >= _GRAMMAR:
            lent = profiles[profile.borrows_from].vocabulary
            points[language] += _VOCABULARY * sum(fold(token) in lent for token in tokens)
    best = max(points.values(), default=0)
    leaders = [language for language, score in points.items() if score == best]
    return default if best == 0 or default in leaders else leaders[0]


@lru_cache(maxsize=4096)
def _weigh(language: str, token: str, may_be_name: bool) -> float:
    return _profiles()[language].weigh(token, may_be_name)


def _may_be_name(tokens: list[str], index: int) -> bool:
    return tokens[index].istitle() and (len(tokens) > 1 or index > 0)


@cache
def _profiles() -> dict[str, _Profile]:
    return {
        language: _Profile(
            grammar=frozenset(fold(entry.get("grammar", "")).split()),
            vocabulary=frozenset(fold(entry.get("vocabulary", "")).split()),
            script=re.compile(entry["script"]) if "script" in entry else None,
            stems=tuple(fold(entry.get("stems", "")).split()),
            spelling=re.compile(entry["spelling"]) if "spelling" in entry else None,
            borrows_from=entry.get("borrows_from"),
        )
        for language, entry in load_yaml(VOCABULARY / "languages.yaml").items()
    }
