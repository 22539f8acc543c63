"""The streets and districts of an address, and the other forms in which people write them."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mansard.language.data import load_yaml
from mansard.language.text import words

_HOUSE_NUMBER = re.compile(r"\b\d+\w?\b")


def data() -> Any:
    return load_yaml(Path(__file__).with_name("place_forms.yaml"))


def streets_in(address: str) -> Iterator[str]:
    for line in address.split(","):
        if street := " ".join(_HOUSE_NUMBER.sub("", line).split()):
            yield street


def locality_forms(name: str) -> list[str]:
    """People say "Bandra" for Bandra West, and "im Belgischen Viertel"."""
    parts, forms = name.split(), [name]
    if len(parts) > 1 and _is_compass(parts[-1]):
        forms.append(" ".join(parts[:-1]))
    if len(parts) > 1 and parts[0].endswith(("es", "er", "e")):
        forms.append(" ".join([re.sub("e[sr]?$", "en", parts[0]), *parts[1:]]))
    return forms


def street_forms(name: str) -> list[str]:
    key = " ".join(words(name))
    forms = [name]
    for short, long in data()["street_kinds"].items():
        for old, new in ((short, long), (long, short)):
            if old in key and re.search(rf"{old}\b" if short == "str" else rf"\b{old}\b", key):
                forms.append(re.sub(rf"{old}\b", new, name.casefold()))
    if len(parts := name.split()) > 2 and _is_compass(parts[-1]):
        forms.append(" ".join(parts[:-1]))
    return forms


def _is_compass(text: str) -> bool:
    return not set(words(text)).isdisjoint(words(" ".join(data()["compass"])))
