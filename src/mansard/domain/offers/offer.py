"""An offer as the market tools hold it, and the page it came from."""

from decimal import Decimal
from typing import Literal, NamedTuple

from pydantic import BaseModel, Field

from mansard.domain.fetching.addresses import Cause
from mansard.domain.values import Currency, Price, Size, Text
from mansard.language.money import Period

OfferType = Literal["rent", "sale"]
Outcome = Literal["offers", "no_offers", "bot_wall", "needs_javascript"] | Cause


class Kind(NamedTuple):
    """Only prices of one kind may be summed up together."""

    offer_type: OfferType | None
    period: Period | None
    currency: str | None


class MarketOffer(BaseModel):
    title: Text = ""
    price: Price | None = Field(default=None, description="Null for a price on request")
    currency: Currency | None = None
    url: Text = ""
    period: Period | None = None
    offer_type: OfferType | None = None
    area_m2: Size | None = None
    rooms: Size | None = None
    bedrooms: Size | None = None
    location: Text | None = None
    page: Text | None = Field(default=None, description="The URL of the page that it was read from")
    original_price: Price | None = Field(default=None, description="As advertised, when `price` is converted")
    original_currency: Currency | None = None

    @property
    def kind(self) -> Kind:
        return Kind(self.offer_type, self.period, self.currency)

    @property
    def price_per_m2(self) -> Decimal | None:
        return self.price / Decimal(str(self.area_m2)) if self.price and self.area_m2 and self.area_m2 >= 1 else None

    @property
    def text(self) -> str:
        return f"{self.title}\n{self.location or ''}"

    def as_advertised(self) -> "MarketOffer":
        if self.original_currency is None:
            return self
        advertised = {"price": self.original_price, "currency": self.original_currency}
        return self.model_copy(update=advertised | {"original_price": None, "original_currency": None})


class PageStatus(BaseModel):
    url: str
    title: str | None = None
    outcome: Outcome = "offers"
    detail: str | None = Field(default=None, description="Why the page, or a following one, gave no offers")
    http_status: int | None = None
    read: int = 0
    total: int = Field(default=0, description="More than `read` when the limit cut the page")
    pages_read: int = 1
    next_url: str | None = None
    read_by_model: bool = False

    @property
    def failed(self) -> bool:
        return self.outcome not in ("offers", "no_offers")


class PageOffers(PageStatus):
    offers: list[MarketOffer] = Field(default_factory=list)

    def status(self) -> PageStatus:
        return PageStatus(**self.model_dump(exclude={"offers"}))
