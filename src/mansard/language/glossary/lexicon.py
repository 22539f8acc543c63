"""One language's words for the concepts, found through inflection, compounding and typing slips."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product

import snowballstemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

from mansard.language.data import load_yaml
from mansard.language.glossary.graph import FOLDER, load_glossary
from mansard.language.text import words

Senses = frozenset[str]
"""The concepts that a word may stand for. None at all means filler."""

_SPELLED_OUT_UMLAUT = re.compile(r"(?<=[aou])(?<!qu)(?<![ae]u)e")
_SHORTEST_BASE, _SHORTEST_PART, _LONGEST_WORD = 3, 3, 45
# In words, between a verb and its particle.
_LONGEST_OBJECT, _LONGEST_CLAUSE = 3, 12
_ONE_SLIP_FROM, _TWO_SLIPS_FROM = 5, 10


def spelled(text: str) -> list[str]:
    """Words as the lexicon keeps them, in which "Küche" and "Kueche" are one."""
    return [_SPELLED_OUT_UMLAUT.sub("", word) if len(word) > 4 else word for word in words(text)]


class Lexicon:
    def __init__(self, language: str) -> None:
        data = load_yaml(FOLDER / "languages.yaml")[language]
        self.filler = frozenset(spelled(data["filler"]))
        self.false_friends = frozenset(spelled(data["false_friends"]))
        self.articles = frozenset(data["articles"].split())
        self._endings = [tuple(rule.partition(">")[::2]) for rule in data["endings"].split()]
        self._prefixes: list[str] = data.get("participle_prefixes", "").split()
        self._links: list[str] = ["", *data.get("compound_links", "").split()]
        self._compounds_freely = "compound_links" in data
        self._particles = frozenset(data["particles"].split())
        self._prepositions = frozenset(data.get("prepositions", "").split())
        self._objects = frozenset(data.get("objects", "").split())
        self._after_clause = frozenset(data.get("after_clause", "").split())
        self._stemmer: str = data["stemmer"]
        forms: defaultdict[tuple[str, ...], set[str]] = defaultdict(set)
        for name, concept in load_glossary().concepts.items():
            for written in concept.forms.get(language, ()):
                forms[tuple(spelled(written))].add(name)
        self._words = {form[0]: frozenset(names) for form, names in forms.items() if len(form) == 1}
        # By their first two words, since very many begin with "how" or "in".
        self._phrases: defaultdict[tuple[str, ...], list[tuple[tuple[str, ...], Senses]]] = defaultdict(list)
        for form, names in forms.items():
            if len(form) > 1:
                self._phrases[form[:2]].append((form, frozenset(names)))
                self._words.setdefault("".join(form), frozenset(names))
        self._by_initial: defaultdict[str, list[str]] = defaultdict(list)
        for word in sorted({*self._words, *self.filler}):
            self._by_initial[word[0]].append(word)
        self.bases = lru_cache(maxsize=4096)(self._bases)
        self.stem = lru_cache(maxsize=4096)(self._stem)

    def phrase(self, tokens: Sequence[str], start: int) -> tuple[int, Senses] | None:
        """The length and senses of the longest phrase that begins at a token."""
        found = [
            (form, senses)
            for opening in product(*map(self.bases, tokens[start : start + 2]))
            for form, senses in self._phrases.get(opening, ())
            if start + len(form) <= len(tokens)
            and all(word in self.bases(tokens[start + offset]) for offset, word in enumerate(form))
        ]
        if not found:
            return None
        # Of two as long, the one as written: "wie viele" is not an inflection of "wie viel".
        form, senses = max(found, key=lambda match: (len(match[0]), match[0][-1] == tokens[start + len(match[0]) - 1]))
        return len(form), senses

    def split_verb(self, tokens: Sequence[str], start: int) -> tuple[range, Senses] | None:
        """Where the particle of a verb at a token stands, and what the two mean together."""
        if self._objects and self._objects.isdisjoint(tokens[start + 1 : start + 2]):
            return None
        reach = _LONGEST_OBJECT if self._objects else _LONGEST_CLAUSE
        for at in range(start + 2, min(len(tokens), start + reach + 2)):
            if tokens[at] not in self._particles:
                continue
            ends_clause = self._after_clause.issuperset(tokens[at + 1 : at + 2])
            if tokens[at] in self._prepositions and not ends_clause:
                continue
            if self._objects:
                if found := self.phrase([tokens[start], *tokens[at:]], 0):
                    return range(at, at + found[0] - 1), found[1]
            elif ends_clause:
                infinitives = (base for base in self.bases(tokens[start]) if base.endswith("n"))
                if senses := next(filter(None, (self._words.get(tokens[at] + verb) for verb in infinitives)), None):
                    return range(at, at + 1), senses
        return None

    def exact(self, word: str) -> Senses | None:
        return self._words.get(word, frozenset() if word in self.filler else None)

    def inflected(self, word: str) -> Senses | None:
        return next((senses for base in self.bases(word) if (senses := self.exact(base)) is not None), None)

    def compound(self, word: str) -> list[Senses | str] | None:
        """The parts of a compound. Its beginning or its end may be unknown, and is then given as text."""
        if len(word) > _LONGEST_WORD:
            return None
        if parts := self._known_parts(word):
            return [*parts]
        if not self._compounds_freely:
            return None
        for cut in range(_SHORTEST_PART + 1, len(word) - _SHORTEST_PART):
            if parts := self._known_parts(word[cut:]):
                return [word[:cut], *parts]
        for cut in range(len(word) - _SHORTEST_PART - 1, _SHORTEST_PART, -1):
            if senses := self._words.get(word[:cut]):
                return [senses, word[cut:]]
        return None

    def corrected(self, word: str) -> Senses | None:
        """The senses of the word that was probably meant."""
        if len(word) < _ONE_SLIP_FROM:
            return None
        slips = 2 if len(word) >= _TWO_SLIPS_FROM else 1
        close = process.extract(word, self._by_initial.get(word[0], []), scorer=OSA.distance, score_cutoff=slips)
        for meant, _, _ in close:
            # Among short words one changed letter makes another word: "beach" is not "bench".
            if len(word) > _ONE_SLIP_FROM + 1 or len(meant) > len(word) or set(meant) == set(word):
                return self.exact(meant)
        return None

    def _known_parts(self, word: str) -> list[Senses] | None:
        if senses := self.inflected(word):
            return [senses]
        shortest = _SHORTEST_PART if self._compounds_freely else _SHORTEST_PART + 1
        for cut in range(len(word) - shortest, shortest - 1, -1):
            heads = (word[:cut].removesuffix(link) for link in self._links)
            head = next(filter(None, (self._first_part(head) for head in heads if len(head) >= shortest)), None)
            if head and (rest := self._known_parts(word[cut:])):
                return [head, *rest]
        return None

    def _first_part(self, text: str) -> Senses | None:
        # A first part drops its ending: "Miet-vertrag", "Heiz-kosten".
        endings = ("", "e", "en") if self._compounds_freely else ("",)
        return next(filter(None, (self._words.get(text + ending) for ending in endings)), None)

    def _bases(self, word: str) -> tuple[str, ...]:
        """The word, then each form that it could be an inflection of."""
        bases = [word]
        for stem in (word, *(word.removeprefix(prefix) for prefix in self._prefixes if word.startswith(prefix))):
            for ending, replacement in self._endings:
                if stem.endswith(ending) and len(stem) - len(ending) >= _SHORTEST_BASE:
                    base = stem.removesuffix(ending) + replacement
                    if stem == word or replacement:
                        bases.append(base)
                    if not replacement and len(ending) > 1 and base[-1] == base[-2]:
                        bases.append(base[:-1])
        return tuple(dict.fromkeys(bases))

    def _stem(self, word: str) -> str:
        # A stemmer keeps state, so threads cannot share one.
        return str(snowballstemmer.stemmer(self._stemmer).stemWord(word))


@cache
def load_lexicon(language: str) -> Lexicon:
    return Lexicon(language)
