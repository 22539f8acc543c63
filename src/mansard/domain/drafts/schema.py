"""The families, fields and markets of the YAML files, as one mechanism."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

from babel.numbers import get_territory_currencies

from mansard.domain import broker_messages
from mansard.language.data import load_yaml

_HERE = Path(__file__).parent


@dataclass(frozen=True)
class Schema:
    required: list[str]
    asked: list[str]
    offered: list[str]
    fields: frozenset[str]
    subtypes: list[str]
    defaults: dict[str, Any]
    least_features: int


@dataclass(frozen=True)
class Market:
    locale: str
    area_unit: str
    rooms_field: str
    deposit_months: list[int]
    choices: dict[str, list[str]]
    features: list[str] | None
    currency: str | None = None
    rate_period: str | None = None
    """What a rent per area is for, where the broker need not say."""
    says_bhk: bool = False
    deposit_weeks: list[int] = field(default_factory=list)
    short_money: dict[str, int] = field(default_factory=dict)
    defaults: dict[str, dict[str, str]] = field(default_factory=dict)
    plausible: dict[str, list[int]] = field(default_factory=dict)


@cache
def data(name: str) -> Any:
    return load_yaml(_HERE / f"{name}.yaml")


def rules(name: str) -> Any:
    return data("fields")[name]


@cache
def schema_of(family: str | None) -> Schema:
    """Until the family is known, any family's field may be held."""
    every, families = data("families")["every"], data("families")["families"]
    own = families.get(family, {})
    required, asked, offered = (
        [name for name in (*every[level], *own.get(level, ())) if name not in own.get("never_asked", ())]
        for level in ("required", "asked", "offered")
    )
    levels = ("required", "asked", "offered", "optional")
    held = [part.get(level, []) for part in (every, *([own] if own else families.values())) for level in levels]
    defaults = every["defaults"] | own.get("defaults", {})
    fields = frozenset(_flat(held))
    return Schema(required, asked, offered, fields, own.get("subtypes", []), defaults, own.get("least_features", 0))


def family_of_subtype(subtype: object) -> str | None:
    return next((name for name, own in data("families")["families"].items() if subtype in own["subtypes"]), None)


@cache
def market_of(country: str | None) -> Market:
    markets = data("markets")
    local = {"currency": next(iter(get_territory_currencies(country)), None)} if country else {}
    return Market(**(markets["other"] | local | markets.get(country, {})))


def country_using(currency: object) -> str | None:
    return next((code for code, own in data("markets").items() if currency and own.get("currency") == currency), None)


@cache
def kinds() -> dict[str, str]:
    readable = {name: kind for kind, names in _readable().items() for name in names}
    return readable | dict(rules("more_kinds"))


def choices_of(name: str) -> list[str]:
    return list(_readable()["choice"].get(name, ()))


def holds(conditions: Mapping[str, list[str]], facts: Mapping[str, object]) -> bool:
    return all(facts.get(name) in allowed for name, allowed in conditions.items())


def in_order(names: Iterable[str]) -> list[str]:
    first, last = rules("order"), rules("last")

    def place(name: str) -> tuple[int, int, str]:
        if name in first:
            return 0, first.index(name), name
        return (2, last.index(name), name) if name in last else (1, 0, name)

    return sorted(set(names), key=place)


@cache
def _readable() -> Any:
    return load_yaml(Path(broker_messages.__file__).parent / "data" / "fields.yaml")


def _flat(nested: list[Any]) -> list[str]:
    return [name for entry in nested for name in (_flat(entry) if isinstance(entry, list) else [entry])]
