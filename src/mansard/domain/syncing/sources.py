"""The feeds that the catalogue has, with each one's column mapping and last result."""

from collections import defaultdict
from datetime import datetime
from typing import Any

from pydantic import BaseModel, Field
from sqlalchemy import Connection, func, select

from mansard.domain.agency import Agency
from mansard.domain.catalogue.listing import Status
from mansard.domain.catalogue.tables import listings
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
        counted = select(listings.c.source, listings.c.status, func.count()).group_by("source", "status")
        counts: dict[str, dict[str, int]] = defaultdict(dict)
        with self._db.read() as connection:
            for name, status, number in connection.execute(counted):
                counts[name][status] = number
            rows = connection.execute(select(sources).order_by(sources.c.name)).mappings()
            return [Source.model_validate({**row, "listings": counts[row["name"]]}) for row in rows]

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
