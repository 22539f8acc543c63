"""What the titles above a table say of its rows: "Offices to let", "All rents in CHF per year"."""

import re
from functools import lru_cache
from itertools import islice
from typing import Any

from mansard.domain.imports import cells
from mansard.domain.imports.columns import column, marks

Captions = tuple[str, ...]

_WRAPPER_GROUPS = ("meta", "metadata", "header", "defaults", "settings", "feed", "export")
_MOST_WRAPPER_KEYS = 50
_LONGEST_VALUE = 40
_AS_REMARK: dict[str | None, str] = {
    "currency": "Amounts in {}",
    "area_unit": "Areas in {}",
    "price_unit": "Prices per {}",
    "offer_type": "{}",
}
_OF_AMOUNTS = {
    "currencies": re.compile(r"(?:price|rent|amount|figure|preis|miet|betr[aä]g|angaben|prix|precio|prezz).*", re.I),
    "units": re.compile(r"(?:areas|sizes|flächen|superfici|surfaces)\b.*", re.I),
}
# "Rents per week" and "Weekly rents", but not "Weekly rent roll" or "Rentals, week 12".
_RENT_PERIOD = re.compile(
    r"\b(?:rents|prices|mieten|preise)\b[^.;]{0,30}?\b((?:per|pro) \w+|pw|pcm|p\.?a\b|weekly|yearly|jährlich)"
    r"|\b(weekly|annual|yearly) rents\b",
    re.I,
)


def of_wrapper(document: Any) -> Captions:
    """What the object around JSON records says of them all, as in {"meta": {"currency": "EUR"}, "items": [...]}."""
    if not isinstance(document, dict):
        return ()
    groups = (document, *(value for key, value in document.items() if key in _WRAPPER_GROUPS))
    pairs = (pair for group in groups if isinstance(group, dict) for pair in islice(group.items(), _MOST_WRAPPER_KEYS))
    said = ((_AS_REMARK.get(column((key,)).field), value) for key, value in pairs if isinstance(value, str))
    return tuple(remark.format(value[:_LONGEST_VALUE]) for remark, value in said if remark)


@lru_cache(maxsize=256)
def offer_type_in(captions: Captions) -> str | None:
    return next(filter(None, map(cells.offer_type_in, captions)), None)


@lru_cache(maxsize=256)
def mark_in(kind: str, captions: Captions) -> str | None:
    """The one of the "currencies" or "units" that a remark on the figures names."""
    remarks = [found[0] for caption in captions if (found := _OF_AMOUNTS[kind].search(caption))]
    named = {found.name for remark in remarks for found in marks(kind).find(remark)}
    named |= {name for remark in remarks if (name := cells.marked(kind, remark))}
    return named.pop() if len(named) == 1 else None


@lru_cache(maxsize=256)
def rent_period_in(captions: Captions) -> str | None:
    said = (found[1] or found[2] for caption in captions for found in _RENT_PERIOD.finditer(caption))
    return next(filter(None, (cells.marked("periods", words) for words in said)), None)
