"""One inquiry from start to finish. Unless the database fails, it ends in a reply and never in an exception."""

import asyncio
from dataclasses import replace
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

from mansard.agents.inquiry.agent import SPEC
from mansard.agents.inquiry.fairness import FairInquiry, make_fair
from mansard.agents.inquiry.fallback import hand_over
from mansard.agents.inquiry.follow_ups import acknowledged, pass_on
from mansard.agents.inquiry.guards import ReplyGuard
from mansard.agents.inquiry.guards.claims import cited_ids
from mansard.agents.inquiry.guards.evidence import Evidence
from mansard.agents.inquiry.guards.subjects import SubjectGuard
from mansard.agents.inquiry.prefetch import evidence_calls
from mansard.agents.inquiry.vouching import HostedContext
from mansard.domain.access import UNGUESSABLE_LENGTH, Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.conversations import Citation, Conversations, Exchange
from mansard.domain.tickets import Reason, Tickets
from mansard.domain.values import Text
from mansard.errors import BadInputError
from mansard.runtime.failure import FailureKind
from mansard.runtime.loop import Outcome, run_agent
from mansard.runtime.run import Emit, Step, discard
from mansard.runtime.spending import model_for
from mansard.runtime.tools import ToolContext
from mansard.runtime.tracing import agent_run, current_run_id
from mansard.runtime.usage import Usage
from mansard.storage.attempts import Effect, stable_id

MAX_INQUIRY_LENGTH = 2000
REMEMBERED_EXCHANGES = 5
# Stands for an earlier message that was declined whole.
_DECLINED = "…"


def _not_blank(text: str) -> str:
    if not text.strip():
        raise ValueError("must not be empty")
    return text.strip()


Said = Annotated[Text, StringConstraints(max_length=MAX_INQUIRY_LENGTH), AfterValidator(_not_blank)]
Reference = Annotated[Text, StringConstraints(max_length=200, pattern=r"^[^\r\n]*$")]


class Earlier(BaseModel):
    inquiry: Said
    reply: Annotated[Text, StringConstraints(max_length=20_000)]


class Inquiry(BaseModel):
    inquiry: Said = Field(examples=["Ist die Heizung bei HH-1001 inklusive, und kann ich Samstag besichtigen?"])
    history: list[Earlier] | None = Field(
        default=None, max_length=100, description="The last five count. Without it, the conversation's own are used"
    )
    listing_id: Reference | None = Field(default=None, description="The listing whose page the inquirer is on")
    conversation_id: Reference | None = Field(default=None, description="From an earlier result")


class Handoff(BaseModel):
    ticket_id: str
    reason: Reason
    listing_id: str | None


class InquiryResult(BaseModel):
    reply: str
    citations: list[Citation]
    handoffs: list[Handoff]
    trace: list[Step] = Field(description="Empty for a visitor")
    usage: Usage | None = Field(description="Null for a visitor")
    outcome: Literal["answered", "handed_off"] | FailureKind
    conversation_id: str
    run_id: str | None = Field(default=None, description="Staff find its steps and cost at /api/runs/{run_id}")
    rejected_drafts: list[list[str]] = Field(description="The faults of each draft that the guards held back")


def check_conversation(caller: Caller, inquiry: Inquiry) -> None:
    given = inquiry.conversation_id
    if given and len(given) < UNGUESSABLE_LENGTH and not caller.may(Role.BROKER):
        raise BadInputError(f"conversation_id must be unguessable: use a result's, or {UNGUESSABLE_LENGTH} characters")


async def answer(agency: Agency, caller: Caller, inquiry: Inquiry, emit: Emit = discard) -> InquiryResult:
    check_conversation(caller, inquiry)
    if (replying := Effect("desk reply")).earlier:
        return _as_shown(caller, InquiryResult.model_validate(replying.earlier))
    context = ToolContext(agency, caller, inquiry.conversation_id or stable_id("conv"))
    async with agent_run(context, SPEC.name, inquiry.inquiry) as traced:
        fair = await asyncio.to_thread(make_fair, agency, inquiry.inquiry, inquiry.listing_id)
        context = replace(context, inquirer_name=fair.name)
        if fair.text:
            outcome = await _run(context, inquiry, fair, emit if _sees_trace(caller) else discard)
        else:
            outcome = Outcome([], Usage(model="builtin"))
        result = await asyncio.to_thread(_conclude, context, inquiry, fair, outcome, replying)
        traced.output, traced.outcome = result.reply, result.outcome
    return _as_shown(caller, result)


