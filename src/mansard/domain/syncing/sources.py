"""The feeds that the catalogue has, with each one's column mapping and last result."""

from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field
from pyroaring import BitMap
from sqlalchemy import Connection, select

from mansard.domain.agency import Agency
from mansard.domain.catalogue.index import Index
from mansard.domain.catalogue.listing import Status
from mansard.domain.syncing.records import ImportOptions, LastRun
from mansard.domain.syncing.tables import sources
from mansard.errors import NotFoundError


class Source(BaseModel):
    name: str
    listings: dict[Status, int]
    last_run: LastRun | None
    location: str | None = Field(description="The URL or folder that it is pulled from")
    every_minutes: int | None
    options: ImportOptions | None
    checked_at: datetime | None = Field(description="The last pull, even if that found nothing new")
    next_pull_at: datetime | None


class Sources:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db

    def all(self) -> list[Source]:
        with self._db.read() as connection:
            index = Index(connection)
            by_source, by_status = index.sets("source"), index.sets("status")
            rows = connection.execute(select(sources).order_by(sources.c.name)).mappings().all()

        def counts(name: str) -> dict[str, int]:
            own = by_source.get(name, BitMap())
            return {status: count for status in sorted(by_status) if (count := len(own & by_status[status]))}

        return [Source.model_validate({**row, "listings": counts(row["name"])}) for row in rows]

    def get(self, name: str) -> Source:
        if found := next((source for source in self.all() if source.name == name), None):
            return found
        raise NotFoundError(f"There is no feed {name!r}")

    def mapping(self, name: str) -> dict[str, str]:
        with self._db.read() as connection:
            return connection.scalar(select(sources.c.mapping).where(sources.c.name == name)) or {}

    def put(self, name: str, within: Connection | None = None, **values: Any) -> None:
        upsert = self._db.insert(sources).values(name=name, **values)
        with self._db.write(within) as connection:
            connection.execute(upsert.on_conflict_do_update(index_elements=["name"], set_=values))
