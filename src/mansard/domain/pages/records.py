"""Listings in a page's data: JSON-LD, microdata and the state of its app."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import lru_cache
from typing import Any

from mansard.domain.pages.document import Document, Element
from mansard.domain.pages.facts import add_facts, make_offer
from mansard.domain.pages.literals import read_literals, resolve_references
from mansard.domain.pages.offer import Offer
from mansard.domain.pages.targets import Target, read_address
from mansard.domain.pages.vocabulary import pattern, section
from mansard.language.area import find_areas
from mansard.language.currencies import find_currencies
from mansard.language.money import Money, find_money, period_in
from mansard.language.numbers import parse_number

_MAX_WRAPPINGS = 3
_MAX_DEPTH = 60
_FIELD_DEPTH = 3
_ID = re.compile(r"\d{4,}")
_NESTED = (dict, list)

Fields = dict[str, list[Any]]


@dataclass(frozen=True)
class Record:
    fields: Fields
    """Values by what their key means ("price", "title"), the likeliest first."""
    target: Target | None
    id: str | None


class RecordReader:
    def __init__(self, document: Document) -> None:
        self._document = document

    def lists(self, sources: Iterable[str]) -> list[list[Record]]:
        """Objects with a price, grouped by where in the data they stand."""
        groups: dict[tuple[int, str], list[Record]] = defaultdict(list)
        values = [[item] for item in _microdata(self._document.root)] if "itemscope" in self._document.source else []
        for source in sources:
            values.append(list(read_literals(source)))
        for value in values:
            for place, entry in _priced_objects(value):
                if record := self._record(entry):
                    groups[place].append(record)
        return list(groups.values())

    def offer(self, record: Record, url: str) -> Offer:
        fields, locale = record.fields, self._document.locale
        title, location = (
            next((text for text in fields[name] if _is_words(text)), None) for name in ("title", "location")
        )
        offer = make_offer(title or location or url, url, self.money(record), self._document.currency)
        offer.location = make_offer(location, url, None, None).title if location else None
        offer.rooms, offer.bedrooms = (_figure(fields[name], 50) for name in ("rooms", "bedrooms"))
        # A bare figure is in the market's own unit, so it is taken only where that is the square metre.
        stated = [area.m2 for text in fields["area"] if isinstance(text, str) for area in find_areas(text, locale)]
        is_metric = offer.currency not in section("currencies_of_other_area_units")
        offer.area_m2 = (
            float(stated[0]) if stated and stated[0] else _figure(fields["area"], 10**6) if is_metric else None
        )
        add_facts(offer, [offer.title], locale)
        return offer

    def money(self, record: Record) -> Money | None:
        fields, locale = record.fields, self._document.locale
        named = (
            find_currencies(text.upper().replace("RUR", "RUB"), locale)
            for text in fields["currency"]
            if isinstance(text, str)
        )
        currency = next((codes[0] for codes in named if codes), None)
        periods = (period_in(text) or period_in(f"/{text}") for text in fields["period"] if isinstance(text, str))
        period = next(filter(None, periods), None)
        found: list[Money] = []
        for value in fields["price"][:6]:
            if isinstance(value, str) and (
                marked := find_money(value[:100], locale, currency or self._document.currency, words=False)
            ):
                if not marked[0].per_area:
                    # What is written for display carries its unit, so it outranks a bare figure.
                    return replace(marked[0], period=marked[0].period or period)
            elif amount := _figure([value], 10**13):
                found.append(Money(Decimal(str(amount)), currency, period, None, 0, 0))
        return next((money for money in found if money.amount >= 10), None)

    def _record(self, entry: dict[str, Any]) -> Record | None:
        if not _may_hold_price(entry) or not (fields := _fields(entry))["price"]:
            return None
        addresses = (
            read_address(self._document.base, url)
            for url in fields["url"]
            if isinstance(url, str) and pattern("address_value").match(url)
        )
        target = next(
            (target for target in addresses if target and not pattern("other_page").search(target.key.lower())), None
        )
        ids = (
            str(int(value)) if isinstance(value, float) and value.is_integer() else str(value) for value in fields["id"]
        )
        return Record(fields, target, next((text for text in ids if _ID.fullmatch(text)), None))


def mentions_price(source: str) -> bool:
    return any(stem in source for stem in section("price_key_stems"))


@lru_cache(maxsize=20_000)
def _meaning(key: str) -> tuple[str, int] | None:
    """What a key such as "formattedPrice" holds, and its rank among keys that hold the same."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", key[:60]).lower().strip()
    for meaning, rules in section("keys").items():
        if not re.search(rules.get("never", "$^"), spaced):
            for rank, rule in enumerate(rules["ranked"]):
                if re.search(rule, spaced):
                    return meaning, rank
    return None


