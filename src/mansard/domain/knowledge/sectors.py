"""Homes and commercial premises. An agency's rule for the one says nothing of the other."""

import re
from functools import cache
from pathlib import Path

from mansard.language.data import load_yaml
from mansard.language.text import fold

_FILE = Path(__file__).with_name("sectors.yaml")


def asked_sectors(question: str, family: str | None) -> frozenset[str]:
    """Those that a question names, and that of the listing it is about."""
    of_listing = {name for name, sector in load_yaml(_FILE).items() if family in sector["families"]}
    return _found(question, "named") | of_listing


def is_for_another_sector(rule: str, asked: frozenset[str]) -> bool:
    limited_to = _found(rule, "limiting")
    return bool(asked and limited_to) and asked.isdisjoint(limited_to | _found(rule, "named"))


def _found(text: str, kind: str) -> frozenset[str]:
    folded = fold(text)
    return frozenset(name for name, pattern in _patterns(kind).items() if pattern.search(folded))


@cache
def _patterns(kind: str) -> dict[str, re.Pattern[str]]:
    return {name: re.compile(rf"\b(?:{'|'.join(sector[kind])})\b") for name, sector in load_yaml(_FILE).items()}
