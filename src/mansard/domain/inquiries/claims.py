"""Figures that the inquirer or an earlier reply states of a listing, held against its record."""

import re
from collections.abc import Iterator
from decimal import Decimal

from mansard.domain.catalogue.listing import PublicListing
from mansard.domain.inquiries import cues
from mansard.domain.inquiries.topics import topic_mentions
from mansard.language.area import find_areas
from mansard.language.money import find_money
from mansard.language.numbers import find_numbers
from mansard.language.text import sentences

_AMOUNTS = ("price", "deposit", "service_charge", "heating_cost", "total_rent")
_CLAUSE_BREAK = re.compile(r"[,;]\s|\s(?:and|und|plus|with|mit)\s")
_SMALLEST_AMOUNT = 50
_AREA_ROUNDING = 0.02


def contradicted(text: str, listing: PublicListing) -> list[str]:
    """The fields for which the text gives a figure that appears nowhere in the record."""
    wrong = []
    for sentence in sentences(text):
        if cues.has(sentence, "own_figure"):
            continue
        for clause in _CLAUSE_BREAK.split(sentence):
            wrong += [name for name, value in _claims(clause) if _contradicts(listing, name, value)]
    return list(dict.fromkeys(wrong))


def _claims(clause: str) -> Iterator[tuple[str, Decimal]]:
    areas = find_areas(clause)
    named = [found.name for found in topic_mentions(clause)]
    if areas and areas[0].m2 and not set(cues.content_words(cues.blank(clause, areas))) - _plain_words():
        yield "area_m2", areas[0].m2
    rest = cues.blank(clause, areas)
    amounts = [money.amount for money in find_money(rest) if not money.per_area]
    if not named and amounts and not set(cues.content_words(cues.blank(rest, find_money(rest)))) - _plain_words():
        named = ["price"] if cues.has(clause, "costing") else []
    amounts = amounts or [number.value for number in find_numbers(rest) if number.value >= _SMALLEST_AMOUNT]
    if len(set(named)) == len(amounts) == 1 and named[0] in _AMOUNTS:
        is_year = not find_money(rest) and 1900 < amounts[0] < 2100 and amounts[0] % 50
        if not is_year and not cues.has(clause, "not_a_claim"):
            yield named[0], amounts[0]


def _plain_words() -> set[str]:
    return set(cues.content_words(" ".join(cues.listed(cues.data("cues")["around_a_figure"]))))


def _contradicts(listing: PublicListing, name: str, value: Decimal) -> bool:
    recorded = getattr(listing, name)
    if recorded is None:
        return False
    if name == "area_m2":
        areas = [recorded, listing.plot_m2, *(area.m2 for area in find_areas(listing.description))]
        return all(abs(float(value) / float(area) - 1) > _AREA_ROUNDING for area in areas if area)
    known = [recorded, *(number.value for number in find_numbers(listing.description) if name == "price")]
    if name == "price":
        known += [listing.total_rent, listing.advertised.amount if listing.advertised else None]
    return all(abs(value - amount) >= 1 for amount in known if amount is not None)
