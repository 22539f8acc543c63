"""Filling, checking, previewing and submitting the draft. No argument here carries a value or an approval."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, StringConstraints

from mansard.agents.intake.tools.listings import Nothing
from mansard.agents.intake.tools.masters import Short
from mansard.agents.intake.wording import confirmation
from mansard.domain.access import Role
from mansard.domain.buildings.building import Building
from mansard.domain.catalogue.listing import Status
from mansard.domain.chats.blocks import OwnListing
from mansard.domain.chats.records import MAX_MESSAGE_LENGTH, Message
from mansard.domain.chats.store import Chats, OpenChat
from mansard.domain.drafts.draft import Draft
from mansard.domain.drafts.drafting import Drafting
from mansard.domain.drafts.payload import draft_from
from mansard.domain.drafts.schema import kinds
from mansard.domain.drafts.showing import card_text, draft_view, whatsapp_text
from mansard.domain.drafts.values import resolve
from mansard.domain.drafts.views import Action, Card, DraftView, Question
from mansard.domain.drafts.words import find_quote
from mansard.domain.masters import Masters
from mansard.domain.offers.comparables import compare_price
from mansard.domain.offers.offer import PageOffers
from mansard.domain.offers.questions import URL
from mansard.domain.offers.reading import PageSource, read_offers
from mansard.domain.submissions.own import meant_listing, own_listing, summary_of
from mansard.domain.submissions.submit import Submissions
from mansard.domain.values import Text
from mansard.errors import BadInputError, ConflictError
from mansard.runtime.tools import Approval, Arguments, ToolContext, tool

Quote = Annotated[Text, StringConstraints(min_length=1, max_length=MAX_MESSAGE_LENGTH)]
_QUOTABLE_MESSAGES = 60
# "List this one: https://…" hands over a page. A link at the end of a whole post is only a map or a video.
_WORDS_BEFORE_A_LINK = 6


class Quoted(Arguments):
    field: Short = Field(description="Such as price, deposit, floor, project, locality or remarks")
    quote: Quote = Field(description="The broker's exact words that state it")


class Update(Arguments):
    said: Quote | None = Field(default=None, description="The broker's message, word for word")
    values: list[Quoted] = Field(default_factory=list, max_length=40, description="For what `said` did not pick up")
    action: Literal["skip", "undo", "cancel", "edit", "withdraw"] | None = None
    listing_id: Short | None = Field(default=None, description="Which of the broker's listings to edit or withdraw")


class OfCard(Arguments):
    preview_hash: Short = Field(description="Names the card. It is not an approval")


class Report(BaseModel):
    language: str = Field(description="Reply in this: en, de, or hi for Hinglish")
    notes: list[str] = Field(description="Tell the broker these")
    understood: bool
    draft: DraftView
    questions: list[Question] = Field(description="Ask these together. Their options are shown as chips")
    ready: bool = Field(description="Nothing is missing: call preview_listing")
    project_id: str | None


class Submitted(BaseModel):
    action: Action
    listing: OwnListing
    whatsapp: str | None
    next: Report


@tool(role=Role.BROKER)
def update_draft(context: ToolContext, arguments: Update) -> Report:
    """Take the broker's words into the draft, or act on it. Pass their whole message as `said`: code reads it,
    fills in what the master data knows and gives the questions to ask next. Words that the broker has not written
    in this chat are refused. `edit` and `withdraw` open one of their listings; nothing is saved before approval.
    """
    if unknown := [value.field for value in arguments.values if value.field not in kinds()]:
        raise BadInputError(f"There is no field {unknown[0]}. The fields are: {', '.join(sorted(kinds()))}")
    page = _linked_page(context, arguments.said) if arguments.said and not arguments.action else None
    with context.agency.service(Chats).editing(context.caller, _chat_id(context)) as chat:
        drafting = Drafting(context.agency.service(Masters), chat.bench)
        written = _broker_words(context, chat, arguments.said)
        if arguments.action in ("edit", "withdraw"):
            _open(context, drafting, arguments)
        if arguments.said and arguments.action in (None, "edit"):
            words, start, end = find_quote(arguments.said, written)
            words.keep_only(start, end)
            if page:
                drafting.start_from(page)
                for link in URL.finditer(words.unread):
                    words.use(*link.span())
            if not page or any(words.segments()):
                drafting.take(words, lambda: _last_listing(context, chat))
        for value in arguments.values:
            drafting.quoted(value.field, *find_quote(value.quote, written))
        if arguments.action in ("skip", "undo", "cancel"):
            getattr(drafting, arguments.action)()
        return _finished(context, drafting)


def attach_plan(context: ToolContext, building_id: str, building: Building) -> Report:
    """No tool, since no model has a file to give."""
    with context.agency.service(Chats).editing(context.caller, _chat_id(context)) as chat:
        drafting = Drafting(context.agency.service(Masters), chat.bench)
        drafting.attach(building_id, building)
        return _finished(context, drafting)


@tool(role=Role.BROKER)
def validate_slots(context: ToolContext, arguments: Nothing) -> Report:
    """The draft of any family as it stands: its values with their sources, what is missing and what to ask."""
    bench = context.agency.service(Chats).bench(context.caller, _chat_id(context))
    return _report(Drafting(context.agency.service(Masters), bench))


@tool(role=Role.BROKER)
def preview_listing(context: ToolContext, arguments: Nothing) -> Card:
    """Show the broker the confirmation card: a dry run of exactly what would be saved. The draft must be ready."""
    with context.agency.service(Chats).editing(context.caller, _chat_id(context)) as chat:
        card = context.agency.service(Submissions).preview(context.caller, chat.bench)
        if _is_relayed(context, chat.id):
            # The approval link opens this chat, which must then show the card.
            chat.append(Message(role="assistant", text=card.title, blocks=[confirmation(card, chat.bench.language)]))
        return card


def _describe(context: ToolContext, arguments: OfCard) -> str:
    bench = context.agency.service(Chats).bench(context.caller, _chat_id(context))
    if bench.previewed != arguments.preview_hash:
        return "This card is no longer open. Look up whether it was already saved? Nothing new will be."
    card = context.agency.service(Submissions).preview(context.caller, bench)
    return f"{confirmation(card, bench.language).confirm_label}?\n{card_text(card)}"


def _grant(context: ToolContext, arguments: OfCard) -> None:
    context.agency.service(Submissions).approve(context.caller, _chat_id(context), arguments.preview_hash)


def _link(context: ToolContext, arguments: OfCard) -> str:
    return f"{context.agency.settings.public_url.rstrip('/')}/#/intake/{_chat_id(context)}"


@tool(role=Role.BROKER, writes=True, approval=Approval(_describe, _grant, _link), resumable=True)
def create_listing(context: ToolContext, arguments: OfCard) -> Submitted:
    """Save a previewed card: a new listing, an edit or a withdrawal. It is refused until the broker has approved
    that very card themselves. A new or edited listing is pending until staff publish it. A repeat saves nothing more.
    """
    agency, chat_id = context.agency, _chat_id(context)
    receipt = agency.service(Submissions).submit(context.caller, chat_id, arguments.preview_hash)
    with agency.service(Chats).editing(context.caller, chat_id) as chat:
        drafting = Drafting(agency.service(Masters), chat.bench)
        if not receipt.is_repeat:
            drafting.announce()
        report = _report(drafting)
    summary = summary_of(receipt.listing, agency.settings, report.language)
    whatsapp = None if receipt.action == "withdraw" else whatsapp_text(receipt.listing, summary.url)
    return Submitted(action=receipt.action, listing=summary, whatsapp=whatsapp, next=report)


def _chat_id(context: ToolContext) -> str:
    chats = context.agency.service(Chats)
    return chats.find(context.caller, context.conversation_id) or chats.start(context.caller, context.conversation_id)


def _is_relayed(context: ToolContext, chat_id: str) -> bool:
    """An outside client holds the conversation, so the server has no other record of the broker's words."""
    return context.conversation_id != chat_id


