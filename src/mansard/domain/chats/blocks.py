"""What a reply shows beside its text. Code builds these from tool results, whichever model wrote the reply."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from mansard.domain.catalogue.listing import Status
from mansard.domain.drafts.views import Card, Option


class _Block(BaseModel):
    model_config = ConfigDict(json_schema_serialization_defaults_required=True)


class Chips(_Block):
    type: Literal["chips"] = "chips"
    field: str
    prompt: str
    options: list[Option]


class MultiSelect(_Block):
    type: Literal["multi_select"] = "multi_select"
    field: str
    prompt: str
    options: list[Option]
    selected: list[str] = Field(description="The texts of the options that are already picked")
    at_least: int


class Confirmation(_Block, Card):
    type: Literal["confirmation"] = "confirmation"
    confirm_label: str


class OwnListing(BaseModel):
    listing_id: str
    title: str
    status: Status
    price: str
    url: str
    reason: str | None = Field(default=None, description="Why staff rejected it")


class Created(_Block, OwnListing):
    type: Literal["created"] = "created"


class WhatsApp(_Block):
    type: Literal["whatsapp"] = "whatsapp"
    text: str


class Listings(_Block):
    type: Literal["listings"] = "listings"
    listings: list[OwnListing]


Block = Annotated[Chips | MultiSelect | Confirmation | Created | WhatsApp | Listings, Field(discriminator="type")]
