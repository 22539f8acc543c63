"""The agency's master data. Ids are made from names, so that importing a file again updates what it made."""

from dataclasses import dataclass, field
from hashlib import blake2b

from pydantic import BaseModel, ConfigDict, Field

from mansard.domain.catalogue.listing import Family
from mansard.domain.values import Amount, Currency, Text
from mansard.language.phrases import phrase_key


class _Record(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, coerce_numbers_to_str=True)

    id: str


class Location(_Record):
    """A region, one of its sub-regions, or a locality."""

    city: Text = Field(description="The region")
    sub_region: Text | None = None
    locality: Text | None = None
    postcode: Text | None = None
    country: Text | None = None

    @property
    def name(self) -> str:
        return self.locality or self.sub_region or self.city


class Project(_Record):
    name: Text = Field(min_length=1, max_length=200)
    aliases: list[Text] = Field(default_factory=list)
    family: Family | None = None
    developer: Text | None = None
    address: Text | None = None
    locality: Text | None = None
    sub_region: Text | None = None
    city: Text | None = None
    postcode: Text | None = None
    country: Text | None = None
    lifts: int | None = Field(None, ge=0)
    status: Text | None = Field(None, description='Such as "ready to move" or "under construction"')
    year_built: int | None = None
    tenure: Text | None = None
    currency: Currency | None = None
    sale_min: Amount | None = Field(None, gt=0)
    sale_max: Amount | None = Field(None, gt=0)
    rent_min: Amount | None = Field(None, gt=0, description="Monthly")
    rent_max: Amount | None = Field(None, gt=0, description="Monthly")
    rera_number: Text | None = None
    rera_website: Text | None = None
    amenities: list[Text] = Field(default_factory=list)
    custom: bool = Field(False, description="Named by a broker and not in any imported file")


class Tower(_Record):
    project_id: str
    name: Text = Field(min_length=1, max_length=200)
    total_floors: int | None = Field(None, ge=0, le=300)
    lifts: int | None = Field(None, ge=0)


class Unit(_Record):
    project_id: str
    tower_id: str
    number: Text = Field(min_length=1, max_length=100)
    family: Family | None = None
    subtype: Text | None = Field(None, description="The unit type, such as apartment, duplex, office or shop")
    floor: int | None = Field(None, ge=-20, le=300)
    bedrooms: float | None = Field(None, ge=0, le=100)
    rooms: float | None = Field(None, ge=0)
    bathrooms: float | None = Field(None, ge=0)
    balconies: int | None = Field(None, ge=0)
    area_m2: float | None = Field(None, gt=0, description="The carpet or living area, else the first there is")
    area_basis: Text | None = None
    carpet_m2: float | None = Field(None, gt=0)
    built_up_m2: float | None = Field(None, gt=0)
    super_built_up_m2: float | None = Field(None, gt=0)
    plot_m2: float | None = Field(None, gt=0)
    flooring: Text | None = None
    view: Text | None = None
    facing: Text | None = Field(None, description="Of the entry")
    exit_facing: Text | None = None
    height_m: float | None = Field(None, gt=0, description="Ceiling height")


@dataclass(frozen=True)
class Named:
    """The master records that a message names. One in a list is a match; several are a choice, the best first."""

    projects: list[Project] = field(default_factory=list)
    towers: list[Tower] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    locations: list[Location] = field(default_factory=list)
    project_span: tuple[int, int] | None = None
    location_span: tuple[int, int] | None = None


def master_id(prefix: str, *names: str | None) -> str:
    key = "|".join(phrase_key(name or "") for name in names)
    return f"{prefix}_{blake2b(key.encode(), digest_size=8).hexdigest()}"
