"""The evidence in a statement's words that it does or does not answer a question, as named numbers."""

from collections.abc import Callable, Iterable, Sequence
from enum import Enum

from rapidfuzz.distance import OSA

from mansard.domain.knowledge.entries import PROCEDURE, Entry, Mentions, Statement
from mansard.domain.knowledge.phrasing import Asked
from mansard.domain.knowledge.questions import Question, Reading
from mansard.language.glossary import Term, load_glossary

Signals = dict[str, float]

# How much of a question each kind of term carries.
_WEIGHTS = {"thing": 1.0, "term": 1.0, "place": 0.8, "kind": 0.8, "word": 0.7, "quality": 0.6, "light": 0.15}
# A passage often says who without a word that shows it, so this kind of answer is not insisted on.
_WHO = "who"
_ALLOWED = "allowed"
_PARTY = "party"
_SUBJECT = ("topic", "sought")
_SIMILAR_LENGTH = 5


class Match(Enum):
    """How a term of the question appears in a statement, with the share of its weight that this earns."""

    STATED = 1.0
    INFERRED = 0.85
    AROUND = 0.5
    RELATED = 0.2
    MISSING = 0.0


def word_signals(question: Question, reading: Reading, entry: Entry, statement: Statement) -> Signals:
    matches = {term: match(term, statement.whole, statement.around) for term in reading}
    found = [term for term in reading if matches[term].value >= Match.INFERRED.value]
    missing = missing_terms(reading, statement)
    kinds = [term for term in reading if term.role == "kind"]
    # In "how high is the load?" the plain kind, a weight, says what the ambiguous one means.
    unmet_kinds = [term for term in [kind for kind in kinds if len(kind.keys) == 1] or kinds if term not in found]
    lacks_kind = any(_WHO not in term.keys for term in unmet_kinds)
    anchored = any(map(_is_content, found))

    def gap(counts: Callable[[Asked], bool]) -> float:
        # The parts of one compound count once.
        return min(2, sum({term.start: 1 - matches[term].value for term in missing if counts(term)}.values()))

    signals = {
        "coverage": 2 * coverage(reading, statement.whole, statement.around),
        "complete": anchored and not missing and not unmet_kinds,
        "complete_in_context": anchored and not unmet_kinds and all(matches[t] is Match.AROUND for t in missing),
        "scattered": coverage(reading, statement.whole) - max(coverage(reading, each) for each in statement.clauses),
        "other_subject": not anchored and any(term.role == "thing" and term.part in _SUBJECT for term in missing),
        "missing_things": gap(lambda term: term.role in ("thing", "place") and term.part != "circumstance"),
        "missing_focus": gap(lambda term: term.part in ("sought", "action")),
        "missing_background": gap(lambda term: term.part in ("setting", "circumstance")),
        "missing_terms": gap(lambda term: term.role == "term"),
        "missing_kind": lacks_kind,
        # The right subject without the figure asked for is the commonest near miss.
        "subject_without_kind": anchored and lacks_kind,
        "rival": 2 * any(_has_rival(term, statement.whole) for term in missing),
        "asks_kind": bool(kinds),
        # "Is there a sauna?" and "Was the roof renewed?" name just what they want, so no word is incidental.
        "missing_existence": question.asks_existence and bool(missing),
        "missing_event": question.asks_past and bool(missing),
        "tells_circumstances": any(term.part == "circumstance" for term in reading),
        "fits_inquirer": 2 * coverage(filter(_is_content, question.hints), statement.whole),
        # "Can I ...?" describes a plan in many words, of which the rule that settles it repeats few.
        "asks_permission": question.asks_permission,
        "gives_permission": any(_ALLOWED in term.keys for term in found),
    }
    of_policy = {
        "policy": True,
        "policy_off_topic": not coverage(filter(_is_content, reading), entry.heading),
        "policy_several_found": len({term.start for term in found if term.role != "light"}) > 1,
        "policy_missing_light": any(t.role == "light" and t.part != "setting" and t not in found for t in reading),
        # The reranker makes little of a question as broad as "what is your pet policy?". Doubled, as it is rare.
        "policy_overview": 2 * (signals["complete"] and entry.opens_page and any(t.keys & PROCEDURE for t in reading)),
        "policy_beside_listing": question.about_listing,
        # "Is there a cellar?" and "Was it repaired?" are about the listing, whatever a policy says of such things.
        "policy_for_fact": question.about_listing and (question.asks_past or all(t.role != "term" for t in reading)),
    }
    return signals | {name: entry.passage.is_policy and value for name, value in of_policy.items()}


def rarity(reading: Reading, statement: Statement, entries: Sequence[Entry]) -> float:
    """1 if no other passage has one of the terms that a statement shares with the question, and less as more do."""

    def holders(term: Term) -> int:
        return sum(any(states(term, each) for each in entry.statements) for entry in entries)

    return max((1 / holders(term) for term in reading if _is_content(term) and states(term, statement)), default=0)


def missing_terms(reading: Reading, statement: Statement) -> list[Asked]:
    """What the question speaks of and the statement does not."""
    return [term for term in reading if _is_content(term) and not states(term, statement)]


def coverage(terms: Iterable[Term], mentions: Mentions, around: Mentions | None = None) -> float:
    weighed = [(_WEIGHTS[term.role], match(term, mentions, around).value) for term in terms]
    return sum(weight * share for weight, share in weighed) / sum(weight for weight, _ in weighed) if weighed else 0


def _is_content(term: Term) -> bool:
    return term.role not in ("kind", "light")


def states(term: Term, statement: Statement) -> bool:
    return match(term, statement.whole, None).value >= Match.INFERRED.value


def match(term: Term, mentions: Mentions, around: Mentions | None) -> Match:
    glossary = load_glossary()
    if not mentions.implied.isdisjoint(term.keys) or (term.role == "word" and _has_similar(term.word, mentions)):
        return Match.STATED
    # The passage may have the word inside a phrase that means something else: "pipe" in "burst pipe".
    if term.role != "kind" and term.word in mentions.words:
        return Match.STATED
    if any(glossary.settles(key, mentions.named, mentions.implied) for key in term.keys):
        return Match.INFERRED
    if around and match(term, around, None).value >= Match.INFERRED.value:
        return Match.AROUND
    return Match.MISSING if mentions.implied.isdisjoint(glossary.with_broader(term.keys)) else Match.RELATED


def _has_rival(term: Term, mentions: Mentions) -> bool:
    """Whether a text speaks of another thing of the same kind: a primary school, asked about a secondary one."""
    glossary = load_glossary()
    line = glossary.with_broader(term.keys)
    kinds = line - term.keys - {_PARTY}
    return any(not kinds.isdisjoint(glossary.with_broader([key])) for key in mentions.named - line)


def _has_similar(word: str, mentions: Mentions) -> bool:
    """Whether a word appears with a slip of the finger, or inside a compound."""
    return len(word) >= _SIMILAR_LENGTH and any(
        word in other or (other[0] == word[0] and OSA.distance(word, other, score_cutoff=1) <= 1)
        for other in mentions.words
    )
