"""What earlier investigations found of a building. Only code writes it, so no person's words can get in."""

from dataclasses import dataclass

from sqlalchemy import select

from mansard import __version__
from mansard.domain.agency import Agency
from mansard.domain.buildings.results import CheckResult
from mansard.domain.workspaces.jobs import Job, digest_of
from mansard.domain.workspaces.rules import rules
from mansard.domain.workspaces.tables import building_memories


@dataclass(frozen=True)
class Recollection:
    basis: str
    result: CheckResult

    def answers(self, job: Job) -> bool:
        return self.basis == _basis(job)


class Memory:
    """It is read only for a building that the caller has just been given."""

    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._read_only = agency.settings.read_only

    def keep(self, job: Job, result: CheckResult, language: str) -> None:
        """Unless it is of a private what-if, or was worked out for one person's sizes, rooms or belongings."""
        if self._read_only or result.branch or not job.inputs.keys() <= rules().impersonal_inputs:
            return
        where = {"building_id": result.building_id, "tool": result.tool, "language": language}
        what = {"basis": _basis(job), "result": result.model_dump(mode="json")}
        statement = self._db.insert(building_memories).values(**where, **what)
        with self._db.write_lightly() as connection:
            connection.execute(statement.on_conflict_do_update(index_elements=[*where], set_=what))

    def recall(self, building_id: str, language: str, tool: str | None = None) -> list[Recollection]:
        query = select(building_memories).filter_by(building_id=building_id, language=language)
        query = query.filter_by(tool=tool) if tool else query.order_by(building_memories.c.tool)
        with self._db.read() as connection:
            return [Recollection(row.basis, CheckResult(**row.result)) for row in connection.execute(query)]


def _basis(job: Job) -> str:
    """A newer Mansard may measure better."""
    return digest_of(job.key, __version__)
