"""Named classes of words and phrases, read from a data file and found in a run of tokens."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product

from mansard.domain.inquiries.intents.tokens import plain

START, END = "^", "$"


class Lexicon:
    """Each class is a comma-separated list of phrases.

    In a phrase, `a/b` is either word, `@name` is any phrase of an earlier class, `*` at an edge of a word stands for
    more letters, `~` skips up to three words, and `^` and `$` are the edges of the text.
    """

    def __init__(self, classes: Mapping[str, str]) -> None:
        self.names = tuple(classes)
        self._by_first: dict[str, list[tuple[str, tuple[frozenset[str], ...]]]] = defaultdict(list)
        terms: set[str] = set()
        phrases: dict[str, list[tuple[frozenset[str], ...]]] = {}
        for name, listed in classes.items():
            phrases[name] = [slots for phrase in listed.split(",") for slots in _expand(phrase, phrases)]
            for slots in phrases[name]:
                terms.update(*slots)
                for first in slots[0]:
                    self._by_first[first].append((name, slots[1:]))
        self.stems = {term: term.strip("*") for term in sorted(terms)}
        self._wild = [(term, stem) for term, stem in self.stems.items() if term != stem]
        self._terms_of = lru_cache(maxsize=4096)(self._find_terms)

    def at_each(self, words: Sequence[str]) -> list[set[str]]:
        """For each word, the classes with a phrase that starts there."""
        terms = [self._terms_of(word) for word in (START, *words, END)]
        found: list[set[str]] = [set() for _ in words]
        for position, own in enumerate(terms[:-1] if words else []):
            for term in own:
                for name, rest in self._by_first.get(term, ()):
                    if _follows(rest, terms, position + 1):
                        found[max(position - 1, 0)].add(name)
        return found

    def _find_terms(self, word: str) -> frozenset[str]:
        fitting = (
            term
            for term, stem in self._wild
            if stem in word and (term[0] == "*" or word.startswith(stem)) and (term[-1] == "*" or word.endswith(stem))
        )
        return frozenset({word, *fitting})


_GAP = frozenset("~")
_LONGEST_GAP = 3


def _expand(
    phrase: str, earlier: Mapping[str, list[tuple[frozenset[str], ...]]]
) -> Iterator[tuple[frozenset[str], ...]]:
    parts = [
        earlier[part[1:]] if part[0] == "@" else [(frozenset(map(plain, part.split("/"))),)] for part in phrase.split()
    ]
    for choice in product(*parts) if parts else ():
        yield tuple(slot for slots in choice for slot in slots)


def _follows(slots: Sequence[frozenset[str]], terms: Sequence[frozenset[str]], position: int) -> bool:
    for index, slot in enumerate(slots):
        if slot == _GAP:
            return any(_follows(slots[index + 1 :], terms, position + skip) for skip in range(_LONGEST_GAP + 1))
        if position >= len(terms) or slot.isdisjoint(terms[position]):
            return False
        position += 1
    return True
