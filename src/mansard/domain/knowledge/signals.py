"""The evidence that a passage does or does not answer a question, as named numbers."""

from enum import Enum

from rapidfuzz.distance import OSA

from mansard.domain.knowledge.entries import Entry, Mentions, Statement
from mansard.domain.knowledge.questions import Question, Reading
from mansard.language.glossary import Term, load_glossary

Signals = dict[str, float]

# How much of a question each kind of term carries.
_WEIGHTS = {"thing": 1.0, "term": 1.0, "place": 0.8, "kind": 0.8, "word": 0.7, "quality": 0.6, "light": 0.15}
_SUBJECTS = ("thing", "term", "place")
_SIMILAR_LENGTH = 5


class Match(Enum):
    """How a term of the question appears in a statement, with the share of its weight that this earns."""

    STATED = 1.0
    INFERRED = 0.85
    AROUND = 0.5
    RELATED = 0.2
    MISSING = 0.0


def word_signals(question: Question, entry: Entry) -> Signals:
    """The signals of the passage's best statement for the question's best-covered reading."""
    pairs = [(reading, statement) for reading in question.readings for statement in entry.statements]
    reading, statement = max(pairs, key=lambda pair: _coverage(pair[0], pair[1].whole, pair[1].around))
    signals = _term_signals(reading, statement)
    is_policy = entry.passage.is_policy
    roles = {term.role for term in reading}
    return signals | {
        "hints": _coverage(question.hints, statement.whole),
        "heading": _coverage(reading, entry.heading),
        "policy_beside_listing": is_policy and question.about_listing,
        # "Is there a cellar?" is about the listing, whatever a policy says of cellars.
        "policy_for_fact": is_policy and question.about_listing and "term" not in roles,
    }


def _term_signals(reading: Reading, statement: Statement) -> Signals:
    matches = [(term.role, _match(term, statement.whole, statement.around)) for term in reading]

    def count(roles: tuple[str, ...], *kinds: Match) -> int:
        return min(2, sum(role in roles and match in kinds for role, match in matches))

    found, missing = (Match.STATED, Match.INFERRED), (Match.MISSING, Match.RELATED)
    content = (*_SUBJECTS, "kind", "word", "quality")
    coverage = _coverage(reading, statement.whole, statement.around)
    in_one_clause = max(_coverage(reading, clause) for clause in statement.clauses)
    anchored = count((*_SUBJECTS, "word", "quality"), *found) > 0
    return {
        "coverage": coverage,
        "complete": anchored and not count(content, *missing, Match.AROUND),
        "scattered": _coverage(reading, statement.whole) - in_one_clause,
        "unanchored": not anchored,
        "found_subjects": count(_SUBJECTS, *found),
        "found_kinds": count(("kind",), *found),
        "found_words": count(("word", "quality"), *found),
        "inferred": count(content, Match.INFERRED),
        "around": count(content, Match.AROUND),
        "missing_subjects": count(_SUBJECTS, *missing),
        "missing_kinds": count(("kind",), *missing),
        "missing_qualities": count(("quality",), *missing),
        "missing_words": count(("word",), *missing),
        "missing_light": count(("light",), *missing),
    }


def _coverage(reading: Reading, mentions: Mentions, around: Mentions | None = None) -> float:
    total = sum(_WEIGHTS[term.role] for term in reading)
    return sum(_WEIGHTS[term.role] * _match(term, mentions, around).value for term in reading) / total if total else 0


def _match(term: Term, mentions: Mentions, around: Mentions | None) -> Match:
    glossary = load_glossary()
    if not mentions.implied.isdisjoint(term.keys) or (term.role == "word" and _has_similar(term.word, mentions)):
        return Match.STATED
    if any(glossary.settles(key, mentions.named, mentions.implied) for key in term.keys):
        return Match.INFERRED
    if around and _match(term, around, None).value >= Match.INFERRED.value:
        return Match.AROUND
    return Match.MISSING if mentions.implied.isdisjoint(glossary.with_broader(term.keys)) else Match.RELATED


def _has_similar(word: str, mentions: Mentions) -> bool:
    """Whether a word appears with a slip of the finger, or inside a compound."""
    if len(word) < _SIMILAR_LENGTH:
        return word in mentions.words
    return any(
        word in other or (other[0] == word[0] and OSA.distance(word, other, score_cutoff=1) <= 1)
        for other in mentions.words
    )
