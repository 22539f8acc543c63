"""Reads "wheelchiar" as "wheelchair", and leaves "flooring" alone."""

from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from mansard.domain.needs.vocabulary import lexicon
from mansard.language.glossary import read_terms

# Shorter words lie one slip away from too many others.
_SHORTEST = 8


@lru_cache(maxsize=20_000)
def mended(word: str) -> str:
    """The telling word that an unknown one is a single slip away from."""
    if len(word) < _SHORTEST - 1 or not word.isalpha():
        return word
    nearest = process.extractOne(word, _telling_words(), scorer=OSA.distance, score_cutoff=1)
    if not nearest or nearest[0][0] != word[0] or nearest[0] in word or word in nearest[0]:
        return word
    is_known = any(term.role != "word" for term in read_terms(word))
    return word if is_known else nearest[0]


@cache
def _telling_words() -> list[str]:
    return [stem for stem in lexicon("things", "needs", "topics").stems.values() if len(stem) >= _SHORTEST]
