"""What a text brings up that its sources do not. It compares subjects, and cannot tell "has" from "has no"."""

from collections.abc import Iterable, Set
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from mansard.language.data import load_yaml
from mansard.language.detect import detect_language
from mansard.language.glossary.graph import load_glossary
from mansard.language.glossary.lexicon import Lexicon, load_lexicon, spelled
from mansard.language.glossary.terms import Term, read_terms
from mansard.language.numbers import find_numbers
from mansard.language.text import sentences

# These only join the others: "cost", "near", "flat".
_WITHOUT_SUBSTANCE = ("light", "kind")
_TANGIBLE = ("thing", "place")
_MACHINERY = frozenset(("tool", "json"))
# A paraphrase has a few words of its own.
_MOST_OWN_WORDS = 2
_LONGEST_PARTICLE = 3
_SHORTEST_PART, _LONGEST_WORD = 5, 40


def is_readable(text: str) -> bool:
    """Whether most of its words are the glossary's. In another language every honest word would seem new."""
    unknown = {term.start for term in read_terms(text) if term.role == "word"}
    return 2 * len(unknown) < sum(len(word) > 2 and word.isalpha() for word in spelled(text)) or not unknown


def substance(text: str) -> list[Term]:
    return [term for term in read_terms(text) if term.role not in _WITHOUT_SUBSTANCE]


def plain_words(wording: Iterable[str] = ()) -> frozenset[str]:
    """What an agent may always say: small talk and its own wording, but none of their synonyms."""
    small_talk = load_yaml(Path(__file__).with_name("small_talk.yaml")).values()
    return frozenset(word for text in (*small_talk, *wording) for word in spelled(text))


class Sources:
    """A concept counts in any of the glossary's languages, and so does whatever it is a kind of."""

    def __init__(self, texts: Iterable[str], plain: frozenset[str] = frozenset()) -> None:
        self._texts = list(dict.fromkeys(texts))
        self._words = plain.union(*map(spelled, self._texts))

    @cached_property
    def _keys(self) -> Set[str]:
        """Slow to read, and not needed for a text in the sources' own words."""
        keys = {key for text in self._texts for term in read_terms(text) for key in term.keys}
        return load_glossary().with_broader(keys)

    def new_terms(self, text: str) -> list[Term]:
        """Each with its words as written, also where it is only part of a compound."""
        written, lexicon = spelled(text), load_lexicon(detect_language(text, load_glossary().languages))
        is_known = [word in lexicon.filler or self._has(word, lexicon) for word in written]
        return [
            replace(term, word=" ".join(written[term.start : term.end]))
            for term in substance(text)
            if not all(is_known[term.start : term.end]) and term.keys.isdisjoint(self._keys)
        ]

    def new_things(self, text: str) -> list[str]:
        """Such as a sauna or a city, which no paraphrase brings in."""
        return list(dict.fromkeys(term.word for term in self.new_terms(text) if term.role in _TANGIBLE))

    def new_words(self, text: str) -> list[str]:
        return list(dict.fromkeys(term.word for term in self.new_terms(text)))

    def wanders(self, text: str) -> bool:
        """Whether it has more new terms than a paraphrase would."""
        return len(self.new_terms(text)) > _MOST_OWN_WORDS

    def strays(self, text: str) -> bool:
        """Whether most of its substance is new."""
        return self.wanders(text) and 2 * len(self.new_terms(text)) > len(substance(text))

    def names_machinery(self, text: str) -> bool:
        """Whether it speaks of a model's tools, which no reader has seen. A source's tool shed is another matter."""
        return not self._words.issuperset(_MACHINERY.intersection(spelled(text)))

    def unfounded(self, text: str) -> list[str]:
        """Its statements that name a new thing or machinery, or stray. A question claims nothing."""
        stated = (sentence for sentence in sentences(text) if not sentence.endswith("?"))
        return [one for one in stated if self.new_things(one) or self.strays(one) or self.names_machinery(one)]

    def cover(self, text: str) -> bool:
        """Whether it has no new figure, term or even turn of phrase. For where code has words to put in its place."""
        if not self._have_figures_of(text):
            return False
        if self._words.issuperset(spelled(text)):
            return True
        if self.new_terms(text):
            return False
        in_terms = {at for term in substance(text) for at in range(term.start, term.end)}
        others = (word for at, word in enumerate(spelled(text)) if at not in in_terms and len(word) > _LONGEST_PARTICLE)
        return self._words.issuperset(others)

    def _has(self, word: str, lexicon: Lexicon) -> bool:
        """In any inflection, or as two words written as one, with or without the "s" that German puts between."""
        cuts = [0, *range(_SHORTEST_PART, len(word) - _SHORTEST_PART + 1)] if len(word) <= _LONGEST_WORD else [0]
        heads = (cut for cut in cuts if not cut or {word[:cut], word[:cut].removesuffix("s")} & self._words)
        return any(not self._words.isdisjoint(lexicon.bases(word[cut:])) for cut in heads)

    def _have_figures_of(self, text: str) -> bool:
        wanted, unread = {number.value for number in find_numbers(text)}, iter(self._texts)
        while wanted and (source := next(unread, None)) is not None:
            wanted -= {number.value for number in find_numbers(source, words=True)}
        return not wanted
