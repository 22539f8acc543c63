"""Search criteria from a person's words, on top of those they gave before."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from math import ceil
from typing import Any

from dateutil.relativedelta import relativedelta

from mansard.domain.catalogue.vocabulary import family_of, feature_mentions, property_type_mentions
from mansard.domain.inquiries import cues
from mansard.domain.inquiries.directory import Names
from mansard.domain.inquiries.topics import topic_mentions
from mansard.language.area import find_areas
from mansard.language.dates import find_dates
from mansard.language.glossary import concepts
from mansard.language.money import Money, find_money, monthly
from mansard.language.numbers import find_numbers
from mansard.language.phrases import Mention
from mansard.language.places import city_mentions
from mansard.language.text import fold

Wishes = dict[str, Any]

_GLUED = re.compile(r"(?<=\d)(?=(?:bed|bhk|br\b|zi|raum|zkb))", re.IGNORECASE)
_RANGE = re.compile(r"\s*(?:-|–|/|to|or|and|bis|oder|und)\s*", re.IGNORECASE)
_NAME = re.compile(r"\s+([A-ZÄÖÜ][^\W\d_]{2,}(?:[ -][A-ZÄÖÜ][^\W\d_]{2,})?)")
_PLACE = ("city", "locality", "other_places")
_MOST_PLACES = 3
_LOWEST_PRICE = 200
_LEEWAY = Decimal("0.1")
# No monthly rent is this high, so such a budget is for a purchase.
_LOWEST_SALE = {"INR": 1_500_000, "": 50_000}


@dataclass(frozen=True)
class RoomCount:
    unit: str
    low: float | None
    high: float | None
    start: int
    end: int


def read_criteria(text: str, names: Names, language: str, before: Mapping[str, Any] | None = None) -> Wishes:
    """What the text states replaces the same criterion in `before`."""
    text = _GLUED.sub(" ", text)
    wishes: Wishes = dict(before or {})
    if (place := _place(text, names)) or cues.has(text, "anywhere"):
        wishes = {name: value for name, value in wishes.items() if name not in _PLACE} | place
    text = cues.blank(text, names.place_mentions(text))
    counts = room_counts(text)
    for count in counts[:1]:
        _set_range(wishes, count.unit, count.low, count.high)
    areas = [area for area in find_areas(text, language) if area.m2]
    if areas:
        _set_range(wishes, "area_m2", *_limits(text, [(area, area.m2 or Decimal()) for area in areas], "at_least"))
    dates = find_dates(text, language)
    for day in dates[:1]:
        wishes["available_by"] = str(day.value if day.has_day else day.value + relativedelta(day=31))
    if cues.has(text, "right_away"):
        wishes["available_by"] = str(date.today())
    _add_price(wishes, cues.blank(text, [*counts, *areas, *dates]), language)
    _add_kind(wishes, text)
    return {name: value for name, value in wishes.items() if value not in (None, [])}


def room_counts(text: str) -> list[RoomCount]:
    """ "2 bed", "2-3 Zimmer", "at least three bedrooms"."""
    text = _GLUED.sub(" ", text)
    numbers = [
        number for number in find_numbers(re.sub(r"(?<=\d),(?=5\b)", ".", text), words=True) if number.value < 20
    ]
    counts = []
    for index, number in enumerate(numbers):
        unit = cues.cue_after(text, number.end, "bedrooms", "rooms")
        if not unit or fold(text[number.start : number.end]) in ("a", "eine", "einen", "einer"):
            continue
        value, start = float(number.value), number.start
        end = number.end + cues.find(text[number.end :], unit)[0].end
        direction = _direction(text, Mention("", start, end)) or ("at_least" if "+" in text[start:end] else None)
        # Half rooms are counted in with the whole number.
        low, high = value, value + 0.5 if unit == "rooms" and value.is_integer() else value
        if index and _RANGE.fullmatch(text, numbers[index - 1].end, start) and numbers[index - 1].value < number.value:
            low, start, direction = float(numbers[index - 1].value), numbers[index - 1].start, None
        limits = (None if direction == "at_most" else low, None if direction == "at_least" else high)
        counts.append(RoomCount(unit, *limits, start, end))
    for word, count in cues.data("cues")["counted_rooms"].items():
        if (at := fold(text).find(word)) >= 0:
            counts.append(RoomCount("rooms", count, count + 0.5, at, at + len(word)))
    return counts


def in_each_place(wishes: Mapping[str, Any]) -> list[Wishes]:
    """One set of arguments for `search_listings` per place that was named."""
    first = {name: value for name, value in wishes.items() if name != "other_places"}
    return [first, *(first | place for place in wishes.get("other_places", ()))]


def relaxations(wishes: Mapping[str, Any]) -> Iterator[tuple[str, Wishes]]:
    """The same search without one criterion, the least painful first."""
    for name, dropped in cues.data("cues")["relaxed_in_order"].items():
        rest = {key: value for key, value in wishes.items() if key not in dropped}
        if len(rest) < len(wishes) and rest:
            yield name, rest


def _place(text: str, names: Names) -> Wishes:
    localities = names.place_mentions(text)
    cities = city_mentions(text, names.cities)
    localities = [
        found for found in localities if not any(c.start <= found.start and found.end <= c.end for c in cities)
    ]
    cities = [city for city in cities if not cues.overlaps(city, localities)]
    # "Moving from Berlin to Hamburg" is a search in Hamburg.
    wanted = [city for city in cities if not cues.cue_before(text, city.start, "left_behind")] or cities
    place: Wishes = {name: found[0].name for name, found in (("city", wanted), ("locality", localities)) if found}
    kind, named = ("locality", localities) if localities else ("city", wanted)
    if cues.has(text, "either") or cues.has(text, "joins"):
        others = list(dict.fromkeys(found.name for found in named))[1:_MOST_PLACES]
        place |= {"other_places": [{kind: name} for name in others]} if others else {}
    for cue in [] if localities else cues.find(text, "before_a_place"):
        if (name := _NAME.match(text, cue.end)) and _may_be_a_place(name[1]) and not city_mentions(f"in {name[1]}"):
            return place or {"city": name[1]}
    return place


def _may_be_a_place(name: str) -> bool:
    known = concepts(name) or cues.has(name, "not_a_place") or cues.has(name, "a_time") or property_type_mentions(name)
    return not known and bool(cues.content_words(name))


def _add_price(wishes: Wishes, text: str, language: str) -> None:
    text = cues.substitute(text, cues.find(text, "a_thousand"), "1000")
    amounts = [money for money in find_money(text, language) if not money.per_area]
    for number in find_numbers(cues.blank(text, amounts)):
        is_limit = _direction(text, number) or cues.cue_before(text, number.start, "before_a_price")
        is_range = bool(_RANGE.match(text, number.end) or re.search(rf"\d{_RANGE.pattern}$", text[: number.start]))
        is_amount = number.value >= _LOWEST_PRICE and not cues.cue_after(text, number.end, "not_a_price")
        if is_amount and (is_limit or is_range):
            amounts.append(Money(number.value, None, None, None, number.start, number.end))
    amounts = [money for money in amounts if not cues.cue_before(text, money.start, "income", reach=3)]
    if not amounts:
        return
    amounts.sort(key=lambda money: money.start)
    low, high = _limits(
        text, [(money, Decimal(ceil(monthly(money.amount, money.period)))) for money in amounts], "at_most"
    )
    _set_range(wishes, "price", low, high)
    currency = next((money.currency for money in amounts if money.currency), wishes.get("currency"))
    wishes["currency"] = currency
    if any(money.period for money in amounts):
        wishes["offer_type"] = "rent"
    elif (high or low or 0) >= _LOWEST_SALE.get(currency or "", _LOWEST_SALE[""]):
        wishes.setdefault("offer_type", "sale")


def _add_kind(wishes: Wishes, text: str) -> None:
    features = feature_mentions(text)
    kinds = [kind.name for kind in property_type_mentions(text) if not cues.overlaps(kind, features)]
    either = len(set(kinds)) > 1 and cues.has(text, "either")
    if kinds or cues.has(text, "a_home"):
        wishes["property_type"] = kinds[0] if kinds and not either else None
        wishes["family"] = None if wishes["property_type"] else family_of(kinds[0]) if kinds else "home"
    denied = {feature.name for feature in features if feature.denied}
    named = dict.fromkeys([*wishes.get("features", []), *(feature.name for feature in features)])
    wishes["features"] = [name for name in named if name not in denied]
    if offers := cues.find(text, "sale", "rent"):
        wishes["offer_type"] = offers[0].name
    for furnishing in cues.find(text, "furnished", "semi_furnished", "unfurnished")[:1]:
        wishes["furnishing"] = furnishing.name
    for pet in [named for named in topic_mentions(text) if named.name == "pets"][:1]:
        wishes["pet"] = None if cues.cue_before(text, pet.start, "denial", reach=1) else True
    for order in cues.find(text, "at_most", "at_least", "price_asc", "price_desc", "area_desc", "area_asc"):
        if order.name not in ("at_most", "at_least"):
            wishes["sort"] = order.name


def _direction(text: str, figure: cues.Span) -> str | None:
    sign = text[: figure.start].rstrip(" =")[-1:]
    return (
        {"<": "at_most", ">": "at_least"}.get(sign)
        or _denied_direction(text, figure)
        or cues.cue_before(text, figure.start, "at_most", "at_least", "about")
        or {"or_less": "at_most", "or_more": "at_least"}.get(
            cues.cue_after(text, figure.end, "or_less", "or_more") or ""
        )
        or ("at_most" if cues.cue_before(text, figure.start, "a_budget", reach=3) else None)
    )


def _denied_direction(text: str, figure: cues.Span) -> str | None:
    """ "Nothing over 300k" and "we can't go above 300k" set an upper limit."""
    clause = re.split(r"[,;.!?] ", text[: figure.start])[-1]
    said = cues.find(clause, "exceeding", "falling_short")
    if not said or not cues.cue_before(clause, len(clause), said[-1].name):
        return None
    if not cues.cue_before(clause, said[-1].start, "ruling_out", reach=4):
        return None
    return "at_most" if said[-1].name == "exceeding" else "at_least"


def _limits(text: str, figures: list[tuple[Any, Decimal]], usual: str) -> tuple[float | None, float | None]:
    if len(figures) > 1 and _RANGE.fullmatch(text, figures[0][0].end, figures[1][0].start):
        low, high = sorted(float(value) for _, value in figures[:2])
        return low, high
    limits: dict[str, float] = {}
    for span, value in figures:
        direction = _direction(text, span) or usual
        if direction == "about":
            direction, value = usual, round(value * (1 + _LEEWAY if usual == "at_most" else 1 - _LEEWAY), 0)
        limits.setdefault(direction, float(value))
    if limits.get("at_least", 0) > limits.get("at_most", float("inf")):
        del limits["at_least"]
    return limits.get("at_least"), limits.get("at_most")


def _set_range(wishes: Wishes, name: str, low: float | None, high: float | None) -> None:
    wishes[f"min_{name}"], wishes[f"max_{name}"] = low, high
