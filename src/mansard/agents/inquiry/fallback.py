"""When no reply may be sent, code hands the inquiry to a person."""

from pathlib import Path

from mansard.agents.inquiry.tools import hand_off_to_human
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.inquiries.intents import read_clauses
from mansard.domain.knowledge import Knowledge
from mansard.domain.tickets import Reason
from mansard.errors import MansardError, OutageError
from mansard.language.detect import detect_language
from mansard.language.wording import Wording
from mansard.runtime.loop import Outcome
from mansard.runtime.run import Step
from mansard.runtime.tools import ToolContext

_WORDING = Wording(Path(__file__).with_name("fallback_wording"))


def hand_over(context: ToolContext, inquiry: str, listing_id: str | None, outcome: Outcome) -> str:
    """File a ticket for each thing that the inquirer wanted, add the steps to the outcome, and give the reply."""
    language = detect_language(inquiry)
    cause = f"{outcome.failure.kind}: {outcome.failure.for_people}" if outcome.failure else "no reply"
    summary = f"{inquiry}\n\nThe assistant could not answer ({cause[:1000]})."
    listing_id = _listing_in_question(context, listing_id, outcome)
    contact = None
    for reason in _reasons(context, inquiry):
        arguments: dict[str, object] = {"reason": reason.value, "summary": summary, "listing_id": listing_id}
        if reason == Reason.NOT_ANSWERABLE_FROM_LISTING:
            arguments["questions"] = [{"text": inquiry}]
        try:
            filed = hand_off_to_human.call(context, arguments)
        except OutageError:
            raise
        except MansardError:
            return _WORDING.say(language, "not_filed")
        contact = filed.contact
        result = filed.model_dump(mode="json")
        outcome.steps.append(Step(tool=hand_off_to_human.name, arguments=arguments, result=result, duration_ms=0))
    return _WORDING.say(language, "filed" if contact else "filed_without_contact")


def _reasons(context: ToolContext, inquiry: str) -> list[Reason]:
    clauses = read_clauses(inquiry, context.agency.service(Knowledge).embedder)
    wanted = [reason for reason in Reason if any(clause.intent == reason for clause in clauses)]
    return wanted or [Reason.NOT_ANSWERABLE_FROM_LISTING]


def _listing_in_question(context: ToolContext, listing_id: str | None, outcome: Outcome) -> str | None:
    looked_up = [step.result["id"] for step in outcome.steps if step.tool == "get_listing" and step.result]
    if looked_up:
        return str(looked_up[0])
    listing = context.agency.service(Catalogue).published(listing_id) if listing_id else None
    return listing.id if listing else None
