"""Idempotency keys have no routes of their own, only their expiry."""

from datetime import timedelta

from fastapi import APIRouter

from mansard.domain.agency import Agency
from mansard.domain.idempotency.store import KeyedRequests
from mansard.storage.jobs import Periodic
from mansard.storage.schema import now

router = APIRouter()


def _expire(agency: Agency) -> None:
    agency.service(KeyedRequests).expire(now())


JOBS = [Periodic("expire_keyed_requests", timedelta(hours=1), _expire)]
