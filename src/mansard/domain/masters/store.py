"""Reading and writing master records."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel
from sqlalchemy import ColumnElement, Connection, Table, select

from mansard.domain.masters import tables
from mansard.domain.masters.parts import number_key
from mansard.domain.masters.records import Location, Project, Tower, Unit
from mansard.storage.bulk import batches
from mansard.storage.database import Database

_VERSION = 1
_BATCH = 5000


class ReferenceList(BaseModel):
    id: str
    values: list[str]


Master = Location | Project | Tower | Unit | ReferenceList
Record = TypeVar("Record", bound=Master)

TABLES: dict[type[Any], Table] = {
    Location: tables.locations,
    Project: tables.projects,
    Tower: tables.towers,
    Unit: tables.units,
    ReferenceList: tables.reference_lists,
}


def read(connection: Connection, kind: type[Record], *where: ColumnElement[bool]) -> list[Record]:
    documents = connection.scalars(select(TABLES[kind].c.document).where(*where))
    return [kind(**document["record"]) for document in documents]


def read_ids(connection: Connection, kind: type[Record], ids: Sequence[str]) -> dict[str, Record]:
    found = (read(connection, kind, TABLES[kind].c.id.in_(some)) for some in batches(ids, _BATCH))
    return {record.id: record for records in found for record in records}


def current_revision(connection: Connection) -> int:
    return connection.scalar(select(tables.revisions.c.revision)) or 0


def next_revision(db: Database, connection: Connection) -> int:
    """Also locks out other writers of master data until the transaction ends."""
    counter = tables.revisions
    insert = db.insert(counter).values(id=1, revision=1)
    connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_={"revision": counter.c.revision + 1}))
    return current_revision(connection)


def write(db: Database, connection: Connection, records: Iterable[Master], revision: int) -> None:
    rows: dict[Table, list[dict[str, Any]]] = {}
    for record in records:
        rows.setdefault(TABLES[type(record)], []).append(_row(record, revision))
    for table, batch in rows.items():
        insert = db.insert(table)
        changes = {name: insert.excluded[name] for name in batch[0] if name != "id"}
        connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_=changes), batch)


def _row(record: Master, revision: int) -> dict[str, Any]:
    document = {"version": _VERSION, "record": record.model_dump(mode="json", exclude_defaults=True)}
    row: dict[str, Any] = {"id": record.id, "document": document}
    if isinstance(record, Project):
        row["revision"] = revision
    if isinstance(record, Tower | Unit):
        row["project_id"] = record.project_id
    if isinstance(record, Unit):
        row |= {"tower_id": record.tower_id, "number_key": number_key(record.number)}
    return row
