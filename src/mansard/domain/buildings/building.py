"""A building: its plan at one revision, and what else is known of it."""

from typing import Annotated, Literal

from pydantic import Field

from mansard.domain.buildings.plan import Part, Plan
from mansard.domain.values import LARGEST_FIGURE, Area, Size, Whole

MAX_CLAIMS = 50
MAX_CLAIM_LENGTH = 200


class Position(Part):
    latitude: float = Field(ge=-90, le=90)
    longitude: float = Field(ge=-180, le=180)


class Record(Part):
    """What the advertisement or register states, as opposed to what the plan shows."""

    area_m2: Area | None = None
    rooms: Size | None = Field(None, gt=0)
    bedrooms: int | None = Field(None, ge=0, le=LARGEST_FIGURE)
    storeys: Whole | None = Field(None, gt=0)
    claims: list[Annotated[str, Field(max_length=MAX_CLAIM_LENGTH)]] = Field(
        [], max_length=MAX_CLAIMS, description='As advertised: "step-free", "lift"'
    )
    use: Literal["residential", "business"] | None = None
    sprinklers: bool | None = None


class Panorama(Part):
    file_id: str
    room_id: str | None = None


class Building(Part):
    """A reader fills in what its file holds; the store gives the ids and the revision."""

    id: str = ""
    property_id: str = ""
    name: str
    city: str | None = None
    country: str | None = Field(None, description="ISO 3166; it picks the default standard and units")
    position: Position | None = None
    record: Record = Record()
    panoramas: list[Panorama] = []
    listing_id: str | None = None
    revision: int = 1
    branch: str | None = Field(None, description="The private what-if that this revision belongs to")
    plan: Plan
