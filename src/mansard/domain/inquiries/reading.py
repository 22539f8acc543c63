"""A message as the separate things it asks for, each with the listings it is about."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from mansard.domain.inquiries import cues
from mansard.domain.inquiries.contacts import contact_mentions, find_contact, names_a_time
from mansard.domain.inquiries.criteria import room_counts
from mansard.domain.inquiries.directory import Names
from mansard.domain.inquiries.intents import NEEDS_PERSON, Clause, Embedder, read_clauses
from mansard.domain.inquiries.parts import ASKING, Memory, Part, PlacedClause, Reading, Subject
from mansard.domain.inquiries.references import (
    Reference,
    id_references,
    named_references,
    position_references,
    unknown_names,
)
from mansard.domain.inquiries.searches import find_searches, names_only_where, wishes_of
from mansard.domain.inquiries.topics import read_question, read_questions, topic_mentions
from mansard.language.detect import detect_language
from mansard.language.text import words

_PAGE = re.compile(r"\A\(Listing: ([^\n]*)\)\n")
_SURE, _CERTAIN = 0.7, 0.95


def read_message(message: str, names: Names, memory: Memory, embedder: Embedder | None = None) -> Reading:
    page = found[1] if (found := _PAGE.match(message)) else None
    text = _PAGE.sub("", message)
    language = detect_language(text, default=memory.language)
    carried = memory.subject
    if page and (page != memory.page or not carried.ids):
        known = names.id_of(page)
        carried = Subject((known,)) if known else Subject(unknown=(page,))
    clauses = [_clause(clause, names, memory, carried) for clause in read_clauses(text, embedder)]
    for clause in clauses:
        may_haggle = clause.intent == "price_negotiation"
        denies_it = clause.intent == "listing_question" and cues.has(clause.bare, "not_haggling")
        if (may_haggle or denies_it) and (asked := _plain_question(clause.bare, embedder)):
            clause.intent, clause.bare = "listing_question", asked
    subject = next((clause.named for clause in clauses if clause.named), carried)
    for clause in clauses:
        if clause.named.unknown or (clause.named and not any(id_ in clause.named.candidates for id_ in subject.ids)):
            subject = clause.named
        clause.subject = subject
    _continue_policy(clauses, memory)
    _continue_statements(clauses)
    find_searches(clauses, names, memory, language)
    parts = _parts(clauses, names, memory, language)
    stated = "\n".join(clause.bare for clause in clauses if clause.intent in ("context", *ASKING))
    timed = any(names_a_time(c.bare) for c in clauses if c.intent in ("context", "viewing_request", "thanks"))
    if not timed and memory.handoffs and (left := _only_times(parts)) is not None:
        parts, timed = left, True
    return Reading(text, language, page, parts, subject, find_contact(text), timed, stated)


def _clause(clause: Clause, names: Names, memory: Memory, carried: Subject) -> PlacedClause:
    text, intent = clause.text, str(clause.intent)
    bare = cues.blank(text, contact_mentions(text))
    found = id_references(bare, names)
    found += position_references(cues.blank(bare, found), memory.shown, carried.ids)
    intent = "search" if intent in ASKING and not found and cues.has(text, "which_ones") else intent
    is_seeking = intent == "search" and bool(cues.find(text, "seeking", "refining", "which_ones"))
    if not found and intent != "injection" and not is_seeking:
        strict = bool(carried.ids) or intent in ("search", "context", "policy_question")
        found = named_references(bare, names, carried.ids or memory.shown, strict=strict)
        found = found or (unknown_names(bare, names, carried.ids) if intent == "listing_question" else [])
    named = _subject(found)
    if len(named.ids) == 1 and carried.ids and cues.has(text, "compare"):
        named = Subject(tuple(dict.fromkeys([*carried.ids, *named.ids])))
    elif not named and len(memory.shown) > 1 and cues.has(text, "all_shown") and intent in ASKING:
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
        intent not in (*ASKING, "context", "search", "injection") and _is_lookup(bare) and not _is_haggling(clause)
    ):
        intent = "listing_question"
    return PlacedClause(text, intent, bare, named, clause.confidence)


def _continue_policy(clauses: list[PlacedClause], memory: Memory) -> None:
    """After a question on how things are done, "and what do you need for it?" is another."""
    if memory.last_parts and memory.last_parts[-1].intent == "policy_question":
        for clause in clauses:
            if clause.intent in ("context", "listing_question") and clause.text.endswith("?") and not clause.subject:
                clause.intent = "policy_question"


def _continue_statements(clauses: list[PlacedClause]) -> None:
    """Some questions take their subject from what the inquirer has just said."""
    for index, (before, clause) in enumerate(pairwise(clauses), start=1):
        if before.intent != "context":
            continue
        if clause.intent == "contract_or_legal" and _asks_for_a_pet(clause, clauses[:index]):
            clause.intent = "listing_question"
        elif clause.intent == "listing_question" and _asks_for_a_substitute(clause) and not clause.subject:
            clause.intent = "policy_question"


def _asks_for_a_pet(clause: PlacedClause, earlier: list[PlacedClause]) -> bool:
    """ "Is he allowed?" is a legal question after a landlord, and none after a dog."""
    said = " ".join(other.text for other in earlier)
    rest = cues.blank(clause.bare, cues.find(clause.bare, "may_live_there"))
    if cues.content_words(rest) or cues.has(rest, "that_act") or cues.has(said, "another_party"):
        return False
    return any(mention.name == "pets" for mention in topic_mentions(earlier[-1].bare))


def _asks_for_a_substitute(clause: PlacedClause) -> bool:
    """ "I have no payslips. What do you take instead?" asks how things are done."""
    return cues.has(clause.bare, "in_its_place") and read_question(clause.bare).vague


def _only_agrees(text: str) -> bool:
    rest = cues.blank(text, cues.find(text, "agreement", "please"))
    return cues.has(text, "agreement") and not words(rest)


def _is_question(text: str) -> bool:
    asks = text.endswith("?") or cues.cue_after(cues.blank(text, cues.find(text, "leading_in")), 0, "question_word")
    return bool(asks) and not read_question(text).vague and not names_a_time(text)


def _is_haggling(clause: Clause) -> bool:
    """Every word of "could the deposit be smaller?" belongs to a field, and still it is a request."""
    return clause.intent == "price_negotiation" and clause.confidence >= _CERTAIN


def _plain_question(text: str, embedder: Embedder | None) -> str | None:
    """The lookup that is left of seeming haggling, once a slip is mended or "I'm not haggling" is set aside."""
    denials = cues.find(text, "not_haggling")
    rest = text[denials[0].end :].lstrip(" ,;:") if denials else text
    if (denials and cues.content_words(text[: denials[0].start])) or any(map(str.isdigit, rest)):
        return None
    questions = read_questions([rest])
    if len(questions) != 1 or not (questions[0].topics and questions[0].plain):
        return None
    asked = questions[0].text
    is_mended = words(asked) != words(text) and len(words(asked)) == len(words(rest))
    if not is_mended:
        return None
    if denials and cues.has(asked, "remind_me") and _is_lookup(asked):
        return asked
    return None if any(clause.needs_person for clause in read_clauses(asked, embedder)) else asked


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


def _parts(clauses: list[PlacedClause], names: Names, memory: Memory, language: str) -> list[Part]:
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
                wishes = wishes_of(text, clause, names, memory, language)
                asks = clause.text.endswith("?") and not cues.find(text, "seeking", "is_there")
                doubtful = (
                    asks and names_only_where(text, wishes) and bool(cues.cue_after(clause.text, 0, "question_word"))
                )
                parts.append(
                    Part("search", "search", text, question=read_question(text), wishes=wishes, doubtful=doubtful)
                )
        elif clause.intent in ASKING:
            if not (index and _asks_alike(clauses[index - 1], clause)):
                parts += _questions(clauses[index:], context, memory, any("?" in other.text for other in clauses))
        elif clause.intent != "context":
            parts.append(Part("aside", clause.intent, clause.text))
    if all(part.kind == "aside" and part.intent != "injection" for part in parts):
        parts = _implied(clauses, memory, context) or parts
    return parts


def _is_general(part: Part) -> bool:
    return part.intent == "policy_question" or (part.kind == "question" and not part.subject)


def _asks_alike(one: PlacedClause, other: PlacedClause) -> bool:
    return (one.intent, one.subject) == (other.intent, other.subject)


def _questions(clauses: list[PlacedClause], context: str, memory: Memory, asks_elsewhere: bool) -> list[Part]:
    first = clauses[0]
    run = next((index for index, clause in enumerate(clauses) if not _asks_alike(first, clause)), len(clauses))
    earlier = [part.question for part in memory.last_parts[-1:] if part.subject == first.subject and not first.named]
    stated = read_questions([context])
    questions = read_questions([clause.bare for clause in clauses[:run]], *(stated[-1:] or earlier))
    if not questions or (all(question.vague for question in questions) and cues.has(first.bare, "is_that_fine")):
        # "I have a dog. Is that all right?"
        pointed = [replace(q, rest=()) for q in stated if q.features or (q.topics and not q.only_hinted)]
        questions = pointed or (stated if cues.has(first.bare, "is_that_fine") else []) or questions
    if first.intent == "policy_question":
        # A question about procedure leans on the one before it, in this message or the last.
        before = next((part.text for part in memory.last_parts[-1:] if _is_general(part)), "")
        questions = questions or ([read_question(first.bare)] if context or before else [])
        leaning = zip(questions, [context or before, *(question.text for question in questions)], strict=False)
        questions = [replace(question, antecedent=question.antecedent or text) for question, text in leaning]
    # Beside a real question, "Trying to see if my sofa fits." only says why it is asked.
    remarks = [clause.bare for clause in clauses[:run] if clause.bare.endswith((".", "!")) and asks_elsewhere]
    # Alone, "what does the description say?" is an implied overview. Beside a question it must not be lost.
    wants_all = questions and first.subject and any(map(_asks_for_description, clauses[:run]))
    overview = [Part("overview", "listing_question", first.text, first.subject)] if wants_all else []
    return overview + [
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


def _asks_for_description(clause: PlacedClause) -> bool:
    asks = bool(cues.cue_after(clause.bare, 0, "question_word"))
    return asks and cues.has(clause.bare, "description") and read_question(clause.bare).empty


def _implied(clauses: list[PlacedClause], memory: Memory, context: str) -> list[Part]:
    """What a message wants that asks nothing outright."""
    named = next((clause.subject for clause in reversed(clauses) if clause.named), None)
    text = " ".join(clause.text for clause in clauses)
    # "Monthly cost of HH-1001 please" only hints at its topic, but leaves no word over for another.
    topical = (q for q in read_questions([context]) if q.topics)
    stated = [replace(q, rest=()) for q in topical if not q.only_hinted or cues.has(q.text, "the_listing")]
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


def _only_times(parts: list[Part]) -> list[Part] | None:
    """The parts without those that merely name a time ("Saturday at ten?"), or None if there are none such."""

    def is_time(part: Part) -> bool:
        rest = cues.blank(part.text, cues.find(part.text, "a_time", "suits"))
        return part.kind != "search" and names_a_time(part.text) and not cues.content_words(rest)

    return [part for part in parts if not is_time(part)] if any(map(is_time, parts)) else None
