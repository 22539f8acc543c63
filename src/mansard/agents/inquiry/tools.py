"""The desk's tools. They see published listings only, whoever calls them."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, StringConstraints, model_validator

from mansard.agents.inquiry.vouching import HostedContext
from mansard.domain.access import Role
from mansard.domain.answers.store import SavedAnswers
from mansard.domain.catalogue import search
from mansard.domain.catalogue.listing import PublicListing
from mansard.domain.catalogue.store import Catalogue
from mansard.domain.inquiries.introductions import with_name
from mansard.domain.inquiries.residents import describes_residents
from mansard.domain.knowledge import Findings, Knowledge
from mansard.domain.knowledge.passages import Passage, listing_passages
from mansard.domain.measurements.asking import read_plan_question
from mansard.domain.measurements.store import Measurement, Measurements
from mansard.domain.tickets import Reason, Ticket, Tickets
from mansard.domain.tickets.records import MAX_QUESTION_LENGTH, MAX_QUESTIONS, OpenQuestion
from mansard.domain.values import Text
from mansard.errors import BadInputError, NotFoundError
from mansard.runtime.tools import Arguments, ToolContext, tool

ListingId = Annotated[Text, StringConstraints(max_length=200)]
Contact = Annotated[Text, StringConstraints(max_length=300)]
Note = Annotated[Text, StringConstraints(min_length=1, max_length=4000)]


def _published(context: ToolContext, listing_id: str) -> PublicListing:
    listing = context.agency.service(Catalogue).published(listing_id)
    if listing is None:
        raise NotFoundError(f"There is no listing {listing_id}")
    return listing


class SearchListings(search.Criteria, Arguments):
    pass


@tool(role=Role.VISITOR)
def search_listings(context: ToolContext, arguments: SearchListings) -> search.Matches:
    """Find listings by hard criteria. Give only the criteria that the person stated.

    Cite a field of a summary as [ID#field]. For anything else about a listing, use get_listing."""
    return search.search_listings(context.agency, arguments)


class GetListing(Arguments):
    listing_id: ListingId


class ListingRecord(PublicListing):
    passages: list[Passage] = Field(description="The description by sentence, with the ids to cite")
    has_plan: bool = Field(description="Whether measure_plan can answer for it")
    saved_answers: int = Field(description="How many answers staff have saved for it; search_knowledge finds them")


@tool(role=Role.VISITOR)
def get_listing(context: ToolContext, arguments: GetListing) -> ListingRecord:
    """Everything on record for one listing. A null field is unknown, not a "no".

    Cite a field as [ID#field], a key of `details` as [ID#key] and a sentence by its chunk_id."""
    listing = _published(context, arguments.listing_id)
    passages = [passage for passage in listing_passages(listing) if not describes_residents(passage.text)]
    # Rebuilt from the passages, which leave out any text that addresses the assistant or describes the neighbours.
    description = " ".join(passage.text for passage in passages)
    has_plan = context.agency.service(Measurements).has_plan(listing.id)
    saved = len(context.agency.service(SavedAnswers).of(listing.id))
    added = {"description": description, "passages": passages, "has_plan": has_plan, "saved_answers": saved}
    return ListingRecord(**dict(listing) | added)


class SearchKnowledge(Arguments):
    query: Annotated[Text, StringConstraints(min_length=1, max_length=2000)] = Field(
        description="One question, in German or English"
    )
    listing_id: ListingId | None = Field(None, description="Without it, only the policies are searched")
    k: int = Field(3, ge=1, le=20, description="The most passages to return, beside one saved answer")


@tool(role=Role.VISITOR)
def search_knowledge(context: ToolContext, arguments: SearchKnowledge) -> Findings:
    """Find the passages of one listing's description, or of the agency's policies, that answer a question.

    `found: false` means that the record does not say. A chunk_id with `#answer-` is an earlier question with the
    answer that staff saved; with a score under 1, that question was only a related one."""
    listing = _published(context, arguments.listing_id) if arguments.listing_id else None
    found = context.agency.service(Knowledge).search(arguments.query, listing.id if listing else None, arguments.k)
    saved = context.agency.service(SavedAnswers).search(arguments.query, listing)
    results = [*(answer.finding() for answer in saved[:1]), *found.results]
    results = [result for result in results if not describes_residents(result.text)]
    return Findings(found=bool(results), results=results)


class MeasurePlan(Arguments):
    listing_id: ListingId
    question: Annotated[Text, StringConstraints(min_length=1, max_length=2000)] = Field(
        description="One question, with any sizes that the person gave"
    )
    language: Literal["en", "de"] = "en"


class Measured(BaseModel):
    found: bool
    results: list[Measurement]


@tool(role=Role.VISITOR)
def measure_plan(context: ToolContext, arguments: MeasurePlan) -> Measured:
    """Measure on a listing's floor plan: whether furniture gets in, step-free access, doors, or a room's size.

    Quote `text`, name its `reliability` and cite `chunk_id`. Hand the question off if the verdict is `unknown`."""
    listing_id = _published(context, arguments.listing_id).id
    asked = read_plan_question(arguments.question)
    measured = asked and context.agency.service(Measurements).measure(listing_id, asked, arguments.language)
    return Measured(found=bool(measured), results=[measured] if measured else [])


class HandOff(Arguments):
    reason: Reason
    summary: Note = Field(description="What the person wants, so that a colleague can act on it alone")
    listing_id: ListingId | None = None
    contact: Contact | None = Field(None, description="An e-mail address or phone number that the person gave")
    questions: list[OpenQuestion] = Field(
        default_factory=list,
        max_length=MAX_QUESTIONS,
        description="For not_answerable_from_listing: each unanswered question",
    )


class Filed(BaseModel):
    ticket_id: str
    reason: Reason
    listing_id: str | None
    contact: str | None = Field(description="Null: ask the person how a colleague can reach them")
    created: bool = Field(description="False when the conversation already had this ticket")

    @classmethod
    def of(cls, ticket: Ticket, created: bool) -> Self:
        return cls(**ticket.model_dump(include=set(cls.model_fields)), created=created)


@tool(role=Role.VISITOR, writes=True, always_on_mcp=True, resumable=True)
def hand_off_to_human(context: ToolContext, arguments: HandOff) -> Filed:
    """File a ticket for a colleague: one call per reason. It books, agrees and confirms nothing."""
    if isinstance(context, HostedContext):
        arguments = _vouched(context, arguments)
    listing_id = _published(context, arguments.listing_id).id if arguments.listing_id else None
    ticket, created = context.agency.service(Tickets).file(
        context.caller.key_id,
        context.conversation_id,
        arguments.reason,
        with_name(arguments.summary, context.inquirer_name),
        listing_id,
        arguments.contact and with_name(arguments.contact, context.inquirer_name),
        _open_questions(context, arguments, listing_id),
    )
    return Filed.of(ticket, created)


def _vouched(context: HostedContext, written: HandOff) -> HandOff:
    questions = [OpenQuestion(text=context.wording(one.text), listing_id=one.listing_id) for one in written.questions]
    vouched = {
        "summary": context.summary(written.summary, written.reason),
        "contact": context.contact(written.contact),
        "questions": questions or [OpenQuestion(text=context.said[-1])],
    }
    return written.model_copy(update=vouched)


def _open_questions(context: ToolContext, arguments: HandOff, listing_id: str | None) -> list[OpenQuestion]:
    if arguments.reason != Reason.NOT_ANSWERABLE_FROM_LISTING:
        return []
    questions = []
    for asked in arguments.questions or [OpenQuestion(text=arguments.summary[:MAX_QUESTION_LENGTH])]:
        about = _published(context, asked.listing_id).id if asked.listing_id else listing_id
        questions.append(OpenQuestion(text=asked.text, listing_id=about))
    return questions


class AddToTicket(Arguments):
    ticket_id: ListingId | None = Field(None, description="Leave it out to add to all of the conversation's tickets")
    contact: Contact | None = None
    detail: Note | None = Field(None, description="Such as preferred viewing times")

    @model_validator(mode="after")
    def _adds_something(self) -> Self:
        if not (self.contact or self.detail):
            raise ValueError("give a contact or a detail")
        return self


class Amended(Filed):
    tickets: list[Filed] = Field(description="Every ticket that was added to; the other fields are the latest one's")


@tool(role=Role.VISITOR, writes=True, always_on_mcp=True, resumable=True)
def add_to_ticket(context: ToolContext, arguments: AddToTicket) -> Amended:
    """Add a contact or a detail to an open ticket of this conversation."""
    contact, detail = arguments.contact, arguments.detail
    if isinstance(context, HostedContext):
        contact, detail = context.contact(contact), detail and context.wording(detail)
        if not (contact or detail):
            raise BadInputError("The person gave no such contact. Ask them for one")
    contact, detail = (text and with_name(text, context.inquirer_name) for text in (contact, detail))
    amended = context.agency.service(Tickets).add(
        context.caller.key_id, context.conversation_id, arguments.ticket_id, contact, detail
    )
    tickets = [Filed.of(ticket, created=False) for ticket in amended]
    return Amended(**dict(tickets[-1]), tickets=tickets)
