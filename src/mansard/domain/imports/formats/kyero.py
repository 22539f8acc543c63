"""Kyero XML, versions 2.1 and 3."""

import re
from collections.abc import Iterator
from typing import Any

from mansard.domain.imports.feed import Feed
from mansard.domain.imports.formats.markup import Element, Values, elements, name_of, text_at, values_of
from mansard.domain.imports.formats.spec import Cells, flag, spec_of, translated
from mansard.domain.imports.rows import Row

_MARK = re.compile(r"<(?:\w+:)?(?:kyero|price_freq)[\s>/]")
_MARK_WITHIN = 100_000
_ENERGY_CLASS = re.compile("[A-G]", re.I)


def is_kyero(text: str) -> bool:
    return _MARK.search(text, 0, _MARK_WITHIN) is not None


def rows(text: str, feed: Feed) -> Iterator[Row]:
    feed.format, feed.source, feed.usual_area_unit = "kyero", "kyero", "m2"
    number = 0
    for element in elements(text, "agent", "property"):
        if name_of(element) == "property":
            number += 1
            yield Row(number, _cells(element))
        elif element.getparent() is element.getroottree().getroot():
            feed.source = f"kyero {text_at(element, 'id') or text_at(element, 'name')}".strip()


def _cells(element: Element) -> Cells:
    values = values_of(element)
    cells: Cells = {"id": "", "currency": "EUR", "country": "ES"} | translated(values, _spec())
    cells["features"] += [(feature.text or "") for feature in element.iterfind("{*}features/{*}feature")]
    cells["photos"] = [text_at(image, "url") for image in element.iterfind("{*}images/{*}image")]
    for name, heading in _spec()["translated"].items():
        if text := _in_one_language(values, name):
            cells[heading] = text
    for name, heading in _spec()["energy"].items():
        # X stands for a certificate that is pending or not needed.
        if _ENERGY_CLASS.fullmatch(values.get(name, "")):
            cells[heading] = values[name].upper()
    if flag(values.get("new_build")) or values.get("price_freq") == "new_build":
        cells["features"].append("new build")
    cells.setdefault("price", "on request")
    return cells


def _in_one_language(values: Values, name: str) -> str | None:
    preferred = (values.get(path) for path in (name, f"{name}/en", f"{name}/de"))
    others = (text for path, text in values.items() if path.startswith(f"{name}/"))
    return next(filter(None, preferred), None) or next(others, None)


def _spec() -> Any:
    return spec_of("kyero")
