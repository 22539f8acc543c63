"""The queue of listings that wait for staff."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field, StringConstraints

from mansard.api.auth import Staff, TheAgency
from mansard.api.idempotency import RESUMABLE
from mansard.domain.catalogue.listing import Listing
from mansard.domain.submissions.moderation import Moderation, Pending
from mansard.domain.values import Text

router = APIRouter(tags=["moderation"])


class Publication(BaseModel):
    revision: str | None = Field(default=None, description="From the queue; 409 if the listing has changed since")


class Rejection(BaseModel):
    reason: Annotated[Text, StringConstraints(max_length=1000)]


@router.get("/api/moderation")
def moderation_queue(agency: TheAgency, caller: Staff) -> list[Pending]:
    """The pending listings, oldest first."""
    return agency.service(Moderation).queue(caller)


@router.post("/api/moderation/{listing_id:path}/publish", dependencies=[RESUMABLE])
def publish_listing(listing_id: str, agency: TheAgency, caller: Staff, body: Publication | None = None) -> Listing:
    """409 while an advertising rule of its market is not met."""
    return agency.service(Moderation).publish(caller, listing_id, body.revision if body else None)


@router.post("/api/moderation/{listing_id:path}/reject", dependencies=[RESUMABLE])
def reject_listing(listing_id: str, body: Rejection, agency: TheAgency, caller: Staff) -> Listing:
    """The broker sees the reason, and can edit the listing to submit it again."""
    return agency.service(Moderation).reject(caller, listing_id, body.reason)
