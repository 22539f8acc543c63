"""What kind of property a row is."""

from functools import cache, lru_cache
from typing import Any

from mansard.domain.catalogue import vocabulary
from mansard.domain.imports import cells
from mansard.domain.imports.columns import known, spaced
from mansard.domain.imports.record import Record
from mansard.language.phrases import Phrases

_family_of = lru_cache(maxsize=4096)(vocabulary.family_of)


def read_kind(record: Record, title: str) -> dict[str, Any]:
    stated = record.take_text("property_type")
    use = record.take_text("family") or ""
    family = cells.choice("family", use)
    for cell in record.take_all("kind"):
        family = family or cells.choice("family", cell.text)
        if type_in(cell.text) and (not stated or cells.choice("family", stated) == "home"):
            stated = cell.text
        elif not cells.offer_type_in(cell.text):
            record.keep(cell)
    if not stated and not family and type_in(use):  # A column for the use may name the type.
        stated = use
    name = (type_in(stated) or stated.lower()) if stated else _type_in_title(title, record)
    family = family or _family_of(name or "") or cells.choice("family", stated or "")
    return {"property_type": name, "family": family or "home"}


@lru_cache(maxsize=4096)
def type_in(text: str) -> str | None:
    """In a cell that names the type, in any of the importer's languages."""
    if whole := _other_names().name_of(text):
        return whole
    found = vocabulary.find_property_types(text) or vocabulary.find_property_types(spaced(text))
    return next(iter(found or [mention.name for mention in _other_names().find(spaced(text))]), None)


def _type_in_title(title: str, record: Record) -> str | None:
    """With bedrooms, a "warehouse conversion" is no warehouse."""
    names = vocabulary.find_property_types(title)
    bedrooms = record.peek("bedrooms")
    is_home = bedrooms and bedrooms.text.strip("0.,")
    return next((name for name in names if not is_home or _family_of(name) == "home"), None)


@cache
def _other_names() -> Phrases:
    return Phrases(known()["values"]["property_type"])
