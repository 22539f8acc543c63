"""Who approved, moderated or erased what. An entry names a key and not a person, so it outlives an erasure."""

from datetime import datetime
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import Column, Connection, Integer, String, Table, Text, insert, select

from mansard.domain.access import OPERATOR, Caller, keys
from mansard.domain.agency import Agency
from mansard.domain.values import storable
from mansard.storage.schema import Moment, metadata, now

audit_log = Table(
    "audit_log",
    metadata,
    Column("number", Integer, primary_key=True),
    Column("at", Moment, nullable=False),
    Column("key_id", String, nullable=False),
    Column("action", String, nullable=False),
    Column("subject", String, nullable=False),
    Column("detail", Text, nullable=False),
)

Action = Literal[
    "listing_approved",
    "listing_published",
    "listing_rejected",
    "step_approved",
    "step_refused",
    "key_created",
    "key_changed",
    "key_renewed",
    "key_revoked",
    "data_exported",
    "data_erased",
    "destination_added",
    "destination_removed",
]


class AuditEntry(BaseModel):
    number: int
    at: datetime
    key_id: str
    name: str
    action: Action
    subject: str
    detail: str


def log(connection: Connection, caller: Caller, action: Action, subject: str, detail: str = "") -> None:
    """Give it the transaction of the act itself where there is one, so that neither exists without the other."""
    entry = {"key_id": caller.key_id, "action": action, "subject": subject, "detail": storable(detail)}
    connection.execute(insert(audit_log).values(at=now(), **entry))


def entries(
    agency: Agency, action: Action | None = None, before: int | None = None, limit: int = 100
) -> list[AuditEntry]:
    """The latest first."""
    query = select(audit_log, keys.c.name).outerjoin(keys, keys.c.id == audit_log.c.key_id)
    if action:
        query = query.where(audit_log.c.action == action)
    if before:
        query = query.where(audit_log.c.number < before)
    with agency.db.read() as connection:
        rows = connection.execute(query.order_by(audit_log.c.number.desc()).limit(limit)).mappings()
        return [AuditEntry.model_validate({**row, "name": row["name"] or OPERATOR.name}) for row in rows]
