"""Values that a listing page or a floor plan gives a draft. Each is shown as derived, with where it was read."""

from typing import Any
from urllib.parse import urlsplit

from mansard.domain.broker_messages import read_message
from mansard.domain.buildings.building import Building
from mansard.domain.buildings.layout import UNOCCUPIED, Layout, floor_area_m2
from mansard.domain.buildings.plan import RoomKind
from mansard.domain.buildings.record.areas import method_for, woflv
from mansard.domain.drafts.draft import Value, Values
from mansard.domain.drafts.stating import is_plausible
from mansard.domain.drafts.values import as_json
from mansard.domain.offers.offer import MarketOffer, PageOffers
from mansard.domain.offers.terms import cities_in
from mansard.language.money import monthly

_NOT_LIVING_AREA = UNOCCUPIED | {RoomKind.BALCONY, RoomKind.GARAGE, RoomKind.CELLAR, RoomKind.PLANT}
_COUNTED_AS_ROOMS = (RoomKind.LIVING, RoomKind.DINING, RoomKind.BEDROOM, RoomKind.OFFICE)
_FROM_A_TITLE = ("family", "subtype", "bedrooms", "rooms")
_LONGEST_PLACE = 60


def page_values(page: PageOffers, offer: MarketOffer) -> Values:
    """Only facts are taken. The page's own wording belongs to whoever wrote it."""
    titled = read_message(offer.title).listings[0].values
    facts: dict[str, Any] = {name: titled[name].value for name in _FROM_A_TITLE if name in titled}
    facts |= offer.model_dump(include={"currency", "offer_type", "area_m2", "rooms", "bedrooms"}, exclude_none=True)
    if offer.price:
        facts["price"] = monthly(offer.price, offer.period)
    places = [part.strip() for part in (offer.location or "").split(",") if 0 < len(part.strip()) <= _LONGEST_PLACE]
    facts["city"] = min(cities_in(offer.location or "") or cities_in(page.title or ""), default=None)
    facts["locality"] = next((part for part in places if not cities_in(part) and not any(map(str.isdigit, part))), None)
    return _derived(facts, f"read from {urlsplit(page.url).hostname}")


def plan_values(building: Building) -> Values:
    rooms = [room for room in building.plan.rooms if not room.shared and room.kind not in _NOT_LIVING_AREA]
    kinds = [room.kind for room in rooms]
    counted = {
        "rooms": sum(kind in _COUNTED_AS_ROOMS for kind in kinds) or None,
        "bedrooms": kinds.count(RoomKind.BEDROOM) or None,
        "bathrooms": kinds.count(RoomKind.BATHROOM) or None,
    }
    area = floor_area_m2(rooms)
    formula = "the plan's rooms added up, without balconies, cellars and common parts"
    if method_for(building) == "woflv":
        # A plain sum overstates a home under a sloping roof, and a German tenant may cut the rent for that.
        area, formula = woflv(Layout(building.plan)).total_m2, "the plan's living area by WoFlV"
    return _derived(counted, "counted on the floor plan") | _derived({"area_m2": round(area, 1) or None}, formula)


def _derived(facts: dict[str, Any], formula: str) -> Values:
    known = {name: as_json(value) for name, value in facts.items() if value is not None}
    return {
        name: Value(value=value, source="derived", formula=formula)
        for name, value in known.items()
        if is_plausible(name, value)
    }
