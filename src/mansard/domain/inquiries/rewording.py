"""Other wordings of a question, for when the record has no answer to it as it was put."""

import re

from mansard.domain.catalogue.vocabulary import property_type_mentions
from mansard.domain.inquiries import cues
from mansard.domain.inquiries.topics import Question, read_question
from mansard.domain.knowledge.sectors import asked_sectors
from mansard.language.glossary import read_terms
from mansard.language.places import city_mentions

_CLAUSE_BREAK = re.compile(r"[,:;]\s+|\s[-–—]\s")


def shorter_forms(text: str) -> list[str]:
    """The question without its examples, then its asking clause alone if that names a subject of its own."""
    clauses = _CLAUSE_BREAK.split(text)
    asking = next((at for at, clause in enumerate(clauses) if cues.cue_after(clause, 0, "question_word")), 0)
    before, asked = clauses[:asking], ", ".join(clauses[asking:])
    kept = [clause for clause in before if not cues.cue_after(clause, 0, "an_example")]
    forms = [", ".join([*kept, asked])] if kept and kept != before else []
    leans = read_question(asked).vague or cues.find(asked, "pronoun", "points_back", "in_its_place")
    # Without its city or its kind of premises, the question would find another's rule.
    narrows = city_mentions(", ".join(before)) or asked_sectors(text, None) != asked_sectors(asked, None)
    return [*forms, asked] if before and not leans and not narrows else forms


def with_thing_named(question: Question) -> Question | None:
    """After a remark on a boiler, "how old is the one here?" as "how old is the boiler here?"."""
    pointers = cues.find(question.text, "the_one")
    if not pointers or not (question.only_hinted or question.vague):
        return None
    said = cues.blank(question.antecedent, property_type_mentions(question.antecedent))
    things = {term.word for term in read_terms(said) if term.role == "thing"}
    if len(things) != 1:
        return None
    article = question.text[pointers[0].start : pointers[0].end].split()[0]
    return read_question(cues.substitute(question.text, pointers[:1], f"{article} {things.pop()}"))
