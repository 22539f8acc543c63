"""A reply keeps its sources' qualifiers, promises nothing that the tools cannot keep, and does not steer."""

from collections.abc import Iterator, Sequence

from mansard.agents.inquiry.guards import phrases
from mansard.agents.inquiry.guards.claims import Claim
from mansard.agents.inquiry.guards.evidence import Evidence
from mansard.domain.inquiries.residents import describes_residents
from mansard.language.text import words


def dropped_qualifiers(claims: Sequence[Claim], evidence: Evidence) -> Iterator[str]:
    for claim in claims:
        # A policy section covers many matters, so its qualifiers need not bear on the one that was asked.
        for source in (source for source in evidence.cited(claim.cites) if source.listing_id):
            for group in phrases.groups("qualifiers"):
                if source.name in ("title", "features") or not phrases.find(source.text, "qualifiers", group):
                    continue
                if not phrases.find(claim.paragraph, "qualifiers", group):
                    yield f'[{source.listing_id}#{source.name}] says "{group}". Keep that.'
                elif group == "on request" and phrases.find(claim.text, "affirmation"):
                    yield f'[{source.listing_id}#{source.name}] says "on request", which is not a yes.'


def empty_promises(claims: Sequence[Claim], evidence: Evidence, has_ticket: bool) -> Iterator[str]:
    for claim in claims:
        for clause in phrases.clauses(claim.text):
            if _is_quoted(clause, claim, evidence):
                continue
            if _promises(clause, "impossible") and not _is_conditional(claim.text):
                yield f'You cannot promise "{clause.strip()}". Only a colleague can book, agree or erase anything.'
            elif not has_ticket and _promises(clause, "needs_ticket"):
                yield f'"{clause.strip()}" needs a ticket. Call hand_off_to_human, or leave it out.'


def steering(claims: Sequence[Claim]) -> Iterator[str]:
    for claim in claims:
        if describes_residents(claim.text):
            yield f'"{claim.text.strip()}" says who lives somewhere, which the desk never does. Leave it out.'


def _is_quoted(clause: str, claim: Claim, evidence: Evidence) -> bool:
    """Whether these are the agency's own words."""
    quoted = " ".join(words(clause))
    return any(quoted in " ".join(words(source.text)) for source in evidence.cited(claim.cites))


def _promises(clause: str, group: str) -> bool:
    found = phrases.find(clause, group)
    if not found:
        return False
    # "No problem, ..." is a clause of its own, so a negation here bears on the promise.
    return not phrases.find(found.string[: found.end()], "negation")


def _is_conditional(sentence: str) -> bool:
    """True of "a viewing is confirmed once you have our e-mail", which describes a procedure."""
    return bool(phrases.find(sentence, "condition")) and not phrases.find(sentence, "personal")
