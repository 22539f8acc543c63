"""What a card's text says besides the price: title, area, rooms, place, sale or rent."""

import re
from collections.abc import Iterable, Sequence
from itertools import chain, pairwise
from typing import Literal

from mansard.domain.pages.layout import Line
from mansard.domain.pages.offer import Offer
from mansard.domain.pages.vocabulary import pattern, phrases
from mansard.language.area import find_areas
from mansard.language.lexicon import flatten
from mansard.language.money import Money

MAX_TITLE = 200
_LONGEST_FACT_LINE = 160
_LONGEST_LABEL = 18
_LETTER = re.compile(r"[^\W\d_]")
_IDEOGRAPH = re.compile("[\u3040-\ud7af]")


def make_offer(title: str, url: str, money: Money | None, currency: str | None) -> Offer:
    return Offer(
        title=" ".join(title.encode(errors="replace").decode().split())[:MAX_TITLE],
        url=url.encode(errors="replace").decode(),
        price=int(money.amount) if money else None,
        currency=(money.currency if money else None) or currency,
        period=money.period if money else None,
    )


def add_facts(offer: Offer, texts: Iterable[str], locale: str | None) -> None:
    """Fill what the offer lacks from the first text that states it. A plot is the area only of what has no rooms."""
    plot = None
    for before, text in pairwise(chain([""], texts)):
        if not 1 < len(text) <= _LONGEST_FACT_LINE:
            continue
        if offer.area_m2 is not None and (offer.rooms is not None or offer.bedrooms is not None):
            return
        lower = flatten(text).lower()
        if offer.area_m2 is None and pattern("may_hold_area").search(lower):
            area = _area(text, locale)
            if area and _is_of_plot(lower, before.lower()):
                plot = plot or area
            else:
                offer.area_m2 = area
        if offer.rooms is None and offer.bedrooms is None and pattern("may_hold_rooms").search(lower):
            offer.rooms, offer.bedrooms = _count("rooms", lower), _count("bedrooms", lower)
            if offer.bedrooms is None and offer.rooms is None and phrases("studio").search(lower):
                offer.bedrooms = 0
    if offer.area_m2 is None and offer.rooms is None and offer.bedrooms is None:
        offer.area_m2 = plot


def _is_of_plot(line: str, before: str) -> bool:
    """Whether a short line, or the bare label above it, calls its first area a plot's."""
    label = before if len(before) <= _LONGEST_LABEL and not any(map(str.isdigit, before)) else ""
    first = re.split(r"[,|·•;]\s", line)[0]
    return len(first) <= 2 * _LONGEST_LABEL and bool(pattern("plot_label").search(f"{label} {first}"))


def offer_type(*texts: str) -> Literal["sale", "rent"] | None:
    """From the first text that speaks of only one of the two."""
    for text in texts:
        lower = text.lower()
        is_rent, is_sale = (phrases(name).search(lower) is not None for name in ("rent", "sale"))
        if is_rent != is_sale:
            return "rent" if is_rent else "sale"
    return None


def find_title(lines: Sequence[Line], linked: Sequence[str]) -> str | None:
    """The heading, or else the words of the listing's link, or else the first line that reads like a name."""
    if heading := next((line.text for line in lines if line.box.heading and _substance(line.text) >= 4), None):
        return heading
    if named := next((text for text in linked if _substance(text) >= 8), None):
        return named
    worded = [
        (line.text, _substance(line.text)) for line in lines[:20] if not line.box.hidden and line.box.tag != "button"
    ]
    short = [(text, substance) for text, substance in worded if len(text) <= 100] or worded
    text, substance = max(short, key=lambda entry: min(entry[1], 30), default=("", 0))
    return text if substance >= 12 else None


def find_location(lines: Sequence[Line], title: str) -> str | None:
    """An address element, what follows a label such as "Location", or a line written like an address."""
    short = [line for line in lines[:30] if len(line.text) <= 110 and not line.box.hidden]
    for index, line in enumerate(short):
        if line.box.tag == "address":
            return line.text
        if (
            len(line.text) < 14
            and phrases("location_label").fullmatch(line.text.lower().rstrip(":： "))
            and short[index + 1 :]
        ):
            return short[index + 1].text
    texts = [line.text for line in short if line.text != title] + [title]
    addresses = [
        text for text in texts if pattern("address").search(text) and not pattern("property_fact").search(text.lower())
    ]
    # Places are names, so of several the one with the fewest ordinary words.
    return min(addresses, key=lambda text: sum(word.islower() and len(word) > 3 for word in text.split()), default=None)


def _substance(text: str) -> int:
    """How many letters a line has besides figures and their units. An ideograph counts as a short word."""
    lower = text[:120].lower()
    if len(lower) < 30 and (phrases("details").search(lower) or phrases("on_request").search(lower)):
        return 0
    if pattern("not_a_name").search(lower):
        return 0
    rest = pattern("figure_with_unit").sub("", lower)
    return len(_LETTER.findall(rest)) + 2 * len(_IDEOGRAPH.findall(rest))


def _area(text: str, locale: str | None) -> float | None:
    # "54/30/9 м²" lists the total, living and kitchen areas.
    areas = find_areas(pattern("further_areas").sub("", text), locale, words=False)
    return next((float(area.m2) for area in areas if area.m2 and area.m2 >= 4), None)


def _count(name: str, text: str) -> float | None:
    match = pattern(name).search(text)
    return float((match[1] or match[2]).replace(",", ".")) if match else None
