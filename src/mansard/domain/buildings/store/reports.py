"""Saved results. Each keeps the plan as it was checked, so that it prints the same after any edit."""

from datetime import datetime

from pydantic import BaseModel, Field
from sqlalchemy import delete, insert, select

from mansard.domain.access import Caller
from mansard.domain.agency import Agency
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.results import CheckResult, Verdict
from mansard.domain.buildings.store.documents import pack, unpack
from mansard.domain.buildings.store.tables import check_reports
from mansard.domain.buildings.store.visibility import building_row, owned_by
from mansard.domain.submissions.locking import require_writable
from mansard.domain.values import storable
from mansard.errors import NotFoundError
from mansard.storage.schema import new_id, now

MAX_LISTED = 500


class ReportHeading(BaseModel):
    id: str
    tool: str
    title: str
    verdict: Verdict
    summary: str
    building_id: str | None = Field(description="Null for a city's rollup")
    building_name: str | None
    revision: int | None
    branch: str | None
    language: str
    created_at: datetime


class Report(ReportHeading):
    result: CheckResult
    building: Building | None


class Reports:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._settings = agency.settings

    def save(self, caller: Caller, result: CheckResult, building: Building | None, language: str) -> Report:
        require_writable(self._settings)
        heading = ReportHeading(
            id=new_id("report"),
            building_id=building.id if building else None,
            building_name=building.name if building else None,
            revision=building.revision if building else None,
            language=language,
            created_at=now(),
            **result.model_dump(include={"tool", "title", "verdict", "summary", "branch"}),
        )
        report = Report(**heading.model_dump(), result=result, building=building)
        with self._db.write() as connection:
            if building:
                building_row(connection, caller, building.id, lock=True)
            connection.execute(
                insert(check_reports).values(
                    id=heading.id,
                    building_id=heading.building_id,
                    owner_id=caller.key_id,
                    created_at=heading.created_at,
                    heading=pack(heading),
                    content=pack(report),
                )
            )
        return report

    def list(self, caller: Caller, building_id: str | None = None) -> list[ReportHeading]:
        """The latest first."""
        query = select(check_reports.c.heading).where(owned_by(caller, check_reports.c.owner_id))
        if building_id:
            query = query.where(check_reports.c.building_id == storable(building_id))
        with self._db.read() as connection:
            headings = connection.scalars(query.order_by(check_reports.c.created_at.desc()).limit(MAX_LISTED))
            return [unpack(ReportHeading, heading) for heading in headings]

    def get(self, caller: Caller, report_id: str) -> Report:
        query = select(check_reports.c.content).where(
            check_reports.c.id == storable(report_id), owned_by(caller, check_reports.c.owner_id)
        )
        with self._db.read() as connection:
            content = connection.scalar(query)
        if content is None:
            raise NotFoundError("No such report")
        return unpack(Report, content)

    def delete(self, caller: Caller, report_id: str) -> None:
        require_writable(self._settings)
        statement = delete(check_reports).where(
            check_reports.c.id == storable(report_id), owned_by(caller, check_reports.c.owner_id)
        )
        with self._db.write() as connection:
            if not connection.execute(statement).rowcount:
                raise NotFoundError("No such report")
