"""Workspaces as numbered events. One turn at a time writes to each, under a lease that any process can take."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import Connection, Row, bindparam, delete, insert, or_, select, update

from mansard.domain.access import Caller, Role
from mansard.domain.agency import Agency
from mansard.domain.buildings.store.tables import plan_branches
from mansard.domain.buildings.store.visibility import owned_by
from mansard.domain.leases import Leases
from mansard.domain.values import storable
from mansard.domain.workspaces.operations import Operation, replay
from mansard.domain.workspaces.tables import workspace_events, workspaces
from mansard.domain.workspaces.workspace import Status, Workspace
from mansard.errors import ConflictError, ForbiddenError, NotFoundError
from mansard.storage.schema import new_id, now

GUESTS_KEPT_FOR = timedelta(days=30)
MAX_EVENTS = 20_000

Kind = Literal["op", "done", "error"]
# A write that commits together with some operations.
Alongside = Callable[[Connection], None]
# Built once, since a turn runs it hundreds of times.
_HOLD = (
    update(workspaces)
    .where(workspaces.c.id == bindparam("held_id"), workspaces.c.lease == bindparam("token"))
    .values(last_event=workspaces.c.last_event + bindparam("added"))
    .returning(workspaces.c.last_event)
)


class LeaseLostError(ConflictError):
    """The workspace was deleted, or another process took it over."""


@dataclass(frozen=True)
class Lease:
    workspace_id: str
    token: str


@dataclass(frozen=True)
class Event:
    number: int
    kind: Kind
    data: Mapping[str, Any]


class WorkspaceSummary(BaseModel):
    id: str
    title: str
    status: Status
    buildings: int
    updated_at: datetime
    own: bool


class Workspaces:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._leases = agency.service(Leases)

    def create(self, caller: Caller, within: Connection | None = None) -> str:
        caller.require(Role.GUEST)
        workspace_id = new_id("workspace")
        owner = {"owner_id": caller.key_id, "by_guest": not caller.may(Role.BROKER)}
        empty = {"title": "", "status": Workspace(id=workspace_id).status, "buildings": 0, "last_event": 0}
        with self._db.write(within) as connection:
            connection.execute(insert(workspaces).values(id=workspace_id, updated_at=now(), **owner, **empty))
        return workspace_id

    def get(self, caller: Caller, workspace_id: str) -> Workspace:
        events, _ = self.events(caller, workspace_id)
        return replay(workspace_id, (Operation(**event.data) for event in events if event.kind == "op"))

    def events(self, caller: Caller, workspace_id: str, after: int = 0) -> tuple[Sequence[Event], bool]:
        """The events after a number, and whether a turn held the workspace just before they were read."""
        with self._db.read() as connection:
            row = _row(connection, caller, workspace_id)
            rows = connection.execute(
                select(workspace_events)
                .where(workspace_events.c.workspace_id == row.id, workspace_events.c.number > after)
                .order_by(workspace_events.c.number)
            )
            events = [Event(event.number, event.kind, event.data) for event in rows]
        return events, row.leased_until is not None and row.leased_until > now()

    def admit(self, caller: Caller, workspace_id: str) -> int:
        """Refuse a turn that may not run, or give the number of the last event."""
        with self._db.read() as connection:
            row = _row(connection, caller, workspace_id)
        # Staff see buildings that the owner may not, and the results would be the owner's to read.
        if row.owner_id != caller.key_id:
            raise ForbiddenError("Only its owner continues a workspace. Start one of your own")
        if row.last_event >= MAX_EVENTS:
            raise ConflictError("This workspace is full. Start a new one")
        return int(row.last_event)

    def summaries(self, caller: Caller, ids: Sequence[str] = (), limit: int = 100) -> list[WorkspaceSummary]:
        """The latest first. Strangers share a guest key, so a guest finds only those whose ids they hold."""
        query = select(workspaces).where(owned_by(caller, workspaces.c.owner_id))
        if ids or not caller.may(Role.BROKER):
            query = query.where(workspaces.c.id.in_([*map(storable, ids)]))
        with self._db.read() as connection:
            rows = connection.execute(query.order_by(workspaces.c.updated_at.desc()).limit(limit))
            return [WorkspaceSummary(**row._asdict(), own=row.owner_id == caller.key_id) for row in rows]

    def delete(self, caller: Caller, workspace_id: str) -> None:
        """A guest's what-ifs go with it: they belong to a shared key, so nobody else would ever clear them."""
        branches = [subject.branch for subject in self.get(caller, workspace_id).buildings if subject.branch]
        with self._db.write() as connection:
            row = _row(connection, caller, workspace_id)
            connection.execute(delete(workspaces).where(workspaces.c.id == row.id))
            if row.by_guest:
                connection.execute(delete(plan_branches).where(plan_branches.c.id.in_(branches)))

    def expired(self, moment: datetime) -> list[str]:
        """The guests' workspaces that nobody has continued for too long."""
        old = select(workspaces.c.id).where(workspaces.c.by_guest, workspaces.c.updated_at < moment - GUESTS_KEPT_FOR)
        with self._db.read() as connection:
            return list(connection.scalars(old))

    def take(self, caller: Caller, workspace_id: str) -> Lease | None:
        """The lease, unless another turn holds it."""
        lease = Lease(workspace_id, new_id("lease"))
        free = or_(workspaces.c.leased_until.is_(None), workspaces.c.leased_until < now())
        with self._db.write_lightly() as connection:
            _row(connection, caller, workspace_id)
            taken = connection.execute(
                update(workspaces)
                .where(workspaces.c.id == workspace_id, free)
                .values(lease=lease.token, leased_until=self._leases.until())
            )
            return lease if taken.rowcount else None

    def keeping(self, lease: Lease) -> AbstractContextManager[None]:
        return self._leases.keeping(workspaces.c.lease, lease.token)

    def abandoned(self) -> list[tuple[str, str]]:
        """The id and owner of each whose turn was cut off by a crash or a shutdown: a lease that was never given up."""
        lapsed = (workspaces.c.lease > "", workspaces.c.leased_until < now(), workspaces.c.status == "running")
        with self._db.read() as connection:
            return [(row.id, row.owner_id) for row in connection.execute(select(workspaces).where(*lapsed))]

    def append(
        self, lease: Lease, operations: Sequence[Operation], after: Workspace, also: Alongside | None = None
    ) -> None:
        """All of them or none. `after` is the workspace that they lead to."""
        listed = {"title": after.title, "status": after.status, "buildings": len(after.buildings)}
        # Steps can be done again. The write that ends the turn waits for the disk, for all before it too.
        with self._db.write() if also else self._db.write_lightly() as connection:
            self._store(connection, lease, "op", [operation.model_dump() for operation in operations], listed)
            if also:
                also(connection)

    def release(self, lease: Lease, kind: Kind, ending: Mapping[str, Any]) -> None:
        with self._db.write() as connection:
            self._store(connection, lease, kind, [ending], {"lease": None, "leased_until": None})

    def abandon(self, lease: Lease, ending: Mapping[str, Any]) -> None:
        """End with an error, and leave the turn for any server to take up."""
        with self._db.write() as connection:
            self._store(connection, lease, "error", [ending], {"lease": new_id("lease"), "leased_until": now()})

    def _store(
        self,
        connection: Connection,
        lease: Lease,
        kind: Kind,
        data: Sequence[Mapping[str, Any]],
        columns: dict[str, Any],
    ) -> None:
        last = self._hold(connection, lease, added=len(data), **columns)
        rows = [
            {"workspace_id": lease.workspace_id, "number": number, "kind": kind, "data": entry}
            for number, entry in enumerate(data, start=last - len(data) + 1)
        ]
        connection.execute(insert(workspace_events), rows)

    def _hold(self, connection: Connection, lease: Lease, /, added: int, **columns: Any) -> int:
        """Every write proves the lease in its own transaction, so a process that stalled cannot write late."""
        held = {"held_id": lease.workspace_id, "token": lease.token, "added": added}
        last = connection.scalar(_HOLD, held | {"leased_until": self._leases.until(), "updated_at": now()} | columns)
        if last is None:
            raise LeaseLostError("The workspace was deleted, or another server took it over")
        return int(last)


def _row(connection: Connection, caller: Caller, workspace_id: str) -> Row[Any]:
    query = select(workspaces).where(workspaces.c.id == storable(workspace_id), owned_by(caller, workspaces.c.owner_id))
    row = connection.execute(query).first()
    if row is None:
        raise NotFoundError("No such workspace")
    return row