def _broker_words(context: ToolContext, chat: OpenChat, said: str | None) -> dict[int, str]:
    if said and _is_relayed(context, chat.id):
        chat.hear(Message(role="broker", text=said))
    return {number: m.text for number, m in chat.last(_QUOTABLE_MESSAGES).items() if m.role == "broker"}


def _linked_page(context: ToolContext, said: str) -> PageOffers | None:
    """The page at an address that opens the broker's message. It is read before the chat is locked."""
    link = URL.search(said)
    if link is None or len(said[: link.start()].split()) > _WORDS_BEFORE_A_LINK:
        return None
    chat_id = _chat_id(context)
    if not _is_relayed(context, chat_id):
        with context.agency.service(Chats).editing(context.caller, chat_id) as chat:
            find_quote(link[0], _broker_words(context, chat, None))
    return read_offers(PageSource(context.agency, context.caller.key_id), link[0])


def _finished(context: ToolContext, drafting: Drafting) -> Report:
    drafting.check_price(lambda own: compare_price(context.agency, context.caller.key_id, own))
    drafting.finish()
    return _report(drafting)


def _open(context: ToolContext, drafting: Drafting, arguments: Update) -> None:
    agency, caller, bench = context.agency, context.caller, drafting.bench
    if arguments.listing_id:
        listing = own_listing(agency, caller, arguments.listing_id)
    else:
        listing = meant_listing(agency, caller, arguments.said or "", bench.last_listing_id)
    draft = draft_from(listing)
    if arguments.action == "withdraw":
        if listing.status == Status.WITHDRAWN:
            raise ConflictError(f"{listing.id} is already withdrawn")
        draft.action = "withdraw"
    drafting.open(draft, listing.title)


def _last_listing(context: ToolContext, chat: OpenChat) -> Draft | None:
    last = chat.bench.last_listing_id
    listing = own_listing(context.agency, context.caller, last) if last else None
    return draft_from(listing) if listing and listing.status != Status.WITHDRAWN else None


def _report(drafting: Drafting) -> Report:
    bench = drafting.bench
    now = resolve(bench.draft) if bench.draft else None
    return Report(
        language=bench.language,
        notes=drafting.notes,
        understood=drafting.understood,
        draft=draft_view(bench),
        questions=[ask.shown(now) for ask in drafting.asks()] if now else [],
        ready=now is not None and not now.missing,
        project_id=bench.draft.project_id if bench.draft else None,
    )