def _sees_trace(caller: Caller) -> bool:
    return caller.may(Role.GUEST)


def _as_shown(caller: Caller, result: InquiryResult) -> InquiryResult:
    if _sees_trace(caller):
        return result
    return result.model_copy(update={"trace": [], "usage": None, "rejected_drafts": []})


async def _run(context: ToolContext, inquiry: Inquiry, fair: FairInquiry, emit: Emit) -> Outcome:
    earlier, had_ticket = await asyncio.to_thread(_recall, context, inquiry)
    said = [*(text for text, _ in earlier), fair.text]
    mentioned = [*said, fair.listing_id or ""]
    prefetch = []
    if (await asyncio.to_thread(model_for, context, SPEC)).hosted:
        context = HostedContext(**vars(context), said=said)
        prefetch = await asyncio.to_thread(evidence_calls, context, fair.text, fair.listing_id)
    return await run_agent(
        SPEC,
        context,
        _as_message(fair.text, fair.listing_id),
        guard=ReplyGuard(mentioned, had_ticket),
        hosted_guard=SubjectGuard(mentioned),
        earlier=earlier,
        prefetch=prefetch,
        emit=emit,
    )


def _as_message(said: str, listing_id: str | None) -> str:
    return f"(Listing: {listing_id})\n{said}" if listing_id else said


def _recall(context: ToolContext, inquiry: Inquiry) -> tuple[list[tuple[str, str]], bool]:
    whose = (context.caller.key_id, context.conversation_id)
    said: list[tuple[str, str | None, str]]
    if inquiry.history:
        said = [(given.inquiry, None, given.reply) for given in inquiry.history[-REMEMBERED_EXCHANGES:]]
    else:
        stored = context.agency.service(Conversations).last(*whose, REMEMBERED_EXCHANGES)
        said = [(exchange.inquiry, exchange.listing_id, exchange.reply) for exchange in stored]
    earlier = []
    for text, listing_id, reply in said:
        fair = make_fair(context.agency, text, listing_id)
        earlier.append((_as_message(fair.text or _DECLINED, fair.listing_id), reply))
    return earlier, bool(context.agency.service(Tickets).open_in(*whose))


def _conclude(
    context: ToolContext, inquiry: Inquiry, fair: FairInquiry, outcome: Outcome, replying: Effect
) -> InquiryResult:
    reply = fair.reply_with(fair.text and (outcome.reply or hand_over(context, fair.text, fair.listing_id, outcome)))
    evidence = Evidence.of(outcome.steps)
    citations = [
        Citation(listing_id=source.listing_id, chunk_id=chunk_id, text=source.text)
        for chunk_id in cited_ids(reply)
        if (source := evidence.sources.get(chunk_id))
    ]
    handoffs = list({ticket["ticket_id"]: Handoff(**ticket) for ticket in evidence.tickets}.values())
    is_answered = citations and not handoffs
    if not is_answered and (reopened := pass_on(context, inquiry.inquiry, [each.ticket_id for each in handoffs])):
        reply = acknowledged(reply)
        handoffs += [Handoff.model_validate(ticket, from_attributes=True) for ticket in reopened]
    exchange = Exchange(inquiry=inquiry.inquiry, listing_id=inquiry.listing_id, reply=reply, citations=citations)
    result = InquiryResult(
        reply=reply,
        citations=citations,
        handoffs=handoffs,
        trace=outcome.steps,
        usage=outcome.usage,
        outcome=outcome.failure.kind if outcome.failure else "handed_off" if handoffs else "answered",
        conversation_id=context.conversation_id,
        run_id=current_run_id(),
        rejected_drafts=outcome.rejected,
    )
    with context.agency.db.write() as connection:
        context.agency.service(Conversations).append(
            context.caller.key_id, context.conversation_id, exchange, connection
        )
        replying.record(connection, result)
    return result
