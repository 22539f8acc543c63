"""E-mails and webhooks: what became of each, and where they go."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from mansard.api.auth import Admin, Staff, TheAgency
from mansard.domain.agency import Agency
from mansard.domain.outbox import Delivery, Outbox
from mansard.domain.outbox.destinations import Destinations
from mansard.domain.outbox.records import (
    DeliveryStatus,
    Destination,
    DestinationChange,
    DestinationWithSecret,
    NewDestination,
)
from mansard.domain.outbox.store import Deliveries
from mansard.domain.values import Text
from mansard.storage.jobs import Periodic
from mansard.storage.schema import now

router = APIRouter(tags=["outbox"])


class Retried(BaseModel):
    count: int


@router.get("/api/outbox")
def list_deliveries(
    agency: TheAgency,
    caller: Staff,
    status: DeliveryStatus | None = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
    offset: Annotated[int, Query(ge=0, le=10**9)] = 0,
) -> Deliveries:
    """Those that have failed come first, and then the newest."""
    return agency.service(Outbox).latest(status, limit, offset)


@router.post("/api/outbox/retry")
def retry_all_deliveries(agency: TheAgency, caller: Staff) -> Retried:
    """Send now whatever has failed, for good or so far."""
    return Retried(count=agency.service(Outbox).retry_all())


@router.post("/api/outbox/{delivery_id}/retry")
def retry_delivery(agency: TheAgency, caller: Staff, delivery_id: Text) -> Delivery:
    return agency.service(Outbox).retry(delivery_id)


@router.get("/api/destinations")
def list_destinations(agency: TheAgency, caller: Admin) -> list[Destination]:
    return agency.service(Destinations).all()


@router.post("/api/destinations", status_code=201)
def add_destination(agency: TheAgency, caller: Admin, destination: NewDestination) -> DestinationWithSecret:
    return agency.service(Destinations).add(caller, destination)


@router.patch("/api/destinations/{destination_id}")
def change_destination(
    agency: TheAgency, caller: Admin, destination_id: Text, change: DestinationChange
) -> Destination:
    return agency.service(Destinations).change(destination_id, change)


@router.delete("/api/destinations/{destination_id}", status_code=204)
def remove_destination(agency: TheAgency, caller: Admin, destination_id: Text) -> None:
    """Its messages go with it, sent or not."""
    agency.service(Destinations).remove(caller, destination_id)


@router.post("/api/destinations/{destination_id}/test", status_code=202)
def test_destination(agency: TheAgency, caller: Admin, destination_id: Text) -> Delivery:
    return agency.service(Outbox).test(destination_id)


@router.post("/api/destinations/{destination_id}/secret")
def rotate_secret(agency: TheAgency, caller: Admin, destination_id: Text) -> DestinationWithSecret:
    """A new secret for a webhook. The old one signs beside it for a day."""
    return agency.service(Destinations).rotate(destination_id)


def _expire(agency: Agency) -> None:
    agency.service(Outbox).expire(now())


JOBS = [Periodic("expire_deliveries", timedelta(hours=6), _expire)]
