"""A format's fields and codes, which are listed in the YAML file of its name."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from mansard.language.data import load_yaml

Cells = dict[str, Any]
_TRUE = frozenset(("true", "1", "j", "ja", "y", "yes"))
_FALSE = frozenset(("false", "0", "n", "nein", "no"))


@cache
def spec_of(name: str) -> Any:
    return load_yaml(Path(__file__).with_name(f"{name}.yaml"))


def flag(value: Any) -> bool | None:
    text = str(value).strip().lower()
    return True if text in _TRUE else False if text in _FALSE else None


def is_zero(value: Any) -> bool:
    return not str(value).strip("0.,")


def translated(values: Mapping[Any, Any], spec: Mapping[str, Any]) -> Cells:
    """The cells that a record's values fill by the usual parts of a spec.

    `columns` are copied, as are `figures` unless they are zero, which feeds write for "not given". `flags` are yes or
    no. `features` are had or lacked. `codes` give each code's meaning under one or more headings; a code that is not
    listed is left out, unless its field is `strict`, where it passes through so that the row is reported.
    """
    cells: Cells = {"features": [], "lacks": []}
    for name, heading in spec.get("columns", {}).items():
        if name in values:
            cells.setdefault(heading, values[name])
    for name, heading in spec.get("figures", {}).items():
        if name in values and not is_zero(values[name]):
            cells.setdefault(heading, values[name])
    for name, heading in spec.get("flags", {}).items():
        if name in values and (answer := flag(values[name])) is not None:
            cells.setdefault(heading, answer)
    for name, feature in spec.get("features", {}).items():
        if name in values and (answer := flag(values[name])) is not None:
            cells["features" if answer else "lacks"].append(feature)
    for name, meanings in spec.get("codes", {}).items():
        if name in values:
            code = str(values[name]).removesuffix(".0")
            unlisted = f"code {code}" if name in spec.get("strict", ()) else None
            for heading, listed in meanings.items():
                if meaning := listed.get(int(code) if code.isdecimal() and len(code) < 9 else code.upper(), unlisted):
                    cells.setdefault(heading, meaning)
    return cells


def add_address(cells: Cells, address: str, is_public: bool) -> None:
    if address.strip():
        cells["address" if is_public else "private.address"] = " ".join(address.split())
