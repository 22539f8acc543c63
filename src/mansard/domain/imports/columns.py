"""What a column holds, told from its name."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from mansard.domain.catalogue.vocabulary import canonical_feature
from mansard.domain.imports.feed import IGNORED, PRIVATE, PUBLIC, ColumnMapping
from mansard.errors import BadInputError
from mansard.language.data import load_yaml
from mansard.language.phrases import Phrases, phrase_key
from mansard.language.text import words

MAX_NESTING = 8
_CAMEL_HUMP = re.compile(r"(?<=[a-zäöüß])(?=[A-ZÄÖÜ])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_RATE = re.compile(r"/|\b(?:per|pro|psf)\b", re.I)
_BRACKETED = re.compile(r"[(\[][^\d]{1,12}[)\]]")
_LISTS = ("features", "photos")
_MARKS = ("units", "currencies", "periods", "scales")
_MONEY = ("price", "rent", "sale_price", "total_rent", "service_charge", "heating_cost")
_SIZES = ("living_area", "carpet_area", "area", "built_up_area", "super_built_up_area", "plot")
_COUNTS = ("rooms", "bedrooms", "bathrooms", "floor", "total_floors", "year_built")


@dataclass(frozen=True)
class Column:
    heading: str
    name: str
    """In snake_case, as a key of `details` or `private`."""
    field: str | None = None
    rank: int = 0
    hint: str = ""
    """The unit, currency, period or scale that the heading names."""
    feature: str | None = None
    is_private: bool = False
    is_public: bool = False
    """Whatever its cells look like: staff said so, or it is a second id."""
    is_pin: bool = False
    """A postcode in India, and perhaps a door's code anywhere else."""


Values = list[tuple[Column, Any]]
Settled = Callable[[Column], Column]
"""Gives a column as its whole file shows it to be, which may be other than its name says."""


@cache
def known() -> Any:
    return load_yaml(Path(__file__).with_name("columns.yaml"))


def squeezed(text: str) -> str:
    return phrase_key(text).replace(" ", "")


def is_unit_label(text: str) -> bool:
    """Such as "m²" or "(£ pcm)", in a row under the header."""
    bare = _without_units(spaced(text))[0] if len(text) < 20 else text
    return bare in ("", "m", "ft") or _BRACKETED.fullmatch(text) is not None


def flattened(cells: Mapping[str, Any], mapping: ColumnMapping, settled: Settled | None = None) -> Values:
    values: Values = []
    _flatten(cells, (), values)
    if settled:
        values = [(settled(found), value) for found, value in values]
    if not mapping:
        return values
    targets = ((found, mapping.get(found.heading), value) for found, value in values)
    return [(_mapped(found, to) if to else found, value) for found, to, value in targets if to != IGNORED]


@lru_cache(maxsize=4096)
def _mapped(found: Column, target: str) -> Column:
    if target in (PUBLIC, PRIVATE):
        return Column(found.heading, found.name, is_private=target == PRIVATE, is_public=target == PUBLIC)
    return replace(found, field=target, rank=-1, hint=hint_in(found.heading), feature=None)


def _flatten(cells: Mapping[str, Any], path: tuple[str, ...], values: Values) -> None:
    if len(path) > MAX_NESTING:
        raise BadInputError(f"It is nested more than {MAX_NESTING} levels deep")
    for key, value in cells.items():
        if isinstance(value, str):
            values.append((column((*path, key)) if path else _top_column(key), value))
        elif isinstance(value, dict):
            _flatten(value, (*path, key), values)
        elif isinstance(value, list) and (named := _by_name(value)):
            _flatten(named, (*path, key), values)
        elif isinstance(value, list) and any(isinstance(item, dict | list) for item in value):
            for number, item in enumerate(value, 1):
                _flatten({str(number): item}, (*path, key), values)
        else:
            values.append((column((*path, key)), value))


@lru_cache(maxsize=4096)
def _top_column(heading: str) -> Column:
    """Quicker to look up than a path, and every cell of a table is."""
    return column((heading,))


def _by_name(items: list[Any]) -> dict[str, Any]:
    """A list such as [{"name": "beds", "value": 2}] as the object that it stands for."""
    if not all(isinstance(item, dict) and "value" in item for item in items):
        return {}
    named = {}
    for item in items:
        key = next((key for key in known()["name_keys"] if isinstance(item.get(key), str)), None)
        if key is None or item[key] in named:
            return {}
        rest = {name: value for name, value in item.items() if name != key}
        named[item[key]] = rest if len(rest) > 1 else item["value"]
    return named


