"""Whether a column that fills no field may be told to inquirers: only if its heading describes the property."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from mansard.domain.catalogue.vocabulary import canonical_feature
from mansard.domain.imports.columns import Column, known, spaced, squeezed
from mansard.domain.imports.headings import wording_of
from mansard.language.data import load_yaml
from mansard.language.glossary import Term, load_glossary, read_terms

_SIGNS = Path(__file__).with_name("disclosure.yaml")
_LONGEST_HEADING = 120
_SUBJECT, _COMPANION, _UNKNOWN, _NEVER = "subjects", "companions", "unknown", "never"


def describes_property(column: Column, prefixes: Collection[str] = ()) -> bool:
    """`prefixes` are words that a program puts in most of a file's headings."""
    names = known()
    if column.feature or column.name in (*names["layout_headings"], *names["telling_details"]):
        return True
    if len(column.heading) > _LONGEST_HEADING:
        return False
    return _is_public(" ".join(word for word in spaced(column.heading).split() if word not in prefixes))


@lru_cache(maxsize=4096)
def _is_public(name: str) -> bool:
    if name in known()["private"]["except"]:
        return True
    readings = [read_terms(name, language) for language in load_glossary().languages]
    if _has_private_pair(name, readings):
        return False
    verdicts = [set(_parts_played(name, terms)) for terms in readings]
    is_barred = any(_NEVER in parts for parts in verdicts)
    return not is_barred and any(_SUBJECT in parts and _UNKNOWN not in parts for parts in verdicts)


def _has_private_pair(name: str, readings: list[list[Term]]) -> bool:
    said = {*name.split(), *wording_of(name).kinds}
    said.update(key for terms in readings for term in terms for key in term.keys)
    said = set(map(squeezed, said))
    return any(all(said & set(map(squeezed, half)) for half in pair) for pair in _signs()["never_together"])


def _parts_played(name: str, terms: list[Term]) -> Iterator[str]:
    """What the glossary skips as filler, such as "reason", is not thereby known."""
    for at, word in enumerate(name.split()):
        parts = {_part_of_term(term) for term in terms if term.start <= at < term.end} or {_UNKNOWN}
        if _NEVER not in parts and (own := _part_of_word(word)) != _UNKNOWN:
            parts = parts - {_UNKNOWN} | {own}
        yield from parts


def _part_of_term(term: Term) -> str:
    if term.role == "word":
        return _part_of_word(term.word)
    senses = term.keys.difference(_signs()[_NEVER])
    if not senses or term.word in map(squeezed, _signs()[_NEVER]):
        return _NEVER
    concepts = load_glossary().concepts
    for part in (_SUBJECT, _COMPANION):
        signs = _signs()[part]
        if any(key in signs["concepts"] or concepts[key].topic in signs["topics"] for key in senses):
            return part
    return _UNKNOWN


def _part_of_word(word: str) -> str:
    if canonical_feature(word) or squeezed(word) in map(squeezed, _signs()[_SUBJECT]["words"]):
        return _SUBJECT
    if squeezed(word) in map(squeezed, _signs()[_COMPANION]["words"]):
        return _COMPANION
    wording = wording_of(word)
    others = set(wording.kinds) - set(_signs()[_COMPANION]["kinds"])
    if wording.strange or not others <= set(_signs()[_SUBJECT]["kinds"]):
        return _UNKNOWN
    return _SUBJECT if others else _COMPANION


def _signs() -> Any:
    return load_yaml(_SIGNS)
