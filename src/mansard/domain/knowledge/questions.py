"""What a question asks for, apart from its greetings, asides and the name of the listing."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from mansard.domain.catalogue.listing import PublicListing
from mansard.domain.knowledge.grammar import load_grammar
from mansard.domain.knowledge.phrasing import Asked, read_asked
from mansard.domain.knowledge.sectors import asked_sectors
from mansard.language.detect import detect_language
from mansard.language.glossary import Term, concepts, load_glossary, read_terms
from mansard.language.places import city_mentions
from mansard.language.text import sentences, words

MAX_LENGTH = 2000
_MAX_READINGS = 6
_FAULT, _SLIGHT = "defect", "small"
_DEPOSIT, _UPKEEP, _SAFEKEEPING = "deposit", "maintain", "deposit_protection"
_SUBJECTS = ("thing", "term", "word")

Reading = tuple[Asked, ...]


@dataclass(frozen=True)
class Question:
    text: str
    """The asking part alone, for the models."""
    readings: tuple[Reading, ...]
    """A passage answers if it covers any one: "a lift or a ramp?" has two."""
    hints: Reading
    """From what the inquirer says about themselves."""
    about_listing: bool
    asks_permission: bool
    asks_past: bool
    asks_existence: bool
    sectors: frozenset[str]
    """Homes or commercial premises, where the question or its listing shows which."""


def read_question(query: str, listing: PublicListing | None = None) -> Question:
    text = " ".join(query[:MAX_LENGTH].split())
    if listing:
        text = _without_id(text, listing.id)
    language = detect_language(text, load_glossary().languages)
    names = _names(listing) if listing else frozenset()
    itself = concepts(str(listing.property_type or "").replace("_", " ")) if listing else set()

    def terms(part: str) -> list[Asked]:
        asked = (term for term in read_asked(part, language) if not _is_name(term, names))
        cities = {part[mention.start : mention.end] for mention in city_mentions(part)}
        # "Is the office in Leeds step-free?" asks neither about offices nor about Leeds.
        return [
            replace(term, role="light")
            if (term.keys & itself and term.part != "sought") or (term.written in cities and term.part == "setting")
            else term
            for term in asked
        ]

    asked, asides = _asked_and_asides(text)
    hints = tuple(term for aside in asides for term in terms(aside))
    readings = [reading for part in asked for reading in _alternatives(terms(part), words(part))]
    if not any(map(_has_subject, readings)):
        # "I have a dog. Is that all right?"
        readings = [(*reading, *hints) for reading in readings or [()]]
        asked, hints = [text], ()
    readings = [reading for reading in readings if _has_subject(reading)] or readings
    if not listing:
        readings = list(map(_without_what_broke, readings))
    distinct = tuple(_distinct(_with_safekeeping(reading)) for reading in readings[:_MAX_READINGS])
    grammar, plain = load_grammar(), [" ".join(words(part)) for part in asked]
    permission, past = any(map(grammar.asks_permission.search, plain)), all(map(grammar.asks_past.search, plain))
    existence = all(map(grammar.asks_existence.search, plain))
    sectors = asked_sectors(text, listing.family if listing else None)
    return Question(" ".join(asked), distinct, hints, listing is not None, permission, past, existence, sectors)


def _without_id(text: str, listing_id: str) -> str:
    typed = r"[\W_]?".join(map(re.escape, re.findall(r"[^\W\d_]+|\d+", listing_id)))
    if not typed:
        return text
    prepositions = "|".join(load_grammar().before_ids)
    # The desk puts a bare noun where the id stood, and the reranker makes less of "der Lift bei Objekt".
    text = re.sub(rf" (?:{prepositions}) (?:{'|'.join(load_grammar().for_ids)})\b(?! \d)", "", text, flags=re.I)
    return re.sub(rf"(?: (?:{prepositions}))? ?(?<!\w){typed}(?!\w)", "", text, flags=re.I).strip(" :,-")


def _names(listing: PublicListing) -> frozenset[str]:
    """Words by which an inquirer points at the listing."""
    place = " ".join(filter(None, (listing.city, listing.locality, listing.address, listing.postcode)))
    named = {key for term in read_terms(place) for key in term.keys if term.role in ("word", "place")}
    return frozenset(named | {key for term in read_terms(listing.title) if term.role == "word" for key in term.keys})


def _is_name(term: Term, names: frozenset[str]) -> bool:
    return not names.isdisjoint(term.keys)


def _asked_and_asides(text: str) -> tuple[list[str], list[str]]:
    grammar = load_grammar()
    found = sentences(text)
    questions = [sentence for sentence in found if _asks(sentence)] or found
    asked, asides = [], [sentence for sentence in found if sentence not in questions]
    for sentence in questions:
        clauses = [clause for clause in grammar.aside_break.split(sentence) if words(clause)]
        about_self = [clause for clause in clauses if _is_about_self(clause) or _is_preamble(clause, sentence)]
        if about_self and len(about_self) < len(clauses):
            asides += about_self
            sentence = ", ".join(clause for clause in clauses if clause not in about_self)
        asked += grammar.next_question.split(sentence)
    return asked, asides


def _asks(sentence: str) -> bool:
    grammar, found = load_grammar(), words(sentence)
    return "?" in sentence or found[0] in grammar.question_openers or not grammar.asking.isdisjoint(found)


def _is_about_self(clause: str) -> bool:
    grammar, found = load_grammar(), words(clause)
    is_own = found[0] in grammar.self_openers or bool(grammar.self_unsaid.match(" ".join(found)))
    return is_own and grammar.asking.isdisjoint(found)


def _is_preamble(clause: str, sentence: str) -> bool:
    """ "Just wondering before we rent:" announces a question, whereas "A question on the deposit:" is part of it."""
    grammar, found = load_grammar(), words(clause)
    is_announcing = sentence.startswith(f"{clause}:") and not grammar.asking.isdisjoint(found)
    return is_announcing and not grammar.self_openers.isdisjoint(found) and not grammar.conditions.isdisjoint(found)


def _alternatives(terms: list[Asked], tokens: list[str]) -> list[Reading]:
    """One reading for each side of the first conjunction that joins two subjects."""
    subjects = [term for term in terms if term.role in _SUBJECTS]
    for left, right in pairwise(subjects):
        if not load_grammar().conjunctions.isdisjoint(tokens[left.end : right.start]):
            return [tuple(term for term in terms if term.start != dropped.start) for dropped in (right, left)]
    return [tuple(terms)]


def _without_what_broke(reading: Reading) -> Reading:
    """The rule for repairs answers "my tap is dripping", though it names no tap, and "a small leak" too."""
    faults = [term for term in reading if _FAULT in load_glossary().with_broader(term.keys)]
    details = [term for term in reading if term.role == "thing" or _SLIGHT in term.keys] if faults else []
    return tuple(replace(term, role="light") if term in details and term not in faults else term for term in reading)


def _with_safekeeping(reading: Reading) -> Reading:
    """To look after a garden is upkeep; to look after a deposit is to keep it safe."""
    if not any(_DEPOSIT in term.keys for term in reading) or any(term.role == "thing" for term in reading):
        return reading
    return tuple(replace(term, keys=frozenset({_SAFEKEEPING})) if _UPKEEP in term.keys else term for term in reading)


def _has_subject(reading: Reading) -> bool:
    return any(term.role in (*_SUBJECTS, "quality") for term in reading)


def _distinct(reading: Reading) -> Reading:
    return tuple({term.keys: term for term in reading}.values())
