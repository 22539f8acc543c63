"""The listing: one model for every family, offer type and market."""

from datetime import date
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from mansard.domain.values import Area, Currency, Price, Size, Text, Whole

Family = Literal["home", "office", "retail", "land", "industrial"]
OfferType = Literal["sale", "rent"]
RentPeriod = Literal["day", "week", "month", "quarter", "year"]
Permission = Literal["yes", "no", "on_request"]
Furnishing = Literal["furnished", "semi_furnished", "unfurnished"]
Detail = bool | int | float | Text | list[Text]
Document = dict[str, Any]
"""A listing as it is stored: JSON, without the fields that have their default."""

MAX_PLACE_LENGTH = 200


def _none_if_blank(name: str | None) -> str | None:
    return name if name and name.strip() else None


# Places are indexed, and PostgreSQL limits the size of an index's rows.
Place = Annotated[Annotated[Text, Field(max_length=MAX_PLACE_LENGTH)] | None, AfterValidator(_none_if_blank)]


class Status(StrEnum):
    PENDING = "pending"
    PUBLISHED = "published"
    REJECTED = "rejected"
    WITHDRAWN = "withdrawn"
    SOLD = "sold"
    LET = "let"


class Advertised(BaseModel):
    """The price as the advertisement gives it, which is what replies quote."""

    amount: Price
    period: RentPeriod | None = None
    per_person: bool = False
    qualifier: Text | None = Field(None, description='Such as "offers in excess of" or "plus VAT"')


class PublicListing(BaseModel):
    """All that an inquirer may learn. A field that is None is unknown, never "no"."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    id: Text = Field(min_length=1, max_length=200)
    status: Status = Status.PUBLISHED
    title: Text
    family: Family = "home"
    property_type: Text | None = Field(None, description="Lower case, such as apartment, house or warehouse")
    offer_type: OfferType
    price: Price | None = Field(None, gt=0, description="Sale total or monthly base rent; null is on request")
    currency: Currency
    advertised: Advertised | None = None
    deposit: Price | None = None
    service_charge: Price | None = Field(None, description="Monthly, on top of the price")
    heating_cost: Price | None = Field(None, description="Monthly")
    total_rent: Price | None = Field(None, description="Monthly, only where the record states it")
    commission: Text | None = Field(None, description="As advertised to the renter or buyer")

    address: Text | None = None
    locality: Place = None
    city: Place = None
    postcode: Text | None = None
    country: Text | None = Field(None, description="ISO 3166 alpha-2")

    area_m2: Area | None = None
    area_basis: Text | None = Field(None, description="Such as living, carpet, built_up or plot")
    plot_m2: Area | None = None
    rooms: Size | None = None
    bedrooms: Size | None = None
    bathrooms: Size | None = None
    floor: Whole | None = None
    total_floors: Whole | None = None
    year_built: Whole | None = None
    furnishing: Furnishing | None = None
    heating: Text | None = None
    energy_class: Text | None = None
    tenure: Text | None = None
    council_tax_band: Text | None = None
    pets: Permission | None = None
    available_from: date | None = None
    availability: Text | None = Field(None, description='Where there is no date, such as "immediately"')

    features: list[Text] = Field(default_factory=list, description="What the property has")
    lacks: list[Text] = Field(default_factory=list, description="What the record says it does not have")
    details: dict[str, Detail] = Field(
        default_factory=dict, description="Further public facts of the family or market, by snake_case name"
    )
    description: Text = ""
    photos: list[Text] = Field(default_factory=list, description="Stored file ids, or addresses from a feed")


class Listing(PublicListing):
    source: Text | None = Field(None, description="The feed or agent that it came from")
    owner_id: Text | None = Field(None, description="The key of the broker who listed it")
    private: dict[str, Detail] = Field(default_factory=dict, description="Seen by its broker and by staff only")

    def public(self) -> PublicListing:
        return PublicListing.model_construct(**{name: getattr(self, name) for name in PublicListing.model_fields})

    def document(self) -> Document:
        return self.model_dump(mode="json", exclude_defaults=True)
