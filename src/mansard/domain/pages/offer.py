"""What reading a page gives."""

from typing import Literal

from pydantic import BaseModel

from mansard.language.money import Period

Outcome = Literal["offers", "no_offers", "bot_wall", "needs_javascript"]


class Offer(BaseModel):
    title: str
    price: int | None = None
    """As shown, for the period shown. None for "on request"."""
    currency: str | None = None
    url: str
    period: Period | None = None
    offer_type: Literal["sale", "rent"] | None = None
    area_m2: float | None = None
    rooms: float | None = None
    bedrooms: float | None = None
    location: str | None = None


class Page(BaseModel):
    url: str
    offers: list[Offer]
    total: int
    """How many offers the page holds, which `max_items` may have cut."""
    outcome: Outcome
    next_url: str | None = None
    title: str | None = None
