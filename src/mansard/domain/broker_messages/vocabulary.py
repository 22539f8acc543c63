"""The reader's data files."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import OSA

from mansard.language.data import load_yaml
from mansard.language.lexicon import Lexicon, listed
from mansard.language.places import country_of

Tags = dict[str, Any]

_SPELLINGS = (
    str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}),
    str.maketrans({"ä": "a", "ö": "o", "ü": "u", "\u093c": ""}),
)
_SHORTEST_TYPO = 6


@cache
def data(name: str) -> Any:
    return load_yaml(Path(__file__).with_name("data") / f"{name}.yaml")


@cache
def field_kinds() -> dict[str, str]:
    return {field: kind for kind, fields in data("fields").items() for field in fields}


@cache
def lexicon() -> Lexicon[Tags]:
    return Lexicon(_terms().items())


@lru_cache(maxsize=8192)
def guess(word: str) -> Tags | None:
    """The tags of a compound or mistyped word."""
    word, vocabulary = word.lower(), data("vocabulary")
    if len(word) < _SHORTEST_TYPO - 1 or word in vocabulary["correctly_spelt"]:
        return None
    for ending in vocabulary["endings"]:
        if word.endswith((ending, ending.translate(_SPELLINGS[0]))):
            return _terms().get(ending) or _terms()[f"{ending}*"]
    return None if word in _place_words() or country_of(word) else _closest(word)


def guess_pair(first: str, second: str) -> Tags | None:
    """The tags of a two-word term with a slip in its second word, which alone would mean something else."""
    return _closest(f"{first}{second}".lower()) if guess(second) else None


def _closest(word: str) -> Tags | None:
    close = process.extractOne(word, _typo_targets(word[0]), scorer=OSA.distance, score_cutoff=1)
    return _terms()[close[2]] if close else None


@cache
def _place_words() -> frozenset[str]:
    """Parel is no slip for "parcel"."""
    return frozenset(" ".join(data("places")["localities"].values()).lower().replace(",", " ").split())


@cache
def _terms() -> dict[str, Tags]:
    terms: dict[str, Tags] = {}
    for tag, values in data("vocabulary").items():
        for value, written in values.items() if isinstance(values, dict) else ():
            for term in listed(written):
                for spelling in (term, *(term.translate(table) for table in _SPELLINGS)):
                    terms.setdefault(spelling, {}).setdefault(tag, value)
    return terms


@cache
def _typo_targets(initial: str) -> dict[str, str]:
    telling = (term for term, tags in _terms().items() if tags.keys() - {"cue", "ordinal", "measure", "heating"})
    joined = {term: term.replace(" ", "") for term in telling if term[0] == initial and term.isascii()}
    return {term: word for term, word in joined.items() if len(word) >= _SHORTEST_TYPO + 2 * (word != term)}
