"""A hosted model can invent without a figure. The planner cannot, so its replies are spared this check."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from mansard.agents.inquiry.guards import phrases
from mansard.agents.inquiry.guards.claims import Claim, claims_of
from mansard.agents.inquiry.guards.evidence import Evidence
from mansard.agents.inquiry.replies.voice import WORDING
from mansard.language.detect import detect_language
from mansard.language.glossary.support import Sources, is_readable, plain_words, substance
from mansard.language.text import words
from mansard.runtime.run import Step

# The sections of the wording that name the desk's own work and the record's fields, but no feature of a property.
_SHOP_TALK = ("missing", "unknown", "search", "handoffs", "added", "ask", "asides", "quotes", "verdicts", "summary")
_FIELD_NAMES = ("fields", "topics", "counts", "units")
_LONGEST_COURTESY = 4


@dataclass(frozen=True)
class SubjectGuard:
    inquirer_said: Sequence[str]

    def __call__(self, reply: str, steps: Sequence[Step]) -> list[str]:
        if not (is_readable(reply) or is_readable(" ".join(self.inquirer_said))):
            return []
        evidence, claims = Evidence.of(steps), claims_of(reply)
        on_record = (f"{source.name} {source.text}" for source in evidence.sources.values())
        known = Sources([*self.inquirer_said, *on_record, *evidence.names], _vocabulary())
        cites_something = any(claim.cites for claim in claims)
        unfounded = [claim.text for claim in claims if not _is_founded(claim, evidence, known, cites_something)]
        faults = [
            f'Nothing that a tool returned says "{text.strip()}". Cite the source of each fact, or leave it out.'
            for text in unfounded
        ]
        # An apology, a question or a refusal needs no source, and so could carry anything.
        if new := known.new_words(" ".join(claim.text for claim in claims if not claim.cites)):
            faults.append(f"Outside cited facts, keep to plain words. Leave out: {', '.join(new)}.")
        if all(claim.text.strip().endswith("?") for claim in claims) and not phrases.find(reply, "asking_back"):
            faults.append("Answer, hand off, or ask the inquirer for what you need from them.")
        if evidence.tickets and not cites_something and not phrases.find(reply, "handed_over"):
            faults.append("Tell the inquirer that a colleague has their request.")
        return faults


@cache
def _vocabulary() -> frozenset[str]:
    return plain_words(WORDING.texts(*_SHOP_TALK, *_FIELD_NAMES))


def _is_founded(claim: Claim, evidence: Evidence, known: Sources, cites_something: bool) -> bool:
    text = claim.text.strip()
    if known.names_machinery(text) or (not claim.cites and _is_hearsay(text)):
        return False
    if text.endswith("?") or phrases.find(text, "declining"):
        return True
    is_about_a_search = evidence.counts and phrases.find(text, "search")
    if phrases.find(text, "talk") or (is_about_a_search and not claim.cites):
        return not known.strays(text)
    if not cites_something:
        return _is_courtesy(text)
    # The glossary does not know every word of a translation.
    is_translated = any(detect_language(cited.text) != detect_language(text) for cited in evidence.cited(claim.cites))
    return not known.new_things(text) and (is_translated or not known.strays(text))


def _is_hearsay(text: str) -> bool:
    """No tool tells what a colleague or a landlord has said or done."""
    return any(phrases.find(part, "hearsay") and not phrases.find(part, "condition") for part in phrases.clauses(text))


def _is_courtesy(text: str) -> bool:
    return len(words(text)) <= _LONGEST_COURTESY and not substance(text) and not phrases.find(text, "verdict")
