"""Reads text into terms: the glossary's concepts, and the words that it lacks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from mansard.language.detect import detect_language
from mansard.language.glossary.graph import load_glossary
from mansard.language.glossary.lexicon import Lexicon, Senses, load_lexicon, spelled

# A word with several senses counts as the weightiest of them.
_ROLES = ("term", "thing", "place", "kind", "quality", "light")


@dataclass(frozen=True)
class Term:
    keys: frozenset[str]
    """The concepts that it may stand for, or `~` and its stem."""
    role: str
    """Its concept's role, or `word` for one that the glossary lacks."""
    word: str
    start: int
    end: int
    """Positions in `words(text)`."""


def concepts(text: str) -> set[str]:
    """The concepts that a text names, with all that they are kinds of: "U-Bahn" gives `public_transport` too."""
    keys = (key for term in read_terms(text) if term.role != "word" for key in term.keys)
    return set(load_glossary().with_broader(keys))


def read_terms(text: str, language: str | None = None, *, typos: bool = False) -> list[Term]:
    """Terms in order, without filler and figures. Words of the glossary's other languages are understood too."""
    language = language or detect_language(text, load_glossary().languages)
    tokens = spelled(text)
    terms: list[Term] = []
    start = 0
    particles: set[int] = set()
    while start < len(tokens):
        if start in particles:
            start += 1
            continue
        length, senses = _phrase(tokens, start, language)
        if length == 2 and tokens[start] in load_lexicon(language).articles and _phrase(tokens, start + 1, language)[1]:
            # "The water bill" is not about "the water" that a flat looks out on.
            length, senses = 1, None
        if senses is None and (split := load_lexicon(language).split_verb(tokens, start)):
            particles.update(split[0])
            senses = split[1]
        word = " ".join(tokens[start : start + length])
        for part in _parts(word, language, typos) if senses is None else (senses,):
            if isinstance(part, str):
                terms.append(Term(frozenset([f"~{load_lexicon(language).stem(part)}"]), "word", part, start, start + 1))
            else:
                terms.extend(Term(keys, _role(keys), word, start, start + length) for keys in _spelled_out(part))
        start += length
    return terms


def _phrase(tokens: list[str], start: int, language: str) -> tuple[int, Senses | None]:
    phrases = filter(None, (lexicon.phrase(tokens, start) for lexicon in _lexicons(language)))
    return max(phrases, key=lambda match: match[0], default=(1, None))


@lru_cache(maxsize=4096)
def _parts(word: str, language: str, typos: bool) -> tuple[Senses | str, ...]:
    own, *others = _lexicons(language)
    lexicons = [own, *(other for other in others if word not in other.false_friends)]
    for look_up in (Lexicon.exact, Lexicon.inflected):
        for lexicon in lexicons:
            if (senses := look_up(lexicon, word)) is not None:
                return (senses,)
    if len(word) < 3 or not word.isalpha():
        return ()
    compound = own.compound(word)
    if compound and not any(isinstance(part, str) for part in compound):
        return tuple(compound)
    if typos and (senses := own.corrected(word)) is not None:
        return (senses,)
    borrowed = (parts for other in others if (parts := other.compound(word)) and len(word) >= 10)
    return tuple(compound or next((p for p in borrowed if not any(isinstance(x, str) for x in p)), [word]))


def _spelled_out(senses: Senses) -> Iterator[Senses]:
    known = load_glossary().concepts
    if plain := frozenset(name for name in senses if not known[name].means):
        yield plain
    elif senses:
        yield from (frozenset([name]) for name in known[min(senses)].means)


def _role(keys: Senses) -> str:
    return min((load_glossary().concepts[key].role for key in keys), key=_ROLES.index)


def _lexicons(first: str) -> list[Lexicon]:
    return [load_lexicon(language) for language in sorted(load_glossary().languages, key=lambda code: code != first)]
