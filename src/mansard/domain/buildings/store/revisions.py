"""The line of revisions of an as-built plan or a what-if, inside one transaction."""

from collections.abc import Callable

from sqlalchemy import Connection, func, insert, or_, select, update

from mansard.domain.access import Caller
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.plan import Plan
from mansard.domain.buildings.store.assembly import building_at
from mansard.domain.buildings.store.documents import pack
from mansard.domain.buildings.store.records import Branch, History, Moved, Once, Revision, Target
from mansard.domain.buildings.store.tables import buildings, plan_actions, plan_branches, plan_revisions
from mansard.domain.buildings.store.visibility import BuildingRow, branch_row, building_row, require_change
from mansard.domain.values import storable
from mansard.errors import BadInputError, ConflictError, ForbiddenError
from mansard.storage.schema import new_id, now

MAX_WHAT_IFS = 100

# Gives the changed plan, and a note of what changed.
Revise = Callable[[Building], tuple[Plan, str]]


class Line:
    def __init__(self, connection: Connection, caller: Caller, target: Target, *, lock: bool) -> None:
        if target.branch and target.as_built:
            raise BadInputError("An edit goes to a what-if or to the as-built plan, not to both")
        self._connection = connection
        self._caller = caller
        self._target = target
        self._row = building_row(connection, caller, target.building_id, lock=lock)
        self._branch = target.branch
        if target.as_built:
            require_change(caller, self._row)
        elif target.branch and branch_row(connection, caller, self._row.id, target.branch).owner_id != caller.key_id:
            raise ForbiddenError("Only its owner changes a what-if")

    def head(self) -> Building:
        building = building_at(self._connection, self._caller, self._row, self._branch)
        if self._target.revision not in (None, building.revision):
            raise ConflictError(f"The plan is at revision {building.revision}, not {self._target.revision}")
        return building

    def parent_of(self, head: Building) -> int:
        if not (self._branch or self._target.as_built):
            raise BadInputError("Say what to undo in: a what-if, or the as-built plan")
        parent: int | None = self._connection.scalar(
            select(plan_revisions.c.parent).where(
                plan_revisions.c.building_id == head.id,
                plan_revisions.c.number == head.revision,
                plan_revisions.c.branch_id == self._branch,
            )
        )
        if parent is None:
            raise ConflictError("There is no edit to undo")
        return parent

    def move(self, revise: Revise | None, once: Once | None) -> Moved:
        """Forward to a new revision, or with no `revise` back to the one before."""
        if once and (earlier := self._done_before(once)):
            return earlier
        head = self.head()
        number = self._append(head, revise) if revise else self.parent_of(head)
        table, row_id = (plan_branches, self._branch) if self._branch else (buildings, head.id)
        self._connection.execute(update(table).where(table.c.id == row_id).values(revision=number))
        if once:
            self._connection.execute(
                insert(plan_actions).values(
                    building_id=head.id,
                    owner_id=self._caller.key_id,
                    key=storable(once.key),
                    fingerprint=once.fingerprint,
                    branch_id=self._branch,
                    from_revision=head.revision,
                    to_revision=number,
                )
            )
        return self._moved(self._branch, head.revision, number)

    def _done_before(self, once: Once) -> Moved | None:
        action = self._connection.execute(
            select(plan_actions).filter_by(
                building_id=self._row.id, owner_id=self._caller.key_id, key=storable(once.key)
            )
        ).first()
        if action is None:
            return None
        if action.fingerprint != once.fingerprint:
            raise ConflictError("This idempotency key was used for another edit")
        return self._moved(action.branch_id, action.from_revision, action.to_revision)

    def _moved(self, branch: str | None, before: int, after: int) -> Moved:
        return Moved(
            building_at(self._connection, self._caller, self._row, self._target.branch, before),
            building_at(self._connection, self._caller, self._row, branch, after),
        )

    def _append(self, head: Building, revise: Revise) -> int:
        plan, note = revise(head)
        if not (self._branch or self._target.as_built):
            self._branch = self._open_branch(head)
        number = int(self._row.last_revision) + 1
        self._connection.execute(update(buildings).where(buildings.c.id == head.id).values(last_revision=number))
        self._connection.execute(
            insert(plan_revisions).values(
                building_id=head.id,
                number=number,
                parent=head.revision,
                branch_id=self._branch,
                note=storable(note),
                author_id=self._caller.key_id,
                created_at=now(),
                plan=pack(plan),
            )
        )
        return number

    def _open_branch(self, head: Building) -> str:
        own = {"building_id": head.id, "owner_id": self._caller.key_id}
        count = select(func.count()).select_from(plan_branches).filter_by(**own)
        if self._connection.execute(count).scalar_one() >= MAX_WHAT_IFS:
            raise ConflictError(f"You have {MAX_WHAT_IFS} what-ifs of this building. Discard one first")
        branch = new_id("whatif")
        self._connection.execute(
            insert(plan_branches).values(id=branch, base=head.revision, revision=head.revision, created_at=now(), **own)
        )
        return branch


def history_of(connection: Connection, caller: Caller, row: BuildingRow) -> History:
    own = select(plan_branches).filter_by(building_id=row.id, owner_id=caller.key_id)
    branches = [
        Branch.model_validate(branch, from_attributes=True)
        for branch in connection.execute(own.order_by(plan_branches.c.created_at))
    ]
    revisions = plan_revisions.c
    rows = connection.execute(
        select(revisions.number, revisions.parent, revisions.branch_id, revisions.note, revisions.created_at)
        .where(revisions.building_id == row.id)
        .where(or_(revisions.branch_id.is_(None), revisions.branch_id.in_([branch.id for branch in branches])))
        .order_by(revisions.number.desc())
    )
    # Going back from each line's head, whatever is not the awaited parent was undone.
    awaited: dict[str | None, int | None] = {None: row.revision, **{branch.id: branch.revision for branch in branches}}
    found = []
    for number, parent, branch, note, created_at in rows:
        undone = awaited[branch] != number
        if not undone:
            awaited[branch] = parent
        found.append(
            Revision(number=number, parent=parent, branch=branch, note=note, created_at=created_at, undone=undone)
        )
    return History(revision=row.revision, revisions=found[::-1], branches=branches)