@lru_cache(maxsize=4096)
def column(path: tuple[str, ...]) -> Column:
    """`path` is a heading, or the keys that lead to a value in nested JSON."""
    heading = ".".join(path)
    parts = [spaced(part) for step in path for part in re.split(r"(?<=\w\w)\.(?=\w\w)", step)]
    name = (
        "_".join(words(" ".join(parts[1:] if parts[0] in ("details", "private") and parts[1:] else parts))) or "column"
    )
    for reading in _readings(parts):
        bare, hint = _without_units(reading)
        if marks("units").find(hint):
            bare = known()["before_a_unit"].get(bare, bare)
        for candidate in (reading, bare):
            if match := _fields().get(squeezed(candidate)):
                if _is_other_measure(match[0], f"{hint} usd" if "$" in heading else hint):
                    return Column(heading, name)
                return Column(heading, name, *match, hint=f"{hint} $" if "$" in heading else hint)
        if not bare and marks("units").find(hint):
            if _RATE.search(heading):
                return Column(heading, f"price_{name}")
            if _is_other_measure("area", hint):
                return Column(heading, name)
            return Column(heading, name, "area", len(_fields()), hint)
        numbered = _fields().get(re.sub(r"\d+(?:url|src|href|name|label)?$", "", squeezed(bare)))
        if numbered and numbered[0] in _LISTS:
            return Column(heading, name, *numbered)
    if paired := _paired(heading):
        return Column(heading, name, paired, len(_fields()), hint_in(heading))
    flag = " ".join(word for word in parts[-1].split() if word not in known()["flag_words"])
    is_own = len(parts) == 1 or not looks_private(" ".join(parts[:-1]))
    feature = canonical_feature(flag.removeprefix("private ")) if is_own else None
    return Column(heading, name, feature=feature, is_private=looks_private(" ".join(parts)))


def _is_other_measure(field: str, hint: str) -> bool:
    """As in "Price per sqft", "Bedroom (m²)", "Plot (€)" or "Size (000 sq ft)"."""
    if field in _MONEY:
        return bool(marks("units").find(hint))
    if field in _SIZES:
        return any(marks(kind).find(hint) for kind in ("currencies", "scales"))
    return field in _COUNTS and any(marks(kind).find(hint) for kind in ("units", "currencies"))


def _paired(heading: str) -> str | None:
    """A period in "Price / Rent (pw)" holds for some rows only, so such a heading is left to be mapped."""
    sides = heading.split("/")
    if len(sides) != 2 or any(marks(kind).find(hint_in(heading)) for kind in ("periods", "units")):
        return None
    named = {column((side,)).field for side in sides}
    return next((field for field, members in known()["paired"].items() if named <= set(members)), None)


def hint_in(heading: str) -> str:
    hint = _without_units(spaced(heading))[1]
    return f"{hint} $" if "$" in heading else hint


@cache
def marks(kind: str) -> Phrases:
    """The words for "units", "currencies", "periods" or "scales", or the "trade_words"."""
    return Phrases(known()[kind])


@lru_cache(maxsize=4096)
def spaced(heading: str) -> str:
    heading = heading.replace("T€", " TEUR EUR ")
    for short, spelt_out in known()["shorthand"].items():
        heading = re.sub(short, spelt_out, heading, flags=re.I)
    for sign, code in known()["currency_signs"].items():
        heading = heading.replace(sign, f" {code} ")
    apart = " ".join(words(_CAMEL_HUMP.sub(" ", heading)))
    # A heading in one case has no humps: LIVINGAREASQM.
    for ending in filter(apart.endswith, _endings()):
        stem = apart.removesuffix(ending)
        if stem != apart and squeezed(stem) in _fields() and squeezed(apart) not in _fields():
            return f"{stem.strip()} {ending}"
    return apart


@cache
def _endings() -> list[str]:
    return [word for kind in ("units", "currencies", "periods") for names in known()[kind].values() for word in names]


def _readings(parts: list[str]) -> Iterator[str]:
    """Such as "pricing deposit amount", "pricing deposit", "deposit amount" and "deposit"."""
    while parts:
        yield " ".join(parts)
        if len(parts) > 1 and parts[-1] in known()["value_keys"]:
            yield " ".join(parts[:-1])
        if squeezed(parts[0]) not in map(squeezed, known()["groups"]):
            return
        parts = parts[1:]


def _without_units(reading: str) -> tuple[str, str]:
    hints = []
    for kind in _MARKS:
        for mention in reversed(marks(kind).find(reading)):
            hints.append(reading[mention.start : mention.end])
            reading = reading[: mention.start] + reading[mention.end :]
    return " ".join(word for word in reading.split() if word not in known()["fillers"]), " ".join(hints)


@lru_cache(maxsize=4096)
def looks_private(name: str) -> bool:
    signs = known()["private"]
    if name in signs["except"]:
        return False
    joined = squeezed(name)
    parts, limits, amounts = _private_parts()
    return bool(
        _private_words().find(name) or parts.search(joined) or (limits.search(joined) and amounts.search(joined))
    )


@cache
def _private_words() -> Phrases:
    signs = known()["private"]
    return Phrases({"private": [*signs["words"], *signs["phrases"]]})


@cache
def _private_parts() -> list[re.Pattern[str]]:
    signs = known()["private"]
    return [re.compile("|".join(map(squeezed, parts))) for parts in (signs["parts"], *signs["together"])]


@cache
def _fields() -> dict[str, tuple[str, int]]:
    listed = known()["fields"]
    composed = {
        squeezed(" ".join(pair)): (field, len(listed[field]))
        for field, halves in known()["composed"].items()
        for pair in product(*halves)
    }
    plain = {squeezed(name): (field, rank) for field, names in listed.items() for rank, name in enumerate(names)}
    qualified = {
        joined: (field, len(listed[field]) + 1 + rank)
        for name, (field, rank) in plain.items()
        for word in known()["qualified"].get(field, ())
        for joined in (word + name, name + word)
    }
    return qualified | composed | plain
