"""Passages read into terms, once, for every question that is held against them."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from mansard.domain.catalogue.listing import PublicListing
from mansard.domain.catalogue.policies import Policy
from mansard.domain.knowledge.grammar import load_grammar
from mansard.domain.knowledge.passages import Passage, listing_passages, policy_passages
from mansard.language.detect import detect_language
from mansard.language.glossary import load_glossary, read_terms
from mansard.language.text import fold, sentences

PROCEDURE = frozenset({"process"})
# "The width of the house" gives no size.
_NEED_FIGURES = frozenset({"size"})
# Within what a tsvector holds (1 MB, and 255 positions a term), so that both databases count alike.
_MOST_TERMS, _MOST_REPEATS = 4000, 100


@dataclass(frozen=True)
class Mentions:
    """What a stretch of text speaks of."""

    named: frozenset[str] = frozenset()
    implied: frozenset[str] = frozenset()
    """What it names, and all that those are kinds of."""
    words: frozenset[str] = frozenset()
    """As written."""

    def __or__(self, other: "Mentions") -> "Mentions":
        return Mentions(self.named | other.named, self.implied | other.implied, self.words | other.words)


@dataclass(frozen=True)
class Statement:
    """One sentence, with the heading that it stands under."""

    text: str
    """As the models read it."""
    whole: Mentions
    own: Mentions
    """Without what it takes from its heading or from the sentence before."""
    clauses: tuple[Mentions, ...]
    around: Mentions


@dataclass(frozen=True)
class Entry:
    passage: Passage
    heading: Mentions
    """For a policy, with its page's title."""
    statements: tuple[Statement, ...]
    counts: Counter[str]
    opens_page: bool = False

    @cached_property
    def digest(self) -> str:
        """Names its terms, which change with its text and with the glossary."""
        return hashlib.sha256(ascii(sorted(self.counts.items())).encode()).hexdigest()[:32]


def listing_entries(listing: PublicListing) -> tuple[Entry, ...]:
    return _listing_entries(tuple(listing_passages(listing)))


def policy_entries(policy: Policy) -> tuple[Entry, ...]:
    return _policy_entries(policy.title, tuple(policy_passages(policy)))


def statement_texts(entries: Iterable[Entry]) -> list[str]:
    return [statement.text for entry in entries for statement in entry.statements]


@lru_cache(maxsize=64)
def _listing_entries(passages: tuple[Passage, ...]) -> tuple[Entry, ...]:
    usual = _language(" ".join(passage.text for passage in passages))
    entries: list[Entry] = []
    previous, before = Mentions(), ""
    for passage in passages:
        language = _language(passage.text, usual)
        heading = _mentions(passage.heading, language)
        body = passage.text.removeprefix(f"{passage.heading}: ")
        # "It faces south" says nothing without the sentence before it.
        goes_on = load_grammar().refers_back.match(fold(body))
        subject, shown = (previous, f"{before} {body}".strip()) if goes_on else (Mentions(), passage.text)
        statement = _statement(shown, body, language, heading | subject, around=previous)
        entries.append(Entry(passage, heading, (statement,), _counted(statement.whole.implied)))
        previous, before = _mentions(body, language), passage.text
    return tuple(entries)


@lru_cache(maxsize=256)
def _policy_entries(title: str, passages: tuple[Passage, ...]) -> tuple[Entry, ...]:
    entries: list[Entry] = []
    for passage in passages:
        language = _language(passage.text)
        heading, page = _mentions(passage.heading, language), _mentions(title, language)
        # Every policy is a procedure, whether or not it says so.
        heading |= Mentions(PROCEDURE, PROCEDURE)
        section = _mentions(passage.text, language) | page
        statements = tuple(
            _statement(f"{title}, {passage.heading}: {text}", text, language, heading, around=section)
            for text in sentences(passage.text)
        )
        counts = _counted(key for statement in statements for key in statement.whole.implied | page.implied)
        entries.append(Entry(passage, heading | page, statements, counts, opens_page=not entries))
    return tuple(entries)


def _statement(shown: str, text: str, language: str, subject: Mentions, around: Mentions) -> Statement:
    clauses = re.split(load_grammar().clause_break, text)
    own = _mentions(text, language)
    return Statement(
        text=shown,
        whole=own | subject,
        own=own,
        clauses=tuple(_mentions(clause, language) | subject for clause in clauses),
        around=around,
    )


def _mentions(text: str, language: str) -> Mentions:
    glossary = load_glossary()
    terms = read_terms(text, language)
    named = (frozenset(_chain(term.keys for term in terms)) - _NEED_FIGURES) | glossary.shown_by_pattern(fold(text))
    return Mentions(named, glossary.with_broader(named), frozenset(_chain(term.word.split() for term in terms)))


def _counted(keys: Iterable[str]) -> Counter[str]:
    commonest = Counter(sorted(keys)).most_common(_MOST_TERMS)
    return Counter({key: min(count, _MOST_REPEATS) for key, count in commonest})


def _chain(groups: Iterable[Iterable[str]]) -> list[str]:
    return [key for group in groups for key in group]


def _language(text: str, default: str = "en") -> str:
    return detect_language(text, load_glossary().languages, default)
