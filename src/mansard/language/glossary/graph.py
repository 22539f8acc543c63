"""The concepts and how they bear on each other. docs/retrieval.md describes the files."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mansard.language.data import load_yaml

FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Concept:
    role: str
    topic: str
    """The file that holds it, such as "outside"."""
    forms: dict[str, list[str]]
    broader: frozenset[str]
    settled_by: frozenset[str]
    means: tuple[str, ...]
    """The concepts that it is only a word for: "Baujahr" is `build` and `date`."""
    is_choice: bool
    """Its kinds exclude each other, so "oil" answers "is it gas?"."""
    pattern: re.Pattern[str] | None


class Glossary:
    def __init__(self, concepts: dict[str, Concept], languages: tuple[str, ...]) -> None:
        self.concepts = concepts
        self.languages = languages
        self._ancestry: dict[str, frozenset[str]] = {}
        self._patterns = {name: concept.pattern for name, concept in concepts.items() if concept.pattern}
        self._kinds: defaultdict[str, list[str]] = defaultdict(list)
        for name, concept in concepts.items():
            for parent in concept.broader:
                self._kinds[parent].append(name)

    def with_broader(self, keys: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*map(self._line_of, keys))

    def siblings(self, key: str) -> frozenset[str]:
        """The other kinds of what a concept is a kind of."""
        parents = self.concepts[key].broader if key in self.concepts else ()
        return frozenset(name for parent in parents for name in self._kinds[parent]) - self._line_of(key)

    def evidence_for(self, keys: Iterable[str]) -> frozenset[str]:
        """The concepts whose mention may answer a question about these."""
        known = [self.concepts[key] for key in keys if key in self.concepts]
        choices = (name for concept in known for name in concept.broader if self.concepts[name].is_choice)
        return frozenset(choices).union(*(concept.settled_by for concept in known))

    def settles(self, key: str, named: frozenset[str], implied: frozenset[str]) -> bool:
        """Whether a text that never mentions a concept still answers a question about it."""
        concept = self.concepts.get(key)
        if concept is None:
            return False
        # "No pets" settles dogs, but "no cats" does not, though it implies pets.
        line = self._line_of(key)
        if any(other in (named if other in line else implied) for other in concept.settled_by):
            return True
        return any(self.concepts[name].is_choice and name in implied - named for name in concept.broader)

    def shown_by_pattern(self, folded: str) -> frozenset[str]:
        """Concepts that figures show without naming them: "£26" is a cost."""
        return frozenset(name for name, pattern in self._patterns.items() if pattern.search(folded))

    def _line_of(self, key: str) -> frozenset[str]:
        if key not in self.concepts:
            return frozenset([key])
        if key not in self._ancestry:
            self._ancestry[key] = self.with_broader(self.concepts[key].broader) | {key}
        return self._ancestry[key]


@cache
def load_glossary() -> Glossary:
    languages = tuple(load_yaml(FOLDER / "languages.yaml"))
    concepts = {
        name: _concept(role, path.stem, entry, languages)
        for path in sorted((FOLDER / "concepts").glob("*.yaml"))
        for role, entries in load_yaml(path).items()
        for name, entry in entries.items()
    }
    return Glossary(concepts, languages)


def _concept(role: str, topic: str, entry: dict[str, Any], languages: tuple[str, ...]) -> Concept:
    return Concept(
        role=role,
        topic=topic,
        forms={language: entry[language].split("|") for language in languages if language in entry},
        broader=frozenset(entry.get("is", "").split()),
        settled_by=frozenset(entry.get("by", "").split()),
        means=tuple(entry.get("means", "").split()),
        is_choice=entry.get("choice", False),
        pattern=re.compile("|".join(entry["patterns"])) if "patterns" in entry else None,
    )
