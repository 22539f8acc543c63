"""The agency's policy pages, in Markdown."""

from collections.abc import Iterable

from pydantic import BaseModel
from sqlalchemy import Connection, select

from mansard.domain.agency import Agency
from mansard.domain.catalogue.tables import policies
from mansard.domain.values import Text
from mansard.storage.schema import now


class Policy(BaseModel):
    slug: Text
    title: Text
    markdown: Text


class Policies:
    def __init__(self, agency: Agency) -> None:
        self._db = agency.db

    def all(self) -> list[Policy]:
        with self._db.read() as connection:
            rows = connection.execute(select(policies).order_by(policies.c.slug))
            return [Policy.model_validate(row, from_attributes=True) for row in rows]

    def get(self, slug: str) -> Policy | None:
        with self._db.read() as connection:
            row = connection.execute(select(policies).where(policies.c.slug == slug)).first()
        return Policy.model_validate(row, from_attributes=True) if row else None

    def save(self, pages: Iterable[Policy], within: Connection | None = None) -> None:
        with self._db.write(within) as connection:
            for page in pages:
                row = page.model_dump() | {"updated_at": now()}
                connection.execute(
                    self._db.insert(policies).values(row).on_conflict_do_update(index_elements=["slug"], set_=row)
                )
