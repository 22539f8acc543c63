"""Whether the server is up, and what answers."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import select

from mansard.api.auth import TheAgency, Visitor
from mansard.concurrency.shared import Shared
from mansard.domain.agency import Agency
from mansard.domain.knowledge import Knowledge
from mansard.settings import RetrievalMode

router = APIRouter(tags=["health"])


class Alive(BaseModel):
    status: Literal["ok"]


class Health(Alive):
    model: str = Field(description="The inquiry desk's model")
    retrieval: RetrievalMode = Field(description="The mode in force now: lexical until the local models are ready")


class _DatabaseProbe:
    """On a thread of its own, so that it waits behind no other work, and shared, so that a flood costs one query."""

    def __init__(self, agency: Agency) -> None:
        self._db = agency.db
        self._thread = ThreadPoolExecutor(1, "health")
        self.answered = Shared(self._ask)

    def close(self) -> None:
        self._thread.shutdown(wait=False)

    async def _ask(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._query))

    def _query(self) -> None:
        with self._db.read() as connection:
            connection.execute(select(1))


@router.get("/healthz")
async def alive(agency: TheAgency) -> Alive:
    """For load balancers: needs no key, and fails while the database does."""
    await agency.service(_DatabaseProbe).answered.result()
    return Alive(status="ok")


@router.get("/health")
def health(agency: TheAgency, caller: Visitor) -> Health:
    return Health(status="ok", model=agency.settings.model_for("inquiry"), retrieval=agency.service(Knowledge).mode)
