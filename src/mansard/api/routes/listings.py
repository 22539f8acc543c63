"""Reading the catalogue."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import Field

from mansard.api.auth import TheAgency, Visitor
from mansard.domain.catalogue.listing import Listing, PublicListing
from mansard.domain.catalogue.search import Criteria, Matches, search_listings
from mansard.domain.catalogue.store import Catalogue
from mansard.errors import NotFoundError

router = APIRouter(tags=["listings"])


class ListingsQuery(Criteria):
    pet: bool | None = Field(None, description="Only listings where pets are allowed or on request")
    limit: int = Field(50, ge=1, le=100)
    offset: int = Field(0, ge=0, le=10_000_000)


@router.get("/api/listings")
def list_listings(query: Annotated[ListingsQuery, Query()], agency: TheAgency, caller: Visitor) -> Matches:
    """Summaries of the published listings that meet the criteria."""
    return search_listings(agency, query, query.offset)


@router.get("/api/listings/{listing_id:path}")
def get_listing(listing_id: str, agency: TheAgency, caller: Visitor) -> PublicListing | Listing:
    """A published listing. Its broker and staff also get it while unpublished, and with its private fields."""
    listing = agency.service(Catalogue).seen_by(caller, listing_id)
    if listing is None:
        raise NotFoundError("No such listing")
    return listing
