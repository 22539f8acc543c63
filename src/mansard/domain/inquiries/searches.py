"""Which clauses of a message are searches, and what they seek."""

from mansard.domain.catalogue.vocabulary import property_type_mentions
from mansard.domain.inquiries import cues
from mansard.domain.inquiries.criteria import Wishes, read_criteria
from mansard.domain.inquiries.directory import Names
from mansard.domain.inquiries.parts import Memory, PlacedClause
from mansard.domain.inquiries.topics import Question, read_question, topic, topic_mentions
from mansard.language.glossary import read_terms
from mansard.language.text import words


def find_searches(clauses: list[PlacedClause], names: Names, memory: Memory, language: str) -> None:
    """Settle which clauses are searches, which only the conversation can tell."""
    just_searched = any(part.kind == "search" for part in memory.last_parts)
    for clause in clauses:
        if clause.intent == "price_negotiation" and not clause.named and _is_a_budget(clause.text):
            # With no listing in sight, a price limit belongs to a search.
            wishes = read_criteria(clause.text, names, language)
            if just_searched or (not clause.subject and wishes.keys() & {"property_type", "family"}):
                clause.intent = "search"
        if clause.intent == "policy_question" and _asks_for_stock(clause, names, language):
            clause.intent = "search"
        if clause.intent not in ("search", "context", "listing_question", "off_topic"):
            continue
        wishes = read_criteria(clause.text, names, language)
        locates = bool(wishes.keys() & {"city", "locality", "max_price", "min_price"})
        question = read_question(clause.bare)
        if clause.intent == "search" and _asks_about_procedure(clause.text, wishes) and _is_about_property(question):
            clause.intent = "listing_question" if clause.subject else "policy_question"
        elif clause.intent == "search" and cues.has(clause.text, "asks_for_a_rule"):
            clause.intent = "policy_question"
        elif clause.intent == "search" and not locates and _gives_a_motive(clause, clauses):
            clause.intent = "context"
        elif clause.intent == "off_topic" and clause.subject.ids and _is_about_property(question):
            clause.intent = "listing_question"
        elif clause.intent == "search":
            # "Do you have parking there?" is about the listing at hand.
            is_kind = wishes.keys() & {"property_type", "family", "sort", "offer_type", "min_rooms", "min_bedrooms"}
            wants_other = cues.has(clause.text, "other_listings")
            if clause.subject.ids and not (locates or is_kind or wants_other or just_searched):
                clause.intent = "listing_question"
        elif wishes and not clause.named and (just_searched or any(other.intent == "search" for other in clauses)):
            asks = clause.intent == "listing_question" and cues.has(clause.text, "about_a_result")
            if not asks and (locates or clause.intent == "context" or not question.rest):
                clause.intent = "search"
        elif (clause.intent == "context" and not clause.subject and wishes and cues.has(clause.text, "seeking")) or (
            not clause.subject and _is_a_bare_wish(clause, wishes)
        ):
            clause.intent = "search"
        elif locates and not clause.subject and clause.intent != "context" and len(wishes.keys() - {"currency"}) > 1:
            if _asks_about_procedure(clause.text, wishes):
                clause.intent = "policy_question"
            elif not question.topics or "property_type" in wishes:
                clause.intent = "search"


def _asks_about_procedure(text: str, wishes: Wishes) -> bool:
    """True of "what paperwork is needed for a flat in Leeds?", which names a kind and a place but seeks neither."""
    if cues.cue_after(text, 0, "asks_how"):
        return not cues.has(text, "seeking")
    has_policy = any(topic(found.name).get("policy") for found in topic_mentions(text))
    return names_only_where(text, wishes) and (has_policy or cues.has(text, "procedure"))


def _asks_for_stock(clause: PlacedClause, names: Names, language: str) -> bool:
    """True of "do you have office space in Exeter?", and not of "an office in Exeter", which may be the agency's."""
    if clause.named or not cues.cue_after(clause.text, 0, "asks_for_stock") or cues.has(clause.text, "indefinite"):
        return False
    wishes = read_criteria(clause.text, names, language)
    if not wishes.keys() >= {"property_type", "city"}:
        return False
    rest = cues.blank(clause.text, property_type_mentions(clause.text))
    return set(cues.content_words(rest)) <= set(words(str(wishes["city"])))


def names_only_where(text: str, wishes: Wishes) -> bool:
    return wishes.keys() <= {"property_type", "family", "city", "offer_type"} and not cues.has(text, "which_ones")


def _gives_a_motive(clause: PlacedClause, clauses: list[PlacedClause]) -> bool:
    """True of "I am looking for an investment." before a question about the listing at hand."""
    asks_about_it = any(other.intent == "listing_question" and other.text.endswith("?") for other in clauses)
    is_a_remark = not clause.text.endswith("?") and not cues.has(clause.text, "other_listings")
    return bool(clause.subject.ids) and asks_about_it and is_a_remark


def _is_a_bare_wish(clause: PlacedClause, wishes: Wishes) -> bool:
    """True of "Office space around 200 sqm?": a kind and a size, with no listing that it could be about."""
    is_sized = any(name.startswith(("min_", "max_")) for name in wishes)
    return "property_type" in wishes and is_sized and not cues.has(clause.text, "definite")


def _is_about_property(question: Question) -> bool:
    named = (term.role in ("thing", "term") for term in read_terms(question.text))
    return bool(question.topics or question.features) or any(named)


def _is_a_budget(text: str) -> bool:
    return bool(cues.find(text, "at_most", "at_least")) and not cues.has(text, "requesting")


def wishes_of(text: str, clause: PlacedClause, names: Names, memory: Memory, language: str) -> Wishes:
    own = read_criteria(text, names, language)
    starts_afresh = own.keys() & {"property_type", "family"} and own.keys() & {"city", "locality"}
    if memory.wishes is not None and not (starts_afresh and not cues.has(text, "likewise")):
        return read_criteria(text, names, language, memory.wishes)
    if cues.has(text, "other_listings") and (like := names.entries(clause.subject.ids[:1])):
        alike = {name: getattr(like[0], name) for name in ("city", "property_type", "offer_type")}
        return read_criteria(text, names, language, alike)
    return own
