"""Watches on listing pages. Each key sees its own."""

from datetime import timedelta

from fastapi import APIRouter

from mansard.api.auth import Broker, TheAgency
from mansard.domain.agency import Agency
from mansard.domain.watches import NewWatch, Watch, Watches, WatchHistory
from mansard.storage.jobs import Periodic

router = APIRouter(prefix="/api/watches", tags=["watches"])

JOBS: list[Periodic[Agency]] = [
    Periodic("check_watches", timedelta(minutes=5), lambda agency: agency.service(Watches).check_due())
]


@router.get("")
def list_watches(agency: TheAgency, caller: Broker) -> list[Watch]:
    return agency.service(Watches).all(caller)


@router.post("", status_code=201)
def create_watch(watch: NewWatch, agency: TheAgency, caller: Broker) -> WatchHistory:
    """Save a page and a filter, and take the first reading."""
    return agency.service(Watches).create(caller, watch)


@router.get("/{watch_id}")
def watch_history(watch_id: str, agency: TheAgency, caller: Broker) -> WatchHistory:
    """Every check with its new, removed and repriced offers, and each offer's prices."""
    return agency.service(Watches).history(caller, watch_id)


@router.post("/{watch_id}/check")
def check_watch(watch_id: str, agency: TheAgency, caller: Broker) -> WatchHistory:
    """Read the page now."""
    return agency.service(Watches).check(caller, watch_id)


@router.delete("/{watch_id}", status_code=204)
def delete_watch(watch_id: str, agency: TheAgency, caller: Broker) -> None:
    agency.service(Watches).delete(caller, watch_id)
