"""People and their keys, the audit log, and requests about personal data."""

from datetime import timedelta
from typing import Annotated

from fastapi import APIRouter, Query

from mansard.api.auth import Admin, TheAgency
from mansard.domain import audit
from mansard.domain.access import KeyRecord, Keys
from mansard.domain.agency import Agency
from mansard.domain.people import IssuedKey, People, Person
from mansard.privacy.expiry import expire_conversations
from mansard.privacy.subjects import DataSubject, Erased, Held, erase_data, export_data
from mansard.storage.jobs import Periodic
from mansard.storage.schema import now

router = APIRouter(tags=["admin"])


@router.get("/api/keys")
def list_keys(agency: TheAgency, caller: Admin) -> list[KeyRecord]:
    """Without their secrets."""
    return agency.service(Keys).all()


@router.post("/api/keys", status_code=201)
def create_key(person: Person, agency: TheAgency, caller: Admin) -> IssuedKey:
    return agency.service(People).add(caller, person)


@router.put("/api/keys/{key_id}")
def change_key(key_id: str, person: Person, agency: TheAgency, caller: Admin) -> KeyRecord:
    return agency.service(People).change(caller, key_id, person)


@router.post("/api/keys/{key_id}/renew")
def renew_key(key_id: str, agency: TheAgency, caller: Admin) -> IssuedKey:
    """A new secret for the same person. The old one stops working."""
    return agency.service(People).renew(caller, key_id)


@router.post("/api/keys/{key_id}/revoke")
def revoke_key(key_id: str, agency: TheAgency, caller: Admin) -> KeyRecord:
    return agency.service(People).revoke(caller, key_id)


@router.get("/api/audit")
def audit_log(
    agency: TheAgency,
    caller: Admin,
    action: audit.Action | None = None,
    before: Annotated[int | None, Query(ge=1, lt=2**31, description="The number of the last entry seen")] = None,
    limit: Annotated[int, Query(ge=1, le=1000)] = 100,
) -> list[audit.AuditEntry]:
    return audit.entries(agency, action, before, limit)


@router.post("/api/personal-data/export")
def export_personal_data(subject: DataSubject, agency: TheAgency, caller: Admin) -> Held:
    return export_data(agency, caller, subject)


@router.post("/api/personal-data/erase")
def erase_personal_data(subject: DataSubject, agency: TheAgency, caller: Admin, dry_run: bool = False) -> Erased:
    """It cannot be undone. With `dry_run`, it only counts."""
    return erase_data(agency, caller, subject, dry_run=dry_run)


def _expire(agency: Agency) -> None:
    expire_conversations(agency, now())


JOBS = [Periodic("expire_conversations", timedelta(hours=6), _expire)]
