"""A message as the separate things it asks for, each with the listings it is about."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from mansard.domain.catalogue.store import id_key
from mansard.domain.inquiries import cues
from mansard.domain.inquiries.contacts import contact_mentions, find_contact, names_a_time
from mansard.domain.inquiries.criteria import Wishes, read_criteria, room_counts
from mansard.domain.inquiries.directory import Names
from mansard.domain.inquiries.intents import NEEDS_PERSON, Clause, Embedder, read_clauses
from mansard.domain.inquiries.references import (
    Reference,
    id_references,
    named_references,
    position_references,
    unknown_names,
)
from mansard.domain.inquiries.topics import Question, read_question, read_questions
from mansard.language.detect import detect_language
from mansard.language.glossary import read_terms
from mansard.language.text import words

_PAGE = re.compile(r"\A\(Listing: ([^\n]*)\)\n")
_NO_QUESTION = Question("")
_SURE = 0.7
_ASKING = ("listing_question", "policy_question")


@dataclass(frozen=True)
class Subject:
    """The listings that a part is about, those that it might be about, and ids that do not exist."""

    ids: tuple[str, ...] = ()
    candidates: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.ids or self.candidates or self.unknown)


@dataclass(frozen=True)
class Part:
    kind: Literal["question", "overview", "search", "handoff", "aside"]
    intent: str
    text: str
    subject: Subject = Subject()
    question: Question = _NO_QUESTION
    wishes: Wishes = field(default_factory=dict)
    # A hand-off that may be a plain question, or a question that may be a mere remark.
    doubtful: bool = False


@dataclass(frozen=True)
class Memory:
    """What the earlier exchanges leave in the air."""

    language: str = "en"
    page: str | None = None
    subject: Subject = Subject()
    shown: tuple[str, ...] = ()
    wishes: Wishes | None = None
    last_parts: tuple[Part, ...] = ()
    handoffs: tuple[Part, ...] = ()
    contact: str | None = None
    gave_times: bool = False
    # Earlier replies, each with the one listing that it was about.
    statements: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Reading:
    text: str
    language: str
    page: str | None
    parts: list[Part]
    subject: Subject
    contact: str | None
    gives_times: bool
    # What the person states rather than asks, without the names of listings.
    statements: str


@dataclass
class _Clause:
    text: str
    intent: str
    bare: str
    named: Subject
    confidence: float
    subject: Subject = Subject()


def read_message(message: str, names: Names, memory: Memory, embedder: Embedder | None = None) -> Reading:
    page = found[1] if (found := _PAGE.match(message)) else None
    text = _PAGE.sub("", message)
    language = detect_language(text, default=memory.language)
    carried = memory.subject
    if page and (page != memory.page or not carried.ids):
        known = names.by_key.get(id_key(page))
        carried = Subject((known,)) if known else Subject(unknown=(page,))
    clauses = [_clause(clause, names, memory, carried) for clause in read_clauses(text, embedder)]
    subject = next((clause.named for clause in clauses if clause.named), carried)
    for clause in clauses:
        if clause.named.unknown or (clause.named and not set(subject.ids) & set(clause.named.candidates)):
            subject = clause.named
        clause.subject = subject
    _find_searches(clauses, names, memory, language)
    parts = _parts(clauses, names, memory, language)
    stated = "\n".join(clause.bare for clause in clauses if clause.intent in ("context", *_ASKING))
    timed = any(names_a_time(c.bare) for c in clauses if c.intent in ("context", "viewing_request", "thanks"))
    if not timed and memory.handoffs and (left := _only_times(parts)) is not None:
        parts, timed = left, True
    return Reading(text, language, page, parts, subject, find_contact(text), timed, stated)


def _clause(clause: Clause, names: Names, memory: Memory, carried: Subject) -> _Clause:
    text, intent = clause.text, str(clause.intent)
    bare = cues.blank(text, contact_mentions(text))
    found = id_references(bare, names)
    found += position_references(cues.blank(bare, found), memory.shown, carried.ids)
    intent = "search" if intent in _ASKING and not found and cues.has(text, "which_ones") else intent
    is_seeking = intent == "search" and bool(cues.find(text, "seeking", "refining", "which_ones"))
    if not found and intent != "injection" and not is_seeking:
        strict = bool(carried.ids) or intent in ("search", "context", "policy_question")
        found = named_references(bare, names, carried.ids or memory.shown, strict=strict)
        found = found or (unknown_names(bare, names, carried.ids) if intent == "listing_question" else [])
    named = _subject(found)
    if len(named.ids) == 1 and carried.ids and cues.has(text, "compare"):
        named = Subject(tuple(dict.fromkeys([*carried.ids, *named.ids])))
    elif not named and len(memory.shown) > 1 and cues.has(text, "all_shown") and intent in _ASKING:
        named = Subject(memory.shown) if not carried.ids or cues.has(text, "both") else named
    elif found and not any(reference.typed for reference in found):
        # The rooms in "the 2 bed in Ancoats" describe the listing; they ask nothing.
        bare = cues.blank(
            bare, [count for count in room_counts(bare) if cues.cue_before(bare, count.start, "definite")]
        )
    if found and intent in ("search", "off_topic", "greeting") and not is_seeking:
        intent = "listing_question"
    bare = cues.substitute(bare, found, cues.data("cues")["the_listing"][detect_language(text)])
    if _only_agrees(text):
        intent = "thanks" if intent == "thanks" else "context"
    elif found and not cues.content_words(bare) and not cues.has(bare, "requesting") and intent in NEEDS_PERSON:
        intent = intent if names_a_time(bare) or any(map(str.isdigit, bare)) else "context"
    elif (intent in ("context", "greeting", "thanks") and _is_question(bare)) or (
        intent not in (*_ASKING, "context", "search", "injection") and _is_lookup(bare)
    ):
        intent = "listing_question"
    return _Clause(text, intent, bare, named, clause.confidence)


def _only_agrees(text: str) -> bool:
    rest = cues.blank(text, cues.find(text, "agreement", "please"))
    return cues.has(text, "agreement") and not words(rest)


def _is_question(text: str) -> bool:
    asks = text.endswith("?") or cues.cue_after(text, 0, "question_word")
    return bool(asks) and not read_question(text).vague and not names_a_time(text)


def _is_lookup(text: str) -> bool:
    """Whether every word is accounted for by a field, which leaves none to ask for a person."""
    question = read_question(text)
    offers_a_figure = any(map(str.isdigit, text)) and not cues.has(text, "checking")
    asks_more = cues.has(text, "requesting") or names_a_time(text) or offers_a_figure
    return bool(question.topics) and question.plain and not asks_more


def _subject(found: Sequence[Reference]) -> Subject:
    ids = tuple(dict.fromkeys(reference.ids[0] for reference in found if len(reference.ids) == 1))
    candidates = next((reference.ids for reference in found if len(reference.ids) > 1), ())
    return Subject(ids, () if ids else candidates, tuple(reference.typed for reference in found if not reference.ids))


def _find_searches(clauses: list[_Clause], names: Names, memory: Memory, language: str) -> None:
    """Settle which clauses are searches, which only the conversation can tell."""
    just_searched = any(part.kind == "search" for part in memory.last_parts)
    searching = any(clause.intent == "search" for clause in clauses)
    for clause in clauses:
        if clause.intent == "price_negotiation" and not clause.named and _is_a_budget(clause.text):
            # With no listing in sight, a price limit belongs to a search.
            wishes = read_criteria(clause.text, names, language)
            if just_searched or (not clause.subject and wishes.keys() & {"property_type", "family"}):
                clause.intent = "search"
        if clause.intent not in ("search", "context", "listing_question", "off_topic"):
            continue
        wishes = read_criteria(clause.text, names, language)
        locates = bool(wishes.keys() & {"city", "locality", "max_price", "min_price"})
        question = read_question(clause.bare)
        if clause.intent == "search" and _asks_about_procedure(clause.text, wishes) and _is_about_property(question):
            clause.intent = "listing_question" if clause.subject else "policy_question"
        elif clause.intent == "off_topic" and clause.subject.ids and _is_about_property(question):
            clause.intent = "listing_question"
        elif clause.intent == "search":
            # "Do you have parking there?" is about the listing at hand.
            is_kind = wishes.keys() & {"property_type", "family", "sort", "offer_type", "min_rooms", "min_bedrooms"}
            wants_other = cues.has(clause.text, "other_listings")
            if clause.subject.ids and not (locates or is_kind or wants_other or just_searched):
                clause.intent = "listing_question"
        elif wishes and not clause.named and (just_searched or searching):
            asks = clause.intent == "listing_question" and cues.has(clause.text, "about_a_result")
            if not asks and (locates or clause.intent == "context" or not question.rest):
                clause.intent = "search"
        elif clause.intent == "context" and not clause.subject and wishes and cues.has(clause.text, "seeking"):
            clause.intent = "search"
        elif locates and not clause.subject and clause.intent != "context" and len(wishes.keys() - {"currency"}) > 1:
            clause.intent = "search" if not question.topics or "property_type" in wishes else clause.intent


def _asks_about_procedure(text: str, wishes: Wishes) -> bool:
    """True of "what paperwork is needed for a flat in Leeds?", which names a kind and a place but seeks neither."""
    if cues.cue_after(text, 0, "asks_how"):
        return not cues.has(text, "seeking")
    only_where = wishes.keys() <= {"property_type", "family", "city", "offer_type"}
    return only_where and cues.has(text, "procedure") and not cues.has(text, "which_ones")


def _is_about_property(question: Question) -> bool:
    named = (term.role in ("thing", "term") for term in read_terms(question.text))
    return bool(question.topics or question.features) or any(named)


def _is_a_budget(text: str) -> bool:
    return bool(cues.find(text, "at_most", "at_least")) and not cues.has(text, "requesting")


def _parts(clauses: list[_Clause], names: Names, memory: Memory, language: str) -> list[Part]:
    parts: list[Part] = []
    context = " ".join(clause.bare for clause in clauses if clause.intent == "context")
    for index, clause in enumerate(clauses):
        if clause.intent in NEEDS_PERSON:
            doubtful = clause.confidence < _SURE and _is_question(clause.bare)
            question = read_question(clause.bare)
            parts.append(Part("handoff", clause.intent, clause.text, clause.subject, question, doubtful=doubtful))
        elif clause.intent == "search":
            if not any(part.kind == "search" for part in parts):
                text = ". ".join(other.text for other in clauses if other.intent in ("search", "context"))
                parts.append(Part("search", "search", text, wishes=_wishes(text, clause, names, memory, language)))
        elif clause.intent in _ASKING:
            if not (index and _asks_alike(clauses[index - 1], clause)):
                parts += _questions(clauses[index:], context, memory, any("?" in other.text for other in clauses))
        elif clause.intent != "context":
            parts.append(Part("aside", clause.intent, clause.text))
    if all(part.kind == "aside" and part.intent != "injection" for part in parts):
        parts = _implied(clauses, memory, context) or parts
    return parts


def _asks_alike(one: _Clause, other: _Clause) -> bool:
    return (one.intent, one.subject) == (other.intent, other.subject)


def _questions(clauses: list[_Clause], context: str, memory: Memory, asks_elsewhere: bool) -> list[Part]:
    first = clauses[0]
    run = next((index for index, clause in enumerate(clauses) if not _asks_alike(first, clause)), len(clauses))
    earlier = [part.question for part in memory.last_parts[-1:] if part.subject == first.subject and not first.named]
    stated = read_questions([context])
    questions = read_questions([clause.bare for clause in clauses[:run]], *(stated[-1:] or earlier))
    if not questions or (all(question.vague for question in questions) and cues.has(first.bare, "is_that_fine")):
        # "I have a dog. Is that all right?"
        pointed = [replace(q, rest=()) for q in stated if q.features or (q.topics and not q.only_hinted)]
        questions = pointed or (stated if cues.has(first.bare, "is_that_fine") else []) or questions
    # Beside a real question, "Trying to see if my sofa fits." only says why it is asked.
    remarks = [clause.bare for clause in clauses[:run] if clause.bare.endswith((".", "!")) and asks_elsewhere]
    return [
        Part(
            "question",
            first.intent,
            question.text,
            first.subject,
            replace(question, antecedent=question.antecedent or context),
            doubtful=question.text in remarks and not cues.has(question.text, "wants_to_know"),
        )
        for question in questions
    ]


def _implied(clauses: list[_Clause], memory: Memory, context: str) -> list[Part]:
    """What a message wants that asks nothing outright."""
    named = next((clause.subject for clause in reversed(clauses) if clause.named), None)
    text = " ".join(clause.text for clause in clauses)
    stated = [replace(q, rest=()) for q in read_questions([context]) if q.topics and not q.only_hinted]
    if stated and clauses[-1].subject.ids and not find_contact(text):
        return [Part("question", "listing_question", q.text, clauses[-1].subject, q) for q in stated]
    if named is None:
        searches = [replace(part, intent="relaxed") for part in memory.last_parts if part.kind == "search"]
        if _only_agrees(text) and searches and not memory.shown:
            return searches
        wants_more = cues.has(text, "tell_me_more")
        return [Part("overview", "listing_question", text, clauses[-1].subject)] if wants_more else []
    # "And HH-1002?" repeats the last question, and a bare id answers "which listing?".
    repeated = [part for part in memory.last_parts if part.kind == "question" or not part.subject.ids]
    repeated = [replace(part, subject=named) for part in repeated if part.kind in ("question", "handoff")]
    if repeated and not cues.has(text, "tell_me_more") and not cues.has(text, "compare"):
        return repeated
    return [Part("overview", "listing_question", text, named)]


def _wishes(text: str, clause: _Clause, names: Names, memory: Memory, language: str) -> Wishes:
    own = read_criteria(text, names, language)
    starts_afresh = own.keys() & {"property_type", "family"} and own.keys() & {"city", "locality"}
    if memory.wishes is not None and not (starts_afresh and not cues.has(text, "likewise")):
        return read_criteria(text, names, language, memory.wishes)
    if clause.subject.ids and cues.has(text, "other_listings") and (like := names.entries.get(clause.subject.ids[0])):
        alike = {name: getattr(like, name) for name in ("city", "property_type", "offer_type")}
        return read_criteria(text, names, language, alike)
    return own


def _only_times(parts: list[Part]) -> list[Part] | None:
    """The parts without those that merely name a time ("Saturday at ten?"), or None if there are none such."""

    def is_time(part: Part) -> bool:
        rest = cues.blank(part.text, cues.find(part.text, "a_time", "suits"))
        return part.kind != "search" and names_a_time(part.text) and not cues.content_words(rest)

    return [part for part in parts if not is_time(part)] if any(map(is_time, parts)) else None