@lru_cache(maxsize=2000)
def _may_be_listing(keys: tuple[str, ...]) -> bool:
    return any((meaning := _meaning(key)) and meaning[0] in ("url", "id", "title") for key in keys)


@lru_cache(maxsize=2000)
def _names_price(keys: tuple[str, ...]) -> bool:
    return any((meaning := _meaning(key)) and meaning[0] == "price" for key in keys)


def _priced_objects(value: Any) -> Iterator[tuple[tuple[int, str], dict[str, Any]]]:
    """Each object that names an address or an id, with its depth and key. Strings that wrap more data are opened."""
    pending: list[tuple[Any, int, str, int]] = [(value, 0, "", 0)]
    seen: set[int] = set()
    opened: list[Any] = []
    while pending:
        value, depth, key, wrappings = pending.pop()
        if isinstance(value, str):
            if wrappings < _MAX_WRAPPINGS and mentions_price(value):
                opened.append(list(read_literals(value)))
                pending.append((opened[-1], depth, key, wrappings + 1))
        elif depth < _MAX_DEPTH and id(value) not in seen:
            seen.add(id(value))
            if isinstance(value, list):
                if depth == 1 and (resolved := resolve_references(value)) is not value:
                    opened.append(resolved)
                    value = [resolved]
                children = [(key, child) for child in value]
            else:
                children = list(value.items())
                if _may_be_listing(tuple(value)):
                    yield (depth, key), value
            for name, child in reversed(children):
                if isinstance(child, _NESTED) or (
                    isinstance(child, str) and len(child) > 80 and ("{" in child or "%7B" in child)
                ):
                    pending.append((child, depth + 1, "" if _ID.search(name) else name, wrappings))


def _may_hold_price(entry: dict[str, Any], depth: int = 0) -> bool:
    """By its keys and those of its parts, which rules most objects out much sooner than reading their fields."""
    if _names_price(tuple(entry)):
        return True
    if depth < _FIELD_DEPTH:
        for value in entry.values():
            if isinstance(value, _NESTED) and value:
                part = value[0] if isinstance(value, list) else value
                if isinstance(part, dict) and _may_hold_price(part, depth + 1):
                    return True
    return False


def _fields(entry: dict[str, Any]) -> Fields:
    """The object's values and those of its parts, but not of its agent, its pictures or its fees."""
    ranked: list[tuple[int, int, str, Any]] = []
    pending: list[tuple[dict[str, Any], int, tuple[str, int] | None]] = [(entry, 0, None)]
    while pending:
        part, depth, inherited = pending.pop(0)
        if "Aggregate" in str(part.get("@type", "")):
            continue
        for key, value in part.items():
            meaning = _meaning(key)
            if meaning and meaning[0] == "unrelated":
                continue
            if inherited and (meaning is None or meaning[0] in ("value", "title", "id")):
                meaning = inherited if meaning and meaning[0] != "id" else None
            if isinstance(value, list) and value and (len(value) == 1 or (meaning and meaning[0] == "price")):
                value = value[0]
            if isinstance(value, dict):
                if depth < _FIELD_DEPTH and len(part) < 200 and not _ID.search(key):
                    pending.append((value, depth + 1, meaning if meaning and meaning[0] != "value" else None))
            elif meaning and isinstance(value, str | int | float) and not isinstance(value, bool):
                ranked.append((meaning[1], depth, meaning[0], value))
    fields: Fields = defaultdict(list)
    for _, _, name, value in sorted(ranked, key=lambda found: (found[0] + found[1], found[1])):
        fields[name].append(value)
    return fields


def _microdata(root: Element) -> list[dict[str, Any]]:
    items: dict[Element, dict[str, Any]] = {}
    for element in root.iterfind(".//*[@itemscope]"):
        items[element] = {"@type": element.get("itemtype", "")}
    for element in root.iterfind(".//*[@itemprop]"):
        owner = next((items[ancestor] for ancestor in element.iterancestors() if ancestor in items), None)
        if owner is not None:
            stated = items.get(element) or element.get("content") or element.get("href")
            owner.setdefault(element.get("itemprop", ""), stated or "".join(map(str, element.itertext()))[:300].strip())
    return [item for element, item in items.items() if element.get("itemprop") in (None, "itemListElement")]


def _is_words(value: Any) -> bool:
    return isinstance(value, str) and len(value) > 2 and any(map(str.isalpha, value))


def _figure(values: list[Any], limit: int) -> float | None:
    for value in values:
        number = parse_number(value[:40]) if isinstance(value, str) else value
        if number is not None and 0 < number < limit:
            return float(number)
    return None
