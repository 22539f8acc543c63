"""A person's yes to one edit. Its id is the edit's idempotency key, so it is spent with the write."""

from datetime import timedelta
from typing import Any, Literal

from pydantic import BaseModel
from sqlalchemy import Connection, Row, Select, delete, exists, insert, select, update

from mansard.domain import audit
from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.buildings.store.tables import plan_actions, plan_approvals
from mansard.domain.buildings.store.visibility import building_row, owned_by
from mansard.domain.submissions.locking import require_writable
from mansard.domain.values import storable
from mansard.errors import ConflictError, NotFoundError
from mansard.storage.attempts import Effect
from mansard.storage.locks import take_turns
from mansard.storage.schema import new_id, now

VALID_FOR = timedelta(days=1)

_SPENT = exists().where(
    plan_actions.c.building_id == plan_approvals.c.building_id, plan_actions.c.key == plan_approvals.c.id
)


class EditApproval(BaseModel):
    id: str
    building_id: str
    question: str
    status: Literal["open", "approved", "refused", "done"]


class Approvals:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._settings = agency.settings

    def ask(self, caller: Caller, building_id: str, fingerprint: str, question: str) -> EditApproval:
        """The open or approved request for exactly this edit, or else a new one."""
        require_writable(self._settings)
        same = {"building_id": building_id, "owner_id": caller.key_id, "fingerprint": fingerprint}
        with self._db.write() as connection:
            building_row(connection, caller, building_id, lock=True)
            connection.execute(delete(plan_approvals).where(plan_approvals.c.created_at < now() - VALID_FOR))
            waiting = _current().filter_by(**same).where(plan_approvals.c.approved.is_not(False), ~_SPENT)
            if row := connection.execute(waiting).first():
                return _shown(row)
            approval = EditApproval(id=new_id("approval"), building_id=building_id, question=question, status="open")
            connection.execute(
                insert(plan_approvals).values(id=approval.id, question=storable(question), created_at=now(), **same)
            )
        return approval

    def get(self, caller: Caller, approval_id: str) -> EditApproval:
        with self._db.read() as connection:
            return _find(connection, caller, approval_id)

    def answer(self, caller: Caller, approval_id: str, approved: bool) -> EditApproval:
        require_writable(self._settings)
        if (answering := Effect("approval")).earlier:
            return self.get(caller, approval_id)
        with self._db.write() as connection:
            take_turns(connection, f"approval {approval_id}")
            asked = _find(connection, caller, approval_id)
            if asked.status in ("refused", "done"):
                raise ConflictError(f"This edit is already {asked.status}")
            connection.execute(update(plan_approvals).where(plan_approvals.c.id == asked.id).values(approved=approved))
            answering.record(connection)
            audit.log(
                connection, caller, "step_approved" if approved else "step_refused", asked.building_id, "plan_edit"
            )
            return _find(connection, caller, approval_id)


def _current() -> Select[Any]:
    return select(plan_approvals, _SPENT.label("spent")).where(plan_approvals.c.created_at >= now() - VALID_FOR)


def _find(connection: Connection, caller: Caller, approval_id: str) -> EditApproval:
    row = connection.execute(
        _current().where(plan_approvals.c.id == storable(approval_id), owned_by(caller, plan_approvals.c.owner_id))
    ).first()
    if row is None:
        raise NotFoundError("No such request for approval. A request lasts one day")
    return _shown(row)


def _shown(row: Row[Any]) -> EditApproval:
    status = "done" if row.spent else {None: "open", True: "approved", False: "refused"}[row.approved]
    return EditApproval.model_validate({**row._asdict(), "status": status})
