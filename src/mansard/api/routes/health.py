"""Whether the server is up, and what answers."""

from typing import Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field
from sqlalchemy import select

from mansard.api.auth import TheAgency, Visitor
from mansard.domain.knowledge import Knowledge
from mansard.settings import RetrievalMode

router = APIRouter(tags=["health"])


class Alive(BaseModel):
    status: Literal["ok"]


class Health(Alive):
    model: str = Field(description="The inquiry desk's model")
    retrieval: RetrievalMode = Field(description="The mode in force now: lexical until the local models are ready")


@router.get("/healthz")
def alive(agency: TheAgency) -> Alive:
    """For load balancers: needs no key, and fails while the database does."""
    with agency.db.read() as connection:
        connection.execute(select(1))
    return Alive(status="ok")


@router.get("/health")
def health(agency: TheAgency, caller: Visitor) -> Health:
    return Health(status="ok", model=agency.settings.model_for("inquiry"), retrieval=agency.service(Knowledge).mode)
