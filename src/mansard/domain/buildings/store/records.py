"""What the store takes and gives."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, StringConstraints

from mansard.domain.buildings.building import Building, Position, Record
from mansard.domain.values import storable

LONGEST_NAME = 200

Name = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=LONGEST_NAME), AfterValidator(storable)
]
Country = Annotated[str, StringConstraints(pattern=r"^[A-Za-z]{2}$", to_upper=True)]
RevisionNumber = Annotated[int, Field(ge=1, le=1_000_000_000)]


class Details(BaseModel):
    """What a building's row holds beside the columns that are searched."""

    country: str | None
    position: Position | None
    record: Record
    source: str
    storeys: int
    rooms: int
    area_m2: float


class BuildingSummary(BaseModel):
    id: str
    property_id: str
    property_name: str
    name: str
    city: str | None
    country: str | None
    position: Position | None
    listing_id: str | None
    revision: int
    source: str
    storeys: int
    rooms: int
    area_m2: float = Field(description="Of all rooms in the plan")
    shared: bool
    may_change: bool = Field(description="Whether the caller may change its as-built plan and details, or delete it")


class StoredBuilding(Building):
    """Its city, country and record are completed from the linked listing."""

    own_record: Record = Field(description="The record without what the listing supplies")
    shared: bool
    may_change: bool


class Changes(BaseModel):
    """What is left out stays as it is; null clears it."""

    model_config = ConfigDict(extra="forbid")

    name: Name | None = None
    city: Name | None = None
    country: Country | None = None
    position: Position | None = None
    record: Record | None = None
    listing_id: Name | None = None
    shared: bool | None = Field(None, description="Staff only: show it to every guest and broker")


class Revision(BaseModel):
    number: int
    parent: int | None
    branch: str | None
    note: str = Field(description="What changed; empty for the plan as it was read")
    created_at: datetime
    undone: bool


class Branch(BaseModel):
    id: str
    base: int = Field(description="The as-built revision that it started from")
    revision: int = Field(description="The one in force")
    created_at: datetime


class History(BaseModel):
    revision: int = Field(description="The as-built revision in force")
    revisions: list[Revision] = Field(description="The as-built ones and those of the caller's what-ifs, oldest first")
    branches: list[Branch]


@dataclass(frozen=True)
class Target:
    """Where an edit goes: the as-built plan, a what-if, or with neither a new what-if."""

    building_id: str
    branch: str | None = None
    as_built: bool = False
    revision: int | None = None
    """If given, the edit is refused unless this revision is still the one in force."""


@dataclass(frozen=True)
class Once:
    """An idempotency key, and a digest of the action that it stands for."""

    key: str
    fingerprint: str


@dataclass(frozen=True)
class Moved:
    before: StoredBuilding
    after: StoredBuilding
