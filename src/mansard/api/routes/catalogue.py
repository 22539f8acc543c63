"""The catalogue as staff work on it: listings of any status, and their edits."""

from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field

from mansard.api.auth import Staff, TheAgency
from mansard.domain.catalogue.browsing import CataloguePage, CatalogueQuery, browse
from mansard.domain.catalogue.editing import CatalogueEntry, Editor
from mansard.domain.knowledge.backlog import Backlog, EmbeddingProgress

router = APIRouter(prefix="/api", tags=["catalogue"])


class ListingChanges(BaseModel):
    changes: dict[str, Any] = Field(
        max_length=200,
        description="By field, or `details.NAME` or `private.NAME`. Null empties one",
        examples=[{"price": 1450}],
    )


@router.get("/catalogue")
def browse_catalogue(query: Annotated[CatalogueQuery, Query()], agency: TheAgency, caller: Staff) -> CataloguePage:
    return browse(agency, query)


@router.get("/catalogue/{listing_id:path}")
def get_entry(listing_id: str, agency: TheAgency, caller: Staff) -> CatalogueEntry:
    """A listing with its feed, and the fields in which it differs from that."""
    return agency.service(Editor).entry(caller, listing_id)


@router.patch("/catalogue/{listing_id:path}")
def edit_listing(listing_id: str, edit: ListingChanges, agency: TheAgency, caller: Staff) -> CatalogueEntry:
    """A re-import leaves the changed fields alone."""
    return agency.service(Editor).edit(caller, listing_id, edit.changes)


@router.delete("/catalogue/{listing_id:path}/edits")
def give_back_edit(listing_id: str, field: str, agency: TheAgency, caller: Staff) -> CatalogueEntry:
    """Give an edited field back to the feed."""
    return agency.service(Editor).give_back(caller, listing_id, field)


@router.get("/embedding")
def embedding_progress(agency: TheAgency, caller: Staff) -> EmbeddingProgress:
    """How many listings the server has yet to embed. All can be asked about meanwhile."""
    return agency.service(Backlog).progress()
