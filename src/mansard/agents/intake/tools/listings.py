"""The broker and their own listings."""

from pydantic import BaseModel

from mansard.agents.intake.tools.masters import Short
from mansard.domain.access import Role
from mansard.domain.catalogue.listing import Listing
from mansard.domain.chats.blocks import OwnListing
from mansard.domain.chats.store import Chats
from mansard.domain.submissions.own import own_listing, own_listings, summary_of
from mansard.runtime.tools import Arguments, ToolContext, tool

_LISTED = 20


class Nothing(Arguments):
    pass


class OfListing(Arguments):
    listing_id: Short


class Broker(BaseModel):
    name: str
    firm: str | None
    role: Role


class MyListing(BaseModel):
    summary: OwnListing
    listing: Listing


class MyListings(BaseModel):
    total: int
    listings: list[OwnListing]


@tool(role=Role.BROKER)
def whoami(context: ToolContext, arguments: Nothing) -> Broker:
    """The broker, as their key names them. Listings are stamped with this, whatever a message says."""
    return Broker(name=context.caller.name, firm=context.caller.firm, role=context.caller.role)


@tool(role=Role.BROKER, shared_as="get_my_listing")
def get_listing(context: ToolContext, arguments: OfListing) -> MyListing:
    """One of the broker's own listings, of any status, with its private fields."""
    listing = own_listing(context.agency, context.caller, arguments.listing_id)
    return MyListing(summary=summary_of(listing, context.agency.settings, _language(context)), listing=listing)


@tool(role=Role.BROKER)
def get_my_listings(context: ToolContext, arguments: Nothing) -> MyListings:
    """The broker's latest 20 listings, each with its status and, if it was rejected, the reason."""
    found, language = own_listings(context.agency, context.caller), _language(context)
    latest = [summary_of(listing, context.agency.settings, language) for listing in found[:_LISTED]]
    return MyListings(total=len(found), listings=latest)


def _language(context: ToolContext) -> str:
    chats = context.agency.service(Chats)
    chat_id = chats.find(context.caller, context.conversation_id)
    return chats.bench(context.caller, chat_id).language if chat_id else "en"
